import type { Pen, Style } from "../../player/index.ts";
import { candidatesOf, FILED, type Frame, LOCATED } from "./frame.ts";

/** Past this many candidates, outlines would not fit in a frame: a stroked circle costs several filled ones. */
const MOST_OUTLINED = 200;
const APART: Style = { fill: "grey", tint: 0.2, stroke: "grey", width: 1.1 };
const TOUCHING: Style = { fill: "red", alpha: 0.88 };
const TOUCHING_LARGE: Style = { fill: "red", tint: 0.3, stroke: "red", width: 2.2 };
const CANDIDATE: Style = { fill: "amber", tint: 0.35, stroke: "amber", width: 1.6 };
const CANDIDATE_IN_CROWD: Style = { fill: "amber", alpha: 0.35 };

function drawCells(pen: Pen, { occupied }: NonNullable<Frame["grid"]>, cellSize: number): void {
  // Each ball darkens its cell; in large cells by less, so that they do not all end up the same.
  const fullest = Math.max(7, ...occupied.map((cell) => cell.ids.length));
  for (const cell of occupied) pen.box(cell, { fill: "blue", alpha: (0.36 * cell.ids.length) / fullest });
  pen.cells(cellSize, { stroke: "blue", alpha: cellSize < 20 ? 0.13 : 0.22 });
}

function flagsFor(ids: ArrayLike<number>, count: number): Uint8Array {
  const flags = new Uint8Array(count);
  for (let at = 0; at < ids.length; at++) flags[ids[at]] = 1;
  return flags;
}

function drawBalls(pen: Pen, { balls, pairs, grid }: Frame): void {
  const { count, xy, radius } = balls;
  const candidates = grid ? candidatesOf(grid.near) : [];
  const touching = flagsFor(grid?.step === undefined ? pairs : [], count);
  const isCandidate = flagsFor(candidates, count);
  const byTouch = (ids: number[]) => [0, 1].map((flag) => ids.filter((id) => touching[id] === flag));
  const [apart, touchingOthers] = byTouch([...touching.keys()].filter((id) => !isCandidate[id]));
  const [apartCandidates, touchingCandidates] = byTouch(candidates);
  const circles = balls.circles();
  pen.circles(circles, APART, apart);
  pen.circles(circles, radius > 5 ? TOUCHING_LARGE : TOUCHING, touchingOthers);
  pen.circles(circles, candidates.length > MOST_OUTLINED ? CANDIDATE_IN_CROWD : CANDIDATE, candidates);
  pen.marks(xy, "dot", "amber", 2.4, apartCandidates);
  pen.marks(xy, "dot", "red", 3.4, touchingCandidates);
}

export function drawFrame(pen: Pen, frame: Frame, cellSize: number): void {
  const { grid } = frame;
  const step = grid?.step ?? Number.POSITIVE_INFINITY;
  if (grid && step >= FILED) drawCells(pen, grid, cellSize);
  const visited = grid?.near.cells.map((cell) => cell.box) ?? [];
  pen.boxes(visited, { fill: "paper", alpha: 0.55 });
  pen.boxes(visited, { fill: "amber", tint: 0.12, stroke: "amber", alpha: 0.35 });
  drawBalls(pen, frame);
  if (!grid) return;
  if (step >= LOCATED) pen.box(grid.near.frame, { stroke: "amber", width: 2.5 });
  if (grid.step === undefined) pen.segments(grid.beyondReach, { stroke: "ink", width: 2.5 });
  else pen.boxes(visited.slice(-1), { stroke: "ink", width: 2 });
}
