// Nearest for many points in one call.

import { checkInteger, checkOptions, checkRange } from "../checks.ts";
import { SP_MAX_LISTED_NEIGHBORS } from "../wasm/bindings.ts";
import { type Copy, copyIntegers, NO_COPY, release, withMemory } from "../wasm/copies.ts";
import { float64s, int32s } from "../wasm/instance.ts";
import type { IndexHandle } from "./handle.ts";
import { writeNearestOptions } from "./query-arguments.ts";
import { checkMask } from "./selection.ts";
import { withPoints } from "./shapes.ts";

export interface NearestEachOptions {
  /** How many entries each point gets. The default is 1. */
  k?: number;
  maxDistance?: number;
  /** Only the items whose group shares a bit with it are seen. With none, all are. */
  mask?: number;
  /** For each point, the id of an item to leave out, or -1. */
  except?: ArrayLike<number>;
}

/** Each has `k` entries for each point, nearest first. */
export interface Neighbors {
  /** Padded with -1. */
  ids: ReturnType<Int32Array["slice"]>;
  /** Padded with Infinity. */
  distances: ReturnType<Float64Array["slice"]>;
}

const OPTIONS = ["k", "maxDistance", "mask", "except"];

function countEntries(count: number, k: number, leftOut: Copy): number {
  const entries = count * k;
  if (leftOut !== NO_COPY && leftOut.count !== count) {
    throw new RangeError(
      `nearestEach: except needs one entry for each of the ${count} points, but has ${leftOut.count}.`,
    );
  }
  if (entries > SP_MAX_LISTED_NEIGHBORS) {
    throw new RangeError(
      `nearestEach: ${count} points with k = ${k} need over ${SP_MAX_LISTED_NEIGHBORS / 1e6} million entries, ` +
        "which is too many to list. Use a smaller k, or pass fewer points at a time.",
    );
  }
  return entries;
}

/** @internal */
export function nearestEach(handle: IndexHandle, xy: ArrayLike<number>, options: NearestEachOptions): Neighbors {
  checkOptions("nearestEach", options, OPTIONS);
  const { k = 1, maxDistance = Infinity, mask, except } = options;
  checkInteger("k", k, 0);
  checkRange("maxDistance", maxDistance, 0, Infinity);
  checkMask(mask);
  const leftOut = except === undefined ? NO_COPY : copyIntegers("nearestEach: except", except, ["id"], -1);
  try {
    return withPoints("The argument of nearestEach", xy, "nearestEach: point", ({ pointer: points, count }) => {
      const entries = countEntries(count, k, leftOut);
      const { c, pointer } = handle;
      return withMemory(12 * entries, (distances) => {
        const ids = distances + 8 * entries;
        const written = writeNearestOptions({ mask });
        handle.finish(
          c.sp_index_nearest_each(pointer, points, count, k, maxDistance, leftOut.pointer, written, ids, distances),
        );
        return {
          ids: int32s().slice(ids / 4, ids / 4 + entries),
          distances: float64s().slice(distances / 8, distances / 8 + entries),
        };
      });
    });
  } finally {
    release(leftOut);
  }
}
