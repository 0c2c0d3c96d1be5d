// The parts of the compare demo that need no browser, straight from their source, and the real files.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const MODULES = [
  "reading/read",
  "reading/columns",
  "reading/numbers",
  "reading/words",
  "panel/csv",
  "items",
  "verdict",
  "work/workbench",
  "work/structures",
];
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const { outputFiles } = await build({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}.ts";`).join("\n"),
    resolveDir: pathOf("../../../web/demos/compare"),
  },
  bundle: true,
  format: "esm",
  write: false,
  loader: { ".wasm": "base64" },
});

export const source = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
);

export const read = (content, choices) => source.readBytes(Buffer.from(content), choices);

/** From vega-datasets: zipcodes.csv is by GeoNames (CC BY 4.0), airports.csv by the FAA, earthquakes.json by the USGS. */
export const realFile = (name) => pathOf(`../../node_modules/vega-datasets/data/${name}`);
