// Each test file has its own process, and so its own module to exhaust.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BruteForce, diffPairs, Octree } from "spacepart";
import { CLASSES, pairList, range, sorted } from "./support/indexes.mjs";
import { captureExports } from "./support/module.mjs";
import { scattered } from "./support/scenes.mjs";

const wasm = captureExports(() => new BruteForce().dispose());
const OUT_OF_MEMORY = { name: "RangeError", message: /Out of memory.*2 GB/ };
const BOXES = scattered("box", 500);
const DOOMED = [
  5,
  ...range(400)
    .map((i) => (499 + 37 * i) % 500)
    .filter((id) => id !== 5),
];

/** Runs `action` with all of the module's memory taken but `spare` bytes. Untouched, it costs the machine little. */
function withOnly(spare, action) {
  const kept = wasm.sp_alloc(spare);
  const blocks = [];
  for (let bytes = 2 ** 28; bytes >= 1; bytes /= 2) {
    for (let block = wasm.sp_alloc(bytes); block !== 0; block = wasm.sp_alloc(bytes)) blocks.push(block);
  }
  wasm.sp_free(kept);
  try {
    return action();
  } finally {
    for (const block of blocks) wasm.sp_free(block);
  }
}

const QUERIES = [
  (index) => sorted(index.searchBox(0, 0, 30, 30)),
  (index) => sorted(index.searchCircle(30, 30, 20)),
  (index) => index.nearest(9, 9, { k: 50 }),
  (index) => index.raycastAll(0, 0, 60, 60),
  (index) => pairList(index.pairs()),
  (index) => index.countPairs(),
  (index) => sorted(index.searchPolygon([0, 0, 50, 9, 9, 50], { filter: (id) => id % 3 })),
  (index) => index.countPairs({ maxDistance: 2, mask: 1 }),
  (index) => diffPairs([1, 2], index.ids().subarray(0, 80)),
  (index) => new Set(index.nodes().flatMap((node) => node.ids)).size,
];
const CHANGES = [
  (index) => index.setCircle(900, 9, 9, 9),
  (index) => index.delete(7),
  (index) => index.setSegment(3, 0, 0, 60, 50),
  (index) => index.setGroup(3, 2),
  (index) => index.loadBytes(index.toBytes()).size,
  (index) => index.loadCircles(scattered("circle", 700), { ids: range(700).reverse(), groups: range(700) }).size,
];
const answers = (index) => [index.size, ...QUERIES.map((query) => query(index))];

for (const [name, make] of CLASSES) {
  test(`with no memory left, ${name} refuses to grow and still answers searches`, () => {
    const index = make().loadBoxes(BOXES);
    const expected = answers(new BruteForce().loadBoxes(BOXES));
    withOnly(0, () => {
      assert.throws(make, OUT_OF_MEMORY);
      assert.throws(() => index.loadBoxes(BOXES), OUT_OF_MEMORY);
      assert.throws(() => index.setPoint(900, 1, 1), OUT_OF_MEMORY);
      assert.throws(() => index.pairs(), OUT_OF_MEMORY);
      assert.deepEqual([QUERIES[0](index), QUERIES[1](index)], expected.slice(1, 3));
    });
    assert.deepEqual(answers(index), expected);
  });

  test(`with no memory left, ${name} answers all the calls that the manual says it does`, () => {
    const calls = (index) => [
      [index.has(3), index.get(3), index.groupOf(3), index.size, index.bounds, index.distanceTo(3, 9, 9)],
      sorted(index.searchCircle(30, 30, 20, { mask: 1, limit: 499 })),
      [index.delete(3), index.clear(), index.size],
    ];
    const [index, reference] = [make(), new BruteForce()].map((empty) => empty.loadCircles(scattered("circle", 500)));
    assert.deepEqual(
      withOnly(0, () => calls(index)),
      calls(reference),
    );
  });

  test(`with no memory left, ${name} deletes any items, and takes new ones once there is some`, () => {
    const [index, reference] = [make(), new BruteForce()].map((empty) => empty.loadBoxes(BOXES));
    for (const id of DOOMED) reference.delete(id);
    const view = (from) => [from.size, QUERIES[0](from), range(500).map((id) => from.get(id))];
    const expected = view(reference);
    withOnly(0, () => {
      assert.ok(DOOMED.every((id) => index.delete(id)));
      assert.deepEqual(view(index), expected);
    });
    for (const changed of [index, reference]) changed.setPoint(777, 3, 3);
    assert.deepEqual(answers(index), answers(reference));
  });

  test(`with little memory left, each call on ${name} is right, or throws and changes nothing`, () => {
    const outcomes = new Set();
    for (const spare of range(7).map((i) => 100 * 4 ** i)) {
      const [index, reference] = [make(), new BruteForce()].map((empty) => empty.loadBoxes(BOXES));
      for (const call of CHANGES.flatMap((change) => [change, ...QUERIES])) {
        let result;
        try {
          result = withOnly(spare, () => call(index));
        } catch (error) {
          assert.match(String(error), /^RangeError: Out of memory/);
          outcomes.add("refused");
          continue;
        }
        assert.deepEqual(result, call(reference));
        outcomes.add("right");
      }
      assert.deepEqual(answers(index), answers(reference));
      for (const used of [index, reference]) used.dispose();
    }
    assert.equal(outcomes.size, 2);
  });
}

test("with no memory left, an octree deletes any points", () => {
  const tree = new Octree({ bounds: { minX: 0, minY: 0, minZ: 0, maxX: 500, maxY: 9, maxZ: 9 } });
  for (const id of range(500)) tree.setPoint(id, id, 1, 1);
  const left = range(500).filter((id) => !DOOMED.includes(id));
  withOnly(0, () => {
    assert.ok(DOOMED.every((id) => tree.delete(id)));
    assert.deepEqual(
      range(500).flatMap((id) => tree.get(id)?.x ?? []),
      left,
    );
  });
  tree.setPoint(777, 3, 3, 3);
  assert.deepEqual(sorted(tree.searchSphere(0, 0, 0, Infinity)), [...left, 777]);
});
