/* The queries that return items. Each checks its arguments and sets up the index's query. The walk, or with a filter
 * index/filter.c, then leaves slots in query.found, and those become the answer's ids. */
#include "index/batches.h"
#include "index/filter.h"
#include "index/own_distance.h"

/* `count` may be a status. */
SP_INLINE int32_t answer_with_ids(sp_index *index, int32_t count) {
  sp_index_end_walk(index);
  int32_t *found = index->query.found;
  index->answer.ids = found;
  const sp_ids *ids = &index->items.ids;
  if (sp_ids_are_slots(ids)) return count;
  for (int32_t i = 0; i < count; i++) found[i] = sp_id_of(ids, found[i]);
  return count;
}

/* The lowest ids could be anywhere, so a limit does not shorten this walk. */
static int32_t search_sorted(sp_index *index, sp_filter filter, int32_t wanted) {
  sp_index_walk(index);
  int32_t count = answer_with_ids(index, index->query.found_count);
  if (!sp_sort_ids(index->query.found, count)) return SP_NO_MEMORY;
  if (!filter.accepts || count == 0) return count < wanted ? count : wanted;
  count = sp_keep_accepted(index, filter, count, wanted);
  index->answer.ids = index->query.found;
  return count;
}

SP_INLINE int32_t search(sp_index *index, const sp_options *options) {
  sp_query *query = &index->query;
  if (options) {
    int32_t wanted = options->search_limit != 0 && options->search_limit < index->items.count ? options->search_limit
                                                                                              : index->items.count;
    if (wanted <= 0) return 0;
    if (options->sorted) return search_sorted(index, sp_filter_of(options), wanted);
    if (wanted < index->items.count) {
      query->extras.most_found = wanted;
      query->extras.any = true;
    }
    if (options->filter) return answer_with_ids(index, sp_find_accepted(index, sp_filter_of(options), wanted, 0));
  }
  sp_index_walk(index);
  return answer_with_ids(index, query->found_count);
}

SP_INLINE void begin_box(sp_index *index, sp_query_kind kind, const sp_box *box, const sp_options *options) {
  sp_index_begin_query(index, kind, options);
  sp_query_set_bounds(&index->query, SP_BOX, (sp_f64x2){box->min_x, box->min_y}, (sp_f64x2){box->max_x, box->max_y});
}

int32_t sp_index_search_box(sp_index *index, double min_x, double min_y, double max_x, double max_y,
                            const sp_options *options) {
  sp_box box = {min_x, min_y, max_x, max_y};
  sp_status status = sp_search_box_check(&box);
  if (status != SP_OK) return status;
  begin_box(index, SP_QUERY_SHAPE, &box, options);
  return search(index, options);
}

int32_t sp_index_search_polygon(sp_index *index, const double *xy, int32_t corners, const sp_options *options) {
  if (corners < 0) return SP_NEGATIVE_SIZE;
  if (sp_find_bad_shape(SP_POINT, xy, corners) != SP_NONE) return SP_BAD_NUMBER;
  sp_fill_rule rule = options ? options->fill_rule : SP_EVEN_ODD;
  if (rule != SP_EVEN_ODD && rule != SP_NONZERO) return SP_BAD_OPTION;
  sp_polygon polygon = {0};
  if (corners > 0 && !sp_polygon_create(&polygon, xy, corners, rule)) return SP_NO_MEMORY;
  begin_box(index, SP_QUERY_POLYGON, corners > 0 ? &polygon.boxes[0] : &SP_EMPTY_BOX, options);
  index->query.extras.any = true;
  index->query.extras.polygon = &polygon;
  int32_t count = corners > 0 ? search(index, options) : 0;
  index->query.extras.polygon = NULL;
  sp_free(polygon.boxes);
  return count;
}

int32_t sp_index_search_circle(sp_index *index, double x, double y, double radius, const sp_options *options) {
  sp_status status = sp_check_reach(x, y, radius);
  if (status != SP_OK) return status;
  sp_index_begin_query(index, SP_QUERY_CIRCLE, options);
  sp_query_set_circle(&index->query, (sp_circle){x, y, radius});
  return search(index, options);
}

/* The best k whose distance or t is at most `worst`. */
SP_INLINE int32_t find_best(sp_index *index, int32_t k, double worst, sp_filter filter) {
  int32_t wanted = k < index->items.count ? k : index->items.count;
  if (wanted <= 0) return k < 0 ? SP_NEGATIVE_SIZE : 0;
  bool is_long = wanted > SP_MOST_RANKED && !sp_query_is_ray(&index->query);
  if (filter.accepts || is_long) return sp_find_accepted(index, filter, wanted, worst);
  return sp_index_rank(index, wanted, SP_NO_FLOOR, worst, false);
}

int32_t sp_index_nearest(sp_index *index, double x, double y, int32_t k, double max_distance,
                         const sp_options *options) {
  sp_status status = sp_check_reach(x, y, max_distance);
  if (status != SP_OK) return status;
  sp_index_begin_query(index, SP_QUERY_NEAREST, options);
  sp_query_set_nearest(&index->query, (sp_circle){x, y, max_distance});
  if (options && options->distance && k > 0) return answer_with_ids(index, sp_rank_by_own_distance(index, k, options));
  return answer_with_ids(index, find_best(index, k, max_distance, sp_filter_of(options)));
}

int32_t sp_index_raycast(sp_index *index, double x0, double y0, double x1, double y1, int32_t k,
                         const sp_options *options) {
  double radius = options ? options->ray_radius : 0;
  if (!sp_is_point(x0, y0) || !sp_is_point(x1, y1) || !sp_is_coordinate(radius)) return SP_BAD_NUMBER;
  if (radius < 0) return SP_NEGATIVE_SIZE;
  sp_index_begin_query(index, radius > 0 ? SP_QUERY_THICK_RAY : SP_QUERY_RAY, options);
  sp_query *query = &index->query;
  sp_f64x2 start = {x0, y0}, end = {x1, y1};
  sp_set_ray(&query->ray, start, end);
  query->shape.segment = query->ray.path;
  sp_query_set_bounds(query, SP_SEGMENT, sp_f64x2_min(start, end), sp_f64x2_max(start, end));
  if (radius > 0) {
    query->shape = (sp_shape){.bounds = sp_thick_ray_bounds(&query->ray, radius), .kind = SP_BOX};
    query->extras.any = true;
    query->extras.reach = radius;
  }
  int32_t count = find_best(index, k, 1, sp_filter_of(options));
  if (!SP_RESERVE(index->hits, index->hit_capacity, count)) count = SP_NO_MEMORY;
  for (int32_t i = 0; i < count; i++) {
    if (query->ranking.wanted == 1) {
      index->hits[i] = query->latest_hit;
    } else {
      sp_shape item;
      sp_item_shape(&index->items, query->found[i], &item);
      sp_query_ray_hits(query, &item, &index->hits[i]);
    }
    index->hits[i].id = sp_item_id(&index->items, query->found[i]);
    index->hits[i].overlap = false;
  }
  index->answer.hits = index->hits;
  return answer_with_ids(index, count);
}
