/* Where the lecture's grid would fail: items that are large beside a cell.
 *
 * A small item stays within half a cell of its centre's cell, so two of them cannot meet across a whole cell, and the
 * 3 x 3 rule finds their pairs. Any other item finds its pairs by a search of its own. A segment is listed only in the
 * cells that it crosses. An oversize item would fill too many lists, and goes in one that every query reads. */
#ifndef SP_GRIDS_LARGE_ITEMS_H
#define SP_GRIDS_LARGE_ITEMS_H

#include "grids/cell_lists.h"

/* These keep memory in proportion to the number of items, whatever their sizes. */
enum { SP_MAX_CELLS_PER_ITEM = 4096, SP_FREE_ENTRIES = 1 << 20, SP_ENTRIES_PER_ITEM = 16 };

SP_INLINE bool sp_stays_near(const sp_cell_axis *axis, int64_t cell, double min, double max) {
  return (cell == axis->first || min >= sp_cell_edge(axis, cell - 1) + axis->size / 2) &&
         (cell == axis->last || max < sp_cell_edge(axis, cell + 1) + axis->size / 2);
}

SP_INLINE bool sp_is_small_item(const sp_grid *grid, int32_t slot, sp_cell home) {
  const sp_box *box = &grid->structure.items->bounds[slot];
  return sp_item_kind(grid->structure.items, slot) != SP_SEGMENT &&
         sp_stays_near(&grid->layout.x, home.column, box->min_x, box->max_x) &&
         sp_stays_near(&grid->layout.y, home.row, box->min_y, box->max_y);
}

SP_INLINE bool sp_is_oversize(const sp_grid *grid, double cells) {
  if (cells <= SP_ENTRIES_PER_ITEM) return false;
  double budget = SP_FREE_ENTRIES + (double)SP_ENTRIES_PER_ITEM * grid->structure.items->count;
  return cells > SP_MAX_CELLS_PER_ITEM || grid->entries_in_use + cells > budget;
}

/* A search by bounding boxes must also find the segments whose boxes it touches, away from their cells. So must one by
 * a distance, since only the boxes are sure to bound that as it rounds. */
SP_INLINE double sp_margin_for_segments(const sp_grid *grid, const sp_query *query) {
  return query->kind == SP_QUERY_BOUNDS || query->extras.reach > 0 ? grid->segment_reach : 0;
}

/* For a circle, this is its plain bounding box. The query's own box is a little larger: see sp_search_rim. */
SP_INLINE sp_box sp_box_round_query(const sp_grid *grid, const sp_query *query) {
  if (query->kind == SP_QUERY_CIRCLE) return sp_circle_bounds(&query->shape.circle);
  return sp_box_grown(&query->shape.bounds, sp_margin_for_segments(grid, query));
}

bool sp_file_segment(sp_grid *grid, int32_t slot);
void sp_pair_large_items(sp_grid *grid, sp_query *query);

#endif
