// Items whose boxes are near enough to be a pair, but which are out of reach, must not all be tested.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BruteForce, SpatialIndex } from "spacepart";
import { allIndexes, CLASSES, LOADERS, pairList, placement, range, SETTERS, square } from "./support/indexes.mjs";
import { isGrid } from "./support/inside.mjs";
import { pairsOf, shapeOf } from "./support/oracle.mjs";
import { KINDS, mapNumbers, randomShape, seeded } from "./support/scenes.mjs";

const COUNT = 4000;
const random = seeded(1);
const { unit } = random;

/** Each is a kind of shape, and its numbers at a spot. */
const POINT = ["point", (x, y) => [x, y]];
const BOX = ["box", (x, y) => [x, y, x + 0.01, y + 0.01]];
const slanted = (half) => ["segment", (x, y) => [x - half, y + half, x + half, y - half]];
const circle = (least, most = least) => ["circle", (x, y) => [x, y, least + (most - least) * unit()]];

/** Two shapes, and a maxDistance that falls just short between clusters at (0, 0) and (0.8, 0.8). */
const OUT_OF_REACH = {
  points: [POINT, POINT, 1],
  boxes: [BOX, BOX, 1],
  "short segments": [slanted(0.01), slanted(0.01), 1],
  circles: [circle(0.5), circle(0.5), 0],
  "circles with a distance": [circle(0.25), circle(0.25), 0.5],
  "points and circles": [POINT, circle(1), 0],
  "points and long segments": [POINT, slanted(1), 1],
};

/** The items are dealt to `copies` clusters, which lie 10 apart. */
function clustersOf(index, [kind, numbersAt], corner, copies) {
  const at = (i) => numbersAt(10 * (i % copies) + corner + 0.05 * unit(), corner + 0.05 * unit());
  return index[LOADERS[kind]](range(COUNT).flatMap(at));
}

function assertLittleWork(name, index, other, options, stepsPerItem) {
  assert.equal(index.pairsWith(other, options).length, 0, name);
  const { nodesEntered, nodesPruned, itemsTested } = index.stats;
  const steps = nodesEntered + nodesPruned + itemsTested;
  assert.ok(steps < stepsPerItem * COUNT, `${name} takes ${steps} steps`);
}

const PRUNING = CLASSES.filter(([name]) => name !== "BruteForce");

for (const [name, make] of PRUNING) {
  test(`${name} joins two clusters that are just out of reach in a few steps for each item`, () => {
    const scenes = { ...OUT_OF_REACH, "unequal circles": [circle(0, 0.5), circle(0, 0.5), 0] };
    for (const [title, [first, second, maxDistance]] of Object.entries(scenes)) {
      // With no distance, a grid tests all that its cells list.
      if (isGrid(name) && maxDistance === 0) continue;
      const [near, far] = [clustersOf(make(), first, 0, 1), clustersOf(make(), second, 0.8, 1)];
      assertLittleWork(title, near, far, { maxDistance }, 20);
      assertLittleWork(`${title}, the other way`, far, near, { maxDistance }, 20);
    }
  });

  test(`${name} does so for a ring around a cluster, in one index with two groups`, () => {
    const onRing = (angle) => [1.1 * Math.cos(angle), 1.1 * Math.sin(angle)];
    const xy = range(2 * COUNT).flatMap((i) => (i % 2 ? onRing(i) : [0.05 * unit(), 0.05 * unit()]));
    const index = make().loadPoints(xy, { groups: range(2 * COUNT).map((i) => 1 + (i % 2)) });
    for (const mask of [1, 2]) assertLittleWork(name, index, index, { maxDistance: 1, mask, otherMask: 3 - mask }, 40);
  });
}

// A kd-tree's nodes are not tight, and a sweep sees one axis only.
for (const [name, make] of PRUNING.filter(([name]) => name !== "KdTree" && name !== "SweepAndPrune")) {
  test(`${name} prunes by distance among several such clusters`, () => {
    const options = { cellSize: 0.1, bounds: square(-2, 38), margin: 0 };
    // Cells and squares fit only points closely.
    const isTight = /Bvh|SpatialIndex/.test(name);
    for (const [title, [first, second, maxDistance]] of Object.entries(OUT_OF_REACH)) {
      if (!isTight && title !== "points") continue;
      const [near, far] = [clustersOf(make(options), first, 0, 4), clustersOf(make(), second, 0.8, 4)];
      assertLittleWork(title, near, far, { maxDistance }, isGrid(name) ? 400 : 150);
    }
  });
}

test("BruteForce still tests every item against every other", () => {
  const [near, far] = [0, 0.8].map((at) => new BruteForce().loadPoints(range(400).map(() => at)));
  near.pairsWith(far, { maxDistance: 1 });
  assert.equal(near.stats.itemsTested, 200 * 200);
});

test("pruning by distance loses no pair, not even one that only touches", () => {
  const pile = range(600).map(() => shapeOf("circle", [-70, -70, 5]));
  const decoys = range(4).map(() => shapeOf("circle", [-61, -61, 5]));
  for (const [round, kinds] of [...KINDS.map((kind) => [kind]), KINDS, ["circle"]].entries()) {
    const place = placement(round % 2 ? 2 ** -7 : 1, round % 3 ? 0 : 2 ** 30);
    const some = (from) =>
      range(70).map(() => randomShape(random, { layout: "even", sizes: "mixed", side: 50, kinds: from }));
    const large = (shape) => (round < 5 ? shape : shapeOf("circle", [...shape.numbers.slice(0, 2), shape.radius + 4]));
    const [items, probes] = [
      new Map([...pile, ...some(kinds).map(large)].entries()),
      new Map([...decoys, ...some(KINDS)].entries()),
    ];
    const fill = (index, shapes) => {
      for (const [id, shape] of shapes) {
        index[SETTERS[shape.kind]](id, ...mapNumbers(shape, place.at, place.at, (radius) => radius * place.scale));
      }
      return index;
    };
    const other = fill(new SpatialIndex(), probes);
    const indexes = allIndexes(place).map(({ name, index }) => [name, fill(index, items)]);
    for (const distance of [0, 2]) {
      const expected = pairsOf(items, true, probes, distance);
      for (const [name, index] of indexes) {
        assert.deepEqual(pairList(index.pairsWith(other, { maxDistance: distance * place.scale })), expected, name);
      }
    }
  }
});
