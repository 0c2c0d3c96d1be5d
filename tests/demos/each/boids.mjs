import assert from "node:assert/strict";
import { test } from "node:test";
import {
  circleSearch,
  count,
  countPairs,
  distance,
  inCellsOf,
  partOf,
  records,
} from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

const { Flock, seededRandom } = await importSource("demos/boids/flocking.ts", "player/random.ts");
const openBoids = (t, attributes = {}) => openDemo(t, "boids", { paused: true, ...attributes });

const boids = records(new Flock(1000, seededRandom(1)).xy, 2);
const EVEN = { scene: "uniform", boids: 1000 };

function testsAt(size) {
  const cells = boids.map((boid) => boid.map((value) => Math.floor(value / size)));
  return countPairs(cells, (a, b) => Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1);
}

test("the counts and the plot follow the 3 × 3 rule", (t) => {
  const { readout } = openBoids(t, { ...EVEN, "cell-size": 40, pointer: "250,170" });
  const expected = {
    tests: testsAt(40),
    bruteForceTests: 499_500,
    // 1,000 · 9k / 2, where k = 1,000 · 40² / (480 · 340).
    formulaTests: 44_118,
    pairs: countPairs(boids, (a, b) => distance(a, b) <= 12),
    neighbors: count(boids, (boid) => distance(boid, [250, 170]) <= 12),
    curve: [12, 20, 28, 36, 44, 52, 60].map((size) => [size, testsAt(size)]),
  };
  assert.deepEqual(partOf(readout, expected), expected);
  assert.ok(Math.abs(readout.meanTests / readout.tests - 1) < 0.03);
});

test("flocks cost more than the formula says, and the cell size never changes who is a neighbour", (t) => {
  const demo = openBoids(t, { "cell-size": 12 });
  const { tests, formulaTests, pairs } = demo.readout;
  assert.ok(tests > 1.2 * formulaTests, `${tests} against ${formulaTests}`);
  assert.equal(demo.set({ "cell-size": 60 }).pairs, pairs);
});

test("the plot is measured again as the boids fly, and is of this very frame once paused", (t) => {
  const demo = openDemo(t, "boids", { boids: 400 });
  const { curve } = demo.readout;
  const later = demo.frames(70).curve;
  assert.ok(later.every(([, tests], at) => tests !== curve[at][1]));
  demo.frames(5);
  for (const [size, tests] of demo.togglePause().curve) assert.equal(demo.change({ "cell-size": size }).tests, tests);
});

test("the cell size never changes the flock's path, however long it flies", (t) => {
  const demo = openDemo(t, "boids", { boids: 400 });
  for (const size of [60, 12, 36, 20]) {
    demo.change({ "cell-size": size });
    demo.frames(300);
  }
  demo.togglePause();
  assert.deepEqual(openDemo(t, "boids", demo.link).screen, demo.screen);
});

test("the steps name each cell and candidate, and end with the neighbours", (t) => {
  const demo = openBoids(t, { ...EVEN, step: 0, aim: "250,170" });
  const sentences = Array.from({ length: demo.state.steps.count }, () => demo.next() && demo.sentence);
  const { tests, found } = circleSearch(boids, [250, 170, 12], 20);
  assert.equal(
    sentences.at(-1),
    `The search tested ${tests} candidates instead of all 1,000 boids, and found ${found} neighbours.`,
  );
});

test("a guess shows no plot", (t) => {
  const demo = openBoids(t, { boids: 200, guess: true });
  assert.deepEqual([demo.labels, demo.legend], [[], ["candidate", "neighbour"]]);
  demo.next();
  assert.ok(demo.labels.includes("cell size"));
});

test("every sentence is true", () => {
  const sizeOf = ({ settings }) => settings["cell-size"];

  /** Whether the step just taken added `more` neighbours. */
  function adds(demo, more) {
    const { neighbors } = demo.readout;
    const before = demo.next(-1).neighbors;
    demo.next();
    return neighbors === before + more;
  }

  const claims = [
    [/^The cell size is (\d+), equal to the view radius/, (_, [size], demo) => size === 12 && size === sizeOf(demo)],
    [
      /^Cells of size (\d+) have (\S+) times the area.*tests are wasted/,
      (r, [size, area], demo) =>
        size === sizeOf(demo) && Math.abs(area - size ** 2 / 144) <= 0.05 && r.tests > r.curve[0][1],
    ],
    [/more tests than the (\S+) for evenly spread/, (r, [mean]) => mean === r.meanTests && r.tests > mean],
    [
      /Flocking adds (\S+)% to the (\S+)/,
      (r, [extra, mean]) => mean === r.meanTests && Math.abs(100 + extra - (100 * r.tests) / mean) <= 0.5,
    ],
    [/needs (\S+) tests per frame on average/, (r, [mean]) => mean === r.meanTests],
    [
      /averages (\S+) tests\. The formula is higher/,
      (r, [mean]) => mean === r.meanTests && Math.max(mean, r.tests) < r.formulaTests,
    ],
    [/view radius of 12\. Which of the (\S+)/, (_, [all], { settings }) => all === settings.boids],
    [
      /^Cell \((\d+), (\d+)\) overlaps the dashed bounding box/,
      (_, cell, demo) => {
        const { x, y } = demo.state.aim.pointer;
        const middle = cell.map((one) => (one + 0.5) * sizeOf(demo));
        return inCellsOf([x, y, 12], sizeOf(demo), middle);
      },
    ],
    [
      /is within the view radius\. Neighbours so far: (\d+)/,
      (r, [found], demo) => found === r.neighbors && adds(demo, 1),
    ],
    [/too far away\. Neighbours so far: (\d+)/, (r, [found], demo) => found === r.neighbors && adds(demo, 0)],
    [
      /^The search tested (\d+) .* of all (\S+) boids, and found (\d+)/,
      (r, [tested, all, found], { settings }) => tested >= found && all === settings.boids && found === r.neighbors,
    ],
  ];
  assertClaims("boids", claims, {
    also: [{ ...EVEN, aim: "100,100" }, { boids: 400 }],
    skip: ({ scene, boids = 2000 }) => scene === "flocking" && boids > 400,
  });
});
