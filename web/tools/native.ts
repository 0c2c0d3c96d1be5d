import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { basename } from "node:path";
import { filesUnder } from "./files.ts";
import { compile } from "./objects.ts";
import { inParallel, run } from "./run.ts";

const compiler = process.env.CLANG || "clang";
const LANGUAGE = ["-std=c11", "-Ic", "-Itests/c", "-ffp-contract=off", "-Wall", "-Wextra", "-Werror"];
const SANITIZERS = ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
const SHORT_FUZZ = ["-seed=1", "-runs=3000"];

/** Links each main file with all of c/ and the tests' support code. */
async function link(name: "native" | "fuzz", mains: string[]): Promise<string[]> {
  if (mains.length === 0) return [];
  const flags = [...SANITIZERS, ...(name === "fuzz" ? ["-fsanitize=fuzzer"] : [])];
  const shared = [...filesUnder("c", ".c"), ...filesUnder("tests/c/support", ".c")];
  const objects = await compile({ name, compiler, flagsFor: () => [...LANGUAGE, ...flags] }, [...shared, ...mains]);
  return inParallel(objects.slice(shared.length), async (main) => {
    const program = `.build/${name}/${basename(main, ".c.o")}`;
    await run(compiler, [...flags, main, ...objects.slice(0, shared.length), "-lm", "-o", program]);
    return program;
  });
}

function mainsNamed(suffix: string, filters: string[]): string[] {
  const wanted = (path: string) => filters.length === 0 || filters.some((filter) => basename(path).includes(filter));
  return filesUnder("tests/c", suffix).filter(wanted);
}

/** Runs the C tests and a short seeded run of each fuzzer: all of them, or those whose names contain a filter. */
export async function testNative(filters: string[]): Promise<void> {
  const tests = await link("native", mainsNamed("_test.c", filters));
  const fuzzers = await link("fuzz", mainsNamed("_fuzz.c", filters));
  if (tests.length + fuzzers.length === 0) throw new Error(`No C test matches "${filters.join(" ")}".`);
  await inParallel([...tests, ...fuzzers], async (program) => {
    if (fuzzers.includes(program)) await run(program, [...SHORT_FUZZ, `-artifact_prefix=${program}-`]);
    else process.stdout.write(await run(program, []));
    console.log(`ok ${basename(program)}`);
  });
}

/** Runs each fuzzer for `seconds`. Its corpus, and any input that fails, stay in .build/fuzz. */
export async function fuzz(seconds: number): Promise<void> {
  if (!Number.isInteger(seconds) || seconds < 1) throw new Error("Give the time to fuzz in whole seconds.");
  for (const program of await link("fuzz", mainsNamed("_fuzz.c", []))) {
    const corpus = `${program}-corpus`;
    mkdirSync(corpus, { recursive: true });
    const args = [`-max_total_time=${seconds}`, `-artifact_prefix=${program}-`, corpus];
    if (spawnSync(program, args, { stdio: "inherit" }).status !== 0) throw new Error(`${program} found a fault.`);
  }
}

export async function tidy(): Promise<void> {
  const sources = [...filesUnder("c", ".c"), ...filesUnder("tests/c", ".c")];
  await inParallel(sources, (source) => run("clang-tidy", ["--quiet", source, "--", ...LANGUAGE]));
}
