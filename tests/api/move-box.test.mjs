import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as spacepart from "spacepart";
import {
  assertNear,
  assertSameSize,
  box,
  byWall,
  corners,
  holds,
  noise,
  overlap,
  rect,
  shifted,
  steppedEntry,
  whole,
  wholeBox,
} from "./box-oracle.mjs";
import { CLASSES } from "./support/indexes.mjs";

const RESPONSES = ["slide", "bounce", "stop"];
const among = (...walls) => new spacepart.SpatialIndex().loadBoxes(walls.flatMap(corners));
const hit = (id, t, normalX, normalY) => ({ id, t, normalX, normalY, overlap: false });
const startedIn = (id) => ({ id, t: 0, normalX: 0, normalY: 0, overlap: true });
const unit = box(0, 0, 1, 1);

test("at a wall a box slides, bounces or stops", () => {
  const index = among(box(5, -99, 6, 99));
  const hits = [hit(0, 0.5, -1, 0)];
  assert.deepEqual(index.moveBox(unit, 8, 4), { box: box(4, 4, 5, 5), dx: 0, dy: 4, hits });
  assert.deepEqual(index.moveBox(unit, 8, 4, { response: "stop" }), { box: box(4, 2, 5, 3), dx: 0, dy: 0, hits });
  assert.deepEqual(index.moveBox(unit, 8, 4, { response: "bounce" }), { box: box(0, 4, 1, 5), dx: -8, dy: 4, hits });
  const damped = { box: box(2, 4, 3, 5), dx: -4, dy: 4, hits };
  assert.deepEqual(index.moveBox(unit, 8, 4, { response: "bounce", restitution: 0.5 }), damped);
  assert.deepEqual(index.moveBox(unit, 8, 4, { response: "cross" }), { box: box(8, 4, 9, 5), dx: 8, dy: 4, hits });
  assert.deepEqual(index.moveBox(unit, 4, 0), { box: box(4, 0, 5, 1), dx: 4, dy: 0, hits: [] });
});

test("hits come in order, with t as a part of the whole move", () => {
  const index = among(box(7, -99, 8, 99), box(-99, 3, 99, 4), box(-3, -99, -2, 99));
  assert.deepEqual(index.moveBox(unit, 8, 8).hits, [hit(1, 0.25, 0, -1), hit(0, 0.75, -1, 0)]);
  const bounced = { box: box(0, 0, 1, 1), dx: 16, dy: 0, hits: [hit(0, 0.375, -1, 0), hit(2, 0.875, 1, 0)] };
  assert.deepEqual(index.moveBox(unit, 16, 0, { response: "bounce" }), bounced);
});

test("a slide ends where small steps say that it does", () => {
  holds(wholeBox, whole(12), whole(12), fc.array(wholeBox, { maxLength: 8 }), (start, dx, dy, all) => {
    const walls = all.filter((wall) => !overlap(start, wall));
    const entry = (from, x, y, scale) =>
      Math.min(1, ...walls.map((wall) => steppedEntry(from, x, y, box(...corners(wall).map((v) => v * scale))) ?? 1));
    const { box: end, hits } = among(...walls).moveBox(start, dx, dy);
    const t = entry(start, dx, dy, 1);
    assert.equal(hits[0]?.t ?? 1, t);
    let expected = shifted(start, dx * t, dy * t);
    if (hits.length > 0) {
      // Scaled until the rest of the move is in whole numbers too.
      const scale = Math.abs(hits[0].normalX ? dx : dy);
      const up = (value) => Math.round(value * scale);
      const [restX, restY] = hits[0].normalX ? [0, dy * (1 - t)] : [dx * (1 - t), 0];
      const part = entry(box(...corners(expected).map(up)), up(restX), up(restY), scale);
      expected = shifted(expected, restX * part, restY * part);
    }
    for (const [i, value] of corners(end).entries()) assertNear(value, corners(expected)[i]);
  });
});

test("every class of index gives the same move, whatever the shapes and the order of the ids", () => {
  const random = noise(3);
  const bounds = box(0, 0, 30, 30);
  const indexes = CLASSES.map(([, make]) => make({ cellSize: 3, bounds }));
  assert.equal(indexes.length, 10);
  const at = () => Math.floor(40 * random());
  for (let i = 0; i < 120; i++) {
    const [id, x, y, size] = [(i * 7919) % 1000, at(), at(), 1 + (i % 5)];
    for (const index of indexes) {
      if (i % 3 === 0) index.setCircle(id, x + size / 2, y + size / 2, size / 2);
      else if (i % 3 === 1) index.setSegment(id, x + size, y, x, y + size);
      else index.setBox(id, x, y, x + size, y + size);
    }
  }
  for (let i = 0; i < 600; i++) {
    const move = [
      rect(at(), at(), 0.5, 1),
      (at() - 20) / 4,
      (at() - 20) / 4,
      { response: [...RESPONSES, "cross", byWall][i % 5] },
    ];
    const [{ minX, minY }, ...rest] = move;
    const both = (index) => [index.moveBox(...move), index.moveCircle(minX, minY, 0.75, ...rest)];
    for (const index of indexes) assert.deepEqual(both(index), both(indexes[0]), index.constructor.name);
  }
});

test("a tie goes to the lower id", () => {
  const index = new spacepart.SpatialIndex();
  for (const id of [9, 4, 7]) index.setBox(id, 3, 0, 4, 1);
  assert.deepEqual(index.moveBox(unit, 4, 0).hits, [hit(4, 0.5, -1, 0)]);
});

test("corners that meet and part leave the whole move", () => {
  assert.deepEqual(among(box(2, 0, 6, 5)).moveBox(box(0, 5, 2, 7), -1, -1), {
    box: box(-1, 4, 1, 6),
    dx: -1,
    dy: -1,
    hits: [],
  });
});

test("a start in overlap is reported as such, by id, and the box is not flung", () => {
  const moved = among(box(0, 0, 10, 10)).moveBox(box(4, 0, 5, 1), -0.1, 0);
  assert.deepEqual(moved, { box: box(3.9, 0, 4.9, 1), dx: -0.1, dy: 0, hits: [startedIn(0)] });
  const index = new spacepart.SpatialIndex();
  const ids = Array.from({ length: 100 }, (_, i) => (i * 37) % 100);
  for (const id of ids) index.setBox(id, -1, -1, 2, 2);
  assert.deepEqual(index.moveBox(unit, 0, 0).hits, ids.sort((a, b) => a - b).map(startedIn));
});

test("a box that starts in the floor can leave it, but cannot fall through", () => {
  const index = among(box(-99, 0.75, 99, 2));
  assert.deepEqual(index.moveBox(unit, 2, 50), {
    box: box(2, 0, 3, 1),
    dx: 2,
    dy: 0,
    hits: [startedIn(0), hit(0, 0, 0, -1)],
  });
  assert.deepEqual(index.moveBox(unit, 2, -1).box, box(2, -1, 3, 0));
});

test("a box slides over seams in every direction, whichever tile has the lower id", () => {
  const turns = [
    (x, y) => [x, y],
    (x, y) => [-x, y],
    (x, y) => [x, -y],
    (x, y) => [y, x],
    (x, y) => [-y, -x],
    (x, y) => [-y, x],
  ];
  for (const turn of turns) {
    const turned = (a) => spacepart.aabb.normalize(box(...turn(a.minX, a.minY), ...turn(a.maxX, a.maxY)));
    const tiles = Array.from({ length: 50 }, (_, i) => turned(box(i, 1, i + 1, 2)));
    for (const [index, speed] of [among(...tiles), among(...tiles.reverse())].flatMap((one) => [
      [one, 0.3],
      [one, 0.25],
    ])) {
      let at = turned(unit);
      for (let i = 0; i < 100; i++) at = index.moveBox(at, ...turn(speed, 0.1)).box;
      const expected = corners(turned(shifted(unit, 100 * speed, 0)));
      for (const [i, value] of corners(at).entries()) assertNear(value, expected[i]);
    }
  }
});

test("at any speed a box stays in a room with walls of no thickness, out of the pillars, and the same size", () => {
  const random = noise(4);
  for (const [origin, scale] of [
    [0, 1],
    [-5.3, 1],
    [1e9, 0.7],
    [0, 1e-30],
    [-3e40, 1e39],
  ]) {
    const to = (value) => origin + value * scale;
    const pieces = Array.from({ length: 10 }, (_, i) => i).flatMap((i) =>
      [0, 10].flatMap((side) => [box(to(i), to(side), to(i + 1), to(side)), box(to(side), to(i), to(side), to(i + 1))]),
    );
    const pillars = Array.from({ length: 12 }, () =>
      rect(to(2 + 7 * random()), to(2 + 7 * random()), random() * scale, random() * scale),
    );
    const index = among(...pieces, ...pillars);
    for (const size of [0.7 * scale, 0.01 * scale]) {
      const start = rect(to(0.3), to(0.3), size, size / 3);
      let at = start;
      for (let i = 0; i < 3000; i++) {
        const speed = Math.min(1e100, scale * 10 ** [-17, -1, 0, 1, 3, 18, 90][i % 7]);
        const options = { response: RESPONSES[i % 3], restitution: i % 2 ? 1 : random() };
        at = index.moveBox(at, speed * (random() - 0.5), speed * (random() - 0.5), options).box;
        assert.ok(corners(at).every((value) => value >= to(0) && value <= to(10)));
        assert.ok(!pillars.some((pillar) => overlap(at, pillar)));
      }
      assertSameSize(at, start, (Math.abs(origin) + 10 * scale) * 1e-15);
    }
  }
});

test("a move that ends by grazing a corner does not round into the wall", () => {
  const random = noise(7);
  const wall = box(7.3, -9, 20, 4.1);
  const index = among(wall);
  const hair = () => (random() - 0.5) * 4e-15;
  for (let i = 0; i < 20000; i++) {
    const start = rect(random(), random(), 0.1 + 3 * random(), 0.1 + 9 * random());
    const moved = index.moveBox(start, wall.minX - start.maxX + hair(), wall.maxY - start.minY + hair());
    assert.equal(overlap(moved.box, wall), false);
  }
});

test("the size does not drift in 100,000 moves that keep rounding the same way", () => {
  const index = among(box(-9, -9, 3.9, 99), box(16.1, -9, 99, 99));
  const start = rect(5, 0.1, 0.7, 0.3);
  let at = start;
  for (let i = 0; i < 100000; i++) at = index.moveBox(at, i % 200 < 100 ? 0.13 : -0.13, i % 50 < 25 ? 0.7 : -0.7).box;
  assertSameSize(at, start, 8e-15);
});

test("a point cannot pass a line, even when it rests on it", () => {
  const index = among(box(5, -9, 5, 9));
  let at = box(0, 0, 0, 0);
  for (const dx of [5, 5, 1e9]) at = index.moveBox(at, dx, 0).box;
  assert.ok(at.maxX < 5 && at.maxX > 4.999);
  assertNear(index.moveBox(at, -1, 0).box.minX, 4);
});

test("a bouncing box gets along a corridor, tight or not", () => {
  const bounce = (width) =>
    among(box(-1, -9, 0, 999), box(width, -9, 9, 999)).moveBox(unit, 1e6, 50, { response: "bounce" });
  assert.deepEqual(bounce(1), { box: box(0, 50, 1, 51), dx: 0, dy: 50, hits: [hit(1, 0, -1, 0), hit(0, 0, 1, 0)] });
  assert.deepEqual([bounce(2).box.minY, bounce(2).hits.length], [50, 33]);
});

test("a filter picks the walls, and may query, move boxes, grow memory and throw", () => {
  const index = among(box(2, 0, 3, 1), box(5, 0, 6, 1));
  const filter = (id) => {
    new spacepart.BruteForce().loadPoints(new Float64Array(1e6)).dispose();
    assert.deepEqual(index.moveBox(unit, 8, 0, { filter: () => true }).box, box(1, 0, 2, 1));
    return index.searchBox(4, 0, 9, 1).includes(id);
  };
  const expected = { box: box(4, 0, 5, 1), dx: 0, dy: 0, hits: [hit(1, 0.5, -1, 0)] };
  assert.deepEqual(index.moveBox(unit, 8, 0, { filter }), expected);
  assert.throws(() => index.moveBox(unit, 8, 0, { filter: () => assert.fail("mine") }), /mine/);
  assert.throws(() => index.moveBox(unit, 8, 0, { filter: (id) => index.delete(id) }), /filter/);
  assert.throws(() => index.moveBox(unit, 8, 0, { filter: () => index.dispose() }), /filter/);
  assert.equal(index.delete(0), true);
  assert.deepEqual(index.moveBox(unit, 8, 0), expected);
});

test("a move sets stats and can be traced", () => {
  const index = new spacepart.BruteForce().loadBoxes([2, 0, 3, 1, 50, 0, 60, 1]);
  const { result, steps } = index.trace(() => index.moveBox(unit, 8, 0));
  assert.deepEqual(result.box, box(1, 0, 2, 1));
  assert.deepEqual(
    steps.filter((step) => step.type === "test").map((step) => step.hit),
    [true, false],
  );
  assert.equal(index.stats.itemsTested, 2);
});

test("bad input is refused by name", () => {
  const index = among();
  assert.throws(() => index.moveBox([0, 0, 1, 1], 1, 1), /TypeError: box must be a box/);
  assert.throws(() => index.moveBox(unit, NaN, 1), /RangeError: dx/);
  assert.throws(() => index.moveBox(unit, 1), /TypeError: dy/);
  assert.throws(() => index.moveBox(unit, 1, 1, { response: "ignore" }), /RangeError: response/);
  assert.throws(() => index.moveBox(unit, 1, 1, { restitution: 1.5 }), /RangeError: restitution/);
  assert.throws(() => index.moveBox(unit, 1, 1, { filter: 3 }), /TypeError: filter/);
  assert.throws(() => index.moveCircle(0, 0, -1, 1, 1), /RangeError: radius/);
  assert.throws(() => index.moveCircle(0, NaN, 1, 1, 1), /RangeError: y/);
  assert.throws(() => index.moveCircle(0, 0, 1, 1, 1, { radius: 1 }), /moveCircle has no option "radius"/);
  index.setBox(0, 2, 0, 3, 1);
  for (const answer of ["cross", "slide", "touch"]) {
    assert.throws(() => index.moveBox(unit, 4, 0, { filter: () => answer }), /TypeError: filter .* as response/);
    assert.throws(() => index.moveCircle(0, 0, 1, 4, 0, { filter: () => answer }), /TypeError: filter .* as response/);
  }
  assert.equal(index.moveBox(unit, 4, 0, { filter: () => "brick" }).box.maxX, 2);
  index.dispose();
  assert.throws(() => index.moveBox(unit, 1, 1), /disposed/);
});
