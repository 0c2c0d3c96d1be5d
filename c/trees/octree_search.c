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

/* One axis's part of the keys of two boxes. A key is the squared distance from a sphere's centre, or for a box, 0 or
 * infinity. A point is tested as a box of no size, by the very expression that prunes a node, so pruning never loses
 * one. */
SP_INLINE sp_f64x2 key_parts(const region *region, int axis, sp_f64x2 min, sp_f64x2 max, double scale) {
  sp_f64x2 none = {0, 0};
  sp_f64x2 gap = scale * sp_f64x2_max(none, sp_f64x2_max(min - region->box.max[axis], region->box.min[axis] - max));
  return region->round ? gap * gap : sp_f64x2_choose(gap == 0, none, sp_f64x2_splat(INFINITY));
}

SP_INLINE double key_of(const region *region, const double min[3], const double max[3], double scale) {
  double key = 0;
  for (int axis = 0; axis < 3; axis++) {
    key += key_parts(region, axis, sp_f64x2_splat(min[axis]), sp_f64x2_splat(max[axis]), scale)[0];
  }
  return key;
}

static bool reaches(const region *region, double key) { return key <= region->limit; }

SP_INLINE bool holds(const region *region, const double at[3]) {
  double key = key_of(region, at, at, 1);
  if (region->radius > SP_TINY_LENGTH || !region->round || key >= SP_TINY_SQUARE) return reaches(region, key);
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

typedef struct walk {
  sp_octree *tree;
  const region *region;
  int32_t found;
  int32_t position; /* in a trace, that of the next node in the list of nodes */
} walk;

SP_INLINE void test_points(walk *self, const sp_octant *leaf) {
  sp_octree *tree = self->tree;
  for (int32_t slot = leaf->first_point; slot != SP_NONE; slot = tree->points[slot].next) {
    int32_t id = sp_id_of(&tree->ids, slot);
    bool hit = holds(self->region, tree->points[slot].at);
    tree->stats.items_tested++;
    tree->found[self->found] = id;
    self->found += hit;
    if (!tree->recorder.queries) continue;
    sp_step step = sp_item_step(id, SP_NONE, hit);
    sp_record(&tree->recorder, &step);
  }
}

/* On each axis a child is the low or the high half, so six parts give all eight keys. Returns a bit for each child that
 * the region reaches. */
SP_INLINE uint32_t find_keys(const region *region, const sp_octant children[8], double keys[8]) {
  const sp_box3 *low = &children[0].box, *high = &children[7].box;
  sp_f64x2 parts[3];
  for (int axis = 0; axis < 3; axis++) {
    parts[axis] = key_parts(region, axis, (sp_f64x2){low->min[axis], high->min[axis]},
                            (sp_f64x2){low->max[axis], high->max[axis]}, 1);
  }
  uint32_t reached = 0;
  for (int child = 0; child < 8; child += 4) {
    sp_f64x2 front = parts[0] + parts[1][0] + parts[2][child / 4], back = parts[0] + parts[1][1] + parts[2][child / 4];
    sp_f64x2_store(&keys[child], front);
    sp_f64x2_store(&keys[child + 2], back);
    reached |= sp_i32x4_signs(sp_low_words(front <= region->limit, back <= region->limit)) << child;
  }
  return reached;
}

/* Visits `count` siblings, with a bit in `reached` for each one to enter. It recurses no deeper than the tree. */
static void visit(walk *self, int32_t first, int32_t count, const double *keys, uint32_t reached) {
  sp_octree *tree = self->tree;
  tree->stats.nodes_entered += __builtin_popcount(reached);
  tree->stats.nodes_pruned += count - __builtin_popcount(reached);
  bool traced = tree->recorder.queries;
  for (uint32_t left = traced ? sp_first_lanes(count) : reached; left != 0; left &= left - 1) {
    int32_t i = sp_first_lane(left);
    if (traced) self->position = record_node(tree, self->region, first + i, self->position, keys[i]);
    if (!(reached >> i & 1)) continue;
    const sp_octant *octant = &tree->octants[first + i];
    test_points(self, octant);
    if (octant->children == SP_NONE) continue;
    double below[8];
    visit(self, octant->children, 8, below, find_keys(self->region, &tree->octants[octant->children], below));
  }
}

static int32_t search(sp_octree *tree, const region *region) {
  if (!SP_RESERVE(tree->found, tree->found_capacity, tree->point_count)) return SP_NO_MEMORY;
  tree->stats = (sp_stats){0};
  sp_recorder_clear(&tree->recorder);
  walk self = {tree, region, 0, 0};
  test_points(&self, &tree->octants[SP_OCTREE_STRAYS]);
  const sp_box3 *bounds = &tree->octants[SP_OCTREE_ROOT].box;
  double key = key_of(region, bounds->min, bounds->max, 1);
  visit(&self, SP_OCTREE_ROOT, 1, &key, reaches(region, key));
  tree->answer.ids = tree->found;
  return self.found;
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
