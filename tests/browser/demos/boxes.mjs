// The slab demo.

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
