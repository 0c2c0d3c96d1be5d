/* Which pairs began and ended between two lists, by one hash table of the pairs in either. */
#include "base/memory.h"
#include "base/random.h"

/* An entry is two ids. They have 31 bits each, and the spare two say which lists hold the pair. */
#define IN_BEFORE ((uint64_t)1 << 31)
#define IN_AFTER ((uint64_t)1 << 63)
#define IN_BOTH (IN_BEFORE | IN_AFTER)

typedef struct pair_set {
  uint64_t *entries;
  size_t mask;
} pair_set;

/* Marks the pairs with `lists`. If `news` is given, it gets those that had none of the marks `known`, and their count
 * is returned. */
static int32_t mark(pair_set set, const int32_t *pairs, int32_t count, uint64_t lists, uint64_t known, int32_t *news) {
  size_t written = 0;
  for (size_t i = 0; i < 2 * (size_t)count; i += 2) {
    int32_t a = pairs[i], b = pairs[i + 1];
    uint64_t key = (uint64_t)a << 32 | (uint64_t)b;
    size_t at = (size_t)sp_mix(key) & set.mask;
    while (set.entries[at] != 0 && (set.entries[at] & ~IN_BOTH) != key) at = (at + 1) & set.mask;
    if (news && (set.entries[at] & known) == 0) {
      news[written++] = a;
      news[written++] = b;
    }
    set.entries[at] |= key | lists;
  }
  return (int32_t)(written / 2);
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
  size_t size = 8, most = (size_t)before_count + (size_t)after_count;
  while (size < most + most / 4 + 1) size *= 2;
  pair_set set = {sp_alloc_zeroed(size, sizeof *set.entries), size - 1};
  if (!set.entries) return SP_NO_MEMORY;
  mark(set, before, before_count, IN_BEFORE, 0, NULL);
  changes->began_count = mark(set, after, after_count, IN_AFTER, IN_BOTH, changes->began);
  changes->ended_count = mark(set, before, before_count, IN_AFTER, IN_AFTER, changes->ended);
  sp_free(set.entries);
  return SP_OK;
}
