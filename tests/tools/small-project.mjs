// A project of the same shape as ours, small enough to build many times.

import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runNode, temporaryFolder } from "../support/workspace.mjs";

export const TOOLS = join(ROOT, ".build/tools.mjs");

export const answerInC = (expression) => `#include "spacepart.h"\nint sp_answer(void) { return ${expression}; }\n`;

export const header = (base) => `#define SP_API\n#define BASE ${base}\nSP_API int sp_answer(void);\n`;

export const pageScript = (word) => `
  import { answer } from "../../lib/index.ts";
  document.querySelector("p")!.textContent = ${JSON.stringify(word)} + " " + answer();`;

const PAGE = '<!doctype html><link rel="stylesheet" href="page.css"><p></p><script src="main.ts"></script>';

const C = { "c/spacepart.h": header(40), "c/base/answer.c": answerInC("BASE + 2") };

// Compiled once, and then part of each project, as the committed module is of ours.
const compiled = temporaryFolder(C);
await runNode(compiled, [TOOLS, "wasm"]);
const generated = ["web/lib/spacepart.wasm", "web/lib/wasm/bindings.ts"].map((path) => [
  path,
  readFileSync(join(compiled, path)),
]);

export function smallProject(changes = {}) {
  const folder = temporaryFolder({
    ...C,
    ...Object.fromEntries(generated),
    "web/lib/index.ts": `
      import base64 from "./spacepart.wasm";
      export function answer(): number {
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        return (new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.sp_answer as () => number)();
      }`,
    "web/lib/slim.ts": 'export * from "./index.ts";',
    "web/demos/index.ts": 'import { answer } from "../lib/index.ts"; export const shown: number = answer();',
    "web/site/page/index.html": PAGE,
    "web/site/page/main.ts": pageScript("answer"),
    "web/site/page/page.css": "p { color: rgb(1, 2, 3) }",
    "web/site/slides/index.html": "<!doctype html>",
    ...changes,
  });
  for (const path of ["web/tsconfig.json", "web/assets.d.ts", "web/tools"]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  return folder;
}
