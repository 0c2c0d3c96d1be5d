import { drawMagnified } from "../../kit/magnifier.ts";
import { type Box, drawDust, HEIGHT, type Pen, type Point, WIDTH } from "../../player/index.ts";
import type { Armies, Blast } from "./armies.ts";

/** Past this many, bullets are drawn as dust. */
const MOST_MARKED = 1500;
const MAGNIFIER = { zoom: 4, width: 224, height: 190, margin: 6 };

/** `hitting` are bullets. */
export function drawArmies(pen: Pen, { bullets, enemies, enemyCircles }: Armies, hitting: number[], size = 1): void {
  const { count, xy } = bullets;
  const side = size * (count > 5000 ? 1 : 2);
  if (count <= MOST_MARKED) pen.marks(xy, "square", "grey", 1.4 * size);
  else drawDust(pen, xy, "grey", { opacity: count > 30_000 ? 0.35 : 0.8, side });
  const small = enemyCircles.subarray(0, 3 * enemies.count);
  pen.circles(small, { fill: "purple", tint: 0.4, stroke: "purple", width: 2, inside: true });
  pen.circles(enemyCircles.subarray(small.length), { stroke: "purple", width: 5, inside: true });
  if (hitting.length > MOST_MARKED) drawDust(pen, xy, "red", { side }, hitting);
  else if (hitting.length > 0) pen.marks(xy, "diamond", "red", 2.8 * size, hitting);
}

export function drawGrid(pen: Pen, cellSize: number, bossCells: Box[] = []): void {
  const isCoarse = cellSize * pen.lens.scale >= 60;
  pen.cells(cellSize, isCoarse ? { stroke: "blue", alpha: 0.8, width: 2 } : { stroke: "blue", alpha: 0.35 });
  pen.boxes(bossCells, { fill: "purple", tint: 0.16, stroke: "purple", alpha: 0.7 });
}

export function drawBlast(pen: Pen, { circle, secondsLeft }: Blast, cells: Box[]): void {
  const alpha = Math.min(1, secondsLeft);
  pen.boxes(cells, { fill: "amber", tint: 0.22 * alpha, stroke: "amber", alpha, width: 1.5 });
  pen.circle(...circle, { stroke: "ink", width: 3, inside: true, alpha });
}

/** What the steps have shown so far of one bullet's search. */
interface Search {
  bullet: Point;
  filled: Box[];
  entered: Box[];
  tested: number[];
  isHit: boolean;
}

export function drawSearch(pen: Pen, armies: Armies, cellSize: number, search: Search): void {
  const { bullet, filled, entered, tested, isHit } = search;
  function draw(on: Pen, size: number): void {
    on.boxes(filled, { fill: "blue", alpha: 0.16 });
    drawGrid(on, cellSize);
    on.boxes(entered, { fill: "amber", tint: 0.3, stroke: "amber", width: 3, inside: true });
    drawArmies(on, armies, [], size);
    on.circles(armies.enemyCircles, { stroke: "ink", width: 1.5 * size + 1, inside: true }, tested);
    on.mark(bullet.x, bullet.y, isHit ? "diamond" : "dot", isHit ? "red" : "blue", 3.5 * size);
  }
  draw(pen, 1);
  const { zoom, width, height, margin } = MAGNIFIER;
  const minX = pen.lens.x(bullet.x) > WIDTH - width - 50 ? margin : WIDTH - margin - width;
  const area = { minX, minY: HEIGHT - margin - height, maxX: minX + width, maxY: HEIGHT - margin };
  drawMagnified(pen, bullet, zoom, area, (inset) => draw(inset, 2));
}
