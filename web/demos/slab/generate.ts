// A ray and a box from a seed, to be worked with by hand.

import { boxFrom } from "../../kit/shapes.ts";
import { aabb } from "../../lib/index.ts";
import type { Random } from "../../player/index.ts";

/** The ruler's last numbers. */
const [WIDTH, HEIGHT] = [10, 6];

/** Two whole numbers from 0 to `most`, one of the `lengths` apart. */
function span(random: Random, lengths: number[], most: number): number[] {
  const length = lengths[Math.floor(random() * lengths.length)];
  const start = Math.floor(random() * (most - length + 1));
  return [start, start + length];
}

const corners = ([x0, x1]: number[], [y0, y1]: number[]): number[] => [x0, y0, x1, y1];

/** Every t has at most two decimals, and the ray crosses both slabs. Hits and misses are as likely, and neither is a graze. */
export function generate(random: Random): { ray: number[]; box: number[] } {
  const wantsHit = random() < 0.5;
  const eitherWay = (ends: number[]) => (random() < 0.3 ? ends.toReversed() : ends);
  for (;;) {
    const ray = corners(eitherWay(span(random, [5, 10], WIDTH)), eitherWay(span(random, [4, 5], HEIGHT)));
    const box = corners(span(random, [1, 2, 3], WIDTH), span(random, [1, 2, 3], HEIGHT));
    const { hit, enter, exit, slabX, slabY } = aabb.raycast(boxFrom(box), ray[0], ray[1], ray[2], ray[3]);
    const crossesBoth = [slabX, slabY].every(([from, to]) => from > 0 && from < 1 && to <= 1.25);
    if (crossesBoth && hit === wantsHit && Math.abs(enter - exit) > 0.09) return { ray, box };
  }
}
