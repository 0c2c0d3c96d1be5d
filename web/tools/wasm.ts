import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { bindingsOf } from "./bindings.ts";
import { filesUnder, writeWhole } from "./files.ts";
import { relayModule, stamped } from "./relays.ts";
import { run } from "./run.ts";

const WASM = "web/lib/spacepart.wasm";
/** The module that every script in dist/ embeds. */
export const BUILT_WASM = "dist/spacepart.wasm";
export const BINDINGS = "web/lib/wasm/bindings.ts";
export const RELAYS_FILE = "spacepart-callbacks.wasm";
const HEADER = "c/spacepart.h";
const LINKED = ".build/spacepart.wasm";

// -O3 and -O2 are equally fast once V8 has warmed up, and -O3 is 3 to 9% faster on a first large query.
const FLAGS = [
  ...["-std=c11", "-O3", "-Ic", "-DNDEBUG", "-ffp-contract=off", "-Wall", "-Wextra"],
  ...["-msimd128", "-mbulk-memory", "-mnontrapping-fptoint"],
  ...["--no-entry", "-sSTANDALONE_WASM", "-sALLOW_TABLE_GROWTH", "-sALLOW_MEMORY_GROWTH", "-sMAXIMUM_MEMORY=2GB"],
  // c/base/heap.h serves instead. It has no constructor, so the module is ready without a call to _initialize.
  ...["-sMALLOC=none", "-DSP_OWN_HEAP"],
  // Emscripten's default differs between versions, from 64 KB to 5 MB.
  "-sTOTAL_STACK=1MB",
  // Binaryen ignores noinline, and so would undo SP_FASTER_OUT_OF_LINE. Without this limit, the first pairs() of a
  // million boxes takes 68 ms instead of 58.
  "-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40",
];

const sha256 = (...parts: (string | Buffer)[]) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

function hashOfSources(): string {
  const files = [...filesUnder("c", ".c"), ...filesUnder("c", ".h")];
  return sha256(...FLAGS, RELAYS_FILE, ...files.flatMap((path) => [path, readFileSync(path)]));
}

/** The first line of the bindings. It ties the sources to both results, so a change to any of the three shows. */
const seal = (sources: string, wasm: Buffer, bindings: string) =>
  `// Generated from ${HEADER} by ./build.sh; do not edit. ${sha256(sources, wasm, bindings).slice(0, 32)}\n`;

export function wasmIsCurrent(): boolean {
  if (!existsSync(WASM) || !existsSync(BINDINGS)) return false;
  const sealed = readFileSync(BINDINGS, "utf8");
  return sealed.startsWith(seal(hashOfSources(), readFileSync(WASM), sealed.slice(sealed.indexOf("\n") + 1)));
}

/** The relay module is kept in the bindings, so that it too needs no compiler. */
export const readRelays = (): Buffer =>
  Buffer.from(readFileSync(BINDINGS, "utf8").split("RELAY_MODULE = ")[1].split('"')[1], "base64");

async function compile(): Promise<{ wasm: Buffer; bindings: string }> {
  const emcc = process.env.EMCC || "emcc";
  const hash = hashOfSources();
  const {
    functions,
    callbacks,
    source: declared,
  } = await bindingsOf(HEADER, emcc).catch((error) => {
    if (error.code !== "ENOENT") throw error;
    throw new Error(`Cannot run ${emcc}. Compiling c/ needs Emscripten: run ./build.sh, which installs it.`);
  });
  const exported = `-sEXPORTED_FUNCTIONS=${functions.map((name) => `_${name}`)}`;
  mkdirSync(".build", { recursive: true });
  await run(emcc, [...FLAGS, exported, ...filesUnder("c", ".c"), "-o", LINKED]);
  const build = hash.slice(0, 12);
  const wasm = stamped(readFileSync(LINKED), "spacepart.wasm", build);
  const relays = stamped(relayModule(callbacks), RELAYS_FILE, build).toString("base64");
  const source = `${declared}\nexport const BUILD = "${build}";\nexport const RELAY_MODULE = "${relays}";\n`;
  return { wasm, bindings: seal(hash, wasm, source) + source };
}

/**
 * The module for the present sources: the committed one, unless it is stale or `recompile` is set. Each compiler makes
 * different bytes, so the committed module and bindings are rewritten only when they are stale.
 */
export async function currentWasm(recompile = false): Promise<Buffer> {
  const isCurrent = wasmIsCurrent();
  if (isCurrent && !recompile) return readFileSync(WASM);
  const { wasm, bindings } = await compile();
  if (!isCurrent) {
    writeWhole(WASM, wasm);
    writeWhole(BINDINGS, bindings);
  }
  console.error(`Compiled ${isCurrent ? BUILT_WASM : WASM}: ${wasm.length.toLocaleString("en")} bytes`);
  return wasm;
}
