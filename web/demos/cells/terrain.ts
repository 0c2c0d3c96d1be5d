import { type Point, type Random, seededRandom } from "../../player/index.ts";
import { pairsFrom } from "../shared/shapes.ts";

export const CHUNK = 16;
const MOST_TREES = 3;
const FIELD = { minX: -205, minY: -50, maxX: 232, maxY: 135 };

export const scatteredPoints = (random: Random): Float64Array => pairsFrom(100, () => random.inBox(FIELD));

/** The same trees whenever the chunk is loaded. There is at least one, so that the hash lists the chunk. */
export function treesOf(chunk: Point, seed: number): Point[] {
  const ofColumn = seededRandom(seed ^ Math.imul(chunk.x, 0x2c1b3c6d))() * 2 ** 32;
  const random = seededRandom(ofColumn ^ Math.imul(chunk.y, 0x297a2d39));
  const inside = (cell: number) => cell * CHUNK + random.between(2, CHUNK - 2);
  return Array.from({ length: 1 + Math.floor(random() * MOST_TREES) }, () => ({
    x: inside(chunk.x),
    y: inside(chunk.y),
  }));
}
