// US zip codes from the npm package vega-datasets. The data is GeoNames', under CC BY 4.0.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Flatbush from "flatbush";
import { CLASSES, range, sorted } from "./support/indexes.mjs";
import { seeded } from "./support/scenes.mjs";

const text = readFileSync(new URL("../node_modules/vega-datasets/data/zipcodes.csv", import.meta.url), "utf8");
const rows = text
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(","));
const places = rows.map(([, latitude, longitude]) => [Number(longitude), Number(latitude)]);

const peer = new Flatbush(places.length);
for (const [x, y] of places) peer.add(x, y, x, y);
peer.finish();

const random = seeded(1);
const centres = range(150).map((i) => random.pick(places).map((value) => value + (i % 3) * (random.unit() - 0.5)));

for (const [name, make] of CLASSES) {
  test(`${name} finds the zip codes that share a spot, and agrees with Flatbush`, () => {
    const index = make({ cellSize: 0.25, bounds: { minX: -125, minY: 24, maxX: -66, maxY: 50 } }).loadPoints(
      places.flat(),
    );
    assert.equal(index.size, 42_049);
    // Brute force would make 884 million tests.
    if (name !== "BruteForce") {
      const pairs = index.pairs();
      assert.equal(pairs.length / 2, 263_769);
      assert.ok(pairs.every((id, i) => places[id].every((value, axis) => value === places[pairs[i ^ 1]][axis])));
    }
    for (const [x, y] of centres) {
      const box = [x, y - 0.3, x + 0.5, y];
      assert.deepEqual(sorted(index.searchBox(...box)), sorted(peer.search(...box)));
      // Flatbush breaks ties in its own way, so it is the distances that must agree.
      const away = (id) => Math.sqrt((places[id][0] - x) ** 2 + (places[id][1] - y) ** 2);
      assert.deepEqual(index.nearest(x, y, { k: 10 }).map(away), peer.neighbors(x, y, 10).map(away));
    }
    index.dispose();
  });
}
