// The worked example's balls.

import { grown, pointAt } from "../../kit/shapes.ts";
import { roundPointIn } from "../../kit/working.ts";
import type { Box, Point, Stage } from "../../player/index.ts";

/** The ball that can be moved. */
export const MOVER = 3;
const EXAMPLE = [130, 75, 26, 24, 170, 160, 112, 62, 68, 136, -10, 20, 84, 114];
/** An array has no cell for the ball at x = −10. */
const ARRAY_EXAMPLE = EXAMPLE.map((value) => (value < 0 ? 220 : value));
export const FIRST_PLACE = pointAt(EXAMPLE, MOVER);

/** Gives them all as x, y pairs, for any place of the one that moves. */
export function workedBalls({ scene, seed, random }: Stage, world: Box): (mover: Point) => number[] {
  const scattered = () => Object.values(roundPointIn(random, grown(world, -12)));
  const example = scene === "array" ? ARRAY_EXAMPLE : EXAMPLE;
  const others = seed === 1 ? example : Array.from({ length: EXAMPLE.length / 2 }, scattered).flat();
  return ({ x, y }) => others.toSpliced(2 * MOVER, 2, x, y);
}
