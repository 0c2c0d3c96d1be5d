/* The wide BVH's nodes and its build: put the items in order along a Hilbert curve, which keeps neighbours together,
 * and pack them eight to a leaf, the leaves eight to a node, and so on up. */
#include "geometry/hilbert.h"
#include "wide_bvh/wide_bvh.h"

/* Edits that even a tiny tree takes before it is rebuilt. */
enum { FREE_WEAR = 16 };
/* A build leaves room for one more node in this many, so that the first insert, which may have to move all the
 * items, does not move all the nodes as well. */
enum { SPARE_NODES = 256 };
/* With more items than the cache holds, a build reads their bounds ahead, this many at a time. */
enum { CACHED_ITEMS = 1 << 18, READ_AHEAD = 256 };

/* How far moving items may stretch a leaf beyond the size it was made with. */
#define LEAF_STRETCH 1.5

SP_INLINE sp_f64x2 lowest_two(const double *lanes) {
  return sp_f64x2_min(sp_f64x2_min(sp_f64x2_load(lanes), sp_f64x2_load(lanes + 2)),
                      sp_f64x2_min(sp_f64x2_load(lanes + 4), sp_f64x2_load(lanes + 6)));
}

SP_INLINE sp_f64x2 highest_two(const double *lanes) {
  return sp_f64x2_max(sp_f64x2_max(sp_f64x2_load(lanes), sp_f64x2_load(lanes + 2)),
                      sp_f64x2_max(sp_f64x2_load(lanes + 4), sp_f64x2_load(lanes + 6)));
}

sp_box sp_wide_node_box(const sp_wide_node *node) {
  sp_f64x2 left = lowest_two(node->min_x), top = lowest_two(node->min_y);
  sp_f64x2 right = highest_two(node->max_x), bottom = highest_two(node->max_y);
  sp_f64x2 min = sp_f64x2_min((sp_f64x2){left[0], top[0]}, (sp_f64x2){left[1], top[1]});
  sp_f64x2 max = sp_f64x2_max((sp_f64x2){right[0], bottom[0]}, (sp_f64x2){right[1], bottom[1]});
  return (sp_box){min[0], min[1], max[0], max[1]};
}

void sp_wide_reset_frame(sp_wide *wide, sp_wide_node *node) {
  sp_box box = sp_wide_node_box(node);
  sp_set_frame(wide, node, &box);
  node->allowance = LEAF_STRETCH * sp_wide_size(wide, &box);
}

SP_COLD void sp_wide_clear_lanes(sp_wide_node *node, int32_t first) {
  node->count = first;
  for (int32_t lane = first; lane < SP_LANES; lane++) {
    sp_set_lane_box(node, lane, &SP_EMPTY_BOX);
    node->child[lane] = SP_NONE;
  }
}

/* The one of two items that covers the other, if they are of one pile; or SP_NONE. */
static int32_t cover_of_two(const sp_items *items, int32_t a, int32_t b) {
  if (a == SP_NONE || b == SP_NONE || items->tags[a] != items->tags[b]) return SP_NONE;
  if (sp_item_kind(items, a) != SP_CIRCLE) {
    const sp_box *first = &items->bounds[a], *second = &items->bounds[b];
    return sp_box_contains(first, second) && sp_box_contains(second, first) ? a : SP_NONE;
  }
  const sp_circle *first = &items->circles[a], *second = &items->circles[b];
  if (first->x != second->x || first->y != second->y) return SP_NONE;
  return first->radius >= second->radius ? a : b;
}

/* False for nearly every leaf that holds no pile, without a look at its items. */
SP_INLINE bool starts_nested(const sp_wide_node *leaf) {
  double across = (leaf->min_x[0] - leaf->min_x[1]) * (leaf->max_x[0] - leaf->max_x[1]);
  double down = (leaf->min_y[0] - leaf->min_y[1]) * (leaf->max_y[0] - leaf->max_y[1]);
  return sp_max(across, down) <= 0 || leaf->count == 1;
}

SP_COLD static int32_t cover_of(const sp_wide *wide, const sp_wide_node *node) {
  int32_t cover = SP_NONE;
  for (int32_t lane = 0; lane < node->count && (lane == 0 || cover != SP_NONE); lane++) {
    int32_t next = node->height == 0 ? node->child[lane] : wide->nodes[node->child[lane]].cover;
    cover = lane == 0 ? next : cover_of_two(wide->structure.items, cover, next);
  }
  return cover;
}

SP_INLINE void find_cover(const sp_wide *wide, sp_wide_node *node) {
  bool may_be_pile = node->height == 0 ? starts_nested(node) : wide->nodes[node->child[0]].cover != SP_NONE;
  node->cover = may_be_pile ? cover_of(wide, node) : SP_NONE;
}

bool sp_wide_sum_up(const sp_wide *wide, sp_wide_node *node) {
  const sp_items *items = wide->structure.items;
  uint32_t groups = 0;
  int32_t least_id = INT32_MAX;
  for (int32_t lane = 0; lane < node->count; lane++) {
    int32_t child = node->child[lane];
    int32_t id = node->height == 0 ? sp_item_id(items, child) : wide->nodes[child].least_id;
    groups |= node->height == 0 ? sp_item_group(items, child) : wide->nodes[child].groups;
    least_id = id < least_id ? id : least_id;
  }
  bool changed = groups != node->groups || least_id != node->least_id || node->cover != SP_NONE;
  find_cover(wide, node);
  node->groups = groups;
  node->least_id = least_id;
  return changed || node->cover != SP_NONE;
}

bool sp_wide_reserve(sp_wide *wide, int64_t node_count) {
  return node_count < INT32_MAX / SP_LANES && SP_RESERVE(wide->nodes, wide->node_capacity, node_count) &&
         SP_RESERVE(wide->queue, wide->queue_capacity, node_count + SP_LANES);
}

static int32_t groups_of(int32_t count) { return count <= SP_LANES ? 1 : (count - 1) / SP_LANES + 1; }

static int64_t nodes_for(int32_t item_count) {
  int64_t total = 1;
  for (int32_t level = groups_of(item_count); level > 1; level = groups_of(level)) total += level;
  return total;
}

static sp_wide_node *add_node(sp_wide *wide, int32_t height, int32_t left_to_pack) {
  sp_wide_node *node = &wide->nodes[wide->node_count++];
  node->height = height;
  node->groups = SP_FIRST_GROUP;
  node->least_id = INT32_MAX;
  node->cover = SP_NONE;
  node->count = SP_LANES;
  if (left_to_pack < SP_LANES) sp_wide_clear_lanes(node, left_to_pack);
  return node;
}

/* Puts two items' bounds in adjacent lanes. */
SP_INLINE void set_two_lanes(sp_wide_node *leaf, int32_t lane, const sp_box *a, const sp_box *b) {
  sp_i32x4 a_min = sp_i32x4_load(&a->min_x), a_max = sp_i32x4_load(&a->max_x);
  sp_i32x4 b_min = sp_i32x4_load(&b->min_x), b_max = sp_i32x4_load(&b->max_x);
  sp_i32x4_store(leaf->min_x + lane, sp_first_halves(a_min, b_min));
  sp_i32x4_store(leaf->min_y + lane, sp_second_halves(a_min, b_min));
  sp_i32x4_store(leaf->max_x + lane, sp_first_halves(a_max, b_max));
  sp_i32x4_store(leaf->max_y + lane, sp_second_halves(a_max, b_max));
}

/* WASM has no prefetch. A loop this short has many cache misses under way at once; the one that packs has few. */
SP_INLINE void read_ahead(const sp_box *bounds, const sp_curve_entry *order, int32_t left) {
  double sum = 0;
  for (int32_t i = 0; i < READ_AHEAD && i < left; i++) sum += bounds[order[i].slot].min_x + bounds[order[i].slot].max_y;
  volatile double kept = sum;
  (void)kept;
}

/* With no `order`, the slots are in order. The last leaf is filled up with its last item, and then cleared. */
SP_FASTER_OUT_OF_LINE static void pack_leaves(sp_wide *wide, const sp_curve_entry *order) {
  const sp_items *items = wide->structure.items;
  const sp_box *bounds = items->bounds;
  int32_t last = items->count - 1;
  bool reads_ahead = order && items->count > CACHED_ITEMS;
  if (last < 0) add_node(wide, 0, 0);
  for (int32_t first = 0; first <= last; first += SP_LANES) {
    if (reads_ahead && first % READ_AHEAD == 0) read_ahead(bounds, order + first, items->count - first);
    sp_wide_node *leaf = add_node(wide, 0, SP_LANES);
    int32_t least_id = INT32_MAX;
    for (int32_t lane = 0; lane < SP_LANES; lane += 2) {
      int32_t at = first + lane < last ? first + lane : last, next = at + (at < last);
      int32_t a = leaf->child[lane] = order ? order[at].slot : at;
      int32_t b = leaf->child[lane + 1] = order ? order[next].slot : next;
      set_two_lanes(leaf, lane, &bounds[a], &bounds[b]);
      if (!sp_ids_are_slots(&items->ids)) {
        a = sp_item_id(items, a);
        b = sp_item_id(items, b);
      }
      least_id = a < least_id ? a : least_id;
      least_id = b < least_id ? b : least_id;
    }
    leaf->least_id = least_id;
    if (last - first < SP_LANES - 1) sp_wide_clear_lanes(leaf, last - first + 1);
  }
}

/* Gives parents to the nodes from `first` to the last. */
static void pack_level(sp_wide *wide, int32_t first) {
  for (int32_t child = first, end = wide->node_count; child < end;) {
    sp_wide_node *parent = add_node(wide, wide->nodes[first].height + 1, end - child);
    for (int32_t lane = 0; lane < parent->count; lane++, child++) {
      sp_wide_node *node = &wide->nodes[child];
      if (node->height == 0) find_cover(wide, node);
      node->place = (wide->node_count - 1) * SP_LANES + lane;
      sp_wide_reset_frame(wide, node);
      parent->child[lane] = child;
    }
    sp_wide_sum_up(wide, parent);
  }
}

/* The order of the items' centres as this tree measures them. NULL for want of memory. */
static sp_curve_entry *order_of(const sp_wide *wide) {
  const sp_items *items = wide->structure.items;
  if (!wide->is_twin) return sp_hilbert_order(items->bounds, items->count);
  sp_box *ranks = sp_alloc_array((size_t)items->count, sizeof *ranks);
  for (int32_t slot = 0; ranks && slot < items->count; slot++) {
    const sp_box *box = &items->bounds[slot];
    sp_f64x2 rank = sp_quantile_rank(&wide->quantiles, (sp_f64x2_load(&box->min_x) + sp_f64x2_load(&box->max_x)) / 2);
    ranks[slot] = (sp_box){rank[0], rank[1], rank[0], rank[1]};
  }
  sp_curve_entry *order = ranks ? sp_hilbert_order(ranks, items->count) : NULL;
  sp_free(ranks);
  return order;
}

bool sp_wide_build(sp_structure *structure) {
  sp_wide *wide = (sp_wide *)structure;
  const sp_items *items = structure->items;
  bool in_order = items->in_order && !wide->is_twin;
  /* The sort comes first, so that the nodes can have the memory that it worked in. */
  sp_curve_entry *order = in_order ? NULL : order_of(wide);
  int64_t needed = nodes_for(items->count);
  if (needed > wide->node_capacity) needed += needed / SPARE_NODES;
  if ((!order && !in_order) || !sp_wide_reserve(wide, needed)) {
    sp_free(order);
    return false;
  }
  if (wide->twin) wide->twin->structure.built = false;
  wide->may_use_twin = true;
  wide->aspect = 0;
  wide->node_count = 0;
  pack_leaves(wide, order);
  sp_free(order);
  for (int32_t leaf = 0; items->groups && leaf < wide->node_count; leaf++) sp_wide_sum_up(wide, &wide->nodes[leaf]);
  for (int32_t first = 0, end = wide->node_count; end - first > 1; first = end, end = wide->node_count) {
    pack_level(wide, first);
  }
  wide->root = wide->node_count - 1;
  wide->nodes[wide->root].place = SP_NONE;
  sp_wide_reset_frame(wide, &wide->nodes[wide->root]);
  wide->has_places = false;
  wide->wear_left = items->count / 2 + FREE_WEAR;
  wide->edits_since_search = 0;
  return true;
}

double sp_lane_key(const sp_wide *wide, const sp_query *query, const sp_wide_node *node, int32_t lane) {
  sp_box box = sp_lane_box(node, lane);
  return sp_lane_is_seen(wide, query, node, lane) ? sp_query_key(query, &box) : INFINITY;
}

SP_COLD void sp_trace_lane(const sp_wide *wide, sp_query *query, sp_step_type type, const sp_wide_node *node,
                           int32_t lane, double key) {
  sp_box box = sp_lane_box(node, lane);
  /* A twin's nodes are in no outline. */
  sp_trace_node(query, type, wide->is_twin ? SP_NONE : node->child[lane], &box,
                wide->nodes[wide->root].height - node->height + 1, key);
}

/* Breadth first, so a node's position in the queue is its position in the outline. */
void sp_wide_outline(const sp_structure *structure, sp_outline *outline) {
  const sp_wide *wide = (const sp_wide *)structure;
  if (structure->items->count == 0 || sp_outline_add_node(outline, wide->root, &wide->root_box, SP_NONE) == SP_NONE) {
    return;
  }
  wide->queue[0] = wide->root;
  for (int32_t next = 0, count = 1; next < count; next++) {
    const sp_wide_node *node = &wide->nodes[wide->queue[next]];
    for (int32_t lane = 0; lane < node->count; lane++) {
      sp_box box = sp_lane_box(node, lane);
      if (node->height == 0) {
        sp_outline_add_item(outline, next, node->child[lane]);
      } else if (sp_outline_add_node(outline, node->child[lane], &box, next) != SP_NONE) {
        wide->queue[count++] = node->child[lane];
      }
    }
  }
}

void sp_wide_release(sp_structure *structure) {
  sp_wide *wide = (sp_wide *)structure;
  if (wide->twin) sp_wide_release(&wide->twin->structure);
  sp_free(wide->twin);
  wide->twin = NULL;
  sp_free(wide->quantiles.marks);
  SP_EMPTY(wide->nodes, wide->node_capacity);
  SP_EMPTY(wide->queue, wide->queue_capacity);
  SP_EMPTY(wide->place_of_slot, wide->place_capacity);
}
