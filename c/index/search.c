/* The queries that return items: check the arguments, let the structure walk, and turn slots into ids. */
#include "index/search.h"

/* A re-entrant filter that refuses too many is offered this many times as many. */
enum { RANKING_GROWTH = 4 };

SP_INLINE void walk(sp_index *index) {
  sp_structure *structure = index->structure;
  if (index->items.count == 0) return;
  if (sp_structure_ready(structure)) {
    structure->type->search(structure, &index->query);
  } else {
    /* Without memory for a structure, the answer is slow but still right. */
    sp_test_every_item(&index->query);
  }
  sp_index_end_walk(index);
}

static int32_t search(sp_index *index) {
  sp_query *query = &index->query;
  walk(index);
  const int32_t *id_of_slot = index->items.ids.of_slot;
  for (int32_t i = 0; id_of_slot && i < query->found_count; i++) query->found[i] = id_of_slot[query->found[i]];
  return query->found_count;
}

SP_INLINE int32_t search_box(sp_index *index, sp_query_kind kind, sp_box box) {
  sp_status status = sp_search_box_check(&box);
  if (status != SP_OK) return status;
  if (!sp_index_begin_query(index, kind)) return SP_BUSY;
  index->query.shape.kind = SP_BOX;
  index->query.shape.bounds = box;
  return search(index);
}

int32_t sp_index_search_box(sp_index *index, double min_x, double min_y, double max_x, double max_y) {
  return search_box(index, SP_QUERY_SHAPE, (sp_box){min_x, min_y, max_x, max_y});
}

int32_t sp_index_search_bounds(sp_index *index, const sp_box *box) { return search_box(index, SP_QUERY_BOUNDS, *box); }

static sp_status begin_round(sp_index *index, sp_query_kind kind, sp_circle circle) {
  if (!sp_is_point(circle.x, circle.y) || !(circle.radius >= 0)) {
    return circle.radius < 0 ? SP_NEGATIVE_SIZE : SP_BAD_NUMBER;
  }
  if (!sp_index_begin_query(index, kind)) return SP_BUSY;
  index->query.shape = (sp_shape){.bounds = sp_circle_bounds(&circle), .circle = circle, .kind = SP_CIRCLE};
  return SP_OK;
}

int32_t sp_index_search_circle(sp_index *index, double x, double y, double radius) {
  sp_status status = begin_round(index, SP_QUERY_CIRCLE, (sp_circle){x, y, radius});
  if (status != SP_OK) return status;
  /* A circle's bounds are rounded, so pruning leaves a little room for the narrow phase to decide. */
  double reach = index->items.shaped_count == 0 ? radius : radius + (radius + fabs(x) + fabs(y)) * 0x1p-40;
  index->query.limit = reach * reach;
  return search(index);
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

/* The same for a re-entrant filter. The first walk is the one that no filter would take. Each longer ranking starts
 * with the one before it, so the filter meets each id once, and in order. */
static bool rank_then_filter(sp_index *index, int32_t wanted, double worst, const sp_filter *filter) {
  sp_ranking *ranking = &index->query.ranking;
  sp_keyed *accepted = sp_alloc_array((size_t)wanted, sizeof *accepted);
  int32_t count = 0, asked = 0, all = index->items.count;
  bool ranked = accepted && rank(index, wanted, worst, NULL);
  while (ranked) {
    sp_paused_query paused;
    sp_index_pause(index, &paused);
    for (const sp_ranking *offered = &paused.query.ranking; asked < offered->count && count < wanted; asked++) {
      if (filter->accepts(filter->context, offered->best[asked].tie)) accepted[count++] = offered->best[asked];
    }
    sp_index_resume(index, &paused);
    if (count == wanted || asked < ranking->wanted || asked == all) break;
    sp_query_restart(&index->query);
    ranked = rank(index, asked <= all / RANKING_GROWTH ? RANKING_GROWTH * asked : all, worst, NULL);
  }
  for (int32_t i = 0; i < count; i++) ranking->best[i] = accepted[i];
  ranking->count = count;
  sp_free(accepted);
  return ranked;
}

/* Leaves the best k in query.ranking, and their ids in query.found. */
static int32_t find_best(sp_index *index, int32_t k, double worst, const sp_filter *filter) {
  int32_t wanted = k < index->items.count ? k : index->items.count;
  if (wanted <= 0) return k < 0 ? SP_NEGATIVE_SIZE : 0;
  bool ranked = filter && index->reentrant_filters ? rank_then_filter(index, wanted, worst, filter)
                                                   : rank(index, wanted, worst, filter);
  if (!ranked) return SP_NO_MEMORY;
  sp_query *query = &index->query;
  for (int32_t i = 0; i < query->ranking.count; i++) query->found[i] = query->ranking.best[i].tie;
  return query->ranking.count;
}

int32_t sp_index_nearest(sp_index *index, double x, double y, int32_t k, double max_distance, const sp_filter *filter) {
  sp_status status = begin_round(index, SP_QUERY_NEAREST, (sp_circle){x, y, max_distance});
  return status == SP_OK ? find_best(index, k, max_distance, filter) : status;
}

int32_t sp_index_raycast(sp_index *index, double x0, double y0, double x1, double y1, int32_t k,
                         const sp_filter *filter) {
  if (!sp_is_point(x0, y0) || !sp_is_point(x1, y1)) return SP_BAD_NUMBER;
  if (!sp_index_begin_query(index, SP_QUERY_RAY)) return SP_BUSY;
  sp_query *query = &index->query;
  sp_segment path = {x0, y0, x1, y1};
  query->ray = sp_ray_along(path);
  query->shape = (sp_shape){.bounds = sp_segment_bounds(&path), .segment = path, .kind = SP_SEGMENT};
  int32_t count = find_best(index, k, 1, filter);
  if (!SP_RESERVE(index->hits, index->hit_capacity, count)) return SP_NO_MEMORY;
  for (int32_t i = 0; i < count; i++) {
    if (query->ranking.wanted == 1) {
      index->hits[i] = query->latest_hit;
    } else {
      sp_shape item;
      sp_item_shape(&index->items, query->ranking.best[i].slot, &item);
      sp_ray_hits(&query->ray, &item, &index->hits[i]);
    }
    index->hits[i].id = query->found[i];
  }
  return count;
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
