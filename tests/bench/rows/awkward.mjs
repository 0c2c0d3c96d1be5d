import assert from "node:assert/strict";
import { setImmediate as nextTask } from "node:timers/promises";
import { Grid, SpatialHash, SpatialIndex } from "spacepart";
import { rounded } from "../findings.mjs";
import { asPoints, items } from "../inputs.mjs";
import { megabytes, wasmBytes } from "../memory.mjs";
import { sized } from "../race.mjs";
import { scene } from "../scenes.mjs";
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

export const awkwardRows = [
  ...["frame", "load", "search", "nearest"].map(outlier),
  duplicates("all", "20,000 copies of one point", 20_000, (_, i) => (i & 1 ? 8 : 3)),
  duplicates("half", "100,000 points, half on one spot", 100_000, (value, i) => (i & 2 ? 1 : value)),
  giant("SpatialIndex", () => new SpatialIndex()),
  giant("Grid", () => new Grid({ cellSize: 1, bounds: { minX: 0, minY: 0, maxX: 100, maxY: 100 } })),
  giant("SpatialHash", () => new SpatialHash({ cellSize: 1 })),
  ["awkward/lifetime", lifetime],
];
