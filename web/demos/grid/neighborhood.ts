// The 3 × 3 cells round the pointer, read from the trace of a search that spans them.

import { cellOf, type Grid } from "../../lib/index.ts";
import { type Box, HEIGHT, type Point, WIDTH } from "../../player/index.ts";

export interface Neighborhood {
  home: Point;
  frame: Box;
  /** In the order that the search entered them. */
  cells: { box: Box; ids: number[] }[];
}

export function cellAt({ x, y }: Point, cellSize: number): Point {
  // The far edges belong to no cell of the canvas, since cells are half-open.
  const [column, row] = cellOf(Math.min(x, WIDTH - 0.5), Math.min(y, HEIGHT - 0.5), cellSize);
  return { x: column, y: row };
}

/** `centers` holds the balls as points, so that the search is not widened by their radius. */
export function neighborhoodOf(centers: Grid, pointer: Point, cellSize: number): Neighborhood {
  const home = cellAt(pointer, cellSize);
  const frame = {
    minX: Math.max(0, (home.x - 1) * cellSize),
    minY: Math.max(0, (home.y - 1) * cellSize),
    maxX: Math.min(WIDTH, (home.x + 2) * cellSize),
    maxY: Math.min(HEIGHT, (home.y + 2) * cellSize),
  };
  // A search includes its far edges, which are already in the next cells.
  const { steps } = centers.trace(() => centers.searchBox(frame.minX, frame.minY, frame.maxX - 0.5, frame.maxY - 0.5));
  const cells: Neighborhood["cells"] = [];
  for (const step of steps) {
    if (step.type === "test") cells.at(-1)?.ids.push(step.id);
    else cells.push({ box: step.box, ids: [] });
  }
  return { home, frame, cells };
}
