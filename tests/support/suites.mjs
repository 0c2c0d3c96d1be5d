import { readdirSync } from "node:fs";
import { before } from "node:test";

async function importAll(folder) {
  for (const name of readdirSync(folder).sort()) if (name.endsWith(".mjs")) await import(new URL(name, folder));
}

/**
 * Runs the tests of every file in a folder in this process. Starting Playwright and Chromium takes longer than most
 * files' tests, so new tests belong in such a folder and not in a test file of their own.
 */
export function runSuitesIn(folder) {
  const imported = importAll(folder);
  // If the first file's tests ended before the next file had loaded, the runner would take that for the end.
  before(() => imported);
  return imported;
}
