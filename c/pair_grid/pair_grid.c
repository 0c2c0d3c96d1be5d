/* Finding the pairs, one size of item at a time, and their exact test. The idea and the invariant are in pair_grid.h.
 */
#include "pair_grid/pair_search.h"

enum {
  FEW_ITEMS = 24, /* not worth a grid */
  /* The work allowed before giving up, in quick tests. */
  WORK_PER_ITEM = 96,
  WORK_PER_PAIR = 48,
};

/* sp_box_touches, on both axes at once. */
SP_INLINE bool boxes_touch(const sp_box *a, const sp_box *b) {
  return sp_i32x4_signs((sp_i32x4)((sp_f64x2_load(&a->min_x) <= sp_f64x2_load(&b->max_x)) &
                                   (sp_f64x2_load(&b->min_x) <= sp_f64x2_load(&a->max_x)))) == 15;
}

/* Bounds are seldom in the cache. Gathering the doubtful candidates first lets many such reads overlap. */
SP_SHARED static void mark_touching(const sp_box *bounds, int32_t (*pairs)[2], int32_t count) {
  int32_t *doubtful[SP_BATCH], **end = doubtful;
  for (int32_t i = 0; i < count; i++) {
    *end = pairs[i];
    end += pairs[i][1] >= 0;
  }
  for (int32_t **pair = doubtful; pair < end; pair++) {
    (*pair)[1] |= SP_PROVEN & -(int32_t)boxes_touch(&bounds[(*pair)[0]], &bounds[(*pair)[1]]);
  }
}

SP_INLINE void test_exactly(sp_pair_search *search, sp_query *query, bool traced) {
  int32_t(*pairs)[2] = search->candidates;
  int32_t count = search->candidate_count, touching = 0;
  mark_touching(search->grid.bounds, pairs, count);
  for (int32_t i = 0; i < count; i++) {
    int32_t a = pairs[i][0], b = pairs[i][1] & ~SP_PROVEN;
    bool touches = pairs[i][1] < 0;
    if (traced) {
      sp_trace_pair(query, a, b, touches && sp_query_offer_pair(query, a, b));
    } else {
      pairs[touching][0] = a;
      pairs[touching][1] = b;
      touching += touches;
    }
  }
  if (sp_query_bounds_decide(query)) {
    sp_query_add_pairs(query, pairs, touching);
  } else {
    for (int32_t i = 0; i < touching; i++) sp_query_offer_pair(query, pairs[i][0], pairs[i][1]);
  }
  search->candidate_count = 0;
}

SP_SHARED void sp_test_candidates(sp_pair_search *search) { SP_WALK(test_exactly, search, search->query); }

SP_SHARED bool sp_should_stop_pairing(const sp_pair_search *search) {
  const sp_query *query = search->query;
  uint64_t allowed = WORK_PER_ITEM * (uint64_t)query->items->count + WORK_PER_PAIR * query->pair_list.count;
  return query->stats.items_tested + SP_WORK_PER_LOOKUP * search->lookups > allowed ||
         sp_query_has_too_many_pairs(query);
}

/* Pairs the small ones among `items` with all of them, and leaves the large ones in it. */
static bool pair_one_size(sp_pair_search *search, sp_slot_list *items) {
  search->lookups += (uint64_t)items->count;
  *items = sp_pair_grid_fill(&search->grid, *items);
  search->grid.can_prove &= !search->query->tracing;
  return !sp_should_stop_pairing(search) && sp_pair_small_items(search) && sp_pair_large_items(search, *items);
}

SP_COLD static void pair_the_rest(sp_query *query, sp_slot_list items) {
  for (int32_t a = 0; a < items.count; a++) {
    for (int32_t b = 0; b < a; b++) sp_test_pair(query, sp_slot_at(items, a), sp_slot_at(items, b), query->tracing);
  }
}

bool sp_pair_grid_pairs(sp_query *query) {
  sp_slot_list items = {NULL, query->items->count};
  sp_pair_search search = {.query = query, .forced_lanes = query->tracing ? UINT32_MAX : 0};
  bool going = items.count <= FEW_ITEMS || sp_pair_grid_allocate(&search.grid, query->items);
  while (going && items.count > FEW_ITEMS) going = pair_one_size(&search, &items);
  if (going) pair_the_rest(query, items);
  sp_pair_grid_release(&search.grid);
  return going || sp_query_has_too_many_pairs(query);
}
