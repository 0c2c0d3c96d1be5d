// Box collision the slow, plain way, for the tests to compare with.
import assert from "node:assert/strict";
import fc from "fast-check";

export const box = (minX, minY, maxX, maxY) => ({ minX, minY, maxX, maxY });
export const rect = (x, y, width, height) => box(x, y, x + width, y + height);
export const shifted = (a, dx, dy) => box(a.minX + dx, a.minY + dy, a.maxX + dx, a.maxY + dy);
export const overlap = (a, b) => a.minX < b.maxX && b.minX < a.maxX && a.minY < b.maxY && b.minY < a.maxY;
export const corners = (a) => [a.minX, a.minY, a.maxX, a.maxY];

export function assertNear(actual, expected, tolerance = 1e-9) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

export function assertSameSize(actual, expected, tolerance) {
  assertNear(actual.maxX - actual.minX, expected.maxX - expected.minX, tolerance);
  assertNear(actual.maxY - actual.minY, expected.maxY - expected.minY, tolerance);
}

/**
 * When a box with whole coordinates and a whole move first enters a wall, or null. Edges can only meet at multiples of
 * 1 / (dx dy), so this looks between those times, in whole numbers.
 */
export function steppedEntry(moving, dx, dy, wall) {
  const ticks = 2 * (Math.abs(dx) || 1) * (Math.abs(dy) || 1);
  const scaled = (a) => box(...corners(a).map((value) => value * ticks));
  for (let tick = 1; tick < ticks; tick += 2) {
    if (overlap(shifted(scaled(moving), dx * tick, dy * tick), scaled(wall))) return (tick - 1) / ticks;
  }
  return null;
}

export const whole = (limit) => fc.integer({ min: -limit, max: limit });
const side = fc.integer({ min: 1, max: 5 });
export const wholeBox = fc.tuple(whole(8), whole(8), side, side).map((numbers) => rect(...numbers));

export const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 1500 });

/** Numbers in [0, 1) that use all 53 bits, so that sums of them round. */
export function noise(seed) {
  let state = seed;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  for (let i = 0; i < 3; i++) next();
  return next;
}

export const ANSWERS = ["slide", "bounce", "stop", "cross", "ignore"];

/** A response that depends on the wall and on its side. */
export const byWall = (id, normalX, normalY) => ANSWERS[Math.round(id + 2 * normalX + normalY + 5) % 5];

/** The normal of the shortest way out of a wall, which is along y on a tie. */
function wayOut(a, wall) {
  const ways = [
    [a.maxY - wall.minY, 0, -1],
    [wall.maxY - a.minY, 0, 1],
    [a.maxX - wall.minX, -1, 0],
    [wall.maxX - a.minX, 1, 0],
  ];
  return ways.sort((first, second) => first[0] - second[0])[0].slice(1);
}

/**
 * moveBox with a response function, as the manual tells it, one tick at a time. Coordinates are even and a tick's move
 * is at most 2 each way, so edges meet only between ticks.
 */
export function steppedMove(start, [vx, vy], ticks, walls, respond) {
  let at = start;
  let passing = new Set();
  let latest;
  const hits = [];
  const meet = (id, t, normalX, normalY) => {
    const answer = respond(id, normalX, normalY);
    const passes = answer === "cross" || answer === "ignore";
    const again = answer === "cross" && hits.some((hit) => hit.id === id && (hit.crossed || hit.overlap));
    if (answer !== "ignore" && !again)
      hits.push({ id, t, normalX, normalY, overlap: normalX === normalY, crossed: passes });
    if (passes) passing.add(id);
    return passes ? null : answer;
  };
  const contact = (wall, id, setsOut) => {
    if (passing.has(id)) return [];
    if (overlap(at, wall)) {
      const [x, y] = wayOut(at, wall);
      return setsOut && x * vx + y * vy < 0 ? [{ id, x, y, rank: -1 }] : [];
    }
    if (!overlap(shifted(at, vx / 4, vy / 4), wall)) return [];
    const side = overlap(shifted(at, vx / 4, 0), wall);
    const corner = !side && !overlap(shifted(at, 0, vy / 4), wall);
    return [{ id, x: side ? -Math.sign(vx) : 0, y: side ? 0 : -Math.sign(vy), rank: Number(corner) }];
  };

  for (const [id, wall] of walls.entries()) if (overlap(at, wall)) meet(id, 0, 0, 0);
  for (let tick = 0, setsOut = true; tick < ticks; ) {
    const met = walls.flatMap((wall, id) => contact(wall, id, setsOut)).sort((a, b) => a.rank - b.rank);
    let answer;
    const block = met.find(({ id, x, y }) => {
      answer = meet(id, tick / ticks, x, y);
      return answer;
    });
    setsOut = block !== undefined;
    if (!block) {
      at = shifted(at, vx, vy);
      tick++;
      continue;
    }
    const place = `${tick} ${block.x === 0}`;
    const bounces = answer === "bounce" && place !== latest;
    latest = place;
    if (block.x || answer === "stop") vx = bounces ? -vx : 0;
    if (block.y || answer === "stop") vy = bounces ? -vy : 0;
    if (bounces) passing = new Set([...passing].filter((id) => overlap(at, walls[id])));
  }
  return { box: at, dx: vx * ticks, dy: vy * ticks, hits: hits.map(({ crossed, ...hit }) => hit) };
}

/** As Vue makes them: what is read through one is a proxy too. `onRead` runs at each read. */
export function deepProxy(target, onRead = () => {}) {
  const get = (object, key, receiver) => {
    onRead();
    const value = Reflect.get(object, key, receiver);
    return typeof value === "object" && value !== null && !ArrayBuffer.isView(value) ? deepProxy(value, onRead) : value;
  };
  return new Proxy(target, { get });
}
