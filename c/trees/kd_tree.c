/* A kd-tree cuts space at the median item, across x and y in turn. It suits points that stay still: any change
 * rebuilds it at the next query.
 *
 * Invariant: two siblings share their parent's box, and meet at the cut. For items with a size, the first reaches past
 * the cut as far as its items do.
 *
 * The halving is in tree_medians.c and the queries in tree_walk.c. */
#include "trees/tree.h"

typedef struct kd_tree {
  sp_tree tree;
  int32_t leaf_size;
} kd_tree;

static sp_axis alternate(const sp_box *box, int32_t depth) {
  (void)box;
  return depth % 2 == 0 ? SP_AXIS_X : SP_AXIS_Y;
}

/* Widens the children's tight boxes to their sides of the cut. */
static void share_region(const sp_tree_node *parent, sp_box *low, sp_box *high) {
  double cut = sp_box_min(high, parent->axis);
  double low_end = sp_max(cut, sp_box_max(low, parent->axis));
  *low = *high = parent->box;
  *(parent->axis == SP_AXIS_X ? &low->max_x : &low->max_y) = low_end;
  *(parent->axis == SP_AXIS_X ? &high->min_x : &high->min_y) = cut;
}

static bool build(sp_structure *structure) {
  kd_tree *self = (kd_tree *)structure;
  if (!sp_tree_build_by_medians(&self->tree, self->leaf_size, alternate)) return false;
  sp_tree_node *nodes = self->tree.nodes;
  for (int32_t i = 0; i < self->tree.node_count; i++) {
    if (!sp_is_leaf(&nodes[i])) {
      share_region(&nodes[i], &nodes[nodes[i].children].box, &nodes[nodes[i].children + 1].box);
    }
  }
  return true;
}

static const sp_structure_type kd_tree_type = {
    .size = sizeof(kd_tree),
    .build = build,
    SP_TREE_FUNCTIONS,
};

sp_status sp_kd_tree_create(sp_index **created, int32_t leaf_size) {
  kd_tree initial = {.tree = {.structure.type = &kd_tree_type, .fanout = 2}, .leaf_size = leaf_size};
  return leaf_size < 1 ? SP_BAD_OPTION : sp_index_create(created, &initial.tree.structure);
}
