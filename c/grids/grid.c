/* A uniform grid cuts a known world into equal cells and keeps them in an array, row after row. Finding an item's cell
 * is a division, and finding that cell's list is one look-up. It is hard to beat when items are of like size and
 * evenly spread; it suffers when many crowd into one cell, and pays memory for every empty one.
 *
 * Invariant: the array has an entry for every cell of the bounds. What lies outside belongs to the nearest cell.
 *
 * Filing is in cell_lists.c, and the queries in cell_queries.c. */
#include "grids/cell_lists.h"

static int32_t *locate(const sp_cell_lists *grid, sp_cell cell) {
  int64_t columns = grid->layout.x.last + 1;
  return &grid->table[cell.row * columns + cell.column];
}

/* Touches only the cells that were used, so a large empty grid costs nothing per frame. */
static void clear(sp_cell_lists *grid) {
  for (int32_t position = 1; position < grid->occupied_count; position++) {
    *locate(grid, grid->occupied[position].cell) = 0;
  }
}

static const sp_cell_directory array_directory = {.locate = locate, .clear = clear};

static double cells_across(double length, double cell_size) { return sp_max(1, ceil(length / cell_size)); }

/* Cells narrower than the gaps between doubles would have edges that coincide. */
static double smallest_usable_size(const sp_box *bounds) {
  return sp_max(sp_max(-bounds->min_x, bounds->max_x), sp_max(-bounds->min_y, bounds->max_y)) * 0x1p-50;
}

sp_status sp_grid_create(sp_index **created, double cell_size, const sp_box *bounds) {
  sp_status status = sp_is_cell_size(cell_size) ? sp_box_check(bounds) : SP_BAD_OPTION;
  if (status != SP_OK) return status;
  double size = sp_max(cell_size, smallest_usable_size(bounds));
  double columns = cells_across(sp_box_width(bounds), size), rows = cells_across(sp_box_height(bounds), size);
  if (columns * rows > SP_MAX_GRID_CELLS) return SP_TOO_MANY_CELLS;
  sp_cell_layout layout = {sp_cell_axis_of(bounds->min_x, size, 0, (int64_t)columns - 1),
                           sp_cell_axis_of(bounds->min_y, size, 0, (int64_t)rows - 1)};
  return sp_cell_lists_create(created, &layout, &array_directory, (uint32_t)(columns * rows));
}
