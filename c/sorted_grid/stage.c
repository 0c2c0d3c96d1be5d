#include "sorted_grid/stage.h"

/* The sort is quadratic, so a longer list is taken in parts. */
enum { ALWAYS_SORTED = 24, MOST_SORTED = 96 };

/* Offers items that the ranking has room for, and returns their count. They are all measured first, in a loop that is
 * short enough to have their cache misses under way at once. */
SP_INLINE int32_t fill_ranking(const sp_batch *waiting, sp_query *query, const int32_t *keys, int32_t count) {
  double distances[MOST_SORTED];
  for (int32_t i = 0; i < count; i++) {
    int32_t slot = waiting->slots[keys[i] & POSITION_BITS];
    distances[i] = sp_query_distance(query, slot, &query->items->bounds[slot]);
  }
  for (int32_t i = 0; i < count; i++) sp_query_rank(query, waiting->slots[keys[i] & POSITION_BITS], distances[i]);
  return count;
}

/* Lists the keys from `from` to `to`, and returns their count. NO_KEY fills up the last four of both lists. */
SP_INLINE int32_t choose_keys(const int32_t *keys, int32_t count, int32_t from, int32_t to, int32_t *chosen) {
  int32_t *end = chosen;
  for (int32_t at = 0; at < count; at += 4) {
    sp_i32x4 four = sp_i32x4_load(keys + at);
    end = sp_append_chosen(end, four, sp_i32x4_signs((four - from) | (to - four)) ^ 15);
  }
  sp_i32x4_store(end, sp_i32x4_splat(NO_KEY));
  return (int32_t)(end - chosen);
}

/* Offers the items whose keys are from `from` to at most `to`, for as long as they could get in. Returns the key up to
 * which it has gone. */
static int32_t offer_range(const sp_batch *waiting, sp_query *query, int32_t from, int32_t to) {
  int32_t chosen[BATCH + 4], sorted[MOST_SORTED + 4], wanted = query->ranking.wanted;
  int32_t count = choose_keys(waiting->keys, waiting->count, from, to, chosen);
  for (int32_t most = wanted < (MOST_SORTED - ALWAYS_SORTED) / 2 ? ALWAYS_SORTED + 2 * wanted : MOST_SORTED;
       count > most;) {
    /* About half of `most` lie below the least of such a sample. */
    for (int32_t at = 0; at < count; at += most / 2) to = chosen[at] < to ? chosen[at] : to;
    count = choose_keys(chosen, count, from, to, chosen);
  }
  sp_sort_by_counting(chosen, count, sorted);
  bool is_ray = sp_query_is_ray(query);
  int32_t room = wanted - query->ranking.count;
  int32_t at = is_ray || query->extras.mask.on ? 0 : fill_ranking(waiting, query, sorted, count < room ? count : room);
  for (; at < count && sorted[at] <= last_key(waiting->to_key, query); at++) {
    offer(query, waiting->slots[sorted[at] & POSITION_BITS], is_ray);
  }
  return to;
}

void sp_offer_batch(const sp_batch *waiting, sp_query *query, int32_t from, int32_t likely) {
  for (int32_t last; from <= (last = last_key(waiting->to_key, query));) {
    from = offer_range(waiting, query, from, from <= likely && likely < last ? likely : last) + 1;
  }
}

void sp_finish_stage(const sp_stage *at, sp_query *query, int32_t row) {
  const sp_level *level = at->level;
  int32_t shift = sp_shift_for(at->reach + SP_SUBCELLS);
  shift += shift == 0;
  for (int32_t next; sp_has_row(at, row); row = next) {
    next = query->recorder.queries  ? row
           : sp_query_is_ray(query) ? rank_rows(at, query, row, shift, true, level->round, true)
                                    : rank_rows(at, query, row, shift, false, level->round, true);
    if (next == row) sp_offer_patch(level, query, (sp_patch){at->patch.column, next++, at->patch.columns, 1}, at->done);
  }
}
