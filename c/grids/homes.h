/* The small items, sorted by their home cells, which is all that finding their pairs needs. A counting sort puts each
 * cell's items side by side.
 *
 *     cell     0   1   2   3
 *     starts [ 0   2   2   5   6 ]        slots [ a d | b c f | e ]
 *
 * Where a grid has not many more cells than items, a cell's number is its place in the grid, and a frame that only
 * loads and pairs never builds the lists. Otherwise it is the number of the cell's list. */
#ifndef SP_GRIDS_HOMES_H
#define SP_GRIDS_HOMES_H

#include "grids/cell_lists.h"

typedef struct sp_homes {
  int32_t *starts; /* by number; for sp_free, with the next two */
  int32_t *slots;
  int32_t *number_of_slot;
  int32_t count;   /* of small items */
  int32_t columns; /* or 0, where the numbers are those of lists */
} sp_homes;

/* Also builds the lists if a trace, a large item or the numbers need them. False for want of memory. */
bool sp_sort_homes(sp_homes *homes, sp_grid *grid, const sp_query *query);

SP_INLINE sp_cell sp_home_numbered(const sp_homes *homes, const sp_grid *grid, int32_t number) {
  return homes->columns ? (sp_cell){number % homes->columns, number / homes->columns} : grid->lists[number].cell;
}

/* A cell with no list has the number of the oversize one, where nothing is at home. */
SP_INLINE int32_t sp_number_of_home(const sp_homes *homes, const sp_grid *grid, sp_cell cell) {
  return homes->columns ? (int32_t)cell.row * homes->columns + (int32_t)cell.column
                        : *grid->directory->locate(grid, cell);
}

/* Counts the visit, appends the items at home in the cell, and returns the new end. It writes four regardless. */
SP_INLINE int32_t *sp_enter_home(const sp_homes *homes, const sp_grid *grid, sp_query *query, sp_cell cell,
                                 int32_t *end, bool traced) {
  query->stats.nodes_entered++;
  if (traced) sp_trace_cell(grid, query, SP_STEP_ENTER, cell, SP_IN_RANGE);
  const int32_t *start = &homes->starts[sp_number_of_home(homes, grid, cell)], *slots = homes->slots + start[0];
  int32_t count = start[1] - start[0], at = 0;
  do {
    sp_i32x4_store(end + at, sp_i32x4_load(slots + at));
    at += 4;
  } while (at < count);
  return end + count;
}

#endif
