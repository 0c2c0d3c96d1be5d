// SpatialIndex's pairs on scenes that are large enough for each part of its grid, and the work that they may take.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BruteForce, Bvh, Grid, SpatialIndex } from "spacepart";
import { CLASSES, LOADERS, range, square } from "./support/indexes.mjs";
import { KINDS, seeded } from "./support/scenes.mjs";
import { warmUp, workOf } from "./support/work.mjs";

/** The count, and a sum that any other set of pairs would change. */
function digest(pairs) {
  let sum = 0;
  for (let i = 0; i < pairs.length; i += 2) {
    const mixed = Math.imul(Math.imul(pairs[i] + 1, 0x21f0aaad) ^ pairs[i + 1], 0x735a2d97);
    sum = (sum + (mixed ^ (mixed >>> 15))) | 0;
  }
  return [pairs.length / 2, sum];
}

/** Each gives a coordinate in a world of the given side. Tenths touch only as they happen to round. */
const SPREADS = [
  (random, side) => side * random.unit(),
  (random, side) => random.below(side),
  (random, side) => random.below(side / 2.5) * 2.5 + random.pick([0, 0, 1e-13, -1e-13, 2e-3]),
  (random, side) => random.below(10 * side) / 10,
  (random, side) => (side / 2) * random.unit() + random.pick([0, 2 ** 20, 3e12]),
  (random, side) => (random.below(50) === 0 ? random.pick([-1e18, 1e15, 2 ** 36, 1e30]) : side * random.unit()),
];
const SIZES = [() => 10, () => 5, () => 0.1, (random) => random.below(9), (random) => 4 + 12 * random.unit()];
const heavyTailed = (random) => Math.min(3000, 2 / (1 - random.unit()) ** 0.8);

function randomShapes(random, kind, count, { side, spread, scale, offset }) {
  const sizeOf = random.pick([...SIZES, heavyTailed]);
  return range(count).flatMap(() => {
    const [x, y] = [0, 1].map(() => (spread(random, side) + offset) * scale);
    const [width, height] = [0, 1].map(() => sizeOf(random) * scale);
    if (kind === "point" || kind === "circle") return kind === "point" ? [x, y] : [x, y, width / 2];
    return [x, y, x + width, y + (kind === "segment" && random.below(2) ? -height : height)];
  });
}

function compareOnRandomScene(seed, counts, Reference) {
  const random = seeded(seed);
  const count = random.pick(counts);
  const world = {
    side: Math.ceil(Math.sqrt(count) * random.pick(count > 5000 ? [8, 20] : [2.5, 5, 8, 20])),
    spread: random.pick(SPREADS),
    scale: random.pick([1, 1, 1, 1e-60, 3e50]),
    offset: random.pick([0, 0, -100, 1e9, 1e13]),
  };
  const [ours, theirs] = [[], []];
  for (const size of [count, Math.ceil(count * random.pick([1, 0.4, 0.1, 0.01]))]) {
    const kind = random.pick([...KINDS, "circle", "box"]);
    const numbers = randomShapes(random, kind, size, world);
    const groups = range(size).map(() => random.pick([1, 1, 2, 3]));
    ours.push(new SpatialIndex()[LOADERS[kind]](numbers, { groups }));
    theirs.push(new Reference()[LOADERS[kind]](numbers, { groups }));
  }
  for (const [a, b] of [[0], [0, 1], [1, 0], [1, 1]]) {
    const options = {
      ...random.pick([{}, {}, { touching: false }, { maxDistance: random.pick([0.1, 5, 10]) * world.scale }]),
      mask: random.pick([undefined, undefined, 1]),
      ...(b !== undefined && { otherMask: random.pick([undefined, undefined, 2]) }),
    };
    const ask = (indexes) => (b === undefined ? indexes[a].pairs(options) : indexes[a].pairsWith(indexes[b], options));
    assert.deepEqual(digest(ask(ours)), digest(ask(theirs)), `seed ${seed}, ${[a, b]}, ${JSON.stringify(options)}`);
  }
  for (const index of [...ours, ...theirs]) index.dispose();
}

const FIRST_SEED = Number(process.env.SEED ?? 0);

test("pairs, joins, masks and distances agree with brute force on crowds, lattices and far places", () => {
  for (const seed of range(120)) compareOnRandomScene(FIRST_SEED + seed, [30, 200, 700], BruteForce);
});

test("they agree with a tree where the grid is sorted in sections", () => {
  for (const seed of range(2)) compareOnRandomScene(FIRST_SEED + seed, [50_000], Bvh);
});

/** Circles of radius 5 that each touch about that many others. */
function crowd(count, neighbours, seed = 1) {
  const [random, side] = [seeded(seed), Math.sqrt((count * Math.PI * 100) / neighbours)];
  return range(count).flatMap(() => [side * random.unit(), side * random.unit(), 5]);
}

const centersOf = (circles) => circles.filter((_, i) => i % 3 !== 2);

test("in a crowd, pairs, neighbours, teams and joins build no tree and test under four candidates for each pair", () => {
  for (const neighbours of [6, 30]) {
    const circles = crowd(5000, neighbours);
    const index = new SpatialIndex().loadCircles(circles, { groups: range(5000).map((id) => 1 + (id % 2)) });
    const points = new SpatialIndex().loadPoints(centersOf(circles));
    const others = new SpatialIndex().loadCircles(crowd(5000, neighbours, 2).slice(0, 6000));
    for (const [asked, pairs] of [
      [index, () => index.pairs()],
      [points, () => points.pairs({ maxDistance: 10 })],
      [index, () => index.pairsWith(others)],
      [others, () => others.pairsWith(index)],
      [index, () => index.pairsWith(index, { mask: 1, otherMask: 2 })],
    ]) {
      const count = pairs().length / 2;
      assert.equal(asked.stats.nodesEntered, 0);
      assert.ok(count > 5000 && asked.stats.itemsTested < 4 * count, `${asked.stats.itemsTested} tests for ${count}`);
    }
  }
});

test("a few items against many take the same few tests either way round, and trace only those", () => {
  const many = new SpatialIndex().loadCircles(crowd(20_000, 6));
  const few = new SpatialIndex().loadSegments([0, 0, 900, 1000, 50, 60, 70, 40]);
  const expected = warmUp(many, () => many.pairsWith(few)).pairsWith(few);
  const { itemsTested } = many.stats;
  const { result, steps } = few.trace(() => few.pairsWith(many));
  assert.deepEqual(
    result,
    expected.map((_, i) => expected[i ^ 1]),
  );
  assert.deepEqual(few.stats, { nodesEntered: 0, nodesPruned: 0, itemsTested });
  assert.ok(itemsTested < 2000 && steps.length === itemsTested);
  assert.deepEqual(
    steps.filter((step) => step.hit).flatMap((step) => [step.id, step.other]),
    [...result],
  );
});

for (const [name, make] of CLASSES) {
  test(`without touching, ${name} never tests parked points against each other`, () => {
    for (const park of [
      (index) => index.loadPoints(range(6000).fill(9)),
      (index) => index.loadCircles(range(3000).flatMap(() => [9, 9, 0])),
    ]) {
      const index = park(make());
      index.setBox(3000, 8, 8, 10, 10);
      index.setCircle(0, 10, 9, 1);
      assert.equal(index.pairs({ touching: false }).length, 2 * 3000);
      assert.ok(index.stats.itemsTested < 10_000, `${index.stats.itemsTested} tests`);
    }
  });
}

test("nor does SpatialIndex test piled lines that lie the same way, or parked points in a join", () => {
  const index = new SpatialIndex().loadSegments(range(3000).flatMap((id) => (id === 7 ? [0, 5, 9, 5] : [4, 0, 4, 9])));
  assert.equal(index.countPairs({ touching: false }), 2999);
  assert.ok(index.stats.itemsTested < 10_000);
  index.loadPoints(range(6000).fill(9));
  assert.equal(index.pairsWith(index, { touching: false }).length, 0);
  assert.ok(index.stats.itemsTested < 10_000);
});

test("a Grid pairs the same way with its lists or without, and tests fewer than the trees in a crowd", () => {
  const circles = crowd(3000, 6);
  const grid = new Grid({ cellSize: 10, bounds: square(0, 400) }).loadCircles(circles);
  const unlisted = [grid.pairs(), grid.stats];
  grid.nodes();
  assert.deepEqual([grid.pairs(), grid.stats], unlisted);
  const tree = new Bvh().loadCircles(circles);
  assert.deepEqual(digest(tree.pairs()), digest(unlisted[0]));
  assert.ok(workOf(grid) < workOf(tree) / 2);
});
