import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { plainEnvironment, runModule, runNode, writeFiles } from "../support/workspace.mjs";
import { header, smallProject, TOOLS } from "./small-project.mjs";

const tool = (project, command, env) => runNode(project, [TOOLS, command], { ...plainEnvironment, ...env });
const answerOf = (project) => runNode(project, ["--print", 'String(require("./dist/index.cjs").answer())']);

test("the module is compiled again when, and only when, its sources change", async () => {
  const project = smallProject();
  const withoutCompiler = { EMCC: join(project, "no-emcc") };
  await tool(project, "build");
  await tool(project, "wasm-is-current");
  await tool(project, "build", withoutCompiler);
  assert.equal(await answerOf(project), "42\n");

  writeFiles(project, { "c/spacepart.h": header(50) });
  await assert.rejects(tool(project, "wasm-is-current"));
  await assert.rejects(tool(project, "build", withoutCompiler), /needs Emscripten: run \.\/build\.sh/);
  await tool(project, "build");
  assert.equal(await answerOf(project), "52\n");
});

test("a damaged module is compiled again", async () => {
  const project = smallProject({ "web/lib/spacepart.wasm": "not a module" });
  await tool(project, "build");
  assert.equal(await answerOf(project), "42\n");
});

test("the page is one file that holds its worker, the WASM once, and no path of the machine", async () => {
  const project = smallProject({
    "web/page/main.ts": `
      import { answer } from "../lib/index.ts";
      import script from "./count.worker.ts?text";
      new Function("postMessage", script)((reply: number) => console.log(\`\${reply} \${answer()}\`));`,
    "web/page/count.worker.ts": 'import { answer } from "../lib/index.ts"; postMessage(answer());',
  });
  await tool(project, "build");
  const html = readFileSync(join(project, "dist/index.html"), "utf8");
  assert.match(html, /<style>p\{color:#010203\}/);
  assert.equal(await runModule(project, html.match(/<script>(.*)<\/script>/s)[1]), "42 42\n");
  assert.equal(html.split(readFileSync(join(project, "dist/spacepart.wasm"), "base64")).length, 2);
  assert.doesNotMatch(html, /src=|href=/);
  assert.ok(!html.includes(project));
});

test("a demo that reaches past the library's entry is refused", async () => {
  const project = smallProject({ "web/lib/inner.ts": "export {};", "web/demos/index.ts": 'import "../lib/inner.ts";' });
  await assert.rejects(tool(project, "build"), /Import the library through web\/lib\/index\.ts/);
});

test("a C test fails the run if it trips a sanitizer", async () => {
  const overflow = (step) => `#include "spacepart.h"\nint main(void) { return sp_answer() + ${step} == 0; }\n`;
  const project = smallProject({ "tests/c/sum_test.c": overflow(1) });
  assert.match(await tool(project, "native"), /ok sum_test/);
  writeFiles(project, { "tests/c/sum_test.c": overflow(2 ** 31 - 1) });
  await assert.rejects(tool(project, "native"), /signed integer overflow/);
});
