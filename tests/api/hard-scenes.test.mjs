// Thousands of boxes at real-valued positions, arranged to defeat the sizes that SpatialIndex guesses and the curve that
// orders a wide tree. For boxes, brute force is four comparisons.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSES, range, sorted } from "./support/indexes.mjs";
import { seeded } from "./support/scenes.mjs";

const COUNT = 4400;
const rect = (x, y, width, height = width) => [x, y, x + width, y + height];

/** Each makes box i from a source of numbers in [0, 1). */
const SCENES = {
  "like sizes, evenly spread": (u) => rect(u() * 200 - 100, u() * 200 - 100, 1 + u()),
  "sizes over five powers of ten": (u) => rect(u() * 900, u() * 900, 10 ** (5 * u() ** 3 - 3)),
  "bullets, ships and bosses": (u, i) => rect(u() * 400, u() * 400, i % 100 === 0 ? 90 : i % 9 === 0 ? 9 : 0.5),
  "four far clusters": (u, i) => rect((i % 2) * 3e5 + u() * 50, (i & 2) * 1e5 + u() * 50, 0.4),
  "clusters within clusters": (u, i) => rect(u() * 1e3 ** (i % 5), u() * 1e3 ** (i % 5), 0.01),
  "a crowd of specks among large boxes": (u, i) => (i % 3 ? rect(u() * 900, u() * 900, 9) : rect(u(), u(), 0.005)),
  "far outliers on every side": (u, i) => (i % 500 ? rect(u() * 90, u() * 90, 1) : rect((u() - 0.5) * 1e100, -1e12, 0)),
  "long planks both ways": (u, i) => rect(u() * 3000, u() * 3000, ...(i % 2 ? [80, 0.1] : [0.1, 80])),
  "tiles that touch": (_, i) => rect((i % 64) - 32, Math.floor(i / 64) - 32, 1),
  "tenths that nearly touch": (_, i) => rect((i % 50) * 0.1, Math.floor(i / 50) * 0.1, 0.1),
  "one sorted line": (_, i) => rect(i * 0.75, 7, 1, 0),
  "positions that double": (_, i) => rect(2 ** ((i % 600) - 300), i % 7, 0),
  "piles of equal points": (u) => rect(Math.floor(u() * 20), Math.floor(u() * 20), 0),
  "steps between doubles": (u) => rect(2 ** 52 + Math.floor(u() * 150), -(2 ** 52) - Math.floor(u() * 150), 1),
};

const touch = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

/** Ten million tests, so it reads columns and has no branch to mispredict. */
function pairKeys(boxes) {
  const [minX, minY, maxX, maxY] = range(4).map((side) => Float64Array.from(boxes, (box) => box[side]));
  const keys = [];
  for (let a = 0; a < COUNT; a++) {
    const [left, top, right, bottom] = boxes[a];
    for (let b = a + 1; b < COUNT; b++) {
      if ((left <= maxX[b]) & (minX[b] <= right) & (top <= maxY[b]) & (minY[b] <= bottom)) keys.push(a * COUNT + b);
    }
  }
  return Int32Array.from(keys);
}

function fiveNearest(boxes, [x, y]) {
  const gap = (min, max, value) => Math.max(0, min - value, value - max);
  const distances = boxes.map((box) => Math.sqrt(gap(box[0], box[2], x) ** 2 + gap(box[1], box[3], y) ** 2));
  return range(COUNT)
    .sort((a, b) => distances[a] - distances[b] || a - b)
    .slice(0, 5);
}

function checkAll(indexes, boxes, random) {
  const keys = pairKeys(boxes);
  for (const [name, index] of indexes) {
    const flat = index.pairs();
    const found = Int32Array.from({ length: flat.length / 2 }, (_, i) => flat[2 * i] * COUNT + flat[2 * i + 1]);
    assert.deepEqual(found.sort(), keys, `${name} has ${found.length} pairs, and brute force ${keys.length}`);
  }
  for (const box of range(8).map(() => random.pick(boxes))) {
    const touching = range(COUNT).filter((id) => touch(box, boxes[id]));
    const nearest = fiveNearest(boxes, box);
    for (const [name, index] of indexes) {
      assert.deepEqual(sorted(index.searchBox(...box)), touching, name);
      assert.deepEqual(index.nearest(box[0], box[1], { k: 5 }), nearest, name);
    }
  }
}

for (const [title, boxOf] of Object.entries(SCENES)) {
  test(`${title}: every class is right after a load, and after moves`, () => {
    const random = seeded(title.length);
    const boxes = range(COUNT).map((i) => boxOf(random.unit, i));
    const indexes = CLASSES.filter(([name]) => name !== "BruteForce").map(([name, make]) => [name, make()]);
    const numbers = boxes.flat();
    for (const [, index] of indexes) index.loadBoxes(numbers);
    checkAll(indexes, boxes, random);
    for (const id of range(600).map(() => random.below(COUNT))) {
      boxes[id] = id % 2 ? boxOf(random.unit, random.below(COUNT)) : boxes[id].map((value) => value + 0.25);
      for (const [, index] of indexes) index.setBox(id, ...boxes[id]);
    }
    checkAll(indexes, boxes, random);
    for (const [, index] of indexes) index.dispose();
  });
}
