/* The engine for items that have just been loaded: a grid made by one counting sort, which then answers pairs,
 * searches, nearest and rays. It follows no edits.
 *
 * The cells are about as large as the typical item, or as the space between items. Those that are too large for them go
 * on to a coarser level, and so on, until the rest are few enough to be tested one by one.
 *
 *   level.h         the cells of one level, and how an item is coded; level_*.c choose and fill them
 *   sorted_grid.c   makes the levels, and lists their cells
 *   pair_search.h   pairs, in pair_*.c
 *   patch.h         the walk over a rectangle of cells, which all other queries share
 *   grid_search.c   boxes, circles and polygons
 *   grid_rank.c     nearest and rays, in grid_nearest.c and grid_ray.c; they share stage.h and rough_keys.h
 *
 * It is written to be fast. grids/grid.c is the one written to be read. */
#ifndef SP_SORTED_GRID_SORTED_GRID_H
#define SP_SORTED_GRID_SORTED_GRID_H

#include "index/scan.h"
#include "index/structure.h"
#include "sorted_grid/level.h"

enum { SP_FEW_ITEMS = 20 /* not worth a level */, SP_MOST_LEVELS = 16 };

typedef struct sp_sorted_grid {
  sp_structure structure;
  sp_level *levels;
  int32_t level_count;
  sp_item_list loose;               /* in no level */
  bool suits_searches, suits_pairs; /* if it was made for pairs, it suits those */
  /* In quick tests: how much more work its searches may do than a tree's would. What they save adds to it. */
  int64_t credit, most_credit;
} sp_sorted_grid;

SP_INLINE void sp_charge_grid(sp_sorted_grid *grid, int64_t excess_work) {
  /* A query that is hardly better than a scan is a strong sign, and counts for more. */
  if (excess_work > grid->structure.items->count / 2 + 4096) excess_work *= 4;
  int64_t credit = grid->credit - excess_work;
  grid->credit = credit < grid->most_credit ? credit : grid->most_credit;
  grid->structure.is_in_doubt |= credit < 0;
}

/* Its `build` is for searches. */
extern const sp_structure_type sp_sorted_grid_type;

/* Starts afresh from the structure's items, and says whether it is then built. */
bool sp_sorted_grid_build(sp_sorted_grid *grid, bool for_searches);

/* Files the loose items. False for want of memory, or if they need too many levels. */
bool sp_add_levels(sp_sorted_grid *grid, sp_purpose purpose);
void sp_free_levels(sp_sorted_grid *grid);

/* The pairs between the query's items and `other`, or among its own if that is NULL. They come from `kept`, which is
 * for a query with no extras and no `other`, or if that is NULL, from grids made on the spot. False if memory ran out,
 * or if the data made it test far more candidates than it found pairs and it gave up. */
bool sp_sorted_grid_pairs(const sp_sorted_grid *kept, sp_query *query, const sp_items *other, sp_mask other_mask);

void sp_sorted_grid_search(sp_sorted_grid *grid, sp_query *query);
void sp_sorted_grid_rank(sp_sorted_grid *grid, sp_query *query);

#endif
