import { readFileSync, rmSync } from "node:fs";
import { posix } from "node:path";
import { writeWhole } from "./files.ts";
import { run } from "./run.ts";

const EMITTED = ".build/types";
const RELATIVE_IMPORT = /((?:from |import |import\()")(\.[^"]*?)(?:\.[jt]s)?"/g;

/** A user's project may target a year that has no `Symbol.dispose`. */
function withLibraries(text: string): string {
  return text.includes("Symbol.dispose") ? `/// <reference lib="esnext.disposable" />\n${text}` : text;
}

/** Writes the types that `entries` (such as "lib/index") reach into dist/types, for ESM and for CommonJS. */
export async function writeDeclarations(entries: string[]): Promise<void> {
  rmSync(EMITTED, { recursive: true, force: true });
  const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly", "--stripInternal"];
  const folders = ["--project", "web", "--rootDir", "web", "--outDir", EMITTED];
  await run(process.execPath, ["node_modules/typescript/bin/tsc", ...emit, ...folders]);

  rmSync("dist/types", { recursive: true, force: true });
  const modules = new Set(entries);
  for (const module of modules) {
    const text = withLibraries(readFileSync(`${EMITTED}/${module}.d.ts`, "utf8"));
    for (const [, , path] of text.matchAll(RELATIVE_IMPORT)) modules.add(posix.join(posix.dirname(module), path));
    writeWhole(`dist/types/${module}.d.ts`, text.replace(RELATIVE_IMPORT, '$1$2.js"'));
    writeWhole(`dist/types/${module}.d.cts`, text.replace(RELATIVE_IMPORT, '$1$2.cjs"'));
  }
}
