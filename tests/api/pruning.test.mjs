// A structure that forgets to prune still gives right answers. These tests count its work, which does not depend on the
// machine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DynamicBvh, SpatialIndex, WideBvh } from "spacepart";
import { CLASSES, range, square } from "./support/indexes.mjs";
import { seeded } from "./support/scenes.mjs";
import { meanWorkAt, warmUp, workOf } from "./support/work.mjs";

const COUNT = 10_000;
const { unit } = seeded(1);
const PLACES = range(COUNT).map(() => [1000 * unit(), 1000 * unit()]);
const boxesAt = (places, side) => places.flatMap(([x, y]) => [x, y, x + side, y + side]);

const QUERIES = {
  searchBox: (index, x, y) => index.searchBox(x, y, x + 10, y + 10),
  searchCircle: (index, x, y) => index.searchCircle(x, y, 5),
  nearest: (index, x, y) => index.nearest(x - 3, y - 3, { k: 3 }),
  raycast: (index, x, y) => index.raycast(x - 1, y - 1, 1000 - y, x),
};

const meanWork = (index, query, places = PLACES) => meanWorkAt(places.slice(0, 200), index, query);

function assertLittleWork(index, most) {
  for (const [name, query] of Object.entries(QUERIES)) {
    const work = meanWork(index, query);
    assert.ok(work < most, `${name} takes ${work} steps`);
  }
  index.countPairs();
  assert.ok(workOf(index) < most * COUNT, `countPairs takes ${workOf(index)} steps`);
}

/** About twice what each needs. Brute force needs 10,000. */
const MOST_STEPS = { Grid: 60, SpatialHash: 60, DynamicBvh: 300, Quadtree: 900, SweepAndPrune: 700 };

for (const [name, make] of CLASSES.filter(([name]) => name !== "BruteForce")) {
  const options = { cellSize: 10, bounds: square(0, 1010) };

  test(`${name} looks at a small part of an even scene`, () => {
    assertLittleWork(make(options).loadBoxes(boxesAt(PLACES, 4)), MOST_STEPS[name] ?? 150);
  });

  test(`${name} still does after every item has jumped, one at a time`, () => {
    const index = make(options).loadBoxes(boxesAt(PLACES.toReversed(), 4));
    PLACES.forEach(([x, y], id) => {
      if (id % 1000 === 0) index.nearest(x, y);
      index.setBox(id, x, y, x + 4, y + 4);
    });
    assertLittleWork(index, 1.5 * (MOST_STEPS[name] ?? 150));
  });
}

test("outliers and far clusters do not double SpatialIndex's work, or for searches, a tree's", () => {
  const workOn = (places, Index = SpatialIndex) => {
    const index = new Index().loadBoxes(boxesAt(places, 4));
    index.countPairs();
    return [workOf(index), meanWork(index, QUERIES.searchBox, places), meanWork(index, QUERIES.nearest, places)];
  };
  const even = [workOn(PLACES)[0], ...workOn(PLACES, WideBvh).slice(1)];
  const clusters = PLACES.map(([x, y]) => [x < 500 ? x : x + 1e7, y < 500 ? y : y - 1e9]);
  for (const places of [[...PLACES, [1e12, 1e12]], [...PLACES, [-1e100, 5], [1e30, 1e60]], clusters]) {
    const work = workOn(places);
    assert.ok(
      work.every((steps, i) => steps < 2 * even[i]),
      `${work} steps, and ${even} on an even scene`,
    );
  }
});

test("SpatialIndex finds the nearest of a pile of equal points without testing the pile", () => {
  const index = new SpatialIndex().loadPoints(new Float64Array(2 * COUNT));
  warmUp(index, () => assert.deepEqual(index.nearest(3, 4, { k: 2 }), [0, 1]));
  assert.ok(workOf(index) < 200, `${workOf(index)} steps`);
});

test("a tree that has only ever been edited stays nearly as good as a fresh one", () => {
  for (const [Tree, Fresh, rounds] of [
    [DynamicBvh, DynamicBvh, 1],
    [SpatialIndex, WideBvh, 10],
  ]) {
    const [edited, fresh] = [new Tree(), new Fresh().loadPoints(PLACES.flat())];
    for (let step = 0; step < rounds * COUNT; step++) {
      if (step % 100 === 0) edited.nearest(0, 0);
      edited.setPoint(step % COUNT, ...PLACES[(step + Math.floor(step / COUNT)) % COUNT]);
    }
    const ratio = meanWork(edited, QUERIES.searchBox) / meanWork(fresh, QUERIES.searchBox);
    assert.ok(ratio < 1.8, `${Tree.name} takes ${ratio} times the steps`);
  }
});

test("SpatialIndex makes few pair tests on a crowd of specks among large boxes, which no one cell size suits", () => {
  const boxes = PLACES.flatMap(([x, y], i) => (i % 3 ? boxesAt([[x, y]], 9) : boxesAt([[x / 1000, y / 1000]], 0.0005)));
  const index = new SpatialIndex().loadBoxes(boxes);
  index.countPairs();
  assert.ok(workOf(index) < 100 * COUNT, `${workOf(index)} steps`);
});
