// Showing a search in a grid: the cells that it enters, and what it tests there.

import { cellOf } from "../lib/index.ts";
import { type Box, centerOf, type Pen, type Point, type Replay } from "../player/index.ts";

export const CELL_SEARCH = {
  cells: { en: "{|cell|cells} visited", tr: "bakılan hücre" },
  task: {
    en: "Find the columns and rows under the circle’s bounding box. Visit those cells row by row, and compare the distance of each point in them with the radius. Which points are found?",
    tr: "Daireyi saran kutunun kapladığı sütunları ve satırları bulun. Bu hücrelere satır satır bakın ve içlerindeki her noktanın uzaklığını yarıçapla karşılaştırın. Hangi noktalar bulunur?",
  },
  found: { en: "within the radius", tr: "yarıçap içinde" },
  visited: { label: { en: "visited cell", tr: "bakılan hücre" }, mark: "tint", color: "amber" },
  candidate: { label: { en: "candidate", tr: "aday" }, mark: "diamond", color: "amber" },
  inside: { label: { en: "found", tr: "bulunan" }, mark: "target", color: "green" },
} as const;

export function cellUnder({ x, y }: Point, size: number): Point {
  const [column, row] = cellOf(x, y, size);
  return { x: column, y: row };
}

export function cellBox({ x, y }: Point, size: number): Box {
  return { minX: x * size, minY: y * size, maxX: (x + 1) * size, maxY: (y + 1) * size };
}

/** The column and row of a cell, in a grid whose first cell starts at `origin`. */
export function placeOfCell(cell: Box, origin: Point = { x: 0, y: 0 }): Point {
  const { x, y } = centerOf(cell);
  return cellUnder({ x: x - origin.x, y: y - origin.y }, cell.maxX - cell.minX);
}

export function drawVisitedCells(pen: Pen, { entered, stepping, finished }: Replay): void {
  const cells = entered.map((step) => step.box);
  pen.boxes(cells, { fill: "amber", tint: 0.17, stroke: "amber", width: 1.2 });
  if (stepping && !finished) pen.boxes(cells.slice(-1), { stroke: "ink", width: 2.5, inside: true });
}

/** Points as the search has left them: untouched, tested or found. Those that it has ruled out are `pale`. */
export function drawSearchedPoints(
  pen: Pen,
  xy: ArrayLike<number>,
  seen: Replay,
  size: number,
  pale = new Set<number>(),
): void {
  const [tested, found] = [new Set(seen.tested), new Set(seen.passed)];
  const untouched = Array.from({ length: xy.length / 2 }, (_, id) => id).filter(
    (id) => !tested.has(id) && !pale.has(id),
  );
  const missed = seen.tested.filter((id) => !found.has(id));
  pen.marks(xy, "dot", "grey", size, untouched);
  pen.faded().marks(xy, "dot", "grey", size, pale);
  pen.marks(xy, "diamond", "amber", 1.3 * size, missed);
  pen.marks(xy, "target", "green", 1.7 * size, found);
  if (seen.current?.type === "test") pen.named("current").marks(xy, "ring", "ink", 1.7 * size + 4, [seen.current.id]);
}

export const SEARCH_AREA = { fill: "green", tint: 0.08, stroke: "green", width: 2, inside: true } as const;
