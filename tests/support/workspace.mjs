// Folders outside the checkout, and programs run in them.

import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function writeFiles(folder, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}

const folders = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A new folder that holds `files` (path: contents) and is removed when the tests end. */
export function temporaryFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "spacepart-")));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}

/** The environment without what npm and the test runner add, which would steer a child npm or Node. */
export const plainEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST_CONTEXT$)/.test(name)),
);

/** Resolves to a program's standard output. If it fails, the error holds all that it printed. */
export async function run(cwd, program, args, env = plainEnvironment) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    error.message += error.stdout ?? "";
    throw error;
  }
}

/** The flag keeps Node 20 from deadlocking as the program ends; build.sh says how. */
export const runNode = (cwd, args, env) => run(cwd, process.execPath, ["--no-concurrent-recompilation", ...args], env);

export const runModule = (cwd, source) => runNode(cwd, ["--input-type=module", "--eval", source]);
