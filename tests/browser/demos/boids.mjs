import assert from "node:assert/strict";
import { test } from "node:test";
import { count, countPairs, distance, partOf, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { openDemo } from "../support/index.mjs";

const { Flock, seededRandom } = await importSource("demos/boids/flock.ts", "player/random.ts");
const openBoids = (t, attributes = {}) => openDemo(t, "boids", { paused: true, ...attributes });

const boids = records(new Flock(2000, seededRandom(1)).xy, 2);

function testsAt(size) {
  const cells = boids.map((boid) => boid.map((value) => Math.floor(value / size)));
  return countPairs(cells, (a, b) => Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1);
}

test("the counts and the plot follow the 3 × 3 rule", async (t) => {
  const demo = await openBoids(t, { scene: "uniform", "cell-size": 40, pointer: "250,170" });
  const expected = {
    tests: testsAt(40),
    bruteForceTests: 1_999_000,
    // 2,000 · 9k / 2, where k = 2,000 · 40² / (480 · 340).
    formulaTests: 176_471,
    pairs: countPairs(boids, (a, b) => distance(a, b) <= 12),
    neighbors: count(boids, (boid) => distance(boid, [250, 170]) <= 12),
    curve: [12, 20, 28, 36, 44, 52, 60].map((size) => [size, testsAt(size)]),
  };
  const readout = await demo.readout();
  assert.deepEqual(partOf(readout, expected), expected);
  assert.ok(Math.abs(readout.meanTests / readout.tests - 1) < 0.03);
});

test("flocks cost more than the formula says, and the cell size never changes who is a neighbour", async (t) => {
  const demo = await openBoids(t, { "cell-size": 12 });
  const { tests, formulaTests, pairs } = await demo.readout();
  assert.ok(tests > 1.2 * formulaTests, `${tests} against ${formulaTests}`);
  assert.equal((await demo.set({ "cell-size": 60 })).pairs, pairs);
});

test("the plot is measured again as the boids fly", async (t) => {
  const demo = await openBoids(t);
  const { curve } = await demo.set({ paused: "false" });
  await demo.until((readout, before) => String(readout.curve) !== before, String(curve));
});
