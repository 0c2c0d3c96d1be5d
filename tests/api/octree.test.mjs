import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Octree } from "spacepart";
import { whole } from "./box-oracle.mjs";
import { sorted } from "./support/indexes.mjs";

const cube = (min, max) => ({ minX: min, minY: min, minZ: min, maxX: max, maxY: max, maxZ: max });
const EVERYWHERE = [-Infinity, -Infinity, -Infinity, Infinity, Infinity, Infinity];

test("after any history, searches and nodes agree with a plain list", () => {
  const spot = fc.tuple(whole(10), whole(10), whole(10));
  const id = fc.oneof(fc.nat(40), fc.constant(2 ** 31 - 1));
  const change = fc.record({ id, at: fc.option(spot, { freq: 3 }), center: spot, reach: fc.nat(9) });
  const history = fc.array(change, { maxLength: 120, size: "max" });
  const property = fc.property(history, fc.integer({ min: 1, max: 4 }), fc.nat(5), (changes, capacity, maxDepth) => {
    const tree = new Octree({ bounds: cube(-8, 8), capacity, maxDepth });
    const points = new Map();
    const where = (wanted) => sorted([...points].filter(([, at]) => wanted(at)).map(([key]) => key));
    for (const { id, at, center, reach } of changes) {
      if (at) {
        tree.setPoint(id, ...at);
        points.set(id, at);
      } else assert.equal(tree.delete(id), points.delete(id));
      assert.deepEqual(
        [tree.size, tree.has(id), tree.get(id)],
        [points.size, !!at, at ? { x: at[0], y: at[1], z: at[2] } : undefined],
      );
      const offsets = (point) => point.map((value, axis) => Math.abs(value - center[axis]));
      const inSphere = (point) => offsets(point).reduce((sum, gap) => sum + gap * gap, 0) <= reach * reach;
      assert.deepEqual(sorted(tree.searchSphere(...center, reach)), where(inSphere));
      const found = tree.searchBox(...center.map((value) => value - reach), ...center.map((value) => value + reach));
      assert.deepEqual(
        sorted(found),
        where((point) => Math.max(...offsets(point)) <= reach),
      );
    }
    const nodes = tree.nodes();
    assert.deepEqual(sorted(nodes.flatMap((node) => node.ids)), sorted(points.keys()));
    for (const [i, node] of nodes.entries()) {
      assert.ok(node.parent < i && node.depth === (nodes[node.parent]?.depth ?? -1) + 1);
      assert.equal(nodes.filter((other) => other.parent === i).length, node.leaf ? 0 : 8);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("a leaf splits at one over its capacity, on half-open octants, and merges again", () => {
  const tree = new Octree({ bounds: cube(0, 8), capacity: 2 });
  tree.setPoint(0, 1, 1, 1);
  tree.setPoint(1, 4, 1, 1);
  const root = { ...cube(0, 8), depth: 0, parent: -1 };
  assert.equal(tree.nodes().length, 1);
  tree.setPoint(2, 1, 8, 4);
  assert.deepEqual(
    tree.nodes().map((node) => node.ids),
    [[], [0], [1], [], [], [], [], [2], []],
  );
  assert.deepEqual(tree.nodes()[1], { ...cube(0, 4), depth: 1, parent: 0, leaf: true, ids: [0] });
  tree.delete(0);
  tree.delete(2);
  assert.deepEqual(tree.nodes(), [{ ...root, leaf: true, ids: [1] }]);
});

test("stats and a trace show the work of the latest search", () => {
  const tree = new Octree({ bounds: cube(0, 8), capacity: 1 });
  tree.setPoint(5, 1, 1, 1);
  tree.setPoint(6, 7, 7, 7);
  const { result, steps, truncated } = tree.trace(() => tree.searchSphere(1, 1, 2, 1));
  assert.deepEqual([result, truncated], [[5], false]);
  assert.deepEqual(tree.stats, { nodesEntered: 2, nodesPruned: 7, itemsTested: 1 });
  assert.deepEqual(steps.slice(0, 3), [
    { type: "enter", box: cube(0, 8), depth: 0, node: 0, key: 0, limit: 1 },
    { type: "enter", box: cube(0, 4), depth: 1, node: 1, key: 0, limit: 1 },
    { type: "test", id: 5, hit: true },
  ]);
  assert.deepEqual(
    steps.slice(3).map((step) => step.type),
    Array(7).fill("prune"),
  );
});

test("copies of one point are all found at a bounded depth, and clearing starts afresh", () => {
  const tree = new Octree({ bounds: cube(0, 64) });
  for (let id = 0; id < 20000; id++) tree.setPoint(id, 3, 8, 5);
  assert.equal(tree.searchSphere(3, 8, 5, 0).length, 20000);
  assert.equal(tree.nodes().length, 1 + 8 * 8);
  tree.clear();
  tree.setPoint(9, 1e100, 0, 0);
  const out = [1, 2, 3];
  assert.equal(tree.searchBox(...EVERYWHERE, out), out);
  assert.deepEqual([out, tree.searchSphere(0, 0, 0, Infinity), tree.size], [[9], [9], 1]);
});

test("bad input is refused by name and changes nothing", () => {
  assert.throws(() => new Octree({ bounds: { minX: 0, minY: 0, maxX: 1, maxY: 1 } }), /TypeError: bounds\.minZ/);
  assert.throws(() => new Octree({}), /TypeError: bounds must be/);
  assert.throws(() => new Octree({ bounds: { ...cube(0, 1), minZ: 2 } }), /RangeError: bounds\.minZ/);
  assert.throws(() => new Octree({ bounds: cube(0, 1), capacity: 0 }), /RangeError: capacity/);
  const tree = new Octree({ bounds: cube(0, 1) });
  tree.setPoint(0, 1, 1, 1);
  assert.throws(() => tree.setPoint(0, 0, 0), /TypeError: z/);
  assert.throws(() => tree.setPoint(0, 0, NaN, 0), /RangeError: y/);
  assert.throws(() => tree.setPoint(-1, 0, 0, 0), /RangeError: id/);
  assert.throws(() => tree.searchSphere(0, 0, 0, -1), /RangeError: radius/);
  assert.throws(() => tree.searchBox(0, 0, 5, 1, 1, 1), /RangeError: minZ/);
  assert.deepEqual(tree.get(0), { x: 1, y: 1, z: 1 });
  tree.dispose();
  tree.dispose();
  assert.throws(() => tree.size, /disposed/);
});
