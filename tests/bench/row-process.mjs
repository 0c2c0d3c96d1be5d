// Measures one row in a process of its own, so that no row inherits another's heap, memory or compiled code.

import { settings } from "./race.mjs";
import { nodeTables } from "./rows/index.mjs";

// Listening keeps the event loop from emptying until the parent ends this process; own-process.mjs says why.
process.on("disconnect", () => process.exit(1));

const [name, size] = process.argv.slice(2);
settings.tiny = size === "tiny";
const measure = new Map(Object.values(nodeTables).flat()).get(name);
process.send(await measure());
