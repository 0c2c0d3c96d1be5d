/* The exact test of the candidates that passed the quick one, and whether the search is still worth its work. */
#include "pair_grid/pair_grid_exact.h"

/* The work allowed before giving up, in quick tests. */
enum { WORK_PER_ITEM = 96, WORK_PER_PAIR = 48 };

/* sp_box_touches, on both axes at once. */
SP_INLINE bool boxes_touch(const sp_box *a, const sp_box *b) {
  return sp_i32x4_signs((sp_i32x4)((sp_f64x2_load(&a->min_x) <= sp_f64x2_load(&b->max_x)) &
                                   (sp_f64x2_load(&b->min_x) <= sp_f64x2_load(&a->max_x)))) == 15;
}

/* Bounds are seldom in the cache. Gathering the doubtful candidates first lets many such reads overlap. */
static void mark_touching(const sp_box *bounds, sp_slot_pair *pairs, int32_t count) {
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
  sp_slot_pair *pairs = search->candidates;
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

void sp_test_batch(sp_pair_search *search) { SP_WALK(test_exactly, search, search->query); }

bool sp_should_stop_pairing(const sp_pair_search *search) {
  const sp_query *query = search->query;
  uint64_t allowed = WORK_PER_ITEM * (uint64_t)query->items->count + WORK_PER_PAIR * query->pair_list.count;
  return query->stats.items_tested + SP_WORK_PER_LOOKUP * search->lookups > allowed ||
         sp_query_has_too_many_pairs(query);
}
