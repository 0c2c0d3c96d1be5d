// Inputs on which two roundings of the same quantity disagree.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BruteForce, cellOf } from "spacepart";
import { CLASSES, pairList, range, SETTERS, sorted, square } from "./support/indexes.mjs";
import { isGrid } from "./support/inside.mjs";
import { idsMeeting, pairsOf, shapeOf } from "./support/oracle.mjs";
import { randomShape, seeded } from "./support/scenes.mjs";

const random = seeded(1);
const LATTICE = { layout: "even", sizes: "mixed", side: 12, kinds: ["point", "box", "segment", "segment"] };

/** Tenths that would line up on paper miss or cross by a rounding. Times 2^80 they are whole, for the oracle. */
function inTenths(kind) {
  const shape = randomShape(random, LATTICE, kind);
  const given = shape.numbers.map((value) => value * 0.1);
  return {
    ...shapeOf(
      shape.kind,
      given.map((value) => value * 2 ** 80),
    ),
    given,
  };
}

test("points, boxes, segments and rays meet just when the given doubles truly do", () => {
  const items = new Map(range(400).map((id) => [id, inTenths()]));
  const pairs = [true, false].map((touching) => [touching, pairsOf(items, touching)]);
  const rays = range(200)
    .map(() => inTenths("segment"))
    .map((ray) => [ray.given, idsMeeting(items, ray)]);
  for (const [name, make] of CLASSES) {
    const index = make({ cellSize: 0.1, bounds: { minX: -0.3, minY: -0.3, maxX: 1.1, maxY: 1.1 } });
    for (const [id, { kind, given }] of items) index[SETTERS[kind]](id, ...given);
    for (const [touching, expected] of pairs) assert.deepEqual(pairList(index.pairs({ touching })), expected, name);
    for (const [ends, ids] of rays) assert.deepEqual(sorted(index.raycastAll(...ends).map((hit) => hit.id)), ids, name);
  }
});

for (const [name, make] of CLASSES) {
  test(`${name}: a ray that starts a hair outside a circle hits it with a normal`, () => {
    const index = make().loadCircles([-1, 0, 1]);
    const { t, normalX, normalY } = index.raycast(1e-17, 0, -1, 0);
    assert.deepEqual([t, normalX, normalY], [1e-17, 1, 0]);
  });
}

test("a point near a cell's edge is listed in the half-open cell that holds it", () => {
  const near = range(100).flatMap((i) => [i / 10, i * 0.1, (i + 4) * 0.1 - 0.3, (i + 1) * 0.7 - 0.3, (7 * i + 4) / 10]);
  for (const [name, make] of CLASSES.filter(([name]) => isGrid(name))) {
    for (const [cellSize, min] of [
      [0.1, 0],
      [0.1, -0.3],
      [0.7, -0.3],
    ]) {
      const grid = make({ cellSize, bounds: { minX: min, minY: 0, maxX: 80, maxY: 1 } });
      const cells = grid.loadPoints(near.flatMap((x) => [x, 0])).nodes();
      near.forEach((x, id) => {
        const holders = cells.filter((cell) => cell.minX <= x && x < cell.maxX && cell.ids.includes(id));
        assert.equal(holders.length, 1, `${name}: ${x} with cells of ${cellSize} from ${min}`);
      });
    }
  }
});

test("a grid that starts at the origin files a point in the cell that cellOf names", () => {
  for (const [name, make] of CLASSES.filter(([name]) => isGrid(name))) {
    const grid = make({ cellSize: 0.1, bounds: square(0, 11) });
    for (const x of range(100).flatMap((i) => [i / 10, i * 0.1])) {
      const [{ minX }] = grid.loadPoints([x, 0]).nodes();
      assert.equal(Math.round(minX / 0.1), cellOf(x, 0, 0.1)[0], `${name}: ${x}`);
    }
  }
});

test("when walls cross a ray at a cell's corner, every class picks the same one", () => {
  const throughCorner = () => {
    const [dx, dy] = [random.between(-9, 9), random.between(-9, 9)];
    return [10 - dx, 10 - dy, 10 + dx, 10 + dy].map((tenths) => tenths / 10);
  };
  const indexes = CLASSES.map(([name, make]) => [name, make({ cellSize: 1 })]);
  for (const [ray, ...walls] of range(1500).map(() => range(4).map(throughCorner))) {
    const [first] = indexes[0][1].loadSegments(walls.flat()).raycastAll(...ray);
    for (const [name, index] of indexes) {
      assert.deepEqual(index.loadSegments(walls.flat()).raycast(...ray), first ?? null, name);
    }
  }
});

test("a hit has a t from 0 to 1 and a unit normal, on shapes and rays from denormal to huge", () => {
  const magnitudes = [0, 5e-324, 1e-323, 1.5e-323, 1e-310, 1e-200, 1e-162, 1e-100, 0.1, 1, 2, 1e100];
  const extremes = () => range(4).map(() => random.pick(magnitudes) * random.pick([1, 1, -1]));
  const index = new BruteForce();
  for (const i of range(60_000)) {
    const [[x, y, size, y1], ends] = [extremes(), extremes()];
    index[SETTERS[["circle", "segment", "point"][i % 3]]](0, x, y, Math.abs(size), y1);
    const hit = index.raycast(...ends);
    if (!hit) continue;
    const length = Math.hypot(hit.normalX, hit.normalY);
    const sound = hit.t >= 0 && hit.t <= 1 && (Math.abs(length - 1) < 1e-12 || (length === 0 && hit.t === 0));
    assert.ok(sound, JSON.stringify([index.get(0), ends, hit]));
  }
});
