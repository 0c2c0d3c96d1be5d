#include "grids/cell_lists.h"
#include "support/expect.h"
#include "support/validate.h"

/* Returns the list's length. */
static int32_t validate_list(const sp_cell_lists *lists, int32_t occupied, int32_t first) {
  int32_t length = 0;
  for (int32_t at = first, previous = SP_NONE; at != SP_NONE; previous = at, at = lists->entries[at].next) {
    EXPECT(at >= 0 && at < lists->entry_count && ++length <= lists->entries_in_use);
    EXPECT(lists->entries[at].occupied == occupied && lists->entries[at].previous == previous);
  }
  return length;
}

/* Cells are half-open, so the far edges belong to the next ones. */
static bool shares_a_point(const sp_box *cell, const sp_box *box) {
  return sp_box_touches(cell, box) && box->min_x < cell->max_x && box->min_y < cell->max_y;
}

/* Returns the number of lists that the item is in. */
static int32_t validate_item(const sp_cell_lists *lists, int32_t slot) {
  sp_shape shape;
  sp_item_shape(lists->structure.items, slot, &shape);
  int32_t first = lists->filed[slot].first_entry, count = 0;
  EXPECT(first != SP_NONE && lists->filed[slot].stamp <= lists->stamp);
  if (lists->entries[first].occupied == SP_OVERSIZE_CELL) {
    EXPECT(lists->entries[first].slot == slot && lists->entries[first].next_of_item == SP_NONE);
    return 1;
  }
  for (int32_t at = first; at != SP_NONE; at = lists->entries[at].next_of_item) {
    EXPECT(lists->entries[at].slot == slot && ++count <= lists->entries_in_use);
    sp_box cell = sp_cell_reach(&lists->layout, lists->occupied[lists->entries[at].occupied].cell);
    EXPECT(shares_a_point(&cell, &shape.bounds));
    EXPECT(shape.kind != SP_SEGMENT || sp_segment_meets_box(&shape.segment, &cell, true));
  }
  sp_cell min = sp_cell_at(&lists->layout, shape.bounds.min_x, shape.bounds.min_y);
  sp_cell max = sp_cell_at(&lists->layout, shape.bounds.max_x, shape.bounds.max_y);
  int64_t columns = max.column - min.column + 1, rows = max.row - min.row + 1;
  EXPECT(shape.kind == SP_SEGMENT ? count >= columns && count >= rows && count < columns + rows
                                  : count == columns * rows);
  return count;
}

void validate_cell_lists(const sp_structure *structure) {
  const sp_cell_lists *lists = (const sp_cell_lists *)structure;
  int32_t residents = 0, visitors = 0, small = 0, filed = 0, spare = 0;
  for (int32_t position = 0; position < lists->occupied_count; position++) {
    const sp_occupied_cell *cell = &lists->occupied[position];
    EXPECT(position == SP_OVERSIZE_CELL || *lists->directory->locate(lists, cell->cell) == position);
    residents += validate_list(lists, position, cell->residents);
    visitors += validate_list(lists, position, cell->visitors);
  }
  for (int32_t slot = 0; slot < structure->items->count; slot++) {
    filed += validate_item(lists, slot);
    small += lists->filed[slot].small;
  }
  for (int32_t at = lists->spare_entries; at != SP_NONE; at = lists->entries[at].next_of_item) {
    EXPECT(++spare <= lists->entry_count);
  }
  EXPECT(residents == small && residents + visitors == filed);
  EXPECT(filed == lists->entries_in_use && filed + spare == lists->entry_count);
}
