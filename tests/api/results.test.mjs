import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { SpatialIndex } from "spacepart";
import { CLASSES, pairList, range, sorted } from "./support/indexes.mjs";
import { scattered } from "./support/scenes.mjs";

const CHAIN = [0, 0, 2, 2, 1, 1, 4, 4, 3, 3, 6, 6, 40, 40, 41, 41];

const everyAnswer = (index) => [
  index.searchBox(0, 0, 30, 30),
  index.searchCircle(30, 30, 20),
  index.nearest(9, 9, { k: 5 }),
  index.raycast(0, 0, 60, 60),
  index.raycastAll(0, 0, 60, 60),
  index.pairs(),
  index.pairsWith(index),
  index.get(3),
  index.stats,
  index.nodes(),
  index.trace(() => index.searchBox(0, 0, 9, 9)),
];

test("results outlive later queries, changes, disposal and the growth of memory", () => {
  const [indexes, twins] = range(2).map(() => CLASSES.map(([, make]) => make().loadBoxes(scattered("box", 100))));
  twins.forEach(everyAnswer);
  const secondAnswers = structuredClone(twins.map(everyAnswer));
  const kept = indexes.map(everyAnswer);
  const copies = structuredClone(kept);
  const large = new SpatialIndex().loadPoints(new Float64Array(4_000_000));
  assert.equal(large.size, 2_000_000);
  assert.deepEqual(indexes.map(everyAnswer), secondAnswers);
  for (const index of indexes) {
    everyAnswer(index.loadCircles(scattered("circle", 100, { seed: 2 })));
    index.dispose();
  }
  assert.deepEqual(kept, copies);
  large.dispose();
});

for (const [name, make] of CLASSES) {
  describe(name, () => {
    test("gives the same order of results for the same history", () => {
      const [first, second] = [make(), make()].map((index) => everyAnswer(index.loadBoxes(scattered("box", 200))));
      assert.deepEqual(first, second);
    });

    test("empties, fills and returns the `out` of a search", () => {
      const index = make().loadBoxes(CHAIN);
      const out = [7, 7, 7, 7, 7];
      assert.equal(index.searchBox(0, 0, 1, 1, out), out);
      assert.deepEqual(sorted(out), [0, 1]);
      assert.equal(index.searchCircle(0, 0, 9, out), out);
      assert.deepEqual(sorted(out), [0, 1, 2]);
      assert.deepEqual(index.searchCircle(20, 20, 1, out), []);
    });

    test("lists pairs in a view of `out` just when they fit", () => {
      const index = make().loadBoxes(CHAIN);
      for (const query of [(out) => index.pairs({ out }), (out) => index.pairsWith(index, { out })]) {
        const expected = query();
        assert.ok(expected instanceof Uint32Array);
        for (const spare of [-1, 0, 5]) {
          const out = new Uint32Array(40).subarray(3, 3 + expected.length + spare);
          const found = query(out);
          assert.deepEqual(found, expected);
          assert.equal(found.buffer === out.buffer && found.byteOffset === out.byteOffset, spare >= 0);
        }
      }
    });

    test("pairs with itself in both orders, and each item with itself", () => {
      const index = make().loadBoxes(CHAIN);
      assert.deepEqual(pairList(index.pairsWith(index)), pairList([0, 0, 1, 1, 2, 2, 3, 3, 0, 1, 1, 0, 1, 2, 2, 1]));
    });

    test("can be changed while looping over a result", () => {
      const index = make().loadPoints(scattered("point", 100));
      for (const id of index.searchBox(-Infinity, -Infinity, Infinity, Infinity)) {
        assert.ok(index.delete(id));
        index.setPoint(id + 100, 1, 1);
        assert.deepEqual(index.nearest(1, 1, { filter: (found) => found === id + 100 }), [id + 100]);
      }
      assert.deepEqual(sorted(index.searchCircle(1, 1, 0)), range(200).slice(100));
    });

    test("loads any array-like of numbers, and keeps no hold on it", () => {
      const arrayLike = { ...CHAIN, length: CHAIN.length };
      const slice = Float64Array.from([9, ...CHAIN, 9]).subarray(1, -1);
      for (const numbers of [[...CHAIN], arrayLike, slice, Float32Array.from(CHAIN), Uint8Array.from(CHAIN)]) {
        const index = make().loadBoxes(numbers);
        Array.prototype.fill.call(numbers, 0);
        assert.deepEqual(pairList(index.pairs()), pairList([0, 1, 1, 2]));
      }
    });

    test("gives back an item under the names of its arguments", () => {
      const index = make();
      index.setPoint(0, 0.1, -0);
      index.setBox(1, 1, 2, 3, 4);
      index.setCircle(2, 0.1, 0.2, 0.3);
      index.setSegment(3, 4, 1, 2, 3);
      assert.deepEqual(
        range(5).map((id) => index.get(id)),
        [
          { type: "point", x: 0.1, y: -0 },
          { type: "box", minX: 1, minY: 2, maxX: 3, maxY: 4 },
          { type: "circle", x: 0.1, y: 0.2, radius: 0.3 },
          { type: "segment", x0: 4, y0: 1, x1: 2, y1: 3 },
          undefined,
        ],
      );
    });

    test("traces every query of its own in the callback, nested traces too, and no other index's", () => {
      const [index, other] = [make().loadBoxes(CHAIN), make().loadBoxes(CHAIN)];
      const [first, second] = [() => index.searchBox(0, 0, 1, 1), () => index.nearest(40, 40)];
      const apart = [index.trace(first), index.trace(second)];
      const together = index.trace(() => first() && other.pairs() && index.trace(second));
      assert.deepEqual(together.result, apart[1]);
      assert.deepEqual(together.steps, [...apart[0].steps, ...apart[1].steps]);
      assert.throws(() => index.trace(() => first() && index.searchBox(NaN, 0, 1, 1)), RangeError);
      assert.deepEqual(index.trace(first), apart[0]);
    });
  });
}

test("a trace stops at 250,000 steps and says so, and the result is whole", () => {
  const index = new SpatialIndex().loadPoints(new Float64Array(2 * 800));
  const { result, steps, truncated } = index.trace(() => index.countPairs());
  assert.deepEqual([result, steps.length, truncated], [(800 * 799) / 2, 250_000, true]);
  assert.equal(index.trace(() => index.nearest(0, 0)).truncated, false);
});
