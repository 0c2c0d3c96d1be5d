/* Pairs between the pair grid's small items and those too large for its cells, which look up the rows they cover. */
#include "pair_grid/pair_grid_exact.h"

enum { ITEMS_AHEAD = 32, ROWS_AHEAD = 4 };

/* A large item as one row of cells sees it: the first cell's key, and the item's sides in subcells from that cell's
 * corner. */
typedef struct row_view {
  uint32_t key, columns;
  int32_t min_x, min_y, max_x, max_y;
} row_view;

SP_INLINE int32_t lesser(int32_t a, int32_t b) { return a < b ? a : b; }

/* How many subcells a small item reaches into the large one: negative if it does not. */
SP_INLINE int32_t depth_into(const row_view *row, uint32_t column, uint32_t code) {
  int32_t x = (int32_t)(column << SP_SUBCELL_BITS | code % SP_SUBCELLS), y = (int32_t)((code >> 8) % SP_SUBCELLS);
  int32_t width = (int32_t)(((~code >> 16) - code) % SP_SUBCELLS),
          height = (int32_t)(((~code >> 24) - (code >> 8)) % SP_SUBCELLS);
  return lesser(lesser(row->max_x - x, row->max_y - y), lesser(x + width - row->min_x, y + height - row->min_y));
}

/* The quick test of a large item against the small ones from `first` to `end`. With no row, all pass. */
SP_FASTER_OUT_OF_LINE static void pair_with_run(sp_pair_search *search, int32_t slot, int32_t first, int32_t end,
                                                const row_view *row) {
  const sp_keyed_slot *sorted = search->grid.sorted;
  const uint32_t *codes = search->grid.codes;
  const row_view view = row ? *row : (row_view){0};
  bool all_pass = !row || search->forced_lanes != 0;
  int32_t mark = row && search->grid.can_prove ? SP_PROVEN : 0, count = search->candidate_count, tested = 0;
  for (int32_t at = first; at < end; at++) {
    uint32_t column = sorted[at].key - view.key;
    bool in_row = column < view.columns;
    int32_t depth = depth_into(&view, column & -(uint32_t)in_row, codes[at]);
    in_row |= !row;
    tested += in_row;
    count =
        sp_add_candidate(search, count, slot, sorted[at].slot | (mark & -depth), in_row & (all_pass | (depth >= 0)));
  }
  search->candidate_count = count;
  search->lookups += 1 + (uint64_t)(end - first) / 2;
  search->query->stats.items_tested += (uint64_t)tested;
}

/* A small item is filed by its first corner, so it can reach in from one cell above or to the left. */
static void pair_large_item(sp_pair_search *search, int32_t slot) {
  const sp_pair_grid *grid = &search->grid;
  sp_i64x2 min = sp_in_subcells(&grid->bounds[slot].min_x, grid->subcells_per_unit);
  sp_i64x2 max = sp_in_subcells(&grid->bounds[slot].max_x, grid->subcells_per_unit);
  sp_i64x2 first = (min - (SP_SUBCELLS - 1)) >> SP_SUBCELL_BITS, cells = (max >> SP_SUBCELL_BITS) - first + 1;
  int64_t columns = cells[0], rows = cells[1];
  if (((double)columns + SP_WORK_PER_LOOKUP) * (double)rows > grid->mask ||
      sp_rows_collide(grid->stride, rows, columns)) {
    pair_with_run(search, slot, 0, grid->small_count, NULL);
    return;
  }
  sp_i32x4 sides = sp_low_words(min - first * SP_SUBCELLS, max - first * SP_SUBCELLS);
  row_view row = {
      sp_key_at(first * SP_SUBCELLS, grid->stride), (uint32_t)columns, sides[0], sides[1], sides[2], sides[3]};
  for (; rows > 0; rows--, row.key += grid->stride, row.min_y -= SP_SUBCELLS, row.max_y -= SP_SUBCELLS) {
    uint32_t from = row.key & grid->mask, to = from + row.columns;
    pair_with_run(search, slot, grid->starts[from], to > grid->mask ? grid->small_count : grid->starts[to], &row);
    if (to > grid->mask) pair_with_run(search, slot, 0, grid->starts[to & grid->mask], &row);
  }
}

/* WASM has no prefetch. These reads do not wait for each other, and bring in the first rows of the next large items. */
static void read_ahead(const sp_pair_grid *grid, const int32_t *slots, int32_t count) {
  for (int32_t i = 0; i < count; i++) {
    sp_i64x2 min = sp_in_subcells(&grid->bounds[slots[i]].min_x, grid->subcells_per_unit);
    uint32_t key = sp_key_at(min - (SP_SUBCELLS - 1), grid->stride);
    for (int32_t row = 0; row < ROWS_AHEAD; row++, key += grid->stride) {
      int32_t first = grid->starts[key & grid->mask];
      volatile uint32_t used = grid->sorted[first].key + grid->codes[first];
      (void)used;
    }
  }
}

bool sp_pair_grid_pair_large(sp_pair_search *search, sp_slot_list large) {
  bool going = true;
  for (int32_t i = 0; going && i < large.count; i++) {
    if (i % ITEMS_AHEAD == 0) read_ahead(&search->grid, large.slots + i, lesser(ITEMS_AHEAD, large.count - i));
    pair_large_item(search, large.slots[i]);
    going = !sp_should_stop_pairing(search);
  }
  sp_test_batch(search);
  return going;
}
