import { readdirSync, readFileSync } from "node:fs";

/** For the parts of the C library that Emscripten links into the module. */
export const WASM_NOTICE = "web/tools/wasm-notice.txt";

const PACKAGE = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** The copyright and permission notices that must go with a bundled file. Our own sources have none. */
function noticesOf(input: string): string[] {
  if (input.endsWith(".wasm")) return [readFileSync(WASM_NOTICE, "utf8")];
  const [folder, name] = input.match(PACKAGE) ?? [];
  if (!folder) return [];
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
  return files.map((file) => `This file contains ${name}:\n\n${readFileSync(`${folder}/${file}`, "utf8")}`);
}

/** Comments for the end of a script or stylesheet made of `inputs`, in the form that other bundlers keep. */
export function noticeComments(inputs: string[]): string {
  const notices = [...new Set(inputs.flatMap(noticesOf))].sort();
  return notices.map((notice) => `/*! ${notice.replaceAll("*/", "* /").trim()}\n*/\n`).join("");
}
