import type { Movers } from "../../kit/movers.ts";
import type { IndexNode } from "../../lib/index.ts";
import { type Box, CANVAS, keepInside, type Pen, type Point, type Style } from "../../player/index.ts";

/** More outlined candidates or lines than this would not fit in a frame: a stroke costs several fills. */
export const MOST_STROKES = 200;
const APART: Style = { fill: "grey", tint: 0.2, stroke: "grey", width: 1.1, inside: true };
const OVERLAPPING: Style = { fill: "red", alpha: 0.88 };
const OVERLAPPING_LARGE: Style = { fill: "red", tint: 0.3, stroke: "red", width: 2.2, inside: true };
const CANDIDATE: Style = { fill: "amber", tint: 0.35, stroke: "amber", width: 1.6, inside: true };
const CANDIDATE_IN_CROWD: Style = { fill: "amber", alpha: 0.35 };

export function drawCells(pen: Pen, occupied: IndexNode[], size: number): void {
  // Each ball darkens its cell; in large cells by less, so that they do not all end up the same.
  const fullest = Math.max(7, ...occupied.map((cell) => cell.ids.length));
  for (const cell of occupied) pen.box(cell, { fill: "blue", alpha: (0.36 * cell.ids.length) / fullest });
  pen.cells(size, { stroke: "blue", alpha: size < 20 ? 0.16 : 0.3 });
}

export function drawBlock(pen: Pen, block: { box: Box }[], visited: { box: Box }[]): void {
  const boxes = visited.map((cell) => cell.box);
  pen.boxes(boxes, { fill: "paper", alpha: 0.55 });
  pen.boxes(boxes, { fill: "amber", tint: 0.12, stroke: "amber", alpha: 0.35 });
  const { maxX, maxY } = block[block.length - 1].box;
  const corner = keepInside(CANVAS, { x: maxX, y: maxY });
  pen.growing().box({ ...block[0].box, maxX: corner.x, maxY: corner.y }, { stroke: "amber", width: 2.5 });
}

export function drawBalls(
  pen: Pen,
  balls: Movers,
  radius: number,
  pairs: Iterable<number>,
  candidates: number[],
): void {
  const overlaps = new Uint8Array(balls.count);
  for (const id of pairs) overlaps[id] = 1;
  const isCandidate = new Set(candidates);
  const others = [...overlaps.keys()].filter((id) => !isCandidate.has(id));
  const those = (ids: number[], flag: number) => ids.filter((id) => overlaps[id] === flag);
  const circles = balls.circles(radius);
  pen.circles(circles, APART, those(others, 0));
  pen.circles(circles, radius > 5 ? OVERLAPPING_LARGE : OVERLAPPING, those(others, 1));
  pen.circles(circles, candidates.length > MOST_STROKES ? CANDIDATE_IN_CROWD : CANDIDATE, candidates);
  pen.marks(balls.xy, "dot", "amber", 2.4, those(candidates, 0));
  pen.marks(balls.xy, "dot", "red", 3.4, those(candidates, 1));
}

/** Joins the centres of each pair. Returns whether some had to be left out. */
export function drawMisses(pen: Pen, xy: Float64Array, pairs: number[]): boolean {
  const shown = pairs.slice(0, 2 * MOST_STROKES);
  const ends = shown.flatMap((id) => [xy[2 * id], xy[2 * id + 1]]);
  pen.segments(ends, { stroke: "ink", width: 2.5 });
  return shown.length < pairs.length;
}

/** A ball whose centre is in this circle overlaps one at `at`. */
export function drawReach(pen: Pen, at: Point, width: number): void {
  pen.circle(at.x, at.y, width, { fill: "paper", tint: 0.35, stroke: "ink", width: 2, inside: true, dashed: true });
}

export function drawStep(pen: Pen, pointer: Point, cell: Box | undefined): void {
  if (cell) pen.box(cell, { stroke: "ink", width: 2, inside: true });
  pen.circle(pointer.x, pointer.y, 7, { fill: "paper", stroke: "ink", width: 2 });
  pen.mark(pointer.x, pointer.y, "cross", "ink", 4.5);
}
