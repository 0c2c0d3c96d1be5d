/* The exact test of the candidates that the quick one left in doubt, and handing the pairs to the query. */
#include "sorted_grid/pair_search.h"

/* In quick tests: what an exact one costs, and the work that each pair pays for. */
enum { WORK_PER_EXACT_TEST = 4, WORK_PER_PAIR = 64 };

/* Leaves the mark only on the second slot of those that are no pair. Bounds are seldom in the cache, so they are first
 * read in a loop with no branch, where many such reads overlap. */
SP_FASTER_OUT_OF_LINE static void decide(sp_pair_search *search, int32_t *firsts, int32_t *seconds,
                                         const int32_t *doubtful, int32_t count) {
  sp_query *query = search->query;
  const sp_items *items = query->items, *other = search->other;
  double reach = query->extras.reach;
  for (int32_t i = 0; i < count; i++) {
    int32_t at = doubtful[i], a = firsts[at] & ~SP_DOUBTFUL, b = seconds[at] & ~SP_DOUBTFUL;
    if (a == SP_PADDING || b == SP_PADDING) {
      firsts[at] = seconds[at] = SP_DOUBTFUL;
      continue;
    }
    firsts[at] = a;
    seconds[at] = b | (reach > 0 || sp_box_touches_at_once(&items->bounds[a], &other->bounds[b]) ? 0 : SP_DOUBTFUL);
  }
  if (sp_query_bounds_decide(query) && other->shaped_count == 0 && reach == 0 && !query->recorder.queries) return;
  for (int32_t i = 0; i < count; i++) {
    int32_t at = doubtful[i], a = firsts[at], b = seconds[at];
    if (b >= 0 && !sp_items_pair(items, a, other, b, query->touching, reach)) seconds[at] |= SP_DOUBTFUL;
    if (!query->recorder.queries || a < 0) continue;
    query->probe_id = sp_item_id(other, b & ~SP_DOUBTFUL);
    sp_trace_item(query, a, seconds[at] >= 0);
  }
}

/* Writes the pairs that are left, the lower slot first if they are `ordered`, and returns their count. */
SP_INLINE int32_t zip(const int32_t *firsts, const int32_t *seconds, int32_t count, sp_slot_pair *pairs, bool ordered) {
  sp_slot_pair *next = pairs;
  for (int32_t at = 0; at < count; at += 4, next += 4) {
    sp_i32x4 a = sp_i32x4_load(firsts + at), b = sp_i32x4_load(seconds + at);
    uint32_t refused = sp_i32x4_signs(b);
    if (__builtin_expect(refused != 0, false)) {
      a = sp_chosen(a, refused ^ 15);
      b = sp_chosen(b, refused ^ 15);
    }
    sp_i32x4 first = ordered ? sp_i32x4_min(a, b) : a, second = ordered ? sp_i32x4_max(a, b) : b;
    sp_i32x4_store(next, sp_interleave_low(first, second));
    sp_i32x4_store(next + 2, sp_interleave_high(first, second));
    next -= __builtin_popcount(refused);
  }
  return (int32_t)(next - pairs);
}

void sp_test_candidates_exactly(sp_pair_search *search, int32_t count) {
  int32_t *firsts = search->candidates[!search->filed_first], *seconds = search->candidates[search->filed_first];
  int32_t doubtful[SP_MOST_CANDIDATES + 4], *end = doubtful;
  sp_i32x4_store(firsts + count, sp_i32x4_splat(0));
  sp_i32x4_store(seconds + count, sp_i32x4_splat(0));
  for (int32_t at = 0; at < count; at += 4) {
    uint32_t lanes =
        sp_i32x4_signs(sp_i32x4_load(search->candidates[0] + at) | sp_i32x4_load(search->candidates[1] + at));
    if (__builtin_expect(lanes != 0, false)) end = sp_append_chosen(end, (sp_i32x4){0, 1, 2, 3} + at, lanes);
  }
  if (end > doubtful) decide(search, firsts, seconds, doubtful, (int32_t)(end - doubtful));
  sp_slot_pair pairs[SP_MOST_CANDIDATES + 4];
  sp_i32x4_store(seconds + count, sp_i32x4_splat(SP_DOUBTFUL));
  count = search->is_join ? zip(firsts, seconds, count, pairs, false) : zip(firsts, seconds, count, pairs, true);
  sp_query_add_pairs(search->query, pairs, count);
}

bool sp_spend_work(sp_pair_search *search, int64_t work) {
  search->work_left -= work;
  return search->work_left + WORK_PER_PAIR * (int64_t)search->query->pair_list.count >= 0 &&
         !sp_query_has_too_many_pairs(search->query);
}

bool sp_probe_each(sp_pair_search *search, sp_item_list probes, sp_item_list filed, bool among) {
  const sp_query *query = search->query;
  const sp_box *bounds = (search->filed_first ? query->items : search->other)->bounds;
  int32_t count = 0, all_pass = query->recorder.queries || query->extras.reach > 0;
  int64_t tested = 0;
  for (int32_t i = 0; i < probes.count; i++) {
    int32_t slot = sp_slot_at(probes, i), end = among ? i : filed.count;
    sp_box probe = probes.items->bounds[slot];
    for (int32_t at = 0; at < end; at++) {
      int32_t other = search->candidates[0][count] = sp_slot_at(filed, at);
      search->candidates[1][count] = slot | SP_DOUBTFUL;
      count += all_pass | sp_box_touches_at_once(&probe, &bounds[other]);
      if (count < SP_MOST_CANDIDATES) continue;
      sp_test_candidates_exactly(search, count);
      count = 0;
    }
    tested += end;
  }
  sp_test_candidates_exactly(search, count);
  search->query->stats.items_tested += (uint64_t)tested;
  return sp_spend_work(search, WORK_PER_EXACT_TEST * tested);
}
