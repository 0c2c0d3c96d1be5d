// The plain JavaScript that a student copies gives the C's answers, by the C's steps in the C's order.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { BruteForce, Bvh, Grid, Quadtree, SpatialHash } from "spacepart";
import { pairsOf } from "../../web/kit/plain/brute-force.js";
import { importSource } from "../support/source.mjs";
import { inAnyOrder, probe } from "./support/probe.mjs";

const { PLAIN_BVH, PLAIN_GRID, PLAIN_HASH, PLAIN_QUADTREE } = await importSource("kit/listings/modules.ts");
const holds = (...given) => fc.assert(fc.property(...given), { seed: Number(process.env.SEED ?? 1), numRuns: 150 });

/** Whole numbers, so that many things lie on a line, touch or coincide. */
const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const withIds = (items) => items.map((item, id) => ({ ...item, id }));
const listOf = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 60, size: "max" }).map(withIds);
const ball = (min, max, most) => fc.record({ x: whole(min, max), y: whole(min, max), radius: whole(0, most) });
const flat = (items, ...fields) => items.flatMap((item) => fields.map((field) => item[field]));
const ids = (items) => items.map(({ id }) => id).sort((a, b) => a - b);
const ascending = (found) => [...found].sort((a, b) => a - b);
const corners = ({ minX, minY, maxX, maxY }) => [minX, minY, maxX, maxY];

function traceOf(index, work, options) {
  const { result, steps } = index.trace(() => work(index), options);
  index.dispose();
  return { result, steps };
}

const hashJs = await probe(PLAIN_HASH, {
  visit: ["key"],
  test: ["ball.id"],
});

function searchHash(balls, circle, size) {
  const hash = new hashJs.SpatialHash(size);
  hash.insert({ ...circle, id: -1 });
  hash.clear();
  for (const one of balls) hash.insert(one);
  const steps = hashJs.during(() => hash.query(circle));
  const index = new SpatialHash({ cellSize: size }).loadCircles(flat(balls, "x", "y", "radius"));
  const inC = traceOf(index, () => index.searchCircle(circle.x, circle.y, circle.radius));
  assert.deepEqual(ids(hash.query(circle)), ascending(inC.result));
  return [
    steps,
    inC.steps.map(({ id, box }) => (box ? ["visit", `${box.minX / size},${box.minY / size}`] : ["test", id])),
  ].map(inAnyOrder);
}

test("the hash visits the C's cells and tests its points, in its order", () =>
  holds(listOf(ball(-40, 40, 0), 50), ball(-40, 40, 20), whole(8, 30), (points, circle, size) =>
    assert.deepEqual(...searchHash(points, circle, size)),
  ));

test("with balls larger than a cell it finds each once, and first meets it in the same cell as the C", () =>
  holds(listOf(ball(-40, 40, 12), 50), ball(-40, 40, 20), whole(10, 30), (balls, circle, size) =>
    assert.deepEqual(...searchHash(balls, circle, size)),
  ));

const gridJs = await probe(PLAIN_GRID, { visit: ["column", "row"] });

test("the grid and brute force list the C's pairs, and the grid walks its 3 × 3 cells and makes as many tests", () =>
  holds(listOf(ball(0, 99, 5), 50), ball(0, 99, 0), fc.constantFrom(10, 20, 25), (balls, at, size) => {
    const circles = flat(balls, "x", "y", "radius");
    const listed = (pairs) => pairs.map((pair) => ids(pair).join()).sort();
    const { result } = traceOf(new BruteForce().loadCircles(circles), (index) => index.pairs());
    const expected = Array.from({ length: result.length / 2 }, (_, k) =>
      ascending(result.slice(2 * k, 2 * k + 2)).join(),
    );
    const grid = new gridJs.Grid(100, 100, size);
    for (const one of balls) grid.insert(one);
    assert.deepEqual(listed(grid.pairs()), expected.sort());
    assert.deepEqual(listed(pairsOf(balls)), expected);

    const inC = () =>
      new Grid({ cellSize: size, bounds: { minX: 0, minY: 0, maxX: 100, maxY: 100 } }).loadPoints(
        flat(balls, "x", "y"),
      );
    const tests = balls.flatMap((a) => grid.candidates(a).filter((b) => a.id < b.id)).length;
    assert.equal(tests, traceOf(inC(), (index) => index.pairs()).steps.filter(({ type }) => type === "test").length);
    const { steps } = traceOf(inC(), (index) => index.searchCircle(at.x, at.y, size));
    assert.deepEqual(
      gridJs.during(() => grid.candidates(at)).map(([, col, row]) => [col * size, row * size]),
      steps.flatMap(({ box }) => (box ? [[box.minX, box.minY]] : [])),
    );
  }));

const quadtreeJs = await probe(PLAIN_QUADTREE, {
  descend: ['"descend"', "point.id", "this.box"],
  store: ['"file"', "point.id", "this.box"],
  move: ['"file"', "point.id", "this.children[this.quadrantOf(point)].box"],
  split: ['"split"', "undefined", "this.box"],
  prune: ['gap > radius ? "prune" : "enter"', "undefined", "this.box"],
  test: ['"test"', "point.id", "undefined"],
});
const asSteps = (seen) => seen.map(([, type, id, box]) => [type, id, box && corners(box)]);
const ofC = (steps) => steps.map(({ type, id, box }) => [type, id, box && corners(box)]);

test("the quadtree descends, files, splits, enters, prunes and tests as the C does, also where points coincide", () =>
  holds(listOf(ball(0, 16, 0), 1), ball(-2, 18, 6), whole(1, 4), (points, { x, y, radius }, capacity) => {
    const bounds = { minX: 0, minY: 0, maxX: 16, maxY: 16 };
    const tree = new quadtreeJs.Quadtree(bounds, capacity);
    const seen = quadtreeJs.during(() => [points.map((point) => tree.insert(point)), tree.search(x, y, radius)]);
    const work = (index) => index.loadPoints(flat(points, "x", "y")).searchCircle(x, y, radius);
    const { result, steps } = traceOf(new Quadtree({ bounds, capacity }), work, { changes: true });
    assert.deepEqual(
      ...[asSteps(seen), ofC(steps)].map((all) =>
        inAnyOrder(all.map(([type, ...rest]) => [type === "file" ? "move" : type, ...rest])),
      ),
    );
    assert.deepEqual(ids(tree.search(x, y, radius)), ascending(result));
  }));

const bvhJs = await probe(PLAIN_BVH, {
  split: ['"split"', "undefined", "box"],
  prune: ['t > best.t ? "prune" : "enter"', "undefined", "node.box"],
  test: ['"test"', "item.id", "undefined"],
});

test("the BVH splits, enters, prunes and tests as the C does, and has its first hit", () => {
  // The plain version has no rule for ties, so each box is nudged by its own amount.
  const boxes = listOf(fc.record({ x: whole(0, 90), y: whole(0, 90), w: whole(1, 9), h: whole(1, 9) }), 1).map((all) =>
    all.map(({ id, x, y, w, h }) => {
      const [minX, minY] = [x + Math.sqrt(id + 2.1) / 9, y + Math.sqrt(id + 3.3) / 9];
      return { id, minX, minY, maxX: minX + w, maxY: minY + h };
    }),
  );
  const along = fc.oneof(whole(-100, 100), whole(-100, 100), fc.constant(0));
  holds(boxes, fc.record({ x: whole(0, 99), y: whole(0, 99), dx: along, dy: along }), (items, ray) => {
    const seen = bvhJs.during(() => bvhJs.cast(bvhJs.build(items), ray));
    const work = (index) =>
      index.loadBoxes(items.flatMap(corners)).raycast(ray.x, ray.y, ray.x + ray.dx, ray.y + ray.dy);
    const { result, steps } = traceOf(new Bvh(), work, { changes: true });
    assert.deepEqual(asSteps(seen), ofC(steps.filter(({ type }) => type !== "file")));
    const { t, item } = bvhJs.cast(bvhJs.build(items), ray);
    assert.equal(item && t, result?.t);
    if (t > 0) assert.equal(item?.id, result?.id);
  });
});
