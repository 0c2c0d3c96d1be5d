#include "index/visit.h"

void sp_trace_node(sp_query *query, sp_step_type type, int32_t node, const sp_box *box, int32_t depth, double key) {
  sp_step step = sp_node_step(type, box, depth);
  step.node = node;
  step.key = key;
  step.limit = query->limit;
  /* A walk compares the squares of distances, and a reader wants the distances. */
  if (query->kind == SP_QUERY_CIRCLE || query->kind == SP_QUERY_NEAREST) {
    step.key = sqrt(key);
    step.limit = query->kind == SP_QUERY_CIRCLE ? query->shape.circle.radius : query->ranking.cutoff.key;
    if (sp_query_is_over(query)) step.limit = query->limit;
  }
  sp_record(&query->recorder, &step);
}

static void record_test(sp_query *query, int32_t slot, int32_t other, bool hit) {
  sp_step step = sp_item_step(sp_item_id(query->items, slot), other, hit);
  sp_record(&query->recorder, &step);
}

void sp_trace_item(sp_query *query, int32_t slot, bool hit) {
  record_test(query, slot, query->kind == SP_QUERY_PAIRS ? query->probe_id : SP_NONE, hit);
}

void sp_trace_pair(sp_query *query, int32_t a, int32_t b, bool hit) {
  record_test(query, a, sp_item_id(query->items, b), hit);
}

/* Where the items are all boxes or all circles, there is no branch on a hit, which a processor could not predict. */
SP_INLINE sp_slot_pair *test_alike(const sp_items *items, int32_t a, const int32_t *b, const int32_t *end,
                                   sp_slot_pair *next, bool are_circles) {
  const sp_box *bounds = items->bounds, box = bounds[a];
  const sp_circle *circles = items->circles, circle = are_circles ? circles[a] : (sp_circle){0};
  for (; b < end; b++) {
    int32_t other = *b;
    (*next)[0] = a;
    (*next)[1] = other;
    int32_t touches = sp_box_touches_at_once(&box, &bounds[other]);
    next += are_circles ? touches & sp_circles_meet(&circle, &circles[other], true) : touches;
  }
  return next;
}

void sp_test_against(sp_query *query, int32_t a, const int32_t *first, const int32_t *end, bool traced) {
  const sp_items *items = query->items;
  sp_pair_list *list = &query->pair_list;
  bool are_circles = items->shaped_count == items->count && items->round_count == items->count;
  bool has_room = list->count + (uint64_t)(end - first) < (uint64_t)list->capacity;
  if (traced || !has_room || !query->touching || !(are_circles || items->shaped_count == 0)) {
    for (const int32_t *b = first; b < end; b++) sp_test_pair(query, a, *b, traced);
    return;
  }
  sp_slot_pair *next = list->pairs + list->count;
  next = are_circles ? test_alike(items, a, first, end, next, true) : test_alike(items, a, first, end, next, false);
  list->count = (uint64_t)(next - list->pairs);
  query->stats.items_tested += (uint64_t)(end - first);
}

SP_INLINE void test_every_item(const sp_items *items, sp_query *query, bool traced) {
  for (int32_t slot = 0; slot < items->count && !sp_query_is_over(query); slot++) sp_test_item(query, slot, traced);
}

SP_INLINE void test_every_pair(const sp_items *items, sp_query *query, bool traced) {
  for (int32_t a = 0; a < items->count && !sp_query_has_too_many_pairs(query); a++) {
    for (int32_t b = a + 1; b < items->count; b++) sp_test_pair(query, a, b, traced);
  }
}

void sp_test_every_item(sp_query *query) { SP_WALK(test_every_item, query->items, query); }

void sp_test_every_pair(sp_query *query) { SP_WALK(test_every_pair, query->items, query); }
