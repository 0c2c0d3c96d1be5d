#include "index/ranking.h"

static void sift_down(sp_keyed *heap, int32_t count, int32_t at, sp_keyed entry) {
  while (at < count / 2) {
    int32_t child = 2 * at + 1;
    child += child + 1 < count && sp_keyed_before(&heap[child], &heap[child + 1]);
    if (!sp_keyed_before(&entry, &heap[child])) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = entry;
}

/* Nothing is thrown out until a long list is full, so only then does it become a heap, with the worst on top. */
const sp_keyed *sp_add_to_long_ranking(sp_ranking *ranking, double key, int32_t tie, int32_t slot) {
  sp_keyed *best = ranking->best, entry = {key, tie, slot};
  if (ranking->count == ranking->wanted) {
    sift_down(best, ranking->count, 0, entry);
    return best;
  }
  best[ranking->count++] = entry;
  if (ranking->count < ranking->wanted) return best;
  for (int32_t at = ranking->count / 2 - 1; at >= 0; at--) sift_down(best, ranking->count, at, best[at]);
  return best;
}
