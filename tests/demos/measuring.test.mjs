import assert from "node:assert/strict";
import { test } from "node:test";
import { boxesTouch, countPairs } from "../support/plain-geometry.mjs";
import { importSourceWithLibrary } from "../support/source.mjs";

const { agrees, makeItems, STRUCTURES, toCsv, verdictOn, Workbench } = await importSourceWithLibrary(
  "files/items.ts",
  "compare/panel/csv.ts",
  "compare/verdict.ts",
  "compare/work/workbench.ts",
  "compare/work/structures.ts",
);

function benchOf(stride, coordinates) {
  const bench = new Workbench();
  bench.take(makeItems(stride, Float64Array.from(coordinates)));
  return bench;
}

const measureAll = (bench, patience = 1e9) =>
  new Map(STRUCTURES.map((structure) => [structure, bench.measure({ structure, patience, timed: false })]));

const lattice = (count) => Array.from({ length: count }, (_, at) => [at % 200, Math.floor(at / 200)]);

test("every structure finds the pairs that a double loop finds", () => {
  const boxes = Array.from({ length: 400 }, (_, at) => [(at * 37) % 101, (at * 59) % 89]).map(([x, y], at) => [
    x,
    y,
    x + (at % 9),
    y + (at % 7),
  ]);
  const pairs = countPairs(boxes, boxesTouch);
  const verdict = verdictOn(measureAll(benchOf(4, boxes.flat())));
  assert.deepEqual(verdict, { pairs, counters: 10, agree: true, fastest: null, skipped: [] });
});

test("the check notices the right number of wrong pairs", () => {
  const results = measureAll(benchOf(2, [0, 0, 0, 0, 5, 5]));
  const wrong = benchOf(2, [0, 0, 5, 5, 5, 5]).measure({ structure: "bvh", patience: 1e9, timed: false });
  results.get("bvh").pairs = wrong.pairs;
  assert.deepEqual(
    [wrong.pairs.found, verdictOn(results).agree, agrees(results, "bvh"), agrees(results, "grid")],
    [1, false, false, true],
  );
});

test("one point, a line, and the largest and smallest numbers can all be measured", () => {
  for (const xy of [
    [3, 8],
    [0, 7, 1, 7, 2, 7],
    [-1e100, 1e100, 1e100, 9e99],
    [0, 0, 5e-324, 5e-324],
    [1e100, 1e100, 1e100, 1e100],
    [0, 0, 1, 1, 1e12, 0],
  ]) {
    assert.equal(verdictOn(measureAll(benchOf(2, xy))).agree, true, String(xy));
  }
});

test("only the structures that the data defeats are skipped", () => {
  assert.deepEqual(verdictOn(measureAll(benchOf(2, lattice(30_000).flat()), 2e7)).skipped, ["brute-force"]);
  const withOutlier = verdictOn(measureAll(benchOf(2, [...lattice(30_000).flat(), 1e12, 1e12]), 2e7));
  assert.deepEqual(
    [withOutlier.skipped, withOutlier.pairs, withOutlier.agree],
    [["brute-force", "grid", "quadtree"], 0, true],
  );
});

test("a crowd too large to list is a picture with every item in its place", () => {
  const { pixels } = benchOf(2, lattice(6000).flat()).crowd({ minX: -10, minY: -10, maxX: 350, maxY: 160 });
  const isInked = (x, y) => pixels[4 * (1440 * 4 * (y + 10) + 4 * (x + 10)) + 3] > 0;
  assert.deepEqual(
    [isInked(0, 0), isInked(199, 29), isInked(200, 29), isInked(199, 30), isInked(0.5, 0.5)],
    [true, true, false, false, false],
  );
});

test("saved CSV suits the language's spreadsheets, and holds no formula", () => {
  const rows = [["=1+1", "a,b;c", 1234.5, undefined, "@x"]];
  assert.equal(toCsv(rows, "en"), `\ufeff"'=1+1","a,b;c",1234.5,,"'@x"\r\n`);
  assert.equal(toCsv(rows, "tr"), `\ufeff"'=1+1";"a,b;c";1234,5;;"'@x"\r\n`);
});
