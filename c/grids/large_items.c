#include "grids/large_items.h"

/* Above any search's stamp: the item has been paired with everything already. */
#define RETIRED UINT64_MAX

bool sp_file_segment(sp_grid *grid, int32_t slot) {
  sp_shape shape;
  sp_item_shape(grid->structure.items, slot, &shape);
  sp_cell_path path = sp_cell_path_of(&grid->layout, &shape.segment);
  if (sp_is_oversize(grid, sp_cell_path_length(&path))) return sp_file_oversize(grid, slot);
  if (sp_shape_is_slanted(&shape)) {
    grid->segment_reach = sp_max(grid->segment_reach, sp_box_half_perimeter(&shape.bounds));
  }
  do {
    if (!sp_file_in_cell(grid, slot, path.cell, false)) return false;
  } while (sp_cell_path_next(&path));
  return true;
}

/* Each searches for what it meets, and then retires so that nothing finds it a second time. */
void sp_pair_large_items(sp_grid *grid, sp_query *query) {
  for (int32_t slot = 0; slot < query->items->count && !sp_query_has_too_many_pairs(query); slot++) {
    if (grid->filed[slot].small) continue;
    grid->filed[slot].stamp = RETIRED;
    sp_query_set_probe(query, query->items, slot);
    grid->structure.type->search(&grid->structure, query);
  }
  for (int32_t slot = 0; slot < query->items->count; slot++) grid->filed[slot].stamp = 0;
}
