// 42,049 US zip codes from the npm package vega-datasets. The data is GeoNames', under CC BY 4.0.

import { readFileSync } from "node:fs";
import { asPoints } from "./inputs.mjs";
import { random } from "./scenes.mjs";

const FILE = new URL("../node_modules/vega-datasets/data/zipcodes.csv", import.meta.url);

/** In degrees: queries about this far from a zip code, and this wide, find some tens of them. */
export const ZIP_REACH = 0.1;

let places;

/** Longitude and latitude in the file's order, starting from a line that the seed picks. */
export function zipCodes(seed) {
  places ??= readFileSync(FILE, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .flatMap((line) => line.split(",", 3).slice(1).reverse().map(Number));
  const cut = 2 * Math.floor((random(seed)() * places.length) / 2);
  return asPoints(Float64Array.from([...places.slice(cut), ...places.slice(0, cut)]));
}
