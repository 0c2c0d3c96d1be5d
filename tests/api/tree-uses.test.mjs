// Uses that are hard on a tree. Each is held to a brute force for its answers, and to counted work for its speed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BruteForce, Bvh, KdTree, SpatialIndex, TileMap, WideBvh } from "spacepart";
import { CLASSES, range, square } from "./support/indexes.mjs";
import { traceAlike } from "./support/inside.mjs";
import { favourTree, TWINNED_CLASSES } from "./support/parts.mjs";
import { seeded } from "./support/scenes.mjs";
import { meanWorkAt, warmUp, workOf } from "./support/work.mjs";

const COUNT = 10_000;
const { unit } = seeded(7);
const places = (count) => range(count).map(() => [1000 * unit(), 1000 * unit()]);
const [PLACES, SPOTS] = [places(COUNT), places(100)];
const OPTIONS = { cellSize: 10, bounds: square(0, 1010) };
const PRUNING = TWINNED_CLASSES.filter(([name]) => !["BruteForce", "SweepAndPrune"].includes(name));

const sorted = (ids) => ids.toSorted((a, b) => a - b);
const meanWork = (index, query) => meanWorkAt(SPOTS, index, query);

function assertAsGood(index, fresh, query, most) {
  const ratio = meanWork(index, query) / meanWork(fresh, query);
  assert.ok(ratio <= most, `${index.constructor.name} takes ${ratio} times the steps`);
}

function assertTracedAlike(index, query) {
  const { result, steps } = traceAlike(index, query);
  assert.equal(steps.length, workOf(index));
  const hits = new Set(steps.filter(({ hit }) => hit).map(({ id }) => id));
  for (const id of Array.isArray(result) ? result : []) assert.ok(hits.has(id), `${id} is no hit in the trace`);
}

const nearest = (index, x, y) => index.nearest(x, y);
const search = (index, x, y) => index.searchBox(x, y, x + 10, y + 10);

test("a selective filter is asked best first and once for each id, however the items lie", () => {
  const some = PLACES.slice(0, 1500);
  const scenes = [
    ["loadPoints", some.flat()],
    ["loadPoints", some.flatMap(([x, y]) => [Math.round(x / 50), Math.round(y / 50)])],
    ["loadPoints", some.flatMap(([x, y], i) => (i % 20 ? [900 + x / 1e3, y / 1e3] : [x / 5, y / 5]))],
    ["loadPoints", some.flatMap(([x, y], i) => (i % 20 ? [x + 1e6, y] : [x, y]))],
    // Distances that differ only by rounding, and then a small crowd inside one ring.
    ["loadPoints", some.flatMap(([x], i) => [Math.cos, Math.sin].map((part) => 10 + (1 + (i % 200)) * part(x)))],
    ["loadPoints", some.flatMap(([x, y]) => [1e9 + x / 1e7, y / 20])],
    ["loadPoints", some.flatMap(([x, y], i) => (i % 5 ? [x, y] : [500 + x / 1e6, 500 + y / 1e6]))],
    ["loadCircles", some.flatMap(([x, y], i) => [x, y, i % 40])],
    ["loadSegments", some.flatMap(([x, y], i) => [x, y, x + (i % 30), y - 20])],
  ];
  const given = { ids: some.map((_, i) => 9000 - 3 * i), groups: some.map((_, i) => 1 + (i % 2)) };
  for (const [load, numbers] of scenes) {
    const brute = new BruteForce()[load](numbers, given);
    for (const [, make] of TWINNED_CLASSES) {
      const index = make(OPTIONS)[load](numbers, given);
      for (const options of [{}, { mask: 2 }, { maxDistance: 500 }]) {
        const all = brute.nearest(10, 10, { k: Infinity, ...options });
        const seen = [];
        const wanted = [all[599], all[1199]].filter(Boolean);
        const filter = (id) => seen.push(id) && wanted.includes(id) && index.nearest(id, 0).length > 0;
        const query = () => index.nearest(10, 10, { k: 3, filter, ...options });
        assert.deepEqual(query(), wanted);
        assert.deepEqual(seen, index.twin ? [...all, ...all] : all);
        assertTracedAlike(index, query);
      }
    }
  }
});

test("a selective filter's last walk tests a few times as many items as were refused, and a mask far fewer", () => {
  const isRare = (id) => id % 1000 === 0;
  const groups = range(COUNT).map((id) => (isRare(id) ? 2 : 1));
  // A grid also counts a step for each cell, and has more cells than items.
  for (const [Index, stepsPerId] of [
    [WideBvh, 2.5],
    [SpatialIndex, 6],
  ]) {
    const index = new Index().loadPoints(PLACES.flat(), { groups });
    const work = meanWork(index, (_, x, y) => index.nearest(x, y, { filter: isRare }));
    let [asked, tested] = [0, 0];
    for (const [x, y] of SPOTS) {
      index.nearest(x, y, { filter: (id) => ++asked && isRare(id) });
      tested += index.stats.itemsTested;
    }
    assert.ok(tested < 2.5 * asked, `${tested} tests for ${asked} ids`);
    assert.ok(work < (stepsPerId * asked) / SPOTS.length, `${work} steps for ${asked / SPOTS.length} ids`);
    assert.ok(meanWork(index, (_, x, y) => index.nearest(x, y, { mask: 2 })) < asked / SPOTS.length / 5);
  }
});

test("inserts and jumps leave SpatialIndex nearly as good as a fresh tree", () => {
  for (const first of [0, 6 * COUNT]) {
    const all = places(6 * COUNT);
    const index = new SpatialIndex().loadPoints(all.flat());
    places(0.6 * COUNT).forEach((place, i) => {
      if (i % 100 === 0) index.nearest(0, 0);
      all[first + i] = place;
      index.setPoint(first + i, ...place);
    });
    assertAsGood(index, new WideBvh().loadPoints(all.flat()), nearest, 1.3);
  }
});

test("items that shrink are searched as on a fresh index", () => {
  const some = PLACES.slice(0, 2000);
  const circles = (radius) => some.flatMap((place) => [...place, radius]);
  for (const [name, make] of PRUNING.filter(([name]) => !["Grid", "SpatialHash"].includes(name))) {
    for (const radii of [[1], [100, 50, 25, 12, 6, 3, 1]]) {
      const index = make(OPTIONS).loadCircles(circles(200));
      for (const radius of radii) {
        some.forEach(([x, y], id) => {
          if (id % 500 === 0) search(index, x, y);
          index.setCircle(id, x, y, radius);
        });
      }
      const fresh = name === "SpatialIndex" ? new WideBvh() : make(OPTIONS);
      assertAsGood(index, fresh.loadCircles(circles(1)), search, name === "DynamicBvh" ? 2 : 1.25);
    }
  }
});

test("ties are settled without testing the pile, on it or off it, in any order of ids", () => {
  const orders = [range(COUNT), range(COUNT).toReversed(), range(COUNT).map((i) => (i * 7919 + 1) % COUNT)];
  for (const [Tree, ids] of [...orders.map((ids) => [SpatialIndex, ids]), [Bvh, orders[0]], [KdTree, orders[0]]]) {
    const pile = new Tree().loadPoints(new Float64Array(2 * COUNT), { ids });
    const rings = new Tree().loadCircles(
      range(COUNT).flatMap((i) => [0, 0, 2 + i]),
      { ids },
    );
    for (const index of [pile, rings]) {
      for (const x of [0, 1]) {
        const query = () => assert.deepEqual(index.nearest(x, 0, { k: 2 }), [0, 1]);
        warmUp(index, query);
        query();
        assert.ok(workOf(index) < 1000, `${Tree.name} takes ${workOf(index)} steps`);
        assertTracedAlike(index, () => index.nearest(x, 0));
      }
    }
  }
});

test("so are ties in a pile that grew by inserts", () => {
  const index = new SpatialIndex().loadPoints(PLACES.flat());
  favourTree(index);
  for (const i of range(4000)) index.setPoint(COUNT + i, 5, 5);
  assert.deepEqual(index.nearest(5, 5), [COUNT]);
  assert.ok(index.stats.itemsTested < 400, `${index.stats.itemsTested} are tested`);
});

test("and in one whose nearest item is deleted again and again", () => {
  const ids = range(COUNT).map((i) => (i * 7919) % COUNT);
  const index = new SpatialIndex().loadPoints(new Float64Array(2 * COUNT), { ids });
  const takeNearest = (_, id) => {
    assert.deepEqual(index.nearest(0, 0), [id]);
    index.delete(id);
  };
  warmUp(index, takeNearest);
  for (let id = COUNT - index.size; id < 1000; id++) {
    takeNearest(index, id);
    assert.ok(index.stats.itemsTested < 100, `${index.stats.itemsTested} are tested`);
  }
});

test("a mask prunes as on a fresh index after its items have moved or been deleted", () => {
  const [all, RARE] = [[...PLACES], 10];
  const groups = (rare) => all.map((_, id) => (id < RARE || id >= COUNT + RARE - rare ? 2 : 1));
  const index = new SpatialIndex().loadPoints(all.flat(), { groups: groups(1000) });
  const rareNearest = (asked, x, y) => asked.nearest(x, y, { mask: 2 });
  places(1000).forEach((place, i) => {
    rareNearest(index, 0, 0);
    all[i % RARE] = place;
    index.setPoint(i % RARE, ...place);
    index.delete(all.length - 1);
    all.pop();
  });
  assertAsGood(index, new WideBvh().loadPoints(all.flat(), { groups: groups(RARE) }), rareNearest, 1.5);
});

test("a strip's searches and rays are as quick as a tree's on a square, even with a far item on either axis", () => {
  for (const outlier of [[], [1e7, 0], [0, 1e7]]) {
    const [even, strip] = [1, 3e8].map((unit) =>
      new (unit === 1 ? WideBvh : SpatialIndex)().loadPoints(
        [...PLACES.flat(), ...outlier].map((at, i) => (i % 2 ? at : at * unit)),
      ),
    );
    const end = (index) => (index === even ? 1000 : 3e11);
    for (const query of [
      (index, _, y) => index.searchBox(0, y, end(index), y + 1),
      (index, _, y) => index.raycast(0, y, end(index), y),
      (index, _, y) => index.raycastAll(0, y, end(index), y),
    ]) {
      assertAsGood(strip, even, query, 2);
      assertTracedAlike(strip, () => query(strip, 0, 500));
    }
    const [x, y] = PLACES[5];
    assert.equal(strip.raycast(0, y, 3e11, y).id, 5);
    assert.deepEqual(strip.searchBox(0, y, 3e8 * x, y), [5]);
  }
});

test("axes in different units suit searches along them, square ones and nearest, also after edits", () => {
  for (const [xUnit, yUnit] of [
    [3e7, 0.1],
    [1e-3, 1e4],
  ]) {
    const all = [...PLACES];
    const scaled = () => all.flatMap(([x, y]) => [x * xUnit, y * yUnit]);
    const index = new SpatialIndex().loadPoints(scaled());
    const along = (x, y, u, v) =>
      xUnit > yUnit ? [0, y * v, 1000 * u, (y + 1) * v] : [x * u, 0, (x + 1) * u, 1000 * v];
    const check = () => {
      const [even, brute] = [new WideBvh().loadPoints(all.flat()), new BruteForce().loadPoints(scaled())];
      const units = (asked) => (asked === even ? [1, 1] : [xUnit, yUnit]);
      const strip = (asked, x, y, options) => asked.searchBox(...along(x, y, ...units(asked)), options);
      assertAsGood(index, even, strip, 1.5);
      for (const query of [nearest, search]) {
        assertAsGood(index, even, (asked, x, y) => query(asked, x * units(asked)[0], y * units(asked)[1]), 1.5);
      }
      for (const [x, y] of SPOTS.slice(0, 20)) {
        const seen = [];
        strip(index, x, y, { limit: 1, filter: (id) => seen.push(id) && index.nearest(x, y).length === 0 });
        assert.deepEqual(sorted(seen), sorted(strip(brute, x, y)));
        assertTracedAlike(index, () => strip(index, x, y));
      }
    };
    check();
    places(1000).forEach(([x, y], i) => {
      all[COUNT - 500 + i] = [x, y];
      index.setPoint(COUNT - 500 + i, x * xUnit, y * yUnit);
    });
    for (let i = 0; i < 100; i++) index.delete(all.length - 1) && all.pop();
    check();
  }
});

const WALLS = PLACES.flatMap(([x, y]) => [x, y, x + 3, y + 3]);

test("work follows a long diagonal, and ends where a box stops", () => {
  const line = new BruteForce().loadSegments([0, 5, 1000, 990]);
  const brute = new BruteForce().loadBoxes(WALLS);
  for (const [name, make] of PRUNING) {
    const index = make(OPTIONS).loadBoxes(WALLS);
    for (const options of [{}, { maxDistance: 4 }]) {
      const met = (walls) => sorted([...walls.pairsWith(line, options)]);
      assert.deepEqual(met(warmUp(index, met)), met(brute));
      assert.ok(workOf(index) < COUNT / 3, `${name} takes ${workOf(index)} steps to pair`);
    }
    for (const options of [
      { response: "stop" },
      { response: () => "stop", mask: 1 },
      { response: "stop", filter: (id) => id % 2 },
    ]) {
      const move = () => index.moveBox(square(-2, -1), 1000, 1000, options);
      warmUp(index, move);
      move();
      assert.ok(index.stats.itemsTested < COUNT / 15, `${name} tests ${index.stats.itemsTested} walls`);
      assertTracedAlike(index, move);
    }
    index.moveBox(square(-301, -1), 1000, 1000, { response: "stop" });
    assert.ok(index.stats.itemsTested < COUNT / 5, `${name} tests ${index.stats.itemsTested} walls for a large box`);
  }
});

test("a long move, searched a stretch at a time, is that of a tile map, and asks its filter once for each id", () => {
  const side = 60;
  const ids = range(side * side).filter(() => unit() < 0.15);
  const map = new TileMap({ columns: side, rows: side, tileSize: 1 });
  for (const id of ids) map.set(id % side, Math.floor(id / side), true);
  const tiles = ids.flatMap((id) => [id % side, Math.floor(id / side), (id % side) + 1, Math.floor(id / side) + 1]);
  const indexes = CLASSES.map(([, make]) => make({ cellSize: 2, bounds: square(0, side) }).loadBoxes(tiles, { ids }));
  const mixed = (id) => ["cross", "ignore", "bounce", "cross", "cross", "slide", "cross"][id % 7];
  for (let round = 0; round < 400; round++) {
    const whole = round % 3 === 0 ? Math.round : Number;
    const [x, y, size] = [whole(side * unit()), whole(side * unit()), whole(2 * unit())];
    const [dx, dy] = [whole(200 * unit() - 100), whole(200 * unit() - 100)];
    const box = { minX: x, minY: y, maxX: x + size, maxY: y + size };
    const response = ["slide", "bounce", "stop", "cross", mixed][round % 5];
    const outcome = (walls, seen = []) => {
      const filter = round % 2 ? (id) => seen.push(id) && id % 4 === 0 : undefined;
      const { hits, ...rest } = walls.moveBox(box, dx, dy, { response, filter });
      return [rest, hits.map(({ t, normalX, normalY, overlap }) => [t, normalX, normalY, overlap])];
    };
    const seen = [];
    assert.deepEqual(outcome(indexes[round % indexes.length], seen), outcome(map));
    assert.equal(new Set(seen).size, seen.length);
  }
});
