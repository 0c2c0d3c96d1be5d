/* Choosing the pair grid's cells from a sample of the items. A poor guess costs time, never a pair. */
#include "base/random.h"
#include "pair_grid/pair_grid.h"

enum { MIN_SAMPLE = 16, MAX_SAMPLE = 128, ITEMS_PER_SAMPLE = 256 };

/* Cells fit items up to this many times the median size; the larger ones go on to the next grid. */
#define SIZE_SPREAD 4.0
/* Room for items a little larger than any in the sample. No round number, so that lattices do not share buckets. */
#define HEADROOM 1.0937

typedef struct axis_sample {
  sp_keyed sizes[MAX_SAMPLE];
  int32_t count;
  double median_size, extent, magnitude;
} axis_sample;

static double ranked_key(sp_keyed *entries, int32_t count, int32_t rank) {
  sp_select(entries, count, rank);
  return entries[rank].key;
}

static void sample_axis(axis_sample *sample, const sp_box *bounds, sp_slot_list items, sp_axis axis) {
  int32_t count = MIN_SAMPLE + items.count / ITEMS_PER_SAMPLE;
  count = sample->count = count < MAX_SAMPLE ? count : MAX_SAMPLE;
  sp_keyed positions[MAX_SAMPLE];
  sp_random random = {0};
  for (int32_t i = 0; i < count; i++) {
    const sp_box *box = &bounds[sp_slot_at(items, sp_random_below(&random, items.count))];
    positions[i] = (sp_keyed){sp_box_min(box, axis), i, i};
    sample->sizes[i] = (sp_keyed){sp_box_max(box, axis) - sp_box_min(box, axis), i, i};
  }
  double low = ranked_key(positions, count, count / 4), high = ranked_key(positions, count, 3 * count / 4);
  sample->extent = 2 * (high - low);
  sample->magnitude = sp_max(fabs(low), fabs(high));
  sample->median_size = ranked_key(sample->sizes, count, count / 2);
}

/* `spacing` is the distance between items: smaller cells than that would be mostly empty anyway. */
static double cell_side(const axis_sample *sample, double spacing) {
  double most = sp_max(SIZE_SPREAD * sample->median_size, spacing);
  double side = sp_max(sp_max(spacing / 4, sample->magnitude * 0x1p-40), SP_MIN_CELL_SIZE);
  for (int32_t i = 0; i < sample->count; i++) {
    side = sample->sizes[i].key <= most ? sp_max(side, sample->sizes[i].key) : side;
  }
  return side * HEADROOM;
}

void sp_guess_cell_sizes(const sp_box *bounds, sp_slot_list items, sp_cell_size *roomy, sp_cell_size *snug) {
  axis_sample x, y;
  sample_axis(&x, bounds, items, SP_AXIS_X);
  sample_axis(&y, bounds, items, SP_AXIS_Y);
  double spacing = sqrt(x.extent * y.extent / items.count);
  *roomy = (sp_cell_size){cell_side(&x, spacing), cell_side(&y, spacing)};
  *snug = (sp_cell_size){cell_side(&x, 0), cell_side(&y, 0)};
}
