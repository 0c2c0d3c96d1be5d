import type { Box, Random } from "../../player/index.ts";
import { MovingBoxes } from "../shared/movers.ts";

/** The rest of the canvas is for the intervals. */
export const FIELD: Box = { minX: 0, minY: 0, maxX: 600, maxY: 240 };

const HALF_SIZES = { minX: 13, minY: 8, maxX: 28, maxY: 12 };
const ROOM = { minX: 32, minY: 16, maxX: 568, maxY: 224 };
const PLANK_HALF_SIZES = { minX: 60, minY: 8, maxX: 130, maxY: 12 };
/** Narrower than the narrowest plank, so that all of them overlap on x. */
const COLUMN = { ...ROOM, minX: 245, maxX: 355 };

export function boxesOf(scene: string, count: number, random: Random): MovingBoxes {
  if (scene !== "pile-up") return new MovingBoxes(count, ROOM, 12, HALF_SIZES, random);
  const planks = new MovingBoxes(count, COLUMN, 12, PLANK_HALF_SIZES, random);
  for (let id = 0; id < count; id++) {
    planks.xy[2 * id + 1] = COLUMN.minY + (id * (COLUMN.maxY - COLUMN.minY)) / (count - 1);
    planks.velocities[2 * id + 1] = 0;
  }
  return planks;
}
