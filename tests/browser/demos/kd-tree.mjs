import assert from "node:assert/strict";
import { test } from "node:test";
import { distance, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { openDemo } from "../support/index.mjs";

const { pointsOf, seededRandom } = await importSource("demos/kd-tree/points.ts", "player/random.ts");
const pointsIn = (scene, count) => records(pointsOf(scene, count, seededRandom(1)), 2);

/** A textbook kd-tree search, which splits each region as it enters it. */
function search(points, at, k) {
  const counts = { nodesEntered: 0, nodesPruned: 0, tests: 0, bruteForceTests: points.length };
  const away = (id) => distance(points[id], at);
  const gapTo = ({ min, max }) =>
    distance(
      at,
      [0, 1].map((axis) => Math.min(max[axis], Math.max(min[axis], at[axis]))),
    );
  let nearest = [];
  const visit = (region, axis) => {
    const isPruned = nearest.length === k && gapTo(region) > away(nearest[k - 1]);
    counts[isPruned ? "nodesPruned" : "nodesEntered"]++;
    if (isPruned) return;
    const ids = region.ids.toSorted((a, b) => points[a][axis] - points[b][axis]);
    if (ids.length <= 4) {
      counts.tests += ids.length;
      nearest = [...nearest, ...ids].sort((a, b) => away(a) - away(b)).slice(0, k);
      return;
    }
    const half = Math.floor(ids.length / 2);
    const cut = points[ids[half]][axis];
    const low = { ...region, ids: ids.slice(0, half), max: region.max.with(axis, cut) };
    const high = { ...region, ids: ids.slice(half), min: region.min.with(axis, cut) };
    for (const side of [low, high].sort((a, b) => gapTo(a) - gapTo(b))) visit(side, 1 - axis);
  };
  const [min, max] = [Math.min, Math.max].map((end) =>
    [0, 1].map((axis) => end(...points.map((point) => point[axis]))),
  );
  visit({ ids: [...points.keys()], min, max }, 0);
  return { ...counts, nearest, radius: away(nearest[k - 1]) };
}

test("the search does the work of a textbook kd-tree, in every scene", async (t) => {
  const demo = await openDemo(t, "kd-tree");
  for (const [scene, points, neighbors, at] of [
    ["scattered", 96, 1, [445, 205]],
    ["scattered", 400, 5, [3, 330]],
    ["clustered", 200, 3, [440, 150]],
    ["ring", 96, 1, [360, 170]],
  ]) {
    const readout = await demo.set({ scene, points, neighbors, pointer: at.join() });
    assert.deepEqual(readout, search(pointsIn(scene, points), at, neighbors));
  }
  assert.match(await demo.text(".sentence"), /equally far/);
});

test("step by step, the circle only ever shrinks, and ends at the nearest point", async (t) => {
  const demo = await openDemo(t, "kd-tree");
  const whole = await demo.readout();
  const radii = [];
  for (let step = 0; step <= whole.nodesEntered + whole.nodesPruned + whole.tests; step++) {
    radii.push((await demo.set({ step })).radius ?? Infinity);
  }
  assert.deepEqual(
    radii,
    radii.toSorted((a, b) => b - a),
  );
  assert.ok(new Set(radii).size > 2);
  assert.equal(radii.at(-1), whole.radius);
});

test("the build's first cut is at the median x", async (t) => {
  const demo = await openDemo(t, "kd-tree", { phase: "build", points: 32, step: 1 });
  const median = pointsIn("scattered", 32).sort((a, b) => a[0] - b[0])[16][0];
  assert.match(await demo.text(".sentence"), new RegExp(`x = ${Math.round(median)}: 16 points on one side and 16`));
  await demo.set({ step: null });
  assert.match(await demo.text(".counts"), /15 nodes 8 leaves 3 levels/);
});
