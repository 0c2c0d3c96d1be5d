// Measures the named rows, and sends the findings or the error of each.

import { settings } from "./race.mjs";
import { rowsInNode } from "./rows/index.mjs";

// Listening keeps the event loop from emptying until the parent ends this process; own-process.mjs says why.
process.on("disconnect", () => process.exit(1));

const [size, ...names] = process.argv.slice(2);
settings.tiny = size === "tiny";
const rows = new Map(rowsInNode);
const outcomes = {};
for (const name of names) {
  try {
    outcomes[name] = { findings: await rows.get(name)() };
  } catch (error) {
    outcomes[name] = { error: error.stack };
  }
}
process.send(outcomes);
