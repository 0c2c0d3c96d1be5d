import { Grid } from "../../lib/index.ts";
import type { Box, Point } from "../../player/geometry.ts";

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

/** `aim` lies a little behind the wall that is hit, after `length` units. */
export interface Shot {
  from: Point;
  aim: Point;
  length: number;
}

const MOST_PLACES = 48;
const DIRECTIONS = 120;
const OVERSHOOT = 48;

/** Shots at the solid walls, shortest first: all round the start and, with `anywhere`, round things, which stand in rooms too. */
export function shotsIn({ walls, solid, things, start, bounds }: Level, anywhere: boolean): Shot[] {
  const places = [start];
  const stride = 2 * Math.ceil(things.length / 2 / MOST_PLACES);
  for (let at = 0; anywhere && at < things.length; at += stride) {
    places.push({ x: Math.round(things[at]), y: Math.round(things[at + 1]) });
  }
  using index = new Grid({ cellSize: BLOCK, bounds }).loadSegments(walls.filter((_, at) => solid[at >> 2]));
  const range = Math.hypot(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY);
  const shots: Shot[] = [];
  for (const from of places) {
    for (let turn = 0; turn < DIRECTIONS; turn++) {
      const angle = (2 * Math.PI * turn) / DIRECTIONS;
      const along = (distance: number) => ({
        x: Number((from.x + distance * Math.cos(angle)).toFixed(2)),
        y: Number((from.y + distance * Math.sin(angle)).toFixed(2)),
      });
      const end = along(range);
      const hit = index.raycast(from.x, from.y, end.x, end.y);
      if (hit) shots.push({ from, aim: along(hit.t * range + OVERSHOOT), length: hit.t * range });
    }
  }
  return shots.sort((a, b) => a.length - b.length);
}
