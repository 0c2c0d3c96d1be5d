// Counted work, which does not depend on the machine.
import assert from "node:assert/strict";
import { SpatialIndex } from "spacepart";

export const workOf = ({ stats }) => stats.nodesEntered + stats.nodesPruned + stats.itemsTested;

const WASTE_PER_ITEM = 60;

/**
 * Asks a SpatialIndex `query(index, round)` until it has had time to settle on a part. Beyond twice the work of as many
 * settled queries, that may take a few dozen steps for each item, as building a tree does.
 */
export function warmUp(index, query, rounds = 400) {
  if (!(index instanceof SpatialIndex)) return index;
  let [all, last] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    query(index, round);
    all += workOf(index);
    if (round >= 0.75 * rounds) last += workOf(index);
  }
  assert.ok(all - 8 * last < WASTE_PER_ITEM * index.size, `a warm-up takes ${all} steps, its last quarter ${last}`);
  return index;
}

/** Of `query(index, x, y)` at each of the spots, after a warm-up. */
export function meanWorkAt(spots, index, query) {
  warmUp(index, (_, round) => query(index, ...spots[round % spots.length]));
  return spots.reduce((sum, [x, y]) => {
    query(index, x, y);
    return sum + workOf(index) / spots.length;
  }, 0);
}
