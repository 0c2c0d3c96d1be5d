// Boxes and circles among circles and slanted segments, against plain distances.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BruteForce, SpatialIndex, TileMap } from "spacepart";
import { assertNear, noise, rect } from "./box-oracle.mjs";
import { clearance, closestOn, legsOf, sweptGap } from "./shape-oracle.mjs";

const range = (count) => Array.from({ length: count }, (_, i) => i);

/** A wall is [x0, y0, x1, y1], or [x, y, radius]. */
function among(...walls) {
  const index = new SpatialIndex();
  for (const [id, wall] of walls.entries()) index[wall.length === 3 ? "setCircle" : "setSegment"](id, ...wall);
  return index;
}

/** A mover is {x, y, halfWidth, halfHeight, radius}, and is rebuilt from its centre for each move. */
function move(world, mover, dx, dy, options) {
  const { x, y, halfWidth, halfHeight, radius } = mover;
  if (radius > 0) return { ...mover, ...world.moveCircle(x, y, radius, dx, dy, options) };
  const moved = world.moveBox(rect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight), dx, dy, options);
  return { ...mover, ...moved, x: moved.box.minX + halfWidth, y: moved.box.minY + halfHeight };
}
const circle = (x, y, radius) => ({ x, y, halfWidth: 0, halfHeight: 0, radius });
const block = (x, y, halfWidth, halfHeight = halfWidth) => ({ x, y, halfWidth, halfHeight, radius: 0 });

function assertAllNear(actual, expected) {
  assert.equal(actual.length, expected.length);
  for (const [i, value] of actual.entries()) assertNear(value, expected[i]);
}

test("a box lands on a slope and on a circle, not on their bounding boxes", () => {
  const { box, hits } = among([0, 100, 100, 0]).moveBox(rect(10, -20, 10, 10), 0, 200, { response: "stop" });
  assertAllNear([box.maxY, hits[0].t, hits[0].normalX, hits[0].normalY], [80, 0.45, -Math.SQRT1_2, -Math.SQRT1_2]);
  const ball = among([0, 0, 5]);
  assertNear(ball.moveBox(rect(3, -20, 9, 1), 0, 50, { response: "stop" }).box.maxY, -4);
  assert.equal(ball.moveBox(rect(-1, -20, 9, 1), 0, 50).box.maxY, -5);
  assert.deepEqual(ball.moveBox(rect(4, 4, 9, 9), 1, 1).hits, []);
});

test("a circle slides, bounces or stops, exactly so against a face", () => {
  const hits = [{ id: 0, t: 0.5, normalX: 0, normalY: -1, overlap: false }];
  const floor = new BruteForce().loadBoxes([-99, 10, 99, 20]);
  const fall = (options) => floor.moveCircle(0, 0, 2, 4, 16, options);
  assert.deepEqual(fall(), { x: 4, y: 8, dx: 4, dy: 0, hits });
  assert.deepEqual(fall({ response: "stop" }), { x: 2, y: 8, dx: 0, dy: 0, hits });
  assert.deepEqual(fall({ response: "bounce", restitution: 0.5 }), { x: 4, y: 4, dx: 4, dy: -8, hits });
  assert.deepEqual(fall({ response: "cross" }), { x: 4, y: 16, dx: 4, dy: 16, hits });
  assert.deepEqual(fall({ mask: 2 }), fall({ filter: () => false }));
  const { x, y, dx, dy } = among([10, 3, 3]).moveCircle(0, 0, 2, 12, 0, { response: "bounce" });
  assertAllNear([x, y, dx, dy], [6 - 6 * 0.28, -6 * 0.96, -12 * 0.28, -12 * 0.96]);
  const map = new TileMap({ columns: 2, rows: 2, tileSize: 10, solid: [0, 0, 1, 1] });
  assert.deepEqual(map.moveCircle(13, 0, 2, 4, 16).hits, [{ ...hits[0], id: 3, column: 1, row: 1 }]);
});

test("a mover that touches a wall, or is in it, goes freely along it and away, but no deeper", () => {
  const random = noise(31);
  for (let i = 0; i < 2000; i++) {
    const angle = i % 10 ? 7 * random() : 0;
    const [ux, uy] = [Math.cos(angle), Math.sin(angle)];
    // One straight wall, in pieces.
    const wall = among(
      ...range(8).map((at) => [at, at + 1].flatMap((end) => [70 + 25 * end * ux, 30 + 25 * end * uy])),
    );
    const shape = i % 2 ? circle(0, 0, 10) : block(0, 0, 6, 9);
    const reach = shape.radius + shape.halfWidth * Math.abs(uy) + shape.halfHeight * Math.abs(ux);
    const height = reach - [0, 0, 2][i % 3];
    const start = { ...shape, x: 70 + 50 * ux - height * uy, y: 30 + 50 * uy + height * ux };
    for (const [dx, dy] of [
      [90 * ux, 90 * uy],
      [-uy, ux],
    ]) {
      const moved = move(wall, start, dx, dy, { response: "stop" });
      assertAllNear([moved.x, moved.y], [start.x + dx, start.y + dy]);
    }
    const pressed = move(wall, start, 90 * ux + 40 * uy, 90 * uy - 40 * ux);
    assertAllNear([pressed.x, pressed.y], [start.x + 90 * ux, start.y + 90 * uy]);
  }
});

test("a box, a circle or a point walks from a floor up a ramp onto a platform and back, also if it starts sunk", () => {
  for (const top of [75, 93.3, 41]) {
    const world = new SpatialIndex().loadBoxes([-99, 100, 400, 110, 100, top, 400, 100]);
    world.setSegment(2, 50, 100, 100, top);
    for (const shape of [
      block(0, 0, 5),
      block(0, 0, 0.4, 0.9),
      circle(0, 0, 5),
      block(0, 0, 0),
      block(0, 0, 4, 0),
      block(0, 0, 0, 4),
    ]) {
      const half = shape.radius + shape.halfHeight;
      for (const sunk of half > 0 ? [0, 2e-14, 0.25] : [0]) {
        let at = { ...shape, x: 5, y: 100 - half + sunk };
        for (let i = 0; i < 400 && at.x < 130; i++) at = move(world, at, 2, 0.5);
        for (let i = 0; i < 9; i++) at = move(world, at, 0, 1);
        assert.ok(at.x >= 130 && Math.abs(at.y + half - top) <= sunk + 1e-9, JSON.stringify([top, sunk, at]));
        for (let i = 0; i < 400 && at.x > 5; i++) at = move(world, at, -2, 3);
        assert.ok(at.x <= 5 && Math.abs(at.y + half - 100) <= sunk + 1e-9, JSON.stringify([top, sunk, at]));
      }
    }
  }
});

test("a box gets over the top of a ramp at every round speed, and over a buried box at its foot", () => {
  const world = new SpatialIndex().loadBoxes([128, 64, 999, 128, 0, 128, 128, 144]);
  world.setSegment(2, -99, 128, 0, 128);
  world.setSegment(3, 0, 128, 128, 64);
  for (const [dx, dy, size, sunk] of range(192).map((i) => [
    1 + (i % 4),
    ((i >> 2) % 4) / 4,
    8 << ((i >> 4) % 3),
    i >> 6,
  ])) {
    let at = rect(-48, 128 - size + sunk / 4, size, size);
    for (let i = 0; i < 900 && at.minX < 140; i++) at = world.moveBox(at, dx, dy).box;
    assert.ok(at.minX >= 140, JSON.stringify({ dx, dy, sunk, at }));
    for (let i = 0; i < 2000 && at.minX > -48; i++) at = world.moveBox(at, -dx, dy + 3).box;
    assert.ok(at.minX <= -48 && at.maxY < 132, JSON.stringify({ dx, dy, sunk, at }));
  }
});

test("and over the top of a staircase of slope tiles", () => {
  for (const size of [1, 16]) {
    const world = new SpatialIndex().loadBoxes([0, 20, 3, 21, 7, 16, 99, 17].map((value) => value * size));
    for (const i of range(4)) world.setSegment(2 + i, ...[3 + i, 20 - i, 4 + i, 19 - i].map((value) => value * size));
    for (const [dx, dy] of range(24).map((i) => [size / [16, 8, 4][i % 3], (size * 0.3) / (1 << (i >> 2))])) {
      let at = rect(size, 18.5 * size, size, size);
      for (let i = 0; i < 3000 && at.minX < 8 * size; i++) at = world.moveBox(at, dx, Math.min(dy, dx / 2)).box;
      assert.ok(at.minX >= 8 * size, JSON.stringify({ dx, dy, at }));
    }
  }
});

test("a mover that starts a hair from a joint gets over it, uphill or downhill", () => {
  const world = new SpatialIndex().loadBoxes([128, 64, 999, 128]);
  world.setSegment(1, 0, 128, 128, 64);
  for (const hair of range(60).map((i) => 1e-14 * 1.2 ** i)) {
    const onRamp = world.moveBox(rect(120 - hair, 0, 8, 8), 0, 99, { response: "stop" }).box;
    for (const dy of [0, 0.5]) assert.ok(world.moveBox(onRamp, 2, dy).box.maxX > 128.5, `${[hair, dy]}`);
    assert.ok(world.moveCircle(128 + hair, 64, 0, -2, 0.3).x < 127, `${hair}`);
  }
});

test("a mover comes to rest in a valley, however sharp or shallow, and can leave it", () => {
  for (const width of [0.5, 20, 100, 900]) {
    const valley = among([-width, -100, 0, 0], [0, 0, 1.3 * width, -100]);
    for (const shape of [block(0, 0, 0.1), circle(0, 0, 0.1), block(0, 0, 0)]) {
      let at = { ...shape, x: -0.01, y: -90 };
      for (let i = 0; i < 200; i++) at = move(valley, at, 0, 3);
      const next = move(valley, at, 0, 3);
      assertAllNear([next.x, next.y, next.dx, next.dy], [at.x, at.y, 0, 0]);
      assert.ok(next.hits.length <= 3 && at.y < 0);
      assertNear(move(valley, at, 0, -5).y, at.y - 5);
    }
  }
});

test("a circle rolls through a corridor of its own width, at any angle", () => {
  for (const angle of range(40).map((i) => i / 7)) {
    const [ux, uy] = [Math.cos(angle), Math.sin(angle)];
    const corridor = among(...[-3, 3].map((side) => [-side * uy, side * ux, 90 * ux - side * uy, 90 * uy + side * ux]));
    let at = circle(-9 * ux, -9 * uy, 3);
    at = move(corridor, at, 12 * ux, 12 * uy);
    for (let i = 0; i < 40; i++) {
      const aside = (i % 3) - 1;
      at = move(corridor, at, 2 * ux - aside * uy, 2 * uy + aside * ux, { response: i % 2 ? "slide" : "bounce" });
    }
    assertAllNear([at.x, at.y], [83 * ux, 83 * uy]);
  }
});

const SIDE = 1000;

/** Chains with sharp corners, closed in by four slanted walls, and some circles. */
function maze(random) {
  const around = [
    [-9, -7],
    [SIDE + 7, -19],
    [SIDE + 13, SIDE + 7],
    [-5, SIDE + 9],
  ];
  const walls = around.map((corner, i) => [...corner, ...around.at(i - 1)]);
  while (walls.length < 1600) {
    let [x, y, angle] = [SIDE * random(), SIDE * random(), 7 * random()];
    for (let i = 0; i < 4; i++) {
      const length = 3 + 22 * random();
      const end = [x + length * Math.cos(angle), y + length * Math.sin(angle)];
      if (random() < 0.1) end[i % 2] = [x, y][i % 2];
      walls.push([x, y, ...end]);
      [x, y] = end;
      angle += random() < 0.5 ? Math.PI - 0.3 * random() ** 3 : 7 * random();
    }
  }
  return [...walls, ...range(100).map(() => [SIDE * random(), SIDE * random(), 9 * random()])];
}

/** The walls whose bounds come within `reach` of the path's. */
const wallsNear = (walls, bounds, from, to, reach) => {
  const [left, right] = [Math.min(from.x, to.x) - reach, Math.max(from.x, to.x) + reach];
  const [top, bottom] = [Math.min(from.y, to.y) - reach, Math.max(from.y, to.y) + reach];
  const near = [];
  for (let id = 0, at = 0; id < walls.length; id++, at += 4) {
    if (bounds[at] <= right && bounds[at + 2] >= left && bounds[at + 1] <= bottom && bounds[at + 3] >= top)
      near.push(walls[id]);
  }
  return near;
};

test("200 movers among 1,600 segments for 600 frames: none passes a wall, stops in the open or freezes", () => {
  const random = noise(32);
  const walls = maze(random);
  const bounds = Float64Array.from(
    walls.flatMap(([x, y, a, b]) =>
      b === undefined ? [x - a, y - a, x + a, y + a] : [Math.min(x, a), Math.min(y, b), Math.max(x, a), Math.max(y, b)],
    ),
  );
  const world = among(...walls);
  const near = (from, to = from) => wallsNear(walls, bounds, from, to, 9);
  const seen = { hits: 0, corners: 0, escapes: 0 };
  for (let id = 0; id < 200; id++) {
    const shape = [circle(0, 0, 0.01 + 7 * random()), block(0, 0, 5 * random(), 5 * random())][id % 2];
    if (id % 20 === 1) Object.assign(shape, block(0, 0, 0));
    let at;
    do at = { ...shape, x: SIDE * random(), y: SIDE * random() };
    while (clearance(at, near(at)) < 0.001);
    let [angle, speed, response] = [];
    for (let frame = 0; frame < 600; frame++) {
      if (frame % 20 === 0) {
        [angle, speed] = [7 * random(), 10 ** [-9, -1, 0, 0.5, 1, 2, 4, 30][Math.floor(8 * random())]];
        response = ["slide", "slide", "slide", "bounce", "stop"][Math.floor(5 * random())];
      }
      const [dx, dy] = [speed * Math.cos(angle), speed * Math.sin(angle)];
      const end = move(world, at, dx, dy, { response });
      const fail = (what) => assert.fail(`${what}: ${JSON.stringify({ at, dx, dy, response, end })}`);
      // A box that is rebuilt after a long move can be in a face by the rounding of its old place.
      const isSunk = ({ id, overlap }) => overlap && (shape.radius > 0 || clearance(at, [walls[id]]) < -1e-12);
      if (end.hits.some(isSunk)) fail("it starts in a wall");

      const places = legsOf(at, dx, dy, response, end.hits);
      // Past 32 bounces, the velocity is not that of the hits alone.
      if (end.hits.length > 32) places.length = 32;
      else places.push(end);
      for (let leg = 1; leg < places.length; leg++) {
        const [from, to, hit] = [places[leg - 1], places[leg], end.hits[leg - 1]];
        if (near(from, to).some((wall) => sweptGap(from, to, wall) < -1e-7)) fail(`leg ${leg} goes through a wall`);
        if (hit && clearance(to, [walls[hit.id]]) > 1e-7) fail(`hit ${leg} is in the open`);
      }
      if (end.hits.length === 0 && Math.hypot(end.x - at.x - dx, end.y - at.y - dy) > 1e-9) fail("it stops short");
      seen.hits += end.hits.length;
      seen.corners += end.hits.length > 1 && end.dx === 0 && end.dy === 0;
      at = { ...shape, x: end.x, y: end.y };

      // Where there is room a step away, and on the way to it, the mover gets there.
      if (end.hits.length === 0) continue;
      const turn = 7 * random();
      const [aside, there] = [0.001, 0.1].map((far) => ({
        ...at,
        x: at.x + far * Math.cos(turn),
        y: at.y + far * Math.sin(turn),
      }));
      const nears = (wall, gap = sweptGap(at, at, wall)) =>
        sweptGap(at, aside, wall) < (gap > 0 ? gap / 2 : gap - 1e-15);
      if (near(at).some((wall) => nears(wall) || sweptGap(aside, there, wall) < 1e-6)) continue;
      const escaped = move(world, at, there.x - at.x, there.y - at.y, { response: "stop" });
      if (Math.hypot(escaped.x - there.x, escaped.y - there.y) > 1e-9) fail(`it is frozen towards ${turn}`);
      seen.escapes++;
    }
  }
  assert.ok(seen.hits > 50_000 && seen.corners > 5000 && seen.escapes > 5000, JSON.stringify(seen));
});

test("nothing leaves a star of slanted walls by its points, at any scale, size or speed", () => {
  const random = noise(33);
  for (const [origin, scale] of [
    [0, 1],
    [1e9, 3],
    [0, 1e-30],
    [-3e40, 1e39],
  ]) {
    const points = range(14).map((i) =>
      [Math.cos, Math.sin].map((f) => origin + scale * (i % 2 ? 1 : 9) * f((i * Math.PI) / 7)),
    );
    const sides = points.map((point, i) => [...point, ...points.at(i - 1)]);
    const star = among(...sides);
    const isInside = ({ x, y }) =>
      sides.filter(([x0, y0, x1, y1]) => y0 > y !== y1 > y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0)).length % 2;
    for (const size of [0, 1e-15, 1e-12, 0.2].map((part) => part * scale)) {
      for (let at of [circle(origin, origin, size), block(origin, origin, size), block(origin, origin, size, 0)]) {
        for (let i = 0; i < 300; i++) {
          const [x, y] = points[Math.floor(14 * random())];
          const times = [0.3, 1, 1, 2, 1e3, 1e50][i % 6];
          at = move(star, at, times * (x - at.x), times * (y - at.y), {
            response: ["slide", "bounce", "stop"][Math.floor(3 * random())],
          });
          // The middle of a flat box may rest on an inner corner.
          const inset = at.halfWidth > at.halfHeight && size > 1e-3 * scale ? 0.001 : 0;
          assert.ok(
            isInside({ x: at.x - inset * (at.x - origin), y: at.y - inset * (at.y - origin) }),
            JSON.stringify([origin, i, at]),
          );
        }
      }
    }
  }
});

test("closestPoint is the nearest point of the item, or the point itself inside it", () => {
  const random = noise(34);
  const number = () => (random() < 0.5 ? Math.round : Number)(20 * random() - 10);
  for (let i = 0; i < 3000; i++) {
    const [x, y] = [number(), number()];
    const wall = i % 2 ? range(4).map(number) : [number(), number(), Math.abs(number())];
    const index = among(wall);
    const found = index.closestPoint(0, x, y);
    assertAllNear([found.x, found.y], closestOn(wall, x, y));
    assertNear(Math.hypot(found.x - x, found.y - y), index.distanceTo(0, x, y));
    index.dispose();
  }
  const index = new BruteForce().loadBoxes([0, 0, 4, 2]);
  index.setPoint(1, 7, 7);
  const asked = [index.closestPoint(0, 9, 1), index.closestPoint(0, 0.1, 0.3), index.closestPoint(1, 0, 0)];
  assert.deepEqual(asked, [
    { x: 4, y: 1 },
    { x: 0.1, y: 0.3 },
    { x: 7, y: 7 },
  ]);
  assert.throws(() => index.closestPoint(2, 0, 0), /RangeError: There is no item with id 2/);
  assert.throws(() => index.closestPoint(0, NaN, 0), /RangeError: x/);
});
