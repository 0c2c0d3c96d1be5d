// What the placement functions share: lists of points, and seeds.

import { checkCoordinate, checkFlatNumbers, checkRange } from "../checks.ts";
import { SP_MAX_COORDINATE } from "../wasm/bindings.ts";
import { float64s, type Pointer } from "../wasm/instance.ts";

/** Checks a flat list x, y, x, y …, and returns it in a form that `copyIn` takes. */
export function checkPoints(name: string, points: ArrayLike<number>): ArrayLike<number> {
  const numbers = checkFlatNumbers(name, points, ["x", "y"]);
  for (let i = 0; i < numbers.length; i++) {
    if (Math.abs(numbers[i]) <= SP_MAX_COORDINATE) continue;
    checkCoordinate(`In ${name}, the ${i % 2 ? "y" : "x"} of item ${i >> 1}`, numbers[i]);
  }
  return numbers;
}

export function readPoints(pointer: Pointer, count: number): Float64Array {
  return float64s().slice(pointer >> 3, (pointer >> 3) + 2 * count);
}

export function checkSeed(seed: unknown): asserts seed is number {
  checkRange("seed", seed, -SP_MAX_COORDINATE);
}
