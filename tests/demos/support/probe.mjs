// Runs a plain module's listing, and watches chosen lines as a debugger would.

/** Calls `probe` where the line's variables have their values: after a declaration or a call, and before a branch. */
function watched(line, piece, probe) {
  if (/^\s*if \(/.test(line) && !line.endsWith(`${piece};`)) return line.replace("if (", `if (${probe}, `);
  if (/^\s*return /.test(line)) return line.replace("return ", `return ${probe}, `);
  if (/^\s*const .*;$|\{$/.test(line)) return `${line} ${probe};`;
  return line.replace(/;$/, `, ${probe};`);
}

/**
 * `watches` maps a piece of a line to the expressions to read there. Returns the module's exports, and `during(work)`,
 * which lists each `[piece, values]` that the work came to.
 */
export async function probe(listing, watches) {
  const lines = listing.split("\n").map((line) => {
    const [piece, names] = Object.entries(watches).find(([text]) => line.includes(text)) ?? [];
    const values = names?.map((name) => `${JSON.stringify(name)}: ${name}`);
    return piece
      ? watched(line, piece, `watch.seen?.push([${JSON.stringify(piece)}, structuredClone({${values}})])`)
      : line;
  });
  const source = `export const watch = {};\n${lines.join("\n")}`;
  const { watch, ...exports } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  function during(work) {
    const seen = [];
    watch.seen = seen;
    work();
    watch.seen = undefined;
    return seen;
  }
  return { ...exports, during };
}
