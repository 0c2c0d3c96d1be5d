import { checkIntegers } from "../checks.ts";
import { SP_MAX_LISTED_PAIRS, sp_pair_changes } from "../wasm/bindings.ts";
import { withCopies } from "../wasm/copies.ts";
import { readInt32, scratch, succeed, wasm, writeInt32 } from "../wasm/instance.ts";
import { type NewIds, readPairs } from "./results.ts";

/** Each is a0, b0, a1, b1 …, in the order of the list that it came from. */
export interface PairChanges {
  began: NewIds;
  ended: NewIds;
}

function checkPairs(name: string, pairs: ArrayLike<number>): Int32Array {
  if (pairs?.length > 2 * SP_MAX_LISTED_PAIRS) throw new RangeError(`${name} has over 50 million pairs, the limit.`);
  return checkIntegers(name, pairs, ["a", "b"]);
}

/** Contact events: the pairs that are only in `after`, and those only in `before`. (a, b) is not (b, a). */
export function diffPairs(before: ArrayLike<number>, after: ArrayLike<number>): PairChanges {
  const [old, now] = [checkPairs("before", before), checkPairs("after", after)];
  return withCopies(old, now, (ended, began) => {
    const changes = scratch();
    writeInt32(changes + sp_pair_changes.began, began);
    writeInt32(changes + sp_pair_changes.ended, ended);
    succeed(wasm().sp_diff_pairs(ended, old.length / 2, began, now.length / 2, changes));
    return {
      began: readPairs(began, readInt32(changes + sp_pair_changes.began_count)),
      ended: readPairs(ended, readInt32(changes + sp_pair_changes.ended_count)),
    };
  });
}
