import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { importSource } from "../support/source.mjs";
import { recordingContext } from "./support/canvas.mjs";
import { openDemo, openFile } from "./support/demo.mjs";

const { openFirst, Pen } = await importSource("player/state/files.ts", "player/draw/pen.ts");

async function until(demo, holds) {
  while (!holds(demo.draw())) await pause(1);
}

test("each scene has its counts in the first frame, and all ten structures agree", (t) => {
  const seen = {};
  for (const scene of ["uniform", "clustered", "mixed"]) {
    seen[scene] = openDemo(t, "compare", { scene }).readout;
    const { items, agree, skipped, pairTests, tested, found } = seen[scene];
    assert.deepEqual(
      [items, agree, skipped, Object.keys(pairTests).length, pairTests["brute-force"]],
      [1000, true, [], 10, 499_500],
    );
    assert.ok(found > 0 && found <= tested && tested < items / 4, scene);
  }
  assert.ok(seen.clustered.pairTests.grid > 5 * seen.uniform.pairTests.grid);
});

test("a preset changes only what it names, and ends in a conclusion", async (t) => {
  const demo = openDemo(t, "compare");
  demo.change({ radius: 50 });
  for (const [preset, objects, structure, conclusion] of [
    ["A boss among bullets", 1000, "bvh", /Fewest tests: BVH\. Fastest/],
    ["Clusters overload a grid", 1000, "grid", /The clusters crowd into a few cells.+ Fastest/],
    ["Only 100 objects", 100, "grid", /Fewest tests: BVH\. Fastest/],
    ["100,000 objects", 100_000, "grid", /Fastest.+ Brute force would take too long\.$/],
  ]) {
    demo.press(preset);
    assert.deepEqual(demo.settings, { objects, structure, radius: 50, fit: "most", full: false });
    await until(demo, ({ busy }) => !busy || /brute force/i.test(demo.sentence));
    assert.match(demo.sentence, conclusion);
  }
});

test("a link and another language keep the picture, and the language keeps the times", async (t) => {
  const demo = openDemo(t, "compare", { objects: 100 });
  demo.change({ full: true, structure: "kd-tree" });
  demo.zoom(200, 100, 2);
  const copy = demo.copy();
  t.after(() => copy.dispose());
  assert.deepEqual([copy.screen, copy.settings], [demo.screen, demo.settings]);
  await until(demo, ({ fastest }) => fastest !== null);
  const { readout } = demo;
  assert.deepEqual(demo.set({ lang: "tr" }), readout);
});

test("a guess leaves the search out of the picture", (t) => {
  const demo = openDemo(t, "compare");
  assert.ok(demo.colors.includes("amber"));
  demo.set({ guess: true });
  assert.ok(!demo.colors.includes("amber"));
});

test("a count of one has a singular label, which a guess does not give away", async (t) => {
  const demo = openDemo(t, "compare", { scene: "file" });
  for (const [rows, shown, hidden] of [
    ["x,y\n1,2\n", "1 point 0 touching pairs", "? points ? touching pairs"],
    ["x,y\n1,2\n1,2\n", "2 points 1 touching pair", "? points ? touching pairs"],
    ["x,y,r\n0,0,1\n", "1 circle 0 touching pairs", "? circles ? touching pairs"],
    ["minx,miny,maxx,maxy\n0,0,1,1\n", "1 box 0 touching pairs", "? boxes ? touching pairs"],
  ]) {
    const labels = () => demo.counts.match(/^.*? pairs?/)[0];
    demo.set({ guess: null });
    await demo.open("few.csv", rows);
    await until(demo, ({ pairs }) => pairs !== null);
    assert.equal(labels(), shown);
    demo.set({ guess: true });
    assert.equal(labels(), hidden);
  }
});

/** The x, y and radius of each circle on the canvas. */
function arcsOf({ state }) {
  const context = recordingContext();
  state.playback.draw(new Pen(context, {}, state.camera.lens));
  return context.calls.flatMap((call, at) => (call === "arc" ? [context.calls.slice(at + 1, at + 4)] : []));
}

test("circles are drawn at their true size, and touch in the picture when they are counted as a pair", async (t) => {
  const demo = openDemo(t, "compare", { scene: "file", structure: "bvh" });
  // The last two have overlapping boxes, and do not touch.
  await demo.open("balls.csv", "x,y,radius\n0,0,5\n8,0,5\n90,90,5\n80,80,7");
  await until(demo, ({ pairs }) => pairs !== null);
  assert.match(demo.counts, /^4 circles 1 touching pair /);
  const [first, ...others] = arcsOf(demo).slice(0, 4);
  const inFileUnits = others.map(([x, y, radius]) =>
    [x - first[0], y - first[1], radius].map((one) => (5 * one) / first[2]),
  );
  assert.equal(
    inFileUnits
      .flat()
      .map((value) => Number(value.toFixed(6)))
      .join(),
    "8,0,5,90,90,5,80,80,7",
  );
});

test("a circle too large for a canvas keeps its edge where it is", async (t) => {
  const demo = openDemo(t, "compare", { scene: "file", structure: "brute-force" });
  const specks = Array.from({ length: 400 }, (_, at) => `${at % 20},${Math.floor(at / 20)},0`);
  await demo.open("planet.csv", `x,y,r\n${specks.join("\n")}\n9.5,${1e9 + 9.5},1e9`);
  const [x, y, radius] = arcsOf(demo)[0];
  assert.deepEqual([Math.round(x), Math.round(y - radius), radius < 1e6], [360, 170, true]);
});

test("items that are too many to draw at their size are explained in the legend", async (t) => {
  const demo = openDemo(t, "compare", { scene: "file" });
  for (const count of [3000, 3001]) {
    const rows = Array.from({ length: count }, (_, at) => `${at % 80},${Math.floor(at / 80)},0.4`);
    await demo.open("many.csv", `x,y,r\n${rows.join("\n")}`);
    assert.equal(demo.legend.includes("object (zoom for its shape)"), count > 3000);
  }
});

test("every demo that takes files says which of several it left out, after its own message", async (t) => {
  const files = (text) => ["a.csv", "b.csv"].map((name) => new File([text], name));
  const leftOut = "Only one file can be open at a time, so a.csv was taken and 1 other file was left out: b.csv.";
  const [compare, blockmap] = [openDemo(t, "compare", { objects: 100 }), openDemo(t, "blockmap")];
  await openFirst(compare.state, files("x,y\n1,2"));
  assert.deepEqual([compare.draw().items, compare.notices], [1, leftOut]);
  for (const [demo, cause] of [
    [compare, "a.csv was not opened. It is empty."],
    [blockmap, "This is not a DOOM WAD: it does not start with an IWAD or PWAD header."],
  ]) {
    await openFirst(demo.state, files(""));
    assert.equal(demo.notices, `${cause} ${leftOut}`);
  }
});

test("a far outlier is left out of the picture and said to be, but not out of the data", async (t) => {
  const demo = openDemo(t, "compare", { scene: "file", pointer: "360,170" });
  const rows = Array.from({ length: 400 }, (_, at) => `${at % 20},${Math.floor(at / 20)}`);
  const { items, found } = await demo.open("far.csv", `x,y\n${rows.join("\n")}\n1e12,0`);
  assert.deepEqual([items, found], [401, 12]);
  assert.match(demo.details, /1 outside the picture/);
  assert.equal(demo.set({ fit: "all", pointer: "20,170" }).found, 400);
});

test("another window opens the file with the columns that were chosen", async (t) => {
  const [demo, hall] = [openDemo(t, "compare", { objects: 100 }), openDemo(t, "compare", { objects: 100 })];
  await openFile(demo.state, new File(["a,b,c\n1,2,3\n4,5,6\n"], "unnamed.csv"), { confirmed: true });
  hall.follow(demo);
  assert.deepEqual([demo.draw().items, hall.draw().items, hall.picture], [2, 2, demo.picture]);
});
