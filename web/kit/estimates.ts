// How many pair tests the 3 × 3 rule should need for items spread evenly.

import { type Box, CANVAS, HEIGHT, WIDTH } from "../player/index.ts";

/** The lecture's N · 9k / 2, with k items to a cell. It ignores the borders. */
export function roughTests(count: number, cellSize: number): number {
  const perCell = (count * cellSize ** 2) / (WIDTH * HEIGHT);
  return (count * 9 * perCell) / 2;
}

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
