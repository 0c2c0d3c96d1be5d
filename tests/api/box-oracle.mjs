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
