#ifndef SP_BASE_SORT_H
#define SP_BASE_SORT_H

#include "base/compiler.h"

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

/* The ids are distinct, and none is negative. False for want of memory. */
bool sp_sort_ids(int32_t *ids, int32_t count);

/* Puts the entry of the given rank in its sorted place, with all smaller ones before it. A few are simply sorted. */
void sp_select(sp_keyed *entries, int32_t count, int32_t rank);

/* Quick on nearly sorted entries. Gives up, returning false, once it has shifted `budget` of them. */
bool sp_insertion_sort(sp_keyed *entries, int32_t count, int64_t budget);

#endif
