import assert from "node:assert/strict";
import { test } from "node:test";
import { aabb, BruteForce, SpatialIndex, TileMap } from "spacepart";
import { boxesTouch } from "../support/plain-geometry.mjs";
import {
  ANSWERS,
  assertNear,
  box,
  corners,
  deepProxy,
  noise,
  overlap,
  rect,
  shifted,
  steppedMove,
} from "./box-oracle.mjs";

const among = (...walls) => new SpatialIndex().loadBoxes(walls.flatMap(corners));
const unit = box(0, 0, 1, 1);
const oneWay = (_id, _normalX, normalY) => (normalY < 0 ? "slide" : "ignore");
const idsOf = ({ hits }) => hits.map((hit) => hit.id);

/** The response, and the questions that it has been asked. */
function noting(respond) {
  const asked = [];
  return [(...question) => asked.push(question) && respond(...question), asked];
}

test("a response is asked what small steps say, in that order, and the move ends where they do", () => {
  const random = noise(11);
  const below = (limit) => Math.floor(limit * random());
  const anyBox = (most) => rect(2 * below(10), 2 * below(10), 2 + 2 * below(most), 2 + 2 * below(most));
  const index = new BruteForce();
  const answered = new Set();
  for (let i = 0; i < 6000; i++) {
    const walls = Array.from({ length: below(14) }, () => anyBox(3));
    const choices = [ANSWERS, ["bounce", "cross", "ignore"], ["slide", "cross"]][i % 3];
    const table = walls.map(() => Array.from({ length: 5 }, () => choices[below(choices.length)]));
    const respond = (id, normalX, normalY) => table[id][2 + 2 * normalX + normalY];
    const [start, velocity] = [anyBox(2), [below(5) - 2, below(5) - 2]];
    // The steps know each wall alone, so a solid one that the box starts in has no neighbours here.
    const isSunkIn = (wall, id) => overlap(start, wall) && !["cross", "ignore"].includes(respond(id, 0, 0));
    const holder = walls.find(isSunkIn);
    for (const [id, wall] of walls.entries()) {
      if (!holder || wall === holder) continue;
      if (isSunkIn(wall, id) || boxesTouch(corners(wall), corners(holder))) walls[id] = shifted(wall, 999, 999);
    }
    const [[response, asked], [stepped, expectedQuestions]] = [noting(respond), noting(respond)];
    const moved = index
      .loadBoxes(walls.flatMap(corners))
      .moveBox(start, 16 * velocity[0], 16 * velocity[1], { response });
    const expected = steppedMove(start, velocity, 16, walls, stepped);
    assert.deepEqual(asked, expectedQuestions, `move ${i}`);
    for (const [at, hit] of moved.hits.entries()) assertNear(hit.t, expected.hits[at].t);
    const untimed = ({ hits, ...rest }) => ({ ...rest, hits: hits.map(({ t, ...hit }) => hit) });
    assert.deepEqual(untimed(moved), untimed(expected), `move ${i}`);
    for (const question of asked) answered.add(`${respond(...question)} ${question[1] === question[2]}`);
  }
  assert.equal(answered.size, 10);
});

test("a function that always gives one answer is that response", () => {
  const random = noise(12);
  const anyBox = () => rect(20 * random(), 20 * random(), 3 * random(), 3 * random());
  const index = among(...Array.from({ length: 40 }, anyBox));
  for (let i = 0; i < 2000; i++) {
    const [response, restitution] = [ANSWERS[i % 4], random()];
    const move = [anyBox(), 40 * random() - 20, 40 * random() - 20];
    const expected = index.moveBox(...move, { response, restitution });
    assert.deepEqual(index.moveBox(...move, { response: () => response, restitution }), expected);
  }
});

test("a one-way platform lets a box in from the side and from below, and holds it from above", () => {
  const index = among(box(0, 50, 100, 54));
  const move = (...given) => index.moveBox(...given, { response: oneWay });
  assert.deepEqual(move(box(-12, 39, -2, 49), 4, 8), { box: box(-8, 47, 2, 57), dx: 4, dy: 8, hits: [] });
  assert.deepEqual(move(rect(5, 60, 10, 10), 0, -30).box, rect(5, 30, 10, 10));
  assert.deepEqual(move(rect(5, 30, 10, 10), 3, 30).box, rect(8, 40, 10, 10));
  // A jump that gets only part of the way through falls back.
  for (const y of [40.5, 47, 53.5]) assert.deepEqual(move(rect(5, y, 10, 10), 0, 20).box, rect(5, y + 20, 10, 10));
});

test("a box that bounces back meets a platform that it has come through", () => {
  const response = (id, ...normal) => (id === 0 ? oneWay(id, ...normal) : "bounce");
  const moved = among(box(-9, -4, 9, -3), box(-9, -9, 9, -8)).moveBox(unit, 0, -32, { response });
  assert.deepEqual([moved.box, moved.dy, idsOf(moved)], [rect(0, -5, 1, 1), 0, [1, 0]]);
});

test("a coin is crossed and listed once, and the wall behind it stops the box", () => {
  const index = among(box(10, 0, 12, 10), box(20, 0, 22, 10));
  const move = (x, atWall) => index.moveBox(rect(x, 0, 2, 2), 30, 0, { response: (id) => (id ? atWall : "cross") });
  assert.deepEqual([move(0, "slide").box.minX, idsOf(move(0, "slide"))], [18, [0, 1]]);
  assert.deepEqual([move(0, "bounce").box.minX, idsOf(move(0, "bounce"))], [6, [0, 1]]);
  assert.deepEqual(
    move(9, "bounce").hits.map((hit) => hit.overlap),
    [true, false],
  );
});

test("any number of walls can be crossed", () => {
  const count = 50000;
  const map = new TileMap({ columns: count, rows: 1, tileSize: 1, solid: () => true });
  const [response, asked] = noting((id) => (id === 0 ? "bounce" : "cross"));
  const moved = map.moveBox(rect(count - 1, 0, 1, 1), -3 * count, 0, { response });
  assert.deepEqual(
    idsOf(moved),
    Array.from({ length: count }, (_, i) => count - 1 - i),
  );
  assert.deepEqual([moved.box.minX, asked.length], [2 * count + 3, 2 * count - 2]);
});

test("a box that runs along a floor is never asked about the sides of its tiles", () => {
  const map = new TileMap({ columns: 50, rows: 2, tileSize: 1, solid: (_, row) => row === 1 });
  const [response, asked] = noting(() => "slide");
  let at = unit;
  for (let i = 0; i < 200; i++) at = map.moveBox(at, i < 100 ? 0.25 : -0.25, 0.25, { response }).box;
  assert.deepEqual([at, asked.length, asked.every(([, , normalY]) => normalY === -1)], [unit, 200, true]);
});

test("the manual's lift carries its rider exactly, at speeds that round", () => {
  const random = noise(13);
  for (let run = 0; run < 30; run++) {
    const rise = 5 * random();
    let lift = rect(0, 300 * random(), 40, 4);
    let player = rect(9, lift.minY - 30 * random() - 15, 7.3, 14.1);
    const world = new SpatialIndex();
    for (let frame = 0; frame < 200; frame++) {
      const above = player.maxY <= lift.minY;
      lift = shifted(lift, 0, -rise);
      world.setBox(0, ...corners(lift));
      if (above && aabb.overlaps(player, lift)) {
        player = world.moveBox(player, 0, -2 * rise, { response: oneWay }).box;
        player = world.moveBox(player, 0, 2 * rise, { filter: (id) => id === 0 }).box;
      }
      player = world.moveBox(player, 0.01, 0.7, { response: oneWay }).box;
      assert.equal(overlap(player, lift), false);
    }
    assert.equal(player.maxY, lift.minY);
  }
});

const WORLDS = {
  "an index": [() => among(rect(2, 0, 1, 1), rect(5, 0, 1, 1)), (index) => index.clear()],
  "a tile map": [
    () => new TileMap({ columns: 2, rows: 1, tileSize: 3, x: 2, solid: [1, 1] }),
    (map) => map.set(0, 0, false),
  ],
};

for (const [name, [make, change]] of Object.entries(WORLDS)) {
  const plain = (id) => (id === 0 ? "cross" : "slide");

  test(`on ${name}, a response, a filter and getters may use the library`, () => {
    const world = make();
    const expected = world.moveBox(unit, 8, 0, { response: plain });
    assert.deepEqual([expected.box.minX, idsOf(expected)], [4, [0, 1]]);
    const busy = () => {
      new BruteForce().loadPoints(new Float64Array(1e5)).dispose();
      assert.deepEqual(idsOf(world.moveBox(unit, 9, 0, { response: () => "cross", filter: (id) => id })), [1]);
      assert.throws(() => world.moveBox(unit, 9, 0, { response: () => assert.fail("inner") }), /inner/);
      return world.raycast(9, 0, 0, 0, { filter: (id) => id === 0 });
    };
    const options = deepProxy({ response: (id) => busy() && plain(id), filter: busy }, busy);
    assert.deepEqual(world.moveBox(deepProxy(unit, busy), 8, 0, options), expected);
  });

  test(`on ${name}, a response may throw, must answer properly and cannot change the walls`, () => {
    const world = make();
    const move = (response, filter) => () => world.moveBox(unit, 8, 0, { response, filter });
    const [throwing, asked] = noting(() => assert.fail("mine"));
    assert.throws(move(throwing), /mine/);
    assert.throws(
      move(throwing, () => assert.fail("first")),
      /first/,
    );
    assert.equal(asked.length, 1);
    for (const answer of [undefined, null, true, 0, "touch"]) {
      assert.throws(
        move(() => answer),
        /RangeError: The result of response must be one of .*"ignore", but is/,
      );
    }
    assert.throws(
      move(() => change(world)),
      /cannot change/,
    );
    assert.throws(
      move(() => world.dispose()),
      /cannot change/,
    );
    const endless = () => move(endless)();
    assert.throws(endless, /nested over 200 deep/);
    assert.deepEqual(idsOf(move(plain)()), [0, 1]);
    change(world);
  });
}

test("a response's own queries leave the move's counts and steps alone", () => {
  const index = among(rect(2, 0, 1, 1), rect(5, 0, 1, 1));
  const work = (response) => [index.trace(() => index.moveBox(unit, 8, 0, { response })), index.stats];
  assert.deepEqual(
    work(() => index.nearest(0, 0) && "cross"),
    work(() => "cross"),
  );
});
