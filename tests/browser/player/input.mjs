// The mouse, a finger and the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DemoDriver, openDemo, openOwnMarkup } from "../support/index.mjs";

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };
const ONE_POINT = { add: "clear 100,100", radius: 15 };

async function touch(demo, ...moments) {
  const session = await demo.page.context().newCDPSession(demo.page);
  for (const [at, fingers] of moments.entries()) {
    const places = await Promise.all(fingers.map((finger) => demo.onScreen(...finger)));
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("the pointer follows the mouse, and goes back when the mouse leaves", async (t) => {
  const demo = await openDemo(t, "quadtree", ONE_POINT);
  assert.equal((await demo.hover(100, 100)).found, 1);
  await demo.page.mouse.move(0, 0);
  assert.equal((await demo.readout()).found, 0);
});

test("a pinned pointer ignores hovering, and moves with a drag", async (t) => {
  const demo = await openDemo(t, "quadtree", { ...ONE_POINT, pointer: "100,100" });
  assert.equal((await demo.hover(500, 200)).found, 1);
  const { found, points } = await demo.drag([400, 200], [500, 200]);
  assert.deepEqual([found, points], [0, 1]);
});

test("hovering does not change a query that is being stepped through", async (t) => {
  const demo = await openDemo(t, "quadtree", { step: 9 });
  const before = await demo.readout();
  assert.deepEqual(await demo.hover(20, 320), before);
});

test("a finger drags the circle, and a tap adds a point", async (t) => {
  const demo = await openDemo(t, "quadtree", ONE_POINT, PHONE);
  await touch(demo, [[300, 200]], [[200, 150]], [[100, 100]]);
  await demo.until(({ found, points }) => found === 1 && points === 1);
  await touch(demo, [[600, 200]]);
  assert.equal((await demo.until(({ points }) => points === 2)).found, 1);
});

test("two fingers zoom", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "stars" }, PHONE);
  await touch(
    demo,
    [
      [310, 170],
      [410, 170],
    ],
    [
      [260, 170],
      [460, 170],
    ],
    [
      [210, 170],
      [510, 170],
    ],
  );
  await demo.until(() => Math.abs(document.querySelector("[view]")?.getAttribute("view").split(",")[2] - 3) < 0.1);
});

test("arrows move the pointer and Enter clicks", async (t) => {
  const demo = await openDemo(t, "quadtree", { add: "clear" });
  await demo.keys("ArrowLeft", "ArrowLeft", "Shift+ArrowDown", "Enter");
  assert.equal(await demo.element.getAttribute("add"), "clear 420,161");
});

test("Enter grabs the shooter, and lets it go", async (t) => {
  const demo = await openDemo(t, "bvh", { shooter: "670,120" });
  await demo.keys("Enter", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft");
  assert.equal(await demo.element.getAttribute("shooter"), "670,140");
});

test("N and P step, and Space plays on and pauses", async (t) => {
  const demo = await openDemo(t, "grid");
  const after = async (...keys) => {
    await demo.keys(...keys);
    return [await demo.element.getAttribute("step"), await demo.element.getAttribute("paused")];
  };
  assert.deepEqual(await after("n", "n", "n", "p"), ["1", null]);
  assert.deepEqual(await after("Space"), [null, null]);
  assert.deepEqual(await after("Space"), [null, ""]);
});

test("a control used by keyboard keeps the focus, even when the scene changes", async (t) => {
  const demo = await openDemo(t, "quadtree");
  await demo.control("capacity").focus();
  for (const _ of [1, 2]) await demo.page.keyboard.press("ArrowRight");
  assert.equal(await demo.element.getAttribute("capacity"), "6");
  await demo.control("scene").focus();
  for (const _ of [1, 2]) await demo.page.keyboard.press("ArrowDown");
  assert.equal(await demo.element.getAttribute("scene"), "heap");
});

test("after a click on the canvas, a slider or a label, the keys belong to the page", async (t) => {
  const demo = await DemoDriver.add(await openOwnMarkup(t, ""), { name: "bvh" });
  await demo.page.evaluate(() => {
    globalThis.heard = [];
    document.addEventListener("keydown", ({ key }) => globalThis.heard.push(key));
  });
  for (const target of [demo.canvas, demo.control("depth"), demo.element.getByText("Tree", { exact: true })]) {
    await target.click();
    await demo.until(() => document.activeElement === document.body);
    await demo.page.keyboard.press("ArrowRight");
  }
  assert.deepEqual(await demo.page.evaluate(() => globalThis.heard), ["ArrowRight", "ArrowRight", "ArrowRight"]);
});
