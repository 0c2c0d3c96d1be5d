/* Which pairs began and ended between two lists, by one hash table of the pairs in either. It holds their positions and
 * not the pairs, so it can be mostly empty and still fit in the cache. */
#include "base/memory.h"

#include <string.h>

/* An entry is 0 if it is empty, n for the nth pair of `before`, and -n for the nth of `began`. */
typedef struct pair_set {
  int32_t *entries;
  size_t mask;
  const int32_t *before, *began;
} pair_set;

SP_INLINE uint64_t pair_at(const int32_t *pairs, int32_t position) {
  uint64_t pair;
  memcpy(&pair, pairs + 2 * (size_t)position, sizeof pair);
  return pair;
}

SP_INLINE void put_pair(int32_t *pairs, int32_t position, uint64_t pair) {
  memcpy(pairs + 2 * (size_t)position, &pair, sizeof pair);
}

/* Quicker than sp_mix. With only one product, evenly spaced ids could crowd into a few runs of the table. */
SP_INLINE size_t hash_of(uint64_t pair) {
  const uint64_t golden = 0x9e3779b97f4a7c15U;
  uint64_t product = pair * golden;
  return (size_t)(((product ^ (product >> 32)) * golden) >> 32);
}

/* The entry that holds the pair, or the empty one where it would go. */
SP_INLINE int32_t *entry_for(const pair_set *set, uint64_t pair) {
  for (size_t at = hash_of(pair);; at++) {
    int32_t *entry = &set->entries[at & set->mask];
    if (*entry == 0) return entry;
    if ((*entry > 0 ? pair_at(set->before, *entry - 1) : pair_at(set->began, -*entry - 1)) == pair) return entry;
  }
}

static bool are_ids(const int32_t *pairs, int32_t count) {
  int32_t bits = 0;
  for (size_t i = 0; i < 2 * (size_t)count; i++) bits |= pairs[i];
  return bits >= 0;
}

sp_status sp_diff_pairs(const int32_t *before, int32_t before_count, const int32_t *after, int32_t after_count,
                        sp_pair_changes *changes) {
  if (before_count < 0 || after_count < 0) return SP_NEGATIVE_SIZE;
  if (before_count > SP_MAX_LISTED_PAIRS || after_count > SP_MAX_LISTED_PAIRS) return SP_TOO_MANY_PAIRS;
  if (!are_ids(before, before_count) || !are_ids(after, after_count)) return SP_BAD_ID;
  size_t size = 8;
  while (size < 2 * ((size_t)before_count + (size_t)after_count)) size *= 2;
  /* After the table comes a flag for each pair of `before`. */
  int32_t *entries = sp_alloc_zeroed(size + (size_t)before_count / sizeof *entries + 1, sizeof *entries);
  if (!entries) return SP_NO_MEMORY;
  uint8_t *has_ended = (uint8_t *)(entries + size);
  int32_t *began = changes->began, *ended = changes->ended, began_count = 0, ended_count = 0;
  pair_set set = {entries, size - 1, before, began};
  for (int32_t i = 0; i < before_count; i++) {
    int32_t *entry = entry_for(&set, pair_at(before, i));
    if (*entry != 0) continue;
    *entry = i + 1;
    has_ended[i] = true;
  }
  for (int32_t i = 0; i < after_count; i++) {
    uint64_t pair = pair_at(after, i);
    int32_t *entry = entry_for(&set, pair);
    if (*entry > 0) {
      has_ended[*entry - 1] = false;
    } else if (*entry == 0) {
      put_pair(began, began_count++, pair);
      *entry = -began_count;
    }
  }
  for (int32_t i = 0; i < before_count; i++) {
    put_pair(ended, ended_count, pair_at(before, i));
    ended_count += has_ended[i];
  }
  changes->began_count = began_count;
  changes->ended_count = ended_count;
  sp_free(entries);
  return SP_OK;
}
