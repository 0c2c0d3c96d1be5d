// The element's life, its messages and its looks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DemoDriver, distPath, openDemo, openMarkup, openOwnMarkup, openPage } from "../support/index.mjs";

const styleOf = (demo, property) =>
  demo.element.locator(".frame").evaluate((frame, name) => getComputedStyle(frame)[name], property);

test("the module can be imported without a DOM", async () => {
  await assert.doesNotReject(import("../../../dist/demos.js"));
});

test("a tag written before the script starts, and loading the script twice is harmless", async (t) => {
  const page = await openOwnMarkup(
    t,
    '<spacepart-demo name="bvh" class="wide" id="a" data-x style="margin:0"></spacepart-demo>',
  );
  await page.addScriptTag({ path: distPath("spacepart-demos.js") });
  const demo = new DemoDriver(page);
  assert.equal((await demo.readout()).bruteForceTests, 36);
  assert.equal(await demo.text(".notices"), "");
});

test("a wrong name lists the demos, and a right one recovers", async (t) => {
  const demo = await openDemo(t, "quad");
  assert.match(await demo.text(".notices"), /no demo named “quad”. The demos are: grid, quadtree, bvh/);
  assert.equal((await demo.set({ name: "quadtree" })).points, 120);
  assert.equal(await demo.text(".notices"), "");
});

test("wrong attributes and values are named, with what is valid", async (t) => {
  const demo = await openDemo(t, "grid", { paused: true });
  for (const [name, text, message] of [
    [
      "cellsize",
      "20",
      /no attribute “cellsize”. It takes: scene, method, balls, cell-size, code, reading, table, practice, answers, seed/,
    ],
    ["method", "fast", /“fast” was ignored. It takes one of: grid, brute/],
    ["scene", "constructor", /one of: scattered, big-balls, heap/],
    ["balls", "many", /a whole number from 50 to 1500/],
    ["balls", "", /was ignored/],
    ["pointer", "12", /a position x,y/],
    ["lang", "de", /one of: en, tr/],
    ["step", "-3", /became 0/],
  ]) {
    assert.equal((await demo.set({ [name]: text })).bruteForceTests, 44_850);
    assert.match(await demo.text(".notices"), message);
    await demo.set({ [name]: null });
    assert.equal(await demo.text(".notices"), "");
  }
});

test("a number out of range is clamped, and says so", async (t) => {
  const demo = await openDemo(t, "grid", { balls: "1e999", paused: true });
  assert.equal((await demo.readout()).bruteForceTests, (1500 * 1499) / 2);
  assert.match(await demo.text(".notices"), /balls=“1e999” became 1500/);
  assert.equal(await demo.control("balls").inputValue(), "1500");
});

test("a view out of range is clamped and says so, but one at the very edge does not", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "stars", view: "0,170,500" });
  assert.match(await demo.text(".notices"), /view=“0,170,500” became 5.625,170,64. It takes .* from 1 to 64/);
  await demo.set({ view: null });
  await demo.set({ pointer: "0,0" });
  await demo.keys("+", "+", "+", "ArrowLeft", "ArrowUp");
  assert.ok(await demo.element.getAttribute("view"));
  assert.equal(await demo.text(".notices"), "");
  await demo.set({ scene: "mixed" });
  assert.match(await demo.text(".notices"), /was ignored. This scene does not zoom/);
});

test("a switch may be written with its own name, as in HTML", async (t) => {
  const demo = await openDemo(t, "quadtree", { tree: "tree", guess: "Guess" });
  assert.equal(await demo.text(".notices"), "");
  assert.ok(await demo.element.locator("canvas.diagram").isVisible());
  assert.ok(await demo.control("reveal").isVisible());
});

test("attribute text stays text", async (t) => {
  const markup = "<img src=x>";
  const demo = await openDemo(t, "grid", { scene: markup });
  assert.ok((await demo.text(".notices")).includes(markup));
  await demo.set({ name: markup });
  assert.ok((await demo.text(".notices")).includes(markup));
  assert.equal(await demo.page.locator("img").count(), 0);
});

test("a browser without SIMD gets a plain explanation", async (t) => {
  const page = await openOwnMarkup(t, "");
  await page.evaluate(() => {
    WebAssembly.validate = () => false;
    WebAssembly.Module = class {
      constructor() {
        throw new WebAssembly.CompileError("invalid opcode 0xfd");
      }
    };
  });
  const demo = await DemoDriver.add(page, { name: "grid" });
  assert.match(await demo.text(".notices"), /needs WebAssembly SIMD/);

  await page.evaluate(() => delete Document.prototype.adoptedStyleSheets);
  const onOldSafari = await DemoDriver.add(page, { name: "grid", lang: "tr" });
  assert.match(await onOldSafari.element.textContent(), /adoptedStyleSheets desteği gerekiyor/);
});

test("Turkish comes from the attribute or the page, with its number format", async (t) => {
  const page = await openMarkup(
    t,
    '<div lang="tr-TR"><spacepart-demo name="grid" method="brute"></spacepart-demo></div>',
  );
  const demo = new DemoDriver(page);
  assert.equal(await demo.text(".counts"), "44.850 çift testi");
  await demo.set({ lang: "en" });
  assert.equal(await demo.text(".counts"), "44,850 pair tests");
});

test("the theme follows the system, the attribute and a deck's custom properties", async (t) => {
  const demo = await openDemo(t, "bvh", {}, { colorScheme: "dark" });
  assert.equal(await styleOf(demo, "colorScheme"), "dark");
  await demo.set({ theme: "light" });
  assert.equal(await styleOf(demo, "backgroundColor"), "rgb(255, 255, 255)");

  await demo.page.addStyleTag({
    content: ":root { --spacepart-paper: rgb(1, 2, 3); --spacepart-blue: rgb(255, 0, 255) }",
  });
  assert.equal(await styleOf(demo, "backgroundColor"), "rgb(1, 2, 3)");
  await demo.until((_readout, _argument, { shadowRoot }) => {
    const canvas = shadowRoot.querySelector("canvas.main");
    const shooter = canvas.getContext("2d").getImageData((canvas.width * 36) / 720, (canvas.height * 80) / 340, 1, 1);
    return shooter.data.join() === "255,0,255,255";
  });
});

test("reduced motion starts paused, and can be played", async (t) => {
  const demo = await openDemo(t, "grid", {}, { reducedMotion: "reduce" });
  const first = await demo.picture();
  await demo.frames(10);
  assert.ok(first === (await demo.picture()));
  const { tests } = await demo.press("Play");
  await demo.until((now, before) => now.tests !== before, tests);
});

test("controls=none leaves the picture and its numbers", async (t) => {
  const demo = await openDemo(t, "bvh", { controls: "none" });
  assert.equal(await demo.element.locator(":is(button, input, select):visible").count(), 0);
  assert.match(await demo.text(".counts"), /36 brute force/);
});

test("controls takes a list, which shows those alone, and picture, which shows only the canvas", async (t) => {
  const demo = await openDemo(t, "grid", { controls: "cell-size scene", paused: true });
  const names = () =>
    demo.element.locator(":is(input, select, [name=method]):visible").evaluateAll((all) => all.map(({ name }) => name));
  assert.deepEqual(await names(), ["cell-size", "scene"]);
  await demo.set({ controls: "picture" });
  assert.equal(await demo.text(".frame"), "");
  assert.equal(Math.round((await demo.canvas.boundingBox()).width), (await demo.element.boundingBox()).width);
});

test("with no controls, a click cannot edit a worked example, and Reset appears once there is something to undo", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "six-points", step: 2, controls: "none" });
  assert.equal((await demo.click(200, 200)).points, 6);
  await demo.set({ step: null });
  assert.equal((await demo.click(200, 200)).points, 7);
  assert.equal((await demo.press("Reset")).points, 6);
  assert.ok(await demo.control("reset").isHidden());
});

test("the attributes show the user's changes, and Reset brings back the author's", async (t) => {
  const demo = await openDemo(t, "grid", { method: "brute", balls: 100, paused: true });
  const markup = () =>
    demo.evaluate(({ attributes }) => [...attributes].map(({ name, value }) => `${name}=${value}`).sort());
  const written = await markup();
  await demo.press("Grid");
  await demo.control("cell-size").fill("80");
  assert.deepEqual(await markup(), ["balls=100", "cell-size=80", "method=grid", "name=grid", "paused="]);
  await demo.press("Reset");
  assert.deepEqual(await markup(), written);
});

test("a demo that is moved to another document keeps its state and its looks, and still works", async (t) => {
  const page = await openMarkup(
    t,
    '<spacepart-demo name="quadtree"></spacepart-demo><iframe title="Other" width="800" height="700"></iframe>',
  );
  await new DemoDriver(page).click(100, 100);
  await page.evaluate(() =>
    document.querySelector("iframe").contentDocument.body.append(document.querySelector("spacepart-demo")),
  );
  const moved = new DemoDriver(page, page.frameLocator("iframe").locator("spacepart-demo"));
  assert.equal(await styleOf(moved, "display"), "flex");
  assert.equal((await moved.press("+100 clustered")).points, 221);
});

test("a browser without popovers shows no Enlarge button", async (t) => {
  const page = await openOwnMarkup(t, "");
  await page.evaluate(() => {
    delete HTMLElement.prototype.popover;
    const slide = '<section style="scale: 0.3"><spacepart-demo name="bvh"></spacepart-demo></section>';
    document.querySelector("main").innerHTML = `<div class="reveal"><div class="slides">${slide}</div></div>`;
  });
  const demo = new DemoDriver(page);
  assert.ok(await demo.control("objects").isVisible());
  assert.equal(await demo.element.locator(".enlarge").getAttribute("hidden"), "");
});

test("a demo keeps its state when it is moved in the document", async (t) => {
  const demo = await openDemo(t, "quadtree");
  await demo.click(100, 100);
  await demo.page.mouse.move(0, 0);
  const before = await demo.picture();
  await demo.element.evaluate((element) => document.body.append(element));
  assert.ok(before === (await demo.picture()));
  assert.equal((await demo.set({ add: null })).points, 120);
});

test("given a height, a demo fits in it", async (t) => {
  const demo = await openDemo(t, "grid", { style: "height: 520px" });
  const overflow = await demo.element.locator(".frame").evaluate((frame) => frame.scrollHeight - frame.clientHeight);
  const { width, height } = await demo.canvas.boundingBox();
  assert.equal(overflow, 0);
  assert.ok(Math.abs(width / height - 720 / 340) < 0.01);
});

test("restarting a demo frees its indexes at once", async (t) => {
  const page = await openPage(t);
  await page.setContent("<main></main>");
  await page.evaluate(() => {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, given) {
        globalThis.instance = new Instance(...given);
        return globalThis.instance;
      },
    });
  });
  await page.addScriptTag({ path: distPath("spacepart-demos.js") });
  const demo = await DemoDriver.add(page, { name: "grid", balls: 1500, paused: true });
  // Without a pause the collector's clean-up cannot run, so only explicit disposal keeps memory level.
  const growth = await demo.element.evaluate((element) => {
    const sizes = Array.from({ length: 60 }, (_, seed) => {
      element.setAttribute("seed", seed);
      return element.readout && globalThis.instance.exports.memory.buffer.byteLength;
    });
    return sizes.at(-1) - sizes[10];
  });
  assert.ok(growth < 1e6, String(growth));
});

test("beside bullet points a moving demo runs on unless it has a step, and a still one follows them", async (t) => {
  const tags = ['name="grid"', 'name="grid" step="0"', 'name="quadtree"'].map(
    (attributes) => `<spacepart-demo ${attributes}></spacepart-demo>`,
  );
  const slide = `<section>${tags.join("")}<p class="fragment visible" data-fragment-index="0">A point</p></section>`;
  const page = await openMarkup(t, `<div class="reveal"><div class="slides">${slide}</div></div>`);
  const [moving, stepped, still] = tags.map((_, at) => new DemoDriver(page, page.locator("spacepart-demo").nth(at)));
  await moving.until((readout, first) => readout.tests !== first, (await moving.readout()).tests);
  assert.match(await stepped.control("steps").textContent(), /^1\b/);
  assert.equal((await still.readout()).nodesEntered, 1);
});
