#include "support/validate.h"
#include "trees/octree.h"

static bool holds(const sp_box3 *box, const double at[3]) {
  for (int axis = 0; axis < 3; axis++) {
    if (at[axis] < box->min[axis] || at[axis] > box->max[axis]) return false;
  }
  return true;
}

/* The length of the node's list, or -1 if the list is broken or holds a point that does not belong. */
static int32_t count_listed(const sp_octree *tree, int32_t node) {
  const sp_octant *octant = &tree->octants[node];
  int32_t count = 0, previous = SP_NONE;
  for (int32_t slot = octant->first_point; slot != SP_NONE; previous = slot, slot = tree->points[slot].next) {
    if (slot >= tree->point_count || ++count > tree->point_count) return -1;
    const sp_octree_point *point = &tree->points[slot];
    if (point->leaf != node || point->previous != previous) return -1;
    if (holds(&octant->box, point->at) == (node == SP_OCTREE_STRAYS)) return -1;
    if (sp_slot_of(&tree->ids, tree->point_count, sp_id_of(&tree->ids, slot)) != slot) return -1;
  }
  return count;
}

static bool is_valid_subtree(const sp_octree *tree, int32_t node, int32_t *octants_seen) {
  const sp_octant *octant = &tree->octants[node];
  bool should_split = octant->count > tree->leaf_capacity && octant->depth < tree->max_depth;
  if (octant->children == SP_NONE) return !should_split && count_listed(tree, node) == octant->count;
  int32_t below = 0;
  *octants_seen += 8;
  for (int32_t i = octant->children; i < octant->children + 8; i++) {
    const sp_octant *child = &tree->octants[i];
    if (child->parent != node || child->depth != octant->depth + 1 || !holds(&octant->box, child->box.min) ||
        !holds(&octant->box, child->box.max) || !is_valid_subtree(tree, i, octants_seen)) {
      return false;
    }
    below += child->count;
  }
  return should_split && octant->first_point == SP_NONE && below == octant->count;
}

bool octree_is_valid(const sp_octree *tree) {
  int32_t octants_seen = SP_OCTREE_FIRST_BLOCK;
  for (int32_t block = tree->free_block; block != SP_NONE; block = tree->octants[block].parent) octants_seen += 8;
  int32_t strays = tree->octants[SP_OCTREE_STRAYS].count;
  return is_valid_subtree(tree, SP_OCTREE_ROOT, &octants_seen) && octants_seen == tree->octant_count &&
         count_listed(tree, SP_OCTREE_STRAYS) == strays &&
         strays + tree->octants[SP_OCTREE_ROOT].count == tree->point_count;
}
