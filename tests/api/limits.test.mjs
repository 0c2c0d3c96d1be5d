import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, Octree, Quadtree, SpatialIndex } from "spacepart";
import { CLASSES, range, square } from "./support/indexes.mjs";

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

const TOO_MANY_NODES = { name: "RangeError", message: /2 million nodes/ };
/** Each point twice, so that a tree with a capacity of 1 splits down to its depth limit. */
const doubled = (count) => range(2 * count).map((i) => [(i >> 1) % 100, Math.floor(i / 200)]);

test("over 2 million nodes are refused, and a part of them can still be listed and traced", () => {
  const tree = new Quadtree({ bounds: square(0, 128), capacity: 1, maxDepth: 64 }).loadPoints(doubled(10_000).flat());
  assert.throws(() => tree.nodes(), { ...TOO_MANY_NODES, message: /2 million nodes.*nodes\(view\)/ });
  const ids = tree.nodes(square(0, 0.5)).flatMap((node) => node.ids);
  assert.deepEqual(ids, [0, 1]);
  const { result, truncated } = tree.trace(() => tree.nearest(99, 99));
  assert.deepEqual([result, truncated], [[19_998], false]);
  tree.dispose();
});

test("a Grid with one occupied cell over 2 million refuses to list them", () => {
  const grid = new Grid({ cellSize: 1, bounds: square(0, 2000) });
  grid.loadPoints(new Float64Array(2 * 2_000_001).map((_, i) => (i % 2 ? Math.floor(i / 4000) : (i / 2) % 2000)));
  assert.throws(() => grid.nodes(), TOO_MANY_NODES);
  grid.dispose();
});

test("an Octree refuses to list over 2 million nodes, and lists them once they are fewer", () => {
  const tree = new Octree({ bounds: { ...square(0, 128), minZ: 0, maxZ: 128 }, capacity: 1, maxDepth: 64 });
  for (const [id, [x, y]] of doubled(5000).entries()) tree.setPoint(id, x, y, 1);
  assert.throws(() => tree.nodes(), TOO_MANY_NODES);
  for (let id = 2; id < 10_000; id++) tree.delete(id);
  assert.equal(tree.nodes().length, 1 + 8 * 64);
  tree.dispose();
});

test("a load that could never fit in memory is refused", () => {
  const index = new SpatialIndex().loadPoints([1, 1]);
  for (const numbers of [new Uint8Array(2 ** 28), { length: 2 ** 40 }]) {
    assert.throws(() => index.loadPoints(numbers), { name: "RangeError", message: /2 GB/ });
  }
  assert.deepEqual(index.nearest(0, 0), [0]);
});
