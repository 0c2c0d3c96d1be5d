// Groups, masks, limits and the other options, on worked examples. The conformance tests hold them to the oracle.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { diffPairs, SpatialIndex } from "spacepart";
import { CLASSES, pairList, range, sorted, square } from "./support/indexes.mjs";
import { scattered, seeded } from "./support/scenes.mjs";
import { warmUp } from "./support/work.mjs";

const ROW = range(40).flatMap((x) => [x, 5]);

for (const [name, make] of CLASSES) {
  describe(name, () => {
    test("a move keeps a group, a new item and a plain load have group 1, and only no mask sees group 0", () => {
      const index = make().loadPoints([1, 1, 2, 2, 3, 3], { ids: [9, 4, 70], groups: [0, 1 << 31, 6] });
      index.setCircle(4, 8, 8, 1);
      index.delete(70);
      index.setPoint(70, 3, 3);
      assert.deepEqual(
        [9, 4, 70, 5].map((id) => index.groupOf(id)),
        [0, 2 ** 31, 1, undefined],
      );
      assert.deepEqual(sorted(index.searchBox(0, 0, 9, 9, {})), [4, 9, 70]);
      assert.deepEqual(sorted(index.searchBox(0, 0, 9, 9, { mask: ~0 })), [4, 70]);
      assert.deepEqual(index.searchBox(0, 0, 9, 9, { mask: 0 }), []);
      assert.equal(index.loadPoints([1, 1], { ids: [4] }).groupOf(4), 1);
    });

    test("a mask chooses a move's walls", () => {
      const index = make().loadBoxes([10, 0, 12, 10, 20, 0, 22, 10], { groups: [2, 1] });
      assert.deepEqual(
        [1, 2, 4].map((mask) => index.moveBox(square(0, 2), 30, 0, { mask }).box.minX),
        [18, 8, 30],
      );
    });

    test("a thick bullet hits a circle that a thin one misses", () => {
      const index = make().loadCircles([10, 1.5, 1]);
      assert.equal(index.raycast(0, 0, 20, 0), null);
      const { x, y, normalX, normalY } = index.raycast(0, 0, 20, 0, { radius: 1 });
      assert.deepEqual(
        [x, y, normalX, normalY].map((value) => value.toFixed(3)),
        ["8.677", "0.000", "-0.661", "-0.750"],
      );
    });

    test("a circle that a ray left resting on a shape never slips through it", () => {
      const random = seeded(5);
      for (const index of [make().loadSegments([0.1, 0.7, 60.3, 21.9]), make().loadBoxes([0.1, 0.7, 60.3, 21.9])]) {
        for (let i = 0; i < 200; i++) {
          const [x, radius] = [10 + 40 * random.unit(), 3 * random.unit()];
          const rest = index.raycast(x, 40, x, -40, { radius });
          assert.ok(index.raycast(rest.x, rest.y, x, -40, { radius }).t < 1e-12);
        }
      }
    });

    test("a limit stops the walk, in a pile too", () => {
      for (const points of [scattered("point", 5000), range(10000).fill(9)]) {
        const index = make().loadPoints(points);
        const searches = [
          (options) => index.searchBox(0, 0, 64, 64, options),
          (options) => index.searchCircle(30, 30, 60, options),
          (options) => index.searchPolygon([0, 0, 128, 0, 0, 128], options),
        ];
        for (const search of searches) {
          assert.equal(search({ limit: 1 }).length, 1);
          assert.ok(index.stats.itemsTested < 1000, `${index.stats.itemsTested} of 5,000 were tested`);
        }
      }
    });

    test("a search's filter is asked once for each id and no more than it must, and may query or throw", () => {
      const index = make().loadPoints(ROW);
      for (const limit of [1, 3, Infinity]) {
        const asked = [];
        const filter = (id) =>
          asked.push(id) && index.searchCircle(id, 5, 1, { filter: (near) => near % 13 === 0 }).length;
        const out = [99];
        assert.equal(index.searchBox(0, 0, 64, 64, { filter, limit, out }), out);
        assert.deepEqual(
          out,
          asked.filter((id) => (id + 1) % 13 <= 2),
        );
        assert.equal(new Set(asked).size, asked.length);
        assert.ok(limit === Infinity ? asked.length === 40 : out.length === limit && out.at(-1) === asked.at(-1));
      }
      assert.throws(() => index.searchCircle(0, 0, 9, { filter: () => assert.fail("mine") }), /mine/);
      assert.throws(() => index.searchPolygon([0, 5], { filter: (id) => index.setGroup(id, 2) }), /cannot change/);
      assert.equal(index.searchBox(0, 0, 64, 64).length, 40);
    });

    test("a lasso that crosses itself leaves out what it goes round twice", () => {
      const star = [30, 0, 48, 55, 1, 21, 59, 21, 12, 55];
      assert.deepEqual(make().loadPoints([30, 30, 30, 10, 5, 5]).searchPolygon(star), [1]);
    });

    test("an infinite maxDistance pairs everything", () => {
      const index = make().loadPoints([-1e100, -1e100, 1e100, 1e100, 3, 3]);
      assert.equal(index.countPairs({ maxDistance: Infinity }), 3);
      assert.equal(index.pairsWith(index, { maxDistance: 1e300 }).length, 18);
    });

    test("bad options are refused by name, and change nothing", () => {
      const index = make().loadPoints(ROW);
      const two = [1, 1, 2, 2];
      for (const [call, name, message] of [
        [() => index.loadPoints(two, { ids: [7, 7] }), "RangeError", /id 7 is repeated, at ids\[0\] and ids\[1\]/],
        [() => index.loadPoints(two, { ids: [2e9, 2e9] }), "RangeError", /id 2000000000 is repeated/],
        [
          () => index.loadPoints(two, { ids: [1] }),
          "RangeError",
          /ids needs one entry for each of the 2 items, but has 1/,
        ],
        [() => index.loadPoints(two, { ids: [1, 2.5] }), "RangeError", /ids\[1\] must be a whole number/],
        [() => index.loadPoints(two, { ids: Uint32Array.of(1, 2 ** 31) }), "RangeError", /ids\[1\]/],
        [() => index.loadPoints(two, { ids: ["a", "b"] }), "TypeError", /ids must be a flat array of numbers/],
        [() => index.loadPoints(two, { groups: [1, 2 ** 32] }), "RangeError", /groups\[1\]/],
        [() => index.loadPoints(two, { id: [1, 2] }), "RangeError", /no option "id"/],
        [() => index.loadPoints([1, 1, Number.NaN, 2], { ids: [5, 6] }), "RangeError", /item 1's x/],
        [() => index.setGroup(77, 1), "RangeError", /no item with id 77/],
        [() => index.setGroup(1, 0.5), "RangeError", /bits must be a whole number/],
        [() => index.searchBox(0, 0, 1, 1, { limit: -1 }), "RangeError", /limit/],
        [() => index.searchBox(0, 0, 1, 1, { mask: "1" }), "TypeError", /mask must be a number/],
        [() => index.searchCircle(0, 0, 1, { out: new Uint32Array(4) }), "TypeError", /out must be a plain array/],
        [() => index.searchCircle(0, 0, 1, { k: 1 }), "RangeError", /no option "k"/],
        [
          () =>
            index.searchPolygon([
              [0, 0],
              [1, 1],
            ]),
          "TypeError",
          /flat array of numbers \[x, y, x, y/,
        ],
        [() => index.searchPolygon([0, 0, 1]), "RangeError", /not a multiple of 2/],
        [() => index.searchPolygon([0, 0, 1, Infinity]), "RangeError", /corner 1's y/],
        [() => index.raycast(0, 0, 1, 1, { radius: -1 }), "RangeError", /radius/],
        [() => index.pairs({ maxDistance: -1 }), "RangeError", /maxDistance/],
        [
          () => index.pairs({ maxDistance: 1, touching: false }),
          "RangeError",
          /touching: false cannot be combined with/,
        ],
        [() => index.pairs({ otherMask: 1 }), "RangeError", /no option "otherMask"/],
      ]) {
        assert.throws(call, { name, message });
        assert.deepEqual([index.size, index.groupOf(1), index.searchBox(39, 5, 39, 5)], [40, 1, [39]]);
      }
    });
  });
}

test("a mask prunes the nodes that hold none of its group", () => {
  const groups = range(50000).map((id) => (id % 1000 === 0 ? 2 : 1));
  const index = new SpatialIndex().loadPoints(scattered("point", 50000, { side: 5000 }), { groups });
  const other = new SpatialIndex().loadBytes(index.toBytes());
  warmUp(index, () => index.nearest(2500, 2500, { mask: 2 }), 2000);
  assert.ok(index.stats.itemsTested < 100);
  warmUp(other, () => assert.equal(other.searchBox(-9, -9, 5000, 5000, { mask: 2 }).length, 50));
  assert.ok(other.stats.itemsTested <= 400);
});

test("far too many pairs within a distance are refused after few tests", () => {
  const index = new SpatialIndex().loadPoints(scattered("point", 20000, { side: 5000 }));
  assert.throws(() => index.pairs({ maxDistance: Infinity }), /over 50 million pairs/);
  assert.ok(index.stats.itemsTested < 1e7);
});

test("diffPairs agrees with sets, whatever the order and the repeats", () => {
  const random = seeded(3);
  const list = () => range(2 * random.below(60)).map(() => random.pick([0, 1, 2, 3, 4, 5, 2 ** 31 - 1]));
  const onlyIn = (pairs, others) => {
    const known = new Set(pairList(others).map(String));
    return pairList(pairs).filter((pair) => !known.has(String(pair)) && known.add(String(pair)));
  };
  for (let run = 0; run < 200; run++) {
    const [before, after] = [list(), Uint32Array.from(list())];
    const { began, ended } = diffPairs(before, after);
    assert.ok(began instanceof Uint32Array && ended instanceof Uint32Array);
    assert.deepEqual([pairList(began), pairList(ended)], [onlyIn(after, before), onlyIn(before, after)]);
  }
  assert.throws(() => diffPairs([1, 2, 3], []), /before must be a flat array.*not a multiple of 2/);
  assert.throws(() => diffPairs([], [1, -2]), /after\[1\] must be a whole number/);
  assert.throws(() => diffPairs(undefined, []), TypeError);
});
