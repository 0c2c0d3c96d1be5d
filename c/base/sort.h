#ifndef SP_BASE_SORT_H
#define SP_BASE_SORT_H

#include "base/simd.h"

#include <stdbool.h>
#include <stdint.h>

/* Ordered by key, then by tie. Distinct ties make the order total, so equal keys cost nothing extra. */
typedef struct sp_keyed {
  double key;
  int32_t tie;
  int32_t slot;
} sp_keyed;

SP_INLINE bool sp_keyed_before(const sp_keyed *a, const sp_keyed *b) {
  return (a->key < b->key) | ((a->key == b->key) & (a->tie < b->tie));
}

void sp_sort(sp_keyed *entries, int32_t count);

/* Puts each of a few distinct numbers where the count of smaller ones says, with no branch on their values. INT32_MAX
 * fills up their last four, and `sorted` has room for one more. */
SP_INLINE void sp_sort_by_counting(const int32_t *numbers, int32_t count, int32_t *sorted) {
  for (int32_t at = 0; at < count; at += 4) {
    sp_i32x4 four = sp_i32x4_load(numbers + at), ranks = {0};
    for (int32_t other = 0; other < count; other += 4) {
      sp_i32x4 others = sp_i32x4_load(numbers + other);
      ranks -= (others < four) + (SP_SHUFFLE(others, others, 1, 2, 3, 0) < four) +
               (SP_SHUFFLE(others, others, 2, 3, 0, 1) < four) + (SP_SHUFFLE(others, others, 3, 0, 1, 2) < four);
    }
    sorted[ranks[0]] = four[0];
    sorted[ranks[1]] = four[1];
    sorted[ranks[2]] = four[2];
    sorted[ranks[3]] = four[3];
  }
}

/* The ids are distinct, and none is negative. False for want of memory. */
bool sp_sort_ids(int32_t *ids, int32_t count);

/* Puts the entry of the given rank in its sorted place, with all smaller ones before it. A few are simply sorted. */
void sp_select(sp_keyed *entries, int32_t count, int32_t rank);

/* Quick on nearly sorted entries. Gives up, returning false, once it has shifted `budget` of them. */
bool sp_insertion_sort(sp_keyed *entries, int32_t count, int64_t budget);

#endif
