import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { WebSocket } from "ws";
import { launchChromium } from "../browser/support/browser.mjs";
import { writeFiles } from "../support/workspace.mjs";
import { answerInC, pageScript, smallProject, TOOLS } from "./small-project.mjs";

const BUILD_TIMEOUT_MS = 120_000;

let browser;
before(async () => {
  browser = await launchChromium();
});
after(() => browser.close());

/** Starts the dev server for the length of the test, and returns the address that it prints. */
async function serve(t, project, port = 0) {
  const server = spawn(process.execPath, [TOOLS, "serve", port], { cwd: project, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  for await (const line of createInterface({ input: server.stdout })) {
    if (line.startsWith("Serving ")) return new URL(line.split(" ")[1]);
  }
  throw new Error("The server ended without serving.");
}

async function open(url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(BUILD_TIMEOUT_MS);
  await page.goto(url.href);
  return page;
}

const shows = (page, words) => page.locator("p").getByText(words, { exact: true }).waitFor();

/** Sends the path as written, where fetch would tidy it first. */
async function request({ hostname, port }, path, headers) {
  const [response] = await once(get({ hostname, port, path, headers }), "response");
  return { status: response.statusCode, type: response.headers["content-type"], body: await text(response) };
}

test("the page reloads when C or TypeScript changes", async (t) => {
  const project = smallProject();
  const page = await open(await serve(t, project));
  await shows(page, "answer 42");
  writeFiles(project, { "c/base/answer.c": answerInC("7") });
  await shows(page, "answer 7");
  writeFiles(project, { "web/site/page/main.ts": pageScript("<!--<script></script>$&") });
  await shows(page, "<!--<script></script>$& 7");
});

test("a compile error is shown in the page as text until it is fixed, even in the first build", async (t) => {
  const project = smallProject({ "c/base/answer.c": answerInC("<b>bold</b>") });
  const page = await open(await serve(t, project));
  const error = page.getByRole("alert");
  assert.match(await error.textContent(), /answer\.c:2.*<b>bold<\/b>/s);
  assert.equal(await page.locator("b").count(), 0);

  writeFiles(project, { "c/base/answer.c": answerInC("1") });
  await shows(page, "answer 1");
  assert.equal(await error.count(), 0);

  writeFiles(project, { "web/site/page/main.ts": "const = ;" });
  assert.match(await error.textContent(), /main\.ts:1/);
});

test("the server gives out its own folder only, and only to this machine's pages", async (t) => {
  const project = smallProject({ "secret.txt": "secret", "dist-old/secret.txt": "secret" });
  const url = await serve(t, project);
  assert.equal(url.hostname, "127.0.0.1");
  symlinkSync(join(project, "secret.txt"), join(project, "dist/link.txt"));
  const outside = ["/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/../dist-old/secret.txt", "/link.txt"];
  for (const path of [...outside, `/${project}/secret.txt`, "/%", "/%00", "/types", "/missing.html"]) {
    assert.equal((await request(url, path)).status, 404, path);
  }
  assert.equal((await request(url, "/", { host: "elsewhere.example" })).status, 403);
  await assert.rejects(once(new WebSocket(`ws://${url.host}`, { origin: "http://elsewhere.example" }), "open"), /401/);
  assert.equal((await request(url, "/spacepart.wasm")).type, "application/wasm");
  assert.equal((await request(url, "/?demo=grid")).status, 200);
});

test("a port in use is passed over", async (t) => {
  const taken = createServer().listen(0, "127.0.0.1");
  t.after(() => taken.close());
  await once(taken, "listening");
  const url = await serve(t, smallProject(), taken.address().port);
  assert.notEqual(Number(url.port), taken.address().port);
  assert.match((await request(url, "/")).body, /<p>/);
});
