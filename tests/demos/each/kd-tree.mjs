import assert from "node:assert/strict";
import { test } from "node:test";
import { count, distance, records } from "../../support/plain-geometry.mjs";
import { importSource } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";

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

test("the search does the work of a textbook kd-tree, in every scene", (t) => {
  const demo = openDemo(t, "kd-tree");
  for (const [scene, points, neighbors, at] of [
    ["scattered", 96, 1, [445, 205]],
    ["scattered", 400, 5, [3, 330]],
    ["clustered", 200, 3, [440, 150]],
    ["ring", 96, 1, [360, 170]],
  ]) {
    const readout = demo.set({ scene, points, neighbors, pointer: at.join() });
    assert.deepEqual(readout, search(pointsIn(scene, points), at, neighbors));
  }
  assert.match(demo.sentence, /equally far/);
});

test("step by step, the circle only ever shrinks, and ends at the nearest point", (t) => {
  const demo = openDemo(t, "kd-tree");
  const whole = demo.readout;
  const radii = [];
  for (let step = 0; step <= whole.nodesEntered + whole.nodesPruned + whole.tests; step++) {
    radii.push(demo.set({ step }).radius ?? Infinity);
  }
  assert.deepEqual(
    radii,
    radii.toSorted((a, b) => b - a),
  );
  assert.ok(new Set(radii).size > 2);
  assert.equal(radii.at(-1), whole.radius);
  assert.match(demo.sentence, /ends with 6 of 96 points tested, and the nearest is 15.3 away/);
});

test("the build's first cut is at the median x", (t) => {
  const demo = openDemo(t, "kd-tree", { phase: "build", points: 32, step: 1 });
  const median = pointsIn("scattered", 32).sort((a, b) => a[0] - b[0])[16][0];
  assert.match(demo.sentence, new RegExp(`x = ${Math.round(median)}. That puts 16 points on one side and 16`));
  demo.set({ step: null });
  assert.match(demo.counts, /15 nodes 8 leaves 3 levels/);
});

test("the presets of a search leave the build, and the worst case aims at the ring's centre", (t) => {
  const demo = openDemo(t, "kd-tree", { scene: "ring", phase: "build", points: 200, aim: "10,10" });
  assert.deepEqual(demo.press("The worst case"), search(pointsIn("ring", 200), [360, 170], 1));
  demo.press("Split by split");
  assert.equal(demo.press("The 5 nearest").nearest.length, 5);
});

test("a guess is not given away", (t) => {
  for (const [phase, answer] of [
    ["query", ["amber", "green"]],
    ["build", ["blue", "purple"]],
  ]) {
    const demo = openDemo(t, "kd-tree", { phase, guess: true, tree: true });
    const painted = () => answer.filter((color) => demo.colors.includes(color));
    assert.deepEqual(painted(), []);
    const { nodes, replay } = demo.state.playback.report.tree;
    assert.ok(replay ? nodes.every((_, at) => replay.stateOf(at) === "unvisited") : nodes.length === 1);
    demo.next();
    assert.deepEqual(painted(), answer);
  }
});

test("every sentence is true", () => {
  const pointsOn = ({ state, settings }) => pointsIn(state.config.sceneName, settings.points);
  /** In ascending order. */
  function distancesIn(demo) {
    const { x, y } = demo.state.aim.pointer;
    return pointsOn(demo)
      .map((point) => distance(point, [x, y]))
      .sort((a, b) => a - b);
  }
  const rounds = (said, value) => Math.abs(said - value) <= 0.0501;
  const leavesOf = (points) => (points <= 4 ? 1 : leavesOf(points >> 1) + leavesOf(points - (points >> 1)));
  /** The sizes that a region can have at a depth. */
  const sizesAt = (points, depth) => [Math.floor(points / 2 ** depth), Math.ceil(points / 2 ** depth)];
  const isRegion = (size, { settings }) =>
    [0, 1, 2, 3, 4, 5, 6, 7].some((depth) => sizesAt(settings.points, depth).includes(size));
  const isCut = (axis, at, demo) => count(pointsOn(demo), (point) => Math.round(point["xy".indexOf(axis)]) === at) > 0;
  const claims = [
    [
      /(\d+) of (?:the )?(\d+) points/,
      ({ tests }, [said, points], { settings }) => said === tests && points === settings.points,
    ],
    [
      /the nearest is (\S+) away/,
      (_, [said], demo) => demo.settings.neighbors === 1 && rounds(said, distancesIn(demo)[0]),
    ],
    [
      /the (\d+) nearest are within ([\d.]*\d)/,
      (_, [k, said], demo) => k === demo.settings.neighbors && rounds(said, distancesIn(demo)[k - 1]),
    ],
    [/outside the circle is pruned/, ({ nodesPruned }) => nodesPruned > 0],
    [
      /nothing is pruned.* all (\d+) points/,
      (now, [said]) => now.nodesPruned === 0 && now.tests === said && said === now.bruteForceTests,
    ],
    [/equally far away/, (_, __, demo) => distancesIn(demo).at(-1) < 1.1 * distancesIn(demo)[0]],
    [
      /reaches most regions/,
      (now) => now.nodesPruned > 0 && now.nodesEntered > now.nodesPruned && 2 * now.tests > now.bruteForceTests,
    ],
    [
      /of the (\d+) points. There is no circle yet/,
      ({ radius }, [points], { settings }) => radius === null && points === settings.points,
    ],
    [
      /region’s (\d+) points are split at (.) = (\d+)/,
      (_, [size, axis, at], demo) => size > 4 && isRegion(size, demo) && isCut(axis, at, demo),
    ],
    [/is a leaf, so test its (\d+)/, (_, [size], demo) => size <= 4 && isRegion(size, demo)],
    [/skip its (\d+)/, (_, [size], demo) => isRegion(size, demo)],
    [/This point is (\S+) away/, (_, [said], demo) => distancesIn(demo).some((one) => rounds(said, one))],
    [
      /is (\S+) away, outside the circle of radius ([\d.]*\d)/,
      ({ radius }, [away, said]) => away > said && rounds(said, radius),
    ],
    [/not enough neighbours/, ({ tests, radius }, _, { settings }) => tests < settings.neighbors && radius === null],
    [
      /From now on, .* circle of radius ([\d.]*\d)/,
      ({ tests, radius }, [said], { settings }) => tests === settings.neighbors && rounds(said, radius),
    ],
    [
      /is (\S+) away, inside the circle, so the circle shrinks to radius ([\d.]*\d)/,
      ({ radius }, [away, said]) => away <= said && rounds(said, radius),
    ],

    [/(\d+) leaves/, (_, [leaves], { settings }) => leaves === leavesOf(settings.points)],
    [/root holds all (\d+)/, (_, [points], { settings }) => points === settings.points],
    [
      /At depth (\d+), split at the median, (.) = (\d+)\. That puts (\d+) points on one side and (\d+)/,
      (_, [depth, axis, at, low, high], demo) =>
        axis === "xy"[depth % 2] &&
        isCut(axis, at, demo) &&
        low === (low + high) >> 1 &&
        sizesAt(demo.settings.points, depth).includes(low + high),
    ],
  ];
  assertClaims("kd-tree", claims, {
    also: [{ neighbors: 3 }, { points: 8, neighbors: 8 }, { points: 24, phase: "build" }],
  });
});
