import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";
import { searchClaims, treeOf } from "../support/point-search.mjs";

const { seededRandom } = await importSource("player/random.ts");

const openOctree = (t, attributes) => openDemo(t, "octree", { paused: true, ...attributes });

test("a sphere that is put outside the cube is kept on its edge, with a notice", (t) => {
  const demo = openOctree(t, { center: "500,-3,40" });
  assert.match(demo.notices, /became 100,0,40/);
  assert.equal(demo.readout.points, 300);
});

test("it finds what an unsplit tree finds, examining fewer points", (t) => {
  const demo = openOctree(t, { points: 30, capacity: 32, radius: 30 });
  const { found, ...unsplit } = demo.readout;
  assert.deepEqual(unsplit, { points: 30, nodesEntered: 1, nodesPruned: 0, pointsExamined: 30 });
  const split = demo.set({ capacity: 1 });
  assert.ok(found > 0 && split.found === found && split.pointsExamined < 20, JSON.stringify(split));
  assert.equal((split.nodesEntered + split.nodesPruned) % 8, 1);
  assert.deepEqual(demo.set({ step: 1 }), { points: 30, nodesEntered: 1, nodesPruned: 0, pointsExamined: 0, found: 0 });
});

test("dragging turns the cube without changing the answer, or moves the sphere", (t) => {
  const demo = openOctree(t);
  const { readout, picture } = demo;
  assert.deepEqual(demo.drag([40, 40], [80, 60]), readout);
  assert.ok(demo.state.attributes.turn === "48,28" && demo.picture !== picture);
  assert.ok(demo.drag([663, 243], [573, 213]).found < readout.found);
  assert.equal(demo.state.attributes.center, "20,24,78");
  const handles = demo.state.playback.current.run.handles();
  assert.deepEqual(
    [...handles, { x: 40, y: 40 }].map((at) => demo.gesture.canGrab(at)),
    [true, true, true, false],
  );
});

test("the presets do what they say", (t) => {
  const demo = openOctree(t, { capacity: 1 });
  const { nodesEntered, nodesPruned } = demo.press("One split, step by step") && demo.change({ step: 999 });
  assert.equal(nodesEntered + nodesPruned, 9);
  assert.equal(demo.press("Empty space").found, 0);
  assert.equal(demo.press("1,000 points").found, 0);
  demo.press("In the middle");
  assert.match(demo.sentence, /reaches every child of the root/);
});

test("a guess paints nothing of its answer", (t) => {
  const demo = openOctree(t, { guess: true });
  const unsearched = openOctree(t, { step: 0 }).picture;
  assert.equal(demo.picture, unsearched);
  demo.next();
  assert.notEqual(demo.picture, unsearched);
});

/** The points, their tree and the sphere, worked out apart from the demo and the library. */
function factsOf({ state, settings }) {
  const random = seededRandom(state.config.seed);
  const clusters =
    state.config.sceneName === "clustered"
      ? [
          [74, 30, 68],
          [26, 74, 30],
        ]
      : [];
  const points = Array.from(
    { length: settings.points },
    (_, id) => clusters[id % 3]?.map((at) => at + 24 * (random() - random())) ?? [0, 1, 2].map(() => 100 * random()),
  );
  const reaches = ({ min, max }) =>
    Math.hypot(...settings.center.map((at, axis) => Math.max(0, min[axis] - at, at - max[axis]))) <= settings.radius;
  const areInside = points.map((point) => reaches({ min: point, max: point }));
  const nodes = treeOf(points, [100, 100, 100], settings.capacity);
  return { nodes, reaches, areInside, inside: areInside.filter(Boolean).length };
}

test("of a very fine tree only the largest cubes are drawn, which it says, and all are counted", (t) => {
  const demo = openOctree(t);
  assert.deepEqual(demo.labels, ["top", "front"]);
  assert.equal(demo.set({ points: 1000, capacity: 1, radius: 60 }).found, factsOf(demo).inside);
  assert.equal(demo.labels.at(-1), "The smallest cubes are not drawn.");
});

test("every sentence is true", () => {
  /** The cube of the current step: the nodes are tested in the order in which they are listed. */
  const ofCube = (pattern, holds) => [
    pattern,
    ({ nodesEntered, nodesPruned }, [side, count], demo) => {
      const { nodes, reaches } = factsOf(demo);
      const node = nodes.filter(({ parent }) => parent < 0 || reaches(nodes[parent]))[nodesEntered + nodesPruned - 1];
      return Math.abs(node.max[0] - node.min[0] - side) < 0.006 && holds(reaches(node), node, count);
    },
  ];
  const claims = [
    ...searchClaims(factsOf),
    ofCube(/reaches this cube, which is (\S+) wide/, (reached, { leaf }) => reached && !leaf),
    ofCube(
      /reaches this leaf, which is (\S+) wide and holds (\d+)/,
      (reached, { leaf, ids }, count) => reached && leaf && ids.length === count,
    ),
    ofCube(/does not reach this cube, which is (\S+) wide/, (reached) => !reached),
    [
      /^Point #(\d+) is (inside|outside) /,
      (_, [id, side], demo) => factsOf(demo).areInside[id] === (side === "inside"),
    ],
  ];
  assertClaims("octree", claims, { skip: ({ scene, points }) => scene === "scattered" && points > 300 });
});
