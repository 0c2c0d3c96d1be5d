/* A bounding volume hierarchy divides the items, not the space. A node's items are ordered by centre along its longer
 * side and cut in half, and each half gets the smallest box round it. Siblings may overlap; empty space costs nothing.
 *
 * Invariant: every item is in one leaf, and every box fits tightly round what is below it.
 *
 * Any change rebuilds the tree at the next query. With `refit`, a move keeps the tree and only adjusts its boxes: much
 * cheaper, but the boxes overlap more and more as items drift away from their first neighbours.
 *
 * The halving is in tree_medians.c and the queries in tree_walk.c. */
#include "trees/tree.h"

typedef struct bvh {
  sp_tree tree;
  int32_t leaf_size;
  bool refit;
} bvh;

static bool build(sp_structure *structure) {
  bvh *self = (bvh *)structure;
  return sp_tree_build_by_medians(&self->tree, self->leaf_size, sp_tree_longer_axis);
}

static bool refit_path(sp_structure *structure, int32_t slot, const sp_box *before) {
  (void)before;
  bvh *self = (bvh *)structure;
  for (int32_t node = self->tree.links[slot].node; self->refit && node != SP_NONE;) {
    sp_tree_fit(&self->tree, node);
    node = self->tree.nodes[node].parent;
  }
  return self->refit;
}

/* Children come after their parents in the array, so going backwards fits them first. */
static bool refit_all(sp_structure *structure, const sp_box *before) {
  (void)before;
  bvh *self = (bvh *)structure;
  for (int32_t node = self->tree.node_count - 1; self->refit && node >= 0; node--) sp_tree_fit(&self->tree, node);
  return self->refit;
}

static const sp_structure_type bvh_type = {
    .size = sizeof(bvh),
    .build = build,
    SP_TREE_FUNCTIONS,
    .move = refit_path,
    .move_all = refit_all,
};

sp_status sp_bvh_create(sp_index **created, int32_t leaf_size, bool refit) {
  bvh initial = {.tree = {.structure.type = &bvh_type, .fanout = 2}, .leaf_size = leaf_size, .refit = refit};
  return leaf_size < 1 ? SP_BAD_OPTION : sp_index_create(created, &initial.tree.structure);
}
