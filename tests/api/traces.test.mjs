// Why each step was taken, the steps of building and editing, and nodes(view).
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Bvh, Grid, KdTree, Octree, Quadtree } from "spacepart";
import { allIndexes, CLASSES, LOADERS, range, SETTERS, square } from "./support/indexes.mjs";
import { isGrid } from "./support/inside.mjs";
import { favourGrid, favourTree } from "./support/parts.mjs";
import { KINDS, scattered, seeded } from "./support/scenes.mjs";

const CHANGES = { changes: true };
const SIX_POINTS = [1, 1, 6, 2, 2, 6, 1, 3, 3, 1, 7, 7];
const SIX_BOXES = [1, 2, 4, 7, 8, 9].flatMap((x) => [x - 0.25, 0, x + 0.25, 1]);
const sixPointTree = () => new Quadtree({ bounds: square(0, 8), capacity: 2 });
const nodeSteps = ({ steps }) => steps.filter(({ type }) => type === "enter" || type === "prune");
const reasons = (trace) => nodeSteps(trace).map(({ type, node, key, limit }) => [type, node, key, limit]);
const corners = (box) => `${box.minX},${box.minY} ${box.maxX},${box.maxY}`;
const story = ({ steps }) =>
  steps.map((step) =>
    [step.type, step.id, corners(step.box), step.depth].filter((part) => part !== undefined).join(" "),
  );

const gap = (min, max, at) => Math.max(0, min - at, at - max);
const distance = (box, x, y) => Math.hypot(gap(box.minX, box.maxX, x), gap(box.minY, box.maxY, y));

function entryTime(box, x0, y0, x1, y1) {
  const slab = (min, max, from, to) => [(min - from) / (to - from), (max - from) / (to - from)].sort((a, b) => a - b);
  const [x, y] = [slab(box.minX, box.maxX, x0, x1), slab(box.minY, box.maxY, y0, y1)];
  const enter = Math.max(0, x[0], y[0]);
  return enter <= Math.min(1, x[1], y[1]) ? enter : Infinity;
}

describe("a step's key and limit", () => {
  test("in the quadtree of six points are the distance to the square and the radius", () => {
    const tree = sixPointTree().loadPoints(SIX_POINTS);
    assert.deepEqual(reasons(tree.trace(() => tree.searchCircle(7, 1, 1.5))), [
      ["enter", 0, 0, 1.5],
      ["prune", 1, 3, 1.5],
      ["enter", 6, 0, 1.5],
      ["prune", 7, Math.sqrt(18), 1.5],
      ["prune", 8, 3, 1.5],
    ]);
  });

  test("in the BVH of six boxes are the ray's entry and its best hit so far", () => {
    const tree = new Bvh().loadBoxes(SIX_BOXES);
    assert.deepEqual(reasons(tree.trace(() => tree.raycast(0, 0.5, 10, 0.5))), [
      ["enter", 0, 0.075, 1],
      ["enter", 1, 0.075, 1],
      ["enter", 2, 0.075, 1],
      ["prune", 3, 0.175, 0.075],
      ["prune", 4, 0.675, 0.075],
    ]);
    assert.deepEqual(reasons(tree.trace(() => tree.raycast(0, 5, 10, 5))), [["prune", 0, Infinity, 1]]);
  });

  const WITH_NODES = CLASSES.filter(([name]) => name !== "BruteForce" && name !== "SweepAndPrune").flatMap(
    ([name, make]) =>
      name === "SpatialIndex"
        ? [
            [`${name}'s grid`, make, favourGrid],
            [`${name}'s tree`, make, favourTree],
          ]
        : [[name, make]],
  );
  for (const [name, make, favour] of WITH_NODES) {
    test(`in ${name} are what plain arithmetic gives`, () => {
      const index = make().loadPoints(scattered("point", 200).map(Math.abs));
      const { unit } = seeded(2);
      const holds = (query, keyOf) => {
        favour?.(index);
        const steps = nodeSteps(index.trace(query));
        assert.ok(steps.length > 0);
        for (const { box, key, depth } of steps) {
          // A wide root and a sorted grid's cells are entered untested, and a grid's outermost cells reach beyond their boxes.
          const untested = depth === 0 && /Wide|SpatialIndex/.test(name);
          if (name === "Grid" && (Math.min(box.minX, box.minY) === 0 || Math.max(box.maxX, box.maxY) === 64)) continue;
          const wanted = untested ? 0 : keyOf(box);
          assert.ok(key === wanted || Math.abs(key - wanted) < 1e-12, `key ${key}, not ${wanted}`);
        }
        return steps.map((step) => step.limit);
      };
      for (const _ of range(30)) {
        const [x, y, x1, y1] = range(4).map(() => 60 * unit());
        const toCircle = (box) => (isGrid(name) ? 0 : distance(box, x, y));
        assert.deepEqual(new Set(holds(() => index.searchCircle(x, y, 7), toCircle)), new Set([7]));
        const toBox = (box) => (distance(box, x, y) === 0 ? 0 : Infinity);
        assert.deepEqual(new Set(holds(() => index.searchBox(x, y, x, y), toBox)), new Set([0]));
        const nearestOnes = () => index.nearest(x, y, { k: 3, maxDistance: 50 });
        const limits = holds(nearestOnes, (box) => distance(box, x, y));
        assert.equal(limits[0], 50);
        assert.ok(limits.every((limit, i) => i === 0 || limit <= limits[i - 1]));
        assert.ok(limits.at(-1) >= index.distanceTo(nearestOnes()[2], x, y));
        const toRay = (box) => entryTime(box, x, y, x1, y1);
        assert.deepEqual(new Set(holds(() => index.raycastAll(x, y, x1, y1), toRay)), new Set([1]));
      }
    });
  }

  test("in an octree are a distance and the radius, and its node is the one listed", () => {
    const tree = new Octree({ bounds: { ...square(0, 8), minZ: 0, maxZ: 8 }, capacity: 1 });
    const { unit } = seeded(3);
    for (const id of range(80)) tree.setPoint(id, 8 * unit(), 8 * unit(), 8 * unit());
    const nodes = tree.nodes();
    const steps = nodeSteps(tree.trace(() => tree.searchSphere(5, 3, 6, 2)));
    assert.deepEqual(new Set(steps.map((step) => step.type)), new Set(["enter", "prune"]));
    for (const { type, box, node, key, limit } of steps) {
      assert.deepEqual({ ...nodes[node], ...box }, nodes[node]);
      assert.ok(Math.abs(key - Math.hypot(distance(box, 5, 3), gap(box.minZ, box.maxZ, 6))) < 1e-12);
      assert.deepEqual([limit, type], [2, key <= 2 ? "enter" : "prune"]);
    }
  });
});

describe("the steps of a change", () => {
  test("follow the lecture's quadtree: down, in, split, and merge again", () => {
    const tree = sixPointTree().loadPoints(SIX_POINTS.slice(0, 4));
    const stepsOf = (change) => story(tree.trace(change, CHANGES));
    assert.deepEqual(
      stepsOf(() => tree.setPoint(2, 2, 6)),
      ["file 2 0,0 8,8 0", "split 0,0 8,8 0", "file 2 0,4 4,8 1", "file 1 4,0 8,4 1", "file 0 0,0 4,4 1"],
    );
    assert.deepEqual(
      stepsOf(() => tree.setPoint(3, 1, 3)),
      ["descend 3 0,0 8,8 0", "file 3 0,0 4,4 1"],
    );
    assert.deepEqual(
      stepsOf(() => [tree.setPoint(3, 1, 2), tree.delete(0), tree.delete(77)]),
      [],
    );
    assert.deepEqual(
      stepsOf(() => tree.delete(1)),
      ["merge 0,0 8,8 0"],
    );
  });

  test("say where the BVH and the kd-tree cut", () => {
    const cuts = (tree) =>
      tree
        .trace(() => tree.loadPoints([1, 0, 2, 3, 4, 1, 7, 2, 8, 5, 9, 4]), CHANGES)
        .steps.flatMap(({ type, depth, axis, at }) => (type === "split" ? `${depth}: ${axis} ${at}` : []));
    assert.deepEqual(cuts(new Bvh()), ["0: x 7", "1: x 2", "1: y 4"]);
    assert.deepEqual(cuts(new KdTree({ leafSize: 2 })), ["0: x 7", "1: y 1", "1: y 4"]);
  });

  /** Plays the steps, and returns where each item ends up. */
  function play(places, className, { steps }) {
    for (const { type, id, box, depth } of steps) {
      const place = `${depth} ${corners(box)}`;
      if (type === "file") places.set(id, isGrid(className) ? [...(places.get(id) ?? []), place] : [place]);
      if (type !== "merge") continue;
      for (const [other, [at]] of places) {
        const [level, minX, minY, maxX, maxY] = at.split(/[ ,]/).map(Number);
        if (level > depth && distance(box, (minX + maxX) / 2, (minY + maxY) / 2) === 0) places.set(other, [place]);
      }
    }
  }

  function assertPlaces(places, index, name) {
    const listed = index.nodes().flatMap((node) => node.ids.map((id) => `${id}: ${node.depth} ${corners(node)}`));
    const played = [...places].flatMap(([id, all]) => all.map((place) => `${id}: ${place}`));
    assert.deepEqual(played.sort(), listed.sort(), name);
  }

  test("lead to the nodes that are listed afterwards, in the five classes that have them", () => {
    for (const [seed, kind] of KINDS.entries()) {
      for (const { name, className, index } of allIndexes()) {
        const places = new Map();
        const load = index.trace(() => index[LOADERS[kind]](scattered(kind, 60, { seed })), CHANGES);
        if (!/^(Grid|SpatialHash|Quadtree|Bvh|KdTree)$/.test(className)) {
          assert.deepEqual(load.steps, [], name);
          continue;
        }
        play(places, className, load);
        assertPlaces(places, index, name);
        const splits = load.steps.filter((step) => step.type === "split").map((step) => corners(step.box));
        const branches = index.nodes().flatMap((node) => (node.leaf ? [] : corners(node)));
        if (className === "Quadtree") assert.deepEqual(splits.sort(), branches.sort(), name);
        else assert.deepEqual(splits, branches, name);
        if (!isGrid(className) && (className !== "Quadtree" || name.includes("64"))) continue;

        const random = seeded(seed);
        for (const turn of range(120)) {
          const id = random.below(70);
          const shape = scattered(kind, 1, { seed: 100 + turn });
          places.delete(id);
          play(
            places,
            className,
            index.trace(() => [index.delete(id), turn % 3 === 0 && index[SETTERS[kind]](id, ...shape)], CHANGES),
          );
          assertPlaces(places, index, name);
        }
      }
    }
  });

  test("come before a query's when it has to build, once, and only in a trace that asks for them", () => {
    const tree = new Bvh().loadBoxes(SIX_BOXES);
    const query = () => tree.raycast(0, 0.5, 10, 0.5, { filter: (id) => id === 5 });
    const outer = tree.trace(() => tree.trace(query, CHANGES));
    const { steps } = outer.result;
    assert.deepEqual(
      steps.slice(0, 9).map((step) => step.type),
      ["split", "split", "file", "file", "file", "split", "file", "file", "file"],
    );
    assert.deepEqual(steps.slice(9), outer.steps);
    assert.deepEqual(tree.trace(query, CHANGES).steps, outer.steps);
    assert.deepEqual(tree.trace(() => tree.loadBoxes(SIX_BOXES).nodes()).steps, []);
  });

  test("are kept, with the walk's, when a filter throws", () => {
    const stepsWith = (ask) => {
      const tree = new Bvh().loadBoxes(SIX_BOXES);
      return tree.trace(() => ask((filter) => tree.nearest(0, 0, { filter })), CHANGES).steps;
    };
    const thrown = stepsWith((query) => assert.throws(() => query(() => assert.fail("mine")), /mine/));
    assert.equal(thrown[0].type, "split");
    assert.deepEqual(
      thrown,
      stepsWith((query) => query(() => true)),
    );
  });

  test("are cut off at the limit, and the change is whole", () => {
    const grid = new Grid({ cellSize: 1, bounds: square(0, 64) });
    const { steps, truncated } = grid.trace(() => grid.loadBoxes(range(70).flatMap(() => [0, 0, 63, 63])), CHANGES);
    assert.deepEqual([steps.length, truncated, grid.searchBox(9, 9, 9, 9).length], [250_000, true, 70]);
  });

  test("need a plain option, and survive a function that throws or disposes", () => {
    const tree = sixPointTree();
    assert.throws(() => tree.trace(() => 0, { change: true }), /trace has no option "change"/);
    assert.throws(() => tree.trace(() => 0, { changes: 1 }), /changes must be true or false/);
    assert.throws(() => tree.trace(() => tree.setPoint(0, Number.NaN, 1), CHANGES), RangeError);
    assert.deepEqual(story(tree.trace(() => [tree.setPoint(0, 1, 1), tree.dispose()], CHANGES)), ["file 0 0,0 8,8 0"]);
  });
});

test("an object may be disposed of inside nested traces, and then refuses another", () => {
  for (const tree of [sixPointTree(), new Octree({ bounds: { ...square(0, 8), minZ: 0, maxZ: 8 } })]) {
    assert.equal(tree.trace(() => tree.trace(() => tree.dispose() ?? 7)).result.result, 7);
    assert.throws(() => tree.trace(() => 0), /disposed/);
  }
});

describe("nodes(view)", () => {
  test("lists the nodes that touch the view, as they are, with their parents among them", () => {
    const random = seeded(4);
    for (const { name, index } of allIndexes()) {
      const all = index.loadBoxes(scattered("box", 300, { sizes: "mixed" })).nodes();
      const views = range(12).map(() => square(0, random.below(20)));
      for (const { minX, maxX } of [...views, square(-Infinity, Infinity), square(900, 901)]) {
        const [x, y] = [random.below(60), random.below(60)];
        const view = { minX: minX + x, minY: minX + y, maxX: maxX + x, maxY: maxX + y };
        const kept = all.filter(
          (n) => n.minX <= view.maxX && view.minX <= n.maxX && n.minY <= view.maxY && view.minY <= n.maxY,
        );
        const wanted = kept.map((node) => ({ ...node, parent: kept.indexOf(all[node.parent]) }));
        assert.deepEqual(index.nodes(view), wanted, name);
      }
    }
  });

  test("names what is wrong with a view", () => {
    const tree = sixPointTree();
    assert.throws(() => tree.nodes([0, 0, 1, 1]), /view must be a box/);
    assert.throws(() => tree.nodes(square(5, 1)), /view.minX \(5\) is greater than maxX/);
    assert.throws(() => tree.nodes(square(0, Number.NaN)), /view.maxX must be a number/);
  });
});
