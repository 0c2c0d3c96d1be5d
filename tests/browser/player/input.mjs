// The mouse, a finger and the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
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

async function swipeUp(demo, x) {
  const [left, top] = await demo.onScreen(x, 300);
  const session = await demo.page.context().newCDPSession(demo.page);
  const began = Date.now() / 1000;
  for (const [at, type] of ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"].entries()) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: left + 5 * at, y: top - 30 * at }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + at / 20 });
  }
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
  assert.match(await demo.exported("tag"), / aim="(100|99\.\d+|100\.\d+),/);
  assert.equal(await demo.element.getAttribute("pointer"), null);
});

test("neither a fast way out nor a trembling hand changes where the mouse rested", async (t) => {
  for (const [stride, tremor] of [
    [100, 0],
    [20, 1],
  ]) {
    const demo = await openDemo(t, "quadtree", ONE_POINT);
    const session = await demo.page.context().newCDPSession(demo.page);
    const [x, y] = await demo.onScreen(100, 100);
    let timestamp = Date.now() / 1000;
    const moveTo = (down) => {
      timestamp += 0.1;
      return session.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y: y + down, timestamp });
    };
    for (let times = 0; times < 5; times++) await moveTo(tremor * (times % 2));
    for (let down = stride; down <= 500; down += stride) await moveTo(down);
    assert.equal((await demo.readout()).found, 1, `${stride} pixels at a time`);
    await demo.element.evaluate((element) => element.remove());
  }
});

test("a click with Ctrl or Alt zooms a reveal.js deck, and adds no point", async (t) => {
  const slides = '<section><spacepart-demo name="quadtree"></spacepart-demo></section>';
  const page = await openOwnMarkup(t, `<div class="reveal" style="height: 600px"><div class="slides"></div></div>`);
  const fileOf = (name) => ({ path: fileURLToPath(new URL(name, import.meta.resolve("reveal.js"))) });
  await page.addStyleTag(fileOf("reveal.css"));
  for (const name of ["reveal.js", "plugin/zoom.js"]) await page.addScriptTag(fileOf(name));
  await page.evaluate((html) => {
    document.querySelector(".slides").innerHTML = html;
    return globalThis.Reveal.initialize({ plugins: [globalThis.RevealZoom], zoomKey: "ctrl" });
  }, slides);
  const demo = new DemoDriver(page);
  for (const key of ["Alt", "Control"]) {
    await page.keyboard.down(key);
    assert.equal((await demo.click(100, 100)).points, 120);
    await page.keyboard.up(key);
  }
  assert.match(await page.evaluate(() => document.body.style.transform), /scale\(2\)/);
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
  await swipeUp(demo, 36);
  await demo.until((_readout, _argument, element) => element.getAttribute("shooter").split(",")[1] < 200);
  assert.equal(await demo.page.evaluate(() => scrollY), 0);
  await swipeUp(demo, 400);
  await demo.until(() => scrollY > 0);
  assert.equal(await demo.element.getAttribute("aim"), null);
});

test("a tall drag selects stars or turns the octree, and does not scroll", async (t) => {
  for (const [name, scene, attribute] of [
    ["quadtree", "stars", "selection"],
    ["octree", "clustered", "turn"],
  ]) {
    const demo = await openDemo(t, name, { scene, style: "margin-bottom: 2000px" }, PHONE);
    await swipeUp(demo, 30);
    assert.notEqual(await demo.element.getAttribute(attribute), null, name);
    assert.equal(await demo.page.evaluate(() => scrollY), 0);
    await demo.element.evaluate((element) => element.remove());
  }
});

test("on a phone, a preset or a demo's button brings the counts and the picture into view", async (t) => {
  const demo = await openDemo(t, "quadtree", { style: "margin-bottom: 2000px" }, PHONE);
  for (const name of ["preset-1", "preset-5", "preset-0", "action-0"]) {
    await demo.unfold();
    await demo.control(name).evaluate((button) => button.scrollIntoView());
    await demo.control(name).click();
    for (const part of [demo.element.locator(".counts"), demo.canvas]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y > -1 && y + height < 801, `After ${name}, it is at ${y}.`);
    }
  }
});

test("the + button zooms in on the camera or the shot, unless the user has panned away from it", async (t) => {
  async function viewAfterZooming(name, attributes) {
    const demo = await openDemo(t, name, { ...attributes, paused: true });
    for (let times = 0; times < 5; times++) await demo.control("zoom-in").click();
    const view = (await demo.element.getAttribute("view")).split(",").map(Number);
    await demo.element.evaluate((element) => element.remove());
    return view;
  }
  const assertNear = ([x, y], [wantedX, wantedY]) => assert.ok(Math.hypot(x - wantedX, y - wantedY) < 2, `${x}, ${y}`);
  assertNear(await viewAfterZooming("lod", { aim: "100,60" }), [100, 60]);
  assertNear(await viewAfterZooming("lod", { scene: "flight" }), [185, 232]);
  assertNear(await viewAfterZooming("lod", { aim: "100,60", view: "600,250,4" }), [600, 250]);
  assertNear(await viewAfterZooming("quadtree", { scene: "stars", selection: "80,240,120,280" }), [100, 260]);
  // A shot of no length is where the walker would stand.
  const shot = await viewAfterZooming("blockmap", { position: "300,300", aim: "300,300" });
  assertNear(await viewAfterZooming("blockmap", { scene: "walker", position: "300,300" }), shot);
  assert.ok(shot[0] < 300 && shot[1] > 200, `The south-west of the map is not at ${shot}.`);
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

test("H goes to the shooter, Enter grabs it and lets it go, and only the arrows after that move the aim", async (t) => {
  const demo = await openDemo(t, "bvh", { shooter: "70,120", aim: "600,200" });
  const places = () => Promise.all(["shooter", "aim"].map((name) => demo.element.getAttribute(name)));
  await demo.keys("h", "Enter", "Enter");
  assert.deepEqual(await places(), ["70,120", "600,200"]);
  await demo.keys("Enter", "Shift+ArrowRight");
  assert.deepEqual(await places(), ["71,120", "600,200"]);
  await demo.keys("ArrowDown", "ArrowDown", "Enter", "ArrowLeft");
  assert.deepEqual(await places(), ["71,140", "590,200"]);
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

test("N and P step, and Space plays the steps or pauses the scene", async (t) => {
  const demo = await openDemo(t, "grid");
  const after = async (...keys) => {
    await demo.keys(...keys);
    return [await demo.element.getAttribute("step"), await demo.element.getAttribute("paused")];
  };
  assert.deepEqual(await after("n", "n", "n", "p"), ["1", null]);
  assert.deepEqual(await after("Space", "Space"), ["2", null]);
  assert.deepEqual(await after("p", "p", "p"), [null, null]);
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

test("outside a deck, a clicked slider keeps the arrows, and after a click on the canvas or a label they are the page's", async (t) => {
  const demo = await DemoDriver.add(await openOwnMarkup(t, ""), { name: "bvh" });
  await demo.unfold();
  await demo.page.evaluate(() => {
    globalThis.heard = [];
    document.addEventListener("keydown", ({ key }) => globalThis.heard.push(key));
  });
  for (const target of [demo.canvas, demo.element.getByText("Tree", { exact: true })]) {
    await target.click();
    await demo.until(() => document.activeElement === document.body);
    await demo.page.keyboard.press("ArrowRight");
  }
  await demo.control("depth").click({ position: { x: 2, y: 10 } });
  await demo.page.evaluate(() => new Promise((done) => setTimeout(done)));
  await demo.page.keyboard.press("ArrowRight");
  assert.equal(await demo.element.getAttribute("depth"), "1");
  assert.deepEqual(await demo.page.evaluate(() => globalThis.heard), ["ArrowRight", "ArrowRight"]);
});
