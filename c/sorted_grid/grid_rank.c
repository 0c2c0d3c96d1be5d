/* Nearest and rays in a sorted grid. Both go through one patch of cells after another, outwards from a point or
 * forwards along a ray, until what is left is beyond the query's limit. Each patch leaves out the cells of the one
 * before it.
 *
 * The quick test gives each item a rough key, which is a little less than its distance from the point, or than how far
 * the ray goes before it can hit it. The items are then offered by those keys, least first, so that few but the winners
 * need an exact test. A key is a float's bits, with the item's position in the batch in the lowest. */
#include "sorted_grid/patch.h"

enum { BATCH = 256, POSITION_BITS = BATCH - 1, MOST_SORTED = 96 };
/* In quick tests: a ranked walk in a tree, and each item that it finds. Then a further level; and an item here: at
 * best, when a mask may hide it, and among too many for a batch. */
enum {
  TREE_WORK = 400,
  TREE_WORK_PER_ITEM = 200,
  LEVEL_WORK = 150,
  WORK_PER_KEY = 3,
  MASKED_WORK = 8,
  CROWDED_WORK = 30
};

#define NO_KEY INT32_MAX
/* In place of the next row, when the query needs nothing more. */
#define ANSWERED INT32_MAX
/* A ray's direction is in 16 bits, where this stands for 1. */
#define UNIT 0x7fff
/* Keeps a ray's keys positive, since they count from a center that may be ahead of an item. */
#define RAY_BIAS 0x1p32F

/* How the query's distance or t becomes a key. */
typedef struct scale {
  double factor, offset;
  bool squared;
} scale;

typedef struct batch {
  int32_t keys[BATCH], slots[BATCH];
  int32_t count;
  scale to_key;
} batch;

/* The greatest key for this length. */
SP_INLINE int32_t key_at(scale to_key, double length) {
  float key = (float)length;
  if (to_key.squared) key *= key;
  int32_t bits;
  memcpy(&bits, &key, sizeof bits);
  return bits | POSITION_BITS;
}

/* Of an item that could still get in. */
SP_INLINE int32_t last_key(scale to_key, const sp_query *query) {
  return key_at(to_key, sp_min(0x1p60, query->ranking.cutoff.key * to_key.factor + to_key.offset));
}

SP_INLINE void offer(sp_query *query, int32_t slot, bool is_ray) {
  const sp_box *bounds = &query->items->bounds[slot];
  if (is_ray) {
    sp_query_offer(query, slot, bounds);
  } else if (!query->extras.any || sp_query_sees(query, slot)) {
    sp_query_rank(query, slot, sp_query_distance(query, slot, bounds));
  }
}

/* Puts each key where the count of smaller ones says. The keys are distinct, and have room for three more. */
SP_INLINE void sort_keys(int32_t *keys, int32_t count, int32_t *sorted) {
  sp_i32x4_store(keys + count, sp_i32x4_splat(NO_KEY));
  for (int32_t at = 0; at < count; at += 4) {
    sp_i32x4 four = sp_i32x4_load(keys + at), ranks = {0};
    for (int32_t other = 0; other < count; other += 4) {
      sp_i32x4 others = sp_i32x4_load(keys + other);
      ranks -= (others < four) + (SP_SHUFFLE(others, others, 1, 2, 3, 0) < four) + (sp_swap_corners(others) < four) +
               (SP_SHUFFLE(others, others, 3, 0, 1, 2) < four);
    }
    sorted[ranks[0]] = four[0];
    sorted[ranks[1]] = four[1];
    sorted[ranks[2]] = four[2];
    sorted[ranks[3]] = four[3];
  }
}

/* Offers the items whose keys are from `from` to `to`, for as long as they could get in. */
static void offer_range(const batch *waiting, sp_query *query, int32_t from, int32_t to) {
  int32_t chosen[BATCH + 4], sorted[MOST_SORTED + 4], *end = chosen;
  for (int32_t at = 0; at < waiting->count; at += 4) {
    sp_i32x4 keys = sp_i32x4_load(waiting->keys + at);
    end = sp_append_chosen(end, keys, sp_i32x4_signs((keys - from) | (to - keys)) ^ 15);
  }
  int32_t count = (int32_t)(end - chosen);
  bool sorts = count <= MOST_SORTED;
  if (sorts) sort_keys(chosen, count, sorted);
  const int32_t *next = sorts ? sorted : chosen;
  end = (int32_t *)next + count;
  /* Until the ranking is full, its limit stays as it is. */
  int32_t room = query->ranking.wanted - query->ranking.count;
  bool is_ray = sp_query_is_ray(query);
  for (; next < end; next++) {
    if (room-- > 0 || *next <= last_key(waiting->to_key, query)) {
      offer(query, waiting->slots[*next & POSITION_BITS], is_ray);
    } else if (sorts) {
      return;
    }
  }
}

/* Offers the items whose keys are `from` or more. Those up to `likely` are sorted apart, as they are usually enough. */
SP_FASTER_OUT_OF_LINE static void offer_batch(const batch *waiting, sp_query *query, int32_t from, int32_t likely) {
  for (int32_t last; from <= (last = last_key(waiting->to_key, query)); likely = NO_KEY) {
    int32_t to = from <= likely && likely < last ? likely : last;
    offer_range(waiting, query, from, to);
    from = to + 1;
  }
}

/* One patch of a walk. Lengths are in subcells. */
typedef struct stage {
  const sp_level *level;
  sp_patch patch, done;
  sp_i32x4 center;
  int32_t width;     /* about that of the patch */
  int32_t reach;     /* from the center to the furthest first corner */
  int32_t covered;   /* nearest: every item within this is in the patch */
  bool may_estimate; /* nearest: one item is wanted, its distance is not, and the level has all the items */
  bool lowest_wins;  /* of the items that surely hold the center, only the one in the lowest slot need be offered */
  bool is_ray;
  sp_i16x8 along, across; /* a ray's direction and its normal, in every word */
  int32_t radius;
  double length, from; /* of the ray, or of a unit of distance; and of the ray before the center */
} stage;

/* What the quick test needs for one patch, in every lane. */
typedef struct probe {
  sp_i16x8 along, across;
  sp_u16x8 band, margin; /* a ray's margin is the band and its radius */
  sp_f32x4 start;        /* the key of its start */
  sp_i32x4 lowest_wins;
} probe;

SP_INLINE sp_f32x4 floats(sp_i32x4 words) { return __builtin_convertvector(words, sp_f32x4); }

SP_INLINE sp_i32x4 distance_keys(const sp_four_items *four, const probe *asked, bool round) {
  sp_u16x8 reach = four->sizes + asked->band;
  /* Squares are in the same order as the distances of boxes. */
  if (!round) return (sp_i32x4)floats(sp_sum_squares(sp_gaps(four->offsets, reach)));
  sp_f32x4 distance = sp_f32x4_sqrt(floats(sp_sum_squares(four->offsets))) - floats((sp_i32x4)reach);
  return sp_i32x4_max((sp_i32x4)distance, sp_i32x4_splat(0));
}

/* The ray can be in an item only for some depth on either side of the point that is level with the item's center. */
SP_INLINE sp_i32x4 ray_keys(const sp_four_items *four, const probe *asked, bool round) {
  sp_i16x8 reach = (sp_i16x8)(four->sizes + asked->margin);
  sp_i32x4 across = sp_i16x8_dot(four->offsets, asked->across), missed;
  sp_f32x4 middle = floats(sp_i16x8_dot(four->offsets, asked->along)) + RAY_BIAS, depth;
  if (round) {
    sp_f32x4 radius = floats((sp_i32x4)reach) * UNIT, gap = floats(across), squared = (radius - gap) * (radius + gap);
    missed = (sp_i32x4)squared;
    depth = sp_f32x4_sqrt((sp_f32x4)(missed & INT32_MAX));
  } else {
    missed = sp_i16x8_dot(reach, sp_i16x8_abs(asked->across)) - sp_i32x4_abs(across);
    depth = floats(sp_i16x8_dot(reach, sp_i16x8_abs(asked->along)));
  }
  return (sp_i32x4)(middle - depth) |
         (sp_i32x4)((sp_u32x4)((missed | (sp_i32x4)(middle + depth - asked->start)) >> 31) >> 1);
}

/* Set where the center is surely in the item. */
SP_INLINE sp_i32x4 holds_center(const sp_four_items *four, const probe *asked, bool round) {
  sp_u16x8 reach = sp_u16x8_excess(four->sizes, asked->band);
  if (round) return sp_sum_squares(four->offsets) < sp_sum_squares((sp_i16x8)reach);
  return (sp_i32x4)(sp_i16x8_abs(four->offsets) < (sp_i16x8)reach) == -1;
}

/* The least two keys of each lane, and its lowest slot that holds the center. */
typedef struct leaders {
  sp_i32x4 first, second;
  sp_u32x4 holder;
} leaders;

/* The item that is most likely to be the best, its key, and the least key of any other. */
typedef struct leader {
  int32_t slot, key, next_key;
  bool holds_center;
} leader;

SP_INLINE leader leader_of(const leaders *best, const int32_t *slots) {
  sp_i32x4 first = (sp_i32x4)sp_least_of((sp_u32x4)best->first, (sp_u32x4)best->first);
  sp_u32x4 others = (sp_u32x4)(best->first | (best->first == first));
  int32_t holder = (int32_t)sp_least_of(best->holder, best->holder)[0], has_none = holder >> 31;
  int32_t second = (int32_t)sp_least_of(others, (sp_u32x4)best->second)[0];
  return (leader){(holder & ~has_none) | (slots[first[0] & POSITION_BITS] & has_none), first[0] & has_none,
                  (first[0] & ~has_none) | (second & has_none), !has_none};
}

/* Whether the rough keys alone show that it is the nearest of all. */
SP_INLINE bool is_clearly_nearest(leader best, const stage *at, const sp_query *query, scale to_key) {
  float rough;
  memcpy(&rough, &best.key, sizeof rough);
  if (to_key.squared) rough = sqrtf(rough);
  double at_most = rough + (float)(3 * SP_BAND * !best.holds_center);
  return (best.next_key > key_at(to_key, at_most)) & (at_most <= 2 * (at->covered - SP_BAND)) &
         (at_most <= query->ranking.cutoff.key * to_key.factor);
}

SP_INLINE sp_u16x8 on_each_axis(int32_t size, bool round) {
  return (sp_u16x8)sp_i32x4_splat(round ? size : size * 0x10001);
}

/* Takes the patch's rows from `row` on, for as long as they suit the quick walk and fit a batch, and returns the next.
 * If `done` has cells in a row, they are at one end of it. */
SP_INLINE int32_t rank_rows(const stage *at, sp_query *query, int32_t row, int32_t shift, bool is_ray, bool round,
                            bool wide) {
  const sp_level *level = at->level;
  sp_patch patch = at->patch, done = at->done;
  double per_subcell = (is_ray ? 2.0 * UNIT : 2.0) / (1 << shift);
  scale to_key = {at->length * per_subcell, is_ray ? RAY_BIAS - at->from * per_subcell : 0, !is_ray && !round};
  int32_t band = wide ? 2 * SP_BAND : SP_BAND, count = 0, cells = 0;
  probe asked = {at->along,
                 at->across,
                 on_each_axis(band, round),
                 on_each_axis(band + 4 + (2 * at->radius >> shift), round),
                 sp_f32x4_splat((float)to_key.offset),
                 sp_i32x4_splat(-(int32_t)at->lowest_wins)};
  sp_walk walk = sp_start_walk(level, at->center, shift, at->width);
  leaders best = {sp_i32x4_splat(NO_KEY), sp_i32x4_splat(NO_KEY), ~(sp_u32x4){0}};
  sp_i32x4 counted = {0}, positions = {0, 1, 2, 3};
  batch waiting;
  sp_patch beside = patch;
  if (is_ray || wide) beside = sp_patch_beside(patch, done);
  uint32_t key = sp_key_of_cell(level, 0, row);
  for (; row < patch.row + patch.rows; row++, key += level->subcells.stride) {
    bool meets_done = (is_ray || wide) && (uint32_t)(row - done.row) < (uint32_t)done.rows;
    int32_t column = meets_done ? beside.column : patch.column, columns = meets_done ? beside.columns : patch.columns;
    if (!sp_begin_run(&walk, key + (uint32_t)column, column, row, columns) || walk.end - walk.at > 4 * (BATCH - count))
      break;
    cells += columns;
    do {
      sp_four_items four = sp_read_four(&walk, wide);
      sp_i32x4 holds = holds_center(&four, &asked, round) & asked.lowest_wins, passed_over = ~four.in_cells;
      sp_i32x4 keys = is_ray ? ray_keys(&four, &asked, round) : distance_keys(&four, &asked, round);
      keys = (keys & ~POSITION_BITS) | positions | (sp_i32x4)((sp_u32x4)(passed_over | holds) >> 1);
      best.holder = sp_u32x4_min(best.holder, (sp_u32x4)(four.slots | passed_over | ~holds));
      best.second = sp_i32x4_min(best.second, sp_i32x4_max(best.first, keys));
      best.first = sp_i32x4_min(best.first, keys);
      sp_i32x4_store(waiting.keys + count, keys);
      sp_i32x4_store(waiting.slots + count, four.slots);
      counted += four.in_cells;
      positions += 4;
      count += 4;
    } while (walk.at < walk.end);
  }
  sp_count_walk(query, cells, counted);
  int32_t from = 0;
  if (query->ranking.wanted == 1) {
    /* It is nearly always the leader, and no other item then needs a look. */
    leader first = leader_of(&best, waiting.slots);
    if (!is_ray && !wide && at->may_estimate && row == patch.row + patch.rows &&
        is_clearly_nearest(first, at, query, to_key)) {
      query->ranking.best[query->ranking.count++].slot = first.slot;
      return ANSWERED;
    }
    if (first.key <= last_key(to_key, query)) offer(query, first.slot, is_ray);
    from = first.next_key;
  }
  if (from <= last_key(to_key, query)) {
    waiting.count = count;
    waiting.to_key = to_key;
    offer_batch(&waiting, query, from, is_ray ? NO_KEY : key_at(to_key, at->reach * per_subcell));
  }
  return row;
}

/* For whatever the quickest copies of the walk cannot take. */
SP_FASTER_OUT_OF_LINE static void rank_rest(const stage *at, sp_query *query, int32_t row) {
  const sp_level *level = at->level;
  int32_t shift = sp_shift_for(at->reach + SP_SUBCELLS);
  shift += shift == 0;
  for (int32_t next; row < at->patch.row + at->patch.rows; row = next) {
    next = query->recorder.queries ? row
           : at->is_ray            ? rank_rows(at, query, row, shift, true, level->round, true)
                                   : rank_rows(at, query, row, shift, false, level->round, true);
    if (next == row) sp_offer_patch(level, query, (sp_patch){at->patch.column, next++, at->patch.columns, 1}, at->done);
  }
}

/* Says whether the query has been answered. */
SP_INLINE bool rank_patch(const stage *at, sp_query *query, bool is_ray) {
  int32_t row = at->patch.row;
  if (!query->recorder.queries && sp_shift_for(at->reach + SP_SUBCELLS) == 0) {
    row = at->level->round ? rank_rows(at, query, row, 0, is_ray, true, false)
                           : rank_rows(at, query, row, 0, is_ray, false, false);
  }
  if (__builtin_expect(row < at->patch.row + at->patch.rows, false)) {
    stage rest = *at;
    rank_rest(&rest, query, row);
  }
  return row == ANSWERED;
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

/* The two walks return their work, or GAVE_UP if a scan would be less. */
enum { GAVE_UP = -1 };

/* Whether the patch holds every item that could still get in. */
SP_INLINE bool is_enough(const stage *at, const sp_query *query, sp_i32x4 point) {
  double needed = query->ranking.cutoff.key * at->length + SP_BAND;
  if (needed <= at->covered) return true;
  sp_i32x4 corners = sp_corners_near(at->level, grown(point, at_most_farthest(needed)));
  return sp_holds_nothing(corners) || sp_patch_contains(at->patch, sp_patch_under(at->level, corners));
}

/* Goes on through ever larger squares. Each is taken in two halves, so that the one before is at the end of a row. */
SP_FASTER_OUT_OF_LINE static int64_t widen(stage *at, sp_query *query, sp_i32x4 point, int64_t most_work) {
  int64_t work = 0;
  do {
    int32_t needed = at_most_farthest(query->ranking.cutoff.key * at->length + SP_BAND + 1);
    at->reach = 2 * at->reach + SP_SUBCELLS / 2 < needed ? 2 * at->reach + SP_SUBCELLS / 2 : needed;
    at->covered = at->reach;
    sp_i32x4 corners = sp_corners_near(at->level, grown(point, at->reach));
    if (sp_holds_nothing(corners)) continue;
    sp_patch square = sp_patch_under(at->level, corners);
    work += sp_patch_work(square);
    if (work > most_work) return GAVE_UP;
    at->done = at->patch;
    int32_t left = at->done.rows > 0 ? at->done.column - square.column : 0;
    at->patch = (sp_patch){square.column + left, square.row, square.columns - left, square.rows};
    rank_rest(at, query, square.row);
    at->patch = (sp_patch){square.column, square.row, left, square.rows};
    if (left > 0) rank_rest(at, query, square.row);
    at->patch = square;
  } while (!is_enough(at, query, point));
  return work;
}

SP_INLINE int64_t rank_by_distance(const sp_level *level, sp_query *query, bool lowest_wins, bool is_only_level,
                                   int64_t most_work) {
  sp_i64x2 place = sp_cut_off(sp_rounded(level, &query->shape.circle.x));
  sp_i32x4 point = sp_low_words(place, place);
  if (sp_is_cut_off(point)) return GAVE_UP;
  /* Among evenly spread items, this nearly always holds enough. */
  int32_t wanted = query->ranking.wanted, reach = level->frame.spacing, overhang = level->frame.overhang[0];
  if (wanted > 1) reach = at_most_farthest(reach * sqrt((wanted + 2 * sqrt(wanted)) / 3));
  reach = reach / 4 > reach - overhang / 2 ? reach / 4 : reach - overhang / 2;
  double per_unit = level->subcells.per_unit[0], needed = query->ranking.cutoff.key * per_unit + SP_BAND + 1;
  if (needed < reach) reach = at_most_farthest(needed);
  stage at = {level,
              .center = point + point,
              2 * reach + overhang,
              reach,
              reach,
              lowest_wins && is_only_level && !query->ranking.is_scored,
              lowest_wins,
              .length = per_unit};
  sp_i32x4 corners = sp_corners_near(level, grown(point, reach));
  int64_t work = 0;
  if (!sp_holds_nothing(corners)) {
    at.patch = sp_patch_under(level, corners);
    work = sp_patch_work(at.patch);
    if (work > most_work) return GAVE_UP;
    sp_i32x4 cell = {1 << level->subcells.column_bits, SP_SUBCELLS, 1 << level->subcells.column_bits, SP_SUBCELLS};
    sp_i32x4 margins =
        SP_SHUFFLE(point - (corners & -cell) - level->frame.overhang, (corners | (cell - 1)) - point, 0, 1, 6, 7);
    margins = sp_i32x4_max(margins, sp_i32x4_splat(reach));
    at.covered = (int32_t)sp_least_of((sp_u32x4)margins, (sp_u32x4)margins)[0];
    if (rank_patch(&at, query, false)) return work;
  }
  if (is_enough(&at, query, point)) return work;
  stage wider = at;
  int64_t more = widen(&wider, query, point, most_work);
  return more == GAVE_UP ? GAVE_UP : work + more;
}

/* Goes through the patches around one piece of the ray after another. */
SP_FASTER_OUT_OF_LINE static int64_t rank_along_ray(const sp_level *level, sp_query *query, bool lowest_wins,
                                                    int64_t most_work) {
  const sp_level_frame *frame = &level->frame;
  double per_unit = level->subcells.per_unit[0], radius = query->extras.reach * per_unit;
  sp_f64x2 start = sp_f64x2_load(&query->ray.path.x0) * per_unit - (SP_ROUNDER - frame->rounder);
  sp_f64x2 delta = sp_f64x2_load(&query->ray.dx) * per_unit;
  double length = sqrt(delta[0] * delta[0] + delta[1] * delta[1]);
  if (!(fabs(start[0]) + fabs(start[1]) + 2 * radius < SP_FARTHEST_PLACE / 2.0 && length < INFINITY)) return GAVE_UP;
  /* The band covers a ray that is too short to have a direction. */
  sp_f64x2 unit = __builtin_expect(length > 0x1p-4, true) ? delta / length : (sp_f64x2){1, 0};
  sp_i32x4 direction = whole(unit * UNIT, unit * -UNIT);
  stage at = {level,
              .lowest_wins = lowest_wins,
              .is_ray = true,
              (sp_i16x8)sp_in_every_word(direction),
              (sp_i16x8)sp_in_every_word(SP_SHUFFLE(direction, direction, 3, 0, 3, 0)),
              radius > 0 ? at_most_farthest(radius) : 0,
              length};
  int32_t margin = SP_BAND + at.radius;
  if (sp_holds_nothing(sp_corners_near(level, grown(whole(start, start), margin)))) {
    sp_i32x4 all = grown(SP_SHUFFLE(frame->low, frame->high + frame->overhang, 0, 1, 6, 7), margin - 2);
    at.from =
        sp_max(sp_slab(all[0], all[2], start[0], unit[0]).enter, sp_slab(all[1], all[3], start[1], unit[1]).enter);
    /* Any ray that enters at all does so within this. */
    if (!(at.from >= 0 && at.from < 2.0 * SP_FARTHEST_PLACE)) return 0;
    at.lowest_wins = false;
  }
  int32_t piece = frame->free_path;
  at.width = piece * 2 / 3 + frame->overhang[0];
  at.reach = piece + margin;
  int64_t work = 0;
  for (double end; at.from <= (end = query->ranking.cutoff.key * length); at.from += piece) {
    sp_f64x2 here = start + at.from * unit, there = start + sp_min(at.from + piece, end) * unit;
    sp_i32x4 corners =
        sp_corners_near(level, grown(whole(sp_f64x2_min(here, there), sp_f64x2_max(here, there)), margin));
    if (sp_holds_nothing(corners)) break;
    at.center = whole(here + here, here + here);
    at.done = at.patch;
    at.patch = sp_patch_under(level, corners);
    work += sp_patch_work(at.patch);
    if (work > most_work) return GAVE_UP;
    rank_patch(&at, query, true);
    at.lowest_wins = false;
  }
  return work;
}

void sp_sorted_grid_rank(sp_sorted_grid *grid, sp_query *query) {
  const sp_items *items = query->items;
  /* Those items tie at 0, so their ids decide. */
  bool slots_decide = query->ranking.wanted == 1 && query->ranking.floor.key < 0 && sp_query_sees_all(query) &&
                      sp_ids_are_slots(&items->ids);
  int64_t work = LEVEL_WORK * (grid->level_count - 1 + grid->loose.count / 8), spent = 0,
          before = (int64_t)query->stats.items_tested;
  for (const sp_level *level = grid->levels, *end = level + grid->level_count; level < end && spent != GAVE_UP;
       level++) {
    bool lowest_wins = slots_decide && (level->round || items->shaped_count == 0);
    int64_t most_work = sp_most_work(grid->levels);
    spent = sp_query_is_ray(query)
                ? rank_along_ray(level, query, lowest_wins, most_work)
                : rank_by_distance(level, query, lowest_wins, level->count == items->count, most_work);
    work += spent;
  }
  if (spent == GAVE_UP) {
    sp_query_start_ranking(query, query->ranking.wanted, query->ranking.floor, query->ranking.cutoff.key);
    sp_scan(query, NULL, items->count);
  } else if (grid->loose.count > 0) {
    sp_scan(query, grid->loose.slots, grid->loose.count);
  }
  int64_t tested = (int64_t)query->stats.items_tested - before,
          crowd = spent == GAVE_UP ? 0 : tested - BATCH - 2 * query->ranking.count;
  work += tested * (query->extras.mask.on ? MASKED_WORK : WORK_PER_KEY) + (crowd > 0 ? crowd * CROWDED_WORK : 0);
  sp_charge_grid(grid, work - TREE_WORK - TREE_WORK_PER_ITEM * (int64_t)query->ranking.count);
}
