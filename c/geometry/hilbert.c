/* Ordering boxes by their centres along a Hilbert curve, with a radix sort.
 *
 * One fixed curve over all the data would put whole clusters in one of its cells. So the curve is only a little finer
 * than the count needs, and any cell that turns out crowded is sorted again, on a curve fitted to its own contents. */
#include "geometry/hilbert.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/simd.h"
#include "base/sort.h"
#include "geometry/box.h"

enum {
  STEP_LEVELS = 4, /* of the curve, for each table look-up */
  STEP_CELLS = 1 << STEP_LEVELS,
  MAX_LEVELS = 3 * STEP_LEVELS,
  MAX_DIGIT_BITS = 12,
  CROWD = 16, /* more items than this in a cell are sorted again */
  SAMPLE_SIZE = 64,
  SAMPLE_TRIM = 2,
  MIN_SAMPLED = 1024,
};

typedef struct range {
  int32_t first, count;
} range;

typedef struct sorter {
  const sp_box *bounds;
  sp_curve_entry *entries, *spare;
  range *crowds; /* waiting to be sorted */
  int32_t crowd_count;
  bool stretched;
  /* By orientation, x and y: the position along the curve, times 4, plus the next orientation. */
  uint16_t steps[4][STEP_CELLS][STEP_CELLS];
  int32_t starts[2][1 << MAX_DIGIT_BITS];
} sorter;

/* The curve visits a square's quadrants in a U. Bit 0 of an orientation swaps the axes, and bit 1 reverses both. */
SP_COLD static void fill_steps(sorter *self) {
  for (uint32_t entry = 0; entry < 4 * STEP_CELLS * STEP_CELLS; entry++) {
    uint32_t start = entry >> 2 * STEP_LEVELS, x = (entry >> STEP_LEVELS) % STEP_CELLS, y = entry % STEP_CELLS;
    uint32_t orientation = start, position = 0;
    for (int level = STEP_LEVELS - 1; level >= 0; level--) {
      uint32_t across = (((orientation & 1 ? y : x) >> level) ^ (orientation >> 1)) & 1;
      uint32_t down = (((orientation & 1 ? x : y) >> level) ^ (orientation >> 1)) & 1;
      position = 4 * position + ((3 * across) ^ down);
      orientation ^= down ? 0 : 1 + 2 * across;
    }
    self->steps[start][x][y] = (uint16_t)(4 * position + orientation);
  }
}

SP_INLINE uint32_t curve_position(const sorter *self, uint32_t x, uint32_t y) {
  uint32_t coarse = self->steps[0][x >> 2 * STEP_LEVELS][y >> 2 * STEP_LEVELS];
  uint32_t middle = self->steps[coarse % 4][(x >> STEP_LEVELS) % STEP_CELLS][(y >> STEP_LEVELS) % STEP_CELLS];
  uint32_t fine = self->steps[middle % 4][x % STEP_CELLS][y % STEP_CELLS];
  return (coarse / 4) << 4 * STEP_LEVELS | (middle / 4) << 2 * STEP_LEVELS | fine / 4;
}

/* Twice the centre, which orders the same. */
SP_INLINE sp_f64x2 center_of(const sp_box *box) { return sp_f64x2_load(&box->min_x) + sp_f64x2_load(&box->max_x); }

typedef struct frame {
  sp_f64x2 min, max;
} frame;

static double longer_side(frame area) { return sp_max(area.max[0] - area.min[0], area.max[1] - area.min[1]); }

static frame frame_of_all(const sorter *self, const sp_curve_entry *entries, int32_t count) {
  frame all = {sp_f64x2_splat(INFINITY), sp_f64x2_splat(-INFINITY)};
  for (int32_t i = 0; i < count; i++) {
    sp_f64x2 center = center_of(&self->bounds[entries[i].slot]);
    all = (frame){sp_f64x2_min(all.min, center), sp_f64x2_max(all.max, center)};
  }
  return all;
}

typedef struct sample {
  sp_f64x2 centers[SAMPLE_SIZE];
} sample;

/* A frame round most of the items, if a few far ones make the whole frame much larger, or might on one axis of a
 * stretched curve; else the whole frame. */
SP_COLD static frame without_outliers(const sample *some, frame all, bool stretched) {
  frame most = all;
  for (int axis = 0; axis < 2; axis++) {
    sp_keyed sorted[SAMPLE_SIZE];
    for (int32_t i = 0; i < SAMPLE_SIZE; i++) sorted[i] = (sp_keyed){some->centers[i][axis], i, i};
    sp_sort(sorted, SAMPLE_SIZE);
    double low = sorted[SAMPLE_TRIM].key, high = sorted[SAMPLE_SIZE - 1 - SAMPLE_TRIM].key;
    most.min[axis] = sp_max(all.min[axis], low - (high - low) / 2);
    most.max[axis] = sp_min(all.max[axis], high + (high - low) / 2);
  }
  return longer_side(most) > 0 && (stretched || 4 * longer_side(most) < longer_side(all)) ? most : all;
}

SP_INLINE bool same_spot(sp_f64x2 a, sp_f64x2 b) { return (a[0] == b[0]) & (a[1] == b[1]); }

/* A spot that holds much of the sample, or NULL. */
SP_COLD static const sp_f64x2 *find_pile(const sample *some) {
  for (const sp_f64x2 *spot = some->centers; spot < some->centers + SAMPLE_SIZE / 8; spot++) {
    int32_t there = 0;
    for (int32_t i = 0; i < SAMPLE_SIZE; i++) there += same_spot(*spot, some->centers[i]);
    if (there >= SAMPLE_SIZE / 4) return spot;
  }
  return NULL;
}

/* Items on one spot need no sorting. Moves them to the front, and leaves the others waiting. */
SP_COLD static void set_pile_aside(sorter *self, range all, sp_f64x2 spot) {
  sp_curve_entry *entries = self->entries + all.first;
  int32_t piled = 0, others = 0;
  for (int32_t i = 0; i < all.count; i++) {
    bool there = same_spot(center_of(&self->bounds[entries[i].slot]), spot);
    self->spare[others] = entries[piled] = entries[i];
    piled += there;
    others += !there;
  }
  memcpy(entries + piled, self->spare, (size_t)others * sizeof *entries);
  self->crowds[self->crowd_count++] = (range){all.first + piled, others};
}

/* Also counts each value of the keys' low and high digits. Centres outside the frame go to its border. */
SP_FASTER_OUT_OF_LINE static void assign_keys(sorter *self, sp_curve_entry *entries, int32_t count, frame area,
                                              int32_t levels, int32_t low_bits) {
  const double last_cell = (1 << MAX_LEVELS) - 1;
  sp_f64x2 scale = last_cell / (self->stretched ? area.max - area.min : sp_f64x2_splat(longer_side(area)));
  const sp_box *bounds = self->bounds;
  for (int32_t i = 0; i < count; i++) {
    sp_f64x2 cell = (center_of(&bounds[entries[i].slot]) - area.min) * scale;
    cell = sp_f64x2_min(sp_f64x2_splat(last_cell), sp_f64x2_max(sp_f64x2_splat(0), cell));
    /* Adding 2^52 leaves the rounded value in the low bits. */
    sp_i32x4 words = (sp_i32x4)(cell + 0x1p52);
    uint32_t key = curve_position(self, (uint32_t)words[0], (uint32_t)words[2]) >> 2 * (MAX_LEVELS - levels);
    entries[i].key = key;
  }
  /* Apart, so that no count waits on a chain of look-ups. */
  for (int32_t i = 0; i < count; i++) {
    uint32_t key = entries[i].key;
    self->starts[0][key & sp_first_lanes(low_bits)]++;
    self->starts[1][key >> low_bits]++;
  }
}

static void sort_by_digit(const sp_curve_entry *from, sp_curve_entry *to, int32_t count, int32_t *starts, int32_t shift,
                          int32_t bits) {
  for (int32_t digit = 0, start = 0; digit < 1 << bits; digit++) {
    int32_t size = starts[digit];
    starts[digit] = start;
    start += size;
  }
  for (int32_t i = 0; i < count; i++) {
    sp_curve_entry entry = from[i];
    to[starts[(entry.key >> shift) & sp_first_lanes(bits)]++] = entry;
  }
}

static void note_crowds(sorter *self, range sorted) {
  const sp_curve_entry *entries = self->entries + sorted.first;
  for (int32_t i = 0; i + CROWD < sorted.count; i++) {
    if (entries[i].key == entries[i + CROWD].key) {
      int32_t end = i + CROWD;
      while (end < sorted.count && entries[end].key == entries[i].key) end++;
      /* A range that its own curve did not divide never will be. */
      if (end - i < sorted.count) self->crowds[self->crowd_count++] = (range){sorted.first + i, end - i};
      i = end - 1;
    }
  }
}

static void sort_range(sorter *self, range unsorted) {
  sp_curve_entry *entries = self->entries + unsorted.first;
  int32_t count = unsorted.count;
  sample some;
  sp_random random = {0};
  bool sampled = count >= MIN_SAMPLED;
  for (int32_t i = 0; sampled && i < SAMPLE_SIZE; i++) {
    some.centers[i] = center_of(&self->bounds[entries[sp_random_below(&random, count)].slot]);
  }
  const sp_f64x2 *pile = sampled ? find_pile(&some) : NULL;
  if (pile) {
    set_pile_aside(self, unsorted, *pile);
    return;
  }
  frame area = frame_of_all(self, entries, count);
  if (!(longer_side(area) > 0)) return;
  area = sampled ? without_outliers(&some, area, self->stretched) : area;
  int32_t levels = 3;
  while (levels < MAX_LEVELS && 1 << (2 * levels - 2) < count) levels++;
  memset(self->starts[0], 0, sizeof(int32_t) << levels);
  memset(self->starts[1], 0, sizeof(int32_t) << levels);
  assign_keys(self, entries, count, area, levels, levels);
  sort_by_digit(entries, self->spare, count, self->starts[0], 0, levels);
  sort_by_digit(self->spare, entries, count, self->starts[1], levels, levels);
  note_crowds(self, unsorted);
}

sp_curve_entry *sp_hilbert_order_as(const sp_box *bounds, int32_t count, bool stretched) {
  sp_curve_entry *entries = sp_alloc_array((size_t)count, sizeof *entries);
  sp_curve_entry *spare = sp_alloc_array((size_t)count, sizeof *spare);
  range *crowds = sp_alloc_array((size_t)count / CROWD + 1, sizeof *crowds);
  sorter *self = sp_alloc(sizeof *self);
  bool allocated = entries && spare && crowds && self;
  for (int32_t slot = 0; allocated && slot < count; slot++) entries[slot].slot = slot;
  if (allocated && count > CROWD / 2) {
    self->bounds = bounds;
    self->entries = entries;
    self->spare = spare;
    self->crowds = crowds;
    self->crowd_count = 0;
    self->stretched = stretched;
    fill_steps(self);
    for (crowds[self->crowd_count++] = (range){0, count}; self->crowd_count > 0;) {
      sort_range(self, crowds[--self->crowd_count]);
    }
  }
  sp_free(self);
  sp_free(crowds);
  sp_free(spare);
  if (!allocated) {
    sp_free(entries);
    return NULL;
  }
  return entries;
}
