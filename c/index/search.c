/* The queries that return items: check the arguments, let the structure walk, and turn slots into ids. */
#include "index/search.h"

#include <string.h>

/* A filter that is asked after the walk, and refuses too many, is offered this many times as many. */
enum { OFFER_GROWTH = 4 };
/* Once it has refused this many of the nearest, their distances show how far to look for more. */
enum { LEAST_FOR_RING = 16 };
/* Each ring takes the area that has been searched to this many times its size. */
#define RING_GROWTH 2.0

void sp_index_walk(sp_index *index) {
  sp_structure *structure = index->structure;
  if (index->items.count == 0) return;
  if (sp_structure_ready(structure)) {
    structure->type->search(structure, &index->query);
  } else {
    /* Without memory for a structure, the answer is slow but still right. */
    sp_test_every_item(&index->query);
  }
}

SP_INLINE void walk(sp_index *index) {
  sp_index_walk(index);
  sp_index_end_walk(index);
}

static int32_t search(sp_index *index) {
  sp_query *query = &index->query;
  walk(index);
  const sp_ids *ids = &index->items.ids;
  if (sp_ids_are_slots(ids)) return query->found_count;
  for (int32_t i = 0; i < query->found_count; i++) query->found[i] = sp_id_of(ids, query->found[i]);
  return query->found_count;
}

/* Returns the filter. The selection is not read again, so the filter's own queries may reuse it. */
SP_INLINE const sp_filter *select_items(sp_query *query, const sp_selection *among) {
  if (!among) return NULL;
  query->extras.mask = among->mask;
  query->extras.any |= among->mask.on;
  return among->filter;
}

/* Each longer walk finds first what the one before it found, so the filter meets each id once. */
static int32_t search_then_filter(sp_index *index, int32_t wanted, const sp_filter *filter) {
  sp_query *query = &index->query;
  int32_t *kept = NULL, capacity = 0, count = 0;
  bool has_memory = sp_structure_ready(index->structure);
  for (int32_t asked = 0; has_memory;) {
    double limit = query->limit;
    int32_t fresh = search(index) - asked, end = count + fresh;
    has_memory = SP_RESERVE(kept, capacity, end + 1) && kept;
    if (!has_memory) break;
    memcpy(kept + count, query->found + asked, (size_t)fresh * sizeof *kept);
    asked += fresh;
    sp_paused_query paused;
    sp_index_pause(index, &paused);
    for (int32_t at = count; at < end && count < wanted; at++) {
      if (filter->accepts(filter->context, kept[at])) kept[count++] = kept[at];
    }
    sp_index_resume(index, &paused);
    if (count == wanted || !sp_query_is_over(query)) {
      memcpy(query->found, kept, (size_t)count * sizeof *kept);
      break;
    }
    sp_query_restart(query);
    query->limit = limit;
    query->extras.most_found = asked < INT32_MAX / OFFER_GROWTH ? OFFER_GROWTH * asked : INT32_MAX;
  }
  sp_free(kept);
  return has_memory ? count : SP_NO_MEMORY;
}

static int32_t search_among(sp_index *index, int32_t limit, const sp_selection *among) {
  sp_query *query = &index->query;
  if (limit <= 0 || index->items.count == 0) return limit < 0 ? SP_NEGATIVE_SIZE : 0;
  if (limit < index->items.count) {
    query->extras.most_found = limit;
    query->extras.any = true;
  }
  const sp_filter *filter = select_items(query, among);
  return filter ? search_then_filter(index, limit, filter) : search(index);
}

SP_INLINE sp_status begin_box(sp_index *index, sp_query_kind kind, sp_box box) {
  sp_status status = sp_search_box_check(&box);
  if (status != SP_OK) return status;
  if (!sp_index_begin_query(index, kind)) return SP_BUSY;
  index->query.shape.kind = SP_BOX;
  index->query.shape.bounds = box;
  return SP_OK;
}

int32_t sp_index_search_box(sp_index *index, double min_x, double min_y, double max_x, double max_y) {
  sp_status status = begin_box(index, SP_QUERY_SHAPE, (sp_box){min_x, min_y, max_x, max_y});
  return status == SP_OK ? search(index) : status;
}

int32_t sp_index_search_box_among(sp_index *index, double min_x, double min_y, double max_x, double max_y,
                                  int32_t limit, const sp_selection *among) {
  sp_status status = begin_box(index, SP_QUERY_SHAPE, (sp_box){min_x, min_y, max_x, max_y});
  return status == SP_OK ? search_among(index, limit, among) : status;
}

int32_t sp_index_search_polygon(sp_index *index, const double *xy, int32_t corners, int32_t limit,
                                const sp_selection *among) {
  if (corners < 0 || limit < 0) return SP_NEGATIVE_SIZE;
  if (sp_find_bad_shape(SP_POINT, xy, corners) != SP_NONE) return SP_BAD_NUMBER;
  if (corners == 0) return sp_index_begin_query(index, SP_QUERY_POLYGON) ? 0 : SP_BUSY;
  sp_polygon polygon;
  if (!sp_polygon_create(&polygon, xy, corners)) return SP_NO_MEMORY;
  int32_t count = begin_box(index, SP_QUERY_POLYGON, polygon.boxes[0]);
  if (count == SP_OK) {
    index->query.extras = (sp_query_extras){.any = true, .polygon = &polygon};
    count = search_among(index, limit, among);
    index->query.extras.polygon = NULL;
  }
  sp_free(polygon.boxes);
  return count;
}

static sp_status begin_round(sp_index *index, sp_query_kind kind, sp_circle circle) {
  if (!sp_is_point(circle.x, circle.y) || !(circle.radius >= 0)) {
    return circle.radius < 0 ? SP_NEGATIVE_SIZE : SP_BAD_NUMBER;
  }
  if (!sp_index_begin_query(index, kind)) return SP_BUSY;
  index->query.shape = (sp_shape){.bounds = sp_circle_bounds(&circle), .circle = circle, .kind = SP_CIRCLE};
  return SP_OK;
}

int32_t sp_index_search_circle_among(sp_index *index, double x, double y, double radius, int32_t limit,
                                     const sp_selection *among) {
  sp_status status = begin_round(index, SP_QUERY_CIRCLE, (sp_circle){x, y, radius});
  if (status != SP_OK) return status;
  /* An item that is a little too far can have a distance that rounds to the radius, so pruning leaves room for it. */
  sp_query *query = &index->query;
  double reach = sp_widest_gap(radius), reach_x = reach, reach_y = reach;
  if (sp_query_squares_decide(query)) {
    query->limit = sp_largest_square(radius);
  } else {
    query->limit = reach * reach + DBL_MIN;
    /* A segment's nearest point can lie between two doubles. */
    reach_x += fabs(x) * 0x1p-51 + SP_TINY_SQUARE;
    reach_y += fabs(y) * 0x1p-51 + SP_TINY_SQUARE;
  }
  query->shape.bounds = (sp_box){x - reach_x, y - reach_y, x + reach_x, y + reach_y};
  return search_among(index, limit, among);
}

int32_t sp_index_search_circle(sp_index *index, double x, double y, double radius) {
  return sp_index_search_circle_among(index, x, y, radius, INT32_MAX, NULL);
}

/* Leaves the best `wanted`, which is at most the number of items, in query.ranking, in order. */
static bool rank(sp_index *index, int32_t wanted, double worst, const sp_filter *filter) {
  sp_query *query = &index->query;
  if (!SP_RESERVE(query->ranking.best, query->ranking.capacity, wanted)) return false;
  sp_query_start_ranking(query, wanted, worst, filter);
  sp_lock lock = index->lock;
  if (filter) index->lock = SP_NO_CHANGES_OR_QUERIES;
  walk(index);
  index->lock = lock;
  sp_sort_ranking(&query->ranking);
  return true;
}

/* Ranks all the items from the floor to a distance. With no need to find them in order, this is many times as quick as
 * `rank`. False if there are `most`, or for want of memory. */
static bool rank_ring(sp_index *index, double distance, int32_t most) {
  sp_query *query = &index->query;
  sp_ranking *ranking = &query->ranking;
  if (!SP_RESERVE(ranking->best, ranking->capacity, (int64_t)most + SP_FOUND_SLACK)) return false;
  sp_query_restart(query);
  sp_query_start_ranking(query, most, distance, NULL);
  ranking->is_ring = query->extras.any = true;
  query->shape.bounds = SP_WHOLE_PLANE;
  walk(index);
  for (int32_t i = 0; !sp_ids_are_slots(&index->items.ids) && i < ranking->count; i++) {
    ranking->best[i].tie = sp_item_id(&index->items, ranking->best[i].slot);
  }
  return !sp_query_is_over(query) && sp_sort_ring(ranking);
}

/* The same for a re-entrant filter. The first walk is the one that no filter would take. Each later ranking goes on
 * from the one before it, so the filter meets each id once, and in order. */
static bool rank_then_filter(sp_index *index, int32_t wanted, double worst, const sp_filter *filter) {
  sp_query *query = &index->query;
  sp_ranking *ranking = &query->ranking;
  sp_keyed *accepted = sp_alloc_array((size_t)wanted, sizeof *accepted);
  int32_t count = 0, asked = 0, all = index->items.count;
  bool ranked = accepted && rank(index, wanted, worst, NULL);
  /* Rings spread from `start`: the nearest item, or the first beyond a gap or at the edge of a crowd. */
  for (double start = -1; ranked;) {
    const sp_keyed *offered = ranking->best, *end = offered + ranking->count;
    while (offered < end && !sp_keyed_before(&ranking->floor, offered)) offered++;
    bool grew = offered < end;
    if (grew && start < 0) start = offered->key;
    if (grew) ranking->floor = end[-1];
    asked += (int32_t)(end - offered);
    sp_paused_query paused;
    sp_index_pause(index, &paused);
    for (; offered < end && count < wanted; offered++) {
      if (index->sieve) {
        offered +=
            index->sieve(filter->context, &offered->tie, sizeof *offered / sizeof(int32_t), (int32_t)(end - offered));
        if (offered == end) break;
      } else if (!filter->accepts(filter->context, offered->tie)) {
        continue;
      }
      accepted[count++] = *offered;
    }
    sp_index_resume(index, &paused);
    double reached = ranking->cutoff.key;
    if (count == wanted || asked == all || (reached == worst && ranking->count < ranking->wanted)) break;

    /* Where items are evenly spread, the next ring holds about as many as have been asked about. */
    double further = sp_min(worst, sqrt(start * start + RING_GROWTH * (reached - start) * (reached + start)));
    int32_t more = asked < all / OFFER_GROWTH ? (OFFER_GROWTH - 1) * asked : all;
    if (query->kind == SP_QUERY_NEAREST && asked >= LEAST_FOR_RING && reached > SP_TINY_LENGTH && further > reached) {
      if (grew && rank_ring(index, further, more)) continue;
      /* A short ranking shows how the items lie from here on. */
      more = asked / OFFER_GROWTH;
      start = -1;
    }
    sp_query_restart(query);
    ranked = rank(index, more, worst, NULL);
  }
  for (int32_t i = 0; i < count; i++) ranking->best[i] = accepted[i];
  ranking->count = count;
  sp_free(accepted);
  return ranked;
}

void sp_index_set_sieve(sp_index *index, sp_sieve sieve) { index->sieve = sieve; }

/* Leaves the best k in query.ranking, and their ids in query.found. */
static int32_t find_best(sp_index *index, int32_t k, double worst, const sp_selection *among) {
  const sp_filter *filter = select_items(&index->query, among);
  int32_t wanted = k < index->items.count ? k : index->items.count;
  if (wanted <= 0) return k < 0 ? SP_NEGATIVE_SIZE : 0;
  index->query.ranking.floor.key = -1;
  bool ranked = filter && index->reentrant_filters ? rank_then_filter(index, wanted, worst, filter)
                                                   : rank(index, wanted, worst, filter);
  if (!ranked) return SP_NO_MEMORY;
  sp_query *query = &index->query;
  for (int32_t i = 0; i < query->ranking.count; i++) query->found[i] = query->ranking.best[i].tie;
  return query->ranking.count;
}

int32_t sp_index_nearest_among(sp_index *index, double x, double y, int32_t k, double max_distance,
                               const sp_selection *among) {
  sp_status status = begin_round(index, SP_QUERY_NEAREST, (sp_circle){x, y, max_distance});
  return status == SP_OK ? find_best(index, k, max_distance, among) : status;
}

int32_t sp_index_nearest(sp_index *index, double x, double y, int32_t k, double max_distance, const sp_filter *filter) {
  return sp_index_nearest_among(index, x, y, k, max_distance, &(sp_selection){.filter = filter});
}

int32_t sp_index_raycast_among(sp_index *index, double x0, double y0, double x1, double y1, double radius, int32_t k,
                               const sp_selection *among) {
  if (!sp_is_point(x0, y0) || !sp_is_point(x1, y1) || !sp_is_coordinate(radius)) return SP_BAD_NUMBER;
  if (radius < 0) return SP_NEGATIVE_SIZE;
  if (!sp_index_begin_query(index, radius > 0 ? SP_QUERY_THICK_RAY : SP_QUERY_RAY)) return SP_BUSY;
  sp_query *query = &index->query;
  sp_segment path = {x0, y0, x1, y1};
  query->ray = sp_ray_along(path);
  query->shape = (sp_shape){.bounds = sp_segment_bounds(&path), .segment = path, .kind = SP_SEGMENT};
  if (radius > 0) {
    query->shape = (sp_shape){.bounds = sp_thick_ray_bounds(&query->ray, radius), .kind = SP_BOX};
    query->extras = (sp_query_extras){.any = true, .reach = radius};
  }
  int32_t count = find_best(index, k, 1, among);
  if (!SP_RESERVE(index->hits, index->hit_capacity, count)) return SP_NO_MEMORY;
  for (int32_t i = 0; i < count; i++) {
    if (query->ranking.wanted == 1) {
      index->hits[i] = query->latest_hit;
    } else {
      sp_shape item;
      sp_item_shape(&index->items, query->ranking.best[i].slot, &item);
      sp_query_ray_hits(query, &item, &index->hits[i]);
    }
    index->hits[i].id = query->found[i];
  }
  return count;
}

int32_t sp_index_raycast(sp_index *index, double x0, double y0, double x1, double y1, int32_t k,
                         const sp_filter *filter) {
  return sp_index_raycast_among(index, x0, y0, x1, y1, 0, k, &(sp_selection){.filter = filter});
}

sp_status sp_index_distance_to(const sp_index *index, int32_t id, double x, double y, double *distance) {
  int32_t slot = sp_item_slot(&index->items, id);
  if (slot == SP_NONE || !sp_is_point(x, y)) return slot == SP_NONE ? SP_NOT_FOUND : SP_BAD_NUMBER;
  sp_shape item;
  sp_item_shape(&index->items, slot, &item);
  *distance = sp_shape_distance(&item, x, y);
  return SP_OK;
}

const int32_t *sp_index_ids(const sp_index *index) { return index->query.found; }

const sp_hit *sp_index_hits(const sp_index *index) { return index->hits; }
