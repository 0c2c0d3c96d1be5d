/* A kd-tree cuts space at the median item, across x and y in turn. It suits points that stay still: any change
 * rebuilds it at the next query.
 *
 * Invariant: two siblings share their parent's box, and meet at the cut. For items with a size, the first reaches past
 * the cut as far as its items do.
 *
 * The queries are in tree_walk.c. */
#include "index/index.h"
#include "trees/tree_walk.h"

typedef struct kd_tree {
  sp_tree tree;
  int32_t leaf_size;
} kd_tree;

static bool build_node(kd_tree *self, int32_t node, sp_box region, sp_axis axis, sp_keyed *items, int32_t count) {
  sp_tree *tree = &self->tree;
  tree->nodes[node].box = region;
  if (count <= self->leaf_size) return sp_tree_fill_leaf(tree, node, items, count);

  for (int32_t i = 0; i < count; i++) items[i].key = sp_box_center(sp_tree_item_box(tree, items[i].slot), axis);
  int32_t half = count / 2;
  sp_select(items, count, half);
  sp_box low = sp_tree_box_round(tree, items, half), high = sp_tree_box_round(tree, items + half, count - half);
  double cut = sp_box_min(&high, axis);
  low = sp_box_between(&region, axis, sp_box_min(&region, axis), sp_max(cut, sp_box_max(&low, axis)));
  high = sp_box_between(&region, axis, cut, sp_box_max(&region, axis));

  if (!sp_tree_split_in_two(tree, node, axis, cut)) return false;
  int32_t first = tree->nodes[node].children;
  return build_node(self, first, low, sp_other_axis(axis), items, half) &&
         build_node(self, first + 1, high, sp_other_axis(axis), items + half, count - half);
}

static bool build(sp_structure *structure) {
  kd_tree *self = (kd_tree *)structure;
  int32_t count = structure->items->count;
  sp_keyed *items = sp_tree_start_building(&self->tree);
  sp_box all = sp_box_round_all(structure->items->bounds, count);
  bool built = items && build_node(self, SP_ROOT, all, SP_AXIS_X, items, count);
  sp_free(items);
  return built;
}

static const sp_structure_type kd_tree_type = {
    .size = sizeof(kd_tree),
    .build = build,
    .search = sp_tree_search,
    .pairs = sp_tree_pairs,
    .outline = sp_tree_outline,
    .release = sp_tree_release,
    .traces_changes = true,
};

sp_status sp_kd_tree_create(sp_index **created, int32_t leaf_size) {
  kd_tree initial = {.tree = {.structure.type = &kd_tree_type, .fanout = 2, .has_least_ids = true},
                     .leaf_size = leaf_size};
  return leaf_size < 1 ? SP_BAD_OPTION : sp_index_create(created, &initial.tree.structure);
}
