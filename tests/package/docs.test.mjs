import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, run, runModule, temporaryFolder } from "../support/workspace.mjs";
import { blocksIn, brokenLinks, documents, withAssertions } from "./examples.mjs";

/** From there, an example can import the tests' packages too. */
const runExample = (code) => runModule(join(ROOT, "tests"), withAssertions(code));

async function runProgram(code) {
  const folder = temporaryFolder({ "example.c": code });
  const files = [`MAIN=${join(folder, "example.c")}`, `PROGRAM=${join(folder, "example")}`];
  await run(ROOT, "make", ["--file=web/tools/native.mk", "example", ...files]);
  const stated = [...code.matchAll(/\/\/ => (.+)$/gm)].map(([, line]) => `${line}\n`);
  assert.equal(await run(folder, "./example", []), stated.join(""));
}

test("an example passes only if each value that it states is right", async () => {
  await runExample("const sum = 1 + 1; // => 2\nUint32Array.of(sum); // => [2]");
  await assert.rejects(runExample("[1, 2]; // => [2, 1]"), /AssertionError/);
  await assert.rejects(runExample("const sum = 1 + 1; // => 3"), /AssertionError/);
  assert.throws(() => withAssertions("1 + 1 // => 3"), /must follow/);
});

test("the example at the top of the C header compiles, and prints what it states", () => {
  const lines = readFileSync(join(ROOT, "c/spacepart.h"), "utf8").match(/(?<=^ \* {5})\w.*/gm);
  assert.ok(lines.some((line) => line.includes("// =>")));
  return runProgram(`#include "spacepart.h"\n#include <stdio.h>\nint main(void) {\n${lines.join("\n")}\n}\n`);
});

test("the README has an example", () => assert.notEqual(blocksIn("README.md", "js").length, 0));

for (const document of documents()) {
  for (const { code, line } of blocksIn(document, "js")) {
    test(`the example at ${document}:${line} gives the values that it states`, () => runExample(code));
  }
  for (const { code, line } of blocksIn(document, "c").filter(({ code }) => /\bmain\(/.test(code))) {
    test(`the C program at ${document}:${line} compiles, and prints what it states`, () => runProgram(code));
  }
  test(`the links in ${document} lead to files and headings`, () => assert.deepEqual(brokenLinks(ROOT, document), []));
}

test("a link to a missing file or heading is found", () => {
  const folder = temporaryFolder({ "a.md": "# The `top`\n[](#the-top) [](a.md#the-top) [](a.md#end) [](b.md)" });
  assert.deepEqual(brokenLinks(folder, "a.md"), ["a.md#end", "b.md"]);
});

test("the source files that the manual and the help name are there", () => {
  const text = [...documents(), "build.sh"].map((name) => readFileSync(join(ROOT, name), "utf8")).join();
  const paths = text.match(/(?<![\w/.])(?:c|web|tests)\/[\w/-]+\.[\w.]*\w/g);
  assert.ok(paths.includes("c/spacepart.h"));
  assert.deepEqual(
    paths.filter((path) => !existsSync(join(ROOT, path))),
    [],
  );
});

test("each function of the guided reading is in its file, and fits a slide", () => {
  const rows = [...readFileSync(join(ROOT, "web/docs/reading.md"), "utf8").matchAll(/^\|.*\[`(c\/.+?)`\](.*)/gm)];
  assert.ok(rows.length >= 3);
  for (const [, path, cells] of rows) {
    const source = readFileSync(join(ROOT, path), "utf8");
    for (const [, name] of cells.matchAll(/`(\w+)`/g)) {
      const lines = source.match(new RegExp(`^\\w.*\\b${name}\\([^;]*?\\{$[^]*?^\\}`, "m"))?.[0].split("\n").length;
      assert.ok(lines <= 25, `${name} in ${path} has ${lines ?? "no"} lines.`);
    }
  }
});
