#include "grids/cell_lists.h"
#include "support/expect.h"
#include "support/validate.h"

/* Returns the list's length. */
static int32_t validate_list(const sp_grid *grid, int32_t list, int32_t first) {
  int32_t length = 0;
  for (int32_t at = first, previous = SP_NONE; at != SP_NONE; previous = at, at = grid->entries[at].next) {
    EXPECT(at >= 0 && at < grid->entry_count && ++length <= grid->entries_in_use);
    EXPECT(grid->entries[at].list == list && grid->entries[at].previous == previous);
  }
  return length;
}

/* Cells are half-open, so the far edges belong to the next ones. */
static bool shares_a_point(const sp_box *cell, const sp_box *box) {
  return sp_box_touches(cell, box) && box->min_x < cell->max_x && box->min_y < cell->max_y;
}

/* Returns the number of lists that the item is in. */
static int32_t validate_item(const sp_grid *grid, int32_t slot) {
  sp_shape shape;
  sp_item_shape(grid->structure.items, slot, &shape);
  int32_t first = grid->filed[slot].first_entry, count = 0;
  EXPECT(first != SP_NONE && grid->filed[slot].stamp <= grid->stamp);
  if (grid->entries[first].list == SP_OVERSIZE_LIST) {
    EXPECT(grid->entries[first].slot == slot && grid->entries[first].next_of_item == SP_NONE);
    return 1;
  }
  for (int32_t at = first; at != SP_NONE; at = grid->entries[at].next_of_item) {
    EXPECT(grid->entries[at].slot == slot && ++count <= grid->entries_in_use);
    sp_box cell = sp_cell_reach(&grid->layout, grid->lists[grid->entries[at].list].cell, &SP_WHOLE_PLANE);
    EXPECT(shares_a_point(&cell, &shape.bounds));
    EXPECT(shape.kind != SP_SEGMENT || sp_segment_meets_box(&shape.segment, &cell, true));
  }
  sp_cell min = sp_cell_at(&grid->layout, shape.bounds.min_x, shape.bounds.min_y);
  sp_cell max = sp_cell_at(&grid->layout, shape.bounds.max_x, shape.bounds.max_y);
  int64_t columns = max.column - min.column + 1, rows = max.row - min.row + 1;
  EXPECT(shape.kind == SP_SEGMENT ? count >= columns && count >= rows && count < columns + rows
                                  : count == columns * rows);
  return count;
}

void validate_cell_lists(const sp_structure *structure) {
  const sp_grid *grid = (const sp_grid *)structure;
  int32_t at_home = 0, others = 0, small = 0, filed = 0, spare = 0, sticking_out = 0;
  for (int32_t position = 0; position < grid->list_count; position++) {
    const sp_cell_list *cell = &grid->lists[position];
    EXPECT(position == SP_OVERSIZE_LIST || *grid->directory->locate(grid, cell->cell) == position);
    at_home += validate_list(grid, position, cell->first_at_home);
    others += validate_list(grid, position, cell->first_other);
  }
  for (int32_t slot = 0; slot < structure->items->count; slot++) {
    filed += validate_item(grid, slot);
    small += grid->filed[slot].small;
    sticking_out += !sp_box_contains(&grid->cells_box, &structure->items->bounds[slot]);
    EXPECT(sp_box_contains(&grid->world, &structure->items->bounds[slot]));
  }
  EXPECT(sticking_out == grid->sticking_out && (sticking_out > 0 || sp_box_contains(&grid->cells_box, &grid->world)));
  for (int32_t at = grid->spare_entries; at != SP_NONE; at = grid->entries[at].next_of_item) {
    EXPECT(++spare <= grid->entry_count);
  }
  EXPECT(at_home == small && at_home + others == filed);
  EXPECT(filed == grid->entries_in_use && filed + spare == grid->entry_count);
}
