// The lecture's worked examples.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BruteForce, Bvh, cellOf, Grid, Quadtree, SpatialHash } from "spacepart";
import { CLASSES, range, square } from "./support/indexes.mjs";
import { seeded } from "./support/scenes.mjs";

const CANVAS = { minX: 0, minY: 0, maxX: 720, maxY: 340 };
const grids = (cellSize, bounds = CANVAS) => [new Grid({ cellSize, bounds }), new SpatialHash({ cellSize })];
const stepsOf = (trace, type) => trace.steps.filter((step) => step.type === type);

function spread(count, seed, margin) {
  const { unit } = seeded(seed);
  return range(count).map(() => [margin + unit() * (720 - 2 * margin), margin + unit() * (340 - 2 * margin)]);
}

describe("cells", () => {
  test("a point's cell is its coordinates over the size, rounded down", () => {
    const examples = [
      [130, 75, 2, 1],
      [26, 24, 0, 0],
      [49.9, 50, 0, 1],
      [-10, 20, -1, 0],
      [199, 399, 3, 7],
    ];
    for (const [x, y, column, row] of examples) {
      assert.deepEqual(cellOf(x, y, 50), [column, row]);
      for (const grid of grids(50, square(-100, 400))) {
        const cell = { minX: 50 * column, minY: 50 * row, maxX: 50 * column + 50, maxY: 50 * row + 50 };
        assert.deepEqual(grid.loadPoints([x, y]).nodes(), [{ ...cell, depth: 0, parent: -1, leaf: true, ids: [0] }]);
      }
    }
  });

  test("a point on a border is in the later cell, for a size with no exact reciprocal too", () => {
    for (const i of range(200)) assert.deepEqual(cellOf(49 * i, -49 * i, 49), [i, 0 - i]);
    assert.deepEqual(cellOf(-5e-324, -0, 50), [-1, 0]);
  });

  test("a query at (120, 80) with radius 30 looks in columns 1 to 3 of rows 1 and 2", () => {
    for (const grid of grids(50)) {
      grid.loadPoints(spread(300, 1, 0).flat());
      const entered = stepsOf(
        grid.trace(() => grid.searchCircle(120, 80, 30)),
        "enter",
      );
      assert.deepEqual(
        entered.map(({ box }) => `${box.minX / 50},${box.minY / 50}`),
        ["1,1", "2,1", "3,1", "1,2", "2,2", "3,2"],
      );
    }
  });

  test("a hash keeps apart the cells (1, 1) and (-1, -1), whose XOR of products is the same", () => {
    const hash = new SpatialHash({ cellSize: 1 }).loadPoints([1.5, 1.5, -0.5, -0.5]);
    assert.deepEqual(hash.searchBox(1, 1, 1.9, 1.9), [0]);
    assert.equal(hash.stats.itemsTested, 1);
  });
});

describe("pair tests", () => {
  const testsOf = (index) => {
    index.pairs();
    return index.stats.itemsTested;
  };
  const ballsAt = (centres) => centres.flatMap(([x, y]) => [x, y, 5]);

  test("brute force makes one for every two balls", () => {
    const tests = [300, 600, 1200].map((count) => testsOf(new BruteForce().loadCircles(ballsAt(spread(count, 1, 5)))));
    assert.deepEqual(tests, [44_850, 179_700, 719_400]);
  });

  test("a grid makes one for every two balls whose centres are in the same or adjacent cells", () => {
    for (const size of [10, 11, 20, 37, 40, 49, 80, 160]) {
      const onBorders = range(40).map((i) => [5 + 5 * i, 5 + 5 * (i % 7)]);
      const centres = [...spread(400, size, 5), ...onBorders];
      const cells = centres.map((centre) => centre.map((value) => Math.floor(value / size)));
      const adjacent = (a, b) => Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1;
      const direct = cells.reduce((sum, a, i) => sum + cells.slice(0, i).filter((b) => adjacent(a, b)).length, 0);
      for (const grid of grids(size)) {
        assert.equal(testsOf(grid.loadCircles(ballsAt(centres))), direct, `cell size ${size}`);
        assert.equal(grid.nodes().length, new Set(cells.map(String)).size);
        assert.equal(grid.nodes().flatMap((cell) => cell.ids).length, centres.length);
      }
    }
  });

  test("on 300 even points their mean is the exact formula's, which allows for the borders", () => {
    for (const [size, exact] of [
      [10, 160],
      [20, 622],
      [40, 2316],
      [80, 8095],
      [160, 23_537],
    ]) {
      const [grid] = grids(size);
      const total = range(400).reduce((sum, seed) => sum + testsOf(grid.loadPoints(spread(300, seed, 0).flat())), 0);
      assert.ok(Math.abs(total / 400 / exact - 1) < 0.012, `${total / 400} tests at cell size ${size}`);
    }
  });
});

describe("the quadtree of six points", () => {
  const POINTS = { a: [1, 1], b: [6, 2], c: [2, 6], d: [1, 3], e: [3, 1], f: [7, 7] };
  const NAMES = Object.keys(POINTS);
  const empty = () => new Quadtree({ bounds: square(0, 8), capacity: 2 });

  function sketch(nodes, at = 0) {
    if (nodes[at].leaf) return `[${nodes[at].ids.map((id) => NAMES[id]).join("")}]`;
    return `(${nodes.flatMap((node, i) => (node.parent === at ? sketch(nodes, i) : [])).join("")})`;
  }

  test("splits its root at c and its top left at e", () => {
    const tree = empty();
    const stages = NAMES.map((name, id) => {
      tree.setPoint(id, ...POINTS[name]);
      return sketch(tree.nodes());
    });
    assert.deepEqual(stages, [
      "[a]",
      "[ab]",
      "([a][b][c][])",
      "([ad][b][c][])",
      "(([a][e][d][])[b][c][])",
      "(([a][e][d][])[b][c][f])",
    ]);
  });

  test("enters 2 nodes, prunes 3 and examines 1 point to find b", () => {
    const tree = empty().loadPoints(Object.values(POINTS).flat());
    assert.deepEqual(tree.searchCircle(7, 1, 1.5), [NAMES.indexOf("b")]);
    assert.deepEqual(tree.stats, { nodesEntered: 2, nodesPruned: 3, itemsTested: 1 });
  });
});

describe("the BVH on centres 1, 2, 4, 7, 8 and 9", () => {
  const CENTRES = [8, 1, 9, 4, 2, 7];
  const leavesOf = (tree) => tree.nodes().filter((node) => node.leaf);
  const centresIn = (leaf) => leaf.ids.map((id) => CENTRES[id]).sort();
  const alongX = () => new Bvh().loadBoxes(CENTRES.flatMap((x) => [x - 0.25, 0, x + 0.25, 1]));

  test("has four leaves at depth 2, along either axis", () => {
    for (const tree of [alongX(), new Bvh().loadPoints(CENTRES.flatMap((y) => [0, y]))]) {
      assert.deepEqual(leavesOf(tree).map(centresIn), [[1], [2, 4], [7], [8, 9]]);
      assert.deepEqual(
        leavesOf(tree).map((leaf) => leaf.depth),
        [2, 2, 2, 2],
      );
    }
  });

  test("would be cut across x if it were square", () => {
    const tree = new Bvh().loadPoints(CENTRES.flatMap((x) => [x, 10 - x]));
    assert.deepEqual(leavesOf(tree).map(centresIn), [[1], [2, 4], [7], [8, 9]]);
  });

  test("sends a ray to the nearer child first, and prunes what it would enter after its hit", () => {
    const tree = alongX();
    assert.equal(CENTRES[tree.raycast(0, 0.5, 10, 0.5).id], 1);
    assert.deepEqual(tree.stats, { nodesEntered: 3, nodesPruned: 2, itemsTested: 1 });
    assert.equal(CENTRES[tree.raycast(10, 0.5, 0, 0.5).id], 9);
    assert.deepEqual(tree.stats, { nodesEntered: 3, nodesPruned: 2, itemsTested: 2 });
  });
});

test("slabs: the ray to (10, 5) hits one box at t 0.4 and misses the one below, in every class", () => {
  for (const [name, make] of CLASSES) {
    const hits = make().loadBoxes([4, 1, 6, 4, 4, 3.5, 6, 5]).raycastAll(0, 0, 10, 5);
    assert.deepEqual(hits, [{ id: 0, t: 0.4, x: 4, y: 2, normalX: -1, normalY: 0 }], name);
  }
});
