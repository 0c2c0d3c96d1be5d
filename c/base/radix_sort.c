/* Each entry gets a rough key of two digits, which says where its key lies between the least and the greatest; or where
 * its tie does, if the keys are all equal. Two counting passes order the rough keys. Entries with the same one are then
 * sorted again on their own scale. That is at least 255 times as fine, which bounds the depth. */
#include "base/radix_sort.h"

#include "base/memory.h"
#include "base/simd.h"

#include <math.h>

enum { FEW = 12, LEAST_DIGIT_BITS = 4, MOST_DIGIT_BITS = 11, KEYS_PER_ENTRY = 64 };

typedef struct rough {
  uint32_t key;
  int32_t position;
} rough;

typedef struct sorter {
  const double *keys;
  const int32_t *ties;
  rough *spare;
  int32_t *counts; /* of both digits' values */
} sorter;

SP_INLINE double key_of(const sorter *self, rough entry, bool by_tie) {
  return by_tie ? self->ties[entry.position] : self->keys[entry.position];
}

/* False if they are all equal. */
SP_INLINE bool find_rough_keys(sorter self, rough *order, int32_t count, int bits, bool by_tie) {
  sp_f64x2 least = sp_f64x2_splat(key_of(&self, order[0], by_tie)), greatest = least;
  for (int32_t i = count % 2; i < count; i += 2) {
    sp_f64x2 two = {key_of(&self, order[i], by_tie), key_of(&self, order[i + 1], by_tie)};
    least = sp_f64x2_min(least, two);
    greatest = sp_f64x2_max(greatest, two);
  }
  double low = fmin(least[0], least[1]), range = fmax(greatest[0], greatest[1]) - low;
  if (range == 0) return false;
  /* A tiny range is scaled in two steps, since one factor would overflow. */
  double boost = range < 0x1p-900 ? 0x1p600 : 1, scale = ((1 << 2 * bits) - 1) / (range * boost);
  for (int32_t i = 0; i < count; i++) {
    /* Adding 2^52 leaves the rounded value in the low word. */
    order[i].key = ((sp_u32x4)sp_f64x2_splat((key_of(&self, order[i], by_tie) - low) * boost * scale + 0x1p52))[0];
  }
  return true;
}

/* By the lower digit into `spare`, and by the higher one back again. */
static void sort_rough_keys(const sorter *self, rough *order, int32_t count, int bits) {
  uint32_t digit = (1U << bits) - 1;
  int32_t *low = memset(self->counts, 0, 2 * sizeof *low << bits), *high = low + digit + 1;
  rough *spare = self->spare;
  for (int32_t i = 0; i < count; i++) {
    uint32_t key = order[i].key;
    low[key & digit]++;
    high[key >> bits]++;
  }
  for (int32_t value = 0, low_sum = 0, high_sum = 0; value < 1 << bits; value++) {
    low[value] = low_sum += low[value];
    high[value] = high_sum += high[value];
  }
  for (int32_t i = count - 1; i >= 0; i--) {
    rough next = order[i];
    spare[--low[next.key & digit]] = next;
  }
  for (int32_t i = count - 1; i >= 0; i--) {
    rough next = spare[i];
    order[--high[next.key >> bits]] = next;
  }
}

static bool is_before(const sorter *self, int32_t a, int32_t b) {
  return self->keys[a] < self->keys[b] || (self->keys[a] == self->keys[b] && self->ties[a] < self->ties[b]);
}

static void sort_few(const sorter *self, rough *order, int32_t count) {
  for (int32_t i = 1; i < count; i++) {
    int32_t moving = order[i].position, at = i;
    for (; at > 0 && is_before(self, moving, order[at - 1].position); at--) order[at] = order[at - 1];
    order[at].position = moving;
  }
}

static void sort_range(const sorter *self, rough *order, int32_t count) {
  if (count <= FEW) {
    sort_few(self, order, count);
    return;
  }
  int bits = LEAST_DIGIT_BITS;
  while (bits < MOST_DIGIT_BITS && (1 << 2 * bits) / KEYS_PER_ENTRY < count) bits++;
  if (!find_rough_keys(*self, order, count, bits, false) && !find_rough_keys(*self, order, count, bits, true)) return;
  sort_rough_keys(self, order, count, bits);
  for (int32_t end = 1; end < count; end++) {
    int32_t first = end - 1;
    if (order[end].key != order[first].key) continue;
    while (end < count && order[end].key == order[first].key) end++;
    sort_range(self, order + first, end - first);
  }
}

bool sp_radix_sort(int32_t *values, const double *keys, const int32_t *ties, int32_t count) {
  /* Two rough keys for each entry, and then the counts. */
  rough *order = sp_alloc_array(2 * (size_t)count + (1 << MOST_DIGIT_BITS), sizeof *order);
  if (!order) return false;
  rough *spare = order + count;
  for (int32_t i = 0; i < count; i++) order[i] = (rough){0, i};
  sort_range(&(sorter){keys, ties, spare, (int32_t *)(spare + count)}, order, count);
  const int32_t *before = memcpy(spare, values, (size_t)count * sizeof *values);
  for (int32_t i = 0; i < count; i++) values[i] = before[order[i].position];
  sp_free(order);
  return true;
}
