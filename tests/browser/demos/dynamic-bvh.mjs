import assert from "node:assert/strict";
import { test } from "node:test";
import { boxesTouch, count, countPairs, distance, partOf, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { openDemo } from "../support/index.mjs";

const { moversOf, posesAt, MODELS, MODEL_REACH, WARM_UP } = await importSource("demos/dynamic-bvh/casts.ts");
const openDynamic = (t, attributes = {}) => openDemo(t, "dynamic-bvh", { paused: true, ...attributes });

/** A box grown by the margin, and stretched by `prediction` times its last move. */
const fatten = (box, before, margin, prediction) =>
  box.map((edge, side) => {
    const outwards = side < 2 ? -1 : 1;
    return edge + outwards * (margin + Math.max(0, outwards * prediction * (edge - before[side])));
  });

/** The fat-box rule, with no tree. */
function followFatBoxes(scene, margin, prediction, frames) {
  const movers = moversOf(scene, 1);
  let boxes = records(movers.flat, 4);
  const fat = boxes.map((box) => fatten(box, box, margin, 0));
  const history = Array.from({ length: frames }, () => {
    const before = boxes;
    movers.move(1 / 60);
    boxes = records(movers.flat, 4);
    const isOutside = (id) => boxes[id].some((edge, side) => (side < 2 ? edge < fat[id][side] : edge > fat[id][side]));
    const leaving = [...boxes.keys()].filter(isOutside);
    for (const id of leaving) fat[id] = fatten(boxes[id], before[id], margin, prediction);
    return leaving.length;
  });
  const reaches = (a, b) => boxesTouch(boxes[a], fat[b]);
  return {
    // A pair is tested if one's box reaches the other's fat box. Which of them asks is up to the tree.
    leastTests: countPairs([...boxes.keys()], (a, b) => reaches(a, b) && reaches(b, a)),
    mostTests: countPairs([...boxes.keys()], (a, b) => reaches(a, b) || reaches(b, a)),
    reinsertions: history.at(-1),
    meanReinsertions: history.slice(-60).reduce((sum, one) => sum + one) / 60,
    bruteForceTests: (boxes.length * (boxes.length - 1)) / 2,
    pairs: countPairs(boxes, boxesTouch),
  };
}

test("reinsertions and pair tests follow the fat-box rule", async (t) => {
  const demo = await openDynamic(t);
  for (const [scene, margin, prediction, step] of [
    ["fat-boxes", 2, 4, null],
    ["fat-boxes", 0.5, 0, null],
    ["fat-boxes", 10, 4, 17],
    ["close-up", 2, 12, 5],
  ]) {
    const { leastTests, mostTests, ...expected } = followFatBoxes(scene, margin, prediction, WARM_UP + step);
    const readout = await demo.set({ scene, margin, prediction, step });
    assert.deepEqual(partOf(readout, expected), expected);
    assert.ok(readout.tests >= leastTests && readout.tests <= mostTests, `${leastTests} ${readout.tests} ${mostTests}`);
  }
});

test("with no margin, nearly all 500 movers are reinserted in every frame", async (t) => {
  const demo = await openDynamic(t);
  const { meanReinsertions, tests, pairs } = await demo.press("No margin");
  assert.ok(meanReinsertions > 499);
  assert.equal(tests, pairs);
});

test("a refitted tree finds the same pairs with ever more tests, until it is rebuilt", async (t) => {
  const demo = await openDynamic(t, { scene: "refit", drift: 0 });
  const fresh = await demo.readout();
  assert.deepEqual([fresh.refitTests, fresh.bruteForceTests], [fresh.rebuildTests, (160 * 159) / 2]);

  const drifted = await demo.set({ drift: 10 });
  const movers = moversOf("refit", 1);
  for (let frame = 0; frame < 600; frame++) movers.move(1 / 60);
  assert.equal(drifted.pairs, countPairs(records(movers.flat, 4), boxesTouch));
  assert.ok(drifted.refitTests > 2 * drifted.rebuildTests);
  assert.deepEqual(await demo.press("Rebuild the left tree"), { ...drifted, refitTests: drifted.rebuildTests });
});

test("two levels find the parts that the circle touches, in the ships within reach", async (t) => {
  const demo = await openDynamic(t, { scene: "two-levels" });
  const poses = posesAt(0, 1);
  const parts = poses.flatMap(({ x, y, angle }, ship) =>
    records(MODELS[ship % MODELS.length], 3).map(([across, down, radius]) => {
      const [reach, turn] = [Math.hypot(across, down), Math.atan2(down, across) + angle];
      return [x + reach * Math.cos(turn), y + reach * Math.sin(turn), radius];
    }),
  );
  for (const [radius, ...at] of [
    [20, 425, 115],
    [80, 200, 170],
    [5, 2, 2],
  ]) {
    const expected = {
      found: count(parts, (part) => distance(part, at) <= radius + part[2]),
      modelsOpened: count(poses, ({ x, y }) => distance([x, y], at) <= radius + MODEL_REACH),
      bruteForceTests: parts.length,
    };
    assert.deepEqual(partOf(await demo.set({ radius, pointer: at.join() }), expected), expected);
  }
});
