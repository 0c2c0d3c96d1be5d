// The octree demo.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { openDemo } from "../support/index.mjs";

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
