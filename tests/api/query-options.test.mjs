// `except`, `sorted`, `fillRule`, `distance` and `nearestEach`, where the conformance tests' oracle does not reach.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { SpatialIndex, TileMap } from "spacepart";
import { CLASSES, range, sorted, square } from "./support/indexes.mjs";
import { traceAgrees } from "./support/inside.mjs";
import { TWINNED_CLASSES } from "./support/parts.mjs";
import { scattered, seeded } from "./support/scenes.mjs";

const bestFirst = (ids, distance) => ids.toSorted((a, b) => distance(a) - distance(b) || a - b);

for (const [name, make] of CLASSES) {
  const makeTraced = new Map(TWINNED_CLASSES).get(name);
  describe(name, () => {
    test("a move with except is one in an index without that item", () => {
      const random = seeded(4);
      const boxes = scattered("box", 60);
      const [index, without] = [make().loadBoxes(boxes), make()];
      for (const except of range(62)) {
        without.loadBoxes(boxes).delete(except);
        const box = index.get(except % 60);
        const [dx, dy] = [40 * random.unit() - 20, 40 * random.unit() - 20];
        const filter = random.pick([undefined, (id) => assert.notEqual(id, except) ?? id % 4]);
        assert.deepEqual(index.moveBox(box, dx, dy, { except, filter }), without.moveBox(box, dx, dy, { filter }));
        const circle = [box.minX, box.minY, 1, dx, dy];
        assert.deepEqual(index.moveCircle(...circle, { except }), without.moveCircle(...circle));
      }
    });

    test("a sorted search asks its filter in order, until it has its limit", () => {
      const index = make().loadPoints(scattered("point", 200), { ids: range(200).map((id) => 199 - id) });
      const asked = [];
      const filter = (id) => asked.push(id) && index.searchBox(0, 0, 9, 9) && id % 3 === 1;
      assert.deepEqual(index.searchBox(-99, -99, 99, 99, { sorted: true, limit: 3, filter }), [1, 4, 7]);
      assert.deepEqual(asked, range(8));
    });

    test("nonzero fills the middle of a star, and not a hole that is drawn the other way round", () => {
      const index = make().loadPoints([30, 30, 30, 10, 5, 5]);
      const options = { fillRule: "nonzero", sorted: true };
      assert.deepEqual(index.searchPolygon([30, 0, 48, 55, 1, 21, 59, 21, 12, 55], options), [0, 1]);
      const frame = [0, 0, 60, 0, 60, 60, 0, 60, 0, 0, 20, 20, 20, 40, 40, 40, 40, 20, 20, 20];
      assert.deepEqual(index.searchPolygon(frame, options), [1, 2]);
    });

    test("nearest fills out, which may stand in place of the options", () => {
      const [index, out] = [make().loadPoints([1, 1, 5, 5, 9, 9]), [7, 7, 7]];
      assert.equal(index.nearest(6, 6, { k: 2, out }), out);
      assert.deepEqual(out, [1, 2]);
      assert.equal(index.nearest(0, 0, out), out);
      assert.deepEqual(out, [0]);
    });

    test("distance is asked once for each id, only while the item could win, and may query the index", () => {
      const index = make().loadPoints(scattered("point", 500));
      const ours = (id) => index.distanceTo(id, 30.1, 29.7);
      const own = (id) => ours(id) + ((id * 7) % 23);
      for (const k of [1, 5, 100]) {
        const asked = [];
        const distance = (id) => {
          assert.ok(id % 4 > 0 && !asked.includes(id));
          assert.ok(asked.filter((other) => own(other) < ours(id) - 1e-9).length < k);
          index.nearest(1, 1, { k: 9, distance: () => 999 - id, maxDistance: 5 });
          return asked.push(id) && own(id);
        };
        const filter = (id) => id % 4;
        const found = index.nearest(30.1, 29.7, { k, filter, distance });
        assert.deepEqual(found, bestFirst(range(500).filter(filter), own).slice(0, k));
      }
      const traced = makeTraced().loadBytes(index.toBytes());
      for (const _ of range(10)) traceAgrees(traced, () => traced.nearest(30.1, 29.7, { k: 3, distance: own }));
    });

    test("in a pile, distance is not asked about those that could only lose a tie", () => {
      const index = make().loadBoxes(range(50).flatMap(() => [0, 0, 9, 9]));
      const asked = [];
      assert.deepEqual(index.nearest(3, 3, { distance: (id) => asked.push(id) && (id < 2 ? 1 : 0) }), [2]);
      assert.deepEqual(asked, [0, 1, 2]);
    });

    test("a formula that rounds below the library's still decides the order and maxDistance", () => {
      const xy = range(400).flatMap((id) => [0.1 * (id % 20), 0.1 * Math.floor(id / 20)]);
      const index = make().loadPoints(xy);
      const distance = (id) => Math.hypot(xy[2 * id] - 0.7, xy[2 * id + 1] - 1.1);
      const below = range(400).filter((id) => distance(id) < index.distanceTo(id, 0.7, 1.1));
      assert.ok(below.length > 0);
      const all = bestFirst(range(400), distance);
      for (const last of below) {
        const k = all.indexOf(last) + 1;
        assert.deepEqual(index.nearest(0.7, 1.1, { k, distance }), all.slice(0, k));
        assert.ok(index.nearest(0.7, 1.1, { k: 400, maxDistance: distance(last), distance }).includes(last));
      }
      index.loadBoxes([-1e6, 0.001, 1e6, 1e6]);
      assert.deepEqual(index.nearest(0, 0, { distance: () => 0.001 - 1e-10 }), [0]);
    });

    test("nearestEach is nearest for each point, in its results, its counts and its trace", () => {
      const xy = scattered("point", 80);
      const [index, traced] = [make().loadPoints(xy), makeTraced().loadPoints(xy)];
      const except = range(80).map((id) => (id % 3 ? id : -1));
      const { result } = traceAgrees(traced, () => traced.nearestEach(xy, { k: 4, maxDistance: 7, except }));
      let { itemsTested } = traced.stats;
      assert.ok(result.ids instanceof Int32Array && result.distances instanceof Float64Array);
      for (const id of range(80)) {
        const found = index.nearest(xy[2 * id], xy[2 * id + 1], {
          k: 4,
          maxDistance: 7,
          except: id % 3 ? id : undefined,
        });
        assert.deepEqual([...result.ids.subarray(4 * id, 4 * id + 4)], [...found, -1, -1, -1, -1].slice(0, 4));
        itemsTested -= index.stats.itemsTested;
      }
      assert.equal(itemsTested, 0);
      assert.deepEqual([...make().nearestEach([1, 1], { k: 2 }).distances], [Infinity, Infinity]);
      assert.equal(index.nearestEach([]).ids.length, 0);
    });

    test("bad options and bad distances are refused by name", () => {
      const index = make().loadPoints([3, 4], { ids: [7] });
      const by = (distance) => () => index.nearest(0, 0, { distance });
      for (const [call, name, message] of [
        [by(() => 4.9999), "RangeError", /returned 4.9999 for the id 7, which is below its distanceTo, 5\./],
        [by(() => Number.NaN), "RangeError", /must return a number, but returned NaN for the id 7/],
        [by(() => {}), "TypeError", /returned undefined for the id 7/],
        [by(() => "5"), "TypeError", /returned "5"/],
        [by(() => assert.fail("mine")), "AssertionError", /mine/],
        [by((id) => index.delete(id)), "Error", /cannot change/],
        [by(5), "TypeError", /distance must be a function/],
        [() => index.nearest(0, 0, new Int32Array(1)), "TypeError", /out must be a plain array/],
        [() => index.nearest(0, 0, 3), "TypeError", /takes its options as an object \{k, /],
        [() => index.raycast(0, 0, 1, 1, { except: -1 }), "RangeError", /except must be a whole number/],
        [() => index.moveBox(square(0, 1), 1, 1, { except: [7] }), "TypeError", /except must be a number/],
        [() => index.pairs({ except: 7 }), "RangeError", /no option "except"/],
        [() => index.searchBox(0, 0, 1, 1, { sorted: 1 }), "TypeError", /sorted must be true or false/],
        [() => index.searchBox(0, 0, 1, 1, { fillRule: "nonzero" }), "RangeError", /no option "fillRule"/],
        [() => index.searchPolygon([], { fillRule: "odd" }), "RangeError", /one of "evenodd", "nonzero"/],
        [() => index.nearestEach([0, 0, 1, Number.NaN]), "RangeError", /point 1's y/],
        [() => index.nearestEach([0, 0], { k: Infinity }), "RangeError", /k must be a whole number/],
        [() => index.nearestEach([0, 0], { k: 2e9 }), "RangeError", /over 50 million entries/],
        [() => index.nearestEach([0, 0], { except: 7 }), "TypeError", /except must be a flat array/],
        [() => index.nearestEach([0, 0], { except: [-2] }), "RangeError", /except\[0\]/],
        [() => index.nearestEach([0, 0], { except: [] }), "RangeError", /each of the 1 points, but has 0/],
      ]) {
        assert.throws(call, { name, message });
        assert.deepEqual(index.nearest(0, 0), [7]);
      }
    });
  });
}

test("ids of any number and any size are sorted", () => {
  const random = seeded(8);
  for (const count of [...range(70), 200, 1500, 9000]) {
    for (const end of [2 * count + 2, 2 ** 20, 2 ** 31]) {
      const ids = [...new Set([end - 1, ...range(count).map(() => Math.floor(end * random.unit()))])];
      const index = new SpatialIndex().loadPoints(scattered("point", ids.length), { ids });
      assert.deepEqual(index.searchCircle(0, 0, Infinity, { sorted: true }), sorted(ids));
      assert.deepEqual([...index.ids()], sorted(ids));
      index.dispose();
    }
  }
});

test("in a tile map, except leaves out the tile with that id", () => {
  const map = new TileMap({ columns: 4, rows: 2, tileSize: 10, solid: [0, 0, 0, 0, 0, 1, 0, 1] });
  for (const [except, wall] of [
    [5, 7],
    [7, 5],
    [99, 5],
  ]) {
    assert.equal(map.raycast(0, 15, 40, 15, { except }).id, wall);
    assert.equal(map.moveCircle(2, 15, 1, 40, 0, { except }).hits[0].id, wall);
    assert.equal(map.moveBox({ minX: 0, minY: 12, maxX: 2, maxY: 14 }, 40, 0, { except }).hits[0].id, wall);
  }
});
