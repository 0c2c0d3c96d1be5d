#include "index/ranking.h"

#include "base/memory.h"
#include "geometry/box.h"

enum { BUCKETS_PER_ENTRY = 2, SHIFTS_PER_ENTRY = 8 };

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
const sp_keyed *sp_add_to_long_ranking(sp_ranking *ranking, sp_keyed entry) {
  sp_keyed *best = ranking->best;
  if (ranking->count == ranking->wanted) {
    sift_down(best, ranking->count, 0, entry);
    return best;
  }
  best[ranking->count++] = entry;
  if (ranking->count < ranking->wanted) return best;
  for (int32_t at = ranking->count / 2 - 1; at >= 0; at--) sift_down(best, ranking->count, at, best[at]);
  return best;
}

bool sp_sort_ring(sp_ranking *ranking) {
  int32_t count = ranking->count, buckets = BUCKETS_PER_ENTRY * count;
  /* After the entries comes a copy of them, then where each bucket starts, and then each entry's bucket. */
  if (!SP_RESERVE(ranking->best, ranking->capacity, 3 * (int64_t)count + 1)) return false;
  sp_keyed *best = ranking->best, *unsorted = memcpy(best + count, best, (size_t)count * sizeof *best);
  int32_t *starts = memset(unsorted + count, 0, ((size_t)buckets + 1) * sizeof *starts), *homes = starts + buckets + 1;
  double floor = ranking->floor.key, scale = buckets / (ranking->cutoff.key - floor), last = buckets - 1;
  for (int32_t i = 0; i < count; i++) {
    /* Adding 2^52 leaves the rounded value in the low bits. */
    int32_t home = ((sp_i32x4)sp_f64x2_splat(sp_min(last, (unsorted[i].key - floor) * scale) + 0x1p52))[0];
    homes[i] = home;
    starts[home + 1]++;
  }
  for (int32_t bucket = 0, start = 0; bucket < buckets; bucket++) starts[bucket] = start += starts[bucket];
  for (int32_t i = 0; i < count; i++) best[starts[homes[i]]++] = unsorted[i];
  if (!sp_insertion_sort(best, count, (int64_t)SHIFTS_PER_ENTRY * count)) sp_sort(best, count);
  return true;
}
