// c.json is the released header. Anything may be added to spacepart.h, but nothing in that record may change.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, run, temporaryFolder } from "../support/workspace.mjs";

const { macros, enums, structs, functions } = JSON.parse(readFileSync(new URL("c.json", import.meta.url)));

const holds = (condition, name) => `_Static_assert(${condition}, "${name} has changed");`;
/** Standard C cannot compare floating-point numbers in a static assertion. */
const folded = (condition) => `__builtin_constant_p(${condition}) ? ${condition} : 0`;
const sameType = (a, b) => `__builtin_types_compatible_p(__typeof__(${a}), __typeof__(${b}))`;

/** The compiler lays out the released fields beside today's, so this serves any target. */
function layoutChecks(name, fields) {
  const released = `struct released_${name}`;
  const names = fields.replace(/\(\*(\w+)\)\(.*?\)/g, "$1").match(/\w+(?=(\[\d+\])?[,;])/g);
  return [
    `${released} { ${fields} };`,
    holds(`sizeof(${name}) == sizeof(${released})`, `the size of ${name}`),
    ...names.flatMap((field) => [
      holds(`offsetof(${name}, ${field}) == offsetof(${released}, ${field})`, `the offset of ${name}.${field}`),
      holds(sameType(`((${name} *)0)->${field}`, `((${released} *)0)->${field}`), `the type of ${name}.${field}`),
    ]),
  ];
}

const CHECKS = [
  '#include "spacepart.h"',
  ...Object.entries(macros).map(([name, value]) => holds(folded(`${name} == ${value}`), name)),
  ...Object.entries(enums).flatMap(([name, values]) =>
    values.split(" ").map((value) => holds(`(${name})${value.replace("=", " == ")}`, value)),
  ),
  ...Object.entries(structs).flatMap(([name, fields]) => layoutChecks(name, fields)),
  ...Object.entries(functions).map(([name, type]) => holds(sameType(name, type), name)),
];

for (const [target, flags] of [
  ["this machine", []],
  ["wasm32", ["--target=wasm32", "-ffreestanding"]],
]) {
  test(`the header keeps its macros, enums, struct layouts and signatures on ${target}`, async () => {
    const folder = temporaryFolder({ "released.c": CHECKS.join("\n") });
    const args = ["-std=c11", "-fsyntax-only", `-I${join(ROOT, "c")}`, ...flags, "released.c"];
    await run(folder, process.env.CLANG ?? "clang", args);
  });
}

test("c/*/*.c names every source file", () => {
  const sources = readdirSync(join(ROOT, "c"), { recursive: true }).filter((path) => path.endsWith(".c"));
  assert.ok(sources.length > 0);
  for (const path of sources) assert.match(path, /^[^\\/]+[\\/][^\\/]+$/);
});

test("the bare module needs no imports, and keeps its exports and their arity", () => {
  const module = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve("spacepart/dist/spacepart.wasm"))));
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  const { exports } = new WebAssembly.Instance(module);
  assert.ok(exports.memory instanceof WebAssembly.Memory);
  for (const [name, type] of Object.entries(functions)) {
    assert.equal(exports[name]?.length, type.split(",").length, name);
  }
});
