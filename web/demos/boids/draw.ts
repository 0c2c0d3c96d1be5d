import { squareAround } from "../../kit/cell-lesson.ts";
import { drawVisitedCells, SEARCH_AREA } from "../../kit/cell-search.ts";
import { drawMagnified } from "../../kit/magnifier.ts";
import { type Box, HEIGHT, type Pen, type Point, type Replay, WIDTH } from "../../player/index.ts";
import { type Flock, SIGHT, SKY, SPEED } from "./flocking.ts";

const DART = { length: 6, width: 2 };
const ZOOM = 3.5;
const MAGNIFIER: Box = { minX: SKY.maxX, minY: 0, maxX: WIDTH, maxY: 150 };
export const PLOT: Box = { minX: SKY.maxX, minY: MAGNIFIER.maxY + 2, maxX: WIDTH, maxY: HEIGHT };

/** Each is a fan of one-pixel lines. Without a GPU, a canvas draws those many times faster than anything wider. */
function drawBoids(context: CanvasRenderingContext2D, color: string, { xy, velocities }: Flock): void {
  const pixelsPerUnit = context.getTransform().a;
  const lines = Math.ceil(DART.width * pixelsPerUnit);
  context.beginPath();
  for (let at = 0; at < xy.length; at += 2) {
    const [x, y, aheadX, aheadY] = [xy[at], xy[at + 1], velocities[at] / SPEED, velocities[at + 1] / SPEED];
    for (let line = 0; line < lines; line++) {
      const aside = DART.width * ((line + 0.5) / lines - 0.5);
      context.moveTo(x, y);
      context.lineTo(x - DART.length * aheadX - aside * aheadY, y - DART.length * aheadY + aside * aheadX);
    }
  }
  Object.assign(context, { strokeStyle: color, globalAlpha: 1, lineWidth: 0.99 / pixelsPerUnit });
  context.setLineDash([]);
  context.stroke();
}

/** The sky, and under a magnifier what a boid at `at` would look at. `boidsIn` gives those in a box. */
export function drawSky(
  pen: Pen,
  flock: Flock,
  cellSize: number,
  at: Point,
  seen: Replay,
  boidsIn: (box: Box) => number[],
): void {
  const { xy } = flock;
  function drawSearch(on: Pen, size: number): void {
    const passed = new Set(seen.passed);
    drawVisitedCells(on, seen);
    if (seen.stepping) on.box(squareAround({ at, radius: SIGHT }), { stroke: "green", width: 1.2, dashed: true });
    on.circle(at.x, at.y, SIGHT, SEARCH_AREA);
    on.marks(
      xy,
      "diamond",
      "amber",
      size,
      seen.tested.filter((id) => !passed.has(id)),
    );
    on.marks(xy, "dot", "green", 1.15 * size, passed);
    if (seen.current?.type === "test") on.marks(xy, "ring", "ink", 2 * size + 1, [seen.current.id]);
  }
  pen.cells(cellSize, { stroke: "blue", alpha: 0.3 }, SKY);
  pen.direct((context) => drawBoids(context, pen.palette.ink, flock));
  drawSearch(pen, 2);
  drawMagnified(pen, at, ZOOM, MAGNIFIER, (inset, view) => {
    inset.cells(cellSize, { stroke: "blue", alpha: 0.5 }, SKY);
    inset.marks(xy, "square", "grey", 2.2, boidsIn(view));
    drawSearch(inset, 4);
  });
}
