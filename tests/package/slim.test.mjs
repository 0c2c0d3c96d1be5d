import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { ROOT } from "../support/workspace.mjs";
import { CALLBACK_ANSWERS, callbackAnswers } from "./callbacks.mjs";

const PATH = join(ROOT, "dist/spacepart.wasm");
const bytes = readFileSync(PATH);
const HTML = "\ufeff\n<!doctype html><title>Not found</title>";

const asked = [];
const server = createServer(({ url }, response) => {
  asked.push(url);
  const [status, type, body] =
    {
      "/right": [200, "application/wasm", bytes],
      "/wrong-type": [200, "text/html", bytes],
      "/missing": [404, "text/html", HTML],
      "/fallback-page": [200, "text/html", HTML],
    }[url.split("?")[0]] ?? [];
  if (status) response.writeHead(status, { "content-type": type, connection: "close" }).end(body);
  else response.destroy();
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());
const at = (path) => `http://127.0.0.1:${server.address().port}${path}`;

let copies = 0;
const freshSlim = () => import(`${import.meta.resolve("spacepart/slim")}?${copies++}`);

test("slim has the library's names and init, and not its WASM", async () => {
  const names = Object.keys(await import("spacepart"));
  assert.deepEqual(Object.keys(await freshSlim()), [...names, "init"].sort());
  for (const file of ["slim.js", "slim.cjs"]) {
    assert.ok(!readFileSync(join(ROOT, "dist", file), "utf8").includes(bytes.toString("base64", 0, 300)));
  }
});

for (const [kind, source] of Object.entries({
  "a URL": () => new URL(at("/right")),
  "a URL as text": () => at("/right"),
  "a URL served with the wrong MIME type": () => at("/wrong-type"),
  "a data: URL": () => `data:application/wasm;base64,${bytes.toString("base64")}`,
  "a file: URL": () => pathToFileURL(PATH),
  "a file: URL as text": () => import.meta.resolve("spacepart/dist/spacepart.wasm"),
  "a path": () => PATH,
  "a Response": () => new Response(bytes),
  "a promise of a Response": () => fetch(at("/right")),
  "an ArrayBuffer": () => new Uint8Array(bytes).buffer,
  "a view of part of a buffer": () => new DataView(new Uint8Array([1, ...bytes, 2]).buffer, 1, bytes.length),
  "a module": () => new WebAssembly.Module(bytes),
  "a module of another realm": () => runInNewContext("new WebAssembly.Module(bytes)", { bytes }),
})) {
  test(`init takes ${kind}`, async () => {
    const slim = await freshSlim();
    await slim.init(source());
    assert.deepEqual(callbackAnswers(slim), CALLBACK_ANSWERS);
  });
}

test("use before init says so, and spoils nothing", async () => {
  const slim = await freshSlim();
  const uses = [() => new slim.SpatialIndex(), () => slim.poissonDisc({ width: 9, height: 9, radius: 3 })];
  const loading = slim.init(at("/right"));
  for (const use of uses) assert.throws(use, /before init.*await init\(/);
  await loading;
  assert.deepEqual(callbackAnswers(slim), CALLBACK_ANSWERS);
});

test("each failure names its cause, and init can be tried again", async () => {
  const slim = await freshSlim();
  const used = new Response(bytes);
  await used.arrayBuffer();
  const otherBuild = Buffer.concat([bytes.subarray(0, -1), Buffer.from("?")]);
  const unstamped = bytes.subarray(0, bytes.lastIndexOf("spacepart.wasm") - 3);
  for (const [source, message] of [
    [() => at("/missing"), /from http.*\/missing\. The server answered 404/],
    [() => fetch(at("/missing")), /from http.*\/missing\. The server answered 404/],
    [() => at("/fallback-page"), /\/fallback-page is an HTML page/],
    [() => at("/hang-up"), /could not load .*\/hang-up\. fetch failed/],
    [() => fetch(at("/hang-up")), /could not load spacepart\.wasm\. fetch failed/],
    [() => pathToFileURL(`${PATH}.absent`), /could not load .*ENOENT/],
    [() => used, /could not load .*already/],
    [() => new Uint8Array(0), /is empty/],
    [() => Uint8Array.of(1, 2, 3), /is not WebAssembly/],
    [() => bytes.subarray(0, 5000), /cut short or damaged/],
    [() => otherBuild, /another version of spacepart/],
    [() => new WebAssembly.Module(unstamped), /another version of spacepart/],
    [() => join(ROOT, "dist/spacepart-callbacks.wasm"), /a different module.*dist\/spacepart\.wasm/],
    [() => undefined, /^TypeError: init needs a URL.*not Undefined/],
    [() => ({ default: bytes }), /^TypeError: init needs a URL.*not Object/],
  ]) {
    await assert.rejects(slim.init(source()), message);
    assert.throws(() => new slim.SpatialIndex(), /before init/);
  }
  await slim.init(bytes);
  assert.deepEqual(callbackAnswers(slim), CALLBACK_ANSWERS);
});

test("the same URL is asked again after it failed", async () => {
  const { init } = await freshSlim();
  for (const _ of ["first", "again"]) await assert.rejects(init(at("/missing?again")), /404/);
  assert.equal(asked.filter((url) => url === "/missing?again").length, 2);
});

test("inits at once share a download, and a later one loads nothing and keeps the indexes", async () => {
  const { init, SpatialIndex } = await freshSlim();
  await Promise.all([init(at("/right?once")), init(new URL(at("/right?once")))]);
  const index = new SpatialIndex().loadPoints([1, 2, 30, 40]);
  await init(at("/right?once"));
  await init(Promise.reject(new Error("offline")));
  assert.equal(asked.filter((url) => url === "/right?once").length, 1);
  assert.deepEqual([...index.nearest(29, 39)], [1]);
});

test("a source that is slow or fails holds up no other, and replaces nothing when it arrives", async () => {
  const { init, SpatialIndex } = await freshSlim();
  let arrive;
  const slow = init(new Promise((resolve) => (arrive = resolve)));
  await Promise.all([assert.rejects(init(at("/missing")), /404/), init(bytes)]);
  const index = new SpatialIndex().loadPoints([1, 2, 30, 40]);
  arrive(bytes);
  await slow;
  assert.deepEqual([...index.nearest(29, 39)], [1]);
});
