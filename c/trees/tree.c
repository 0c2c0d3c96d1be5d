/* The nodes of a tree and their lists of items. */
#include "trees/tree.h"

static sp_tree_node empty_leaf(const sp_tree *tree, int32_t parent) {
  sp_tree_node leaf = {.box = SP_EMPTY_BOX, .parent = parent, .children = SP_NONE, .first_item = SP_NONE};
  if (tree->has_least_ids) leaf.least_id = INT32_MAX;
  return leaf;
}

bool sp_tree_reserve_links(sp_tree *tree) {
  return SP_RESERVE(tree->links, tree->link_capacity, tree->structure.items->count);
}

bool sp_tree_reset(sp_tree *tree, const sp_box *root_box) {
  if (!SP_RESERVE(tree->nodes, tree->node_capacity, 1) || !sp_tree_reserve_links(tree)) return false;
  tree->nodes[SP_ROOT] = empty_leaf(tree, SP_NONE);
  tree->nodes[SP_ROOT].box = *root_box;
  tree->node_count = 1;
  tree->spare_children = tree->first_stray = SP_NONE;
  return true;
}

bool sp_tree_add_children(sp_tree *tree, int32_t node) {
  int32_t first = tree->spare_children;
  if (first != SP_NONE) {
    tree->spare_children = tree->nodes[first].children;
  } else if (SP_RESERVE(tree->nodes, tree->node_capacity, (int64_t)tree->node_count + tree->fanout)) {
    first = tree->node_count;
    tree->node_count += tree->fanout;
  } else {
    return false;
  }
  for (int32_t i = 0; i < tree->fanout; i++) tree->nodes[first + i] = empty_leaf(tree, node);
  tree->nodes[node].children = first;
  return true;
}

void sp_tree_drop_children(sp_tree *tree, int32_t node) {
  int32_t first = tree->nodes[node].children;
  tree->nodes[first].children = tree->spare_children;
  tree->spare_children = first;
  tree->nodes[node].children = SP_NONE;
}

static int32_t *list_of(sp_tree *tree, int32_t node) {
  return node == SP_NONE ? &tree->first_stray : &tree->nodes[node].first_item;
}

void sp_tree_link_item(sp_tree *tree, int32_t node, int32_t slot) {
  int32_t *first = list_of(tree, node);
  tree->links[slot] = (sp_tree_link){.node = node, .next = *first, .previous = SP_NONE};
  if (*first != SP_NONE) tree->links[*first].previous = slot;
  *first = slot;
}

void sp_tree_unlink_item(sp_tree *tree, int32_t slot) {
  sp_tree_link link = tree->links[slot];
  if (link.previous == SP_NONE) *list_of(tree, link.node) = link.next;
  if (link.previous != SP_NONE) tree->links[link.previous].next = link.next;
  if (link.next != SP_NONE) tree->links[link.next].previous = link.previous;
}

void sp_tree_file_item(sp_tree *tree, int32_t node, int32_t slot) {
  sp_tree_link_item(tree, node, slot);
  sp_tree_trace_change(tree, SP_STEP_FILE, node, slot);
}

bool sp_tree_file_stray(sp_tree *tree, int32_t slot) {
  sp_tree_link_item(tree, SP_NONE, slot);
  sp_tree_trace_change(tree, SP_STEP_FILE, SP_ROOT, slot);
  return true;
}

sp_keyed *sp_tree_start_building(sp_tree *tree) {
  int32_t count = tree->structure.items->count;
  sp_keyed *items = sp_tree_reset(tree, &SP_EMPTY_BOX) ? sp_alloc_array((size_t)count, sizeof *items) : NULL;
  for (int32_t slot = 0; items && slot < count; slot++) items[slot] = (sp_keyed){.tie = slot, .slot = slot};
  return items;
}

sp_box sp_tree_box_round(const sp_tree *tree, const sp_keyed *items, int32_t count) {
  sp_box all = SP_EMPTY_BOX;
  for (int32_t i = 0; i < count; i++) all = sp_box_union(&all, sp_tree_item_box(tree, items[i].slot));
  return all;
}

/* Backwards, since a list grows at its front. */
bool sp_tree_fill_leaf(sp_tree *tree, int32_t node, const sp_keyed *items, int32_t count) {
  for (int32_t i = count - 1; i >= 0; i--) {
    sp_tree_file_item(tree, node, items[i].slot);
    int32_t id = sp_item_id(tree->structure.items, items[i].slot);
    for (int32_t at = node; tree->has_least_ids && at != SP_NONE && tree->nodes[at].least_id > id;) {
      tree->nodes[at].least_id = id;
      at = tree->nodes[at].parent;
    }
  }
  return true;
}

bool sp_tree_split_in_two(sp_tree *tree, int32_t node, sp_axis axis, double at) {
  if (sp_is_tracing_changes(&tree->structure)) {
    sp_trace_cut(&tree->structure, &tree->nodes[node].box, sp_tree_depth(tree, node), axis, at);
  }
  return sp_tree_add_children(tree, node);
}

static void outline_list(const sp_tree *tree, sp_outline *outline, int32_t position, int32_t first) {
  for (int32_t slot = first; slot != SP_NONE; slot = tree->links[slot].next) {
    sp_outline_add_item(outline, position, slot);
  }
}

/* The strays are shown with the root. */
static void outline_node(const sp_tree *tree, sp_outline *outline, int32_t number, int32_t parent) {
  const sp_tree_node *node = &tree->nodes[number];
  int32_t position = sp_outline_add_node(outline, number, &node->box, parent);
  if (position == SP_NONE) return;
  outline_list(tree, outline, position, node->first_item);
  if (number == SP_ROOT) outline_list(tree, outline, position, tree->first_stray);
  if (sp_is_leaf(node)) return;
  for (int32_t i = 0; i < tree->fanout; i++) outline_node(tree, outline, node->children + i, position);
}

void sp_tree_outline(const sp_structure *structure, sp_outline *outline) {
  const sp_tree *tree = (const sp_tree *)structure;
  if (!sp_box_is_empty(&tree->nodes[SP_ROOT].box)) outline_node(tree, outline, SP_ROOT, SP_NONE);
}

void sp_tree_release(sp_structure *structure) {
  sp_tree *tree = (sp_tree *)structure;
  SP_EMPTY(tree->nodes, tree->node_capacity);
  SP_EMPTY(tree->links, tree->link_capacity);
}
