import { checkInteger, checkOptions, show } from "../checks.ts";
import { copyIn, succeed, wasm } from "../wasm/instance.ts";
import { checkPoints, checkSeed, readPoints } from "./points.ts";

/** Deals each kind its count of the points, at random and none twice. Throws if they do not fit. */
export function place<Kind extends string>(
  points: ArrayLike<number>,
  counts: Record<Kind, number>,
  options: { seed?: number } = {},
): Record<Kind, Float64Array> {
  if (typeof counts !== "object" || counts === null || Symbol.iterator in counts) {
    throw new TypeError(`counts must be an object such as {tree: 40, rock: 10}, but is ${show(counts)}.`);
  }
  const kinds = Object.entries<number>(counts);
  for (const [kind, count] of kinds) checkInteger(`The count of ${show(kind)}`, count, 0);
  checkOptions("place", options, ["seed"]);
  const { seed = 0 } = options;
  checkSeed(seed);
  const numbers = checkPoints("points", points);
  const capacity = numbers.length / 2;
  const wanted = kinds.reduce((sum, [, count]) => sum + count, 0);
  if (wanted > capacity) {
    throw new RangeError(`${wanted} objects do not fit on ${capacity} points. Ask for fewer, or use a smaller radius.`);
  }

  const memory = copyIn(numbers);
  try {
    succeed(wasm().sp_place(memory, capacity, wanted, seed));
    let dealt = 0;
    const hands = kinds.map(([kind, count]) => {
      dealt += count;
      return [kind, readPoints(memory + 16 * (dealt - count), count)];
    });
    return Object.fromEntries(hands);
  } finally {
    wasm().sp_free(memory);
  }
}
