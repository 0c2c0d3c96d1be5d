import { existsSync, readFileSync } from "node:fs";
import { filesUnder, hashOf, writeWhole } from "./files.ts";
import { compile } from "./objects.ts";
import { run } from "./run.ts";
import { customSection, withCustomSection, withOnlyExports } from "./wasm-binary.ts";

export const WASM = "web/lib/spacepart.wasm";
const HASH_SECTION = "spacepart.sources";

/** The first path prefix that matches gives a file its level. The rest is built for size: the module has 100 KB. */
const LEVELS = [
  ["c/collision/", "-Oz"],
  ["c/structures/octree", "-Oz"],
  ["c/base/sort", "-O3"],
  ["c/geometry/ray", "-O3"],
  ["c/geometry/shape", "-O3"],
  ["c/index/items", "-O3"],
  ["c/index/query", "-O3"],
  ["c/index/ranking", "-O3"],
  ["c/index/search", "-O3"],
  ["c/structures/hilbert", "-O3"],
  ["c/structures/wide_bvh", "-O3"],
  ["c/structures/wide_rank", "-O3"],
];
const FEATURES = ["-msimd128", "-mbulk-memory", "-mnontrapping-fptoint"];
const COMPILE_FLAGS = ["-std=c11", "-Ic", "-DNDEBUG", "-ffp-contract=off", "-Wall", "-Wextra", ...FEATURES];
const LINK_FLAGS = [
  "-O3",
  ...FEATURES,
  "--no-entry",
  // Binaryen ignores noinline, and a hot loop that it folds into a large caller runs out of registers in V8.
  "-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40",
  "-sSTANDALONE_WASM",
  "-sMALLOC=emmalloc",
  "-sALLOW_MEMORY_GROWTH",
  "-sMAXIMUM_MEMORY=2GB",
  // Emscripten's default differs between versions, from 64 KB to 5 MB.
  "-sTOTAL_STACK=1MB",
];

function flagsFor(source: string): string[] {
  return [LEVELS.find(([prefix]) => source.startsWith(prefix))?.[1] ?? "-Os", ...COMPILE_FLAGS];
}

const sources = () => filesUnder("c", ".c").filter((path) => !path.endsWith("_validate.c"));

function exportedFunctions(): string[] {
  const declarations = readFileSync("c/spacepart.h", "utf8").matchAll(/^SP_API\b[^(;]*\b(sp_\w+)\(/gm);
  return [...declarations].map(([, name]) => name);
}

function hashOfSources(): string {
  const files = [...sources(), ...filesUnder("c", ".h")];
  const texts = files.flatMap((path) => [path, readFileSync(path, "utf8")]);
  return hashOf([...LINK_FLAGS, ...sources().flatMap(flagsFor), ...texts]);
}

export function wasmIsCurrent(): boolean {
  return existsSync(WASM) && customSection(readFileSync(WASM), HASH_SECTION) === hashOfSources();
}

export async function buildWasm(): Promise<void> {
  const compiler = process.env.EMCC || "emcc";
  await run(compiler, ["--version"]).catch((error) => {
    throw new Error(`${error.message}\nCompiling c/ needs Emscripten: run ./build.sh, which installs it.`);
  });
  const hash = hashOfSources();
  const functions = exportedFunctions();
  const objects = await compile({ name: "wasm", compiler, flagsFor }, sources());
  const linked = ".build/wasm/linked.wasm";
  const exportList = `-sEXPORTED_FUNCTIONS=${functions.map((name) => `_${name}`).join(",")}`;
  await run(compiler, [...LINK_FLAGS, exportList, ...objects, "-o", linked]);
  const wasm = withCustomSection(withOnlyExports(readFileSync(linked), ["memory", ...functions]), HASH_SECTION, hash);
  writeWhole(WASM, wasm);
  console.error(`Compiled ${WASM}: ${wasm.length.toLocaleString("en")} bytes`);
}
