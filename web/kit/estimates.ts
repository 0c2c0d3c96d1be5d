// The work that a grid and a BVH should need, for items spread evenly.

import { type Box, CANVAS } from "../player/index.ts";

export const areaOf = ({ minX, minY, maxX, maxY }: Box): number => (maxX - minX) * (maxY - minY);

/** k = N · s² / A */
export const itemsPerCell = (count: number, cellSize: number, room: Box = CANVAS): number =>
  (count * cellSize ** 2) / areaOf(room);

/** The lecture's 9kN / 2 pair tests, by the 3 × 3 rule. It ignores the borders. */
export const roughTests = (count: number, cellSize: number, room: Box = CANVAS): number =>
  (9 * itemsPerCell(count, cellSize, room) * count) / 2;

/** The chance that two positions between `min` and `max` fall in the same or adjacent columns. */
function chanceOfNeighbors(min: number, max: number, cellSize: number): number {
  const share = (column: number) =>
    Math.max(0, Math.min(max, (column + 1) * cellSize) - Math.max(min, column * cellSize)) / (max - min);
  let chance = 0;
  for (let column = 0; column * cellSize < max; column++) {
    chance += share(column) * (share(column - 1) + share(column) + share(column + 1));
  }
  return chance;
}

/** The exact mean, for centres anywhere in `room`. */
export function meanTests(count: number, cellSize: number, room: Box = CANVAS): number {
  const across = chanceOfNeighbors(room.minX, room.maxX, cellSize);
  const down = chanceOfNeighbors(room.minY, room.maxY, cellSize);
  return ((count * (count - 1)) / 2) * across * down;
}

/** The lecture's 2 · log₂N box tests for a ray. It leaves out the root, and every branch that does not hold the hit. */
export const roughRayTests = (count: number): number => 2 * Math.log2(count);
