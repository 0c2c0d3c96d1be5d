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

/* Runs the index's query until the filter has accepted `wanted` items, or none is left. Leaves their slots in
 * query.found, and returns their count. `worst` is the greatest distance or t of a nearest or ray query. */
int32_t sp_find_accepted(sp_index *index, sp_filter filter, int32_t wanted, double worst);

/* Keeps the first `wanted` that the filter accepts of the `count` ids in query.found, and returns their count. */
int32_t sp_keep_accepted(sp_index *index, sp_filter filter, int32_t count, int32_t wanted);

#endif
