/* Ordering boxes by their centres along a Hilbert curve, with a radix sort.
 *
 * One fixed curve over all the data would put whole clusters in one of its cells. So the curve is only a little finer
 * than the count needs, and any cell that turns out crowded is sorted again, on a curve fitted to its own contents.
 *
 * A long flat box and a long upright one are poor neighbours even with one centre, since the box around both is mostly
 * empty. Where there are many of those, each kind gets a curve of its own. */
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
  CROSSED_LAYERS = 8, /* see are_crossed */
};

/* A box is long if one side is more than this many times the other. */
#define STOUT 4.0

typedef struct range {
  int32_t first, count;
} range;

typedef struct sorter {
  const sp_box *bounds;
  sp_curve_entry *entries, *spare;
  range *crowds; /* waiting to be sorted */
  int32_t crowd_count;
  /* By orientation, x and y: the position along the curve, times 4, plus the next orientation. */
  uint16_t steps[4][STEP_CELLS][STEP_CELLS];
  int32_t starts[2][1 << MAX_DIGIT_BITS];
} sorter;

/* The curve visits a square's quadrants in a U. Bit 0 of an orientation swaps the axes, and bit 1 reverses both. */
static uint32_t two_levels(uint32_t orientation, uint32_t x, uint32_t y) {
  uint32_t position = 0;
  for (int level = 1; level >= 0; level--) {
    uint32_t across = (((orientation & 1 ? y : x) >> level) ^ (orientation >> 1)) & 1;
    uint32_t down = (((orientation & 1 ? x : y) >> level) ^ (orientation >> 1)) & 1;
    position = 4 * position + ((3 * across) ^ down);
    orientation ^= down ? 0 : 1 + 2 * across;
  }
  return 4 * position + orientation;
}

/* A step is two half steps. Working each out afresh would take most of the time of a small sort. */
static void fill_steps(sorter *self) {
  uint16_t halves[4][4][4];
  for (uint32_t i = 0; i < 64; i++) halves[i / 16][i / 4 % 4][i % 4] = (uint16_t)two_levels(i / 16, i / 4 % 4, i % 4);
  for (uint32_t i = 0; i < 4 * STEP_CELLS * 4; i++) {
    uint32_t start = i / (4 * STEP_CELLS), x = i / 4 % STEP_CELLS, y = 4 * (i % 4);
    uint32_t coarse = halves[start][x / 4][y / 4];
    for (uint32_t fine = 0; fine < 4; fine++) {
      self->steps[start][x][y + fine] = (uint16_t)(64 * (coarse / 4) + halves[coarse % 4][x % 4][fine]);
    }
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

SP_INLINE sp_f64x2 size_of(const sp_box *box) { return sp_f64x2_load(&box->max_x) - sp_f64x2_load(&box->min_x); }

/* Also adds up, for each axis, how much longer than a stout box the items are along it. */
static frame frame_of_all(const sorter *self, const sp_curve_entry *entries, int32_t count, sp_f64x2 *lengths) {
  frame all = {sp_f64x2_splat(INFINITY), sp_f64x2_splat(-INFINITY)};
  for (int32_t i = 0; i < count; i++) {
    const sp_box *box = &self->bounds[entries[i].slot];
    sp_f64x2 center = center_of(box), size = size_of(box);
    all = (frame){sp_f64x2_min(all.min, center), sp_f64x2_max(all.max, center)};
    *lengths += sp_f64x2_max(sp_f64x2_splat(0), size - STOUT * (sp_f64x2){size[1], size[0]});
  }
  return all;
}

/* Whether boxes that had the mean length on both axes would cover the frame many times over. */
static bool are_crossed(sp_f64x2 lengths, int32_t count, frame area) {
  sp_f64x2 sides = (area.max - area.min) / 2;
  return lengths[0] * lengths[1] / count > CROSSED_LAYERS * sides[0] * sides[1];
}

typedef struct sample {
  sp_f64x2 centers[SAMPLE_SIZE];
} sample;

/* A frame round most of the items, if a few far ones make the whole frame much larger; else the whole frame. */
SP_COLD static frame without_outliers(const sample *some, frame all) {
  frame most = all;
  for (int axis = 0; axis < 2; axis++) {
    sp_keyed sorted[SAMPLE_SIZE];
    for (int32_t i = 0; i < SAMPLE_SIZE; i++) sorted[i] = (sp_keyed){some->centers[i][axis], i, i};
    sp_sort(sorted, SAMPLE_SIZE);
    double low = sorted[SAMPLE_TRIM].key, high = sorted[SAMPLE_SIZE - 1 - SAMPLE_TRIM].key;
    most.min[axis] = sp_max(all.min[axis], low - (high - low) / 2);
    most.max[axis] = sp_min(all.max[axis], high + (high - low) / 2);
  }
  return longer_side(most) > 0 && 4 * longer_side(most) < longer_side(all) ? most : all;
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

static bool is_on_spot(const sp_box *box, sp_f64x2 spot) { return same_spot(center_of(box), spot); }

static bool is_flatter(const sp_box *box, sp_f64x2 size) {
  return sp_box_width(box) * size[1] > sp_box_height(box) * size[0];
}

/* Moves the items that pass a test to the front, and returns their count. */
SP_INLINE int32_t move_to_front(sorter *self, range all, bool (*passes)(const sp_box *, sp_f64x2), sp_f64x2 given) {
  sp_curve_entry *entries = self->entries + all.first;
  int32_t passed = 0, others = 0;
  for (int32_t i = 0; i < all.count; i++) {
    bool in_front = passes(&self->bounds[entries[i].slot], given);
    self->spare[others] = entries[passed] = entries[i];
    passed += in_front;
    others += !in_front;
  }
  memcpy(entries + passed, self->spare, (size_t)others * sizeof *entries);
  return passed;
}

static void sort_later(sorter *self, int32_t first, int32_t count) {
  if (count > CROWD) self->crowds[self->crowd_count++] = (range){first, count};
}

/* False if they all turn out to be of one kind. */
SP_COLD static bool part_flat_from_upright(sorter *self, range all, sp_f64x2 lengths) {
  int32_t flat = move_to_front(self, all, is_flatter, lengths);
  if (flat == 0 || flat == all.count) return false;
  sort_later(self, all.first, flat);
  sort_later(self, all.first + flat, all.count - flat);
  return true;
}

/* Also counts each value of the keys' low and high digits. Centres outside the frame go to its border. */
SP_FASTER_OUT_OF_LINE static void assign_keys(sorter *self, sp_curve_entry *entries, int32_t count, frame area,
                                              int32_t levels, int32_t low_bits) {
  const double last_cell = (1 << MAX_LEVELS) - 1;
  sp_f64x2 scale = sp_f64x2_splat(last_cell / longer_side(area));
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
      if (end - i < sorted.count) sort_later(self, sorted.first + i, end - i);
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
    /* Items on one spot need no sorting. */
    int32_t piled = move_to_front(self, unsorted, is_on_spot, *pile);
    sort_later(self, unsorted.first + piled, count - piled);
    return;
  }
  sp_f64x2 lengths = {0, 0};
  frame area = frame_of_all(self, entries, count, &lengths);
  if (!(longer_side(area) > 0)) return;
  area = sampled ? without_outliers(&some, area) : area;
  if (count > CROWD && are_crossed(lengths, count, area) && part_flat_from_upright(self, unsorted, lengths)) return;
  int32_t levels = 3;
  while (levels < MAX_LEVELS && 1 << (2 * levels - 2) < count) levels++;
  memset(self->starts[0], 0, sizeof(int32_t) << levels);
  memset(self->starts[1], 0, sizeof(int32_t) << levels);
  assign_keys(self, entries, count, area, levels, levels);
  sort_by_digit(entries, self->spare, count, self->starts[0], 0, levels);
  sort_by_digit(self->spare, entries, count, self->starts[1], levels, levels);
  note_crowds(self, unsorted);
}

sp_curve_entry *sp_hilbert_order(const sp_box *bounds, int32_t count) {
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
