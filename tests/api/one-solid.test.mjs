// Walls that touch act as one solid: no move or settle can tell how that solid is cut into boxes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { aabb, BruteForce, SpatialIndex, TileMap } from "spacepart";
import { assertNear, box, corners, noise, overlap, rect } from "./box-oracle.mjs";

const RESPONSES = ["slide", "slide", "bounce", "stop"];
const among = (walls) => new SpatialIndex().loadBoxes(walls.flatMap(corners));
const range = (count) => Array.from({ length: count }, (_, i) => i);
const floorOf = (count, size, y) => range(count).map((i) => rect(size * i, y, size, size));
const mapOf = (columns, rows, tileSize, solid) => new TileMap({ columns, rows, tileSize, solid });

/** All of a move that does not name a wall. */
const outcome = ({ hits, ...rest }) => ({
  ...rest,
  sunk: hits.some((hit) => hit.overlap),
  hits: hits.filter((hit) => !hit.overlap).map(({ t, normalX, normalY }) => [t, normalX, normalY]),
});

/** Coordinates on the lines between tiles, a last bit off them, and anywhere. */
function chooser(random, size) {
  const pick = (choices) => choices[Math.floor(choices.length * random())];
  const number = (least, most) => {
    const value = least + (most - least) * random();
    const round = Math.round(value) * size;
    return pick([
      value * size,
      round,
      round,
      (Math.round(2 * value) / 2) * size,
      round * (1 + pick([-1, 1]) * 2 ** -52),
    ]);
  };
  const move = () => {
    const speed = pick([0.3, 2, 9, 1e6]);
    return [...range(2).map(() => pick([0, 1, 1, 1]) && number(-speed, speed)), { response: pick(RESPONSES) }];
  };
  return { pick, number, move, extent: () => pick([0, 1, 1]) && Math.abs(number(0, 3)) };
}

test("a box or a circle moves on a block of tiles as on one box, wherever it starts and whatever its size", () => {
  const random = noise(21);
  const seen = { sunk: 0, flat: 0, hit: 0 };
  for (let round = 0; round < 60; round++) {
    const [columns, rows, size] = [1 + (round % 7), 1 + (round % 4), [1, 16, 0.1, 7.3, 1][round % 5]];
    const tile = (column, row) => box(column * size, row * size, (column + 1) * size, (row + 1) * size);
    const tiles = range(columns * rows).map((i) => tile(i % columns, Math.floor(i / columns)));
    const merged = among([box(0, 0, columns * size, rows * size)]);
    const worlds = [mapOf(columns, rows, size, () => true), among(tiles.sort(() => random() - 0.5))];
    const { number, move, extent } = chooser(random, size);
    for (let i = 0; i < 150; i++) {
      const [x, y, width, height, given] = [number(-2, columns + 1), number(-2, rows + 1), extent(), extent(), move()];
      const both = (world) =>
        [world.moveBox(rect(x, y, width, height), ...given), world.moveCircle(x, y, width, ...given)].map(outcome);
      const expected = both(merged);
      const input = JSON.stringify({ columns, rows, size, x, y, width, height, given });
      for (const world of worlds) assert.deepEqual(both(world), expected, input);
      seen.sunk += expected[0].sunk;
      seen.hit += expected[1].hits.length > 0;
      seen.flat += width === 0 && expected[0].hits.length > 0;
    }
  }
  assert.ok(Math.min(...Object.values(seen)) > 500, JSON.stringify(seen));
});

/** The runs of solid tiles in each row, or in each column. */
function strips(side, size, isSolid, turned) {
  const solid = (line, i) => i >= 0 && i < side && (turned ? isSolid(line, i) : isSolid(i, line));
  return range(side).flatMap((line) =>
    range(side).flatMap((first) => {
      if (!solid(line, first) || solid(line, first - 1)) return [];
      let end = first;
      while (solid(line, end)) end++;
      const numbers = turned ? [line, first, line + 1, end] : [first, line, end, line + 1];
      return box(...numbers.map((value) => value * size));
    }),
  );
}

test("so it does in a cave that is cut into tiles, rows or columns, and so do boxes settle there", () => {
  const random = noise(22);
  for (let round = 0; round < 40; round++) {
    const [side, size] = [7, [1, 16, 0.3][round % 3]];
    const solid = range(side * side).map(() => random() < [0.3, 0.6][round % 2]);
    const isSolid = (column, row) => solid[row * side + column];
    const cuts = [strips(side, size, isSolid, false), strips(side, size, isSolid, true)];
    const [map, indexes] = [mapOf(side, side, size, solid), cuts.map(among)];
    const { number, move, extent } = chooser(random, size);
    const anyBox = () => rect(number(-1, side), number(-1, side), extent() / 2, extent() / 2);
    // Two walls that are met at once come in the order of their ids, which decides where the last of 32 bounces is.
    const end = ({ hits, ...rest }) => hits.length >= 32 || rest;
    for (let i = 0; i < 100; i++) {
      const [start, given] = [anyBox(), move()];
      const input = JSON.stringify({ round, start, given });
      const expected = end(map.moveBox(start, ...given));
      for (const index of indexes) assert.deepEqual(end(index.moveBox(start, ...given)), expected, input);
    }
    for (let i = 0; i < 10; i++) {
      const boxes = range(1 + (i % 4)).map(anyBox);
      const [byRows, byColumns] = cuts.map((fixed) => aabb.settle(boxes, { fixed }));
      assert.deepEqual(byRows, byColumns, JSON.stringify({ round, boxes }));
    }
  }
});

test("boxes settle on a tiled floor as on one box, and end above it", () => {
  const random = noise(23);
  const [tiles, merged] = [floorOf(40, 16, 0), [box(0, 0, 640, 16)]];
  const { number, pick } = chooser(random, 2);
  for (let i = 0; i < 1000; i++) {
    const boxes = range(1 + (i % 6)).map(() => {
      const height = pick([0, 1, 1, 1]) && number(1, 7);
      return rect(number(150, 165), number(-8, 3) - height, pick([0, 1, 1, 1]) && number(1, 8), height);
    });
    const result = aabb.settle(boxes, { fixed: tiles });
    assert.deepEqual(result, aabb.settle(boxes, { fixed: merged }), JSON.stringify(boxes));
    assert.ok(result.settled && result.boxes.every((one) => one.maxY <= 0), JSON.stringify(boxes));
  }
  assert.deepEqual(aabb.settle([rect(12, -6, 6, 12)], { fixed: tiles }).boxes, [rect(12, -12, 6, 12)]);
  const heap = [rect(12, -2, 4, 7), rect(12, -15, 10, 8), rect(5, -6, 15, 12), rect(10, -10, 5, 13)];
  const { boxes, settled } = aabb.settle(heap, { fixed: tiles });
  assert.ok(settled && boxes.every((one) => one.maxY <= 0));
});

test("a player that is stored as x and y walks along any floor, however deep it is sunk", () => {
  const floors = [
    mapOf(40, 20, 1, (_, row) => row >= 17),
    among(floorOf(40, 1, 17)),
    // These sums round, so that some tiles overlap by a bit and others are a bit apart.
    among(range(400).map((i) => rect(0.1 * i, 17, 0.1, 3))),
    new BruteForce().loadSegments(range(40).flatMap((i) => [i, 17, i + 1, 17])),
  ];
  for (const [floor, top] of floors.flatMap((floor) => [15, 15.3, 15.6].map((top) => [floor, top]))) {
    let { minX: x, minY: y } = floor.moveBox(rect(2, top, 0.8, 1.8), 0, 5).box;
    let ball = floor.moveCircle(2, top + 0.9, 0.9, 0, 5);
    for (let i = 0; i < 100; i++) {
      ({ minX: x, minY: y } = floor.moveBox(rect(x, y, 0.8, 1.8), 0.1, 0.03).box);
      ball = floor.moveCircle(ball.x, ball.y, 0.9, 0.1, 0.03);
    }
    for (const end of [x, ball.x]) assertNear(end, 12);
    for (const end of [y, ball.y - 0.9]) assertNear(end, Math.max(top, 15.2));
  }
});

test("and passes a doorway, stands on a one-way platform, and stops at a wall", () => {
  const sunk = rect(0, 15.2 + 2 ** -48, 0.8, 1.8);
  assert.ok(sunk.maxY > 17);
  const past = among([rect(3, 17, 9, 1)]).moveBox(sunk, 5, 0);
  assert.deepEqual([past.box.minX, past.box.maxY, past.hits], [5, 17, []]);
  const oneWay = (_id, _normalX, normalY) => (normalY < 0 ? "slide" : "ignore");
  assert.equal(among(floorOf(9, 1, 17)).moveBox(sunk, 3, 1, { response: oneWay }).box.minY, sunk.minY);
  const room = mapOf(12, 20, 1, (column, row) => row >= 17 || column >= 9);
  for (const y of [15.2 + 2 ** -48, 15.5, 16.9]) {
    assert.equal(room.moveBox(rect(2, y, 0.8, 1.8), 50, 1).box.maxX, 9);
    if (y < 16) assert.equal(room.moveCircle(2, y + 1, 1, 50, 1).x, 8);
  }
});

test("a box fits a gap of its own size, even if that size is not exact in binary", () => {
  for (const size of [0.3, 7.3, 0.1]) {
    for (let gap = 1; gap < 40; gap++) {
      const map = mapOf(41, 3, size, (column, row) => row === 1 && column !== gap);
      const { box: end, hits } = map.moveBox(rect(gap * size, 0, size, size / 2), 0, 2 * size);
      assert.deepEqual(hits, []);
      assert.ok(end.minX >= gap * size && end.maxX <= (gap + 1) * size);
      assertNear(end.maxX - end.minX, size, 1e-13);
    }
  }
});

test("a point neither falls through a seam nor slips between two corners, and can go back", () => {
  const floor = mapOf(4, 4, 16, (_, row) => row === 2);
  assert.deepEqual(floor.moveBox(rect(16, 0, 0, 0), 0, 100).box, rect(16, 32, 0, 0));
  const stairs = mapOf(4, 4, 1, (column, row) => column + row === 3);
  const { x, y } = stairs.moveCircle(0, 0, 0, 9, 9);
  assert.ok(x + y < 4 && x + y > 3.999, `${[x, y]}`);
  assertNear(stairs.moveCircle(x, y, 0, -1, -1).x, 1);
});

test("a mover with no width or height finds no seam where segments and boxes join, nor at the origin", () => {
  const oneWay = (id, _normalX, normalY) => (id === 0 || normalY < 0 ? "slide" : "ignore");
  const floor = new BruteForce().loadBoxes([0, 100, 50, 110]);
  floor.setSegment(1, 50, 100, 70, 100);
  floor.setSegment(2, 70, 100, 100, 100);
  for (const [width, height] of [
    [0, 0],
    [0, 8],
    [8, 0],
  ]) {
    for (const x of [50, 70]) assertNear(floor.moveBox(rect(x, 70, width, height), 0, 99).box.maxY, 100);
    for (const response of ["slide", oneWay]) {
      for (const x of [40, 41]) {
        let at = rect(x, 99 - height, width, height);
        for (let i = 0; i < 20; i++) at = floor.moveBox(at, 2, 1, { response }).box;
        assertNear(at.minX, x + 40);
        assertNear(at.maxY, 100);
      }
    }
  }
  const under = new BruteForce().loadBoxes([0, 90, 50, 100]);
  under.setSegment(1, 50, 100, 100, 100);
  const along = under.moveCircle(40, 101, 0, 40, -20);
  assert.ok(along.x === 80 && under.moveCircle(along.x, along.y, 0, 0, -9).y > 100);
  const wall = new TileMap({ columns: 1, rows: 4, tileSize: 16, x: -16, y: -32, solid: () => true });
  assert.deepEqual(wall.moveBox(rect(8, -24, 0, 0), -16, 48).box, rect(0, 24, 0, 0));
});

test("a wall that the response or the filter lets through is no part of the solid", () => {
  const map = mapOf(9, 3, 1, () => true);
  const isWater = (id) => id % 9 === 4;
  const response = (id) => (isWater(id) ? "cross" : "slide");
  for (const options of [{ response }, { filter: (id) => !isWater(id) }]) {
    assert.equal(map.moveBox(rect(2, -0.25, 0.5, 0.5), 9, 0, options).box.maxX, 5);
    assert.equal(map.moveBox(rect(4, -1, 0, 0), 0, 9, options).box.minY, 8);
  }
  assert.ok(!overlap(map.moveBox(rect(4.25, 1, 0.5, 0.5), 9, 0, { response }).box, rect(5, 0, 1, 3)));
});

test("a mover inside too many walls is refused, and a settle that gets nowhere ends", () => {
  const map = new TileMap({ columns: 4200, rows: 4200, tileSize: 1, solid: new Uint8Array(4200 ** 2).fill(1) });
  assert.throws(() => map.moveBox(rect(9, 9, 4096, 4096), 1, 1), /RangeError: .* 1,000,000 walls/);
  assert.throws(() => map.moveCircle(2000, 2000, 2000, 1, 1), /RangeError: .* 1,000,000 walls/);
  assert.deepEqual(map.moveBox(rect(2000, 900, 1, 1), 5, 5).box, rect(2005, 900, 1, 1));
  const fixed = [box(-99, -99, 0, 99), box(1, -99, 99, 99)];
  for (const boxes of [[box(-0.5, 0, 1.5, 1)], [rect(0, 0, 0.7, 9), rect(0.3, 0, 0.7, 9)]]) {
    assert.equal(aabb.settle(boxes, { fixed, iterations: 2 ** 31 - 1 }).settled, false);
  }
});

test("a point at a corner that walls close round names the same walls, in whatever order they are found", () => {
  const walls = [box(-2, -2, 0, 0), box(-3, -3, 3, 3), box(0, -1, 2, 2)];
  const named = (ids) => {
    const index = new BruteForce().loadBoxes(
      ids.flatMap((id) => corners(walls[id])),
      { ids },
    );
    return index.moveBox(rect(0, 0, 0, 0), 0, 0).hits;
  };
  assert.deepEqual(named([2, 1, 0]), named([0, 1, 2]));
});
