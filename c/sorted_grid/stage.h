/* Nearest and rays go through one patch after another, until what is left is beyond the query's limit. Each is a stage,
 * which gathers its items' rough keys in a batch. It then offers the items by those keys, least first, so that few but
 * the winners need an exact test. */
#ifndef SP_SORTED_GRID_STAGE_H
#define SP_SORTED_GRID_STAGE_H

#include "sorted_grid/rough_keys.h"

/* Lengths are in subcells. */
typedef struct sp_stage {
  const sp_level *level;
  sp_patch patch, done; /* the second is left out. If it has cells in a row, they are at one end of it */
  sp_i32x4 center;
  int32_t width;    /* about that of the patch */
  int32_t reach;    /* from the center to the furthest first corner */
  bool lowest_wins; /* of the items that surely hold the center, only the one in the lowest slot need be offered */
  double length;    /* of the ray, or of a unit of distance */

  /* Only for a ray. */
  sp_i16x8 along, across; /* its direction and its normal, in every word */
  int32_t radius;
  double from; /* the length of the ray before the center */
} sp_stage;

SP_INLINE bool sp_has_row(const sp_stage *at, int32_t row) { return row < at->patch.row + at->patch.rows; }

typedef struct sp_batch {
  int32_t keys[BATCH], slots[BATCH];
  int32_t count;
  scale to_key;
} sp_batch;

/* Offers the items whose keys are `from` or more. Those up to `likely` are sorted apart, as they are usually enough. */
void sp_offer_batch(const sp_batch *waiting, sp_query *query, int32_t from, int32_t likely);
/* Takes the rows from `row` on, in whatever way they need. */
void sp_finish_stage(const sp_stage *at, sp_query *query, int32_t row);

/* Each goes through one level, and returns its work, or SP_GAVE_UP once that is over `most_work`. */
enum { SP_GAVE_UP = -1 };
int64_t sp_rank_by_distance(const sp_level *level, sp_query *query, int64_t most_work);
int64_t sp_rank_along_ray(const sp_level *level, sp_query *query, int64_t most_work);

/* Whether each rough key is close to the true one of an item that the query sees. */
SP_INLINE bool sp_keys_are_close(const sp_level *level, const sp_query *query) {
  return sp_codes_true_shapes(level, query->items) && !query->extras.mask.on;
}

/* Items that hold the center tie at 0, so their ids decide. */
SP_INLINE bool sp_lowest_wins(const sp_level *level, const sp_query *query) {
  return query->ranking.wanted == 1 && query->ranking.floor.key < 0 && sp_keys_are_close(level, query) &&
         sp_ids_are_slots(&query->items->ids);
}

SP_INLINE sp_i32x4 grown(sp_i32x4 box, int32_t margin) {
  sp_i32x4 margins = sp_i32x4_splat(margin);
  return SP_SHUFFLE(box - margins, box + margins, 0, 1, 6, 7);
}

SP_INLINE sp_i32x4 whole(sp_f64x2 first, sp_f64x2 second) {
  return sp_low_words((sp_i64x2)(first + SP_ROUNDER), (sp_i64x2)(second + SP_ROUNDER));
}

SP_INLINE int32_t at_most_farthest(double length) {
  sp_f64x2 both = sp_f64x2_min(sp_f64x2_splat(2.0 * SP_FARTHEST_PLACE), sp_f64x2_splat(length));
  return whole(both, both)[0];
}

SP_INLINE void offer(sp_query *query, int32_t slot, bool is_ray) {
  const sp_box *bounds = &query->items->bounds[slot];
  if (is_ray) {
    sp_query_offer(query, slot, bounds);
  } else if (sp_mask_sees(query->extras.mask, query->items, slot)) {
    sp_query_rank(query, slot, sp_query_distance(query, slot, bounds));
  }
}

/* What a stage has gathered, beside its batch. The vectors hold each lane's least two keys, and its
 * lowest slot that holds the center. */
typedef struct gathered {
  int32_t row, count; /* the first is the next to be taken */
  sp_i32x4 first, second;
  sp_u32x4 holder;
} gathered;

/* The item that is most likely to be the best, its key, and the least key of any other. */
typedef struct leader {
  int32_t slot, key, next_key;
  bool holds_center;
} leader;

SP_INLINE leader leader_of(const gathered *best, const sp_batch *waiting) {
  sp_i32x4 first = (sp_i32x4)sp_least_of((sp_u32x4)best->first, (sp_u32x4)best->first);
  sp_u32x4 others = (sp_u32x4)(best->first | (best->first == first));
  int32_t holder = (int32_t)sp_least_of(best->holder, best->holder)[0], has_none = holder >> 31;
  int32_t second = (int32_t)sp_least_of(others, (sp_u32x4)best->second)[0];
  return (leader){(holder & ~has_none) | (waiting->slots[first[0] & POSITION_BITS] & has_none), first[0] & has_none,
                  (first[0] & ~has_none) | (second & has_none), !has_none};
}

SP_INLINE scale scale_of(const sp_stage *at, int32_t shift, bool is_ray, bool round) {
  double per_subcell = (is_ray ? 2.0 * UNIT : 2.0) / (1 << shift);
  return (scale){at->length * per_subcell, is_ray ? RAY_BIAS - at->from * per_subcell : 0, !is_ray && !round};
}

/* Takes the rows from `row` on, for as long as they suit the quick walk and fit a batch. */
SP_INLINE gathered gather(const sp_stage *at, sp_query *query, int32_t row, int32_t shift, sp_batch *waiting,
                          bool is_ray, bool round, bool wide) {
  const sp_level *level = at->level;
  sp_patch patch = at->patch, done = at->done, beside = is_ray || wide ? sp_patch_beside(patch, done) : patch;
  int32_t band = wide ? 2 * SP_BAND : SP_BAND, cells = 0;
  probe asked = {.band = on_each_axis(band, round)};
  if (is_ray) {
    asked.along = at->along;
    asked.across = at->across;
    asked.margin = on_each_axis(band + 4 + (2 * at->radius >> shift), round);
    asked.start = sp_f32x4_splat((float)scale_of(at, shift, true, round).offset);
  }
  sp_walk walk = sp_start_walk(level, at->center, shift, at->width);
  sp_i32x4 positions = {0, 1, 2, 3}, none = sp_i32x4_splat(NO_KEY),
           lowest_wins = sp_i32x4_splat(-(int32_t)at->lowest_wins);
  sp_i32x4 counted = {0}, left_out = sp_i32x4_splat(query->extras.left_out - 1);
  gathered all = {row, .first = none, .second = none, .holder = ~(sp_u32x4){0}};
  for (uint32_t key = sp_key_of_cell(level, 0, row); sp_has_row(at, all.row);
       all.row++, key += level->subcells.stride) {
    bool meets_done = (is_ray || wide) && (uint32_t)(all.row - done.row) < (uint32_t)done.rows;
    int32_t column = meets_done ? beside.column : patch.column, columns = meets_done ? beside.columns : patch.columns;
    if (!sp_begin_run(&walk, key + (uint32_t)column, column, all.row, columns)) break;
    if (walk.end - walk.at > 4 * (ptrdiff_t)(BATCH - all.count)) break;
    cells += columns;
    do {
      sp_four_items four = sp_read_four(&walk, wide);
      sp_i32x4 holds = holds_center(&four, &asked, round) & lowest_wins,
               passed_over = ~four.in_cells | (four.slots == left_out);
      sp_i32x4 keys = is_ray ? ray_keys(&four, &asked, round) : distance_keys(&four, &asked, round);
      keys = (keys & ~POSITION_BITS) | positions | (sp_i32x4)((sp_u32x4)(passed_over | holds) >> 1);
      all.holder = sp_u32x4_min(all.holder, (sp_u32x4)(four.slots | passed_over | ~holds));
      all.second = sp_i32x4_min(all.second, sp_i32x4_max(all.first, keys));
      all.first = sp_i32x4_min(all.first, keys);
      sp_i32x4_store(waiting->keys + all.count, keys);
      sp_i32x4_store(waiting->slots + all.count, four.slots);
      counted += four.in_cells;
      positions += 4;
      all.count += 4;
    } while (walk.at < walk.end);
  }
  sp_count_walk(query, cells, counted);
  return all;
}

SP_INLINE void offer_gathered(const sp_stage *at, sp_query *query, sp_batch *waiting, const gathered *all,
                              int32_t shift, bool is_ray, bool round) {
  scale to_key = scale_of(at, shift, is_ray, round);
  int32_t from = 0;
  if (query->ranking.wanted == 1 && all->count > 0) {
    /* It is nearly always the leader, and no other item then needs a look. */
    leader first = leader_of(all, waiting);
    if (first.key <= last_key(to_key, query)) offer(query, first.slot, is_ray);
    from = first.next_key;
  }
  if (from > last_key(to_key, query)) return;
  waiting->count = all->count;
  waiting->to_key = to_key;
  sp_offer_batch(waiting, query, from, is_ray ? NO_KEY : key_at(to_key, 2 * at->reach >> shift));
}

/* Gathers one batch, offers it, and returns the next row. */
SP_INLINE int32_t rank_rows(const sp_stage *at, sp_query *query, int32_t row, int32_t shift, bool is_ray, bool round,
                            bool wide) {
  sp_batch waiting;
  gathered all = gather(at, query, row, shift, &waiting, is_ray, round, wide);
  offer_gathered(at, query, &waiting, &all, shift, is_ray, round);
  return all.row;
}

/* Such a stage gets a copy of the walk to itself, with no shift. */
SP_INLINE bool sp_is_usual_stage(const sp_stage *at, const sp_query *query) {
  return !query->recorder.queries && sp_shift_for(at->reach + SP_SUBCELLS) == 0;
}

#endif
