// Source code for the demos to show, taken from the real files as they are bundled.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "esbuild";

/** Formatted C starts a function in the first column, and ends it with a brace there. */
function cut(path: string, name: string) {
  const text = readFileSync(path, "utf8");
  const found = text.match(new RegExp(`^\\w[^;{}=]*?\\b${name}\\([^;{}]*\\) \\{\\n[^]*?^\\}`, "m"));
  if (!found) throw new Error(`${path} has no function ${name} to show.`);
  const file = path.replaceAll("\\", "/").replace(/.*\/c\//, "c/");
  return { file, firstLine: text.slice(0, found.index).split("\n").length, text: found[0] };
}

/** The types of a plain module are for the checker, and a student need not retype them. */
const withoutTypes = (text: string): string => text.replace(/^ *\/\*\* @.*\n/gm, "");

/** A comment such as `// @prune` or `# @prune` at the end of a line names it for a lesson, and is not shown. */
const MARK = / +(?:\/\/|#) @(\w+)$/;

function whole(path: string) {
  const lines = withoutTypes(readFileSync(path, "utf8")).trim().split("\n");
  const marks: Record<string, number> = {};
  for (const [at, line] of lines.entries()) {
    const name = line.match(MARK)?.[1];
    if (!name) continue;
    if (name in marks) throw new Error(`${path} has two lines named @${name}.`);
    marks[name] = at;
  }
  return { file: basename(path), firstLine: 1, text: lines.map((line) => line.replace(MARK, "")).join("\n"), marks };
}

/** Makes `import x from "./x.c" with { functions: "f g" }` and `import x from "./x.js?listing"` give excerpts. */
export const listings: Plugin = {
  name: "listings",
  setup(bundler) {
    const asModule = (excerpts: unknown[]) => ({ contents: `export default ${JSON.stringify(excerpts)};` });
    bundler.onLoad({ filter: /\.[ch]$/ }, ({ path, with: { functions } }) =>
      asModule(functions.split(" ").map((name) => cut(path, name))),
    );
    bundler.onLoad({ filter: /\.(js|py|cs)$/ }, ({ path, suffix }) =>
      suffix === "?listing" ? asModule([whole(path)]) : undefined,
    );
  },
};
