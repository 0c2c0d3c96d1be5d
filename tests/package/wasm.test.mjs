import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { ROOT } from "../support/workspace.mjs";

const bytes = readFileSync(new URL(import.meta.resolve("spacepart/dist/spacepart.wasm")));
const module = new WebAssembly.Module(bytes);

/** What Emscripten exports from every module, whatever it is told. The names differ between its versions. */
const EMSCRIPTENS_OWN = /^(_initialize|__errno_location|stack(Save|Restore|Alloc)|_?emscripten_stack_\w+)$/;

test("the demos' script is ASCII that a script tag can hold, and starts the very module", () => {
  const script = readFileSync(join(ROOT, "dist/spacepart-demos.js"), "utf8");
  const code = script.slice(0, script.indexOf("\n/*! "));
  // esbuild escapes strings but not regular expressions, so those need escapes in the source.
  assert.equal(code.match(/([\0\x80-\uffff]|<\/script|<!--).{0,40}/i)?.[0], undefined);
  let unpacked;
  const recording = (base64) => (unpacked ??= atob(base64));
  runInNewContext(`${script}; new SpacePart.SpatialIndex()`, { atob: recording, TextDecoder, TextEncoder });
  assert.ok(bytes.equals(Buffer.from(unpacked, "latin1")));
});

test("the module has no imports", () => assert.deepEqual(WebAssembly.Module.imports(module), []));

test("the module exports its memory, its table and the header's functions, and nothing else of ours", () => {
  const header = readFileSync(join(ROOT, "c/spacepart.h"), "utf8").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
  const declared = header.match(/\bsp_\w+(?=\()/g);
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  const ours = exported.filter((name) => !EMSCRIPTENS_OWN.test(name));
  assert.deepEqual(ours.sort(), ["memory", "__indirect_function_table", ...declared].sort());
});

test("the bare module is ready once instantiated: it allocates, grows, and refuses more than 2 GB", () => {
  const { memory, sp_alloc, sp_free } = new WebAssembly.Instance(module).exports;
  const size = 2 * memory.buffer.byteLength;
  const block = sp_alloc(size);
  assert.ok(block > 0 && block + size <= memory.buffer.byteLength);
  sp_free(block);
  assert.equal(sp_alloc(2 ** 31 - 1), 0);
  assert.notEqual(sp_alloc(8), 0);
});

test("the module's table can grow, to take a callback", () => {
  const table = new WebAssembly.Instance(module).exports.__indirect_function_table;
  assert.equal(table.grow(1), table.length - 1);
});
