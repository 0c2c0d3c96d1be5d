// Every query that takes a distance agrees with distanceTo to the last bit, at any scale.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BruteForce, lodTiles, Octree, SpatialIndex } from "spacepart";
import { allIndexes, CLASSES, LOADERS, placement, range, SETTERS, sorted, square } from "./support/indexes.mjs";
import { KINDS, randomShape, seeded } from "./support/scenes.mjs";

/** The double just above or below one that is not 0. */
function adjacent(value, direction) {
  const [bits] = new BigInt64Array(Float64Array.of(value).buffer);
  return new Float64Array(BigInt64Array.of(bits + BigInt(Math.sign(value) * direction)).buffer)[0];
}

const andJustBelow = (distance) => (distance > 0 ? [distance, adjacent(distance, -1)] : [0]);
const idsAt = (pairs, side) => sorted(pairs.filter((_, i) => i % 2 === side));

function assertAgreement(name, index, [x, y], radius) {
  const within = [...index.ids()].filter((id) => index.distanceTo(id, x, y) <= radius);
  const point = new SpatialIndex().loadPoints([x, y]);
  const found = {
    searchCircle: index.searchCircle(x, y, radius),
    "searchCircle with a limit": index.searchCircle(x, y, radius, { limit: within.length + 1 }),
    "searchCircle with a mask": index.searchCircle(x, y, radius, { mask: 1 }),
    nearest: index.nearest(x, y, { k: Infinity, maxDistance: radius }),
    "index.pairsWith(point)": idsAt(index.pairsWith(point, { maxDistance: radius }), 0),
    "point.pairsWith(index)": idsAt(point.pairsWith(index, { maxDistance: radius }), 1),
  };
  point.dispose();
  for (const [query, ids] of Object.entries(found)) {
    assert.deepEqual(sorted(ids), within, `${name}: ${query} at ${x}, ${y} within ${radius}`);
  }
}

const SCALES = { "whole numbers": [1, 0], tenths: [0.1, -9], "far away": [0.3, 1e9], tiny: [1e-160, 0] };

for (const [title, [scale, offset]] of Object.entries(SCALES)) {
  test(`a search finds just the items whose distance is at most its radius: ${title}`, () => {
    const random = seeded(1);
    const { at } = placement(scale, offset);
    const indexes = allIndexes(placement(Math.max(scale, 1e-90), offset));
    for (const kinds of [...KINDS.map((kind) => [kind]), KINDS]) {
      const shapes = range(40).map(() => randomShape(random, { layout: "even", sizes: "mixed", side: 24, kinds }));
      const spots = range(6).map(() => [at(random.between(-6, 28)), at(random.between(-6, 28))]);
      for (const { name, index } of indexes) {
        index.clear();
        shapes.forEach(({ kind, numbers }, id) => {
          index[SETTERS[kind]](id, ...numbers.map((n, i) => (kind === "circle" && i === 2 ? n * scale : at(n))));
        });
        spots.forEach((spot, id) => {
          for (const radius of andJustBelow(index.distanceTo(id, ...spot))) assertAgreement(name, index, spot, radius);
        });
      }
    }
  });
}

for (const [name, make] of CLASSES) {
  test(`${name}: a circle search reaches an item at its own distance`, () => {
    const index = make().loadPoints([0, 0]);
    assert.equal(index.distanceTo(0, 2, 3), Math.sqrt(13));
    assert.deepEqual(index.searchCircle(2, 3, Math.sqrt(13)), [0]);
    assertAgreement(name, index.loadCircles([0, 0, Math.sqrt(13)]), [2, 3], 0);
  });

  test(`${name}: it reaches an item across a cell's edge, whose distance rounds down to the radius`, () => {
    const shapes = {
      point: (x, y) => [x, y],
      box: (x, y) => [x, y, x, y],
      circle: (x, y) => [x, y, 0],
      segment: (x, y) => [x, y, x, y],
    };
    for (const kind of KINDS) {
      for (const [item, center, radius] of [
        [adjacent(8, -1), 56, 48],
        [8, -40, adjacent(48, -1)],
        [8, adjacent(-8, -1), 16],
        [-1e-17, 16, 16],
      ]) {
        assertAgreement(name, make()[LOADERS[kind]](shapes[kind](item, 3)), [center, 3], radius);
        assertAgreement(name, make()[LOADERS[kind]](shapes[kind](3, item)), [3, center], radius);
      }
    }
    assert.deepEqual(make().loadPoints([-1e-17, 3]).searchCircle(16, 3, 16), [0]);
  });

  test(`${name}: a scene that is scaled down by 2^600 or 2^900 gives the same answers`, () => {
    const random = seeded(2);
    const shapes = range(80).map(() => randomShape(random, { layout: "even", sizes: "mixed", side: 40, kinds: KINDS }));
    const spots = range(20).map(() => range(4).map(() => 40 * random.unit()));
    const answersAt = (scale, index) => {
      for (const [id, { kind, numbers }] of shapes.entries())
        index[SETTERS[kind]](id, ...numbers.map((n) => n * scale));
      const near = spots.map((spot) => {
        const [x, y, x1, y1] = spot.map((n) => n * scale);
        return [
          shapes.map((_, id) => Math.fround(index.distanceTo(id, x, y) / scale)),
          index.nearest(x, y, { k: 3, filter: (id) => id % 20 === 0 }),
          sorted(index.searchCircle(x, y, 3 * scale)),
          sorted(index.raycastAll(x, y, x1, y1).map((hit) => hit.id)),
        ];
      });
      return [near, index.countPairs(), index.countPairs({ maxDistance: 1.7 * scale })];
    };
    const expected = answersAt(1, new BruteForce());
    for (const scale of [2 ** -600, 2 ** -900]) assert.deepEqual(answersAt(scale, make()), expected);
  });
}

test("a node that a circle search prunes is farther away than the radius", () => {
  const random = seeded(3);
  for (const [name, make] of CLASSES) {
    const index = make().loadPoints(range(400).map(() => random.below(64)));
    for (const id of range(100)) {
      const { steps } = index.trace(() => index.searchCircle(2, 3, index.distanceTo(id, 2, 3)));
      for (const { type, key, limit } of steps) assert.ok(type !== "prune" || key > limit, name);
    }
  }
});

test("an octree's sphere holds just the points whose distance is at most its radius, at any scale", () => {
  const random = seeded(4);
  const points = range(200).map(() => range(3).map(() => random.below(16)));
  const distances = points.map(([x, y, z]) => Math.sqrt((x - 2) ** 2 + (y - 3) ** 2 + (z - 5) ** 2));
  for (const scale of [1, 2 ** -450, 2 ** -535, 2 ** -900]) {
    const tree = new Octree({ bounds: { ...square(0, 16 * scale), minZ: 0, maxZ: 16 * scale } });
    for (const [id, point] of points.entries()) tree.setPoint(id, ...point.map((n) => n * scale));
    for (const radius of [0, ...distances.flatMap(andJustBelow)]) {
      const within = range(200).filter((id) => distances[id] <= radius);
      assert.deepEqual(sorted(tree.searchSphere(2 * scale, 3 * scale, 5 * scale, radius * scale)), within);
    }
  }
});

test("lodTiles splits a tiny world as it splits a large one", () => {
  const tilesAt = (scale) =>
    lodTiles({ bounds: square(0, 8 * scale), x: scale, y: scale }).map(({ z, x, y }) => [z, x, y]);
  assert.deepEqual(tilesAt(2 ** -700), tilesAt(1));
});
