import { pairsFrom, turned } from "../../kit/shapes.ts";
import type { Point, Random } from "../../player/index.ts";

/** `each` points spread evenly over a disc round each centre, one disc after another. */
export function pointsInDiscs(random: Random, centers: Point[], radius: number, each: number): Float64Array {
  let made = 0;
  return pairsFrom(centers.length * each, () => {
    const center = centers[Math.floor(made++ / each)];
    const { x, y } = turned({ x: radius * Math.sqrt(random()), y: 0 }, 2 * Math.PI * random());
    return { x: center.x + x, y: center.y + y };
  });
}
