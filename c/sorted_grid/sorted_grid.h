/* The engine for items that have just been loaded: a grid made by one counting sort, which then answers pairs,
 * searches, nearest and rays. It follows no edits.
 *
 * The cells are about as large as the typical item, or as the space between items. Those that are too large for them go
 * on to a coarser level, and so on, until the rest are few enough to be tested one by one.
 *
 *   level.h         the cells of one level, and how an item is coded; level_*.c choose and fill them
 *   levels.c        makes the levels
 *   sorted_grid.c   the grid as a structure, and the listing of its cells
 *   grid_pairs.c    pairs, with pair_search.h and pair_*.c
 *   patch.h         the walk over a rectangle of cells, which all other queries share
 *   grid_search.c   boxes, circles and polygons
 *   grid_rank.c     nearest and rays, in grid_nearest.c and grid_ray.c; they share stage.h and rough_keys.h
 *
 * It is written to be fast. grids/grid.c is the one written to be read. */
#ifndef SP_SORTED_GRID_SORTED_GRID_H
#define SP_SORTED_GRID_SORTED_GRID_H

#include "sorted_grid/levels.h"

/* Its `build` is for searches. */
extern const sp_structure_type sp_sorted_grid_type;

/* The pairs between the query's items and `other`, or among its own if that is NULL. They come from `kept`, which is
 * for a query with no extras and no `other`, or if that is NULL, from grids made on the spot. False if memory ran out,
 * or if the data made it test far more candidates than it found pairs and it gave up. */
bool sp_sorted_grid_pairs(const sp_sorted_grid *kept, sp_query *query, const sp_items *other, sp_mask other_mask);

#endif
