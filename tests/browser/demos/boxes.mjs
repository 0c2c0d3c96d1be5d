// The slab and aabb demos.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { openDemo } from "../support/index.mjs";

describe("slab", () => {
  test("shows the two worked boxes, a slab at a time", async (t) => {
    const demo = await openDemo(t, "slab");
    assert.deepEqual(await demo.readout(), { hit: true, enter: 0.4, exit: 0.6, slabX: [0.4, 0.6], slabY: [0.2, 0.8] });
    assert.match(await demo.text(".sentence"), /hits the box at \(4,\s2\)/);
    assert.deepEqual(await demo.set({ scene: "miss", step: 2 }), {
      hit: false,
      enter: 0.7,
      exit: 0.6,
      slabX: [0.4, 0.6],
      slabY: [0.7, 1],
    });
    assert.match(await demo.text(".sentence"), /y = 3.5 and y = 5 from t = 0.7 to t = 1/);
    assert.doesNotMatch(await demo.text(".counts"), /miss/);
    await demo.set({ step: 3 });
    assert.match(await demo.text(".counts"), /0.7 > 0.6 ?so a miss/);
  });

  test("a near miss has the decimals that show it, and a guess is not given away", async (t) => {
    const demo = await openDemo(t, "slab", { box: "4,1,6,1.99" });
    assert.match(await demo.text(".counts"), /0.4 > 0.398 ?so a miss/);
    await demo.set({ box: "4,1,6,4", ray: "0,1.5,6.75,5.75" });
    assert.match(await demo.text(".sentence"), /t = 0.593, after leaving the other at t = 0.588/);
    await demo.set({ scene: "miss", guess: true });
    assert.doesNotMatch(await demo.control("scene").textContent(), /hit|miss/);
  });

  test("dragging makes the ray parallel, inside the slab or outside it", async (t) => {
    const demo = await openDemo(t, "slab");
    assert.deepEqual((await demo.drag([450, 260], [450, 62])).slabY, [Infinity, -Infinity]);
    assert.match(await demo.text(".sentence"), /never gets in/);
    const moved = await demo.drag([250, 160], [290, 80]);
    assert.deepEqual(moved, { hit: true, enter: 0.5, exit: 0.7, slabX: [0.5, 0.7], slabY: [-Infinity, Infinity] });
    assert.equal(await demo.element.getAttribute("box"), "5,-1,7,2");
  });
});

describe("aabb", () => {
  test("two boxes are pushed along the axis of least depth, and not when they only touch", async (t) => {
    const demo = await openDemo(t, "aabb");
    assert.deepEqual(await demo.readout(), {
      overlaps: true,
      depthX: 90,
      depthY: 50,
      normalX: 0,
      normalY: -1,
      depth: 50,
    });
    assert.deepEqual(await demo.drag([250, 100], [180, 100]), {
      overlaps: true,
      depthX: 20,
      depthY: 50,
      normalX: -1,
      normalY: 0,
      depth: 20,
    });
    assert.equal((await demo.set({ axis: "y", share: 0.5 })).depth, 50);
    assert.match(await demo.text(".sentence"), /A moves by 25 and B by 25/);
    assert.equal((await demo.press("Only touching")).overlaps, false);
  });

  test("the platformer is played with keys, and the player stops exactly at walls", async (t) => {
    const demo = await openDemo(t, "aabb", { scene: "platformer", paused: true });
    const { range, tilesInRange, tiles } = await demo.readout();
    assert.deepEqual([range, tilesInRange, tiles], [{ minColumn: 3, minRow: 6, maxColumn: 4, maxRow: 7 }, 4, 480]);
    await demo.canvas.focus();
    await demo.page.keyboard.down("ArrowLeft");
    await demo.set({ paused: null });
    const atWall = await demo.until(({ x, hits }) => x === 34 && hits === 2);
    assert.deepEqual([atWall.y, atWall.onGround, atWall.tilesInRange], [8 * 34 - 44, true, 2]);
    await demo.page.keyboard.press("w");
    await demo.until(({ y }) => y < 200);
    await demo.page.keyboard.up("ArrowLeft");
  });

  test("left alone, the player runs on and the camera follows", async (t) => {
    const demo = await openDemo(t, "aabb", { scene: "platformer" });
    const { x, cameraX } = await demo.until((readout) => readout.cameraX > 0);
    assert.ok(Math.abs(x + 13 - cameraX - 360) < 1e-6);
  });

  test("a fast bullet tunnels unless it is swept", async (t) => {
    const demo = await openDemo(t, "aabb", { scene: "tunnel" });
    assert.deepEqual(await demo.readout(), { sweepOff: "through", sweepOn: "stopped", hitStep: 4, t: 0.3 });
    assert.deepEqual(await demo.set({ speed: 25 }), { sweepOff: "stopped", sweepOn: "stopped", hitStep: 14, t: 0.2 });
    assert.equal((await demo.set({ step: 13 })).sweepOn, "flying");
  });

  test("a chain settles in a few passes, unless it is capped or has no room", async (t) => {
    const demo = await openDemo(t, "aabb", { scene: "chain" });
    assert.deepEqual(await demo.readout(), { overlapsAtFirst: 7, overlapsLeft: 0, passes: 3, settled: true });
    assert.deepEqual(await demo.set({ iterations: 1 }), {
      overlapsAtFirst: 7,
      overlapsLeft: 1,
      passes: 1,
      settled: false,
    });
    const { passes, settled } = await demo.set({ iterations: 4, crates: 12 });
    assert.deepEqual([passes, settled], [4, false]);
  });

  test("a sprite's box grows as it turns", async (t) => {
    const demo = await openDemo(t, "aabb", { scene: "sprite", angle: 0, paused: true });
    assert.deepEqual(await demo.readout(), { angle: 0, width: 260, height: 100, areaRatio: 1 });
    const { width, height } = await demo.set({ angle: 45 });
    for (const side of [width, height]) assert.ok(Math.abs(side - 360 * Math.SQRT1_2) < 1e-9);
  });
});
