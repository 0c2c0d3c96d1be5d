#include "index/outline.h"

SP_COLD void sp_outline_start(sp_outline *outline, sp_outline_job job, const sp_box *view) {
  outline->job = job;
  outline->view = *view;
  outline->failed = false;
  outline->node_count = outline->id_count = 0;
  if (job == SP_NUMBER_NODES) outline->position_count = 0;
}

static bool number_node(sp_outline *outline, int32_t node) {
  if (!SP_RESERVE(outline->positions, outline->position_capacity, (int64_t)node + 1)) return false;
  while (outline->position_count <= node) outline->positions[outline->position_count++] = SP_NONE;
  outline->positions[node] = outline->node_count;
  return true;
}

static bool list_node(sp_outline *outline, const sp_box *box, int32_t parent) {
  if (!SP_RESERVE(outline->nodes, outline->node_capacity, outline->node_count + 1)) return false;
  int32_t depth = parent == SP_NONE ? 0 : outline->nodes[parent].depth + 1;
  outline->nodes[outline->node_count] = (sp_node){.box = *box, .depth = depth, .parent = parent, .leaf = true};
  return true;
}

SP_COLD int32_t sp_outline_add_node(sp_outline *outline, int32_t node, const sp_box *box, int32_t parent) {
  if (parent != SP_NONE && outline->job == SP_LIST_NODES) outline->nodes[parent].leaf = false;
  if (outline->failed || !sp_box_touches(box, &outline->view)) return SP_NONE;
  if (outline->job == SP_COUNT_NODES) outline->failed = outline->node_count == SP_MAX_LISTED_NODES;
  if (outline->job == SP_LIST_NODES) outline->failed = !list_node(outline, box, parent);
  if (outline->job == SP_NUMBER_NODES) outline->failed = !number_node(outline, node);
  return outline->failed ? SP_NONE : outline->node_count++;
}

void sp_outline_add_item(sp_outline *outline, int32_t position, int32_t slot) {
  if (position == SP_NONE || outline->job != SP_LIST_NODES) return;
  outline->failed = outline->failed || !SP_RESERVE(outline->ids, outline->id_capacity, outline->id_count + 1);
  if (outline->failed) return;
  sp_node *node = &outline->nodes[position];
  if (node->id_count++ == 0) node->first_id = outline->id_count;
  outline->ids[outline->id_count++] = sp_item_id(outline->items, slot);
}

SP_COLD void sp_outline_add_leaf(sp_outline *outline, int32_t node, const int32_t *slots, int32_t count) {
  if (count == 0) return;
  sp_box all = SP_EMPTY_BOX;
  for (int32_t i = 0; i < count; i++) all = sp_box_union(&all, &outline->items->bounds[slots ? slots[i] : i]);
  int32_t leaf = sp_outline_add_node(outline, node, &all, SP_NONE);
  for (int32_t i = 0; i < count; i++) sp_outline_add_item(outline, leaf, slots ? slots[i] : i);
}

void sp_outline_release(sp_outline *outline) {
  sp_free(outline->nodes);
  sp_free(outline->ids);
  sp_free(outline->positions);
}
