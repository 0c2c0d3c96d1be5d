/* Searching an octree, and listing its nodes. */
#include "geometry/box.h"
#include "trees/octree.h"

/* A sphere is a box of no size with a radius round it. */
typedef struct region {
  sp_box3 box;
  double radius_squared;
  bool round;
} region;

/* A point is tested as a box of no size, by the very expression that prunes a node, so pruning never loses one. */
static bool reaches(const region *region, const double min[3], const double max[3]) {
  double squared = 0;
  bool touches = true;
  for (int axis = 0; axis < 3; axis++) {
    double gap = sp_max(0, sp_max(min[axis] - region->box.max[axis], region->box.min[axis] - max[axis]));
    squared += gap * gap;
    touches &= gap == 0;
  }
  return region->round ? squared <= region->radius_squared : touches;
}

/* The node that comes after this one and all below it, in depth-first order. */
static int32_t node_after(const sp_octree *tree, int32_t node) {
  while (node != SP_OCTREE_ROOT && (node - SP_OCTREE_FIRST_BLOCK) % 8 == 7) node = tree->octants[node].parent;
  return node == SP_OCTREE_ROOT ? SP_NONE : node + 1;
}

SP_COLD static void record(sp_octree *tree, const sp_octant *octant, sp_step_type type, int32_t id, bool hit) {
  sp_octree_answer *answer = &tree->answer;
  answer->truncated = answer->truncated || answer->step_count == SP_MAX_TRACE_STEPS ||
                      !SP_RESERVE(answer->steps, tree->step_capacity, answer->step_count + 1);
  if (!answer->truncated)
    answer->steps[answer->step_count++] = (sp_octree_step){octant->box, octant->depth, type, id, hit};
}

/* Returns the new count of ids found. */
static int32_t test_points(sp_octree *tree, const sp_octant *leaf, const region *region, int32_t found) {
  for (int32_t slot = leaf->first_point; slot != SP_NONE; slot = tree->points[slot].next) {
    int32_t id = sp_id_of(&tree->ids, slot);
    bool hit = reaches(region, tree->points[slot].at, tree->points[slot].at);
    tree->answer.stats.items_tested++;
    if (hit) tree->answer.ids[found++] = id;
    if (tree->tracing) record(tree, leaf, SP_STEP_TEST, id, hit);
  }
  return found;
}

static int32_t search(sp_octree *tree, const region *region) {
  sp_octree_answer *answer = &tree->answer;
  if (!SP_RESERVE(answer->ids, tree->id_capacity, tree->point_count)) return SP_NO_MEMORY;
  *answer = (sp_octree_answer){.ids = answer->ids, .nodes = answer->nodes, .steps = answer->steps};
  int32_t found = test_points(tree, &tree->octants[SP_OCTREE_STRAYS], region, 0);
  for (int32_t node = SP_OCTREE_ROOT; node != SP_NONE;) {
    const sp_octant *octant = &tree->octants[node];
    bool entered = reaches(region, octant->box.min, octant->box.max);
    ++*(entered ? &answer->stats.nodes_entered : &answer->stats.nodes_pruned);
    if (tree->tracing) record(tree, octant, entered ? SP_STEP_ENTER : SP_STEP_PRUNE, SP_NONE, false);
    if (entered) found = test_points(tree, octant, region, found);
    node = entered && octant->children != SP_NONE ? octant->children : node_after(tree, node);
  }
  return found;
}

int32_t sp_octree_search_box(sp_octree *tree, const sp_box3 *box) {
  for (int axis = 0; axis < 3; axis++) {
    if (!(box->min[axis] <= box->max[axis])) return box->min[axis] > box->max[axis] ? SP_INVERTED_BOX : SP_BAD_NUMBER;
  }
  return search(tree, &(region){*box, 0, false});
}

int32_t sp_octree_search_sphere(sp_octree *tree, double x, double y, double z, double radius) {
  if (radius < 0) return SP_NEGATIVE_SIZE;
  if (!sp_is_point(x, y) || !sp_is_coordinate(z) || isnan(radius)) return SP_BAD_NUMBER;
  return search(tree, &(region){{{x, y, z}, {x, y, z}}, radius * radius, true});
}

/* Returns the new count of ids listed. */
static int32_t list_points(sp_octree *tree, int32_t leaf, int32_t listed) {
  for (int32_t slot = tree->octants[leaf].first_point; slot != SP_NONE; slot = tree->points[slot].next) {
    tree->answer.ids[listed++] = sp_id_of(&tree->ids, slot);
  }
  return listed;
}

int32_t sp_octree_list_nodes(sp_octree *tree) {
  sp_octree_answer *answer = &tree->answer;
  if (!SP_RESERVE(answer->ids, tree->id_capacity, tree->point_count) ||
      !SP_RESERVE(answer->nodes, tree->node_capacity, tree->octant_count)) {
    return SP_NO_MEMORY;
  }
  int32_t latest_at_depth[SP_MAX_QUADTREE_DEPTH + 1];
  int32_t count = 0, first_id = 0;
  int32_t listed = list_points(tree, SP_OCTREE_STRAYS, 0);
  for (int32_t node = SP_OCTREE_ROOT; node != SP_NONE; first_id = listed) {
    const sp_octant *octant = &tree->octants[node];
    bool leaf = octant->children == SP_NONE;
    int32_t parent = octant->depth > 0 ? latest_at_depth[octant->depth - 1] : SP_NONE;
    listed = list_points(tree, node, listed);
    latest_at_depth[octant->depth] = count;
    answer->nodes[count++] = (sp_octree_node){octant->box, octant->depth, parent, first_id, listed - first_id, leaf};
    node = leaf ? node_after(tree, node) : octant->children;
  }
  return count;
}

void sp_octree_set_tracing(sp_octree *tree, bool on) { tree->tracing = on; }

const sp_octree_answer *sp_octree_answer_of(const sp_octree *tree) { return &tree->answer; }
