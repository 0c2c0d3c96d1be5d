#include "index/query.h"

#include <string.h>

bool sp_query_wants(const sp_query *query, double key, int32_t least_id) {
  /* A tiny square may have been rounded up by much of its size. */
  double score = sp_query_is_ray(query) ? key : key < SP_TINY_SQUARE ? 0 : sqrt(key);
  sp_keyed best_possible = {score, least_id, SP_NONE};
  return sp_makes_the_cut(&query->ranking, &best_possible);
}

/* Whether the whole box is on one side of the path's line, by more than the reach on each axis and far more than any
 * test of a shape rounds. */
static bool is_clear_of(const sp_segment *path, double reach, const sp_box *box) {
  double dx = path->x1 - path->x0, dy = path->y1 - path->y0, length = fabs(dx) + fabs(dy);
  if (dx == 0 || dy == 0) return false;
  double slack = (reach + length) * 0x1p-26 + (fabs(path->x0) + fabs(path->y0)) * 0x1p-46 + 0x1p-400;
  return sp_gap_from_line(path, box) > (reach + slack) * length + DBL_MIN;
}

double sp_query_rare_key(const sp_query *query, const sp_box *box) {
  if (query->kind == SP_QUERY_RAY) return sp_ray_entry(&query->ray, box);
  if (query->kind < SP_QUERY_CIRCLE) return is_clear_of(sp_query_path(query), query->extras.reach, box) ? INFINITY : 0;
  if (query->kind == SP_QUERY_THICK_RAY) return sp_thick_ray_entry(&query->ray, query->extras.reach, box);
  return sp_polygon_meets_box(query->extras.polygon, box) ? 0 : INFINITY;
}

bool sp_query_ray_hits(const sp_query *query, const sp_shape *shape, sp_hit *hit) {
  return query->kind == SP_QUERY_RAY ? sp_ray_hits(&query->ray, shape, hit)
                                     : sp_thick_ray_hits(&query->ray, query->extras.reach, shape, hit);
}

static bool meets_shape(const sp_query *query, int32_t slot) {
  if (sp_query_bounds_decide(query) && sp_is_its_own_bounds(query->shape.kind)) return true;
  sp_shape item;
  sp_item_shape(query->items, slot, &item);
  return sp_shapes_meet(&query->shape, &item, query->touching);
}

/* Where items are their own bounds, this spares two reads that would likely miss the cache. */
SP_INLINE void shape_of(const sp_query *query, int32_t slot, const sp_box *bounds, sp_shape *item) {
  if (query->items->shaped_count == 0) {
    item->bounds = *bounds;
    item->kind = SP_BOX;
  } else {
    sp_item_shape(query->items, slot, item);
  }
}

static bool is_in_circle(const sp_query *query, int32_t slot, const sp_box *bounds) {
  const sp_circle *circle = &query->shape.circle;
  if (sp_box_distance_squared(bounds, circle->x, circle->y) > query->limit) return false;
  if (sp_query_squares_decide(query) || query->extras.is_rough) return true;
  return sp_query_distance(query, slot, bounds) <= circle->radius;
}

static bool meets_query(const sp_query *query, int32_t slot, const sp_box *bounds) {
  const sp_query_extras *extras = &query->extras;
  if (!sp_box_touches_at_once(&query->shape.bounds, bounds)) return false;
  if (query->kind == SP_QUERY_CIRCLE) return is_in_circle(query, slot, bounds);
  if (query->kind < SP_QUERY_CIRCLE && sp_query_path(query) && sp_query_rare_key(query, bounds) > 0) return false;
  if (query->kind == SP_QUERY_BOUNDS) return true;
  if (!extras->polygon && !extras->near) return meets_shape(query, slot);
  sp_shape item;
  shape_of(query, slot, bounds, &item);
  return extras->near ? sp_shapes_within(extras->near, &item, extras->reach) : sp_polygon_meets(extras->polygon, &item);
}

static bool offer_to_nearest(sp_query *query, int32_t slot, const sp_box *bounds) {
  if (sp_box_distance_squared(bounds, query->shape.circle.x, query->shape.circle.y) > query->limit) return false;
  return sp_query_rank(query, slot, sp_query_distance(query, slot, bounds));
}

static bool offer_to_ray(sp_query *query, int32_t slot, const sp_box *bounds) {
  sp_shape item;
  shape_of(query, slot, bounds, &item);
  sp_hit hit;
  if (!sp_query_ray_hits(query, &item, &hit) || !sp_query_rank(query, slot, hit.t)) return false;
  query->latest_hit = hit;
  return true;
}

/* Points that were skipped have not searched for their own pairs. */
static bool is_paired_already(const sp_query *query, int32_t slot) {
  return slot < query->extras.least_slot &&
         !(query->extras.skips_flat && sp_item_flatness(query->items, slot) == SP_NO_SIZE);
}

bool sp_query_offer(sp_query *query, int32_t slot, const sp_box *bounds) {
  if (query->extras.any && (is_paired_already(query, slot) || sp_query_is_over(query) || !sp_query_sees(query, slot))) {
    return false;
  }
  if (sp_query_is_ranked(query)) {
    return sp_query_is_ray(query) ? offer_to_ray(query, slot, bounds) : offer_to_nearest(query, slot, bounds);
  }
  if (!meets_query(query, slot, bounds)) return false;
  if (query->kind == SP_QUERY_PAIRS) {
    sp_query_add_pair(query, slot, query->probe);
  } else {
    query->found[query->found_count] = slot;
    sp_query_count_found(query, query->found_count + 1);
  }
  return true;
}

void sp_query_restart(sp_query *query) {
  sp_query_clear_answer(query);
  sp_trace *trace = &query->recorder.trace;
  while (trace->count > 0 && trace->steps[trace->count - 1].type <= SP_STEP_TEST) {
    trace->count--;
    trace->truncated = false;
  }
}

void sp_query_set_probe(sp_query *query, const sp_items *items, int32_t slot) {
  sp_item_shape(items, slot, &query->shape);
  query->probe = slot;
  query->probe_id = sp_item_id(items, slot);
}

bool sp_pair_list_grow(sp_pair_list *list) {
  list->may_grow =
      list->capacity < SP_MAX_GUESSED_PAIRS && SP_RESERVE(list->pairs, list->capacity, list->capacity + 256);
  return list->may_grow;
}

void sp_query_add_pairs(sp_query *query, sp_slot_pair *pairs, int32_t count) {
  sp_pair_list *list = &query->pair_list;
  uint64_t end = list->count + (uint64_t)count;
  while (end > (uint64_t)list->capacity && list->may_grow) sp_pair_list_grow(list);
  /* If they do not all fit, the whole list is made again. */
  if (count > 0 && end <= (uint64_t)list->capacity) {
    memcpy(list->pairs + list->count, pairs, (size_t)count * sizeof *pairs);
  }
  list->count = end;
}
