// SpatialIndex's grid, which tests items in 16 bits and must still be exact; and the changes between its three parts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BruteForce, SpatialIndex } from "spacepart";
import {
  boxAround,
  checkCloseCall,
  checkJoin,
  checkPairs,
  edit,
  randomScene,
  reference,
  SPREADS,
} from "./support/close-calls.mjs";
import { range, sorted, square } from "./support/indexes.mjs";
import { checkNodes, traceAgrees } from "./support/inside.mjs";
import { FAVOURS, favourGrid, partOf, TwinnedIndex } from "./support/parts.mjs";
import { scattered, seeded } from "./support/scenes.mjs";

const FIRST_SEED = Number(process.env.SEED ?? 0);

/** Calls `check(random, scene, brute)` on that many scenes. */
function forScenes(count, spread, check) {
  for (const run of range(count)) {
    const random = seeded(FIRST_SEED + 1000 * spread.length + run);
    const size = random.pick([40, 150, 600, 1500]);
    const scene = randomScene(random, size, spread);
    const brute = reference(random, scene, size);
    check(random, scene, brute);
    brute.dispose();
  }
}

const boundsOf = (index) => new Map([...index.ids()].map((id) => [id, boxAround(index, id)]));

for (const spread of Object.keys(SPREADS)) {
  test(`${spread}: a grid made for searches or for pairs decides close calls as brute force does`, () => {
    forScenes(10, spread, (random, scene, brute) => {
      const [bytes, ids] = [brute.toBytes(), brute.ids()];
      // Hard queries soon lead to the tree, so each index gets only a few.
      for (const round of range(12)) {
        const index = new SpatialIndex().loadBytes(bytes);
        if (round % 3 === 0) index.countPairs();
        favourGrid(index);
        for (const _ of range(8)) checkCloseCall(random, scene, index, brute, { ids });
        if (round < 2) checkPairs(random, index, brute);
        if (round % 4 === 2) checkJoin(random, scene, index, brute);
        index.dispose();
      }
    });
  });

  test(`${spread}: answers, traces and nodes stay true while edits and queries lead from part to part`, () => {
    forScenes(4, spread, (random, scene, brute) => {
      const index = new TwinnedIndex().loadBytes(brute.toBytes());
      const ask = (query) => traceAgrees(index, query, { isCloseCall: true }).result;
      for (const round of range(5)) {
        if (round === 1) checkPairs(random, index, brute);
        if (round < 3) checkNodes(index, "SpatialIndex", boundsOf(brute));
        for (const _ of range(random.pick([2, 9]))) checkCloseCall(random, scene, index, brute, { ask });
        edit(random, scene, [brute, index]);
      }
      index.dispose();
    });
  });
}

const CIRCLES = scattered("circle", 2000, { side: 500 });

test("a load is scanned, then sorted into a grid, and a tree follows edits between queries", () => {
  for (const [part, favour] of Object.entries(FAVOURS)) {
    const index = favour(new SpatialIndex().loadCircles(CIRCLES));
    index.nearest(9, 9);
    assert.equal(partOf(index), part);
  }
  const index = new SpatialIndex().loadCircles(CIRCLES);
  assert.equal(partOf(index), "grid");
  for (const x of range(500)) index.searchCircle(x, x, 10);
  assert.equal(partOf(index), "grid");
  for (const x of range(500)) index.setCircle(index.nearest(x, x)[0], x, x, 1);
  index.nearest(9, 9);
  assert.equal(partOf(index), "tree");
});

test("a small query tests only the items of the cells that it enters, and the loose ones", () => {
  const large = range(60).flatMap((i) => [(i * 83) % 500, 8 * i, 30]);
  const giants = range(5).flatMap((i) => [100 * i, 250, 200]);
  const index = new TwinnedIndex().loadCircles([...CIRCLES, ...large, ...giants]);
  const nodes = index.nodes();
  assert.deepEqual(nodes.at(-1).ids.slice(-5), [2060, 2061, 2062, 2063, 2064]);
  const { unit } = seeded(5);
  for (const [x, y] of range(30).map(() => [500 * unit(), 500 * unit()])) {
    for (const query of [
      () => index.searchBox(x, y, x + 20, y + 9),
      () => index.searchCircle(x, y, 15),
      () => index.nearest(x, y, { k: 6 }),
      () => index.raycastAll(x, y, x + 40, y - 25),
    ]) {
      const { steps } = favourGrid(index).trace(query);
      const allowed = new Set(nodes.at(-1).ids);
      for (const { type, node, key, id } of steps) {
        if (type === "test") assert.ok(allowed.delete(id), `item ${id} is in no cell so far, or is tested twice`);
        else assert.deepEqual([type, key], ["enter", 0]);
        for (const listed of nodes[node]?.ids ?? []) allowed.add(listed);
      }
      assert.equal(steps[0].type, "enter");
    }
  }
});

test("a filter whose own queries lead to other parts is still asked once about each item, in the same order", () => {
  const brute = new BruteForce().loadCircles(CIRCLES);
  const queries = [
    (index, filter) => index.searchBox(50, 50, 400, 300, { limit: 2, filter }),
    (index, filter) => index.searchCircle(250, 250, 150, { limit: 2, filter }),
    (index, filter) => index.searchPolygon([0, 0, 500, 90, 60, 400], { limit: 2, filter }),
    (index, filter) => index.nearest(250, 250, { k: 2, maxDistance: 150, filter }),
    (index, filter) => index.raycast(0, 9, 500, 480, { radius: 30, filter }),
  ];
  const asked = (index, query, meanwhile) => {
    const ids = [];
    query(index, (id) => ids.push(id) === 3 && meanwhile?.(index) && false);
    return ids;
  };
  // No item has this group, which only the tree can tell without a look at them all.
  const leadToTree = (index) => {
    for (const _ of range(200)) index.nearest(0, 0, { mask: 2 });
    assert.equal(partOf(index), "tree");
  };
  const leadToGrid = (index) => assert.equal(partOf(favourGrid(index)), "grid");
  for (const query of queries) {
    for (const favour of [FAVOURS.scan, FAVOURS.grid]) {
      const make = () => favour(new SpatialIndex().loadCircles(CIRCLES));
      const expected = asked(make(), query);
      assert.deepEqual(sorted(expected), sorted(asked(brute, query)));
      for (const meanwhile of [leadToTree, leadToGrid, (index) => index.pairs()]) {
        const index = make();
        assert.deepEqual(asked(index, query, meanwhile), expected);
        checkNodes(index, "SpatialIndex", boundsOf(brute));
        assert.deepEqual(index.moveBox(square(9, 12), 70, 50), brute.moveBox(square(9, 12), 70, 50));
      }
    }
  }
});

test("nearest is exact on either side of the line where one item takes over from another", () => {
  const random = seeded(FIRST_SEED);
  for (const kinds of [["point"], ["circle"], ["box"], ["point", "circle"]]) {
    for (const sizeOf of [() => 3, () => 2 + 6 * random.unit()]) {
      const scene = { ...randomScene(random, 400, "even"), kinds, sizeOf, scale: 1, offset: 0 };
      const brute = reference(random, scene, 400);
      const index = favourGrid(new SpatialIndex().loadBytes(brute.toBytes()));
      for (const y of range(60).map(() => scene.side * random.unit())) {
        let x = scene.side * random.unit();
        const [first] = brute.nearest(x, y);
        for (let step = 32; step > 1e-14; step /= 2) {
          const expected = brute.nearest(x, y);
          assert.deepEqual(index.nearest(x, y), expected, `${kinds} at ${x}, ${y}`);
          x += expected[0] === first ? step : -step;
        }
      }
      assert.equal(partOf(index), "grid");
    }
  }
});
