// The file reader, straight from its source, and the real files.

import { fileURLToPath } from "node:url";
import { importSourceWithLibrary } from "../support/source.mjs";

const MODULES = [...["read", "columns", "words", "items"].map((name) => `demos/compare/files/${name}`), "lib/index"];
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const source = await importSourceWithLibrary(...MODULES.map((name) => `${name}.ts`));

export const read = (content, choices) => source.readBytes(Buffer.from(content), choices);

/** With any question answered by accepting the guess. */
export const readConfirmed = (content, choices) => read(content, { ...choices, confirmed: true });

/** From vega-datasets. web/docs/your-data.md credits each file. */
export const realFile = (name) => pathOf(`../node_modules/vega-datasets/data/${name}`);
