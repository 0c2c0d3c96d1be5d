// The motion between steps, on a real canvas and a stepped clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "../support/index.mjs";

const BUILD = { scene: "six-points", phase: "build" };

/** The picture and the diagram as they are now. */
const onScreen = (demo) =>
  demo.evaluate(({ readout, shadowRoot }) =>
    [...shadowRoot.querySelectorAll(".picture canvas")].map((canvas) => readout && canvas.toDataURL()),
  );
const sameness = (one, other) => one.map((picture, at) => picture === other[at]);
const isMoving = (demo) =>
  demo.evaluate(({ readout, shadowRoot }) => readout && !!shadowRoot.querySelector(".in-motion"));

async function openInView(t, attributes, options) {
  const demo = await openDemo(t, "quadtree", attributes, options);
  await demo.frames(1);
  return demo;
}

test("a step changes the numbers at once, and moves both canvases to the picture that a link gives", async (t) => {
  const linked = await onScreen(await openInView(t, { ...BUILD, step: 4 }));
  const demo = await openInView(t, { ...BUILD, step: 2 });
  assert.equal(await isMoving(demo), false);
  const before = await onScreen(demo);

  assert.equal((await demo.set({ step: 3 })).points, 3);
  await demo.frames(8);
  const midway = await onScreen(demo);
  assert.deepEqual(sameness(midway, before), [false, false]);

  assert.equal((await demo.set({ step: 4 })).points, 4);
  assert.deepEqual(sameness(await onScreen(demo), midway), [true, true], "a second step starts from the screen");
  await demo.frames(8);
  assert.deepEqual(sameness(await onScreen(demo), linked), [false, false]);
  await demo.frames(10);
  assert.deepEqual(sameness(await onScreen(demo), linked), [true, true]);
});

test("an answer in practice moves the picture", async (t) => {
  const demo = await openInView(t, { scene: "six-points", practice: true });
  await demo.element.locator(".answers button").first().click();
  assert.equal(await isMoving(demo), true);
});

test("a slider and printing each end a motion, and under reduced motion none starts", async (t) => {
  const demo = await openInView(t, { step: 1 });
  const print = (type) => demo.page.evaluate((name) => dispatchEvent(new Event(name)), type);
  const seen = [];
  for (const work of [
    () => demo.set({ step: 2 }),
    () => demo.set({ radius: 80 }),
    () => demo.set({ step: 3 }),
    () => print("beforeprint"),
    () => demo.set({ step: 4 }),
    () => print("afterprint"),
  ]) {
    await work();
    seen.push(await isMoving(demo));
  }
  assert.deepEqual(seen, [true, false, true, false, false, false]);

  const calm = await openInView(t, { step: 1 }, { reducedMotion: "reduce" });
  await calm.set({ step: 2 });
  assert.equal(await isMoving(calm), false);
});
