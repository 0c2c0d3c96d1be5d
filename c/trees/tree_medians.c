/* Building a binary tree from the top by halving. Halves are equal in count, whatever the positions, so the depth is
 * at most log2(n) even when every item is on one spot. */
#include "trees/tree.h"

enum { MAX_WAITING = 34 };

typedef struct unbuilt_node {
  int32_t node, depth;
  int32_t first, count; /* its range of the entries */
} unbuilt_node;

sp_axis sp_tree_longer_axis(const sp_box *box, int32_t depth) {
  (void)depth;
  return sp_box_longer_axis(box);
}

static sp_box bounds_of_entries(const sp_box *bounds, const sp_keyed *entries, int32_t count) {
  sp_box all = SP_EMPTY_BOX;
  for (int32_t i = 0; i < count; i++) all = sp_box_union(&all, &bounds[entries[i].slot]);
  return all;
}

static void order_by_center(const sp_box *bounds, sp_keyed *entries, int32_t count, sp_axis axis) {
  for (int32_t i = 0; i < count; i++) entries[i].key = sp_box_center(&bounds[entries[i].slot], axis);
  /* Which half an item is in is all that matters, and selecting is quicker than sorting. */
  sp_select(entries, count, count / 2);
}

bool sp_tree_build_by_medians(sp_tree *tree, int32_t leaf_size, sp_axis (*choose_axis)(const sp_box *, int32_t depth)) {
  const sp_items *items = tree->structure.items;
  sp_keyed *all = sp_alloc_array((size_t)items->count, sizeof *all);
  bool built = all && sp_tree_reset(tree, &SP_EMPTY_BOX);
  for (int32_t slot = 0; built && slot < items->count; slot++) all[slot] = (sp_keyed){.tie = slot, .slot = slot};
  unbuilt_node stack[MAX_WAITING] = {{SP_ROOT, 0, 0, items->count}};
  for (int32_t waiting = 1; built && waiting > 0;) {
    unbuilt_node next = stack[--waiting];
    sp_keyed *entries = all + next.first;
    tree->nodes[next.node].box = bounds_of_entries(items->bounds, entries, next.count);
    if (next.count <= leaf_size) {
      for (int32_t i = next.count - 1; i >= 0; i--) sp_tree_link_item(tree, next.node, entries[i].slot);
      continue;
    }
    built = sp_tree_add_children(tree, next.node);
    sp_tree_node *node = &tree->nodes[next.node];
    node->axis = choose_axis(&node->box, next.depth);
    order_by_center(items->bounds, entries, next.count, node->axis);
    int32_t half = next.count / 2;
    stack[waiting++] = (unbuilt_node){node->children + 1, next.depth + 1, next.first + half, next.count - half};
    stack[waiting++] = (unbuilt_node){node->children, next.depth + 1, next.first, half};
  }
  sp_free(all);
  return built;
}
