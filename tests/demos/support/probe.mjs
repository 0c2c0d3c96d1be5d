// Runs a plain listing, and watches its named lines as a debugger would.

import { importSource } from "../../support/source.mjs";

const { variableIn } = await importSource("player/plain.ts");

const HEADER = /^\s*(def |public |export function |\w+\(.*\) \{$)/;

/**
 * The listing with a call of `watch(name, ...values)` at each line in `watches`, which maps a line's name to the
 * expressions to read there. The call stands before a branch or a return, and after anything else.
 */
export function watched({ text, marks }, code, watches) {
  const lines = text.en.split("\n");
  const calls = lines.map(() => "");
  for (const [name, expressions] of Object.entries(watches)) {
    const line = marks[name];
    const afterHeader = () => 1 + lines.findIndex((one, at) => at >= line && /[{:]$/.test(one));
    const isBranch = /^\s*(if|return) /.test(lines[line]);
    const at = isBranch ? line : HEADER.test(lines[line]) ? afterHeader() : line + 1;
    const indent = lines[HEADER.test(lines[line]) ? at : line].match(/^ */)[0];
    const values = expressions.map((expression) => variableIn(code, expression));
    calls[at] += `${indent}watch(${[`"${name}"`, ...values].join(", ")});\n`;
  }
  return lines.map((line, at) => calls[at] + line).join("\n");
}

/** Returns the JavaScript's exports, and `during(work)`, which lists each `[name, ...values]` that the work came to. */
export async function probe(plain, watches) {
  const source = `export const log = {};
    const watch = (...seen) => log.seen?.push(structuredClone(seen));
    ${watched(plain.js, "js", watches)}`;
  const { log, ...exports } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  function during(work) {
    const seen = [];
    log.seen = seen;
    work();
    log.seen = undefined;
    return seen;
  }
  return { ...exports, during };
}

/** The C keeps a cell's or a leaf's items newest first, so this sorts each run of steps that go through one list. */
export function inAnyOrder(steps) {
  const runs = [];
  for (const step of steps) {
    const isOfList = ["test", "move"].includes(step[0]);
    if (isOfList && runs.at(-1)?.[0][0] === step[0]) runs.at(-1).push(step);
    else runs.push([step]);
  }
  return runs.flatMap((run) => run.map((step) => JSON.stringify(step)).sort());
}
