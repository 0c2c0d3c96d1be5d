import assert from "node:assert/strict";
import { test } from "node:test";
import { importSourceWithLibrary } from "../../support/source.mjs";
import { assertClaims } from "../support/claims.mjs";
import { openDemo } from "../support/demo.mjs";
import { is, searchClaims, treeOf } from "../support/point-search.mjs";

const { makePoints, seededRandom } = await importSourceWithLibrary("demos/quadtree/scenes.ts", "player/random.ts");

const WORKED = { points: 6, nodesEntered: 2, nodesPruned: 3, pointsExamined: 1, found: 1 };
/** Points on a slanted lattice, none of them near the edge of the circles below. */
const LATTICE = Array.from({ length: 80 }, (_, at) => [10.3 + ((at * 97) % 700), 10.3 + ((at * 53) % 320)]);

test("the worked example enters 2 nodes, prunes 3, examines 1 point and finds it", (t) => {
  const demo = openDemo(t, "quadtree", { scene: "six-points" });
  assert.deepEqual(demo.readout, WORKED);
  assert.equal(demo.counts, "1 point tested 6 brute force 1 found");
});

test("its six steps replay the query, forwards and back, and end with the answer", (t) => {
  const demo = openDemo(t, "quadtree", { phase: "build", capacity: 9 });
  assert.deepEqual(Object.values(demo.press("Worked example")), [6, 0, 0, 0, 0]);
  const captions = Array.from({ length: demo.state.steps.count }, () => demo.next() && demo.sentence);
  assert.deepEqual([captions.length, demo.readout], [6, WORKED]);
  assert.match(captions[0], /centre is in the node from \(0, 0\) to \(8, 8\)/);
  assert.equal(
    captions[1],
    "The nearest point of the node from (0, 0) to (4, 4) is (4, 1). It is 3 away, beyond the radius of 1.5, so prune the node.",
  );
  assert.equal(captions[3], "Point b at (6, 2) is inside, so it is a hit.");
  assert.match(captions[5], /tested 1 of 6 points and found 1\.$/);
  for (const caption of captions.slice(0, -1).reverse()) assert.equal(demo.next(-1) && demo.sentence, caption);
});

test("its build has six steps, and splits at c and at e", (t) => {
  const demo = openDemo(t, "quadtree", { scene: "six-points", phase: "build" });
  const splitters = [1, 2, 3, 4, 5, 6].flatMap((step) => {
    assert.equal(demo.set({ step }).points, step);
    return demo.sentence.match(/^Insert (\w).*splits/)?.[1] ?? [];
  });
  assert.deepEqual([splitters, demo.state.steps.count], [["c", "e"], 6]);
});

test("an insertion is told in the order of its events", (t) => {
  const demo = openDemo(t, "quadtree", { scene: "six-points", phase: "build", step: 4 });
  assert.match(demo.sentence, /^Insert d .* The centre is .* the top left\. Its leaf now holds 2 points\.$/);
  demo.set({ step: 3 });
  assert.match(demo.sentence, /^Insert c .* splits\. The centre is .* the bottom left\.$/);
});

test("with code, its build takes the C's steps, and the picture has the tree as it then stands", (t) => {
  const demo = openDemo(t, "quadtree", { scene: "six-points", phase: "build", code: "c" });
  const seen = Array.from({ length: demo.state.steps.count }, (_, step) => {
    demo.set({ step: step + 1 });
    const lists = demo.state.playback.report.tree.nodes.map(({ ids, leaf }) =>
      leaf ? `[${ids.map((id) => "abcdef"[id]).join("")}]` : "*",
    );
    return `${demo.sentence.split(" ")[0]} ${lists.join("")}`;
  });
  assert.deepEqual(seen.slice(2, 9), [
    "This [abc]",
    "3 *[][][][]",
    "Move *[][][c][]",
    "Move *[][b][c][]",
    "Move *[a][b][c][]",
    "Take *[a][b][c][]",
    "This *[ad][b][c][]",
  ]);
  assert.deepEqual([seen.length, seen.at(-1)], [17, "This **[a][e][d][][b][c][f]"]);
});

test("the circle finds what a direct count finds, at any capacity", (t) => {
  const demo = openDemo(t, "quadtree", { add: `clear ${LATTICE.join(" ")}` });
  for (const [x, y, radius, capacity] of [
    [100, 100, 55, 4],
    [600, 250, 150, 1],
    [360, 170, 90, 10],
  ]) {
    const { found, pointsExamined } = demo.set({ pointer: `${x},${y}`, radius, capacity });
    assert.equal(found, LATTICE.filter(([pointX, pointY]) => Math.hypot(pointX - x, pointY - y) <= radius).length);
    assert.ok(found > 0 && pointsExamined >= found && pointsExamined < LATTICE.length);
  }
});

test("the buttons add and clear points, and the fifth click on a spot splits down to the limit", (t) => {
  const demo = openDemo(t, "quadtree");
  assert.equal(demo.readout.points, 120);
  assert.equal(demo.press("+100 scattered").points, 220);
  assert.equal(demo.press("+100 clustered").points, 320);
  assert.equal(demo.press("Clear").points, 0);
  for (let clicks = 1; clicks <= 5; clicks++) {
    const { points, nodesEntered, found } = demo.click(200, 100);
    assert.deepEqual([points, found, nodesEntered > 1], [clicks, clicks, clicks === 5]);
  }
  demo.change({ phase: "build", step: 5 });
  assert.match(demo.sentence, /Splitting stops at depth 8, so its leaf keeps 5 points/);
});

test("after Five clicks, what is added is shown", (t) => {
  const demo = openDemo(t, "quadtree", { capacity: 10 });
  assert.equal(demo.press("Five clicks").points, 5);
  assert.match(demo.sentence, /it takes 3 splits/);
  demo.next(-1);
  assert.equal(demo.click(600, 300).points, 6);
  assert.equal(demo.press("+100 scattered").points, 106);
});

test("a tap moves the circle, and only a second on the same spot adds a point", (t) => {
  const demo = openDemo(t, "quadtree");
  for (const x of [100, 300])
    assert.deepEqual([demo.click(x, 200, "finger").points, demo.state.aim.pointer.x], [120, x]);
  assert.equal(demo.click(300, 200, "finger").points, 121);
});

test("Empty space finds nothing, whichever preset came before", (t) => {
  for (const { label } of openDemo(t, "quadtree").state.demo.presets) {
    const demo = openDemo(t, "quadtree", { radius: 150 });
    demo.press(label.en);
    assert.equal(demo.press("Empty space").found, 0);
    assert.match(demo.sentence, /^The query finds no points/);
  }
});

test("the capacity presets keep the user's points, and say what each costs", (t) => {
  const demo = openDemo(t, "quadtree");
  demo.click(440, 160);
  assert.equal(demo.press("Capacity 1").points, 121);
  assert.match(demo.sentence, /But the tree has/);
  assert.equal(demo.press("Capacity 10").points, 121);
  assert.match(demo.sentence, /But the leaves are large/);
});

test("a heap stops at depth 8 and is examined whole", (t) => {
  const demo = openDemo(t, "quadtree", { scene: "heap" });
  assert.equal(demo.readout.pointsExamined, 120);
  demo.set({ phase: "build" });
  assert.match(demo.counts, /33 nodes 25 leaves 8 levels/);
});

test("a guess paints nothing of its answer", (t) => {
  const demo = openDemo(t, "quadtree", { guess: true, tree: true });
  const unsearched = openDemo(t, "quadtree", { step: 0 }).picture;
  assert.ok(demo.picture === unsearched && !demo.state.playback.report.tree.replay);
  demo.next();
  assert.ok(demo.picture !== unsearched && demo.state.playback.report.tree.replay);
  const [one, ten] = [1, 10].map((capacity) =>
    openDemo(t, "quadtree", { guess: true, tree: true, phase: "build", capacity }),
  );
  assert.deepEqual([one.picture, one.state.playback.report.tree.nodes.length], [ten.picture, 1]);
});

let known = {};

/** The points so far, their tree and the query, worked out apart from the library. */
function factsOf({ state, settings, readout, example }) {
  const { sceneName, seed } = state.config;
  const key = JSON.stringify([sceneName, seed, settings.add, settings.capacity, readout.points, example]);
  if (known.key !== key) {
    const xy = example?.points.flat() ?? makePoints(sceneName, settings.add, seededRandom(seed));
    const points = Array.from({ length: readout.points }, (_, id) => [xy[2 * id], xy[2 * id + 1]]);
    const world = example?.world ?? (sceneName === "six-points" ? [0, 0, 8, 8] : [0, 0, 720, 340]);
    const grow = (some) => treeOf(some, world.slice(2), settings.capacity, world.slice(0, 2));
    known = { key, points, grow, nodes: grow(points) };
  }
  const [x, y, radius] = example?.query ?? [state.aim.pointer.x, state.aim.pointer.y, settings.radius];
  const [center, box] = [[x, y], settings.selection];
  const distance = ({ min, max }) =>
    Math.hypot(...center.map((at, axis) => Math.max(0, min[axis] - at, at - max[axis])));
  const meetsBox = ({ min, max }) => min[0] <= box[2] && min[1] <= box[3] && max[0] >= box[0] && max[1] >= box[1];
  const reaches = sceneName === "stars" ? meetsBox : (node) => distance(node) <= radius;
  const isInside = (point) => reaches({ min: point, max: point });
  return { ...known, center, radius, distance, reaches, isInside, inside: known.points.filter(isInside).length };
}

test("every sentence is true", () => {
  const isAt = (point, said) => point.every((along, axis) => Math.abs(along - said[axis]) < 0.051);
  const idOf = (name) => (name[0] === "#" ? Number(name.slice(1)) : name === "only" ? 0 : name.charCodeAt(0) - 97);
  const ofNode = (pattern, holds) => [
    new RegExp(pattern.source.replace("BOX", String.raw`from \((\S+), (\S+)\) to \((\S+), (\S+)\)`)),
    (_, [x0, y0, x1, y1, ...said], demo) => {
      const facts = factsOf(demo);
      const node = facts.nodes.find(({ min, max }) => isAt(min, [x0, y0]) && isAt(max, [x1, y1]));
      return holds(node, facts, said);
    },
  ];
  /** `holds` gets the new point's leaf, and how many splits the point caused. */
  const ofInsert = (pattern, holds) => [
    new RegExp(String.raw`^Insert (\S+) at \((\S+), (\S+)\)\..* ${pattern.source}`),
    (_, [name, x, y, ...said], demo) => {
      const { points, nodes, grow } = factsOf(demo);
      const leaf = nodes.find(({ ids }) => ids.includes(points.length - 1));
      const splits = (nodes.length - grow(points.slice(0, -1)).length) / 4;
      const isNewest = idOf(name) === points.length - 1 && isAt(points.at(-1), [x, y]);
      return isNewest && holds(said, leaf.ids.length, demo.settings.capacity, splits, leaf.depth);
    },
  ];

  const claims = [
    ...searchClaims(factsOf),
    [/^The tree is empty/, ({ points }) => points === 0],
    [
      /^Splitting stops at depth 8, so (\d+) points/,
      (_, [count], demo) => {
        const { nodes, reaches } = factsOf(demo);
        return nodes.some((node) => node.depth === 8 && node.ids.length === count && reaches(node));
      },
    ],
    ofNode(/node BOX.* Enter the node and test/, (node, { reaches }) => reaches(node) && !node.leaf),
    ofNode(
      /node BOX.* Enter this leaf, which holds (\d+)/,
      (node, { reaches }, said) => reaches(node) && node.leaf && is(said, node.ids.length),
    ),
    ofNode(/centre is in the node BOX/, (node, { distance }) => distance(node) === 0),
    ofNode(/BOX does not overlap the box/, (node, { reaches }) => !reaches(node)),
    ofNode(
      /BOX is \((\S+), (\S+)\)\. It is (\S+) away, (\w+) the radius of (\S+)[.,] /,
      (node, { distance, center, radius: given }, [x, y, far, side, radius]) =>
        Math.abs(distance(node) - far) < 0.006 &&
        isAt(
          center.map((at, axis) => Math.min(Math.max(at, node.min[axis]), node.max[axis])),
          [x, y],
        ) &&
        far > radius === (side === "beyond") &&
        radius === given,
    ),
    [
      /at \((\S+), (\S+)\).* The centre is \((\S+), (\S+)\).* = (\d), the (top|bottom) (left|right)/,
      (_, [x, y, centerX, centerY, quadrant, row, column]) =>
        quadrant === (x >= centerX) + 2 * (y >= centerY) && quadrant === (column === "right") + 2 * (row === "bottom"),
    ],
    [
      /^Point (\S+) at \((\S+), (\S+)\) is (inside|outside)/,
      (_, [name, x, y, side], demo) => {
        const { points, isInside } = factsOf(demo);
        return isAt(points[idOf(name)], [x, y]) && isInside(points[idOf(name)]) === (side === "inside");
      },
    ],
    [/room for (\d+) point/, (_, said, demo) => is(said, demo.settings.capacity)],
    [/starts as one empty/, ({ points }) => points === 0],
    [/needs (\S+) nodes? for (\S+) point/, ({ points }, said, demo) => is(said, factsOf(demo).nodes.length, points)],
    [/ends with (\S+) lea/, (_, said, demo) => is(said, factsOf(demo).nodes.filter(({ leaf }) => leaf).length)],
    ofInsert(
      /Its leaf now holds (\d+)/,
      (said, count, room, splits) => is(said, count) && count <= room && splits === 0,
    ),
    ofInsert(
      /That exceeds the capacity of (\d+), so/,
      (said, count, room, splits) => is(said, room) && count <= room && splits === 1,
    ),
    ofInsert(
      /That exceeds the capacity of (\d+), and it takes (\d+)/,
      (said, count, room, splits) => is(said, room, splits) && count <= room,
    ),
    ofInsert(
      /Splitting stops at depth (\d+), .* keeps (\d+) .* of (\d+)/,
      (said, count, room, _, depth) => is(said, depth, count, room) && count > room,
    ),
  ];
  const also = [
    { add: "clear" },
    { add: "clear 440,160" },
    { phase: "build" },
    { scene: "own", phase: "build" },
    { scene: "six-points", phase: "build" },
  ];
  assertClaims("quadtree", claims, { also, skip: ({ scene, capacity }) => scene === "stars" && capacity !== "64" });
});

test("a point outside the root is said to be in a list that every query examines", (t) => {
  const demo = openDemo(t, "quadtree", { scene: "six-points", add: "12,3" });
  assert.deepEqual([demo.readout.pointsExamined, demo.readout.found], [2, 1]);
  demo.set({ phase: "build", step: 7 });
  assert.match(demo.sentence, /lies outside the root/);
});
