/* A bounding volume hierarchy divides the items, not the space. Each node is the smallest box round its items, and it
 * splits them into two halves. Siblings may overlap, and empty space costs nothing. A ray that misses a node's box
 * misses all that is in it, so the node is pruned: nothing below it is looked at.
 *
 *      +-------------------------------+
 *      | +-----------+   +-----------+ |                root             The ray enters the nearer child
 *   -----> 1   2   4 |   | 7   8   9 | |             /        \          first, and hits 1. It would enter
 *      | +-----------+   +-----------+ |           *            *        the other boxes later than that,
 *      +-------------------------------+        [1] [2 4]    [7] [8 9]   so they are pruned too.
 *
 * Invariant: every item is in one leaf, and every box fits tightly round what is below it.
 *
 * Read build_node and cast_ray, and then the slab test in geometry/ray.h. An item is known by its slot, which is its
 * position in the index's arrays, and a node by its position in tree->nodes. `traced` says whether to write down each
 * step for a picture. */
#include "trees/bvh.h"

#include "index/index.h"
#include "trees/tree_walk.h"

typedef struct bvh {
  sp_tree tree;
  int32_t leaf_size;
  bool refit;
} bvh;

/* Fits the node round its items, and splits them at the median of their centres along its longer side. The counts
 * differ by at most one, so the depth is about log2(count) even when every item is on one spot. */
static bool build_node(sp_tree *tree, int32_t node, sp_keyed *items, int32_t count, int32_t leaf_size) {
  sp_box box = sp_tree_box_round(tree, items, count);
  tree->nodes[node].box = box;
  if (count <= leaf_size) return sp_tree_fill_leaf(tree, node, items, count);

  sp_axis axis = sp_box_longer_axis(&box);
  for (int32_t i = 0; i < count; i++) items[i].key = sp_box_center(sp_tree_item_box(tree, items[i].slot), axis);
  /* Only which half an item is in matters, so this stops short of a full sort. */
  int32_t half = count / 2;
  sp_select(items, count, half);

  if (!sp_tree_split_in_two(tree, node, axis, items[half].key)) return false;
  int32_t left = tree->nodes[node].children, right = left + 1;
  return build_node(tree, left, items, half, leaf_size) &&
         build_node(tree, right, items + half, count - half, leaf_size);
}

/* A node, and by the slab test, the t at which the ray enters its box: 0 at the ray's start, 1 at its end, and
 * infinite for a miss. */
typedef struct entry {
  int32_t node;
  double t;
} entry;

SP_INLINE entry entry_into(const sp_tree *tree, const sp_query *query, int32_t node) {
  return (entry){node, sp_ray_entry(&query->ray, &tree->nodes[node].box)};
}

/* What does this ray hit first? query->limit is the t of the best hit so far. It starts at 1, and each nearer hit
 * lowers it. So one comparison prunes both a node that is missed and a node that is entered too late. */
SP_INLINE void cast_ray(const sp_tree *tree, sp_query *query, bool traced) {
  entry stack[SP_MAX_WAITING];
  int32_t waiting = 0;
  stack[waiting++] = entry_into(tree, query, SP_ROOT);
  while (waiting > 0) {
    entry next = stack[--waiting];
    if (next.t > query->limit) {
      sp_prune_node(tree, query, next.node, next.t, traced);
      continue;
    }
    sp_enter_node(tree, query, next.node, next.t, traced);
    const sp_tree_node *node = &tree->nodes[next.node];
    for (int32_t candidate = node->first_item; candidate != SP_NONE; candidate = tree->links[candidate].next) {
      sp_test_item(query, candidate, traced); /* the exact test; a hit lowers the limit */
    }
    if (sp_is_leaf(node)) continue;
    /* The nearer child goes on top, since a hit there may prune the other. */
    entry left = entry_into(tree, query, node->children), right = entry_into(tree, query, node->children + 1);
    stack[waiting++] = left.t <= right.t ? right : left;
    stack[waiting++] = left.t <= right.t ? left : right;
  }
}

/* ---- Moving. Any change rebuilds the tree at the next query. With `refit`, a move keeps the tree and only adjusts its
 * boxes: much cheaper, but the boxes overlap more and more as items drift away from their first neighbours. To return
 * false is to ask for a rebuild. ---- */

static void refit_node(sp_tree *tree, int32_t position) {
  sp_tree_node *node = &tree->nodes[position];
  sp_box box = SP_EMPTY_BOX;
  if (!sp_is_leaf(node)) box = sp_box_union(&tree->nodes[node->children].box, &tree->nodes[node->children + 1].box);
  for (int32_t slot = node->first_item; slot != SP_NONE; slot = tree->links[slot].next) {
    box = sp_box_union(&box, sp_tree_item_box(tree, slot));
  }
  node->box = box;
}

static bool refit_path(sp_structure *structure, int32_t slot, const sp_box *before) {
  (void)before;
  if (!((bvh *)structure)->refit) return false;
  sp_tree *tree = (sp_tree *)structure;
  for (int32_t node = tree->links[slot].node; node != SP_NONE; node = tree->nodes[node].parent) refit_node(tree, node);
  return true;
}

/* Children come after their parents in the array, so going backwards fits them first. */
static bool refit_all(sp_structure *structure, const sp_box *before) {
  (void)before;
  if (!((bvh *)structure)->refit) return false;
  sp_tree *tree = (sp_tree *)structure;
  for (int32_t node = tree->node_count - 1; node >= 0; node--) refit_node(tree, node);
  return true;
}

/* ---- The rest joins these to an index. ---- */

bool sp_bvh_build(sp_tree *tree, int32_t leaf_size) {
  sp_keyed *items = sp_tree_start_building(tree);
  bool built = items && build_node(tree, SP_ROOT, items, tree->structure.items->count, leaf_size);
  sp_free(items);
  return built;
}

static bool build(sp_structure *structure) { return sp_bvh_build((sp_tree *)structure, ((bvh *)structure)->leaf_size); }

void sp_bvh_search(sp_structure *structure, sp_query *query) {
  if (query->kind == SP_QUERY_RAY) {
    cast_ray((const sp_tree *)structure, query, query->recorder.queries);
  } else {
    sp_tree_search(structure, query);
  }
}

static const sp_structure_type bvh_type = {
    .size = sizeof(bvh),
    .build = build,
    .search = sp_bvh_search,
    .pairs = sp_tree_pairs,
    .outline = sp_tree_outline,
    .release = sp_tree_release,
    .move = refit_path,
    .move_all = refit_all,
    .traces_changes = true,
};

sp_status sp_bvh_create(sp_index **created, int32_t leaf_size, bool refit) {
  bvh initial = {.tree = {.structure.type = &bvh_type, .fanout = 2, .has_least_ids = true},
                 .leaf_size = leaf_size,
                 .refit = refit};
  return leaf_size < 1 ? SP_BAD_OPTION : sp_index_create(created, &initial.tree.structure);
}
