import assert from "node:assert/strict";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { plainEnvironment, ROOT, run, runModule, runNode, writeFiles } from "../support/workspace.mjs";
import { answerInC, header, smallProject, TOOLS } from "./small-project.mjs";

const BINDINGS = "web/lib/wasm/bindings.ts";

const read = (project, path) => readFileSync(join(project, path), "utf8");
const tool = (project, command, env) =>
  runNode(project, [TOOLS, ...command.split(" ")], { ...plainEnvironment, ...env });
const answerOf = (project) => runNode(project, ["--print", 'String(require("./dist/index.cjs").answer())']);

test("the module is compiled again when, and only when, its sources change", async () => {
  const project = smallProject();
  const withoutCompiler = { EMCC: join(project, "no-emcc") };
  await tool(project, "wasm-is-current");
  await tool(project, "build", withoutCompiler);
  assert.equal(await answerOf(project), "42\n");

  writeFiles(project, { "c/spacepart.h": header(50) });
  await assert.rejects(tool(project, "wasm-is-current"));
  await assert.rejects(tool(project, "build", withoutCompiler), /needs Emscripten: run \.\/build\.sh/);
  await tool(project, "build");
  assert.equal(await answerOf(project), "52\n");
});

test("another compiler's module goes into dist/, and the committed files stay as they are", async () => {
  const project = smallProject({ "c/base/answer.c": answerInC("BASE + QUIRK") });
  const compilerWith = (quirk) => {
    writeFiles(project, { cc: `#!/bin/sh\nexec "${process.env.EMCC || "emcc"}" -DQUIRK=${quirk} "$@"\n` });
    chmodSync(join(project, "cc"), 0o755);
    return { EMCC: join(project, "cc") };
  };
  const committed = () => ["web/lib/spacepart.wasm", BINDINGS].map((path) => readFileSync(join(project, path)));
  await tool(project, "build --recompile", compilerWith(1));
  const before = committed();

  await tool(project, "build --recompile", compilerWith(2));
  assert.equal(await answerOf(project), "42\n");
  assert.deepEqual(committed(), before);

  await tool(project, "build");
  assert.equal(await answerOf(project), "41\n");
});

test("a damaged module is compiled again", async () => {
  const project = smallProject({ "web/lib/spacepart.wasm": "not a module" });
  await tool(project, "build");
  assert.equal(await answerOf(project), "42\n");
});

test("the page is one file that holds its worker, the WASM once, and no path of the machine", async () => {
  const project = smallProject({
    "web/site/page/main.ts": `
      import { answer } from "../../lib/index.ts";
      import script from "./count.worker.ts?text";
      new Function("postMessage", script)((reply: number) => console.log(\`\${reply} \${answer()}\`));`,
    "web/site/page/count.worker.ts": 'import { answer } from "../../lib/index.ts"; postMessage(answer());',
  });
  await tool(project, "build");
  const html = read(project, "dist/index.html");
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

test("bindings that were edited by hand are stale", async () => {
  const project = smallProject();
  writeFiles(project, { [BINDINGS]: read(project, BINDINGS).replace("(): number", "(): void") });
  await assert.rejects(tool(project, "wasm-is-current"));
});

test("the bindings give the header's signatures, layouts, enums and numbers as the compiler sees them", async () => {
  const project = smallProject({
    "c/spacepart.h": `
      #include <stdbool.h>
      #define SP_MOST (1 << 4)
      #define SP_WORD "text"
      typedef enum sp_side { SP_LEFT = -2, SP_MIDDLE, SP_RIGHT = SP_MOST } sp_side;
      typedef struct sp_opaque sp_opaque;
      typedef struct sp_pair { double x, y; } sp_pair;
      typedef struct sp_all { bool on; sp_pair pair; char name[3]; bool (*ask)(void *context); } sp_all;
      void sp_set(sp_all *all, bool on);
      void *sp_get(void);
      bool sp_is(const bool *flag);`,
    "c/base/answer.c": `
      #include "spacepart.h"
      void sp_set(sp_all *all, bool on) { all->on = on; }
      void *sp_get(void) { return 0; }
      bool sp_is(const bool *flag) { return *flag; }`,
  });
  await tool(project, "wasm");
  assert.deepEqual(read(project, BINDINGS).match(/(sp_\w+\(|export (enum|const SP_)).*/g), [
    "sp_set(all: number, on: boolean): void;",
    "sp_get(): number;",
    "sp_is(flag: number): number;",
    "export enum sp_pair { x = 0, y = 8, SIZE = 16 }",
    "export enum sp_all { on = 0, pair = 8, name = 24, ask = 28, SIZE = 32 }",
    "export enum sp_side { SP_LEFT = -2, SP_MIDDLE = -1, SP_RIGHT = 16 }",
    "export const SP_MOST = (1 << 4);",
  ]);
});

test("the relay module lets C call JavaScript through each type of function pointer in the header", async () => {
  const project = smallProject({
    "c/spacepart.h": `
      typedef struct sp_asker { int (*ask)(void *context, int id, double x, float y); } sp_asker;
      typedef void (*sp_tell)(double);
      void sp_relay(int (*ask)(void *, int, double, float), sp_tell tell);`,
    "c/base/answer.c": `
      #include "spacepart.h"
      void sp_relay(int (*ask)(void *, int, double, float), sp_tell tell) { tell(ask(0, 7, 0.5, 1.5f) + 0.25); }`,
  });
  await tool(project, "build");
  const start = (name, imports) =>
    new WebAssembly.Instance(new WebAssembly.Module(readFileSync(join(project, "dist", name))), imports).exports;
  const { sp_relay, __indirect_function_table: table } = start("spacepart.wasm");
  const calls = [];
  const relays = start("spacepart-callbacks.wasm", { "": { "": (...given) => calls.push(given) } });
  sp_relay(...["\x7f\x7f\x7c\x7d\x7f", "\x7c"].map((type) => table.grow(1, relays[type])));
  assert.deepEqual(calls, [[0, 7, 0.5, 1.5], [1.25]]);
});

test("a package that only an embedded worker uses has its notice in the page, and one with no licence is refused", async () => {
  const project = smallProject({
    "web/site/page/main.ts": 'import script from "./count.worker.ts?text"; console.log(script);',
    "web/site/page/count.worker.ts": 'import "@some/counter";',
    "web/site/page/node_modules/@some/counter/index.js": "postMessage(1);",
  });
  await assert.rejects(tool(project, "build"), /@some\/counter has no licence file/);
  writeFiles(project, { "web/site/page/node_modules/@some/counter/LICENSE.md": "Copyright line\n\nPermission line\n" });
  await tool(project, "build");
  assert.match(read(project, "dist/index.html"), /@some\/counter:\n\nCopyright line\n\nPermission line\n/);
  assert.doesNotMatch(read(project, "dist/index.js"), /Copyright line/);
});

const native = (project, ...args) => run(project, "make", ["--file=web/tools/native.mk", ...args]);

test("a C test fails the run if it trips a sanitizer, also by a change to a header alone", async () => {
  const project = smallProject({
    "tests/c/sum_test.c": '#include "spacepart.h"\nint main(void) { return sp_answer() + 100 == 0; }\n',
  });
  assert.match(await native(project, "test"), /ok sum_test/);
  await assert.rejects(native(project, "test", "ONLY=product"), /No C test matches "product"/);
  writeFiles(project, { "c/spacepart.h": header(2 ** 31 - 3) });
  await assert.rejects(native(project, "test"), /signed integer overflow/);
});

test("a fault that a fuzzer or clang-tidy finds fails every run, and is shown", async () => {
  const project = smallProject({
    ".clang-tidy": read(ROOT, ".clang-tidy"),
    "tests/c/zero_fuzz.c": "int LLVMFuzzerTestOneInput(void) { int zero = 0; return 1 / zero; }\n",
  });
  await assert.rejects(native(project, "test"), /division by zero/);
  await assert.rejects(native(project, "fuzz", "DURATION=1"), /division by zero/);
  for (const _ of ["first", "again"]) await assert.rejects(native(project, "tidy"), /core\.DivideZero/);
});

test("the help names only files that exist", async () => {
  const paths = (await run(ROOT, "./build.sh", ["help"])).match(/\btests\/\S+\.\w+/g);
  for (const path of paths) assert.ok(existsSync(join(ROOT, path)), path);
});
