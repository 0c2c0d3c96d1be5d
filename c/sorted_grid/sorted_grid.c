/* Making a sorted grid's levels, and showing their cells. */
#include "sorted_grid/patch.h"

/* Searches among smaller cells than this, in distances between items, would mostly go through empty ones. */
#define LEAST_SEARCH_CELL 0.7
/* With this many others in the typical item's cell, there is no need to try. */
#define HOPELESS_CROWDING 1000

bool sp_add_levels(sp_sorted_grid *grid, sp_purpose purpose) {
  while (grid->loose.count > SP_FEW_ITEMS) {
    size_t count = (size_t)grid->level_count;
    if (count == SP_MOST_LEVELS || !sp_resize((void *)&grid->levels, count, count + 1, sizeof *grid->levels)) {
      return false;
    }
    sp_cell_guess guess = sp_guess_cells(grid->loose, (sp_item_list){0}, purpose);
    grid->levels[count].first_number =
        count > 0 ? grid->levels[count - 1].first_number + grid->levels[count - 1].count : 0;
    if (!sp_fill_level(&grid->levels[count], &grid->loose, &guess)) return false;
    if (grid->levels[grid->level_count++].count == 0) return false;
  }
  return true;
}

void sp_free_levels(sp_sorted_grid *grid) {
  for (int32_t i = 0; i < grid->level_count; i++) sp_free_level(&grid->levels[i]);
  sp_free(grid->levels);
  sp_free(grid->loose.slots);
  grid->levels = NULL;
  grid->level_count = 0;
  grid->loose = (sp_item_list){0};
}

static void release(sp_structure *structure) {
  structure->built = false;
  sp_free_levels((sp_sorted_grid *)structure);
}

bool sp_sorted_grid_build(sp_sorted_grid *grid, bool for_searches) {
  const sp_items *items = grid->structure.items;
  release(&grid->structure);
  grid->loose = (sp_item_list){items, NULL, items->count};
  bool round = items->shaped_count > 0 && items->round_count == items->count;
  if (!sp_add_levels(grid, (sp_purpose){.searches = for_searches, .round = round})) {
    release(&grid->structure);
    return false;
  }
  /* With no levels, a search would only be a scan. */
  grid->suits_searches = grid->level_count > 0;
  grid->suits_pairs = true;
  for (int32_t i = 0; i < grid->level_count; i++) {
    const sp_level *level = &grid->levels[i];
    grid->suits_pairs &= !for_searches || level->crowding <= SP_MOST_CROWDING;
    bool is_square = level->subcells.per_unit[0] == level->subcells.per_unit[1];
    grid->suits_searches &=
        level->crowding <= HOPELESS_CROWDING &&
        (for_searches || (!level->has_strays && is_square && LEAST_SEARCH_CELL * level->frame.spacing <= SP_SUBCELLS));
  }
  return grid->structure.built = true;
}

static bool build(sp_structure *structure) { return sp_sorted_grid_build((sp_sorted_grid *)structure, true); }

static void search(sp_structure *structure, sp_query *query) {
  if (sp_query_is_ranked(query)) {
    sp_sorted_grid_rank((sp_sorted_grid *)structure, query);
  } else {
    sp_sorted_grid_search((sp_sorted_grid *)structure, query);
  }
}

/* A cell, with the room to its right and below into which its items may reach, and one subcell for rounding. */
static sp_box box_of_cell(const sp_level *level, sp_i64x2 place) {
  sp_i64x2 size = {1 << level->subcells.column_bits, SP_SUBCELLS};
  sp_f64x2 corner = (sp_f64x2)(place & -size) - SP_ROUNDER;
  sp_f64x2 reach = {(double)size[0] + level->frame.overhang[0], (double)size[1] + level->frame.overhang[1]};
  sp_f64x2 min = (corner - 1) / level->subcells.per_unit, max = (corner + reach) / level->subcells.per_unit;
  return (sp_box){min[0], min[1], max[0], max[1]};
}

static void offer_cell(const sp_level *level, sp_query *query, int32_t column, int32_t row) {
  uint32_t key = sp_key_of_cell(level, column, row), bucket = key & level->mask;
  int32_t at = level->starts[bucket], end = level->starts[bucket + 1];
  while (at < end && level->keys[at] != key) at++;
  bool traced = query->recorder.queries;
  query->stats.nodes_entered++;
  if (traced) {
    sp_i64x2 corner = (sp_i64x2)(2 * SP_ROUNDER - level->frame.rounder);
    sp_box box = box_of_cell(level, corner + (sp_i64x2){column << level->subcells.column_bits, row << SP_SUBCELL_BITS});
    sp_trace_node(query, SP_STEP_ENTER, at < end ? level->first_number + at : SP_NONE, &box, 0, 0);
  }
  for (; at < end && !sp_query_is_over(query); at++) {
    if (level->keys[at] == key) sp_test_item(query, level->slots[at], traced);
  }
}

void sp_offer_patch(const sp_level *level, sp_query *query, sp_patch patch, sp_patch done) {
  for (int32_t row = patch.row; row < patch.row + patch.rows && !sp_query_is_over(query); row++) {
    for (int32_t column = patch.column; column < patch.column + patch.columns && !sp_query_is_over(query); column++) {
      if (!sp_patch_contains(done, (sp_patch){column, row, 1, 1})) offer_cell(level, query, column, row);
    }
  }
}

/* The corner of an item's cell. Strays may share a key, but never this. */
static sp_i64x2 cell_of_item(const sp_level *level, sp_item_list items, int32_t at) {
  sp_f64x2 corner = sp_f64x2_load(&items.items->bounds[sp_slot_at(items, at)].min_x);
  return (sp_i64x2)(corner * level->subcells.per_unit + SP_ROUNDER) &
         -(sp_i64x2){1 << level->subcells.column_bits, SP_SUBCELLS};
}

static void outline_level(const sp_level *level, sp_outline *outline) {
  sp_item_list items = sp_items_of_level(level, outline->items);
  for (int32_t first = 0; first < level->count; first++) {
    uint32_t bucket = level->keys[first] & level->mask;
    sp_i64x2 cell = cell_of_item(level, items, first);
    int32_t earlier = first - 1;
    while (earlier >= level->starts[bucket] && sp_any_bit(cell_of_item(level, items, earlier) ^ cell)) earlier--;
    if (earlier >= level->starts[bucket]) continue;
    sp_box box = box_of_cell(level, cell);
    int32_t position = sp_outline_add_node(outline, level->first_number + first, &box, SP_NONE);
    for (int32_t at = first; at < level->starts[bucket + 1]; at++) {
      if (!sp_any_bit(cell_of_item(level, items, at) ^ cell)) {
        sp_outline_add_item(outline, position, sp_slot_at(items, at));
      }
    }
  }
}

/* The occupied cells, and then one leaf for the loose items. */
static void outline(const sp_structure *structure, sp_outline *listed) {
  const sp_sorted_grid *grid = (const sp_sorted_grid *)structure;
  for (int32_t i = 0; i < grid->level_count; i++) outline_level(&grid->levels[i], listed);
  sp_outline_add_leaf(listed, structure->items->count - grid->loose.count, grid->loose.slots, grid->loose.count);
}

const sp_structure_type sp_sorted_grid_type = {
    .build = build, .search = search, .outline = outline, .release = release};
