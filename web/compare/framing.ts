// What part of the plane to show of a file. A few far-off items would otherwise shrink the rest to a speck.

import { grown } from "../demos/shared/shapes.ts";
import { boxOf, countOf, type Items, idsInView, longerSide } from "../files/items.ts";
import { type Box, centerOf, HEIGHT, WIDTH } from "../player/index.ts";

export interface Framing {
  world: Box;
  /** How many items it leaves out. */
  outliers: number;
}

const SAMPLE = 4000;
/** The part of the items that may be left out on each side. */
const TRIMMED = 0.005;
const WORTHWHILE_ZOOM = 1.5;

/** The bounds with a margin. A single spot gets room round it, as much as its coordinates can resolve. */
function worldAround(bounds: Box): Box {
  const { x, y } = centerOf(bounds);
  const side = longerSide(bounds);
  const margin = Math.max(side === 0 ? 1 : 0.03 * side, 1e-10 * Math.hypot(x, y), 1e-100);
  return grown(bounds, margin);
}

/** Widened to the canvas's proportions. */
function onCanvas(world: Box): Box {
  const { x, y } = centerOf(world);
  const half = Math.max((world.maxX - world.minX) / WIDTH, (world.maxY - world.minY) / HEIGHT) / 2;
  return { minX: x - half * WIDTH, minY: y - half * HEIGHT, maxX: x + half * WIDTH, maxY: y + half * HEIGHT };
}

function bulkOf(items: Items): Box {
  const length = Math.min(SAMPLE, countOf(items));
  const boxes = Array.from({ length }, (_, at) => boxOf(items, Math.floor((at * countOf(items)) / length)));
  const trimmed = Math.floor(TRIMMED * length);
  const edge = (side: keyof Box, rank: number) =>
    Float64Array.from(boxes, (box) => box[side])
      .sort()
      .at(rank) as number;
  return {
    minX: edge("minX", trimmed),
    minY: edge("minY", trimmed),
    maxX: edge("maxX", -1 - trimmed),
    maxY: edge("maxY", -1 - trimmed),
  };
}

const countOutside = (items: Items, world: Box): number => countOf(items) - idsInView(items, world).length;

export function framings(items: Items): Record<"all" | "most", Framing> {
  const all = { world: onCanvas(worldAround(items.bounds)), outliers: 0 };
  const world = onCanvas(worldAround(bulkOf(items)));
  const helps = longerSide(all.world) > WORTHWHILE_ZOOM * longerSide(world);
  return { all, most: helps ? { world, outliers: countOutside(items, world) } : all };
}
