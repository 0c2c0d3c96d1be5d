/* Nearest in a sorted grid: a square around the point, which is nearly always enough, and then ever larger ones. */
#include "sorted_grid/stage.h"

SP_INLINE double reach_needed(const sp_stage *at, const sp_query *query) {
  return query->ranking.cutoff.key * at->length + SP_BAND;
}

/* Sets up the first stage, whose patch may be empty. Returns how far around the point it holds every item; or
 * SP_GAVE_UP. */
SP_INLINE int32_t first_square(sp_stage *at, const sp_level *level, const sp_query *query) {
  sp_i64x2 place = sp_cut_off(sp_rounded(level, &query->shape.circle.x));
  sp_i32x4 point = sp_low_words(place, place);
  if (sp_is_cut_off(point)) return SP_GAVE_UP;
  /* Among evenly spread items, this nearly always holds enough. */
  int32_t wanted = query->ranking.wanted, reach = level->frame.spacing, overhang = level->frame.overhang[0];
  if (wanted > 1) reach = at_most_farthest(reach * sqrt((wanted + 2 * sqrt(wanted)) / 3));
  reach = reach / 4 > reach - overhang / 2 ? reach / 4 : reach - overhang / 2;
  at->level = level;
  at->center = point + point;
  at->lowest_wins = sp_lowest_wins(level, query);
  at->length = level->subcells.per_unit[0];
  at->patch = at->done = (sp_patch){0};
  if (__builtin_expect(reach_needed(at, query) < reach, false)) reach = at_most_farthest(reach_needed(at, query) + 1);
  at->reach = reach;
  at->width = 2 * reach + overhang;
  sp_i32x4 corners = sp_corners_near(level, grown(point, reach));
  if (sp_holds_nothing(corners)) return reach;
  at->patch = sp_patch_under(level, corners);
  int32_t width = 1 << level->subcells.column_bits;
  sp_i32x4 cell = {width, SP_SUBCELLS, width, SP_SUBCELLS};
  sp_i32x4 margins =
      SP_SHUFFLE(point - (corners & -cell) - level->frame.overhang, (corners | (cell - 1)) - point, 0, 1, 6, 7);
  margins = sp_i32x4_max(margins, sp_i32x4_splat(reach));
  return (int32_t)sp_least_of((sp_u32x4)margins, (sp_u32x4)margins)[0];
}

/* Whether the patch holds every item that could still get in. */
SP_INLINE bool is_enough(const sp_stage *at, const sp_query *query, int32_t covered) {
  double needed = reach_needed(at, query);
  if (needed <= covered) return true;
  sp_i32x4 corners = sp_corners_near(at->level, grown(at->center >> 1, at_most_farthest(needed)));
  return sp_holds_nothing(corners) || sp_patch_contains(at->patch, sp_patch_under(at->level, corners));
}

/* Goes on through ever larger squares. Each is taken in two halves, so that the one before is at the end of a row. */
SP_FASTER_OUT_OF_LINE static int64_t widen(sp_stage *at, sp_query *query, int64_t most_work) {
  int64_t work = 0;
  do {
    int32_t needed = at_most_farthest(reach_needed(at, query) + 1);
    at->reach = 2 * at->reach + SP_SUBCELLS / 2 < needed ? 2 * at->reach + SP_SUBCELLS / 2 : needed;
    sp_i32x4 corners = sp_corners_near(at->level, grown(at->center >> 1, at->reach));
    if (sp_holds_nothing(corners)) continue;
    sp_patch square = sp_patch_under(at->level, corners);
    work += sp_patch_work(square);
    if (work > most_work) return SP_GAVE_UP;
    at->done = at->patch;
    int32_t left = at->done.rows > 0 ? at->done.column - square.column : 0;
    at->patch = (sp_patch){square.column + left, square.row, square.columns - left, square.rows};
    sp_finish_stage(at, query, square.row);
    at->patch = (sp_patch){square.column, square.row, left, square.rows};
    if (left > 0) sp_finish_stage(at, query, square.row);
    at->patch = square;
  } while (!is_enough(at, query, at->reach));
  return work;
}

/* Whether the rough keys alone show that the leader is the nearest of all the level's items. */
SP_INLINE bool is_clearly_nearest(leader best, const sp_query *query, scale to_key, int32_t covered) {
  float rough;
  memcpy(&rough, &best.key, sizeof rough);
  float at_most = (to_key.squared ? sqrtf(rough) : rough) + (float)(3 * SP_BAND * !best.holds_center);
  return (best.next_key > key_at(to_key, at_most)) & (at_most <= (float)(2 * (covered - SP_BAND))) &
         (at_most <= query->ranking.cutoff.key * to_key.factor);
}

/* Moves `row` on, and says whether the query has been answered. */
SP_INLINE bool take_first_rows(const sp_stage *at, sp_query *query, int32_t *row, int32_t covered, bool round) {
  sp_ranking *ranking = &query->ranking;
  sp_batch waiting;
  gathered all = gather(at, query, *row, 0, &waiting, false, round, false);
  *row = all.row;
  if (ranking->wanted == 1 && !ranking->is_scored && !sp_has_row(at, all.row) &&
      at->level->count == query->items->count && sp_keys_are_close(at->level, query)) {
    leader best = leader_of(&all, &waiting);
    if (is_clearly_nearest(best, query, scale_of(at, 0, false, round), covered)) {
      ranking->best[ranking->count++].slot = best.slot;
      return true;
    }
  }
  offer_gathered(at, query, &waiting, &all, 0, false, round);
  return false;
}

int64_t sp_rank_by_distance(const sp_level *level, sp_query *query, int64_t most_work) {
  sp_stage at;
  int32_t covered = first_square(&at, level, query);
  if (covered == SP_GAVE_UP || sp_patch_work(at.patch) > most_work) return SP_GAVE_UP;
  int32_t work = sp_patch_work(at.patch), row = at.patch.row;
  if (at.patch.rows > 0 && sp_is_usual_stage(&at, query) &&
      (level->round ? take_first_rows(&at, query, &row, covered, true)
                    : take_first_rows(&at, query, &row, covered, false))) {
    return work;
  }
  if (sp_has_row(&at, row)) sp_finish_stage(&at, query, row);
  if (is_enough(&at, query, covered)) return work;
  int64_t more = widen(&at, query, most_work);
  return more == SP_GAVE_UP ? SP_GAVE_UP : work + more;
}
