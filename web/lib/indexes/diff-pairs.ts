import { SP_MAX_LISTED_PAIRS, sp_pair_changes, sp_status } from "../wasm/bindings.ts";
import { type Copy, copyWords, explainBadId, NO_COPY, release } from "../wasm/copies.ts";
import { readInt32, scratch, succeed, wasm, writeInt32 } from "../wasm/instance.ts";
import { type NewIds, readPairs } from "./results.ts";

/** Each is a0, b0, a1, b1 …, in the order of the list that it came from. */
export interface PairChanges {
  began: NewIds;
  ended: NewIds;
}

function copyPairs(name: string, pairs: ArrayLike<number>): Copy {
  if (pairs?.length > 2 * SP_MAX_LISTED_PAIRS) throw new RangeError(`${name} has over 50 million pairs, the limit.`);
  return copyWords(name, pairs, ["a", "b"]);
}

/** Contact events: the pairs that are only in `after`, and those only in `before`. (a, b) is not (b, a). */
export function diffPairs(before: ArrayLike<number>, after: ArrayLike<number>): PairChanges {
  const old = copyPairs("before", before);
  let now = NO_COPY;
  try {
    now = copyPairs("after", after);
    const changes = scratch();
    writeInt32(changes + sp_pair_changes.began, now.pointer);
    writeInt32(changes + sp_pair_changes.ended, old.pointer);
    const status = wasm().sp_diff_pairs(old.pointer, old.count, now.pointer, now.count, changes);
    if (status === sp_status.SP_BAD_ID) {
      explainBadId("before", before);
      explainBadId("after", after);
    }
    succeed(status);
    return {
      began: readPairs(now.pointer, readInt32(changes + sp_pair_changes.began_count)),
      ended: readPairs(old.pointer, readInt32(changes + sp_pair_changes.ended_count)),
    };
  } finally {
    release(now);
    release(old);
  }
}
