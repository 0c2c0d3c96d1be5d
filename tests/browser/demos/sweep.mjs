import assert from "node:assert/strict";
import { test } from "node:test";
import { boxesTouch, count, countPairs, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { openDemo } from "../support/index.mjs";

const { boxesOf, seededRandom } = await importSource("demos/sweep/boxes.ts", "player/random.ts");
const boxesIn = (scene, total) => records(boxesOf(scene, total, seededRandom(1)).flat, 4);
const overlapOn = (axis) => (a, b) => a[axis] <= b[axis + 2] && b[axis] <= a[axis + 2];

test("the sweep tests just the pairs that overlap on its axis", async (t) => {
  const pointer = [310, 120];
  const demo = await openDemo(t, "sweep", { paused: true, pointer: pointer.join(), boxes: 40 });
  for (const scene of ["scattered", "pile-up"]) {
    const boxes = boxesIn(scene, 40);
    for (const [axis, name] of ["x", "y"].entries()) {
      assert.deepEqual(await demo.set({ scene, axis: name }), {
        tests: countPairs(boxes, overlapOn(axis)),
        bruteForceTests: 780,
        pairs: countPairs(boxes, boxesTouch),
        active: count(boxes, (box) => box[axis] <= pointer[axis] && pointer[axis] <= box[axis + 2]),
      });
    }
  }
});

test("the pile-up costs as much as brute force", async (t) => {
  const demo = await openDemo(t, "sweep", { paused: true });
  assert.equal((await demo.press("The pile-up")).tests, 45);
  assert.match(await demo.text(".sentence"), /prunes nothing/);
});

test("each step brings one box, and tests it against the intervals that are still open", async (t) => {
  const demo = await openDemo(t, "sweep", { paused: true });
  const boxes = boxesIn("scattered", 20).sort((a, b) => a[0] - b[0]);
  for (let step = 1; step <= boxes.length; step++) {
    const reached = boxes.slice(0, step);
    assert.deepEqual(await demo.set({ step }), {
      tests: countPairs(reached, overlapOn(0)),
      bruteForceTests: 190,
      pairs: countPairs(reached, boxesTouch),
      active: count(reached.slice(0, -1), (box) => box[2] >= reached.at(-1)[0]),
    });
  }
});
