import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/workspace.mjs";

const module = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve("spacepart/dist/spacepart.wasm"))));

test("the module has no imports", () => assert.deepEqual(WebAssembly.Module.imports(module), []));

test("the module exports its memory and the header's functions, and nothing else", () => {
  const header = readFileSync(join(ROOT, "c/spacepart.h"), "utf8").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
  const declared = header.match(/\bsp_\w+(?=\()/g);
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  assert.deepEqual(exported.sort(), ["memory", ...declared].sort());
});

test("the bare module is ready once instantiated: it allocates, grows, and refuses more than 2 GB", () => {
  const { memory, sp_alloc, sp_free } = new WebAssembly.Instance(module).exports;
  const bytes = 2 * memory.buffer.byteLength;
  const block = sp_alloc(bytes);
  assert.ok(block > 0 && block + bytes <= memory.buffer.byteLength);
  sp_free(block);
  assert.equal(sp_alloc(2 ** 31 - 1), 0);
  assert.notEqual(sp_alloc(8), 0);
});
