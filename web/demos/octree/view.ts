import type { Box3 } from "../../lib/index.ts";
import type { Point } from "../../player/index.ts";

export type Vector = readonly number[];

export const SIDE = 100;
/** One stroke over all twelve edges. A corner's bits say whether its x, y and z are the max. */
const CUBE_STROKE = [0, 1, 3, 2, 0, 4, 5, 1, 5, 7, 3, 7, 6, 2, 6, 4];

/** The cube as seen from one direction, without perspective, so that a sphere is a circle. */
export class View {
  private readonly right: Vector;
  private readonly down: Vector;

  /** The angles are in degrees: round the upright axis, and above the horizon. */
  constructor(
    readonly middle: Point,
    readonly scale: number,
    around: number,
    above: number,
  ) {
    const [yaw, pitch] = [around, above].map((degrees) => (degrees * Math.PI) / 180);
    this.right = [Math.cos(yaw), 0, Math.sin(yaw)];
    this.down = [Math.sin(yaw) * Math.sin(pitch), Math.cos(pitch), -Math.cos(yaw) * Math.sin(pitch)];
  }

  project(point: Vector): [number, number] {
    return [this.middle.x + this.along(this.right, point), this.middle.y + this.along(this.down, point)];
  }

  /** As x, y pairs. */
  projectAll(points: Vector[]): number[] {
    const xy: number[] = [];
    for (const point of points) xy.push(...this.project(point));
    return xy;
  }

  private along(axis: Vector, point: Vector): number {
    const half = SIDE / 2;
    return this.scale * (axis[0] * (point[0] - half) + axis[1] * (point[1] - half) + axis[2] * (point[2] - half));
  }

  /** Where a point goes when its image is dragged by (dx, dy). */
  dragged(point: Vector, dx: number, dy: number): number[] {
    return point.map((value, axis) => value + (this.right[axis] * dx + this.down[axis] * dy) / this.scale);
  }

  edgesOf(box: Box3): number[] {
    return this.projectAll(
      CUBE_STROKE.map((corner) => [
        corner & 1 ? box.maxX : box.minX,
        corner & 2 ? box.maxY : box.minY,
        corner & 4 ? box.maxZ : box.minZ,
      ]),
    );
  }
}
