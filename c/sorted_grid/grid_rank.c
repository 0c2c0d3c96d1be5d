/* Nearest and rays in a sorted grid. Both go through patches of cells, outwards from a point or forwards along a ray,
 * until what is left is beyond the query's limit.
 *
 * The quick test gives each item of a patch a rough key, which is a little less than its distance from the point, or
 * than how far the ray goes before it can hit it. The items are then offered by those keys, least first, so that few
 * but the winners need an exact test. A key is a float's bits, with the item's position in the batch in the lowest. */
#include "sorted_grid/patch.h"

enum { BATCH = 256, POSITION_BITS = BATCH - 1, SORTED_TIES = 8 };
/* In quick tests: a ranked walk in a tree, each item that it finds, and a rough key. */
enum { TREE_WORK = 400, TREE_WORK_PER_ITEM = 200, WORK_PER_KEY = 3 };
/* How many cells a ray advances at a time. */
enum { STRIDE = 3 };

#define NO_KEY INT32_MAX
/* Keeps a ray's keys positive, since they count from a center that may be ahead of an item. */
#define RAY_BIAS 0x1p17F
#define DIRECTION_SCALE 0x7fff

typedef struct batch {
  int32_t keys[BATCH + 4], slots[BATCH];
  int32_t key_count, slot_count;
  double scale, offset; /* turn the query's distance or t into a key */
} batch;

typedef struct ranker {
  const sp_sorted_grid *grid;
  const sp_level *level;
  sp_query *query;
  int64_t work;
  sp_i16x8 along, across; /* a ray's direction and its normal, in every word */
  double thickness;       /* its radius, in half subcells */
  batch waiting;
} ranker;

/* The greatest key of an item that could still get in. */
SP_INLINE int32_t last_key(const batch *waiting, const sp_query *query) {
  float key = (float)sp_min(0x1p30, query->ranking.cutoff.key * waiting->scale + waiting->offset + 1);
  int32_t bits;
  memcpy(&bits, &key, sizeof bits);
  return bits | POSITION_BITS;
}

/* The least key that is `from` or more; or one past NO_KEY. */
SP_INLINE uint32_t least_from(const batch *waiting, uint32_t from) {
  sp_u32x4 least = (sp_u32x4)sp_i32x4_splat(NO_KEY) + 1 - from;
  for (int32_t at = 0; at < waiting->key_count; at += 4) {
    least = sp_u32x4_min(least, (sp_u32x4)sp_i32x4_load(waiting->keys + at) - from);
  }
  return sp_least_of(least, least)[0] + from;
}

SP_INLINE void offer(const batch *waiting, sp_query *query, uint32_t key) {
  int32_t slot = waiting->slots[key & POSITION_BITS];
  sp_query_offer(query, slot, &query->items->bounds[slot]);
}

static void offer_batch(batch *waiting, sp_query *query) {
  sp_i32x4_store(waiting->keys + waiting->key_count, sp_i32x4_splat(NO_KEY));
  uint32_t from = 0, last = (uint32_t)last_key(waiting, query);
  int32_t wanted = query->ranking.wanted;
  /* Taking them in order stops paying when many are wanted, or many are level. */
  for (int32_t left = wanted <= SP_SHORT_RANKING ? wanted + SORTED_TIES : 0; left > 0 && from <= last; left--) {
    from = least_from(waiting, from);
    if (from > last) break;
    offer(waiting, query, from++);
    last = (uint32_t)last_key(waiting, query);
  }
  for (int32_t at = 0; from <= last && at < waiting->key_count; at++) {
    uint32_t key = (uint32_t)waiting->keys[at];
    if (key >= from && key <= (uint32_t)last_key(waiting, query)) offer(waiting, query, key);
  }
  waiting->key_count = waiting->slot_count = 0;
}

SP_INLINE sp_f32x4 floats(sp_i32x4 words) { return __builtin_convertvector(words, sp_f32x4); }

SP_INLINE sp_i32x4 distance_keys(const sp_four_items *four, sp_u16x8 is_box, sp_f32x4 band) {
  sp_f32x4 distance = sp_f32x4_sqrt(floats(sp_sum_squares(sp_gaps(four->offsets, four->sizes & is_box))));
  return sp_i32x4_max((sp_i32x4)(distance - (floats((sp_i32x4)(four->sizes & ~is_box)) + band)), sp_i32x4_splat(0));
}

/* An item is within a box, grown by a radius. Where the ray's line passes that circle, it is inside for a chord.
 * `start` is the key of the ray's start. */
SP_INLINE sp_i32x4 ray_keys(const ranker *ray, const sp_four_items *four, sp_u16x8 is_box, sp_f32x4 thickness,
                            sp_f32x4 start) {
  sp_i16x8 box = (sp_i16x8)(four->sizes & is_box);
  sp_i32x4 across = sp_i16x8_dot(four->offsets, ray->across);
  across =
      sp_i32x4_max(sp_i32x4_max(across, -across) - sp_i16x8_dot(box, sp_i16x8_abs(ray->across)), sp_i32x4_splat(0));
  sp_f32x4 gap = floats(across) * (1.0F / DIRECTION_SCALE),
           radius = floats((sp_i32x4)(four->sizes & ~is_box)) + thickness;
  sp_f32x4 squared = (radius - gap) * (radius + gap);
  sp_f32x4 depth = sp_f32x4_sqrt((sp_f32x4)sp_i32x4_max((sp_i32x4)squared, sp_i32x4_splat(0))) + 2 * SP_BAND +
                   floats(sp_i16x8_dot(box, sp_i16x8_abs(ray->along))) * (1.0F / DIRECTION_SCALE);
  sp_f32x4 middle = floats(sp_i16x8_dot(four->offsets, ray->along)) * (1.0F / DIRECTION_SCALE) + RAY_BIAS;
  return (sp_i32x4)(middle - depth) | ((((sp_i32x4)squared | (sp_i32x4)(middle + depth - start)) >> 31) & NO_KEY);
}

/* Adds the patch's items to the batch. False if that would be more work than a scan. */
SP_INLINE bool gather(ranker *walker, sp_i32x4 patch, const sp_center *center, bool is_ray) {
  if (sp_is_empty_patch(patch)) return true;
  const sp_level *level = walker->level;
  sp_query *query = walker->query;
  walker->work += sp_patch_work(patch);
  if (walker->work > sp_most_work(walker->grid->levels)) return false;
  if (query->recorder.queries) {
    sp_trace_patch(walker->grid, level, query, patch);
    return true;
  }
  batch *waiting = &walker->waiting;
  sp_u16x8 is_box = (sp_u16x8)sp_i32x4_splat(level->round ? 0 : -1);
  sp_f32x4 margin =
      sp_f32x4_splat((float)center->band + (is_ray ? (float)walker->thickness / (float)(1 << center->shift) + 2 : 0));
  sp_f32x4 start = sp_f32x4_splat((float)waiting->offset);
  sp_i32x4 last = sp_i32x4_splat(last_key(waiting, query));
  int32_t *keys = waiting->keys + waiting->key_count, count = waiting->slot_count;
  sp_walk walk = sp_walk_over(level, patch);
  while (sp_next_run(&walk, query)) {
    do {
      if (count > BATCH - 8) {
        waiting->key_count = (int32_t)(keys - waiting->keys);
        offer_batch(waiting, query);
        last = sp_i32x4_splat(last_key(waiting, query));
        keys = waiting->keys;
        count = 0;
      }
      for (int step = 0; step < 2; step++, count += 4) {
        sp_four_items four = sp_read_four(&walk, center);
        sp_i32x4 rough = is_ray ? ray_keys(walker, &four, is_box, margin, start) : distance_keys(&four, is_box, margin);
        sp_i32x4_store(waiting->slots + count, four.slots);
        keys = sp_append_chosen(keys, (rough & ~POSITION_BITS) | ((sp_i32x4){0, 1, 2, 3} + count),
                                sp_i32x4_signs(four.in_cells & ~(rough > last)));
      }
    } while (walk.at < walk.end);
  }
  sp_count_tests(&walk, query);
  waiting->key_count = (int32_t)(keys - waiting->keys);
  waiting->slot_count = count;
  return true;
}

SP_INLINE sp_i32x4 grown(sp_i32x4 box, double margin) {
  return box + (sp_i32x4){-1, -1, 1, 1} * (int32_t)sp_min(2.0 * SP_FARTHEST_PLACE, margin);
}

/* Goes through ever larger squares around the point. Each is the one before it and four more patches. */
static bool rank_by_distance(ranker *walker) {
  const sp_level *level = walker->level;
  sp_query *query = walker->query;
  sp_i64x2 place = sp_place_of(level, sp_f64x2_load(&query->shape.circle.x));
  sp_i32x4 point = sp_low_words(place, place), done = {0, 0, -1, -1};
  if (sp_is_cut_off(point)) return false;
  double per_unit = level->subcells.per_unit[0], wanted = query->ranking.wanted;
  /* Among evenly spread items, this nearly always holds enough. */
  double reach = level->frame.spacing * sqrt((wanted + 2 * sqrt(wanted)) / 3);
  reach = sp_max(reach / 4, reach - 0.4 * level->frame.overhang[0]);
  for (;; reach = 2 * reach + SP_SUBCELLS / 2.0) {
    double needed = query->ranking.cutoff.key * per_unit + SP_BAND;
    sp_i32x4 corners = sp_corners_near(level, grown(point, sp_min(reach, needed)));
    sp_i32x4 patch = sp_patch_under(level, corners);
    if (!sp_is_empty_patch(corners)) {
      sp_center center = sp_center_of(point, corners);
      walker->waiting.scale = 2 * per_unit / (1 << center.shift);
      if (done[2] < 0) {
        if (!gather(walker, patch, &center, false)) return false;
      } else {
        int32_t top = patch[1] > done[1] ? patch[1] : done[1], bottom = patch[3] < done[3] ? patch[3] : done[3];
        sp_i32x4 sides[] = {{patch[0], top, done[0] - 1, bottom},
                            {done[2] + 1, top, patch[2], bottom},
                            {patch[0], patch[1], patch[2], done[1] - 1},
                            {patch[0], done[3] + 1, patch[2], patch[3]}};
        for (int side = 0; side < 4; side++) {
          if (!gather(walker, sides[side], &center, false)) return false;
        }
      }
      offer_batch(&walker->waiting, query);
      done = patch;
    }
    needed = query->ranking.cutoff.key * per_unit + SP_BAND;
    if (needed <= reach || reach > 2.0 * SP_FARTHEST_PLACE) return true;
    sp_i32x4 all = sp_patch_under(level, sp_corners_near(level, grown(point, needed)));
    if (!sp_any_lane(SP_SHUFFLE(all<done, all> done, 0, 1, 6, 7))) return true;
  }
}

SP_INLINE sp_i16x8 in_every_word(double x, double y) {
  sp_i64x2 rounded = (sp_i64x2)((sp_f64x2){x, y} * DIRECTION_SCALE + SP_ROUNDER);
  return (sp_i16x8)sp_i32x4_splat((int32_t)sp_as_halves((sp_u32x4)sp_low_words(rounded, rounded) & 0xffff));
}

/* Goes through slices of a few cells across the axis on which the ray moves most. Lengths are in subcells. */
static bool rank_along_ray(ranker *walker) {
  const sp_level *level = walker->level;
  const sp_level_frame *frame = &level->frame;
  sp_query *query = walker->query;
  double per_unit = level->subcells.per_unit[0], radius = query->extras.reach * per_unit;
  sp_f64x2 start = sp_f64x2_load(&query->ray.path.x0) * per_unit - (SP_ROUNDER - frame->rounder);
  sp_f64x2 delta = sp_f64x2_load(&query->ray.dx) * per_unit;
  double length = sqrt(delta[0] * delta[0] + delta[1] * delta[1]);
  if (!(sp_max(fabs(start[0]), fabs(start[1])) + radius < SP_FARTHEST_PLACE / 2.0 && length < INFINITY)) return false;
  /* The band covers a ray that is too short to have a direction. */
  sp_f64x2 unit = length > 0x1p-4 ? delta / length : (sp_f64x2){1, 0};
  walker->along = in_every_word(unit[0], unit[1]);
  walker->across = in_every_word(-unit[1], unit[0]);
  walker->thickness = 2 * radius;

  int major = fabs(unit[1]) > fabs(unit[0]), bits = major ? SP_SUBCELL_BITS : level->subcells.column_bits;
  double sign = copysign(1, unit[major]), pace = sign / unit[major];
  /* The ray can touch an item whose first corner is within `reach` of a point that moves on from `corner`. */
  sp_f64x2 half = (sp_f64x2){frame->overhang[0], frame->overhang[1]} / 2, corner = start - half,
           reach = half + radius + SP_BAND;
  sp_box filed = {frame->low[0] - reach[0], frame->low[1] - reach[1], frame->high[0] + reach[0],
                  frame->high[1] + reach[1]};
  sp_span x = sp_slab(filed.min_x, filed.max_x, corner[0], unit[0]),
          y = sp_slab(filed.min_y, filed.max_y, corner[1], unit[1]);
  double enter = sp_max(0, sp_max(x.enter, y.enter)), leave = sp_min(x.exit, y.exit);
  double end = sp_min(leave, query->ranking.cutoff.key * length);
  if (enter > end) return true;
  int32_t step = sign > 0 ? 1 : -1, cells = STRIDE << (SP_SUBCELL_BITS - bits);
  int32_t cell = (int32_t)floor(corner[major] + enter * unit[major] - sign * reach[major]) >> bits;
  for (;; cell += step * cells) {
    double near = (double)(cell + (step < 0)) * (1 << bits), to_near = (near - corner[major]) * sign;
    double from = sp_max(enter, (to_near - reach[major]) * pace);
    if (from > end) return true;
    double to = sp_min(end, (to_near + STRIDE * SP_SUBCELLS + reach[major]) * pace);
    sp_f64x2 a = corner + from * unit, b = corner + to * unit;
    sp_i32x4 corners = sp_low_words((sp_i64x2)(sp_f64x2_min(a, b) - reach + SP_ROUNDER),
                                    (sp_i64x2)(sp_f64x2_max(a, b) + reach + SP_ROUNDER));
    int32_t first = (step > 0 ? cell : cell - cells + 1) * (1 << bits), last = first + STRIDE * SP_SUBCELLS - 1;
    sp_i32x4 low = sp_i32x4_max(frame->low, major ? (sp_i32x4){0, first} : (sp_i32x4){first, 0});
    sp_i32x4 high =
        sp_i32x4_min(frame->high, major ? (sp_i32x4){0, 0, INT32_MAX, last} : (sp_i32x4){0, 0, last, INT32_MAX});
    corners = SP_SHUFFLE(sp_i32x4_max(corners, low), sp_i32x4_min(corners, high), 0, 1, 6, 7);
    if (sp_is_empty_patch(corners)) {
      walker->work++;
      continue;
    }
    sp_i64x2 place = (sp_i64x2)(2 * (start + from * unit) + SP_ROUNDER);
    sp_i32x4 doubled = sp_low_words(place, place), thick = grown(sp_i32x4_splat(0), radius);
    sp_center center = sp_center_of(((doubled + (sp_i32x4){0, 0, 1, 1}) >> 1) + thick, corners);
    double scale = 2.0 / (1 << center.shift);
    walker->waiting.scale = length * scale;
    walker->waiting.offset = RAY_BIAS - from * scale;
    if (!gather(walker, sp_patch_under(level, corners), &center, true)) return false;
    offer_batch(&walker->waiting, query);
    end = sp_min(leave, query->ranking.cutoff.key * length);
  }
}

void sp_sorted_grid_rank(sp_sorted_grid *grid, sp_query *query) {
  ranker walker;
  walker.grid = grid;
  walker.query = query;
  walker.work = 0;
  walker.waiting.key_count = walker.waiting.slot_count = 0;
  walker.waiting.offset = 0;
  uint64_t tested = query->stats.items_tested;
  bool done = true;
  for (int32_t i = 0; done && i < grid->level_count; i++) {
    walker.level = &grid->levels[i];
    done = sp_query_is_ray(query) ? rank_along_ray(&walker) : rank_by_distance(&walker);
  }
  if (!done) {
    walker.work = sp_most_work(grid->levels);
    sp_query_start_ranking(query, query->ranking.wanted, query->ranking.floor, query->ranking.cutoff.key);
    sp_scan(query, NULL, query->items->count);
  } else if (grid->loose.count > 0) {
    sp_scan(query, grid->loose.slots, grid->loose.count);
  }
  grid->excess_work += walker.work + WORK_PER_KEY * (int64_t)(query->stats.items_tested - tested) - TREE_WORK -
                       TREE_WORK_PER_ITEM * (int64_t)query->ranking.count;
}
