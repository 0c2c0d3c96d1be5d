// The closing program as it is saved, and the manual's p5.js sketch, each on a canvas that only takes notes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BruteForce } from "spacepart";
import { seeded } from "../api/support/scenes.mjs";
import { blocksIn } from "../package/examples.mjs";
import { countPairs } from "../support/plain-geometry.mjs";
import { importSource } from "../support/source.mjs";

const { programFile, SOURCES } = await importSource("site/closing/program.ts");

const scriptOf = (html) => html.match(/<script(?: type="module")?>(.*?)<\/script>/s)[1];
const run = (script, globals) => new Function(...Object.keys(globals), script)(...Object.values(globals));

/** Each `open…` gives `frame()`, which returns what was drawn, and `press(key)`. */
function openProgram() {
  const html = programFile("en");
  const elements = Object.fromEntries([...html.matchAll(/ id="(\w+)"/g)].map(([, id]) => [id, {}]));
  let [balls, next, onKey, now] = [[], undefined, undefined, 0];
  const pen = {
    canvas: { width: 1200, height: 540 },
    clearRect: () => (balls = []),
    arc: (x, y, radius) => balls.push({ circle: [x, y, radius], color: pen.fillStyle }),
    beginPath() {},
    fill() {},
  };
  elements.canvas.getContext = () => pen;
  run(scriptOf(html), {
    document: { getElementById: (id) => elements[id], documentElement: { lang: "en" } },
    performance: { now: () => now },
    Math: Object.create(Math, { random: { value: seeded(1).unit } }),
    requestAnimationFrame: (callback) => (next = callback),
    addEventListener: (_, listener) => (onKey = listener),
  });
  function frame() {
    now += 200;
    next(now);
    return { balls, tests: Number(elements.tests.textContent.replaceAll(",", "")) };
  }
  return { frame, press: (key) => onKey({ key }), elements, red: "#e5484d" };
}

function openSketch() {
  const [{ code }] = blocksIn("web/docs/learning.md", "html");
  const { unit } = seeded(1);
  let [balls, color, caption] = [[], "", ""];
  const ignore = () => {};
  const ending = "return { setup, draw, press: (pressed) => keyPressed(key = pressed) };";
  const { setup, draw, press } = run([SOURCES[0].text, scriptOf(code), ending].join("\n"), {
    ...{ width: 1200, height: 540, key: "", createCanvas: ignore, noStroke: ignore, textSize: ignore },
    random: (from, to = 0) => from + (to - from) * unit(),
    frameRate: () => 60,
    background: () => (balls = []),
    fill: (given) => (color = given),
    circle: (x, y, width) => balls.push({ circle: [x, y, width / 2], color }),
    text: (given) => (caption = given),
  });
  setup();
  function frame() {
    draw();
    return { balls, tests: Number.parseInt(caption, 10) };
  }
  return { frame, press, red: "crimson" };
}

function pairsSharingACell(balls) {
  const spans = balls.map(({ circle: [x, y, r] }) => [x - r, x + r, y - r, y + r].map((at) => Math.floor(at / 24)));
  return countPairs(spans, (a, b) => a[0] <= b[1] && b[0] <= a[1] && a[2] <= b[3] && b[2] <= a[3]);
}

for (const [name, open] of Object.entries({ "the closing program": openProgram, "the p5.js sketch": openSketch })) {
  test(`${name} finds the C's hits by either method, and tests each pair once`, (t) => {
    const { frame, press, red } = open();
    const index = new BruteForce();
    t.after(() => index.dispose());
    for (const [key, isBrute] of Object.entries({ x: false, g: true, G: false })) {
      press(key);
      const { balls, tests } = frame();
      const pairs = index.loadCircles(balls.flatMap(({ circle }) => circle)).pairs();
      assert.ok(pairs.length > 100);
      assert.deepEqual(new Set(balls.flatMap(({ color }, id) => (color === red ? id : []))), new Set(pairs));
      assert.equal(index.stats.itemsTested, 1_124_250);
      assert.equal(tests, isBrute ? index.stats.itemsTested : pairsSharingACell(balls));
    }
  });
}

test("the closing program names its method and measures its frame rate", () => {
  const { frame, elements } = openProgram();
  const hidden = () => frame() && [elements.hash.hidden, elements.brute.hidden];
  assert.deepEqual(hidden(), [false, true]);
  elements.switch.onclick();
  assert.deepEqual(hidden(), [true, false]);
  elements.switch.onclick();
  frame();
  assert.equal(elements.rate.textContent, 5);
});
