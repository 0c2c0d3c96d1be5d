import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, SpatialIndex } from "spacepart";
import { CLASSES, square } from "./support/indexes.mjs";

const TOO_MANY_PAIRS = { name: "RangeError", message: /50 million.*countPairs/ };
const pile = (count) => new Float64Array(2 * count);

function assertEveryPairOnce(pairs, count) {
  const seen = new Uint8Array(count * count);
  let distinct = 0;
  for (let i = 0; i < pairs.length; i += 2) {
    if (pairs[i] < pairs[i + 1] && seen[pairs[i] * count + pairs[i + 1]]++ === 0) distinct++;
  }
  assert.deepEqual([distinct, pairs.length], [(count * (count - 1)) / 2, count * (count - 1)]);
}

test("a Grid may have 2^26 cells and no more", () => {
  const grid = new Grid({ cellSize: 1, bounds: square(0, 8192) }).loadPoints([0, 0, 8191.5, 8191.5]);
  assert.deepEqual(grid.searchCircle(8192, 8192, 1), [1]);
  grid.dispose();
  const oneRow = { minX: 0, minY: 0, maxX: 2 ** 26 + 1, maxY: 0 };
  for (const bounds of [square(0, 8192.5), oneRow, square(0, 2 ** 32), square(-1e100, 1e100)]) {
    assert.throws(() => new Grid({ cellSize: 1, bounds }), { name: "RangeError", message: /2\^26.*SpatialHash/ });
  }
});

for (const [name, make] of CLASSES) {
  test(`${name} soon refuses to list a pile of over 50 million pairs, and then lists one of millions`, () => {
    const index = make().loadPoints(pile(10_001));
    assert.throws(() => index.pairs(), TOO_MANY_PAIRS);
    assert.ok(index.stats.itemsTested < 10e6, `${index.stats.itemsTested} tests`);
    assertEveryPairOnce(index.loadPoints(pile(2600)).pairs(), 2600);
    index.dispose();
  });
}

test("over 50 million pairs are refused when no one pile has that many", () => {
  const index = new SpatialIndex().loadPoints(pile(3 * 8000).map((_, i) => (i >> 1) % 3));
  assert.throws(() => index.pairs(), TOO_MANY_PAIRS);
  assert.ok(index.stats.itemsTested < 90e6, `${index.stats.itemsTested} tests`);
  index.dispose();
});

test("a pile of half the limit is listed", () => {
  const index = new SpatialIndex().loadPoints(pile(7100));
  assert.equal(index.pairs().length, 7100 * 7099);
  index.dispose();
});

test("50 million pairs are listed, one more is refused, and countPairs has no limit", () => {
  const [many, few] = [10_000, 5000].map((count) => new SpatialIndex().loadPoints(pile(count)));
  assert.equal(many.pairsWith(few).length, 100e6);
  many.setPoint(10_000, 9, 9);
  few.setPoint(5000, 9, 9);
  assert.throws(() => many.pairsWith(few), TOO_MANY_PAIRS);
  many.setPoint(10_000, 0, 0);
  assert.equal(many.countPairs(), 50_005_000);
  many.dispose();
});

test("a load that could never fit in memory is refused", () => {
  const index = new SpatialIndex().loadPoints([1, 1]);
  for (const numbers of [new Uint8Array(2 ** 28), { length: 2 ** 40 }]) {
    assert.throws(() => index.loadPoints(numbers), { name: "RangeError", message: /2 GB/ });
  }
  assert.deepEqual(index.nearest(0, 0), [0]);
});
