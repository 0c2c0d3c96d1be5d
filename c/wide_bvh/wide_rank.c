/* Nearest and ray queries in a wide BVH: always into the most promising lane of any open node.
 *
 * Nothing is sorted. Each lane gets a packed key: the high bits of its key, which order as the key does, with the open
 * node's position and the lane's number in the lowest seven. The smallest packed key then names the next lane, and SIMD
 * finds it without a branch. Since packing rounds a key down, pruning by packed keys is safe.
 *
 * Few queries open more nodes than there are positions. Those that do go on depth first from each lane that
 * they take.
 *
 * Most of a ray's time goes on opening eight or nine nodes, each after the last. A separate descent to its start gains
 * only 3%. */
#include "wide_bvh/wide_bvh.h"

enum { POSITIONS = 16, LANE_BITS = SP_LANES - 1, NAME_BITS = POSITIONS * SP_LANES - 1, HIGH_INFINITY = 0x7ff00000 };

/* Any query that starts on an item ties at 0 with a few nodes, which are quicker to enter than to settle. */
enum { FREE_TIES = 6 };

#define USED UINT32_MAX

typedef struct open_node {
  sp_u32x4 low, high; /* the packed keys of lanes 0 to 3, and 4 to 7 */
  const sp_wide_node *node;
} open_node;

SP_INLINE uint32_t last_packed_within(double limit) {
  uint64_t bits;
  memcpy(&bits, &limit, sizeof bits);
  return (uint32_t)(bits >> 32) | NAME_BITS;
}

/* How a ray's t follows from one side of a node's lanes. */
typedef struct ray_side {
  sp_f64x2 start, inverse;
  size_t offset; /* of the side, in a node */
} ray_side;

typedef struct ray_axis {
  ray_side near, far;
} ray_axis;

/* It multiplies where sp_ray_entry divides, and so rounds entries down and exits up. An entry's inverse stays finite,
 * and exits are measured from just behind the start, so that a side on the start gives neither NaN nor -0. A thick
 * ray enters with its front and exits with its back, both a little further out than rounding could put them. */
SP_INLINE void aim_axis(ray_axis *axis, double start, double delta, double radius, size_t min, size_t max) {
  double thickness = radius > 0 ? radius + (radius + fabs(start) + fabs(delta)) * 0x1p-48 : 0;
  double inverse = 1 / delta, behind = start - copysign(thickness + fabs(start) * 0x1p-51 + DBL_MIN, delta);
  if (radius > 0) start += copysign(thickness, delta);
  double to_entry = copysign(sp_min(DBL_MAX, fabs(inverse)) * (1 - 0x1p-49), delta);
  size_t swap = (max - min) & -(size_t)(delta < 0);
  axis->near = (ray_side){sp_f64x2_splat(start), sp_f64x2_splat(to_entry), min + swap};
  axis->far = (ray_side){sp_f64x2_splat(behind), sp_f64x2_splat(inverse * (1 + 0x1p-47)), max - swap};
}

static void aim(ray_axis *axes, const sp_ray *ray, double radius) {
  aim_axis(&axes[0], ray->path.x0, ray->dx, radius, offsetof(sp_wide_node, min_x), offsetof(sp_wide_node, max_x));
  aim_axis(&axes[1], ray->path.y0, ray->dy, radius, offsetof(sp_wide_node, min_y), offsetof(sp_wide_node, max_y));
}

/* The high words of t at one side of four lanes. They are negative where t is, and otherwise order as t does. */
SP_INLINE sp_i32x4 crossings(const sp_wide_node *node, int32_t lane, const ray_side *side) {
  const double *sides = (const double *)((const char *)node + side->offset) + lane;
  return sp_high_words((sp_i64x2)((sp_f64x2_load(sides) - side->start) * side->inverse),
                       (sp_i64x2)((sp_f64x2_load(sides + 2) - side->start) * side->inverse));
}

/* Mirrors sp_slab_test, for four lanes. */
SP_INLINE sp_i32x4 entries(const sp_wide_node *node, int32_t lane, const ray_axis *axes) {
  sp_i32x4 enter = sp_i32x4_max(crossings(node, lane, &axes[0].near), sp_i32x4_splat(0));
  enter = sp_i32x4_max(enter, crossings(node, lane, &axes[1].near));
  sp_i32x4 exit = sp_i32x4_min(crossings(node, lane, &axes[0].far), crossings(node, lane, &axes[1].far));
  return sp_i32x4_max(enter, (exit < enter) & HIGH_INFINITY);
}

SP_INLINE sp_u32x4 pack_four(const sp_wide_node *node, int32_t first, sp_i32x4 keys) {
  sp_i32x4 lanes = (sp_i32x4){0, 1, 2, 3} + first;
  return (sp_u32x4)((keys & ~NAME_BITS) | lanes | (lanes >= node->count));
}

SP_INLINE void open_for_ray(open_node *open, const sp_wide_node *node, const ray_axis *axes) {
  open->low = pack_four(node, 0, entries(node, 0, axes));
  open->high = pack_four(node, 4, entries(node, 4, axes));
  open->node = node;
}

SP_INLINE sp_i32x4 distances(const sp_wide_node *node, int32_t lane, sp_f64x2 x, sp_f64x2 y) {
  return sp_high_words((sp_i64x2)sp_lane_distances(node, lane, x, y),
                       (sp_i64x2)sp_lane_distances(node, lane + 2, x, y));
}

SP_INLINE void open_for_point(open_node *open, const sp_wide_node *node, const sp_circle *center) {
  sp_f64x2 x = sp_f64x2_splat(center->x), y = sp_f64x2_splat(center->y);
  open->low = pack_four(node, 0, distances(node, 0, x, y));
  open->high = pack_four(node, 4, distances(node, 4, x, y));
  open->node = node;
}

SP_INLINE void mark_used(open_node *open, sp_u32x4 packed) {
  open->low |= (sp_u32x4)(open->low == packed);
  open->high |= (sp_u32x4)(open->high == packed);
}

SP_INLINE uint32_t take_least(open_node *open) {
  sp_u32x4 least = sp_least_of(open->low, open->high);
  mark_used(open, least);
  return least[0];
}

typedef struct frontier {
  sp_u32x4 next[POSITIONS / 4]; /* the least packed key of each open node */
  open_node open[POSITIONS + SP_MAX_WIDE_HEIGHT];
  int32_t count, free_ties;
} frontier;

SP_INLINE sp_u32x4 note_least(frontier *nodes, int32_t position, sp_u32x4 low, sp_u32x4 high) {
  sp_u32x4 here = (sp_u32x4)((sp_i32x4){0, 1, 2, 3} == (position & 3)), least = sp_least_of(low, high);
  sp_u32x4 *next = &nodes->next[position >> 2];
  *next = (least & here) | (*next & ~here);
  nodes->open[position].low = low;
  nodes->open[position].high = high;
  return least;
}

/* Positions are numbered down, so that among equal keys the latest node goes first and the walk gets to a leaf. `least`
 * is that of all positions. It is kept apart, so that the way down does not wait for memory. */
SP_INLINE void keep_open(frontier *nodes, sp_u32x4 *least, open_node open) {
  int32_t position = nodes->count++;
  nodes->open[position] = open;
  if (position >= POSITIONS) return;
  uint32_t name = (uint32_t)(POSITIONS - 1 - position) * SP_LANES;
  *least = sp_u32x4_min(*least, note_least(nodes, position, open.low | name, open.high | name));
}

/* Takes the least packed key and says whose it is. If that is over `last`, so are all the others. */
SP_INLINE uint32_t take_least_of_all(frontier *nodes, sp_u32x4 *least, uint32_t last, const sp_wide_node **owner) {
  for (; nodes->count > POSITIONS; nodes->count--) {
    open_node *open = &nodes->open[nodes->count - 1];
    uint32_t packed = take_least(open);
    if (packed <= last) {
      *owner = open->node;
      return packed;
    }
  }
  uint32_t packed = (*least)[0];
  if (packed > last) return packed;
  int32_t position = POSITIONS - 1 - (int32_t)(packed & NAME_BITS) / SP_LANES;
  open_node open = nodes->open[position];
  mark_used(&open, *least);
  note_least(nodes, position, open.low, open.high);
  *least = sp_least_of(sp_u32x4_min(nodes->next[0], nodes->next[1]), sp_u32x4_min(nodes->next[2], nodes->next[3]));
  *owner = open.node;
  return packed;
}

/* Like sp_lane_key, but a pile's key is its cover's own distance or t. */
SP_COLD static double closest_key(const sp_wide *wide, const sp_query *query, const sp_wide_node *node, int32_t lane) {
  double key = sp_lane_key(wide, query, node, lane);
  int32_t cover = wide->nodes[node->child[lane]].cover;
  if (cover == SP_NONE || key > query->limit) return key;
  sp_shape shape;
  sp_item_shape(query->items, cover, &shape);
  sp_hit hit;
  if (sp_query_is_ray(query)) return sp_query_ray_hits(query, &shape, &hit) ? hit.t : INFINITY;
  double distance = sp_shape_distance(&shape, query->shape.circle.x, query->shape.circle.y);
  return distance * distance;
}

/* For a pile, or a child that is level with the limit, where ids decide. It goes to the lowest first, so among many
 * items on one spot it skips all the others. */
SP_COLD static void settle_tie(const sp_wide *wide, sp_query *query, const sp_wide_node *parent, int32_t lane,
                               double key) {
  const sp_wide_node *node = &wide->nodes[parent->child[lane]];
  bool wanted = key < INFINITY && sp_query_wants(query, key, node->least_id), traced = query->recorder.queries;
  if (traced) sp_trace_lane(wide, query, wanted ? SP_STEP_ENTER : SP_STEP_PRUNE, parent, lane, key);
  if (!wanted) return;
  query->stats.nodes_pruned--;
  query->stats.nodes_entered++;
  if (node->height == 0) {
    for (int32_t i = 0; i < node->count; i++) sp_test_item(query, node->child[i], traced);
    return;
  }
  sp_keyed lanes[SP_LANES];
  for (int32_t i = 0; i < node->count; i++) {
    lanes[i] = (sp_keyed){closest_key(wide, query, node, i), wide->nodes[node->child[i]].least_id, i};
  }
  sp_sort(lanes, node->count);
  query->stats.nodes_pruned += (uint64_t)node->count;
  for (int32_t i = 0; i < node->count; i++) settle_tie(wide, query, node, lanes[i].slot, lanes[i].key);
}

SP_INLINE bool offer_lane(sp_query *query, const sp_wide_node *leaf, int32_t lane, bool by_bounds) {
  sp_box bounds = sp_lane_to_test(leaf, lane);
  if (by_bounds) {
    const sp_circle *center = &query->shape.circle;
    return sp_query_rank(query, leaf->child[lane], sp_box_distance(&bounds, center->x, center->y));
  }
  return sp_query_offer(query, leaf->child[lane], &bounds);
}

/* Offers a leaf's items, the most promising first, until the rest are beyond the limit. */
SP_INLINE void offer_items(sp_query *query, open_node leaf, bool by_bounds, bool traced) {
  query->stats.items_tested += (uint64_t)leaf.node->count;
  for (;;) {
    uint32_t packed = take_least(&leaf);
    int32_t lane = (int32_t)(packed & LANE_BITS);
    bool within = packed <= last_packed_within(query->limit);
    if (traced ? packed == USED : !within) return;
    bool hit = within && offer_lane(query, leaf.node, lane, by_bounds);
    if (traced) sp_trace_item(query, leaf.node->child[lane], hit);
  }
}

/* Enters the most promising child that is still wanted, if there is one. A trace goes on to show the others pruned. */
SP_INLINE const sp_wide_node *enter_child(const sp_wide *wide, sp_query *query, frontier *nodes, sp_u32x4 *least,
                                          bool traced) {
  for (;;) {
    uint32_t last = last_packed_within(query->limit);
    const sp_wide_node *parent = NULL;
    uint32_t packed = take_least_of_all(nodes, least, traced ? USED - 1 : last, &parent);
    int32_t lane = (int32_t)(packed & LANE_BITS);
    if (!parent) return NULL;
    bool wanted = packed <= last && sp_lane_is_seen(wide, query, parent, lane);
    const sp_wide_node *child = &wide->nodes[parent->child[lane]];
    bool is_tie = (packed | NAME_BITS) == last;
    if (is_tie && query->limit == 0) {
      /* At a limit of 0, ids alone decide. */
      wanted &= child->least_id <= query->ranking.cutoff.tie;
      is_tie = wanted && --nodes->free_ties < 0;
    }
    if (wanted && (is_tie || child->cover != SP_NONE)) {
      settle_tie(wide, query, parent, lane, closest_key(wide, query, parent, lane));
      continue;
    }
    if (traced) {
      sp_trace_lane(wide, query, wanted ? SP_STEP_ENTER : SP_STEP_PRUNE, parent, lane,
                    sp_lane_key(wide, query, parent, lane));
    }
    if (wanted) {
      query->stats.nodes_pruned--;
      query->stats.nodes_entered++;
      return child;
    }
  }
}

void sp_wide_rank(const sp_wide *wide, sp_query *query) {
  bool traced = query->recorder.queries;
  bool is_ray = sp_query_is_ray(query), by_bounds = !is_ray && query->items->shaped_count == 0 && !query->extras.any;
  ray_axis axes[2];
  if (is_ray) aim(axes, &query->ray, query->extras.reach);
  frontier nodes;
  nodes.count = 0;
  nodes.free_ties = FREE_TIES;
  sp_u32x4 least = nodes.next[0] = nodes.next[1] = nodes.next[2] = nodes.next[3] = ~(sp_u32x4){0};
  sp_enter_root(wide, query, traced);
  for (const sp_wide_node *node = &wide->nodes[wide->root]; node;
       node = enter_child(wide, query, &nodes, &least, traced)) {
    open_node open;
    if (is_ray) {
      open_for_ray(&open, node, axes);
    } else {
      open_for_point(&open, node, &query->shape.circle);
    }
    if (node->height == 0) {
      offer_items(query, open, by_bounds, traced);
    } else {
      /* Every lane counts as pruned until it is entered. */
      query->stats.nodes_pruned += (uint64_t)node->count;
      keep_open(&nodes, &least, open);
    }
  }
}
