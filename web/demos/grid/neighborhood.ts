// The 3 × 3 cells round the pointer, read from the trace of a search that spans them.

import type { Grid } from "../../lib/index.ts";
import { type Box, boxBetween, CANVAS, centerOf, keepInside, type Point } from "../../player/index.ts";
import { cellsEntered, placeOfCell } from "../shared/cell-search.ts";

export interface Neighborhood {
  home: Point;
  frame: Box;
  /** In the order that the search entered them. */
  cells: { box: Box; ids: number[] }[];
}

/** `centers` holds the balls as points, so that each is in one cell. */
export function neighborhoodOf(centers: Grid, pointer: Point, cellSize: number): Neighborhood {
  const searchRound = ({ x, y }: Point, radius: number) =>
    centers.trace(() => centers.searchCircle(x, y, radius)).steps;
  const [home] = cellsEntered(searchRound(pointer, 0));
  const cells: Neighborhood["cells"] = [];
  for (const step of searchRound(centerOf(home.box), cellSize)) {
    if (step.type === "test") cells.at(-1)?.ids.push(step.id);
    else cells.push({ box: step.box, ids: [] });
  }
  const [first, last] = [cells[0].box, cells[cells.length - 1].box];
  const frame = boxBetween({ x: first.minX, y: first.minY }, keepInside(CANVAS, { x: last.maxX, y: last.maxY }));
  return { home: placeOfCell(home.box), frame, cells };
}
