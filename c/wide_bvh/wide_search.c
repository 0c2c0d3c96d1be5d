/* Searches and pairs in a wide BVH. The walk is breadth first and has no branch on what it finds: it writes all eight
 * children to its queue, and moves on only past those that were hit. */
#include "wide_bvh/wide_bvh.h"

/* The query's numbers, each in both lanes of a vector. */
typedef struct region {
  sp_f64x2 min_x, min_y, max_x, max_y;
  sp_f64x2 x, y, limit; /* of a circle */
} region;

SP_INLINE region region_of(const sp_box *box) {
  return (region){.min_x = sp_f64x2_splat(box->min_x),
                  .min_y = sp_f64x2_splat(box->min_y),
                  .max_x = sp_f64x2_splat(box->max_x),
                  .max_y = sp_f64x2_splat(box->max_y)};
}

SP_INLINE region region_of_query(const sp_query *query) {
  region area = region_of(&query->shape.bounds);
  area.x = sp_f64x2_splat(query->shape.circle.x);
  area.y = sp_f64x2_splat(query->shape.circle.y);
  area.limit = sp_f64x2_splat(query->limit);
  return area;
}

SP_INLINE sp_i64x2 two_in_box(const sp_wide_node *node, int32_t lane, const region *area) {
  return (sp_i64x2)((sp_f64x2_load(node->min_x + lane) <= area->max_x) &
                    (area->min_x <= sp_f64x2_load(node->max_x + lane)) &
                    (sp_f64x2_load(node->min_y + lane) <= area->max_y) &
                    (area->min_y <= sp_f64x2_load(node->max_y + lane)));
}

SP_INLINE sp_i64x2 two_in_circle(const sp_wide_node *node, int32_t lane, const region *area) {
  return (sp_i64x2)(sp_lane_distances(node, lane, area->x, area->y) <= area->limit);
}

SP_INLINE uint32_t lane_bits(sp_i64x2 first, sp_i64x2 second, sp_i64x2 third, sp_i64x2 fourth) {
  return sp_i32x4_signs(sp_low_words(first, second)) | sp_i32x4_signs(sp_low_words(third, fourth)) << 4;
}

SP_INLINE uint32_t lanes_in_box(const sp_wide_node *node, const region *area) {
  return lane_bits(two_in_box(node, 0, area), two_in_box(node, 2, area), two_in_box(node, 4, area),
                   two_in_box(node, 6, area)) &
         sp_first_lanes(node->count);
}

SP_INLINE uint32_t lanes_in_circle(const sp_wide_node *node, const region *area) {
  return lane_bits(two_in_circle(node, 0, area), two_in_circle(node, 2, area), two_in_circle(node, 4, area),
                   two_in_circle(node, 6, area));
}

/* A bit for each lane in use that the region touches. */
SP_INLINE uint32_t lanes_touching(const sp_wide_node *node, const region *area, bool round) {
  uint32_t lanes = lanes_in_box(node, area);
  return round ? lanes & lanes_in_circle(node, area) : lanes;
}

SP_INLINE int32_t *append_children(int32_t *list, const sp_wide_node *node, uint32_t lanes) {
  list = sp_append_chosen(list, sp_i32x4_load(node->child), lanes & 15);
  return sp_append_chosen(list, sp_i32x4_load(node->child + 4), lanes >> 4);
}

SP_COLD static void trace_lanes(const sp_wide *wide, sp_query *query, const sp_wide_node *node, uint32_t lanes) {
  for (int32_t lane = 0; lane < node->count; lane++) {
    sp_box box = sp_lane_box(node, lane);
    bool entered = lanes >> lane & 1;
    double key = entered ? 0 : INFINITY;
    if (query->kind == SP_QUERY_CIRCLE) key = sp_query_key(query, &box);
    sp_trace_lane(wide, query, entered ? SP_STEP_ENTER : SP_STEP_PRUNE, node, lane, key);
  }
}

/* The leaves that a region reaches, as a range of the queue. */
typedef struct leaf_range {
  const int32_t *first, *end;
} leaf_range;

/* Unless `most` is 0, it stops once so many nodes are waiting, and the range then starts at a node that is no leaf. */
SP_INLINE leaf_range find_leaves(const sp_wide *wide, sp_query *query, const region *area, bool round, int32_t most,
                                 bool traced) {
  const sp_wide_node *nodes = wide->nodes;
  int32_t *next = wide->queue, *end = next;
  *end++ = wide->root;
  sp_enter_root(wide, query, traced);
  int32_t reached = 1;
  for (; next < end && nodes[*next].height > 0; next++) {
    const sp_wide_node *node = &nodes[*next];
    uint32_t lanes = lanes_touching(node, area, round);
    end = append_children(end, node, lanes);
    reached += node->count;
    if (traced) trace_lanes(wide, query, node, lanes);
    if (most > 0 && end - next >= most) break;
  }
  int32_t entered = (int32_t)(end - wide->queue);
  query->stats.nodes_entered += (uint64_t)entered - 1;
  query->stats.nodes_pruned += (uint64_t)(reached - entered);
  return (leaf_range){next, end};
}

/* The lanes' test is the whole test when the items are their own bounds, or only their bounds are asked about. */
static bool lanes_decide(const sp_query *query) {
  if (query->kind == SP_QUERY_CIRCLE) return sp_query_squares_decide(query) || query->extras.is_rough;
  return query->kind == SP_QUERY_BOUNDS || (query->kind != SP_QUERY_PAIRS && query->items->shaped_count == 0);
}

SP_INLINE void offer_lanes(sp_query *query, const sp_wide_node *leaf, uint32_t lanes, bool traced) {
  for (uint32_t left = traced ? sp_first_lanes(leaf->count) : lanes; left != 0; left &= left - 1) {
    int32_t lane = sp_first_lane(left);
    sp_box bounds = sp_lane_to_test(leaf, lane);
    bool hit = (lanes >> lane & 1) && sp_query_offer(query, leaf->child[lane], &bounds);
    if (traced) sp_trace_item(query, leaf->child[lane], hit);
  }
}

SP_INLINE void search(const sp_wide *wide, sp_query *query, bool round, bool decided, bool traced) {
  region area = region_of_query(query);
  leaf_range leaves = find_leaves(wide, query, &area, round, 0, traced);
  int32_t *found = query->found;
  int32_t tested = 0;
  for (const int32_t *next = leaves.first; next < leaves.end; next++) {
    const sp_wide_node *leaf = &wide->nodes[*next];
    uint32_t lanes = lanes_touching(leaf, &area, round);
    tested += leaf->count;
    if (decided) {
      found = append_children(found, leaf, lanes);
    } else {
      offer_lanes(query, leaf, lanes, traced);
    }
  }
  query->found_count += (int32_t)(found - query->found);
  query->stats.items_tested += (uint64_t)tested;
}

/* A node's lanes that a depth-first walk has yet to take. */
typedef struct open_node {
  const sp_wide_node *node;
  uint32_t lanes;
} open_node;

/* For when the region is not all that prunes, and for a trace, which shows every lane in its turn. */
static bool wants_lane(const sp_wide *wide, sp_query *query, const sp_wide_node *node, int32_t lane) {
  sp_box box = sp_lane_box(node, lane);
  double key = sp_lane_key(wide, query, node, lane);
  bool wanted = key <= query->limit && sp_box_touches(&query->shape.bounds, &box);
  if (query->recorder.queries) sp_trace_lane(wide, query, wanted ? SP_STEP_ENTER : SP_STEP_PRUNE, node, lane, key);
  return wanted;
}

static uint32_t lanes_within_limit(const sp_wide_node *node, const sp_query *query) {
  region area = region_of_query(query);
  return lanes_in_circle(node, &area);
}

/* Any search. It leaves out what a mask cannot see or a path does not cross, and ends as soon as the search is over. */
SP_FASTER_OUT_OF_LINE static void search_depth_first(const sp_wide *wide, sp_query *query) {
  const sp_query_extras *extras = &query->extras;
  bool traced = query->recorder.queries, round = query->kind == SP_QUERY_CIRCLE;
  bool keyed = traced || extras->mask.on || extras->polygon || extras->vicinity || sp_query_path(query);
  bool decided = !keyed && sp_query_sees_all(query) && lanes_decide(query);
  region area = region_of(&query->shape.bounds);
  open_node waiting[SP_MAX_WIDE_HEIGHT + 1], *top = waiting;
  const sp_wide_node *nodes = wide->nodes, *node = &nodes[wide->root];
  int32_t entered = 0, reached = 0;
  sp_enter_root(wide, query, traced);
  for (;; entered++) {
    uint32_t lanes = lanes_in_box(node, &area);
    if (round) lanes &= lanes_within_limit(node, query);
    if (node->height > 0) {
      reached += node->count;
      if (traced) lanes = sp_first_lanes(node->count);
    } else {
      query->stats.items_tested += (uint64_t)node->count;
      if (decided) {
        int32_t *end = append_children(query->found + query->found_count, node, lanes);
        sp_query_count_found(query, (int32_t)(end - query->found));
      } else {
        offer_lanes(query, node, lanes, traced);
      }
      if (sp_query_is_over(query) && !traced) break;
      lanes = 0;
    }
    int32_t lane;
    do {
      if (lanes == 0) {
        if (top == waiting) goto done;
        node = (--top)->node;
        lanes = top->lanes;
      }
      lane = sp_first_lane(lanes);
      lanes &= lanes - 1;
    } while (keyed && !wants_lane(wide, query, node, lane));
    *top = (open_node){node, lanes};
    top += lanes != 0;
    node = &nodes[node->child[lane]];
  }
done:
  query->stats.nodes_entered += (uint64_t)entered;
  query->stats.nodes_pruned += (uint64_t)(reached - entered);
}

SP_FASTER_OUT_OF_LINE static void search_breadth_first(const sp_wide *wide, sp_query *query) {
  bool traced = query->recorder.queries;
  search(wide, query, query->kind == SP_QUERY_CIRCLE, !traced && lanes_decide(query), traced);
}

/* Whether it pays to keep to a diagonal of the box. It goes by the whole tree, which outliers can mislead, and by one
 * leaf, which a large item can. */
static bool covers_many_leaves(const sp_wide *wide, const sp_box *box) {
  enum { MANY_ITEMS = 16 * SP_LANES };
  int32_t count = wide->structure.items->count;
  double width = sp_box_width(box), height = sp_box_height(box);
  return width * height * count > MANY_ITEMS * sp_box_width(&wide->root_box) * sp_box_height(&wide->root_box) ||
         sp_min(width, height) > wide->nodes[count / (3 * SP_LANES)].allowance;
}

void sp_wide_search(sp_structure *structure, sp_query *query) {
  sp_wide *wide = (sp_wide *)structure;
  wide->edits_since_search = 0;
  if (wide->may_use_twin && query->kind != SP_QUERY_NEAREST && query->kind != SP_QUERY_CIRCLE) {
    wide = sp_wide_tree_for(wide, query);
  }
  if (sp_query_is_ranked(query)) {
    sp_wide_rank(wide, query);
  } else if (query->extras.any || query->extras.vicinity ||
             (sp_query_path(query) && covers_many_leaves(wide, &query->shape.bounds))) {
    search_depth_first(wide, query);
  } else if (query->kind == SP_QUERY_CIRCLE || query->recorder.queries || !lanes_decide(query)) {
    search_breadth_first(wide, query);
  } else {
    /* The busiest walk has a copy of its own. */
    search(wide, query, false, true, false);
  }
}

SP_INLINE sp_i64x2 two_between(sp_f64x2 values, sp_f64x2 low, sp_f64x2 high) {
  return (sp_i64x2)((low <= values) & (values <= high));
}

/* Appends the doubles whose bits are set, of two. */
SP_INLINE double *append_two(double *list, sp_f64x2 values, uint32_t lanes) {
  list[0] = values[0];
  list += lanes & 1;
  list[0] = values[1];
  return list + (lanes >> 1 & 1);
}

void sp_wide_find_ring(sp_structure *structure, sp_query *query, const sp_ring *ring) {
  const sp_wide *wide = (const sp_wide *)structure;
  region area = region_of_query(query);
  const sp_wide_node *nodes = wide->nodes;
  leaf_range leaves = find_leaves(wide, query, &area, true, ring->most, false);
  int32_t count = leaves.first < leaves.end && nodes[*leaves.first].height > 0 ? ring->most : 0;
  sp_f64x2 low = sp_f64x2_splat(ring->low);
  double *distances = ring->distances;
  int32_t *found = query->found, most = ring->most, tested = 0;
  for (const int32_t *next = leaves.first; next < leaves.end && count < most; next++) {
    const sp_wide_node *leaf = &nodes[*next];
    tested += leaf->count;
    sp_f64x2 a = sp_lane_distances(leaf, 0, area.x, area.y), b = sp_lane_distances(leaf, 2, area.x, area.y);
    sp_f64x2 c = sp_lane_distances(leaf, 4, area.x, area.y), d = sp_lane_distances(leaf, 6, area.x, area.y);
    uint32_t lanes = lane_bits(two_between(a, low, area.limit), two_between(b, low, area.limit),
                               two_between(c, low, area.limit), two_between(d, low, area.limit)) &
                     sp_first_lanes(leaf->count);
    if (lanes == 0) continue;
    append_two(append_two(append_two(append_two(distances + count, a, lanes), b, lanes >> 2), c, lanes >> 4), d,
               lanes >> 6);
    count = (int32_t)(append_children(found + count, leaf, lanes) - found);
  }
  for (int32_t i = 0; count < most && i < count; i++) distances[i] = sqrt(distances[i]);
  query->found_count = count;
  query->stats.items_tested += (uint64_t)tested;
}

/* Tests each item of `other` that reaches into `leaf`'s box against all of `leaf`'s items at once. */
SP_INLINE void pair_leaves(sp_query *query, const sp_wide_node *leaf, const region *frame, const sp_wide_node *other,
                           bool traced) {
  for (uint32_t reaching = lanes_in_box(other, frame); reaching != 0; reaching &= reaching - 1) {
    int32_t lane = sp_first_lane(reaching);
    sp_box bounds = sp_lane_box(other, lane);
    region area = region_of(&bounds);
    int32_t partners = other == leaf ? lane : leaf->count;
    uint32_t lanes = lanes_in_box(leaf, &area) & sp_first_lanes(partners);
    query->stats.items_tested += (uint64_t)partners;
    for (uint32_t left = traced ? sp_first_lanes(partners) : lanes; left != 0; left &= left - 1) {
      int32_t partner = sp_first_lane(left);
      bool hit = (lanes >> partner & 1) && sp_query_offer_pair(query, leaf->child[partner], other->child[lane]);
      if (traced) sp_trace_pair(query, leaf->child[partner], other->child[lane], hit);
    }
  }
}

/* One walk for each leaf, and not for each item. Two leaves are paired by the one that comes first in the array. */
SP_INLINE void pair_all_leaves(const sp_wide *wide, sp_query *query, bool traced) {
  for (int32_t node = 0; node < wide->node_count && !sp_query_has_too_many_pairs(query); node++) {
    const sp_wide_node *leaf = &wide->nodes[node];
    if (leaf->height > 0 || leaf->count == 0) continue;
    sp_box box = sp_wide_node_box(leaf);
    region frame = region_of(&box);
    leaf_range leaves = find_leaves(wide, query, &frame, false, 0, traced);
    for (const int32_t *other = leaves.first; other < leaves.end; other++) {
      if (*other >= node) pair_leaves(query, leaf, &frame, &wide->nodes[*other], traced);
    }
  }
}

bool sp_wide_pairs(sp_structure *structure, sp_query *query) {
  if (!sp_structure_ready(structure)) return false;
  ((sp_wide *)structure)->edits_since_search = 0;
  pair_all_leaves((const sp_wide *)structure, query, query->recorder.queries);
  return true;
}
