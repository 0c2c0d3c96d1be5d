import type { Box, Point } from "../player/geometry.ts";

export const BLOCK = 128;

/** A map as DOOM has it: y points north. */
export interface Level {
  /** x0, y0, x1, y1 of each wall. */
  walls: Float64Array;
  /** By wall. A doorway or a step has a room on both sides, and lets bullets through. */
  solid: boolean[];
  /** x, y of each monster, item and decoration. */
  things: Float64Array;
  start: Point;
  /** Whole cells, starting at the blockmap's origin. */
  bounds: Box;
}
