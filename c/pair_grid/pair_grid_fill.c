/* Filling the pair grid. One counting sort over a large table would miss the cache at every item. So the items are
 * first dealt into sections, each a stretch of the table, and then each section is sorted while it fits in
 * the cache. */
#include "pair_grid/pair_grid.h"

enum {
  MIN_BUCKETS = 32,
  MAX_BUCKETS = 1 << 26,
  MAX_SECTIONS = 256,
  MIN_SECTION_BITS = 13,
  CACHED_TABLE_BITS = 15, /* a table this small is one section, and nothing needs dealing */
  MAX_CROWDING = 6,       /* how many others may share the typical item's bucket before smaller cells are tried */
};

static uint32_t buckets_for(int32_t count) {
  uint32_t buckets = MIN_BUCKETS;
  while (buckets < (uint32_t)count && buckets < MAX_BUCKETS) buckets *= 2;
  return buckets;
}

/* `sorted` and `codes` share one block, which holds the unsorted items until they have been dealt. */
bool sp_pair_grid_allocate(sp_pair_grid *grid, const sp_items *items) {
  size_t count = (size_t)items->count;
  *grid = (sp_pair_grid){
      .bounds = items->bounds,
      .starts = sp_alloc_array((size_t)buckets_for(items->count) + 3, sizeof *grid->starts),
      .sorted = sp_alloc_array(count + SP_CODE_GROUP, sizeof(sp_coded_slot)),
      .spare = sp_alloc_array(count, sizeof *grid->spare),
      .large_slots = {sp_alloc_array(count, 2 * sizeof(int32_t))},
  };
  if (!grid->starts || !grid->sorted || !grid->spare || !grid->large_slots[0]) return false;
  grid->codes = (uint32_t *)(grid->sorted + count);
  grid->large_slots[1] = grid->large_slots[0] + count;
  return true;
}

void sp_pair_grid_release(sp_pair_grid *grid) {
  sp_free(grid->large_slots[0]);
  sp_free(grid->spare);
  sp_free(grid->sorted);
  sp_free(grid->starts);
}

bool sp_rows_collide(uint32_t stride, int64_t rows, int64_t columns) {
  bool collide = false;
  for (uint32_t apart = 1; apart < rows; apart++) collide |= apart * stride + (uint32_t)columns < 2 * (uint32_t)columns;
  return collide;
}

/* `min` and `max` are the corners, in subcells, of the box round all items. Queries look one cell further each way. */
static bool keys_are_distinct(const sp_pair_grid *grid, sp_i64x2 min, sp_i64x2 max) {
  sp_i64x2 cells = (max >> SP_SUBCELL_BITS) - (min >> SP_SUBCELL_BITS) + 3;
  return cells[0] < MAX_BUCKETS && cells[1] <= grid->mask && !sp_rows_collide(grid->stride, cells[1], cells[0]);
}

typedef struct sections {
  int32_t bits; /* of a bucket's place within its section */
  int32_t ends[MAX_SECTIONS];
} sections;

/* Gives each small item its key and code, and counts it in `counts` under its bucket without the low `bits`. */
static void encode(sp_pair_grid *grid, sp_slot_list items, int32_t *counts, int32_t bits, sp_coded_slot *next,
                   sp_slot_list *large) {
  const sp_box *bounds = grid->bounds;
  sp_f64x2 subcells_per_unit = grid->subcells_per_unit, least = sp_f64x2_splat(INFINITY), most = {0, 0};
  uint32_t mask = grid->mask, stride = grid->stride;
  large->count = 0;
  for (int32_t i = 0; i < items.count; i++) {
    int32_t slot = sp_slot_at(items, i);
    sp_i64x2 min = sp_in_subcells(&bounds[slot].min_x, subcells_per_unit);
    sp_i64x2 max = sp_in_subcells(&bounds[slot].max_x, subcells_per_unit);
    least = sp_f64x2_min(least, (sp_f64x2)min);
    most = sp_f64x2_max(most, (sp_f64x2)max);
    if (sp_any_bit((max - min) & -SP_SUBCELLS)) {
      large->slots[large->count++] = slot;
      continue;
    }
    uint32_t key = sp_key_at(min, stride);
    *next++ = (sp_coded_slot){{key, slot}, sp_low_bytes(min, max) ^ 0xffff0000U};
    counts[(key & mask) >> bits]++;
  }
  grid->small_count = items.count - large->count;
  grid->can_prove = keys_are_distinct(grid, (sp_i64x2)least, (sp_i64x2)most);
}

static void deal_into_sections(const sp_pair_grid *grid, sections *parts) {
  for (int32_t section = 0, start = 0; section < MAX_SECTIONS; section++) {
    int32_t size = parts->ends[section];
    parts->ends[section] = start;
    start += size;
  }
  uint32_t mask = grid->mask;
  int32_t bits = parts->bits;
  sp_coded_slot *spare = grid->spare;
  const sp_coded_slot *next = (const sp_coded_slot *)grid->sorted;
  for (const sp_coded_slot *end = next + grid->small_count; next < end; next++) {
    spare[parts->ends[(next->item.key & mask) >> bits]++] = *next;
  }
}

/* Turns the buckets' counts into where each ends. Returns the sum of their squares, which measures crowding. */
static float add_up(int32_t *buckets, uint32_t bucket_count, int32_t first) {
  sp_i32x4 zero = {0}, total = sp_i32x4_splat(first);
  sp_f32x4 squares = {0};
  for (int32_t *four = buckets; four < buckets + bucket_count; four += 4) {
    sp_i32x4 sums = sp_i32x4_load(four);
    sp_f32x4 counts = __builtin_convertvector(sums, sp_f32x4);
    squares += counts * counts;
    sums += __builtin_shufflevector(zero, sums, 3, 4, 5, 6);
    sums += __builtin_shufflevector(zero, sums, 2, 3, 4, 5) + total;
    memcpy(four, &sums, sizeof sums);
    total = __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
  }
  return squares[0] + squares[1] + squares[2] + squares[3];
}

/* Sorts the spare items from `first` to `end` into their buckets, and returns what add_up does. */
SP_FASTER_OUT_OF_LINE static float sort_section(const sp_pair_grid *grid, int32_t first, int32_t end, int32_t *buckets,
                                                uint32_t bucket_count, bool counted) {
  const sp_coded_slot *from = grid->spare + first, *to = grid->spare + end;
  sp_keyed_slot *sorted = grid->sorted;
  uint32_t *codes = grid->codes;
  uint32_t mask = bucket_count - 1;
  if (!counted) {
    memset(buckets, 0, bucket_count * sizeof *buckets);
    for (const sp_coded_slot *entry = from; entry < to; entry++) buckets[entry->item.key & mask]++;
  }
  float squares = add_up(buckets, bucket_count, first);
  for (const sp_coded_slot *entry = from; entry < to; entry++) {
    int32_t at = --buckets[entry->item.key & mask];
    sorted[at] = entry->item;
    codes[at] = entry->code;
  }
  return squares;
}

static double sort_whole(sp_pair_grid *grid, sp_slot_list items, sp_slot_list *large) {
  memset(grid->starts, 0, ((size_t)grid->mask + 1) * sizeof *grid->starts);
  encode(grid, items, grid->starts, 0, grid->spare, large);
  return sort_section(grid, 0, grid->small_count, grid->starts, grid->mask + 1, true);
}

static double sort_in_sections(sp_pair_grid *grid, sp_slot_list items, sp_slot_list *large) {
  sections parts = {.bits = MIN_SECTION_BITS};
  while (grid->mask >> parts.bits >= MAX_SECTIONS) parts.bits++;
  encode(grid, items, parts.ends, parts.bits, (sp_coded_slot *)grid->sorted, large);
  deal_into_sections(grid, &parts);
  double squares = 0;
  for (uint32_t section = 0; section <= grid->mask >> parts.bits; section++) {
    int32_t first = section == 0 ? 0 : parts.ends[section - 1];
    squares +=
        sort_section(grid, first, parts.ends[section], &grid->starts[section << parts.bits], 1U << parts.bits, false);
  }
  return squares;
}

/* Returns how many others share the typical item's bucket. */
static double fill_with(sp_pair_grid *grid, sp_slot_list items, sp_cell_size cell, sp_slot_list *large) {
  grid->subcells_per_unit = (sp_f64x2){SP_SUBCELLS / cell.width, SP_SUBCELLS / cell.height};
  double squares =
      grid->mask >> CACHED_TABLE_BITS == 0 ? sort_whole(grid, items, large) : sort_in_sections(grid, items, large);
  for (uint32_t past = 1; past <= 3; past++) grid->starts[grid->mask + past] = grid->small_count;
  memset(grid->codes + grid->small_count, 0, 2 * sizeof(uint32_t[SP_CODE_GROUP]));
  return (squares - grid->small_count) / items.count;
}

sp_slot_list sp_pair_grid_fill(sp_pair_grid *grid, sp_slot_list items) {
  grid->mask = buckets_for(items.count) - 1;
  /* A golden fraction of the table spreads the rows evenly over it. The high bits tell apart rows that share
   * a bucket. */
  grid->stride = (uint32_t)(grid->mask * 0.381966) | 1 | (0x9e3779b9U & ~grid->mask);
  sp_slot_list large = {grid->large_slots[items.slots == grid->large_slots[0]], 0};
  sp_cell_size roomy, snug;
  sp_guess_cell_sizes(grid->bounds, items, &roomy, &snug);
  if (fill_with(grid, items, roomy, &large) > MAX_CROWDING &&
      2 * snug.width * snug.height < roomy.width * roomy.height) {
    fill_with(grid, items, snug, &large);
  }
  return large;
}
