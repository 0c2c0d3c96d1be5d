/* Looking inside: counts, nodes and traces. */
#include "index/index.h"

SP_COLD int32_t sp_outline_add_node(sp_outline *outline, const sp_box *box, int32_t parent) {
  outline->failed = outline->failed || !SP_RESERVE(outline->nodes, outline->node_capacity, outline->node_count + 1);
  if (outline->failed) return SP_NONE;
  sp_node node = {.box = *box, .parent = parent, .leaf = true};
  if (parent != SP_NONE) {
    outline->nodes[parent].leaf = false;
    node.depth = outline->nodes[parent].depth + 1;
  }
  outline->nodes[outline->node_count] = node;
  return outline->node_count++;
}

SP_COLD void sp_outline_add_item(sp_outline *outline, int32_t node, int32_t slot) {
  outline->failed = outline->failed || !SP_RESERVE(outline->ids, outline->id_capacity, outline->id_count + 1);
  if (!outline->failed) {
    outline->ids[outline->id_count++] = sp_item_id(outline->items, slot);
    outline->nodes[node].first_id = outline->id_count - ++outline->nodes[node].id_count;
  }
}

SP_COLD void sp_outline_as_one_leaf(const sp_structure *structure, sp_outline *outline) {
  const sp_items *items = structure->items;
  if (items->count == 0) return;
  sp_box all = sp_box_round_all(items->bounds, items->count);
  int32_t leaf = sp_outline_add_node(outline, &all, SP_NONE);
  for (int32_t slot = 0; slot < items->count; slot++) sp_outline_add_item(outline, leaf, slot);
}

int32_t sp_index_list_nodes(sp_index *index) {
  if (index->busy) return SP_BUSY;
  sp_outline *outline = &index->outline;
  outline->node_count = outline->id_count = 0;
  outline->failed = !sp_structure_ready(index->structure);
  if (!outline->failed) index->structure->type->outline(index->structure, outline);
  return outline->failed ? SP_NO_MEMORY : outline->node_count;
}

const sp_node *sp_index_nodes(const sp_index *index) { return index->outline.nodes; }

const int32_t *sp_index_node_ids(const sp_index *index) { return index->outline.ids; }

const sp_stats *sp_index_stats(const sp_index *index) { return &index->query.stats; }

void sp_index_set_tracing(sp_index *index, bool on) { index->query.tracing = on; }

const sp_trace *sp_index_trace(const sp_index *index) { return &index->query.trace; }
