import assert from "node:assert/strict";
import * as library from "spacepart";
import { counted, slowdown } from "../findings.mjs";
import { wasmBytes } from "../memory.mjs";
import { sized, timed } from "../race.mjs";
import { costOf } from "./cost.mjs";

const heapOf = (count) => new library.SpatialIndex().loadPoints(new Float64Array(2 * count));
const gridOf = (side) => new library.Grid({ cellSize: 1, bounds: { minX: 0, minY: 0, maxX: side, maxY: side } });
const poissonIn = (side, radius) => library.poissonDisc({ width: side, height: side, radius, seed: 1 });

function refusal(name, label, work) {
  const refuse = () => assert.throws(work, RangeError);
  return [`limit/refuse/${name}`, () => costOf(`refusing ${label}`, refuse, { ms: 1000, megabytes: 16 })];
}

/** `job(size)` returns how many units of work it did. The time for each must not grow much from `usual` to `largest`. */
function nearLimit(name, unit, [usual, largest], job) {
  const measure = () => {
    // Both timed runs are the first at their size, so that both pay for fresh memory.
    for (let warmUp = 0; warmUp < 5; warmUp++) job(sized(Math.round(usual / 10)));
    const runs = [usual, largest].map((size) => timed(() => job(sized(size))));
    const times = Object.fromEntries(runs.map(({ ms, answer }) => [`at ${counted(answer)}`, ms / answer]));
    const memory = { figure: wasmBytes() / runs[1].answer, unit: "bytes" };
    return [
      slowdown(`just below the limit: time per ${unit}`, times, 2),
      { label: `just below the limit: memory per ${unit}`, ...memory },
    ];
  };
  return [`limit/below/${name}`, measure];
}

function using(index, work) {
  const result = work(index);
  index.dispose();
  return result;
}

function useGrid(cells) {
  const side = Math.floor(Math.sqrt(cells));
  const found = using(gridOf(side), (grid) => grid.loadPoints([1, 1, side - 1, side - 1]).searchBox(0, 0, 2, 2));
  assert.deepEqual(found, [0]);
  return side ** 2;
}

function countBeyondLimit() {
  const count = () => assert.equal(heapOf(20_000).countPairs(), 199_990_000);
  return costOf("counting 200 million pairs", count, { megabytes: 16 });
}

export const limitRows = [
  refusal("cells", "a Grid of 8,193² cells", () => gridOf(8193)),
  refusal("pairs", "to list 200 million pairs", () => heapOf(20_000).pairs()),
  refusal("poisson", "Poisson points 1e-6 apart", () => poissonIn(1000, 1e-6)),
  refusal("memory", "134 million points", () => heapOf(2 ** 27)),
  ["limit/count-pairs", countBeyondLimit],
  nearLimit("cells", "Grid cell", [2 ** 26 / 10, 2 ** 26], useGrid),
  nearLimit("pairs", "listed pair", [3163, 10_000], (count) => using(heapOf(count), (heap) => heap.pairs().length / 2)),
  nearLimit("poisson", "Poisson point", [1000 ** 2, 16_000 ** 2], (area) => poissonIn(Math.sqrt(area), 4).length / 2),
];
