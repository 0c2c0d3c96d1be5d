/* Looking inside: items, counts, nodes and traces. */
#include "index/index.h"

#include <string.h>

bool sp_index_has(const sp_index *index, int32_t id) { return sp_item_slot(&index->items, id) != SP_NONE; }

int32_t sp_index_size(const sp_index *index) { return index->items.count; }

int32_t sp_index_get(const sp_index *index, int32_t id, double numbers[4]) {
  int32_t slot = sp_item_slot(&index->items, id);
  if (slot == SP_NONE) return SP_NOT_FOUND;
  sp_shape shape;
  sp_item_shape(&index->items, slot, &shape);
  const void *given = sp_is_its_own_bounds(shape.kind) ? (const void *)&shape.bounds : (const void *)&shape.segment;
  memcpy(numbers, given, (size_t)sp_numbers_per_shape(shape.kind) * sizeof *numbers);
  return (int32_t)shape.kind;
}

int32_t sp_index_list_nodes_in(sp_index *index, const sp_box *view) {
  sp_status status = index->lock == SP_NO_CHANGES_OR_QUERIES ? SP_BUSY : sp_search_box_check(view);
  if (status != SP_OK) return status;
  if (index->query.recorder.changes) sp_recorder_clear(&index->query.recorder);
  if (!sp_structure_ready(index->structure)) return SP_NO_MEMORY;
  sp_outline_start_listing(&index->outline, view);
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
