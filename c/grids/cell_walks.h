/* A grid's other queries. A ray or a segment visits the cells on its path, and a nearest query visits rings of cells
 * round its point. A query that fills little of its box, or may end early, halves the box's cells like a tree. */
#ifndef SP_GRIDS_CELL_WALKS_H
#define SP_GRIDS_CELL_WALKS_H

#include "grids/cell_lists.h"

/* Past this many cells, it is quicker to test the items that are left. */
SP_INLINE double sp_cell_budget(const sp_query *query) { return 4096 + 2.0 * query->items->count; }

SP_INLINE bool sp_should_search_halves(const sp_query *query) {
  return query->kind >= SP_QUERY_POLYGON || query->extras.most_found > 0 || sp_query_path(query) ||
         query->extras.vicinity;
}

/* These return false if they run over that budget. */
bool sp_search_along_path(sp_grid *grid, sp_query *query);
bool sp_search_rings(sp_grid *grid, sp_query *query);
bool sp_search_halves(sp_grid *grid, sp_query *query);
/* After the cells under a circle's bounding box. If that box ends on a cell's edge, an item just across the edge can
 * have a distance that rounds to the radius. Only such items are tested, and their cells are not counted. */
bool sp_search_rim(sp_grid *grid, sp_query *query);

void sp_test_remaining_items(sp_grid *grid, sp_query *query);

#endif
