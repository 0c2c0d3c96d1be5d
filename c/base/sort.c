#include "base/sort.h"

#include "base/memory.h"
#include "base/random.h"

#include <string.h>

enum { SHORT_RANGE = 12, MAX_PENDING_RANGES = 32, FEW_IDS = 64, MOST_DIGIT_BITS = 11 };

typedef struct range {
  sp_keyed *entries;
  int32_t count;
} range;

bool sp_insertion_sort(sp_keyed *entries, int32_t count, int64_t budget) {
  for (int32_t i = 1; i < count && budget >= 0; i++) {
    if (entries[i].key > entries[i - 1].key) continue;
    sp_keyed moving = entries[i];
    int32_t at = i;
    for (; at > 0 && sp_keyed_before(&moving, &entries[at - 1]); at--) entries[at] = entries[at - 1];
    entries[at] = moving;
    budget -= i - at;
  }
  return budget >= 0;
}

/* Returns where a random pivot ends up. Every entry is swapped, so there is no branch to mispredict. */
SP_INLINE int32_t partition(range all, sp_random *random) {
  sp_keyed *entries = all.entries;
  int32_t last = all.count - 1;
  int32_t chosen = sp_random_below(random, all.count);
  sp_keyed pivot = entries[chosen];
  entries[chosen] = entries[last];
  int32_t smaller = 0;
  for (int32_t i = 0; i < last; i++) {
    sp_keyed entry = entries[i];
    entries[i] = entries[smaller];
    entries[smaller] = entry;
    smaller += sp_keyed_before(&entry, &pivot);
  }
  entries[last] = entries[smaller];
  entries[smaller] = pivot;
  return smaller;
}

void sp_select(sp_keyed *entries, int32_t count, int32_t rank) {
  sp_random random = {(uint64_t)count};
  range rest = {entries, count};
  while (rest.count > SHORT_RANGE) {
    int32_t pivot = partition(rest, &random);
    if (pivot == rank) return;
    if (rank < pivot) {
      rest.count = pivot;
    } else {
      rest = (range){rest.entries + pivot + 1, rest.count - pivot - 1};
      rank -= pivot + 1;
    }
  }
  sp_insertion_sort(rest.entries, rest.count, INT64_MAX);
}

void sp_sort(sp_keyed *entries, int32_t count) {
  sp_random random = {(uint64_t)count};
  range pending[MAX_PENDING_RANGES];
  int32_t pending_count = 0;
  pending[pending_count++] = (range){entries, count};
  while (pending_count > 0) {
    range rest = pending[--pending_count];
    while (rest.count > SHORT_RANGE) {
      int32_t pivot = partition(rest, &random);
      range low = {rest.entries, pivot};
      range high = {rest.entries + pivot + 1, rest.count - pivot - 1};
      /* Going on with the smaller side keeps fewer than log2(count) ranges waiting. */
      pending[pending_count++] = low.count < high.count ? high : low;
      rest = low.count < high.count ? low : high;
    }
    sp_insertion_sort(rest.entries, rest.count, INT64_MAX);
  }
}

static void sort_few_ids(int32_t *ids, int32_t count) {
  int32_t padded[FEW_IDS + 4], sorted[FEW_IDS + 1];
  memcpy(padded, ids, (size_t)count * sizeof *ids);
  sp_i32x4_store(padded + count, sp_i32x4_splat(INT32_MAX));
  sp_sort_by_counting(padded, count, sorted);
  memcpy(ids, sorted, (size_t)count * sizeof *ids);
}

/* A radix sort, lowest digit first. A digit has about as many values as there are ids. */
static bool sort_many_ids(int32_t *ids, int32_t count) {
  uint32_t in_use = 0;
  for (int32_t i = 0; i < count; i++) in_use |= (uint32_t)ids[i];
  int id_bits = 32 - __builtin_clz(in_use), widest = 33 - __builtin_clz((uint32_t)count);
  if (widest > MOST_DIGIT_BITS) widest = MOST_DIGIT_BITS;
  int passes = (id_bits + widest - 1) / widest, bits = (id_bits + passes - 1) / passes;
  int32_t values = 1 << bits, digit = values - 1;
  int32_t *starts = sp_alloc_array((size_t)values + (size_t)count, sizeof *starts);
  if (!starts) return false;
  int32_t *from = ids, *to = starts + values;
  for (int shift = 0; shift < id_bits; shift += bits) {
    memset(starts, 0, (size_t)values * sizeof *starts);
    for (int32_t i = 0; i < count; i++) starts[from[i] >> shift & digit]++;
    for (int32_t value = 0, sum = 0; value < values; value++) starts[value] = sum += starts[value];
    for (int32_t i = count - 1; i >= 0; i--) to[--starts[from[i] >> shift & digit]] = from[i];
    int32_t *emptied = from;
    from = to;
    to = emptied;
  }
  if (from != ids) memcpy(ids, from, (size_t)count * sizeof *ids);
  sp_free(starts);
  return true;
}

bool sp_sort_ids(int32_t *ids, int32_t count) {
  if (count > FEW_IDS) return sort_many_ids(ids, count);
  if (count > 1) sort_few_ids(ids, count);
  return true;
}
