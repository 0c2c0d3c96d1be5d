import assert from "node:assert/strict";
import { test } from "node:test";
import { circleSearch, partOf, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { DemoDriver, openDemo } from "../support/index.mjs";

const { scatteredPoints, treesOf, seededRandom } = await importSource("demos/cells/terrain.ts", "player/random.ts");
const openCells = (t, attributes = {}) => openDemo(t, "cells", { paused: true, ...attributes });

test("the lecture's points get their cells, beside what rounding and truncating give", async (t) => {
  const demo = await openCells(t);
  for (const [preset, cell, rounded, truncated, sentence] of [
    ["(130, 75)", [2, 1], [3, 2], [2, 1], /Rounding jumps/],
    ["(26, 24)", [0, 0], [1, 0], [0, 0], /Rounding jumps/],
    ["(49.9, 50)", [0, 1], [1, 1], [0, 1], /\(0\.998, 1\)/],
    ["(−10, 20)", [-1, 0], [0, 0], [0, 0], /Both shortcuts/],
    ["(199, 399)", [3, 7], [4, 8], [3, 7], /Rounding jumps/],
  ]) {
    assert.deepEqual(await demo.press(preset), { cell, rounded, truncated });
    assert.match(await demo.text(".sentence"), sentence);
  }
  assert.deepEqual(await demo.set({ point: "-40,-40" }), { cell: [-1, -1], rounded: [-1, -1], truncated: [0, 0] });
  assert.match(await demo.text(".sentence"), /Truncating gives \(0, 0\)/);
});

test("the point is dragged across zero, or moved by keyboard", async (t) => {
  const demo = await openCells(t);
  assert.deepEqual((await demo.drag([316, 134], [365, 70])).cell, [0, -1]);
  const other = await DemoDriver.add(demo.page, { name: "cells", paused: true });
  assert.deepEqual((await other.keys(...new Array(6).fill("ArrowRight"), "Enter")).cell, [1, 0]);
});

test("the worked query looks in six cells, and tests just the points there", async (t) => {
  const demo = await openCells(t, { scene: "query" });
  const points = records(scatteredPoints(seededRandom(1)), 2);
  assert.deepEqual(await demo.readout(), { ...circleSearch(points, [120, 80, 30], 50), cellsVisited: 6 });
  assert.match(await demo.text(".sentence"), /columns 1 to 3 and rows 1 to 2/);
  const acrossZero = await demo.set({ point: "-12,7", radius: 55, "cell-size": 40 });
  assert.deepEqual(acrossZero, circleSearch(points, [-12, 7, 55], 40));
});

test("only the chunks round the player are loaded, however far out", async (t) => {
  const demo = await openCells(t, { scene: "chunks", distance: 2 });
  for (const [x, y, cell] of [
    [-40, 24, [-3, 1]],
    [1e6 + 3, -1e6 - 3, [62_500, -62_501]],
  ]) {
    const chunks = Array.from({ length: 25 }, (_, at) => ({
      x: cell[0] - 2 + (at % 5),
      y: cell[1] - 2 + Math.floor(at / 5),
    }));
    const trees = chunks.flatMap((chunk) => treesOf(chunk, 1)).map((tree) => [tree.x, tree.y]);
    const { tests, bruteForceTests, found } = circleSearch(trees, [x, y, 14], 16);
    const expected = { cell, loadedChunks: 25, tests, bruteForceTests, found };
    assert.deepEqual(partOf(await demo.set({ point: `${x},${y}` }), expected), expected);
  }
});

test("walking east unloads a column of chunks for each one loaded", async (t) => {
  const demo = await openCells(t, { scene: "chunks", pointer: "700,170", paused: "false" });
  const { cell, loadedChunks, unloadedChunks } = await demo.until((readout) => readout.cell[0] > -3);
  assert.deepEqual([cell[1], loadedChunks, unloadedChunks], [1, 49, 7 * (cell[0] + 3)]);
});

test("a point just short of a border is not written as on it", async (t) => {
  const demo = await openCells(t, { point: "49.99,24.999" });
  assert.match(
    await demo.text(".sentence"),
    /\(49.99, 24.999\) \/ 50 = \(0.9998, 0.49998\), so the point is in cell \(0, 0\)/,
  );
});
