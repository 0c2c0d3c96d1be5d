/* A sorted grid's levels, and the account of its work. */
#ifndef SP_SORTED_GRID_LEVELS_H
#define SP_SORTED_GRID_LEVELS_H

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

/* Starts afresh from the structure's items, and says whether it is then built. */
bool sp_sorted_grid_build(sp_sorted_grid *grid, bool for_searches);

/* Files the loose items. False for want of memory, or if they need too many levels or are hopelessly bunched. */
bool sp_add_levels(sp_sorted_grid *grid, sp_purpose purpose);
void sp_free_levels(sp_sorted_grid *grid);

/* The walks over all the levels, for a grid that suits searches. */
void sp_sorted_grid_search(sp_sorted_grid *grid, sp_query *query);
void sp_sorted_grid_rank(sp_sorted_grid *grid, sp_query *query);

#endif
