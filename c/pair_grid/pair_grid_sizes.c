/* Choosing the pair grid's cells from a sample of the items. A poor guess costs time, never a pair. */
#include "base/random.h"
#include "pair_grid/pair_grid.h"

enum { MIN_SAMPLE = 16, MAX_SAMPLE = 128, ITEMS_PER_SAMPLE = 256 };

/* Cells fit items up to this many times the median size; the larger ones go on to the next grid. */
#define SIZE_SPREAD 4.0
/* Room for items a little larger than any in the sample: more if they vary. No round number, so that lattices do not
 * share buckets. */
#define LEAST_HEADROOM 0.0037
#define HEADROOM_PER_SPREAD 0.25

typedef struct axis_sample {
  sp_keyed sizes[MAX_SAMPLE];
  int32_t count;
  double median_size, extent, median, middle;
} axis_sample;

static double ranked_key(sp_keyed *entries, int32_t count, int32_t rank) {
  sp_select(entries, count, rank);
  return entries[rank].key;
}

static void sample_axis(axis_sample *sample, sp_item_list items, sp_axis axis, double reach) {
  int32_t count = MIN_SAMPLE + items.count / ITEMS_PER_SAMPLE;
  count = sample->count = count < MAX_SAMPLE ? count : MAX_SAMPLE;
  sp_keyed positions[MAX_SAMPLE];
  sp_random random = {0};
  for (int32_t i = 0; i < count; i++) {
    const sp_box *box = &items.items->bounds[sp_slot_at(items, sp_random_below(&random, items.count))];
    positions[i] = (sp_keyed){sp_box_min(box, axis), i, i};
    sample->sizes[i] = (sp_keyed){sp_box_max(box, axis) - sp_box_min(box, axis) + reach, i, i};
  }
  sample->median = ranked_key(positions, count, count / 2);
  double low = ranked_key(positions, count / 2, count / 4);
  sample->extent = 2 * (ranked_key(positions + count / 2, count - count / 2, count / 4) - low);
  sample->middle = low + sample->extent / 4;
  sample->median_size = ranked_key(sample->sizes, count, count / 2);
}

/* `spacing` is the distance between items: smaller cells than that would be mostly empty anyway. */
static double cell_side(const axis_sample *sample, double spacing, double least) {
  double most = sp_max(SIZE_SPREAD * sample->median_size, spacing), largest = SP_MIN_CELL_SIZE;
  for (int32_t i = 0; i < sample->count; i++) {
    largest = sample->sizes[i].key <= most ? sp_max(largest, sample->sizes[i].key) : largest;
  }
  largest += sp_min(0.1 * largest, HEADROOM_PER_SPREAD * (largest - sample->median_size));
  /* A subcell must be well above the rounding of the coordinates. */
  least = sp_max(least, sp_max(spacing / 4, fabs(sample->median) * 0x1p-35));
  return sp_max(largest, least) * (1 + LEAST_HEADROOM);
}

sp_cell_guess sp_guess_cells(sp_item_list filed, sp_item_list probes, double reach, bool square) {
  axis_sample samples[2];
  double least[2] = {0};
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    if (probes.count > 0) {
      sample_axis(&samples[axis], probes, axis, reach);
      least[axis] = samples[axis].median_size;
    }
    sample_axis(&samples[axis], filed, axis, reach);
  }
  sp_cell_guess guess = {.area_per_item = samples[0].extent * samples[1].extent / filed.count};
  for (int axis = 0; axis < 2; axis++) {
    guess.roomy[axis] = cell_side(&samples[axis], sqrt(guess.area_per_item), least[axis]);
    guess.snug[axis] = cell_side(&samples[axis], 0, least[axis]);
    guess.median[axis] = samples[axis].median;
    guess.middle[axis] = samples[axis].middle;
  }
  if (square) {
    guess.roomy = sp_f64x2_splat(sp_max(guess.roomy[0], guess.roomy[1]));
    guess.snug = sp_f64x2_splat(sp_max(guess.snug[0], guess.snug[1]));
  }
  return guess;
}
