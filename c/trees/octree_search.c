/* Searching an octree, and listing its nodes. */
#include "geometry/box.h"
#include "trees/octree.h"

#include <float.h>

/* A sphere is a box of no size with a radius round it. */
typedef struct region {
  sp_box3 box;
  double radius;
  double limit; /* the largest key that it reaches */
  bool round;
} region;

/* The squared distance from a sphere's centre, or for a box, 0 or infinity. A point is tested as a box of no size, by
 * the very expression that prunes a node, so pruning never loses one. */
static double key_of(const region *region, const double min[3], const double max[3], double scale) {
  double squared = 0;
  bool touches = true;
  for (int axis = 0; axis < 3; axis++) {
    double gap = scale * sp_max(0, sp_max(min[axis] - region->box.max[axis], region->box.min[axis] - max[axis]));
    squared += gap * gap;
    touches &= gap == 0;
  }
  return region->round || touches ? squared : INFINITY;
}

static bool reaches(const region *region, double key) { return key <= region->limit; }

static bool holds(const region *region, const double at[3]) {
  double key = key_of(region, at, at, 1);
  if (key >= SP_TINY_SQUARE || region->radius > SP_TINY_LENGTH) return reaches(region, key);
  return key_of(region, at, at, SP_TINY_SCALE) <= sp_largest_square(region->radius * SP_TINY_SCALE);
}

/* The node that comes after this one in depth-first order, with or without those below it. */
static int32_t next_node(const sp_octree *tree, int32_t node, bool descend) {
  if (descend && tree->octants[node].children != SP_NONE) return tree->octants[node].children;
  while (node != SP_OCTREE_ROOT && (node - SP_OCTREE_FIRST_BLOCK) % 8 == 7) node = tree->octants[node].parent;
  return node == SP_OCTREE_ROOT ? SP_NONE : node + 1;
}

static sp_box footprint(const sp_box3 *box) { return (sp_box){box->min[0], box->min[1], box->max[0], box->max[1]}; }

/* The list of nodes is in the walk's order. Returns the position of the node that the walk comes to next. */
SP_COLD static int32_t record_node(sp_octree *tree, const region *region, int32_t node, int32_t position, double key) {
  bool entered = reaches(region, key);
  const sp_octant *octant = &tree->octants[node];
  sp_box box = footprint(&octant->box);
  sp_step step = sp_node_step(entered ? SP_STEP_ENTER : SP_STEP_PRUNE, &box, octant->depth);
  step.min_z = octant->box.min[2];
  step.max_z = octant->box.max[2];
  step.key = sqrt(key);
  step.limit = region->radius;
  step.node = position;
  sp_record(&tree->recorder, &step);
  for (int32_t next = next_node(tree, node, entered); node != next; node = next_node(tree, node, true)) position++;
  return position;
}

/* Returns the new count of ids found. */
static int32_t test_points(sp_octree *tree, const sp_octant *leaf, const region *region, int32_t found) {
  for (int32_t slot = leaf->first_point; slot != SP_NONE; slot = tree->points[slot].next) {
    int32_t id = sp_id_of(&tree->ids, slot);
    bool hit = holds(region, tree->points[slot].at);
    tree->stats.items_tested++;
    if (hit) tree->found[found++] = id;
    if (!tree->recorder.queries) continue;
    sp_step step = sp_item_step(id, SP_NONE, hit);
    sp_record(&tree->recorder, &step);
  }
  return found;
}

static int32_t search(sp_octree *tree, const region *region) {
  if (!SP_RESERVE(tree->found, tree->found_capacity, tree->point_count)) return SP_NO_MEMORY;
  tree->stats = (sp_stats){0};
  sp_recorder_clear(&tree->recorder);
  int32_t found = test_points(tree, &tree->octants[SP_OCTREE_STRAYS], region, 0);
  for (int32_t node = SP_OCTREE_ROOT, position = 0; node != SP_NONE;) {
    const sp_octant *octant = &tree->octants[node];
    double key = key_of(region, octant->box.min, octant->box.max, 1);
    bool entered = reaches(region, key);
    tree->stats.nodes_entered += entered;
    tree->stats.nodes_pruned += !entered;
    if (tree->recorder.queries) position = record_node(tree, region, node, position, key);
    if (entered) found = test_points(tree, octant, region, found);
    node = next_node(tree, node, entered);
  }
  tree->answer.ids = tree->found;
  return found;
}

int32_t sp_octree_search_box(sp_octree *tree, const sp_box3 *box) {
  for (int axis = 0; axis < 3; axis++) {
    if (!(box->min[axis] <= box->max[axis])) return box->min[axis] > box->max[axis] ? SP_INVERTED_BOX : SP_BAD_NUMBER;
  }
  return search(tree, &(region){.box = *box});
}

int32_t sp_octree_search_sphere(sp_octree *tree, double x, double y, double z, double radius) {
  if (radius < 0) return SP_NEGATIVE_SIZE;
  if (!sp_is_point(x, y) || !sp_is_coordinate(z) || isnan(radius)) return SP_BAD_NUMBER;
  /* The extra DBL_MIN covers the rounding of squares that underflow. */
  double limit = sp_largest_square(radius) + (radius < SP_TINY_LENGTH ? DBL_MIN : 0);
  return search(tree, &(region){{{x, y, z}, {x, y, z}}, radius, limit, true});
}

/* Returns the new count of ids listed. */
static int32_t list_points(sp_octree *tree, int32_t leaf, int32_t listed) {
  for (int32_t slot = tree->octants[leaf].first_point; slot != SP_NONE; slot = tree->points[slot].next) {
    tree->found[listed++] = sp_id_of(&tree->ids, slot);
  }
  return listed;
}

SP_COLD int32_t sp_octree_list_nodes(sp_octree *tree) {
  int32_t all = 0;
  for (int32_t node = SP_OCTREE_ROOT; node != SP_NONE; node = next_node(tree, node, true)) {
    if (++all > SP_MAX_LISTED_NODES) return SP_TOO_MANY_NODES;
  }
  if (!SP_RESERVE(tree->found, tree->found_capacity, tree->point_count) ||
      !SP_RESERVE(tree->listed, tree->listed_capacity, all)) {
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
    tree->listed[count++] = (sp_node){footprint(&octant->box),
                                      octant->box.min[2],
                                      octant->box.max[2],
                                      octant->depth,
                                      parent,
                                      first_id,
                                      listed - first_id,
                                      leaf};
    node = next_node(tree, node, true);
  }
  tree->answer.ids = tree->found;
  tree->answer.nodes = tree->listed;
  return count;
}

void sp_octree_set_tracing(sp_octree *tree, bool on) { tree->recorder.queries = on; }

const sp_answer *sp_octree_answer(const sp_octree *tree) { return &tree->answer; }
