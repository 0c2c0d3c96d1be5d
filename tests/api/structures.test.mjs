// What sets each structure apart, as nodes(), stats and reinsertions show it.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Bvh, DynamicBvh, Grid, KdTree, Quadtree, SweepAndPrune, WideBvh } from "spacepart";
import { range, square } from "./support/indexes.mjs";
import { scattered, seeded } from "./support/scenes.mjs";

const boxOf = ({ minX, minY, maxX, maxY }) => [minX, minY, maxX, maxY];
const shapeOf = (tree) => tree.nodes().map(({ parent, ids }) => ({ parent, ids }));
const depthOf = (tree) => Math.max(...tree.nodes().map((node) => node.depth));
const leavesOf = (tree) => tree.nodes().filter((node) => node.leaf);

describe("DynamicBvh", () => {
  const fatBox = (tree, id) => boxOf(tree.nodes().find((node) => node.ids.includes(id)));

  test("stays balanced whatever the order of arrival and departure", () => {
    const orders = [
      (i) => [i, 0, i + 1, 1],
      (i) => [0, -i, 1, 1 - i],
      (i) => [-i, -i, i, i],
      () => [0, 0, 1, 1],
      (i) => [1.05 ** i, 0, 1.05 ** i, 1],
    ];
    for (const boxAt of orders) {
      const tree = new DynamicBvh();
      for (const i of range(4096)) tree.setBox(i, ...boxAt(i));
      assert.ok(depthOf(tree) <= 1.44 * 12, `depth ${depthOf(tree)}`);
      for (const i of range(4096 - 64)) tree.delete(i);
      assert.ok(depthOf(tree) <= 1.44 * 6, `depth ${depthOf(tree)}`);
    }
  });

  test("grows a box by the margin, 0.1 unless told, and reinserts only an item that leaves it", () => {
    assert.deepEqual(fatBox(new DynamicBvh().loadPoints([0, 0]), 0), [-0.1, -0.1, 0.1, 0.1]);
    const tree = new DynamicBvh({ margin: 2, prediction: 0 }).loadBoxes(scattered("box", 30));
    tree.setBox(30, 0, 0, 1, 1);
    const before = tree.nodes();
    tree.setBox(30, 2, -2, 3, -1);
    assert.deepEqual([fatBox(tree, 30), tree.reinsertions], [[-2, -2, 3, 3], 0]);
    assert.deepEqual(tree.nodes(), before);
    tree.setBox(30, 2.5, 0, 3.5, 1);
    assert.deepEqual([fatBox(tree, 30), tree.reinsertions], [[0.5, -2, 5.5, 3], 1]);
  });

  test("stretches a new fat box ahead by 4 steps, whether the move is set or loaded", () => {
    for (const move of [(tree, box) => tree.setBox(0, ...box), (tree, box) => tree.loadBoxes(box)]) {
      const tree = new DynamicBvh({ margin: 1 }).loadBoxes([0, 0, 1, 1]);
      const counts = range(6).map((i) => {
        const step = i + 1;
        move(tree, [3 * step, -2 * step, 3 * step + 1, 1 - 2 * step]);
        if (step === 1) assert.deepEqual(fatBox(tree, 0), [2, -11, 17, 0]);
        return tree.reinsertions;
      });
      assert.deepEqual(counts, [1, 1, 1, 1, 1, 2]);
    }
  });

  test("does not take a load for a move when the same ids arrived in another order", () => {
    const tree = new DynamicBvh({ margin: 1 });
    tree.setPoint(1, 50, 0);
    tree.setPoint(0, 0, 0);
    tree.loadPoints([0, 0, 50, 0]);
    assert.deepEqual([fatBox(tree, 0), tree.reinsertions], [[-1, -1, 1, 1], 0]);
  });

  test("predicts nothing from a jump past many other items", () => {
    const tree = new DynamicBvh({ margin: 1 }).loadPoints(scattered("point", 400));
    tree.setPoint(400, 0, 0);
    tree.setPoint(400, 50, 50);
    assert.deepEqual(fatBox(tree, 400), [49, 49, 51, 51]);
    tree.setPoint(400, 52, 50);
    assert.deepEqual(fatBox(tree, 400), [51, 49, 61, 51]);
  });

  test("shrinks a fat box that has become far too large", () => {
    for (const [x, y] of [
      [100, 0],
      [0, 100],
    ]) {
      const tree = new DynamicBvh({ margin: 1 }).loadPoints([0, 0]);
      tree.setPoint(0, x, y);
      tree.setPoint(0, x, y);
      assert.deepEqual([fatBox(tree, 0), tree.reinsertions], [[x - 1, y - 1, x + 1, y + 1], 2]);
    }
  });

  test("reinserts less with a wider margin, and less again with prediction", () => {
    const options = [
      [0, 0],
      [1, 0],
      [1, 4],
      [8, 4],
    ];
    const counts = options.map(([margin, prediction]) => {
      const tree = new DynamicBvh({ margin, prediction });
      const start = scattered("point", 100);
      for (const frame of range(51)) tree.loadPoints(start.map((value, i) => value + (frame * ((i % 4) - 1.5)) / 4));
      return tree.reinsertions;
    });
    assert.equal(counts[0], 100 * 50);
    assert.ok(
      counts.every((count, i) => i === 0 || count < counts[i - 1]),
      String(counts),
    );
  });
});

describe("Bvh", () => {
  const [first, second] = [1, 2].map((seed) => scattered("box", 100, { seed }));
  const MOVES = [
    (tree) => tree.loadBoxes(second),
    (tree) => {
      for (const id of range(100)) tree.setBox(id, ...second.slice(4 * id, 4 * id + 4));
    },
  ];

  test("with refit keeps its shape through moves, and its leaves fit their items", () => {
    for (const move of MOVES) {
      const tree = new Bvh({ refit: true, leafSize: 1 }).loadBoxes(first);
      const shape = shapeOf(tree);
      move(tree);
      assert.deepEqual(shapeOf(tree), shape);
      for (const leaf of leavesOf(tree)) assert.deepEqual(boxOf(leaf), boxOf(tree.get(leaf.ids[0])));
    }
  });

  test("without refit is built afresh", () => {
    for (const move of MOVES) {
      const tree = new Bvh().loadBoxes(first);
      tree.nodes();
      move(tree);
      assert.deepEqual(tree.nodes(), new Bvh().loadBoxes(second).nodes());
    }
  });
});

describe("Quadtree", () => {
  const bounds = square(0, 64);

  test("splits at the fifth item, down to depth 8, and merges back when one goes", () => {
    const tree = new Quadtree({ bounds }).loadPoints(new Array(8).fill(1));
    assert.equal(tree.nodes().length, 1);
    tree.setPoint(4, 1, 1);
    assert.deepEqual([depthOf(tree), tree.nodes().length], [8, 33]);
    tree.delete(0);
    assert.deepEqual(shapeOf(tree), [{ parent: -1, ids: [1, 2, 3, 4] }]);
  });

  test("after any moves and deletions is the tree that its remaining items would make", () => {
    const random = seeded(1);
    const tree = new Quadtree({ bounds, capacity: 2 }).loadBoxes(scattered("box", 200));
    for (let size = 199; size >= 0; size--) {
      const [x, y] = [random.below(64), random.below(64)];
      tree.setBox(random.below(size + 1), x, y, x + random.below(3), y);
      tree.delete(size);
      const remaining = range(size).flatMap((id) => boxOf(tree.get(id)));
      assert.deepEqual(tree.nodes(), new Quadtree({ bounds, capacity: 2 }).loadBoxes(remaining).nodes());
    }
  });

  test("puts the centre in the last quadrant, and keeps straddlers and outsiders in the root", () => {
    const tree = new Quadtree({ bounds, capacity: 1, maxDepth: 1 }).loadBoxes([
      32, 32, 32, 32, 9, 9, 32, 10, 70, 0, 71, 1,
    ]);
    assert.deepEqual(
      tree.nodes().map((node) => node.ids),
      [[1, 2], [], [], [], [0]],
    );
  });
});

test("KdTree cuts at the median, across x and y in turn", () => {
  const tree = new KdTree({ leafSize: 1 }).loadPoints([0, 0, 1, 90, 5, 10, 6, 70]);
  assert.deepEqual(leavesOf(tree).map(boxOf), [
    [0, 0, 5, 90],
    [0, 90, 5, 90],
    [5, 0, 6, 70],
    [5, 70, 6, 90],
  ]);
});

test("WideBvh packs eight items to a leaf and eight children to a node", () => {
  const tree = new WideBvh().loadPoints(scattered("point", 512));
  assert.deepEqual([tree.nodes().length, depthOf(tree)], [1 + 8 + 64, 2]);
});

test("SweepAndPrune tests just the pairs that overlap on its axis, frame after frame", () => {
  for (const [offset, axis] of ["x", "y"].entries()) {
    const index = new SweepAndPrune({ axis });
    for (const [seed, count] of [
      [1, 200],
      [2, 200],
      [2, 150],
      [3, 250],
    ]) {
      const boxes = scattered("box", count, { seed });
      const overlap = (a, b) =>
        boxes[4 * a + offset] <= boxes[4 * b + offset + 2] && boxes[4 * b + offset] <= boxes[4 * a + offset + 2];
      index.loadBoxes(boxes).pairs();
      assert.equal(index.stats.itemsTested, range(count).flatMap((a) => range(a).filter((b) => overlap(a, b))).length);
    }
  }
});

test("Grid gives an item outside its bounds to the nearest cell", () => {
  const grid = new Grid({ cellSize: 8, bounds: square(0, 64) }).loadPoints([-500, 20, 64, 1e9]);
  assert.deepEqual(grid.nodes().map(boxOf), [
    [0, 16, 8, 24],
    [56, 56, 64, 64],
  ]);
});

test("a grid pairs boxes that touch anywhere in a cell, whatever their widths", () => {
  const grid = new Grid({ cellSize: 8, bounds: square(0, 64) });
  for (const i of range(8 * 17 * 17)) {
    const [edge, before, after] = [24 + (i % 8), (i >> 3) % 17, Math.floor((i >> 3) / 17)];
    assert.equal(grid.loadBoxes([edge - before, 0, edge, 1, edge, 0, edge + after, 1]).countPairs(), 1);
    assert.equal(grid.loadBoxes([0, edge - before, 1, edge, 0, edge, 1, edge + after]).countPairs(), 1);
  }
});
