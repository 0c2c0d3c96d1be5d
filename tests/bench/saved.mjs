// Keeps findings between runs, so that the pages can be rewritten, or a few rows measured again, without running them all.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, type } from "node:os";

const FILE = new URL("../../.build/bench-findings.json", import.meta.url);

export const readSaved = () => (existsSync(FILE) ? JSON.parse(readFileSync(FILE)) : { findings: [] });

/** Replaces what is saved for the rows in `names`. One that failed is left with nothing. */
export function save(names, findings, chromiumVersion) {
  const earlier = readSaved();
  const saved = {
    machine: `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${type()}, Node ${process.versions.node}`,
    chromium: chromiumVersion ?? earlier.chromium,
    findings: [...earlier.findings.filter(({ name }) => !names.includes(name)), ...findings],
  };
  writeFileSync(FILE, JSON.stringify(saved, null, 1));
}
