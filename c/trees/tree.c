/* The nodes of a tree and their lists of items. */
#include "trees/tree.h"

static sp_tree_node empty_leaf(int32_t parent) {
  return (sp_tree_node){.box = SP_EMPTY_BOX, .parent = parent, .children = SP_NONE, .first_item = SP_NONE};
}

bool sp_tree_reserve_links(sp_tree *tree) {
  return SP_RESERVE(tree->links, tree->link_capacity, tree->structure.items->count);
}

bool sp_tree_reset(sp_tree *tree, const sp_box *root_box) {
  if (!SP_RESERVE(tree->nodes, tree->node_capacity, 1) || !sp_tree_reserve_links(tree)) return false;
  tree->nodes[SP_ROOT] = empty_leaf(SP_NONE);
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
  for (int32_t i = 0; i < tree->fanout; i++) tree->nodes[first + i] = empty_leaf(node);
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
  *(link.previous == SP_NONE ? list_of(tree, link.node) : &tree->links[link.previous].next) = link.next;
  if (link.next != SP_NONE) tree->links[link.next].previous = link.previous;
}

void sp_tree_fit(sp_tree *tree, int32_t node) {
  sp_tree_node *fitted = &tree->nodes[node];
  sp_box box = SP_EMPTY_BOX;
  for (int32_t i = 0; !sp_is_leaf(fitted) && i < tree->fanout; i++) {
    box = sp_box_union(&box, &tree->nodes[fitted->children + i].box);
  }
  for (int32_t slot = fitted->first_item; slot != SP_NONE; slot = tree->links[slot].next) {
    box = sp_box_union(&box, &tree->structure.items->bounds[slot]);
  }
  fitted->box = box;
}

void sp_tree_release(sp_structure *structure) {
  sp_tree *tree = (sp_tree *)structure;
  sp_free(tree->nodes);
  sp_free(tree->links);
}
