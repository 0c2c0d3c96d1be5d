/* Many of the nearest items at once. A circle search and a radix sort are several times as quick as a walk that keeps
 * its finds in order, because neither has a branch that depends on an item. */
#include "index/ring.h"

#include "base/radix_sort.h"

/* More than the part of their size by which two squares can differ when their roots round to the same distance. */
#define SQUARE_SLACK 0x1p-48

/* Each loop is short enough to have many cache misses under way at once. */
static void measure_found(const sp_query *query, double *distances) {
  const sp_items *items = query->items;
  const int32_t *found = query->found;
  double x = query->shape.circle.x, y = query->shape.circle.y;
  int32_t count = query->found_count;
  if (items->shaped_count == 0) {
    for (int32_t i = 0; i < count; i++) distances[i] = sp_box_distance(&items->bounds[found[i]], x, y);
  } else if (items->shaped_count == items->count && items->round_count == items->count) {
    for (int32_t i = 0; i < count; i++) {
      const sp_circle *circle = &items->circles[found[i]];
      sp_box bounds = sp_circle_bounds(circle);
      distances[i] = sp_circle_distance(circle, &bounds, x, y);
    }
  } else {
    for (int32_t i = 0; i < count; i++) distances[i] = sp_item_distance(items, found[i], x, y);
  }
}

/* These two leave in query.found the items from `inner` out to the circle, and perhaps a few that are a rounding error
 * nearer. They return the items' distances, for sp_free; or NULL. Either may stop early once it has `most`. */

static double *find_by_search(sp_index *index, double inner, int32_t inside, int32_t most) {
  sp_query *query = &index->query;
  query->extras.is_rough = true;
  if (most <= index->items.count - inside) {
    query->extras.most_found = inside + most;
    query->extras.any = true;
  }
  sp_index_walk_in(index, query->structure);
  int32_t *found = query->found, count = query->found_count, kept = 0;
  double *distances = sp_query_is_over(query) ? NULL : sp_alloc_array((size_t)count, sizeof *distances);
  if (!distances) return NULL;
  measure_found(query, distances);
  for (int32_t i = 0; i < count; i++) {
    double distance = distances[kept] = distances[i];
    found[kept] = found[i];
    kept += (inner <= distance) & (distance <= query->shape.circle.radius);
  }
  query->found_count = kept;
  return distances;
}

static double *find_by_structure(sp_index *index, double inner, int32_t most) {
  sp_query *query = &index->query;
  sp_ring ring = {inner * inner * (1 - SQUARE_SLACK), sp_alloc_array((size_t)most + SP_FOUND_SLACK, sizeof(double)),
                  most};
  if (ring.distances) query->structure->type->find_ring(query->structure, query, &ring);
  return ring.distances;
}

/* The query is a circle search meanwhile. */
static double *find_between(sp_index *index, double inner, int32_t inside, double radius, int32_t most) {
  sp_query *query = &index->query;
  sp_shape shape = query->shape;
  sp_query_extras extras = query->extras;
  sp_query_set_circle(query, (sp_circle){shape.circle.x, shape.circle.y, radius});
  bool is_plain = sp_query_squares_decide(query) && inner > 2 * SP_TINY_LENGTH && !extras.any;
  sp_structure *structure = sp_index_choose(index);
  bool has_own_way = structure->type->find_ring && structure->built && !query->recorder.queries;
  double *distances =
      is_plain && has_own_way ? find_by_structure(index, inner, most) : find_by_search(index, inner, inside, most);
  query->kind = SP_QUERY_NEAREST;
  query->shape = shape;
  query->extras = extras;
  return distances;
}

static bool sort_found(const sp_query *query, const double *distances) {
  int32_t *found = query->found, count = query->found_count;
  if (sp_ids_are_slots(&query->items->ids)) return sp_radix_sort(found, distances, found, count);
  int32_t *ids = sp_alloc_array((size_t)count, sizeof *ids);
  for (int32_t i = 0; ids && i < count; i++) ids[i] = sp_item_id(query->items, found[i]);
  bool sorted = ids && sp_radix_sort(found, distances, ids, count);
  sp_free(ids);
  return sorted;
}

int32_t sp_find_ring(sp_index *index, sp_keyed floor, int32_t inside, double radius, int32_t most) {
  sp_query *query = &index->query;
  double *distances = find_between(index, floor.key, inside, radius, most);
  if (!distances) return -1;
  int32_t *found = query->found, count = query->found_count, behind = 0;
  for (int32_t i = 0; count < most && i < count; i++) {
    if (distances[i] <= floor.key) {
      behind += distances[i] < floor.key || sp_item_id(query->items, found[i]) <= floor.tie;
    }
  }
  bool sorted = count < most && sort_found(query, distances);
  sp_free(distances);
  if (!sorted) return -1;
  if (behind > 0) memmove(found, found + behind, (size_t)(count - behind) * sizeof *found);
  return count - behind;
}
