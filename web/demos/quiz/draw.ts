import { SEARCH_AREA } from "../../kit/cell-search.ts";
import { EMPTY, pointIn } from "../../kit/insets.ts";
import type { IndexNode } from "../../lib/index.ts";
import {
  type Box,
  centerOf,
  drawDust,
  keepInside,
  type Pen,
  type Point,
  type Report,
  type Stage,
  type Text,
} from "../../player/index.ts";

/** Draws what a question is about. With no proof, it must show nothing of the answer. */
export type Situation = (pen: Pen, proof: number | undefined) => Pick<Report, "counts" | "legend" | "sentence">;

type Circle = readonly [number, number, number];

const NAME = { size: 17, bold: true } as const;

export function drawBoss(
  pen: Pen,
  { xy, cellSize, boss }: { xy: Float64Array; cellSize: number; boss: Circle },
  proof?: { cells: Box[]; found: number[]; missed: number[] },
): void {
  pen.cells(cellSize);
  if (proof) pen.boxes(proof.cells, { fill: "purple", tint: proof.cells.length > 1 ? 0.16 : 0.6, stroke: "purple" });
  pen.marks(xy, "square", "grey", 1.2);
  pen.circle(...boss, { fill: "purple", tint: proof ? 0 : 0.2, stroke: "purple", width: 4, inside: true });
  if (!proof) return;
  pen.marks(xy, "dot", "green", 2.6, proof.found);
  pen.marks(xy, "cross", "red", 2.6, proof.missed);
}

export function drawPruning(
  pen: Pen,
  picture: Record<"root" | "left" | "right", Box> & { xy: Float64Array; from: Point; to: Point; rootName: string },
  proof?: { entered: Box[]; tested: number[]; hit: Point | null },
): void {
  const { xy, root, left, right, from, to } = picture;
  drawDust(pen, xy, "muted", {});
  if (proof) pen.boxes(proof.entered, { fill: "blue", tint: 0.04, stroke: "blue" });
  for (const box of [root, left, right]) {
    const isEntered = proof?.entered.includes(box);
    const width = box === root ? 1.2 : 2.5;
    pen.box(box, { stroke: isEntered ? "blue" : "ink", width, inside: true, dashed: Boolean(proof) && !isEntered });
  }
  pen.label(picture.rootName, root.maxX, root.minY, { ...NAME, align: "right", dx: -7, dy: 13 });
  pen.label("L", left.minX, left.minY, { ...NAME, dx: 12, dy: 14 });
  pen.label("R", right.minX, right.minY, { ...NAME, dx: 12, dy: 14 });
  const end = proof?.hit ?? to;
  pen.line(end.x, end.y, to.x, to.y, { stroke: "ink", dashed: true });
  pen.arrow(from.x, from.y, end.x, end.y, "ink");
  pen.mark(from.x, from.y, "dot", "blue", 8.5);
  if (proof) pen.marks(xy, "diamond", "amber", 3.5, proof.tested);
  if (proof?.hit) pen.mark(end.x, end.y, "target", "red", 6.5);
}

interface Sea {
  xy: Float64Array;
  map: Box;
  closeUp: Box;
  fleets: Point[];
  /** Of the map and of the close-up. */
  names: Text[];
}

const MAP_AREA = { minX: 24, minY: 32, maxX: 324, maxY: 332 };
const CLOSE_UP_AREA = { minX: 396, minY: 32, maxX: 696, maxY: 332 };

/** The place on the map that is under a point of the canvas, in either view. */
export const seaAt = ({ map, closeUp }: Sea, at: Point): Point =>
  at.x < 360 ? pointIn(map, MAP_AREA, at) : pointIn(closeUp, CLOSE_UP_AREA, at);

interface StoredCells {
  leaves: IndexNode[];
  /** The cell size, if every cell is stored. */
  arrayCell: number | undefined;
  circle: Circle;
  tested: number[];
}

function drawStoredCells(pen: Pen, view: Box, { leaves, arrayCell }: StoredCells): void {
  // What is under a unit wide, or out of view, would only cost time.
  const seen = leaves.filter((leaf) => {
    const { x, y } = centerOf(leaf);
    const [near, side] = [keepInside(view, { x, y }), leaf.maxX - leaf.minX];
    return side * pen.lens.scale >= 1 && Math.hypot(near.x - x, near.y - y) < side;
  });
  const occupied = seen.filter(({ ids }) => ids.length > 0);
  pen.boxes(arrayCell ? [view] : seen.filter(({ ids }) => ids.length === 0), EMPTY);
  if (arrayCell) pen.cells(arrayCell, { stroke: "grey" }, view);
  pen.boxes(occupied, { fill: "paper" });
  pen.boxes(occupied, { fill: "blue", tint: 0.1, stroke: "blue" });
}

export function drawShips(pen: Pen, { say }: Stage, sea: Sea, stored?: StoredCells): void {
  const { xy, map, closeUp, fleets, names } = sea;
  pen.inset(map, MAP_AREA, (inset) => {
    if (stored) drawStoredCells(inset, map, stored);
    for (const { x, y } of fleets) inset.mark(x, y, "target", "ink", 5);
    if (stored) inset.mark(stored.circle[0], stored.circle[1], "ring", "green", 8);
  });
  pen.inset(closeUp, CLOSE_UP_AREA, (inset) => {
    if (stored) drawStoredCells(inset, closeUp, stored);
    inset.marks(xy.subarray(0, xy.length / fleets.length), "square", "muted", 1);
    if (!stored) return;
    inset.marks(xy, "diamond", "amber", 2.2, stored.tested);
    inset.circle(...stored.circle, { ...SEARCH_AREA, width: 3 });
  });
  const magnified = pointIn(MAP_AREA, map, fleets[0]);
  for (const y of [CLOSE_UP_AREA.minY, CLOSE_UP_AREA.maxY]) {
    pen.line(magnified.x, magnified.y, CLOSE_UP_AREA.minX, y, { stroke: "muted", dashed: true });
  }
  for (const [at, area] of [MAP_AREA, CLOSE_UP_AREA].entries()) {
    pen.box(area, { stroke: "muted", width: 1.5 });
    pen.label(say(names[at]), centerOf(area).x, 16, { size: 15, bold: true, room: 330 });
  }
}
