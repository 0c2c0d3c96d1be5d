// Points and boxes as the demos hold them, and as the flat arrays that the library loads.

import { type Box, boxBetween, type Point } from "../player/index.ts";

export const pointAt = (xy: ArrayLike<number>, id: number): Point => ({ x: xy[2 * id], y: xy[2 * id + 1] });

export const grown = (box: Box, by: number): Box => ({
  minX: box.minX - by,
  minY: box.minY - by,
  maxX: box.maxX + by,
  maxY: box.maxY + by,
});

/** `count` pairs of numbers, flat. */
export function pairsFrom(count: number, next: () => Point): Float64Array {
  const xy = new Float64Array(2 * count);
  for (let at = 0; at < xy.length; at += 2) ({ x: xy[at], y: xy[at + 1] } = next());
  return xy;
}

export const boxAt = (flat: ArrayLike<number>, id: number): Box => ({
  minX: flat[4 * id],
  minY: flat[4 * id + 1],
  maxX: flat[4 * id + 2],
  maxY: flat[4 * id + 3],
});

/** From an attribute that gives two opposite corners in any order. */
export const boxFrom = ([x0, y0, x1, y1]: number[]): Box => boxBetween({ x: x0, y: y0 }, { x: x1, y: y1 });

/** Demos call this in every frame, and flatMap is many times as slow. */
export function flatten(boxes: Box[]): number[] {
  const numbers: number[] = [];
  for (const box of boxes) numbers.push(box.minX, box.minY, box.maxX, box.maxY);
  return numbers;
}

/** About the origin. */
export function turned({ x, y }: Point, radians: number): Point {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
