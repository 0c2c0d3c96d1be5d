/* Adding, moving and removing an octree's points. */
#include "trees/octree.h"

#include "geometry/box.h"

static bool is_point(const double at[3]) { return sp_is_point(at[0], at[1]) && sp_is_coordinate(at[2]); }
static double middle(const sp_box3 *box, int axis) { return (box->min[axis] + box->max[axis]) / 2; }

static sp_octant empty_leaf(const sp_box3 *box, int32_t depth, int32_t parent) {
  return (sp_octant){*box, depth, parent, SP_NONE, SP_NONE, 0};
}

SP_COLD void sp_octree_clear(sp_octree *tree) {
  sp_octant *root = &tree->octants[SP_OCTREE_ROOT];
  tree->octants[SP_OCTREE_STRAYS] = *root = empty_leaf(&root->box, 0, SP_NONE);
  tree->octant_count = SP_OCTREE_FIRST_BLOCK;
  tree->free_block = SP_NONE;
  tree->point_count = 0;
  sp_ids_release(&tree->ids);
  tree->ids = (sp_ids){0};
}

SP_COLD sp_status sp_octree_create(sp_octree **created, const sp_box3 *bounds, int32_t capacity, int32_t max_depth) {
  if (!is_point(bounds->min) || !is_point(bounds->max)) return SP_BAD_NUMBER;
  for (int axis = 0; axis < 3; axis++) {
    if (bounds->min[axis] > bounds->max[axis]) return SP_INVERTED_BOX;
  }
  if (capacity < 1 || max_depth < 0 || max_depth > SP_MAX_QUADTREE_DEPTH) return SP_BAD_OPTION;
  sp_octree *tree = sp_alloc_zeroed(1, sizeof *tree);
  if (!tree || !SP_RESERVE(tree->octants, tree->octant_capacity, SP_OCTREE_FIRST_BLOCK)) {
    sp_free(tree);
    return SP_NO_MEMORY;
  }
  tree->answer = (sp_answer){.stats = &tree->stats, .trace = &tree->recorder.trace};
  tree->leaf_capacity = capacity;
  tree->max_depth = max_depth;
  tree->octants[SP_OCTREE_ROOT].box = *bounds;
  sp_octree_clear(tree);
  *created = tree;
  return SP_OK;
}

void sp_octree_destroy(sp_octree *tree) {
  if (!tree) return;
  sp_ids_release(&tree->ids);
  sp_free(tree->octants);
  sp_free(tree->points);
  sp_free(tree->found);
  sp_free(tree->listed);
  sp_recorder_release(&tree->recorder);
  sp_free(tree);
}

static void link_point(sp_octree *tree, int32_t slot, int32_t leaf) {
  sp_octree_point *point = &tree->points[slot];
  point->leaf = leaf;
  point->previous = SP_NONE;
  point->next = tree->octants[leaf].first_point;
  if (point->next != SP_NONE) tree->points[point->next].previous = slot;
  tree->octants[leaf].first_point = slot;
}

static void unlink_point(sp_octree *tree, int32_t slot) {
  const sp_octree_point *point = &tree->points[slot];
  if (point->next != SP_NONE) tree->points[point->next].previous = point->previous;
  if (point->previous != SP_NONE) tree->points[point->previous].next = point->next;
  if (point->previous == SP_NONE) tree->octants[point->leaf].first_point = point->next;
}

/* Children are ordered by (x >= middle) + 2 (y >= middle) + 4 (z >= middle). */
static int32_t child_holding(const sp_octant *octant, const double at[3]) {
  int32_t child = octant->children;
  for (int axis = 0; axis < 3; axis++) child += (at[axis] >= middle(&octant->box, axis)) << axis;
  return child;
}

/* Counts the point in each node from this one down, and lists it in the last. */
static void sink(sp_octree *tree, int32_t slot, int32_t node) {
  for (;; node = child_holding(&tree->octants[node], tree->points[slot].at)) {
    tree->octants[node].count++;
    if (tree->octants[node].children == SP_NONE) break;
  }
  link_point(tree, slot, node);
}

static int32_t take_block(sp_octree *tree) {
  int32_t block = tree->free_block;
  if (block == SP_NONE) return (tree->octant_count += 8) - 8;
  tree->free_block = tree->octants[block].parent;
  return block;
}

static void split(sp_octree *tree, int32_t leaf) {
  sp_octant *parent = &tree->octants[leaf];
  parent->children = take_block(tree);
  for (int32_t i = 0; i < 8; i++) {
    sp_octant *child = &tree->octants[parent->children + i];
    *child = empty_leaf(&parent->box, parent->depth + 1, leaf);
    for (int axis = 0; axis < 3; axis++) {
      double *moved_corner = i >> axis & 1 ? child->box.min : child->box.max;
      moved_corner[axis] = middle(&parent->box, axis);
    }
  }
  for (int32_t slot; (slot = parent->first_point) != SP_NONE;) {
    unlink_point(tree, slot);
    sink(tree, slot, child_holding(parent, tree->points[slot].at));
  }
}

/* Its children are leaves, since a node with so few points below it has none that is split. */
static void merge(sp_octree *tree, int32_t node) {
  int32_t block = tree->octants[node].children;
  for (int32_t child = block; child < block + 8; child++) {
    for (int32_t slot; (slot = tree->octants[child].first_point) != SP_NONE;) {
      unlink_point(tree, slot);
      link_point(tree, slot, node);
    }
  }
  tree->octants[node].children = SP_NONE;
  tree->octants[block].parent = tree->free_block;
  tree->free_block = block;
}

static void insert(sp_octree *tree, int32_t slot) {
  const sp_octree_point *point = &tree->points[slot];
  const sp_box3 *bounds = &tree->octants[SP_OCTREE_ROOT].box;
  bool inside = true;
  for (int axis = 0; axis < 3; axis++) {
    inside &= point->at[axis] >= bounds->min[axis] && point->at[axis] <= bounds->max[axis];
  }
  sink(tree, slot, inside ? SP_OCTREE_ROOT : SP_OCTREE_STRAYS);
  while (inside && tree->octants[point->leaf].count > tree->leaf_capacity &&
         tree->octants[point->leaf].depth < tree->max_depth) {
    split(tree, point->leaf);
  }
}

static void take_out(sp_octree *tree, int32_t slot) {
  unlink_point(tree, slot);
  for (int32_t node = tree->points[slot].leaf; node != SP_NONE; node = tree->octants[node].parent) {
    sp_octant *octant = &tree->octants[node];
    if (--octant->count <= tree->leaf_capacity && octant->children != SP_NONE) merge(tree, node);
  }
}

sp_status sp_octree_set_point(sp_octree *tree, int32_t id, double x, double y, double z) {
  sp_octree_point point = {.at = {x, y, z}};
  if (id < 0) return SP_BAD_ID;
  if (!is_point(point.at)) return SP_BAD_NUMBER;
  /* Room for a split on every level, so that nothing can fail half way. */
  if (!SP_RESERVE(tree->octants, tree->octant_capacity, tree->octant_count + 8 * tree->max_depth)) return SP_NO_MEMORY;
  int32_t slot = sp_slot_of(&tree->ids, tree->point_count, id);
  if (slot != SP_NONE) {
    take_out(tree, slot);
  } else if (sp_ids_reserve(&tree->ids, tree->point_count, id) &&
             SP_RESERVE(tree->points, tree->point_capacity, tree->point_count + 1)) {
    sp_ids_append(&tree->ids, tree->point_count, id);
    slot = tree->point_count++;
  } else {
    return SP_NO_MEMORY;
  }
  tree->points[slot] = point;
  insert(tree, slot);
  return SP_OK;
}

sp_status sp_octree_delete(sp_octree *tree, int32_t id) {
  int32_t slot = sp_slot_of(&tree->ids, tree->point_count, id);
  if (slot == SP_NONE) return SP_NOT_FOUND;
  take_out(tree, slot);
  int32_t last = --tree->point_count;
  if (slot != last) {
    unlink_point(tree, last);
    tree->points[slot] = tree->points[last];
    link_point(tree, slot, tree->points[slot].leaf);
  }
  sp_ids_remove(&tree->ids, last + 1, slot, &tree->points[last + 1]);
  return SP_OK;
}

const double *sp_octree_get(const sp_octree *tree, int32_t id) {
  int32_t slot = sp_slot_of(&tree->ids, tree->point_count, id);
  return slot == SP_NONE ? NULL : tree->points[slot].at;
}

int32_t sp_octree_size(const sp_octree *tree) { return tree->point_count; }
