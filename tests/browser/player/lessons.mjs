// The code, the hand trace and the practice as they stand in the element.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { accessibilityFaults, DemoDriver, openDemo, openMarkup } from "../support/index.mjs";

const LIT = '[part="code"] [aria-current="step"]';
const inProject = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

test("the lit line and its variables follow the steps, and the hand trace grows", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "six-points", code: "c", table: true });
  assert.equal(await demo.element.locator(LIT).count(), 0);
  await demo.set({ step: 1 });
  await demo.control("next").click();
  const line = await demo.element.locator(LIT).evaluate(({ textContent, dataset }) => [textContent, dataset.number]);
  assert.equal(`${inProject("c/trees/quadtree.c").split("\n")[line[1] - 1]}\n`, line[0]);
  assert.match(line[0], /sp_prune_node/);
  assert.match(await demo.text(".values"), /distance_squared = 9\s*radius_squared = 2.25/);
  assert.equal(await demo.element.locator('[part="table"] tbody tr').count(), 2);
  assert.deepEqual(await accessibilityFaults(demo.page), []);
  await demo.unfold();
  await demo.control("code").selectOption("js");
  assert.match(await demo.text(LIT), /if \(gap > radius\)/);
  await demo.control("code").selectOption("python");
  assert.match(await demo.text(LIT), /if gap > radius:/);
  assert.match(await demo.text(".values"), /^self\.box = \(0, 0\)–\(4, 4\)\s*nearest = \(4, 1\)\s*gap = 3/);
  await demo.press("Reading the code");
  assert.match(await demo.text(".reading"), /class Quadtree\s*A class keeps data/);
  assert.equal(await demo.element.getAttribute("reading"), "true");
  assert.deepEqual(await accessibilityFaults(demo.page), []);
  await demo.press("Build");
  assert.equal(await demo.element.getAttribute("step"), "0");
});

test("given too little height, a demo with code and all its controls scrolls, and nothing overlaps", async (t) => {
  const demo = await openDemo(t, "quadtree", {
    code: "c",
    table: true,
    step: 2,
    style: "width: 1100px; height: 450px",
  });
  const [picture, sentence] = await Promise.all(
    [demo.canvas, demo.element.locator(".sentence")].map((part) => part.boundingBox()),
  );
  assert.ok(picture.y + picture.height <= sentence.y);
  assert.equal(await demo.element.locator(".frame").evaluate((frame) => getComputedStyle(frame).overflowY), "auto");
});

test("Save gives the plain module as a file that runs", async (t) => {
  const demo = await openDemo(t, "hash", { code: "js" });
  const [saved] = await Promise.all([demo.page.waitForEvent("download"), demo.control("save-code").click()]);
  assert.equal(saved.suggestedFilename(), "spatial-hash.js");
  const { SpatialHash } = await import(
    `data:text/javascript,${encodeURIComponent(readFileSync(await saved.path(), "utf8"))}`
  );
  const [hash, ball] = [new SpatialHash(50), { x: -10, y: 20, radius: 70 }];
  hash.insert(ball);
  assert.deepEqual(hash.query({ x: 50, y: 20, radius: 1 }), [ball]);

  await demo.set({ code: "csharp", lang: "tr" });
  const [other] = await Promise.all([demo.page.waitForEvent("download"), demo.control("save-code").click()]);
  assert.equal(other.suggestedFilename(), "SpatialHash.cs");
  assert.match(readFileSync(await other.path(), "utf8"), /^\/\/ Uzaysal hash.*static void Main/s);
});

test("practice takes clicks, keys and buttons, even with no controls", async (t) => {
  const demo = await openDemo(t, "grid", { practice: true, controls: "none", theme: "dark" });
  await demo.click(100, 100);
  assert.match(await demo.text(".answers p"), /^Wrong\..*Cell \(2, 2\) is not one of its neighbours/);
  await demo.page.mouse.move(0, 0);
  await demo.canvas.focus();
  await demo.keys("Enter", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter");
  await demo.press("Check my answer");
  const { right, wrong } = await demo.readout();
  assert.deepEqual([right, wrong], [2, 2]);
  assert.match(await demo.text(".answers p"), /^7 right choices are missing\./);
  assert.deepEqual(await accessibilityFaults(demo.page), []);
  await demo.press("New question");
  assert.deepEqual([(await demo.readout()).right, await demo.element.getAttribute("seed")], [0, "2"]);
});

test("a double click, a double tap or a held key answers one question", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "six-points", practice: true });
  const answered = async () =>
    (await demo.readout()) && (await demo.element.getAttribute("answers"))?.split(" ").length;
  const enter = demo.element.getByRole("button", { name: "Enter", exact: true });
  await enter.dblclick();
  assert.equal(await answered(), 1);
  await enter.focus();
  for (let repeat = 0; repeat < 3; repeat++) await demo.page.keyboard.down("Enter");
  await demo.page.keyboard.up("Enter");
  assert.equal(await answered(), 2);

  await demo.set({ answers: null, phase: "build" });
  await demo.page.mouse.dblclick(...(await demo.onScreen(120, 80)));
  assert.equal(await answered(), 1);
  await demo.evaluate(
    (element, [clientX, clientY]) => {
      const canvas = element.shadowRoot.querySelector("canvas.main");
      for (const type of ["pointerdown", "pointerup", "pointerdown", "pointerup"]) {
        // Reading the readout draws the next question.
        if (element.readout) canvas.dispatchEvent(new PointerEvent(type, { pointerType: "touch", clientX, clientY }));
      }
    },
    await demo.onScreen(300, 250),
  );
  assert.equal(await answered(), 2);
});

/** Runs in the page: what is cut off at some steps of each set of attributes. */
function survey(element, setUps) {
  const part = (selector) => element.shadowRoot.querySelector(selector);
  const isWithin = (inner, outer) => {
    const [a, b] = [inner, outer].map((one) => one.getBoundingClientRect());
    return a.top >= b.top - 1 && a.bottom <= b.bottom + 1 && a.right <= b.right + 1;
  };
  return setUps.flatMap((attributes) => {
    for (const name of ["scene", "phase", "code", "table"]) element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return [3, 2, 9999].flatMap((step) => {
      element.setAttribute("step", step);
      const frame = element.readout && part(".frame");
      const faults = [
        part(".notices").textContent,
        (frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight) && "it overflows",
        attributes.code && !isWithin(part(".line[aria-current]"), part(".listing pre")) && "the lit line is hidden",
        "table" in attributes && !isWithin(part(".latest"), part(".hand-trace")) && "the latest row is hidden",
        part(".picture > div").offsetWidth < 300 && "the picture is small",
      ];
      return faults.filter(Boolean).map((fault) => `${fault}: ${JSON.stringify({ ...attributes, step })}`);
    });
  });
}

const SCENES = [
  { name: "grid" },
  { name: "cells", scene: "query" },
  { name: "hash", scene: "array" },
  { name: "quadtree", phase: "build" },
  { name: "bvh", scene: "six-boxes" },
  { name: "slab" },
];
const SET_UPS = SCENES.flatMap((scene) =>
  [{ code: "c" }, { code: "js", lang: "en" }, { table: "", lang: "tr" }].map((more) => ({ ...scene, ...more })),
);

const SLIDE = { width: 1280, height: 720 };
const onSlide = (tag) => `<div class="reveal"><div class="slides"><section>${tag}</section></div></div>`;

for (const [screen, viewport, width, wrap = String] of [
  ["phone", { width: 360, height: 740 }, 338],
  ["slide", SLIDE, 1240, onSlide],
]) {
  test(`on a ${screen}, the lit line and the latest row are in view`, async (t) => {
    const tag = `<spacepart-demo name="grid" paused style="width: ${width}px"></spacepart-demo>`;
    assert.deepEqual(await new DemoDriver(await openMarkup(t, wrap(tag), { viewport })).evaluate(survey, SET_UPS), []);
  });
}

/** Runs in the page: how the current function is set, for each set of attributes. */
function measureCode(element, setUps) {
  const part = (selector) => element.readout && element.shadowRoot.querySelector(selector);
  const scrolls = (box) => box.scrollHeight > box.clientHeight;
  return setUps.map((attributes) => {
    for (const name of ["scene", "phase", "method", "reading"]) element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    const { fontSize, lineHeight } = getComputedStyle(part(".listing pre"));
    const lines = [...part(".listing .current").children];
    const wraps = lines.some((line) => line.offsetHeight > 1.5 * Number.parseFloat(lineHeight));
    const isCut = scrolls(part(".listing pre")) || scrolls(part(".reading"));
    return { attributes, size: Number.parseFloat(fontSize), wraps, isCut };
  });
}

test("on a slide, the current function is whole, at 20 px and with no line wrapped, and so is its table", async (t) => {
  const tag = '<spacepart-demo name="grid" controls="none" paused style="width: 1240px"></spacepart-demo>';
  const demo = new DemoDriver(await openMarkup(t, onSlide(tag), { viewport: SLIDE }));
  const longest = [
    { name: "grid", step: 3 },
    { name: "grid", method: "brute" },
    { name: "cells", scene: "query", step: 2 },
    { name: "quadtree", scene: "six-points", step: 2 },
    { name: "bvh", scene: "six-boxes", phase: "build", step: 1 },
    { name: "bvh", scene: "six-boxes", step: 1 },
    { name: "slab", step: 1 },
  ];
  const setUps = longest.flatMap((scene) =>
    ["js", "python", "csharp"].flatMap((code) => [
      { ...scene, code, lang: "tr" },
      { ...scene, code, reading: "" },
    ]),
  );
  const measured = await demo.evaluate(measureCode, setUps);
  assert.deepEqual(
    measured.filter(({ size, wraps, isCut }) => size < 20 || wraps || isCut),
    [],
  );

  const inEach = ["python", "c"].map((code) => ({ name: "slab", step: 1, code }));
  assert.ok((await demo.evaluate(measureCode, inEach))[1].size >= 16);
  await demo.evaluate((element) => element.style.setProperty("--spacepart-code-size", "23px"));
  const [python, c] = await demo.evaluate(measureCode, inEach);
  assert.deepEqual([python.size, python.wraps, c.size], [23, false, 23]);
});
