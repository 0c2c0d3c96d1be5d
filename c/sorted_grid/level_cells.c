/* Choosing a level's cells from a sample of the items. A poor guess costs time, never an answer. Each vector holds an
 * x and a y. */
#include "base/random.h"
#include "sorted_grid/level.h"

enum { MIN_SAMPLE = 16, MAX_SAMPLE = 128, ITEMS_PER_SAMPLE = 256 };

/* Cells fit items up to this many times the median size; the larger ones go on to the next level. */
#define SIZE_SPREAD 4.0
/* Room for items a little larger than any in the sample: more if they vary. No round number, so that lattices do not
 * share buckets. */
#define LEAST_HEADROOM 0.0037
#define HEADROOM_PER_SPREAD 0.25

#define NEARLY_SQUARE 1.3
/* The side of a cell for searches, in distances between items. */
#define SEARCH_SPACING 1.9

typedef struct sample {
  sp_f64x2 positions[MAX_SAMPLE], sizes[MAX_SAMPLE];
  int32_t count;
  sp_f64x2 median_size, extent, median, middle;
} sample;

/* Ranks each value by counting the smaller ones. For so few, that is quicker than any method that branches. */
static void find_quartiles(const sp_f64x2 *values, int32_t count, sp_f64x2 quartiles[3]) {
  sp_f64x2 none = sp_f64x2_splat(-INFINITY);
  for (int part = 0; part < 3; part++) quartiles[part] = none;
  for (int32_t i = 0; i < count; i++) {
    sp_i64x2 smaller = {0};
    for (const sp_f64x2 *other = values; other < values + count; other += 4) {
      smaller -= (sp_i64x2)(other[0] < values[i]) + (sp_i64x2)(other[1] < values[i]) +
                 (sp_i64x2)(other[2] < values[i]) + (sp_i64x2)(other[3] < values[i]);
    }
    sp_i32x4 rank = SP_SHUFFLE(smaller, smaller, 0, 0, 2, 2);
    for (int part = 0; part < 3; part++) {
      sp_i64x2 is_below = (sp_i64x2)(rank <= sp_i32x4_splat(count / 4 * (part + 1)));
      quartiles[part] = sp_f64x2_max(quartiles[part], sp_f64x2_choose(is_below, values[i], none));
    }
  }
}

static void take_sample(sample *taken, sp_item_list items, double reach) {
  int32_t count = (MIN_SAMPLE + items.count / ITEMS_PER_SAMPLE) & -4;
  count = taken->count = items.count < 4 * MIN_SAMPLE ? MIN_SAMPLE / 2 : count < MAX_SAMPLE ? count : MAX_SAMPLE;
  sp_f64x2 *positions = taken->positions, quartiles[3];
  sp_random random = {0};
  for (int32_t i = 0; i < count; i++) {
    const sp_box *box = &items.items->bounds[sp_slot_at(items, sp_random_below(&random, items.count))];
    positions[i] = sp_f64x2_load(&box->min_x);
    taken->sizes[i] = sp_f64x2_load(&box->max_x) - positions[i] + reach;
  }
  find_quartiles(positions, count, quartiles);
  taken->median = quartiles[1];
  taken->extent = 2 * (quartiles[2] - quartiles[0]);
  taken->middle = quartiles[0] + taken->extent / 4;
  find_quartiles(taken->sizes, count, quartiles);
  taken->median_size = quartiles[1];
}

/* `spacing` is the distance between items: smaller cells than that would be mostly empty anyway. */
static sp_f64x2 cell_for(const sample *taken, double spacing, sp_f64x2 least, bool square) {
  sp_f64x2 most = sp_f64x2_max(SIZE_SPREAD * taken->median_size, sp_f64x2_splat(spacing));
  sp_f64x2 largest = sp_f64x2_splat(SP_MIN_CELL_SIZE);
  for (const sp_f64x2 *size = taken->sizes; size < taken->sizes + taken->count; size++) {
    largest = sp_f64x2_max(largest, (sp_f64x2)((sp_i64x2)(*size <= most) & (sp_i64x2)*size));
  }
  largest += sp_f64x2_min(0.1 * largest, HEADROOM_PER_SPREAD * (largest - taken->median_size));
  /* A subcell must be well above the rounding of the coordinates. */
  least = sp_f64x2_max(least, sp_f64x2_max(sp_f64x2_splat(spacing / 4), sp_f64x2_abs(taken->median) * 0x1p-35));
  sp_f64x2 cell = sp_f64x2_max(largest, least) * (1 + LEAST_HEADROOM);
  /* Searches can share a grid that was made for pairs only if its cells are square. */
  double side = sp_max(cell[0], cell[1]);
  return square || side < NEARLY_SQUARE * sp_min(cell[0], cell[1]) ? sp_f64x2_splat(side) : cell;
}

/* Whether over an eighth of the sample's pairs are within a cell of each other. */
static bool is_bunched(const sample *taken, sp_f64x2 cell) {
  int32_t near = 0;
  for (int32_t i = 0; i < taken->count; i++) {
    for (int32_t j = 0; j < i; j++) {
      near += !sp_any_bit((sp_i64x2)(sp_f64x2_abs(taken->positions[i] - taken->positions[j]) > cell));
    }
  }
  return 16 * near > taken->count * taken->count;
}

sp_cell_guess sp_guess_cells(sp_item_list filed, sp_item_list probes, sp_purpose purpose) {
  sample taken;
  sp_f64x2 least = {0};
  if (probes.count > 0) {
    take_sample(&taken, probes, purpose.reach);
    least = taken.median_size;
  }
  take_sample(&taken, filed, purpose.reach);
  double area = taken.extent[0] * taken.extent[1] / filed.count, spacing = sqrt(area);
  if (purpose.searches) {
    /* Items along a line have no area. However many they are, they must fit the window. */
    double length = sp_max(taken.extent[0], taken.extent[1]);
    spacing = sp_max(spacing, length / sp_min(filed.count, SP_WINDOW_CELLS / 8.0));
    area = spacing * spacing;
    least = sp_f64x2_splat(SEARCH_SPACING * spacing);
  }
  sp_f64x2 roomy = cell_for(&taken, spacing, least, purpose.round || purpose.searches);
  sp_f64x2 snug = purpose.searches ? roomy : cell_for(&taken, 0, least, purpose.round);
  bool is_hopeless = purpose.searches && filed.count > 8 * SP_HOPELESS_CROWDING && is_bunched(&taken, roomy);
  return (sp_cell_guess){roomy, snug, taken.median, taken.middle, area, purpose, is_hopeless};
}
