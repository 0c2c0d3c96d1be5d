import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

test("shows the two worked boxes, a slab at a time", (t) => {
  const demo = openDemo(t, "slab");
  assert.deepEqual(demo.readout, { hit: true, enter: 0.4, exit: 0.6, slabX: [0.4, 0.6], slabY: [0.2, 0.8] });
  assert.match(demo.sentence, /hits the box at \(4,\s2\)/);
  assert.deepEqual(demo.set({ scene: "miss", step: 2 }), {
    hit: false,
    enter: 0.7,
    exit: 0.6,
    slabX: [0.4, 0.6],
    slabY: [0.7, 1],
  });
  assert.match(demo.sentence, /y = 3.5 and y = 5 from t = 0.7 to t = 1/);
  assert.doesNotMatch(demo.counts, /miss/);
  demo.set({ step: 3 });
  assert.match(demo.counts, /0.7 > 0.6 so a miss/);
});

test("a near miss has the decimals that show it, and a guess is not given away", (t) => {
  const demo = openDemo(t, "slab", { box: "4,1,6,1.99" });
  assert.match(demo.counts, /0.4 > 0.398 so a miss/);
  demo.set({ box: "4,1,6,4", ray: "0,1.5,6.75,5.75" });
  assert.match(demo.sentence, /t = 0.593, after leaving the other at t = 0.588/);
  demo.set({ scene: "miss", guess: true, ray: null });
  assert.doesNotMatch(demo.labels.join(), /0\.4/);
  assert.doesNotMatch([demo.state.config.scene.label.en, demo.counts, ...demo.legend].join(), /hit|miss/);
});

test("dragging makes the ray parallel, inside the slab or outside it", (t) => {
  const demo = openDemo(t, "slab");
  assert.deepEqual(demo.drag([450, 260], [450, 62]).slabY, [Infinity, -Infinity]);
  assert.match(demo.sentence, /never enters that slab/);
  const moved = demo.drag([250, 160], [290, 80]);
  assert.deepEqual(moved, { hit: true, enter: 0.5, exit: 0.7, slabX: [0.5, 0.7], slabY: [-Infinity, Infinity] });
  assert.equal(demo.state.attributes.box, "5,-1,7,2");
});

test("the box cannot be dragged out of the field", (t) => {
  const demo = openDemo(t, "slab");
  demo.drag([215, 105], [719, 339]);
  assert.equal(demo.state.attributes.box, "8.5,3.75,10.5,6.75");
});

test("a preset shows what its label says, wherever the box was left", (t) => {
  const demo = openDemo(t, "slab", { scene: "miss" });
  demo.change({ box: "0,5,1,6" });
  demo.press("From inside");
  assert.match(demo.sentence, /latest entry, −0.2, is clamped to 0.*starts in the box/);
  assert.match(demo.counts, /^0 entry, clamped 0.2 earliest exit/);
});

/** The ray and the box: as they are listed under the picture, if they are. */
function shapesOf({ settings, state }) {
  const listed = state.playback.report.given?.map((line) => line.match(/[\d.]+(?=[,)])/g).map(Number));
  return listed ? { ray: listed[0], box: listed[1] } : settings;
}

/** When the ray's line is in each slab, and in both. */
function timesOf(demo) {
  const { ray, box } = shapesOf(demo);
  const [x, y] = [0, 1].map((axis) => {
    const [min, max, start, delta] = [box[axis], box[axis + 2], ray[axis], ray[axis + 2] - ray[axis]];
    if (delta === 0) return min <= start && start <= max ? [-Infinity, Infinity] : [Infinity, -Infinity];
    return [(min - start) / delta, (max - start) / delta].sort((a, b) => a - b);
  });
  return { x, y, latest: Math.max(x[0], y[0]), earliest: Math.min(x[1], y[1]) };
}

test("a seed gives small whole numbers, short decimals and a clear verdict", (t) => {
  const demo = openDemo(t, "slab", { scene: "own" });
  const [examples, verdicts] = [new Set(), []];
  for (let seed = 0; seed < 100; seed++) {
    const { hit, slabX, slabY } = demo.set({ seed });
    const [{ ray, box }, { x, y, latest, earliest }] = [shapesOf(demo), timesOf(demo)];
    assert.ok([...ray, ...box].every((one, at) => Number.isInteger(one) && one <= (at % 2 ? 6 : 10)));
    assert.deepEqual([hit, slabX, slabY], [latest < earliest, x, y]);
    assert.ok([...x, ...y].every((time) => time === Number(time.toFixed(2))));
    assert.ok(Math.abs(latest - earliest) > 0.09);
    examples.add(String([ray, box]));
    verdicts.push(hit);
  }
  assert.ok(examples.size > 90 && verdicts.includes(true) && verdicts.includes(false));
});

test("the seed changes a worked example only on a sheet, and never what the author wrote", (t) => {
  const demo = openDemo(t, "slab");
  const worked = demo.readout;
  assert.deepEqual(demo.set({ seed: 7 }), worked);
  assert.deepEqual(demo.set({ sheet: "key" }), openDemo(t, "slab", { scene: "own", seed: 7 }).readout);
  assert.notDeepEqual(demo.readout, worked);
  assert.deepEqual(demo.set({ seed: 1 }), worked);
  demo.set({ seed: 7, box: "1,1,2,2" });
  assert.deepEqual(shapesOf(demo), { ray: [0, 0, 10, 5], box: [1, 1, 2, 2] });
});

test("a verdict mentions each clamp, and only those that apply", (t) => {
  const demo = openDemo(t, "slab");
  const places = [
    [1, 0],
    [3, 2],
    [4, 2],
    [5, 2],
    [5.5, 3],
    [5, 6],
    [9, 2],
    [8, 5],
  ];
  for (const ray of places.flatMap((from) => places.map((to) => [...from, ...to]))) {
    demo.set({ ray });
    const { latest, earliest } = timesOf(demo);
    if (!Number.isFinite(latest)) continue;
    const said = [/clamped to 0|0 and 1/, /clamped to 1|0 and 1/].map((pattern) => pattern.test(demo.sentence));
    assert.deepEqual(said, [latest < 0, earliest > 1], demo.sentence);
  }
});

test("every sentence is true", () => {
  const same = (said, values) => said.every((one, at) => Math.abs(one - values[at]) <= 0.0051);
  /** A claim on the times that are worked out above. T stands for a number. */
  const claim = (text, holds) => [
    new RegExp(text.replaceAll("T", "(−?[\\d.]*\\d)")),
    (now, said, demo) => holds({ ...now, ...timesOf(demo), ...shapesOf(demo) }, said),
  ];
  const claims = [
    claim("runs from .T,.T. at t = 0 to .T,.T.", ({ ray }, said) =>
      said.every((one, at) => Math.abs(one - ray[at]) <= 0.051),
    ),
    claim("between (.) = T and . = T from t = T to t = T", (now, [axis, ...said]) => {
      const at = "xy".indexOf(axis);
      return same(said, [now.box[at], now.box[at + 2], ...now[axis]]);
    }),
    claim("(?:in|never leaves) the (.) slab(?: all the way|, so)", (now, [axis]) => now[axis][0] === -Infinity),
    claim("starts outside the (.) slab", (now, [axis]) => now[axis][0] === Infinity),
    claim("has no length", ({ ray }) => ray[0] === ray[2] && ray[1] === ray[3]),
    claim(
      "latest entry, T, is clamped",
      ({ latest, enter }, said) => same(said, [latest]) && said[0] < 0 && enter === 0,
    ),
    claim(
      "earliest exit, T, is clamped",
      ({ earliest, exit }, said) => same(said, [earliest]) && said[0] > 1 && exit === 1,
    ),
    claim(
      "entry at T and the exit at T",
      ({ latest, earliest }, said) => same(said, [latest, earliest]) && said[0] < 0 && said[1] > 1,
    ),
    claim(
      "From t = T to T the ray is in both slabs, so it hits the box at .T,.T.",
      ({ latest, earliest, ray }, [from, to, ...at]) =>
        same([from, to], [latest, Math.min(1, earliest)]) &&
        at.every((one, i) => Math.abs(one - ray[i] - latest * (ray[i + 2] - ray[i])) <= 0.051),
    ),
    claim("ray starts in the box", ({ latest, earliest }) => latest <= 0 && earliest >= 0),
    claim(
      "one slab at t = T, after leaving the other at t = T",
      ({ latest, earliest }, said) => same(said, [latest, earliest]) && said[0] > said[1],
    ),
    claim(
      "reach the box only at t = T",
      ({ latest, earliest }, said) => same(said, [latest]) && latest > 1 && latest <= earliest,
    ),
    claim(
      "behind the ray’s start .the exit is at t = T",
      ({ latest, earliest }, said) => same(said, [earliest]) && earliest < 0 && latest <= earliest,
    ),
    claim("differ only by rounding", ({ latest, earliest }) => Math.abs(latest - earliest) < 1e-12),
    claim("so it (hit|miss)", ({ hit }, [word]) => hit === (word === "hit")),
  ];
  const rays = ["0,0,5,2.5", "4.5,2,5.5,3", "7,3.5,10,5", "5,2,5,2", "7,0,9,0.5", "5,0,5,3", "0,0,1,2"];
  const graze = { ray: "0,0,1.5,0.9", box: "0.5,0,9,0.3" };
  assertClaims("slab", claims, { also: [...rays.map((ray) => ({ ray })), graze] });
});
