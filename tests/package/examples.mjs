// Reads the code blocks and links of the README and the manual.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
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

/** The code of the recipe that has this name in it. */
export const recipeWith = (name) => blocksIn("web/docs/recipes.md", "js").find(({ code }) => code.includes(name)).code;

/** Runs the recipe that defines these functions, and returns them. */
export function importRecipe(...names) {
  const code = recipeWith(names[0]).replace(/(?<= from ")[^"]+/g, (name) => import.meta.resolve(name));
  return import(`data:text/javascript,${encodeURIComponent(`${code}; export { ${names} };`)}`);
}

const proseOf = (path) => readFileSync(path, "utf8").replace(/```.*?```/gs, "");

/** As GitHub and editors make them from headings. */
const anchorsOf = (path) =>
  [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

/** The links of the document under `root` that lead to no file, or to no heading in it. */
export function brokenLinks(root, document) {
  const from = join(root, document);
  const links = [...proseOf(from).matchAll(/\]\((?!\w+:)([^)]+)/g)].map(([, link]) => link);
  return links.filter((link) => {
    const [path, anchor] = link.split("#");
    const to = path ? join(dirname(from), path) : from;
    return !existsSync(to) || (anchor && to.endsWith(".md") && !anchorsOf(to).includes(anchor));
  });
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
