#include "sorted_grid/sorted_grid.h"

static void release(sp_structure *structure) { sp_free_levels((sp_sorted_grid *)structure); }

static bool build(sp_structure *structure) { return sp_sorted_grid_build((sp_sorted_grid *)structure, true); }

static void search(sp_structure *structure, sp_query *query) {
  if (sp_query_is_ranked(query)) {
    sp_sorted_grid_rank((sp_sorted_grid *)structure, query);
  } else {
    sp_sorted_grid_search((sp_sorted_grid *)structure, query);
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
    sp_box box = sp_box_of_cell(level, cell);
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
