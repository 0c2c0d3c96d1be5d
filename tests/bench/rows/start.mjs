import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { counted, duration } from "../findings.mjs";
import { median, sized } from "../race.mjs";

const FIRST_ANSWER = fileURLToPath(new URL("../first-answer.mjs", import.meta.url));

function size() {
  const wasm = readFileSync(new URL(import.meta.resolve("spacepart/dist/spacepart.wasm")));
  const gzipped = gzipSync(wasm).length;
  const detail = `${counted(wasm.length)} bytes, ${counted(gzipped)} gzipped`;
  return [{ label: "size of the WASM, gzipped", detail, figure: gzipped / 1000, unit: "KB" }];
}

function start() {
  const runs = Array.from({ length: sized(11) }, () => JSON.parse(execFileSync(process.execPath, [FIRST_ANSWER])));
  const detail = `of which the import takes ${duration(median(runs.map((run) => run.importing)))}`;
  const figure = median(runs.map((run) => run.all));
  return [{ label: "import and first answer, in a new process", detail, figure, unit: "ms", atMost: 20 }];
}

export const startRows = [
  ["size", size],
  ["start", start],
];
