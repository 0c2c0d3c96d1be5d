import type { Box, Point } from "./geometry.ts";

export interface Random {
  /** From 0 up to, but not including, 1. */
  (): number;
  between(min: number, max: number): number;
  inBox(box: Box): Point;
  /** Within `radius` of `center`, and denser towards it. */
  around(center: Point, radius: number): Point;
}

/** A Weyl sequence through MurmurHash3's finalizer: the same numbers in every browser. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  const between = (min: number, max: number): number => min + next() * (max - min);
  const inBox = (box: Box): Point => ({
    x: between(box.minX, box.maxX),
    y: between(box.minY, box.maxY),
  });
  const around = (center: Point, radius: number): Point => {
    const angle = between(0, 2 * Math.PI);
    const distance = between(0, radius);
    return { x: center.x + Math.cos(angle) * distance, y: center.y + Math.sin(angle) * distance };
  };
  return Object.assign(next, { between, inBox, around });
}
