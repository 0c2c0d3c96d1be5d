// Reads the code blocks of the README and the manual.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/workspace.mjs";

const CLAIM = /^(\s*)(.+?);\s*\/\/ => (.+)$/gm;

export const documents = () => [
  "README.md",
  ...readdirSync(join(ROOT, "web/docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `web/docs/${name}`),
];

export function blocksIn(document, language) {
  const text = readFileSync(join(ROOT, document), "utf8");
  const blocks = text.matchAll(new RegExp(`^ *\`\`\`${language}\\n(.*?)^ *\`\`\`$`, "gms"));
  return [...blocks].map(({ 1: code, index }) => ({ code, line: text.slice(0, index).split("\n").length }));
}

/** The example as a module in which each `expression; // => value` is asserted. Its lines keep their numbers. */
export function withAssertions(code) {
  const checked = code.replace(CLAIM, (_, indent, expression, value) => {
    const [, declaration, name] = expression.match(/^((?:const|let) (\w+) =.*)/) ?? [];
    return `${indent}${declaration ? `${declaration}; ` : ""}claim(${name ?? expression}, ${value});`;
  });
  if (checked.includes("// =>")) throw new Error(`A "// =>" must follow a whole expression and its ";":\n${code}`);
  return `${checked}
import { deepStrictEqual } from "node:assert";
function claim(actual, stated) {
  // A typed array may be shown as a plain one.
  deepStrictEqual(ArrayBuffer.isView(actual) && Array.isArray(stated) ? [...actual] : actual, stated);
}`;
}
