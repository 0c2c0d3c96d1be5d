import type { Box, Random } from "../player/index.ts";
import { boxAt, grown, pairsFrom } from "./shapes.ts";

/** Things that bounce round a room and pass through each other. */
export class Movers {
  /** Their centres. */
  readonly xy: Float64Array;
  readonly velocities: Float64Array;
  private circleBuffer: Float64Array | undefined;

  constructor(
    readonly count: number,
    readonly room: Box,
    topSpeed: number,
    random: Random,
  ) {
    const speeds = grown({ minX: 0, minY: 0, maxX: 0, maxY: 0 }, topSpeed);
    this.xy = pairsFrom(count, () => random.inBox(room));
    this.velocities = pairsFrom(count, () => random.inBox(speeds));
  }

  move(seconds: number): void {
    this.moveAlong(0, this.room.minX, this.room.maxX, seconds);
    this.moveAlong(1, this.room.minY, this.room.maxY, seconds);
  }

  /** As `loadCircles` takes them. The next call overwrites the array. */
  circles(radius: number): Float64Array {
    this.circleBuffer ??= new Float64Array(3 * this.count);
    const { xy, circleBuffer: circles } = this;
    for (let id = 0; id < this.count; id++) {
      circles[3 * id] = xy[2 * id];
      circles[3 * id + 1] = xy[2 * id + 1];
      circles[3 * id + 2] = radius;
    }
    return circles;
  }

  private moveAlong(axis: 0 | 1, min: number, max: number, seconds: number): void {
    const { xy, velocities } = this;
    for (let at = axis; at < xy.length; at += 2) {
      const next = xy[at] + velocities[at] * seconds;
      if (next < min || next > max) velocities[at] *= -1;
      else xy[at] = next;
    }
  }
}

export class MovingBoxes extends Movers {
  private readonly halfSizes: Float64Array;

  /** `halfSizes` is the range of half a width and half a height. */
  constructor(count: number, room: Box, topSpeed: number, halfSizes: Box, random: Random) {
    super(count, room, topSpeed, random);
    this.halfSizes = pairsFrom(count, () => random.inBox(halfSizes));
  }

  /** As `loadBoxes` takes them. */
  get flat(): Float64Array {
    const { xy, halfSizes } = this;
    const flat = new Float64Array(4 * this.count);
    for (let at = 0; at < xy.length; at++) {
      const min = 2 * at - (at % 2);
      flat[min] = xy[at] - halfSizes[at];
      flat[min + 2] = xy[at] + halfSizes[at];
    }
    return flat;
  }

  get boxes(): Box[] {
    const { flat } = this;
    return Array.from({ length: this.count }, (_, id) => boxAt(flat, id));
  }
}
