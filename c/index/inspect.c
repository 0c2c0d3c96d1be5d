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

sp_status sp_index_distance_to(const sp_index *index, int32_t id, double x, double y, double *distance) {
  int32_t slot = sp_item_slot(&index->items, id);
  if (slot == SP_NONE || !sp_is_point(x, y)) return slot == SP_NONE ? SP_NOT_FOUND : SP_BAD_NUMBER;
  *distance = sp_item_distance(&index->items, slot, x, y);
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
  for (int32_t slot = 0; slot < count; slot++) ids[slot] = sp_item_id(items, slot);
  return sp_sort_ids(ids, count) ? SP_OK : SP_NO_MEMORY;
}

bool sp_index_bounds(const sp_index *index, sp_box *bounds) {
  /* Only a cache changes, and no index is defined as const. */
  *bounds = sp_items_extent((sp_items *)&index->items);
  return index->items.count > 0;
}

SP_COLD int32_t sp_index_list_nodes(sp_index *index, const sp_box *view) {
  sp_box everywhere = SP_WHOLE_PLANE;
  if (!view) view = &everywhere;
  sp_status status = sp_search_box_check(view);
  if (status != SP_OK) return status;
  if (index->query.recorder.changes) sp_recorder_clear(&index->query.recorder);
  /* It is the structure that answered the latest query, if there has been one since the items changed. */
  sp_structure *listed = index->query.structure ? index->query.structure : index->structure;
  if (listed->type->choose) listed = listed->type->choose(listed, true);
  if (!sp_structure_ready(listed)) return SP_NO_MEMORY;
  index->query.structure = listed;
  /* Counting first refuses too many before any memory is taken for them. */
  sp_outline_start(&index->outline, SP_COUNT_NODES, view);
  listed->type->outline(listed, &index->outline);
  if (index->outline.failed) return SP_TOO_MANY_NODES;
  sp_outline_start(&index->outline, SP_LIST_NODES, view);
  listed->type->outline(listed, &index->outline);
  index->answer.nodes = index->outline.nodes;
  index->answer.ids = index->outline.ids;
  return index->outline.failed ? SP_NO_MEMORY : index->outline.node_count;
}

void sp_index_set_tracing(sp_index *index, bool queries, bool changes) {
  index->query.recorder.queries = queries;
  index->query.recorder.changes = changes;
}
