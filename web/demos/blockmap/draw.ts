import { drawVisitedCells } from "../../kit/cell-search.ts";
import { grown } from "../../kit/shapes.ts";
import { type Box, clamp, type Pen, type Point, type Replay, type Stage, WIDTH } from "../../player/index.ts";
import { BLOCK, type Level } from "./level.ts";
import { WORDS } from "./words.ts";

/** Marks shrink with the cells, or a whole DOOM map would vanish under them. */
export const markSize = (pen: Pen): number => clamp((BLOCK * pen.lens.scale) / 13, 1.4, 3.2);

export const lookAt = (stage: Stage, bounds: Box): void => stage.look(grown(bounds, 64), { flipY: true, maxZoom: 16 });

/** The cells, those that a search has visited, and the walls. */
export function drawPlan(pen: Pen, { bounds, walls, solid }: Level, seen: Replay): void {
  const { minX, minY, maxX, maxY } = bounds;
  const lines: number[] = [];
  for (let x = minX; x <= maxX; x += BLOCK) lines.push(x, minY, x, maxY);
  for (let y = minY; y <= maxY; y += BLOCK) lines.push(minX, y, maxX, y);
  pen.segments(lines, { stroke: "blue", alpha: Math.min(0.35, 2 * pen.lens.scale) });
  drawVisitedCells(pen, seen);
  const width = 0.7 * markSize(pen);
  const those = (areSolid: boolean) => [...solid.keys()].filter((id) => solid[id] === areSolid);
  pen.segments(walls, { stroke: "grey", width: Math.max(0.8, width / 1.6) }, those(false));
  pen.segments(walls, { stroke: "ink", width: Math.max(1.3, width) }, those(true));
}

/** The tested walls, the bullet's flight as far as `reached`, and the rest of the line to `aim`. */
export function drawShot(pen: Pen, { walls }: Level, seen: Replay, [from, reached, aim]: Point[], hits: boolean): void {
  const size = markSize(pen);
  pen.segments(walls, { stroke: "amber", width: 1.6 * size }, seen.tested);
  if (seen.current?.type === "test") pen.segments(walls, { stroke: "blue", width: 2.4 * size }, [seen.current.id]);
  pen.line(aim.x, aim.y, reached.x, reached.y, { stroke: "muted", dashed: true, width: 1.4 });
  pen.line(from.x, from.y, reached.x, reached.y, { stroke: "red", width: 2.4 });
  pen.mark(aim.x, aim.y, "cross", "muted", 5);
  if (hits) pen.mark(reached.x, reached.y, "target", "red", 3.5 + size);
}

export function drawPlayerAndCompass(pen: Pen, stage: Stage, { x, y }: Point): void {
  pen.circle(x, y, (2.5 + 1.5 * markSize(pen)) / pen.lens.scale, { fill: "blue", stroke: "paper", width: 2 });
  pen.screen.arrow(WIDTH - 11, 46, WIDTH - 11, 26, "muted", 1.5);
  pen.screen.label(stage.say(WORDS.north), WIDTH - 11, 14, { color: "muted", bold: true });
}
