#include "index/visit.h"

SP_COLD static void record(sp_query *query, sp_step step) {
  sp_trace *trace = &query->trace;
  trace->truncated = trace->truncated || trace->count == SP_MAX_TRACE_STEPS ||
                     !SP_RESERVE(trace->steps, query->trace_capacity, trace->count + 1);
  if (!trace->truncated) trace->steps[trace->count++] = step;
}

SP_COLD void sp_trace_node(sp_query *query, sp_step_type type, const sp_box *box, int32_t depth) {
  record(query, (sp_step){.box = *box, .depth = depth, .type = type, .id = SP_NONE, .other = SP_NONE});
}

SP_COLD static void record_test(sp_query *query, int32_t slot, int32_t other, bool hit) {
  record(query, (sp_step){.type = SP_STEP_TEST, .id = sp_item_id(query->items, slot), .other = other, .hit = hit});
}

void sp_trace_item(sp_query *query, int32_t slot, bool hit) {
  record_test(query, slot, query->kind == SP_QUERY_PAIRS ? query->probe_id : SP_NONE, hit);
}

void sp_trace_pair(sp_query *query, int32_t a, int32_t b, bool hit) {
  record_test(query, a, sp_item_id(query->items, b), hit);
}

SP_INLINE void test_every_item(const sp_items *items, sp_query *query, bool traced) {
  for (int32_t slot = 0; slot < items->count; slot++) sp_test_item(query, slot, traced);
}

SP_INLINE void test_every_pair(const sp_items *items, sp_query *query, bool traced) {
  for (int32_t a = 0; a < items->count && !sp_query_has_too_many_pairs(query); a++) {
    for (int32_t b = a + 1; b < items->count; b++) sp_test_pair(query, a, b, traced);
  }
}

void sp_test_every_item(sp_query *query) { SP_WALK(test_every_item, query->items, query); }

void sp_test_every_pair(sp_query *query) { SP_WALK(test_every_pair, query->items, query); }
