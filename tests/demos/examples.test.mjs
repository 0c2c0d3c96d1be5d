// The programs in web/examples, as they stand and on the built package, and the manual's wrap-around recipe.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { forceCollide, forceSimulation, forceX, forceY } from "d3-force";
import { aabb, SpatialIndex } from "spacepart";
import { buildIn, CITY, chooseLabels, lasso, TOWN, VILLAGE } from "../../web/examples/map/map.js";
import { COIN, LIFT, Platformer, RAMP, SOLID } from "../../web/examples/platformer/platformer.js";
import { BULLET_RADIUS, ENEMY, GEM, ROCK, Survivors } from "../../web/examples/survivors/survivors.js";
import { importRecipe } from "../package/examples.mjs";
import { boxesTouch, crossing, records } from "../support/plain-geometry.mjs";
import { importSource } from "../support/source.mjs";

const { seededRandom } = await importSource("player/random.ts");

const ascending = (ids) => [...ids].sort((a, b) => a - b);
const moduleOf = (source) => new URL(`data:text/javascript,${encodeURIComponent(source)}`);

/** Plays with a hero who turns now and then. */
function survive(game, random, frames) {
  let way;
  for (let frame = 0; frame < frames; frame++) {
    if (frame % 40 === 0) way = [game.hero.x, game.hero.y].map((at, y) => random.between(50, y ? 290 : 670) - at);
    game.step(...way);
  }
}

/** The part of its step at which a bullet first touches a body, or Infinity. */
function timeOfHit({ x, y, dx, dy }, body) {
  const [toX, toY, reach, speed] = [body.x - x, body.y - y, body.radius + BULLET_RADIUS, Math.hypot(dx, dy)];
  if (Math.hypot(toX, toY) <= reach) return 0;
  const [along, aside] = [(toX * dx + toY * dy) / speed, (toX * dy - toY * dx) / speed];
  const t = (along - Math.sqrt(reach ** 2 - aside ** 2)) / speed;
  return t >= 0 && t <= 1 ? t : Infinity;
}

test("survivors: each bullet stops at the first enemy or rock on its way, and passes gems and the hero", () => {
  const seen = { kills: 0, rocks: 0, wouldTunnel: 0 };
  class Watched extends Survivors {
    fly() {
      const targets = new Map([...this.bodies].filter(([, { team }]) => team === ENEMY || team === ROCK));
      const others = [...this.bodies.keys()].filter((id) => !targets.has(id));
      const spent = this.bullets.filter((bullet) => {
        const times = [...targets].map(([id, body]) => ({ id, body, t: timeOfHit(bullet, body) }));
        const [{ id, body, t }] = times.sort((a, b) => a.t - b.t || a.id - b.id);
        if (t === Infinity) return false;
        seen[body.team === ENEMY ? "kills" : "rocks"]++;
        if (body.team === ENEMY) targets.delete(id);
        if (t > 0 && timeOfHit({ ...bullet, x: bullet.x + bullet.dx, y: bullet.y + bullet.dy }, body) > 0)
          seen.wouldTunnel++;
        return true;
      });
      const firstNew = this.nextId;
      super.fly();
      const left = [...this.bodies.keys()].filter((id) => id < firstNew);
      assert.deepEqual(left, ascending([...others, ...targets.keys()]));
      assert.ok(spent.every((bullet) => !this.bullets.includes(bullet)));
    }
  }
  survive(new Watched(seededRandom(1)), seededRandom(2), 3000);
  assert.ok(seen.kills > 200 && seen.rocks > 0 && seen.wouldTunnel > 50, JSON.stringify(seen));
});

test("survivors: a contact hurts or pays once, and each that began has ended or still holds", () => {
  let [before, bites, gems, lasting, allBites, allGems] = [[], 0, 0, 0, 0, 0];
  class Watched extends Survivors {
    touch() {
      const { x, y, radius } = this.hero;
      const touching = (team) =>
        [...this.bodies]
          .filter(([, body]) => body.team === team && Math.hypot(body.x - x, body.y - y) <= body.radius + radius)
          .map(([id]) => id);
      const now = touching(ENEMY);
      bites += now.filter((id) => !before.includes(id)).length;
      lasting += now.filter((id) => before.includes(id)).length;
      gems += touching(GEM).length;
      before = now;
      super.touch();
      assert.deepEqual([ascending(this.biting), this.health, this.gems], [now, 10 - bites, gems]);
    }
  }
  for (const seed of [3, 5, 7]) {
    [before, bites, gems] = [[], 0, 0];
    survive(new Watched(seededRandom(seed)), seededRandom(seed + 1), 3000);
    [allBites, allGems] = [allBites + bites, allGems + gems];
  }
  assert.ok(allBites > 5 && lasting > 5 && allGems > 5, `${[allBites, lasting, allGems]}`);
});

test("platformer: the lift carries its rider up and down, and picks them up from the floor", () => {
  const game = new Platformer();
  const heights = [];
  for (let frame = 0; frame < 1600; frame++) {
    game.step();
    assert.equal(game.player.maxY, Math.min(game.lift.minY, 310), `frame ${frame}`);
    if (game.lift.minY < 310) assert.equal(game.standingOn, LIFT);
    heights.push(game.player.maxY);
  }
  assert.deepEqual([Math.round(Math.min(...heights.slice(600))), Math.max(...heights.slice(600))], [110, 310]);
});

test("platformer: a player can jump up through the platforms, and take every coin", () => {
  const game = new Platformer();
  function until(isDone, run, jump) {
    for (let frame = 0; !isDone(); frame++) {
      assert.ok(frame < 600, JSON.stringify(game.player));
      game.step(run, jump);
    }
  }
  const stands = (y) => () => game.standingOn !== undefined && game.player.maxY === y;
  until(() => game.lift.minY < 111);
  until(() => game.player.minX > 140, 1, true);
  until(stands(110));
  until(() => game.player.minX < 170, -1);
  until(() => game.player.minX > 300, 1);
  until(stands(310));
  until(() => game.player.maxX === 330, 1);
  until(() => game.player.minX > 320, 1, true);
  until(stands(265));
  until(() => game.player.minX > 590, 1);
  until(stands(310));
  for (const y of [255, 200, 145]) until(stands(y), 0, true);
  assert.deepEqual([game.coins, game.world.searchCircle(0, 0, Infinity, { mask: COIN })], [8, []]);
});

test("platformer: a player walks up the ramp, stands still on it, and stays on it going down", () => {
  const game = new Platformer();
  game.player = aabb.fromRect(520, 282, 18, 28);
  const play = (frames, run) => Array.from({ length: frames }, () => game.step(run) ?? game.standingOn);
  play(25, -1);
  const halfWay = game.player;
  assert.ok(halfWay.maxY < 295 && halfWay.maxY > 280);
  assert.deepEqual([new Set(play(200, 0)), game.player], [new Set([RAMP]), halfWay]);
  play(35, -1);
  assert.ok(game.player.minX < 385 && game.player.maxY === 265);
  assert.ok(!play(60, 1).includes(undefined) && game.player.maxY === 310);
});

test("survivors: the hero slides around a rock, and never enters it", () => {
  const game = new Survivors(seededRandom(1));
  Object.assign(game.hero, { x: 500, y: 90 });
  for (let frame = 0; frame < 120; frame++) {
    game.step(1, 0);
    assert.ok(Math.hypot(game.hero.x - 570, game.hero.y - 95) >= 33);
  }
  assert.ok(game.hero.x > 620 && game.hero.y < 63);
});

test("platformer: random play never enters a solid, falls through a platform or leaves a touched coin", () => {
  const random = seededRandom(5);
  let landings = 0;
  for (let round = 0; round < 8; round++) {
    const game = new Platformer();
    const { world } = game;
    let run = 0;
    for (let frame = 0; frame < 1000; frame++) {
      if (random() < 0.03) run = Math.floor(random.between(-1, round % 2 ? 3 : 2));
      const [was, tops] = [game.player, new Map([...world.ids()].map((id) => [id, world.get(id).minY]))];
      game.step(Math.sign(run), random() < 0.05);
      const { player } = game;
      for (const id of world.ids()) {
        const wall = world.get(id);
        const isOver = ({ minX, maxX }) => minX < wall.maxX && maxX > wall.minX;
        if (id === RAMP) {
          const height = wall.y0 + ((player.minX - wall.x0) * (wall.y1 - wall.y0)) / (wall.x1 - wall.x0);
          assert.ok(player.minX < wall.x0 || player.minX > wall.x1 || player.maxY <= height, "in the ramp");
        } else if ([SOLID, COIN].includes(world.groupOf(id))) {
          assert.ok(!(isOver(player) && player.minY < wall.maxY && player.maxY > wall.minY), `inside ${id}`);
        } else if (isOver(was) && isOver(player) && was.maxY <= tops.get(id)) {
          assert.ok(player.maxY <= wall.minY, `through ${id}`);
          if (was.maxY < tops.get(id) && player.maxY === wall.minY) landings++;
        }
      }
    }
  }
  assert.ok(landings > 10, `${landings}`);
});

const random = seededRandom(6);
const xy = Float64Array.from({ length: 6000 }, () => random.between(0, 100));
const points = records(xy, 2);
const groups = Uint8Array.from(points, (_, id) => (id < 50 ? CITY : id < 600 ? TOWN : VILLAGE));
const idsWhere = (holds) => [...points.keys()].filter((id) => holds(points[id], id));

test("map: the worker transfers an index whose lasso agrees with a count of crossings", async (t) => {
  // Node's worker, dressed as a browser's.
  const thread = new Worker(
    moduleOf(`import { parentPort } from "node:worker_threads";
      globalThis.self = { postMessage(bytes, { transfer }) {
        parentPort.postMessage(bytes, transfer);
        parentPort.postMessage(bytes.length);
      } };
      await import("${import.meta.resolve("../../web/examples/map/map.worker.js")}");
      parentPort.on("message", (data) => self.onmessage({ data }));`),
  );
  t.after(() => thread.terminate());
  const worker = { postMessage: (data) => thread.postMessage(data) };
  thread.on("error", (error) => worker.onerror(error));
  const leftBehind = new Promise((resolve) =>
    thread.on("message", (data) => (typeof data === "number" ? resolve(data) : worker.onmessage({ data }))),
  );
  const index = await buildIn(worker, { xy, groups });
  assert.deepEqual([index.size, await leftBehind], [points.length, 0]);
  for (let corners = 3; corners < 15; corners++) {
    const outline = Array.from({ length: corners }, () => [random.between(-10, 110), random.between(-10, 110)]);
    const edges = outline.map((corner, at) => [...corner, ...outline.at(at - 1)]);
    const inside = idsWhere((point) => edges.filter((edge) => crossing([...point, 999, 7], edge) <= 1).length % 2);
    const { all, cities } = lasso(index, outline.flat());
    assert.deepEqual([ascending(all), ascending(cities)], [inside, inside.filter((id) => id < 50)]);
  }
});

test("map: no labels overlap, and a place goes without only for a larger one's or at the view's edge", () => {
  const index = new SpatialIndex().loadPoints(xy, { groups });
  const cornersOf = (id) => [xy[2 * id] - 2 - (id % 4), xy[2 * id + 1] - 2, xy[2 * id] + 3, xy[2 * id + 1]];
  const boxOf = (id) => {
    const [minX, minY, maxX, maxY] = cornersOf(id);
    return { minX, minY, maxX, maxY };
  };
  for (const mask of [CITY, CITY | TOWN, CITY | TOWN | VILLAGE]) {
    const expected = [];
    for (const id of idsWhere((_, id) => groups[id] & mask)) {
      const fits = cornersOf(id).every((at) => at >= 10 && at <= 90);
      if (fits && !expected.some((other) => boxesTouch(cornersOf(id), cornersOf(other)))) expected.push(id);
    }
    assert.ok(expected.length > 10);
    assert.deepEqual(chooseLabels(index, aabb.fromRect(10, 10, 80, 80), mask, boxOf), expected);
  }
});

test("the wrap-around recipe finds, once each, what distances round the edges give", async () => {
  const recipe = await importRecipe("pairsAround", "searchAround");
  const gap = (a, b, size) => Math.min(Math.abs(a - b), size - Math.abs(a - b));
  const meet = (a, b) => gap(a[0], b[0], 100) ** 2 + gap(a[1], b[1], 60) ** 2 <= (a[2] + b[2]) ** 2;
  // Whole numbers, so that many only touch, and some lie on an edge.
  const circle = (largest) => [100, 60, largest + 1].map((limit) => Math.floor(random() * limit));
  for (let round = 0; round < 20; round++) {
    const circles = Array.from({ length: 200 }, () => circle(5));
    const index = new SpatialIndex().loadCircles(circles.flat());
    const meeting = (one) => [...circles.keys()].filter((id) => meet(one, circles[id]));
    const pairs = circles.flatMap((one, a) => meeting(one).flatMap((b) => (a < b ? `${a},${b}` : [])));
    const found = records(recipe.pairsAround(index), 2).map((pair) => String(ascending(pair)));
    assert.deepEqual(found.sort(), pairs.sort());
    for (const search of Array.from({ length: 20 }, () => circle(24)))
      assert.deepEqual(ascending(recipe.searchAround(index, ...search)), meeting(search));
  }
});

test("the recipe for rotated boxes finds what the distances to their four sides give", async () => {
  const { indexOf } = await importRecipe("indexOf");
  function distanceTo({ x, y, halfWidth, halfHeight, angle }, point) {
    const corners = [
      [1, 1],
      [-1, 1],
      [-1, -1],
      [1, -1],
    ].map(([u, v]) => [
      x + u * halfWidth * Math.cos(angle) - v * halfHeight * Math.sin(angle) - point[0],
      y + u * halfWidth * Math.sin(angle) + v * halfHeight * Math.cos(angle) - point[1],
    ]);
    const sides = corners.map((from, i) => [...from, ...corners[(i + 1) % 4]]);
    if (sides.every(([x0, y0, x1, y1]) => x0 * y1 > x1 * y0)) return 0;
    const toSide = ([x0, y0, x1, y1]) => {
      const t = Math.min(1, Math.max(0, (x0 * (x0 - x1) + y0 * (y0 - y1)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2)));
      return Math.hypot(x0 + t * (x1 - x0), y0 + t * (y1 - y0));
    };
    return Math.min(...sides.map(toSide));
  }
  // Far from the origin, and some upright, so that a distance often rounds below the library's.
  const spot = () => [1e6 + 300 * random(), 300 * random()];
  const planks = Array.from({ length: 200 }, (_, id) => {
    const [x, y] = spot();
    return {
      x,
      y,
      halfWidth: 1 + 30 * random(),
      halfHeight: 1 + 3 * random(),
      angle: id % 3 ? 7 * random() : (id * Math.PI) / 2,
    };
  });
  const index = indexOf(planks);
  for (const point of Array.from({ length: 150 }, spot)) {
    const distances = planks.map((plank) => distanceTo(plank, point));
    const ids = [...planks.keys()];
    assert.deepEqual(
      ascending(index.within(...point, 8)),
      ids.filter((id) => distances[id] <= 8),
    );
    assert.deepEqual(index.nearest(...point, 5), ids.sort((a, b) => distances[a] - distances[b]).slice(0, 5));
  }
});

test("the collision force pushes a pair as d3's does, and parts a crowd as well", async () => {
  const { forceCollidePairs } = await importRecipe("forceCollidePairs");
  const run = (circles, ticks, pull) =>
    [forceCollidePairs, forceCollide].map((collide) => {
      const simulation = forceSimulation(circles.map(([x, y, r]) => ({ x, y, r }))).stop();
      simulation.force("x", forceX().strength(pull)).force("y", forceY().strength(pull));
      return simulation
        .force(
          "collide",
          collide(({ r }) => r),
        )
        .tick(ticks)
        .nodes();
    });
  const [ours, d3s] = run(
    [
      [0, 0, 5],
      [3, 4, 2],
    ],
    3,
    0,
  ).map((nodes) => nodes.flatMap(({ x, y }) => [x.toFixed(9), y.toFixed(9)]));
  assert.deepEqual(ours, d3s);
  assert.notEqual(Number(ours[0]), 0);

  // The first ten start on one spot.
  const crowd = Array.from({ length: 150 }, (_, i) => [
    i < 10 ? 0 : 99 * random(),
    i < 10 ? 0 : 99 * random(),
    2 + 6 * random(),
  ]);
  const [left, leftByD3] = run(crowd, 300, 0.05).map((nodes) =>
    Math.max(...nodes.flatMap((a, i) => nodes.slice(0, i).map((b) => a.r + b.r - Math.hypot(a.x - b.x, a.y - b.y)))),
  );
  assert.ok(left < 1.5 * leftByD3, `The deepest overlap is ${left}, and with d3's force ${leftByD3}.`);
});
