import { type Box, CANVAS, type Random } from "../../player/index.ts";
import { Movers } from "../shared/movers.ts";
import { grown } from "../shared/shapes.ts";

const TOP_SPEED = 33;
/** Four cells of the default size, all of them neighbours. */
const HEAP: Box = { minX: 320, minY: 120, maxX: 400, maxY: 200 };

export class Balls extends Movers {
  readonly radius: number;

  constructor(count: number, scene: string, random: Random) {
    const radius = scene === "big-balls" ? 22 : 5;
    super(count, grown(scene === "heap" ? HEAP : CANVAS, -radius), TOP_SPEED, random);
    this.radius = radius;
  }

  override circles(): Float64Array {
    return super.circles(this.radius);
  }

  centerOf(id: number): [number, number] {
    return [this.xy[2 * id], this.xy[2 * id + 1]];
  }
}
