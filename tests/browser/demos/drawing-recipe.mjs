// The manual's recipe for drawing an index, on a real canvas.

import assert from "node:assert/strict";
import { test } from "node:test";
import { recipeWith } from "../../package/examples.mjs";
import { distPath, openPage } from "../support/index.mjs";

/** Runs in the page. For each class, it gives the colours on a point, a box, a circle, a segment, a far point and empty space in the query. */
function drawEachClass() {
  const { SpacePart, drawQuery } = globalThis;
  const bounds = { minX: 0, minY: 0, maxX: 200, maxY: 200 };
  const options = { Grid: { bounds, cellSize: 25 }, SpatialHash: { cellSize: 25 }, Quadtree: { bounds } };
  const names = Object.keys(SpacePart).filter((name) => SpacePart[name].prototype?.searchCircle);
  return names.map((name) => {
    const index = new SpacePart[name](options[name]);
    for (let id = 0; id < 60; id++) index.setPoint(id, 110 + ((id * 37) % 80), 10 + 3 * id);
    index.setPoint(60, 40, 40);
    index.setBox(61, 55, 55, 70, 70);
    index.setCircle(62, 30, 70, 10);
    index.setSegment(63, 60, 30, 90, 30);
    const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 200 });
    const context = canvas.getContext("2d");
    drawQuery(context, index, () => index.searchCircle(50, 50, 30));
    const colorAt = ([x, y]) => {
      const [red, green, blue] = context.getImageData(x, y, 1, 1).data;
      return green > red + 60 && green > blue + 60
        ? "green"
        : red > blue + 120
          ? "orange"
          : blue > red + 120
            ? "blue"
            : "grey";
    };
    return [
      name,
      [
        [41, 40],
        [60, 55],
        [39, 70],
        [80, 30],
        [134, 187],
        [44, 34],
      ].map(colorAt),
    ];
  });
}

test("the recipe draws each kind of item, what the query tested and what it entered, for every class", async (t) => {
  const page = await openPage(t);
  await page.addScriptTag({ path: distPath("spacepart.js") });
  await page.addScriptTag({ content: recipeWith("drawQuery") });
  const drawn = await page.evaluate(drawEachClass);
  assert.equal(drawn.length, 10);
  for (const [name, colors] of drawn) assert.deepEqual(colors.slice(0, 4), ["green", "green", "green", "green"], name);
  const { BruteForce, Quadtree } = Object.fromEntries(drawn);
  assert.equal(BruteForce[4], "orange");
  assert.deepEqual(Quadtree.slice(4), ["grey", "blue"]);
});
