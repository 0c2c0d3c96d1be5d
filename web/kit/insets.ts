// For the demos that show one world in several parts of the canvas.

import { type Box, keepInside, type Point, type Style } from "../player/index.ts";

/** The point of `world` that is at `at`, when it is drawn to fill `area`. From outside the area, the nearest one. */
export function pointIn(world: Box, area: Box, at: Point): Point {
  const { x, y } = keepInside(area, at);
  const scale = (world.maxX - world.minX) / (area.maxX - area.minX);
  return { x: world.minX + (x - area.minX) * scale, y: world.minY + (y - area.minY) * scale };
}

/** A cell or a leaf that takes memory and holds nothing. */
export const EMPTY: Style = { fill: "grey", tint: 0.25, stroke: "grey" };
export const EMPTY_LEGEND = {
  label: { en: "empty", tr: "boş" },
  mark: "tint",
  color: "grey",
} as const;
