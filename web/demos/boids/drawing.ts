import type { Pen, Replay } from "../../player/index.ts";
import { drawVisitedCells, SEARCH_AREA } from "../shared/cell-search.ts";
import { type Flock, SIGHT, SPEED } from "./flock.ts";

const [DART_LENGTH, DART_WIDTH] = [5, 2];

/** Each is a fan of one-pixel lines. Without a GPU, a canvas draws those many times faster than anything wider. */
export function drawBoids({ context, palette }: Pen, { xy, velocities }: Flock): void {
  const pixelsPerUnit = context.getTransform().a;
  const lines = Math.ceil(DART_WIDTH * pixelsPerUnit);
  context.beginPath();
  for (let at = 0; at < xy.length; at += 2) {
    const [x, y, aheadX, aheadY] = [xy[at], xy[at + 1], velocities[at] / SPEED, velocities[at + 1] / SPEED];
    for (let line = 0; line < lines; line++) {
      const aside = DART_WIDTH * ((line + 0.5) / lines - 0.5);
      context.moveTo(x, y);
      context.lineTo(x - DART_LENGTH * aheadX - aside * aheadY, y - DART_LENGTH * aheadY + aside * aheadX);
    }
  }
  Object.assign(context, { strokeStyle: palette.muted, globalAlpha: 1, lineWidth: 0.99 / pixelsPerUnit });
  context.setLineDash([]);
  context.stroke();
}

/** What a boid at (x, y) would look at. */
export function drawLookout(pen: Pen, flock: Flock, x: number, y: number, seen: Replay): void {
  drawVisitedCells(pen, seen);
  pen.circle(x, y, SIGHT, SEARCH_AREA);
  const missed = seen.tested.filter((id) => !seen.passed.includes(id));
  pen.marks(flock.xy, "diamond", "amber", 1.8, missed);
  pen.marks(flock.xy, "dot", "green", 2.4, seen.passed);
  if (seen.current?.type === "test") pen.marks(flock.xy, "ring", "ink", 5, [seen.current.id]);
}
