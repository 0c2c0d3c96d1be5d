/* The engine for uneven data and edits. A wide BVH gives each node eight children, and stores their boxes one
 * coordinate at a time, so that SIMD instructions test several at once. Each child's column is its lane. The tree is
 * shallow, and a node is five whole cache lines.
 *
 *     lane     0   1   2   3   4   5   6   7
 *     min_x  [ .   . | .   . | .   . | .   . ]     one instruction compares two lanes with the query
 *     min_y  [ .   . | .   . | .   . | .   . ]
 *     max_x  [ .   . | .   . | .   . | .   . ]
 *     max_y  [ .   . | .   . | .   . | .   . ]
 *     hit      0   1   1   0   0   0   1   0       a bit for each lane
 *     child  [ a   b   c   d   e   f   g   h ]     the bits pick a shuffle that packs b, c and g for the queue
 *
 * Invariant: all leaves are at the same depth. A leaf's lanes are its items' exact bounds, any other lane contains
 * the lanes of its child, and only the root of an empty tree has no lanes in use.
 *
 *   wide_build.c    sorts the items along a Hilbert curve, which keeps near ones together, and packs them in eights
 *   wide_search.c   boxes, circles and pairs, breadth first; with a mask, limit, polygon or path, depth first
 *   wide_rank.c     nearest and rays, best first
 *   wide_edit.c     inserts, moves and removes in place, until a rebuild pays
 *   wide_twin.c     a second tree, for searches that suit data whose axes are in different units
 *
 * A pile is copies of one shape, or circles with one centre. No box can tell them apart, but none is nearer to a point
 * or hit sooner by a ray than the largest, which therefore stands in for the box of a node that holds only a pile.
 *
 * It is written to be fast. trees/bvh.c is the one written to be read. */
#ifndef SP_WIDE_BVH_WIDE_BVH_H
#define SP_WIDE_BVH_WIDE_BVH_H

#include "base/simd.h"
#include "geometry/quantiles.h"
#include "index/structure.h"

enum { SP_LANES = 8, SP_MAX_WIDE_HEIGHT = 16 };

typedef struct sp_wide_node {
  double min_x[SP_LANES], min_y[SP_LANES], max_x[SP_LANES], max_y[SP_LANES];
  int32_t child[SP_LANES]; /* nodes, or in a leaf, slots */
  int32_t count;           /* the lanes in use, from the first */
  int32_t height;          /* 0 for a leaf */
  int32_t least_id;        /* of the items below, which settles a tie in distance or t without a visit */
  int32_t place;           /* its parent * SP_LANES + its lane there, or SP_NONE */
  double allowance;        /* the sp_wide_size to which moving items may stretch a leaf before they leave it */
  uint32_t groups;         /* every bit that is in the group of an item below */
  int32_t cover;           /* if the items below are a pile, the slot of one that covers the rest; else SP_NONE */
} sp_wide_node;

typedef struct sp_wide {
  sp_structure structure;
  sp_wide_node *nodes;
  int32_t node_count, node_capacity, root;
  sp_box root_box;
  int32_t *queue; /* a walk's nodes; there is room for all of them and SP_LANES more */
  int32_t queue_capacity;

  struct sp_wide *twin; /* or NULL */
  double aspect;        /* the items' sp_typical_aspect, or 0 until a search has needed it */
  bool may_use_twin, is_twin;
  sp_quantiles quantiles; /* of a twin */

  /* For edits. The items' places are worked out at the first edit after a build. */
  int32_t *place_of_slot;
  int32_t place_capacity;
  bool has_places;
  int32_t wear_left;          /* edits that may still harm the tree before a rebuild pays */
  int32_t edits_since_search; /* when everything moves between searches, a rebuild is cheaper too */
} sp_wide;

SP_INLINE sp_box sp_lane_box(const sp_wide_node *node, int32_t lane) {
  return (sp_box){node->min_x[lane], node->min_y[lane], node->max_x[lane], node->max_y[lane]};
}

/* The same for an exact test, which reads a corner as one vector, and would stall if it had been written in halves. It
 * is not for edits: see the warning in simd.h. */
SP_INLINE sp_box sp_lane_to_test(const sp_wide_node *node, int32_t lane) {
  sp_box box;
  sp_f64x2_store(&box.min_x, (sp_f64x2){node->min_x[lane], node->min_y[lane]});
  sp_f64x2_store(&box.max_x, (sp_f64x2){node->max_x[lane], node->max_y[lane]});
  return box;
}

SP_INLINE void sp_set_lane_box(sp_wide_node *node, int32_t lane, const sp_box *box) {
  node->min_x[lane] = box->min_x;
  node->min_y[lane] = box->min_y;
  node->max_x[lane] = box->max_x;
  node->max_y[lane] = box->max_y;
}

/* A box as this tree measures it. */
SP_INLINE sp_box sp_wide_measure(const sp_wide *wide, const sp_box *box) {
  return wide->is_twin ? sp_ranked_box(&wide->quantiles, box) : *box;
}

SP_INLINE double sp_wide_size(const sp_wide *wide, const sp_box *box) {
  sp_box measured = sp_wide_measure(wide, box);
  return sp_box_half_perimeter(&measured);
}

/* Fits the box that the node's parent keeps for it, and takes that as its proper size. */
void sp_wide_reset_frame(sp_wide *wide, sp_wide_node *node);
/* The box round a node's lanes. The lanes not in use hold SP_EMPTY_BOX. */
sp_box sp_wide_node_box(const sp_wide_node *node);
void sp_wide_clear_lanes(sp_wide_node *node, int32_t first);
/* Works out the node's `least_id`, `groups` and `cover` from its children's, and says whether its parent's may change.
 */
bool sp_wide_sum_up(const sp_wide *wide, sp_wide_node *node);
bool sp_wide_reserve(sp_wide *wide, int64_t node_count);

/* Records a step about the child in a lane. */
void sp_trace_lane(const sp_wide *wide, sp_query *query, sp_step_type type, const sp_wide_node *node, int32_t lane,
                   double key);

/* Whether the query's mask could see anything below the child in a lane. */
SP_INLINE bool sp_lane_is_seen(const sp_wide *wide, const sp_query *query, const sp_wide_node *node, int32_t lane) {
  return !query->extras.mask.on || (wide->nodes[node->child[lane]].groups & query->extras.mask.bits) != 0;
}

/* The key of that child: infinite if the mask sees nothing there. */
double sp_lane_key(const sp_wide *wide, const sp_query *query, const sp_wide_node *node, int32_t lane);

/* Every walk enters the root without a test, so its key is 0. */
SP_INLINE void sp_enter_root(const sp_wide *wide, sp_query *query, bool traced) {
  query->stats.nodes_entered++;
  if (traced) sp_trace_node(query, SP_STEP_ENTER, wide->is_twin ? SP_NONE : wide->root, &wide->root_box, 0, 0);
}

SP_INLINE sp_wide_node *sp_node_at(const sp_wide *wide, int32_t place) {
  return &wide->nodes[(uint32_t)place / SP_LANES];
}

SP_INLINE int32_t sp_lane_at(int32_t place) { return (int32_t)((uint32_t)place % SP_LANES); }

/* The box that the node's parent keeps for it. */
SP_INLINE sp_box sp_frame_of(const sp_wide *wide, const sp_wide_node *node) {
  return node->place == SP_NONE ? wide->root_box : sp_lane_box(sp_node_at(wide, node->place), sp_lane_at(node->place));
}

SP_INLINE void sp_set_frame(sp_wide *wide, const sp_wide_node *node, const sp_box *box) {
  if (node->place == SP_NONE) {
    wide->root_box = *box;
  } else {
    sp_set_lane_box(sp_node_at(wide, node->place), sp_lane_at(node->place), box);
  }
}

/* The tree that suits a search or a ray: this one or its twin. */
sp_wide *sp_wide_tree_for(sp_wide *wide, const sp_query *query);

extern const sp_structure_type sp_wide_bvh_type;

bool sp_wide_build(sp_structure *structure);
bool sp_wide_insert(sp_structure *structure, int32_t slot);
bool sp_wide_remove(sp_structure *structure, int32_t slot);
bool sp_wide_move(sp_structure *structure, int32_t slot, const sp_box *before);
bool sp_wide_regroup(sp_structure *structure, int32_t slot);
void sp_wide_search(sp_structure *structure, sp_query *query);
void sp_wide_rank(const sp_wide *wide, sp_query *query);
void sp_wide_find_ring(sp_structure *structure, sp_query *query, const sp_ring *ring);
bool sp_wide_pairs(sp_structure *structure, sp_query *query);
void sp_wide_outline(const sp_structure *structure, sp_outline *outline);
void sp_wide_release(sp_structure *structure);

/* Squared distances from a point to two adjacent lanes: sp_box_distance_squared, to the last bit. */
SP_INLINE sp_f64x2 sp_lane_distances(const sp_wide_node *node, int32_t lane, sp_f64x2 x, sp_f64x2 y) {
  sp_f64x2 zero = {0, 0};
  sp_f64x2 dx = sp_f64x2_max(sp_f64x2_load(node->min_x + lane) - x, x - sp_f64x2_load(node->max_x + lane));
  sp_f64x2 dy = sp_f64x2_max(sp_f64x2_load(node->min_y + lane) - y, y - sp_f64x2_load(node->max_y + lane));
  dx = sp_f64x2_max(zero, dx);
  dy = sp_f64x2_max(zero, dy);
  return dx * dx + dy * dy;
}

#endif
