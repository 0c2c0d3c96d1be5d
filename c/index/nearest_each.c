/* Nearest for many points. It is one query of many walks, so its counts and its trace cover them all. */
#include "index/index.h"

static sp_status check(const double *xy, int32_t count, int32_t k, const int32_t *except, const sp_options *options) {
  if (count < 0 || k < 0) return SP_NEGATIVE_SIZE;
  if ((int64_t)count * k > SP_MAX_LISTED_NEIGHBORS) return SP_TOO_MANY_NEIGHBORS;
  if (options && (options->filter || options->distance || options->except.on)) return SP_BAD_OPTION;
  for (int32_t i = 0; except && i < count; i++) {
    if (except[i] < SP_NONE) return SP_BAD_ID;
  }
  return sp_find_bad_shape(SP_POINT, xy, count) == SP_NONE ? SP_OK : SP_BAD_NUMBER;
}

sp_status sp_index_nearest_each(sp_index *index, const double *xy, int32_t count, int32_t k, double max_distance,
                                const int32_t *except, const sp_options *options, int32_t *ids, double *distances) {
  sp_status status = sp_check_reach(0, 0, max_distance);
  if (status == SP_OK) status = check(xy, count, k, except, options);
  if (status != SP_OK) return status;
  sp_query *query = &index->query;
  int32_t wanted = k < index->items.count ? k : index->items.count;
  /* With this room, no walk can fail. */
  if (!SP_RESERVE(query->ranking.best, query->ranking.capacity, wanted)) return SP_NO_MEMORY;
  sp_index_begin_query(index, SP_QUERY_NEAREST, options);
  sp_stats all = {0};
  for (int32_t i = 0; i < count; i++, xy += 2) {
    sp_query_set_nearest(query, (sp_circle){xy[0], xy[1], max_distance});
    if (except) sp_query_leave_out(query, except[i]);
    int32_t found = wanted > 0 ? sp_index_rank(index, wanted, SP_NO_FLOOR, max_distance, true) : 0;
    /* A walk may go by its own counts, as a grid does to know that it has seen every item. */
    all.nodes_entered += query->stats.nodes_entered;
    all.nodes_pruned += query->stats.nodes_pruned;
    all.items_tested += query->stats.items_tested;
    query->stats = (sp_stats){0};
    const sp_keyed *best = query->ranking.best;
    for (int32_t at = 0; at < k; at++) {
      *ids++ = at < found ? best[at].tie : SP_NONE;
      *distances++ = at < found ? best[at].key : INFINITY;
    }
  }
  query->stats = all;
  sp_index_end_walk(index);
  return SP_OK;
}
