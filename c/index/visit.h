/* The steps of a walk. Each does its work, counts it, and when `traced`, records it. Each family of structures enters
 * and prunes its own kind of node in the same way. */
#ifndef SP_INDEX_VISIT_H
#define SP_INDEX_VISIT_H

#include "index/query.h"

/* `node` is the structure's own number for it, or SP_NONE. `key` is as sp_query_key gives it. */
void sp_trace_node(sp_query *query, sp_step_type type, int32_t node, const sp_box *box, int32_t depth, double key);
/* The test of an item against the query, or against its probe. */
void sp_trace_item(sp_query *query, int32_t slot, bool hit);
void sp_trace_pair(sp_query *query, int32_t a, int32_t b, bool hit);

SP_INLINE void sp_test_item(sp_query *query, int32_t slot, bool traced) {
  query->stats.items_tested++;
  bool hit = sp_query_offer(query, slot, &query->items->bounds[slot]);
  if (traced) sp_trace_item(query, slot, hit);
}

SP_INLINE void sp_test_pair(sp_query *query, int32_t a, int32_t b, bool traced) {
  query->stats.items_tested++;
  const sp_box *bounds = query->items->bounds;
  bool hit = sp_box_touches(&bounds[a], &bounds[b]) && sp_query_offer_pair(query, a, b);
  if (traced) sp_trace_pair(query, a, b, hit);
}

/* The same for each of a list. */
void sp_test_against(sp_query *query, int32_t a, const int32_t *first, const int32_t *end, bool traced);

/* Brute force: the query against every item, and every item against every other. */
void sp_test_every_item(sp_query *query);
void sp_test_every_pair(sp_query *query);

#endif
