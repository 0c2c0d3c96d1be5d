import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { openDemo } from "./support/demo.mjs";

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
    ["A boss among bullets", 1000, "bvh", /A BVH’s boxes fit items of any size.+ Quickest/],
    ["Clusters crowd a grid", 1000, "grid", /Clusters crowd the grid’s cells.+ Quickest/],
    ["Only 100 objects", 100, "grid", /Fewest tests: BVH\. Quickest/],
    ["100,000 objects", 100_000, "grid", /Quickest.+ Brute force would take too long\.$/],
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
  await demo.state.open(new File(["a,b,c\n1,2,3\n4,5,6\n"], "unnamed.csv"), { confirmed: true });
  await hall.state.restore(demo.state.save());
  assert.deepEqual([demo.draw().items, hall.draw().items, hall.picture], [2, 2, demo.picture]);
});
