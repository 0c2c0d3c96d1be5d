// What the measurements add up to: whether the answers agree, and which structure was quickest.

import type { Measurement } from "./work/measure.ts";
import type { StructureName } from "./work/structures.ts";

type Results = ReadonlyMap<StructureName, Measurement>;

const TASKS = ["pairs", "searches"] as const;

/** Compares with brute force, or where that was skipped with the first structure that finished. Null with nothing to compare. */
export function agrees(results: Results, name: StructureName): boolean | null {
  const checks = TASKS.flatMap((task) => {
    const own = results.get(name)?.[task];
    const finished = [...results.values()].flatMap((result) => result[task] ?? []);
    if (!own || finished.length < 2) return [];
    const reference = results.get("brute-force")?.[task] ?? finished[0];
    return own.found === reference.found && own.fingerprint === reference.fingerprint;
  });
  return checks.length === 0 ? null : checks.every(Boolean);
}

export function totalMs(result: Measurement | undefined): number | undefined {
  const parts = [result?.buildMs, result?.pairs?.ms, result?.searches?.ms];
  return parts.every((ms) => ms !== undefined) ? parts.reduce((sum, ms) => sum + ms) : undefined;
}

export function verdictOn(results: Results) {
  const names = [...results.keys()];
  const checks = names.flatMap((name) => agrees(results, name) ?? []);
  const total = (name: StructureName) => totalMs(results.get(name)) ?? Infinity;
  const counted = names.flatMap((name) => results.get(name)?.pairs ?? []);
  return {
    pairs: counted.at(0)?.found ?? null,
    /** How many structures counted the pairs. */
    counters: counted.length,
    agree: checks.length === 0 ? null : checks.every(Boolean),
    fastest:
      names
        .filter((name) => total(name) < Infinity)
        .sort((a, b) => total(a) - total(b))
        .at(0) ?? null,
    skipped: names.filter((name) => TASKS.some((task) => !results.get(name)?.[task])),
  };
}

export type Verdict = ReturnType<typeof verdictOn>;
