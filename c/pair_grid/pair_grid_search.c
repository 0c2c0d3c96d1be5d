/* Finding the pairs, one size of item at a time. */
#include "pair_grid/pair_grid_exact.h"

enum { FEW_ITEMS = 24 /* not worth a grid */ };

/* Pairs the small ones among `items` with all of them, and leaves the large ones in it. */
static bool pair_one_size(sp_pair_search *search, sp_slot_list *items) {
  search->lookups += (uint64_t)items->count;
  *items = sp_pair_grid_fill(&search->grid, *items);
  search->grid.can_prove &= !search->query->recorder.queries;
  return !sp_should_stop_pairing(search) && sp_pair_grid_pair_small(search) && sp_pair_grid_pair_large(search, *items);
}

SP_COLD static void pair_the_rest(sp_query *query, sp_slot_list items) {
  for (int32_t a = 0; a < items.count; a++) {
    for (int32_t b = 0; b < a; b++) {
      sp_test_pair(query, sp_slot_at(items, a), sp_slot_at(items, b), query->recorder.queries);
    }
  }
}

bool sp_pair_grid_pairs(sp_query *query) {
  sp_slot_list items = {NULL, query->items->count};
  sp_pair_search search = {.query = query, .forced_lanes = query->recorder.queries ? UINT32_MAX : 0};
  bool going = items.count <= FEW_ITEMS || sp_pair_grid_allocate(&search.grid, query->items);
  while (going && items.count > FEW_ITEMS) going = pair_one_size(&search, &items);
  if (going) pair_the_rest(query, items);
  sp_pair_grid_release(&search.grid);
  return going || sp_query_has_too_many_pairs(query);
}
