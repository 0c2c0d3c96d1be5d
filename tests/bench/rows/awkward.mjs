import assert from "node:assert/strict";
import { setImmediate as nextTask } from "node:timers/promises";
import { aabb, Grid, SpatialHash, SpatialIndex } from "spacepart";
import { counted, rounded, slowdown } from "../findings.mjs";
import { asPoints, items } from "../inputs.mjs";
import { megabytes, wasmBytes } from "../memory.mjs";
import { race, sized } from "../race.mjs";
import { scene, worldSide } from "../scenes.mjs";
import { cliff } from "./cliffs.mjs";
import { costOf } from "./cost.mjs";

/** Random points, each coordinate passed through `change(value, position)`. */
const changed = (change) => (count, seed) => asPoints(items("points", count, seed).points.map(change));

function outlier(work) {
  const shape = changed((value, i) => (i < 2 ? 1e12 : value));
  const label = `100,000 points, one at 1e12: ${work}`;
  return [`awkward/outlier/${work}`, () => cliff({ label, work, shape, scene: "points", atMost: 2 })];
}

/** "As quick as on random points", with a fifth allowed for noise. */
function duplicates(name, label, count, change) {
  const row = { label: `${label}: load`, work: "load", shape: changed(change), scene: "points", count, atMost: 1.2 };
  // So short a reach leaves the heap out of the first answer, which would otherwise take most of the time.
  return [`awkward/duplicates/${name}`, () => cliff({ ...row, reach: 0.001, spread: 30 })];
}

function giant(name, make) {
  const far = 1e15;
  const work = () => {
    const index = make().loadBoxes([-far, -far, far, 0, 2, -1, 3, 1]);
    assert.deepEqual([...index.pairs()], [0, 1]);
    index.setSegment(2, -far, 5, far, 7);
    assert.equal(index.searchBox(-far, -far, far, far).length, 3);
    assert.equal(index.raycast(-far, 0.5, far, 0.5).id, 1);
  };
  const label = `${name}, with a box, segment, search and ray 2e15 long`;
  return [`awkward/giant/${name}`, () => costOf(label, work, { ms: 100, megabytes: 16 })];
}

async function lifetime() {
  const boxes = scene("uniform", 10_000);
  const peaks = [];
  for (let half = 0; half < 2; half++) {
    for (let i = 0; i < sized(1000); i++) {
      new SpatialIndex().loadBoxes(boxes).searchBox(0, 0, 9, 9);
      await nextTask();
    }
    peaks.push(megabytes(wasmBytes()));
  }
  const detail = `${rounded(peaks[0])} MB after 1,000, ${rounded(peaks[1])} MB after 2,000`;
  const label = "memory as indexes of 10,000 boxes are dropped without dispose";
  return [{ label, detail, figure: peaks[1] / peaks[0], unit: "×", atMost: 1.25 }];
}

/** `load(index, points, side)` makes other items of even points, in a square with that side. */
function refusing(name, label, load) {
  const count = sized(1e5);
  const side = worldSide(count);
  const contender = (fill) => (points) => {
    const index = fill(new SpatialIndex(), points, side);
    const ask = () => assert.deepEqual(index.nearest(side / 2, side / 2, { filter: () => false }), []);
    ask();
    return ask;
  };
  const contenders = { "even points": contender((index, points) => index.loadPoints(points)), this: contender(load) };
  const measure = () => {
    const times = race({ input: (seed) => items("points", count, seed).points, contenders, budgetMs: 500 });
    return [slowdown(`nearest with a filter that refuses 100,000 ${label}`, times, 3)];
  };
  return [`awkward/refusing/${name}`, measure];
}

const loadLargeCircles = (index, points, side) =>
  index.loadCircles(
    Float64Array.from({ length: 1.5 * points.length }, (_, i) =>
      i % 3 === 2 ? side / 10 : points[i - Math.floor(i / 3)],
    ),
  );

const loadRing = (index, points, side) =>
  index.loadPoints(points.map((_, i) => (side / 2) * (1 + (i & 1 ? Math.sin(points[i - 1]) : Math.cos(points[i])))));

function settling() {
  const squares = (count, seed, spread, size) => {
    const { points } = items("points", count, seed);
    const at = (i) => spread * (points[i] / worldSide(count) - 0.5);
    return Array.from({ length: count }, (_, i) => aabb.fromRect(at(2 * i), at(2 * i + 1), size, size));
  };
  const contender = (count) => (seed) => {
    const [heap, fixed] = [squares(count, seed, 100, 10), squares(count, seed + 1000, 300, 1)];
    return () => aabb.settle(heap, { fixed });
  };
  const counts = [1000, 10_000].map(sized);
  const times = race({ input: (seed) => seed, contenders: Object.fromEntries(counts.map((n) => [n, contender(n)])) });
  const each = counts.map((count) => [`at ${counted(count)}`, times[count] / count]);
  return [slowdown("settle, a heap among as many small fixed boxes: time per box", Object.fromEntries(each), 2)];
}

export const awkwardRows = [
  ...["frame", "load", "search", "nearest"].map(outlier),
  duplicates("all", "20,000 copies of one point", 20_000, (_, i) => (i & 1 ? 8 : 3)),
  duplicates("half", "100,000 points, half on one spot", 100_000, (value, i) => (i & 2 ? 1 : value)),
  giant("SpatialIndex", () => new SpatialIndex()),
  giant("Grid", () => new Grid({ cellSize: 1, bounds: { minX: 0, minY: 0, maxX: 100, maxY: 100 } })),
  giant("SpatialHash", () => new SpatialHash({ cellSize: 1 })),
  refusing("circles", "large circles", loadLargeCircles),
  refusing("ring", "points on a ring around it", loadRing),
  ["awkward/settle", settling],
  ["awkward/lifetime", lifetime],
];
