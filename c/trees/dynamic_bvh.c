/* A BVH for things that move. Each item has a leaf of its own with a fat box: its bounds plus a margin, stretched in
 * the direction it is going. While the item stays inside that box, the tree does not change at all.
 *
 * Invariant: an inner node's box fits tightly round its two children, whose heights differ by at most one. So the tree
 * stays shallow even when items arrive in sorted order.
 *
 * The queries are in tree_walk.c. */
#include "index/index.h"
#include "trees/bvh.h"
#include "trees/tree_walk.h"

/* A fat box is far too large when it is this many margins beyond what its item would get now. */
enum { OVERSIZE_MARGINS = 4 };
/* A move of this many times the distance between items is a jump. */
enum { JUMP_SPACINGS = 8 };

typedef struct dynamic_bvh {
  sp_tree tree;
  double margin, prediction;
  double reinsertions;
} dynamic_bvh;

static void refresh(sp_tree *tree, int32_t node) {
  sp_tree_node *parent = &tree->nodes[node];
  const sp_tree_node *pair = &tree->nodes[parent->children];
  parent->box = sp_box_union(&pair[0].box, &pair[1].box);
  parent->height = 1 + (pair[0].height > pair[1].height ? pair[0].height : pair[1].height);
}

/* Puts a subtree at a position of the node array, which keeps its own parent. */
static void graft(sp_tree *tree, int32_t position, sp_tree_node subtree) {
  subtree.parent = tree->nodes[position].parent;
  tree->nodes[position] = subtree;
  if (sp_is_leaf(&subtree)) {
    tree->links[subtree.first_item].node = position;
  } else {
    tree->nodes[subtree.children].parent = tree->nodes[subtree.children + 1].parent = position;
  }
}

static void swap_subtrees(sp_tree *tree, int32_t a, int32_t b) {
  sp_tree_node first = tree->nodes[a];
  graft(tree, a, tree->nodes[b]);
  graft(tree, b, first);
  refresh(tree, tree->nodes[a].parent);
}

/* Pairs of children start at odd positions, after the root. */
static int32_t sibling_of(int32_t node) { return node % 2 == 1 ? node + 1 : node - 1; }

SP_INLINE double joint_size(const sp_tree_node *a, const sp_tree_node *b) {
  sp_box both = sp_box_union(&a->box, &b->box);
  return sp_box_half_perimeter(&both);
}

/* A rotation: the shorter child changes places with a taller grandchild, the one that leaves the smaller box. */
static void rotate(sp_tree *tree, int32_t shorter) {
  const sp_tree_node *nodes = tree->nodes;
  int32_t first = nodes[sibling_of(shorter)].children;
  const sp_tree_node *pair = &nodes[first];
  bool lift_second = pair[0].height != pair[1].height
                         ? pair[1].height > pair[0].height
                         : joint_size(&nodes[shorter], &pair[0]) < joint_size(&nodes[shorter], &pair[1]);
  swap_subtrees(tree, first + lift_second, shorter);
}

/* Rotations heed heights more than positions. Regrouping four grandchildren, where the heights allow, makes up
 * for it. */
static void regroup(sp_tree *tree, const sp_tree_node *pair) {
  const sp_tree_node *left = &tree->nodes[pair[0].children], *right = &tree->nodes[pair[1].children];
  double least = sp_box_half_perimeter(&pair[0].box) + sp_box_half_perimeter(&pair[1].box);
  int32_t best = SP_NONE;
  for (int32_t i = 0; i < 2; i++) {
    double size = joint_size(&right[i], &left[1]) + joint_size(&left[0], &right[1 - i]);
    if (size < least) {
      least = size;
      best = pair[1].children + i;
    }
  }
  if (best != SP_NONE) {
    swap_subtrees(tree, pair[0].children, best);
    refresh(tree, tree->nodes[best].parent);
  }
}

static void repair_upwards(sp_tree *tree, int32_t node) {
  for (; node != SP_NONE; node = tree->nodes[node].parent) {
    int32_t first = tree->nodes[node].children;
    const sp_tree_node *pair = &tree->nodes[first];
    int32_t lean = pair[0].height - pair[1].height;
    if (lean > 1 || lean < -1) rotate(tree, first + (lean > 0));
    if (pair[0].height == pair[1].height && !sp_is_leaf(&pair[0])) regroup(tree, pair);
    refresh(tree, node);
  }
}

/* Descends to the child that would grow less, or on a tie, to the smaller. */
static int32_t best_neighbour(const sp_tree *tree, const sp_tree_node *leaf) {
  int32_t node = SP_ROOT;
  while (!sp_is_leaf(&tree->nodes[node])) {
    const sp_tree_node *pair = &tree->nodes[tree->nodes[node].children];
    double growth[2], size[2];
    for (int32_t i = 0; i < 2; i++) {
      size[i] = joint_size(&pair[i], leaf);
      growth[i] = size[i] - sp_box_half_perimeter(&pair[i].box);
    }
    node = tree->nodes[node].children + (growth[0] != growth[1] ? growth[1] < growth[0] : size[1] < size[0]);
  }
  return node;
}

static bool insert_fat(sp_tree *tree, int32_t slot, const sp_box *fat) {
  if (!sp_tree_reserve_links(tree)) return false;
  sp_tree_node leaf = {.box = *fat, .children = SP_NONE, .first_item = slot};
  tree->links[slot] = (sp_tree_link){.next = SP_NONE, .previous = SP_NONE};
  if (sp_box_is_empty(&tree->nodes[SP_ROOT].box)) {
    graft(tree, SP_ROOT, leaf);
    return true;
  }
  int32_t node = best_neighbour(tree, &leaf);
  sp_tree_node neighbour = tree->nodes[node];
  if (!sp_tree_add_children(tree, node)) return false;
  tree->nodes[node].first_item = SP_NONE;
  graft(tree, tree->nodes[node].children, neighbour);
  graft(tree, tree->nodes[node].children + 1, leaf);
  repair_upwards(tree, node);
  return true;
}

static bool insert(sp_structure *structure, int32_t slot) {
  dynamic_bvh *self = (dynamic_bvh *)structure;
  sp_box fat = sp_box_grown(&structure->items->bounds[slot], self->margin);
  return insert_fat(&self->tree, slot, &fat);
}

/* The leaf's sibling takes their parent's place. */
static bool remove_item(sp_structure *structure, int32_t slot) {
  sp_tree *tree = (sp_tree *)structure;
  int32_t leaf = tree->links[slot].node;
  if (leaf == SP_ROOT) return sp_tree_reset(tree, &SP_EMPTY_BOX);
  int32_t parent = tree->nodes[leaf].parent;
  sp_tree_node sibling = tree->nodes[sibling_of(leaf)];
  sp_tree_drop_children(tree, parent);
  graft(tree, parent, sibling);
  repair_upwards(tree, tree->nodes[parent].parent);
  return true;
}

/* A move past many other items is a jump to a new place, not a speed. Were those predicted, a scene that is dealt
 * afresh would leave every fat box over every other. */
static bool is_jump(const sp_tree *tree, const sp_box *now, double distance) {
  double count = tree->structure.items->count;
  double spacing = sp_box_half_perimeter(&tree->nodes[SP_ROOT].box) / (2 * sqrt(count));
  return count >= JUMP_SPACINGS * JUMP_SPACINGS && distance > JUMP_SPACINGS * spacing + sp_box_half_perimeter(now);
}

static sp_box predict(const dynamic_bvh *self, const sp_box *now, const sp_box *before) {
  sp_box fat = sp_box_grown(now, self->margin);
  double dx = sp_box_center(now, SP_AXIS_X) - sp_box_center(before, SP_AXIS_X);
  double dy = sp_box_center(now, SP_AXIS_Y) - sp_box_center(before, SP_AXIS_Y);
  if (is_jump(&self->tree, now, fabs(dx) + fabs(dy))) return fat;
  double ahead_x = self->prediction * dx, ahead_y = self->prediction * dy;
  sp_box ahead = {fat.min_x + ahead_x, fat.min_y + ahead_y, fat.max_x + ahead_x, fat.max_y + ahead_y};
  return sp_box_union(&fat, &ahead);
}

/* Ahead of a steady mover the stored box shrinks, and behind it grows, so what counts is the size and not the place. */
static bool is_far_too_large(const dynamic_bvh *self, const sp_box *stored, const sp_box *fresh) {
  double allowance = 2 * OVERSIZE_MARGINS * self->margin;
  return sp_box_width(stored) > 2 * sp_box_width(fresh) + allowance ||
         sp_box_height(stored) > 2 * sp_box_height(fresh) + allowance;
}

static bool move(sp_structure *structure, int32_t slot, const sp_box *before) {
  dynamic_bvh *self = (dynamic_bvh *)structure;
  const sp_box *now = &structure->items->bounds[slot];
  const sp_box *stored = &self->tree.nodes[self->tree.links[slot].node].box;
  sp_box fresh = predict(self, now, before);
  if (sp_box_contains(stored, now) && !is_far_too_large(self, stored, &fresh)) return true;
  self->reinsertions++;
  if (!sp_box_contains(before, now) || sp_box_contains(now, before)) {
    return remove_item(structure, slot) && insert_fat(&self->tree, slot, &fresh);
  }
  /* It has only shrunk, and goes back where it was. Among boxes that are still large, it would not find as good a
   * place. */
  sp_tree_node *leaf = &self->tree.nodes[self->tree.links[slot].node];
  leaf->box = fresh;
  for (int32_t node = leaf->parent; node != SP_NONE; node = self->tree.nodes[node].parent) refresh(&self->tree, node);
  return true;
}

static bool move_all(sp_structure *structure, const sp_box *before) {
  bool moved = true;
  for (int32_t slot = 0; moved && slot < structure->items->count; slot++) moved = move(structure, slot, &before[slot]);
  return moved;
}

static bool build(sp_structure *structure) {
  dynamic_bvh *self = (dynamic_bvh *)structure;
  if (!sp_bvh_build(&self->tree, 1)) return false;
  for (int32_t i = self->tree.node_count - 1; i >= 0; i--) {
    sp_tree_node *node = &self->tree.nodes[i];
    if (sp_is_leaf(node)) {
      node->box = sp_box_grown(&node->box, self->margin);
    } else {
      refresh(&self->tree, i);
    }
  }
  return true;
}

static const sp_structure_type dynamic_bvh_type = {
    .size = sizeof(dynamic_bvh),
    .build = build,
    .search = sp_bvh_search,
    .pairs = sp_tree_pairs,
    .outline = sp_tree_outline,
    .release = sp_tree_release,
    .insert = insert,
    .remove = remove_item,
    .move = move,
    .move_all = move_all,
    .eager = true,
};

sp_status sp_dynamic_bvh_create(sp_index **created, double margin, double prediction) {
  dynamic_bvh initial = {{.structure.type = &dynamic_bvh_type, .fanout = 2}, margin, prediction, 0};
  bool valid = margin >= 0 && prediction >= 0 && sp_is_point(margin, prediction);
  return valid ? sp_index_create(created, &initial.tree.structure) : SP_BAD_OPTION;
}

double sp_dynamic_bvh_reinsertions(const sp_index *index) {
  const sp_structure *structure = index->structure;
  return structure->type == &dynamic_bvh_type ? ((const dynamic_bvh *)structure)->reinsertions : 0;
}
