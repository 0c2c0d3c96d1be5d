import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "../support/index.mjs";

test("the first frame has a hit, found with fewer tests than brute force's", async (t) => {
  const demo = await openDemo(t, "bvh");
  const { nodeTests, objectTests, bruteForceTests, hit } = await demo.readout();
  assert.ok(Number.isInteger(hit) && nodeTests + objectTests < 36);
  assert.equal(
    await demo.text(".counts"),
    `${nodeTests} node tests ${objectTests} object tests ${bruteForceTests} brute force`,
  );
  for (const objects of [8, 60]) assert.equal((await demo.set({ objects })).bruteForceTests, objects);
});

test("a ray into empty space costs one node test", async (t) => {
  const demo = await openDemo(t, "bvh");
  assert.deepEqual(await demo.press("Into empty space"), {
    nodeTests: 1,
    objectTests: 0,
    bruteForceTests: 36,
    hit: null,
  });
});

test("the shown depth changes the picture and not the counts", async (t) => {
  const demo = await openDemo(t, "bvh");
  const readout = await demo.readout();
  const pictures = new Set();
  for (let depth = 0; depth <= 5; depth++) {
    assert.deepEqual(await demo.set({ depth }), readout);
    pictures.add(await demo.picture());
  }
  assert.equal(pictures.size, 6);
});

test("the worked example splits into {1} {2, 4} {7} {8, 9}", async (t) => {
  const demo = await openDemo(t, "bvh", { scene: "six-boxes", phase: "build" });
  const splits = [];
  for (const step of [1, 2, 3]) {
    await demo.set({ step });
    splits.push((await demo.text(".sentence")).match(/\{.*?\}|along \w/g).join(" "));
  }
  assert.deepEqual(splits, [
    "{1, 2, 4, 7, 8, 9} along x {1, 2, 4} {7, 8, 9}",
    "{1, 2, 4} along x {1} {2, 4}",
    "{7, 8, 9} along x {7} {8, 9}",
  ]);
  assert.match(await demo.text(".counts"), /7 nodes 4 leaves 2 levels/);
});

test("a ray along the row hits the nearest box, and prunes what lies behind it", async (t) => {
  const demo = await openDemo(t, "bvh", { scene: "six-boxes", shooter: "20,110", pointer: "700,110" });
  assert.deepEqual(await demo.readout(), { nodeTests: 5, objectTests: 1, bruteForceTests: 6, hit: 0 });
  assert.equal((await demo.set({ step: 1 })).hit, null);
  await demo.set({ step: 99 });
  assert.match(
    await demo.text(".sentence"),
    /reaches the node \{7, 8, 9\} at t = 0.65, after the best hit at t = 0.09/,
  );
  assert.equal((await demo.set({ step: null, shooter: "700,110", pointer: "20,110" })).hit, 5);
});

test("the ray follows the pointer, and the shooter can be dragged", async (t) => {
  const demo = await openDemo(t, "bvh", { scene: "six-boxes" });
  await demo.drag([330, 290], [168, 280]);
  assert.equal(await demo.element.getAttribute("shooter"), "168,280");
  assert.equal((await demo.hover(168, 20)).hit, 1);
  assert.equal((await demo.hover(168, 330)).hit, null);
});
