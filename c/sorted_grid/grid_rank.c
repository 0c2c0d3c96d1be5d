/* Nearest and rays in a sorted grid, a level at a time. */
#include "sorted_grid/stage.h"

/* In quick tests. */
enum {
  TREE_WORK = 400, /* for a ranked walk in a tree */
  TREE_WORK_PER_ITEM = 100,
  LEVEL_WORK = 150, /* for each after the first */
  WORK_PER_KEY = 3,
  MASKED_WORK = 8,   /* instead, when a mask may hide the item */
  CROWDED_WORK = 30, /* on top, for an item that is one too many for a batch */
};

/* Returns its work, or SP_GAVE_UP if it has scanned instead. */
SP_INLINE int64_t rank_levels(const sp_sorted_grid *grid, sp_query *query) {
  int64_t work = LEVEL_WORK * (int64_t)(grid->level_count - 1 + grid->loose.count / 8),
          most_work = sp_most_work(grid->levels);
  for (const sp_level *level = grid->levels; level < grid->levels + grid->level_count; level++) {
    int64_t spent = sp_query_is_ray(query) ? sp_rank_along_ray(level, query, most_work)
                                           : sp_rank_by_distance(level, query, most_work);
    if (spent == SP_GAVE_UP) {
      sp_query_start_ranking(query, query->ranking.wanted, query->ranking.floor, query->ranking.cutoff.key);
      sp_scan(query, NULL, query->items->count);
      return SP_GAVE_UP;
    }
    work += spent;
  }
  if (grid->loose.count > 0) sp_scan(query, grid->loose.slots, grid->loose.count);
  return work;
}

void sp_sorted_grid_rank(sp_sorted_grid *grid, sp_query *query) {
  const sp_ranking *ranking = &query->ranking;
  uint64_t before = query->stats.items_tested;
  int64_t work = rank_levels(grid, query);
  int64_t tested = (int64_t)(query->stats.items_tested - before), crowd = tested - BATCH - 2 * (int64_t)ranking->count;
  if (crowd > 0 && work != SP_GAVE_UP) work += crowd * CROWDED_WORK;
  work += tested * (query->extras.mask.on ? MASKED_WORK : WORK_PER_KEY);
  sp_charge_grid(grid, work - TREE_WORK - TREE_WORK_PER_ITEM * (int64_t)ranking->count);
}
