/* Looking inside: items, counts, nodes and traces. */
#include "index/index.h"

bool sp_index_has(const sp_index *index, int32_t id) { return sp_item_slot(&index->items, id) != SP_NONE; }

int32_t sp_index_size(const sp_index *index) { return index->items.count; }

int32_t sp_index_get(const sp_index *index, int32_t id, double numbers[4]) {
  int32_t slot = sp_item_slot(&index->items, id);
  if (slot == SP_NONE) return SP_NOT_FOUND;
  sp_item_numbers(&index->items, slot, numbers);
  return (int32_t)sp_item_kind(&index->items, slot);
}

sp_status sp_index_group_of(const sp_index *index, int32_t id, uint32_t *group) {
  int32_t slot = sp_item_slot(&index->items, id);
  if (slot == SP_NONE) return SP_NOT_FOUND;
  *group = sp_item_group(&index->items, slot);
  return SP_OK;
}

sp_status sp_index_list_ids(const sp_index *index, int32_t *ids) {
  const sp_items *items = &index->items;
  int32_t count = items->count;
  /* The ids are distinct, so if none is as high as the count, they are all those below it. */
  bool has_gaps = false;
  for (int32_t slot = 0; slot < count; slot++) {
    has_gaps |= sp_item_id(items, slot) >= count;
    ids[slot] = slot;
  }
  if (!has_gaps) return SP_OK;
  sp_keyed *sorted = sp_alloc_array((size_t)count, sizeof *sorted);
  if (!sorted) return SP_NO_MEMORY;
  for (int32_t slot = 0; slot < count; slot++) sorted[slot] = (sp_keyed){.tie = sp_item_id(items, slot)};
  sp_sort(sorted, count);
  for (int32_t i = 0; i < count; i++) ids[i] = sorted[i].tie;
  sp_free(sorted);
  return SP_OK;
}

bool sp_index_bounds(const sp_index *index, sp_box *bounds) {
  *bounds = sp_box_round_all(index->items.bounds, index->items.count);
  return index->items.count > 0;
}

SP_COLD int32_t sp_index_list_nodes_in(sp_index *index, const sp_box *view) {
  sp_status status = index->lock == SP_NO_CHANGES_OR_QUERIES ? SP_BUSY : sp_search_box_check(view);
  if (status != SP_OK) return status;
  if (index->query.recorder.changes) sp_recorder_clear(&index->query.recorder);
  if (!sp_structure_ready(index->structure)) return SP_NO_MEMORY;
  /* Counting first refuses too many before any memory is taken for them. */
  sp_outline_start(&index->outline, SP_COUNT_NODES, view);
  index->structure->type->outline(index->structure, &index->outline);
  if (index->outline.failed) return SP_TOO_MANY_NODES;
  sp_outline_start(&index->outline, SP_LIST_NODES, view);
  index->structure->type->outline(index->structure, &index->outline);
  return index->outline.failed ? SP_NO_MEMORY : index->outline.node_count;
}

int32_t sp_index_list_nodes(sp_index *index) { return sp_index_list_nodes_in(index, &SP_WHOLE_PLANE); }

const sp_node *sp_index_nodes(const sp_index *index) { return index->outline.nodes; }

const int32_t *sp_index_node_ids(const sp_index *index) { return index->outline.ids; }

const sp_stats *sp_index_stats(const sp_index *index) { return &index->query.stats; }

void sp_index_set_tracing(sp_index *index, bool on) { index->query.recorder.queries = on; }

void sp_index_set_tracing_changes(sp_index *index, bool on) { index->query.recorder.changes = on; }

const sp_trace *sp_index_trace(const sp_index *index) { return &index->query.recorder.trace; }

const sp_step_facts *sp_index_step_facts(const sp_index *index) { return index->query.recorder.facts; }
