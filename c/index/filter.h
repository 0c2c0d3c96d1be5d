#ifndef SP_INDEX_FILTER_H
#define SP_INDEX_FILTER_H

#include "index/index.h"

/* A copy of the caller's filter, since the queries that it asks may reuse the caller's options. */
typedef struct sp_filter {
  bool (*accepts)(void *context, int32_t id); /* NULL accepts all */
  void *context;
} sp_filter;

SP_INLINE sp_filter sp_filter_of(const sp_options *options) {
  return options ? (sp_filter){options->filter, options->context} : (sp_filter){0};
}

SP_INLINE bool sp_filter_accepts(sp_filter filter, int32_t id) {
  return !filter.accepts || filter.accepts(filter.context, id);
}

/* The candidates of the index's query, a batch at a time; for nearest and rays, best first. */
typedef struct sp_batches {
  int32_t wanted, asked;
  bool exhausted;
  double worst;   /* the greatest distance or t; or the limit that a search's walk starts with */
  sp_keyed floor; /* nearest and rays: the candidates so far are all the items up to this */
  double start;   /* rings spread from this distance: the nearest item's, or the first beyond a gap; or -1 */
  bool in_gap;    /* the latest ring held too few to pay for its walk */
  int32_t *slots; /* a copy of the candidates, which a callback's own queries leave alone; for sp_free */
  int32_t capacity;
} sp_batches;

/* The first batch has up to `wanted`. */
SP_INLINE sp_batches sp_start_batches(int32_t wanted, double worst) {
  return (sp_batches){wanted, .worst = worst, .floor = SP_NO_FLOOR, .start = -1};
}

SP_INLINE bool sp_has_more_batches(const sp_index *index, const sp_batches *all) {
  return !all->exhausted && all->asked < index->items.count;
}

/* Puts the next batch after the first `kept` of all->slots, and returns where it ends, or a status. */
int32_t sp_take_batch(sp_index *index, sp_batches *all, int32_t kept);

/* Runs the index's query until the filter has accepted `wanted` items, or none is left. Leaves their slots in
 * query.found, and returns their count. `worst` is the greatest distance or t of a nearest or ray query. */
int32_t sp_find_accepted(sp_index *index, sp_filter filter, int32_t wanted, double worst);

/* Keeps the first `wanted` that the filter accepts of the `count` ids in query.found, and returns their count. */
int32_t sp_keep_accepted(sp_index *index, sp_filter filter, int32_t count, int32_t wanted);

#endif
