// The lod, octree and poisson demos.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { PoissonSampler, poissonDisc } from "spacepart";
import { openDemo } from "../support/index.mjs";

describe("lod", () => {
  test("a camera in the corner splits one tile on each level", async (t) => {
    const demo = await openDemo(t, "lod", { pointer: "1,1", detail: 0.25 });
    assert.deepEqual(await demo.readout(), { tiles: 1 + 3 * 5, uniformTiles: 1024, cameraTile: "5/0/0" });
    assert.deepEqual(await demo.set({ pointer: "719,339", step: 2 }), {
      tiles: 7,
      uniformTiles: 16,
      cameraTile: "2/3/3",
    });
    assert.match(await demo.text(".sentence"), /children of 1\/1\/1/);
  });

  test("the camera follows the pointer, or flies", async (t) => {
    const demo = await openDemo(t, "lod", { depth: 3 });
    assert.equal((await demo.hover(500, 20)).cameraTile, "3/5/0");
    const { cameraTile } = await demo.set({ scene: "flight", depth: 8 });
    await demo.until((readout, first) => readout.cameraTile !== first, cameraTile);
  });
});

describe("octree", () => {
  test("keeps a sphere that is put outside the cube on its edge, and says so", async (t) => {
    const demo = await openDemo(t, "octree", { paused: true, center: "500,-3,40" });
    assert.match(await demo.text(".notices"), /became 100,0,40/);
    assert.equal((await demo.readout()).points, 300);
  });

  test("finds what an unsplit tree finds, examining fewer points", async (t) => {
    const demo = await openDemo(t, "octree", { paused: true, points: 30, capacity: 32, radius: 30 });
    const { found, ...unsplit } = await demo.readout();
    assert.deepEqual(unsplit, { points: 30, nodesEntered: 1, nodesPruned: 0, pointsExamined: 30 });
    const split = await demo.set({ capacity: 1 });
    assert.ok(found > 0 && split.found === found && split.pointsExamined < 20, JSON.stringify(split));
    assert.equal((split.nodesEntered + split.nodesPruned) % 8, 1);
    assert.deepEqual(await demo.set({ step: 1 }), {
      points: 30,
      nodesEntered: 1,
      nodesPruned: 0,
      pointsExamined: 0,
      found: 0,
    });
  });

  test("dragging turns the cube without changing the answer, or moves the sphere", async (t) => {
    const demo = await openDemo(t, "octree", { paused: true });
    const [before, picture] = [await demo.readout(), await demo.picture()];
    assert.deepEqual(await demo.drag([40, 40], [80, 60]), before);
    assert.equal(await demo.element.getAttribute("turn"), "48,28");
    assert.ok((await demo.picture()) !== picture);
    assert.ok((await demo.drag([663, 243], [573, 213])).found < before.found);
    assert.equal(await demo.element.getAttribute("center"), "20,24,78");
  });
});

describe("poisson", () => {
  test("random points crowd each other as often as chance says, and sampled ones never", async (t) => {
    const { points, randomClosePairs, poissonClosePairs } = await (
      await openDemo(t, "poisson", { radius: 10 })
    ).readout();
    assert.equal(points, poissonDisc({ width: 344, height: 300, radius: 10, seed: 1 }).length / 2);
    const expected = (((points * (points - 1)) / 2) * Math.PI * 100) / (344 * 300);
    assert.ok(Math.abs(randomClosePairs / expected - 1) < 0.15, `${randomClosePairs} against ${expected}`);
    assert.equal(poissonClosePairs, 0);
  });

  test("growth steps through the sampler's own candidates", async (t) => {
    const sampler = new PoissonSampler({ width: 720, height: 340, radius: 44, seed: 1 });
    const fates = [];
    for (let step = sampler.step(); step; step = sampler.step()) fates.push(step.fate);
    const demo = await openDemo(t, "poisson", { scene: "growth" });
    for (const step of [0, 1, 30, 900, fates.length]) {
      const { points, candidates, fate } = await demo.set({ step });
      assert.deepEqual(
        [points, candidates, fate],
        [fates.slice(0, step).filter((one) => one === "placed").length, step, fates[step - 1] ?? null],
      );
    }
    const full = {
      points: sampler.points.length / 2,
      active: 0,
      candidates: fates.length,
      fate: null,
      pointsInCells: 0,
    };
    assert.deepEqual(await demo.set({ step: 100000 }), full);
  });

  test("objects are dealt kind by kind, and only if they fit", async (t) => {
    const demo = await openDemo(t, "poisson", { scene: "forest" });
    assert.deepEqual(await demo.readout(), { capacity: 372, wanted: 205, placed: 205, fits: true });
    assert.equal((await demo.set({ step: 2 })).placed, 180);
    assert.deepEqual(await demo.set({ step: null, trees: 318 }), {
      capacity: 372,
      wanted: 373,
      placed: 0,
      fits: false,
    });
    assert.equal((await demo.set({ rocks: 29 })).placed, 372);
  });
});
