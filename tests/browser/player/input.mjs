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

test("the aim follows the mouse, and stays where it rested when the mouse crosses the picture to a button", async (t) => {
  const demo = await openDemo(t, "quadtree", ONE_POINT);
  const session = await demo.page.context().newCDPSession(demo.page);
  const [x, y] = await demo.onScreen(100, 100);
  const began = Date.now() / 1000;
  const moveTo = (down, seconds) =>
    session.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y: y + down, timestamp: began + seconds });
  await moveTo(0, 0);
  assert.equal((await demo.readout()).found, 1);
  for (let down = 30; down <= 330; down += 30) await moveTo(down, 1 + down / 3000);
  await demo.press("Step through");
  assert.equal((await demo.set({ step: 1000 })).found, 1);
  assert.match(await demo.takeAway("tag"), / aim="(100|99\.\d+|100\.\d+),/);
  assert.equal(await demo.element.getAttribute("pointer"), null);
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

test("a finger drags the circle; one tap moves it, and a second on that spot adds a point", async (t) => {
  const demo = await openDemo(t, "quadtree", ONE_POINT, PHONE);
  await touch(demo, [[300, 100]], [[200, 100]], [[100, 100]]);
  await demo.until(({ found, points }) => found === 1 && points === 1);
  await touch(demo, [[600, 200]]);
  assert.equal((await demo.until(({ found }) => found === 0)).points, 1);
  await touch(demo, [[600, 200]]);
  assert.equal((await demo.until(({ points }) => points === 2)).found, 1);
});

test("a swipe up from the picture scrolls the page and leaves the demo alone, but one from the shooter drags it", async (t) => {
  const demo = await openDemo(t, "bvh", { shooter: "36,300", style: "margin-bottom: 2000px" }, PHONE);
  const swipeUp = async (x) => {
    const [left, top] = await demo.onScreen(x, 300);
    const session = await demo.page.context().newCDPSession(demo.page);
    const began = Date.now() / 1000;
    for (const [at, type] of ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"].entries()) {
      const touchPoints = type === "touchEnd" ? [] : [{ x: left, y: top - 30 * at }];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + at / 20 });
    }
  };
  await swipeUp(36);
  await demo.until((_readout, _argument, element) => element.getAttribute("shooter").split(",")[1] < 200);
  assert.equal(await demo.page.evaluate(() => scrollY), 0);
  await swipeUp(400);
  await demo.until(() => scrollY > 0);
  assert.equal(await demo.element.getAttribute("aim"), null);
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

test("H goes to the shooter, and Enter grabs it and lets it go", async (t) => {
  const demo = await openDemo(t, "bvh", { shooter: "70,120" });
  await demo.keys("h", "Enter", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft");
  assert.equal(await demo.element.getAttribute("shooter"), "70,140");
});

test("a demo's letter works under the mouse with no click, and the help lists only the keys that work", async (t) => {
  const demo = await openDemo(t, "bullets", { paused: true, bullets: 500 });
  await demo.hover(100, 100);
  await demo.page.keyboard.press("g");
  assert.equal(await demo.element.getAttribute("method"), "brute");
  const help = () =>
    demo.evaluate((element) => element.readout && element.shadowRoot.querySelector(".keys").textContent);
  await demo.keys("g");
  assert.match(await help(), /^G: .*N, P: .*Space: /);
  await demo.click(100, 100);
  assert.match(await help(), /^G: [^:]*Esc: leave$/);
});

test("pasted text is left alone by a demo that opens no text", async (t) => {
  const demo = await openDemo(t, "blockmap");
  await demo.frames(20);
  const taken = await demo.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "a note");
    return !document.body.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  assert.deepEqual([taken, await demo.text(".notices")], [false, ""]);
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
