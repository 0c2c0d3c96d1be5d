/* Changing a wide BVH in place. A small move only stretches or shrinks its leaf. An item that has gone further is taken
 * out and put into the nearest leaf, and full nodes split, as in a B-tree. All these wear the tree, and once it has had
 * about as many such edits as a rebuild costs, it asks for one. */
#include "wide_bvh/wide_bvh.h"

/* A frame is refitted once its leaf has shrunk to this part of it. */
#define LEAF_SHRINK 0.8

enum { FREE_EDITS = 64 };
/* In choosing a leaf: how much more it counts to stick out of one than off its centre, and how many wrong turns to try.
 */
enum { GAP_WEIGHT = 4, MAX_DETOURS = 24 };

static void tell_child_its_place(sp_wide *wide, int32_t place) {
  const sp_wide_node *node = sp_node_at(wide, place);
  int32_t child = node->child[sp_lane_at(place)];
  if (node->height == 0) {
    wide->place_of_slot[child] = place;
  } else {
    wide->nodes[child].place = place;
  }
}

SP_COLD static void work_out_places(sp_wide *wide) {
  int32_t *places = wide->place_of_slot, first = 0;
  /* A build puts the leaves first. */
  for (const sp_wide_node *leaf = wide->nodes; leaf <= wide->nodes + wide->root && leaf->height == 0; leaf++) {
    for (int32_t lane = 0, count = leaf->count; lane < count; lane++) places[leaf->child[lane]] = first + lane;
    first += SP_LANES;
  }
  wide->has_places = true;
}

/* False if a rebuild is the better course. A deleted item's slot is one past the count. */
SP_INLINE bool begin_edit(sp_wide *wide) {
  int32_t count = wide->structure.items->count;
  if (wide->wear_left < 0 || ++wide->edits_since_search > count / 2 + FREE_EDITS ||
      !SP_RESERVE(wide->place_of_slot, wide->place_capacity, (int64_t)wide->structure.items->capacity + 1)) {
    return false;
  }
  if (!wide->has_places) work_out_places(wide);
  return true;
}

/* Refits the node's frame, and its ancestors' until one is right already. */
static void refit_upwards(sp_wide *wide, const sp_wide_node *node) {
  for (;; node = sp_node_at(wide, node->place)) {
    sp_box box = sp_wide_node_box(node), frame = sp_frame_of(wide, node);
    sp_set_frame(wide, node, &box);
    if (node->place == SP_NONE || (sp_box_contains(&frame, &box) && sp_box_contains(&box, &frame))) return;
  }
}

/* Sums up the node that has this place, and its ancestors until one is right already. */
static void sum_upwards(sp_wide *wide, int32_t place) {
  while (place != SP_NONE && sp_wide_sum_up(wide, sp_node_at(wide, place))) place = sp_node_at(wide, place)->place;
}

static void append_lane(sp_wide *wide, int32_t node, int32_t child, const sp_box *box) {
  sp_wide_node *parent = &wide->nodes[node];
  int32_t lane = parent->count++;
  parent->child[lane] = child;
  sp_set_lane_box(parent, lane, box);
  tell_child_its_place(wide, node * SP_LANES + lane);
}

/* The node's last lane takes its place. */
static void drop_lane(sp_wide *wide, int32_t place) {
  sp_wide_node *node = sp_node_at(wide, place);
  int32_t last = --node->count;
  sp_box last_box = sp_lane_box(node, last);
  sp_set_lane_box(node, sp_lane_at(place), &last_box);
  node->child[sp_lane_at(place)] = node->child[last];
  tell_child_its_place(wide, place);
  sp_set_lane_box(node, last, &SP_EMPTY_BOX);
}

static int32_t add_node_like(sp_wide *wide, const sp_wide_node *model, int32_t height) {
  sp_wide_node *node = &wide->nodes[wide->node_count];
  node->height = height;
  node->least_id = model->least_id;
  node->groups = model->groups;
  node->cover = model->cover;
  node->place = SP_NONE;
  sp_wide_clear_lanes(node, 0);
  return wide->node_count++;
}

/* Moves half of a full node's lanes to a new sibling. */
SP_COLD static void split(sp_wide *wide, int32_t node) {
  sp_wide_node *kept = &wide->nodes[node];
  if (node == wide->root) {
    wide->root = add_node_like(wide, kept, kept->height + 1);
    append_lane(wide, wide->root, node, &wide->root_box);
  } else if (sp_node_at(wide, kept->place)->count == SP_LANES) {
    split(wide, kept->place / SP_LANES);
  }
  sp_box frame = sp_frame_of(wide, kept);
  int32_t sibling = add_node_like(wide, kept, kept->height);
  append_lane(wide, kept->place / SP_LANES, sibling, &frame);
  sp_box measured = sp_wide_measure(wide, &frame);
  bool across = sp_box_longer_axis(&measured) == SP_AXIS_X;
  const double *min = across ? kept->min_x : kept->min_y, *max = across ? kept->max_x : kept->max_y;
  while (kept->count > SP_LANES / 2) {
    int32_t last = 0;
    double furthest = -INFINITY;
    for (int32_t lane = 0; lane < kept->count; lane++) {
      last = min[lane] + max[lane] >= furthest ? lane : last;
      furthest = sp_max(furthest, min[lane] + max[lane]);
    }
    sp_box box = sp_lane_box(kept, last);
    int32_t child = kept->child[last];
    drop_lane(wide, node * SP_LANES + last);
    append_lane(wide, sibling, child, &box);
  }
  sp_wide_sum_up(wide, kept);
  sp_wide_sum_up(wide, &wide->nodes[sibling]);
  sp_wide_reset_frame(wide, kept);
  sp_wide_reset_frame(wide, &wide->nodes[sibling]);
}

/* The search for a leaf for an item. Costs are kept as their high words, which order as they do. */
typedef struct placing {
  sp_f64x2 min_x, min_y, max_x, max_y, y_scale;
  int32_t leaf, cost, detours_left;
} placing;

typedef struct lane_costs {
  sp_f64x2 own, least; /* as a leaf; and of any leaf inside it */
} lane_costs;

SP_INLINE lane_costs costs_of(const sp_wide_node *node, int32_t lane, const placing *item) {
  sp_f64x2 left = sp_f64x2_load(node->min_x + lane) - item->min_x,
           right = item->max_x - sp_f64x2_load(node->max_x + lane);
  sp_f64x2 top = sp_f64x2_load(node->min_y + lane) - item->min_y,
           bottom = item->max_y - sp_f64x2_load(node->max_y + lane);
  sp_f64x2 zero = {0, 0};
  sp_f64x2 gap =
      sp_f64x2_max(zero, sp_f64x2_max(left, right)) + item->y_scale * sp_f64x2_max(zero, sp_f64x2_max(top, bottom));
  sp_f64x2 off_center = (sp_f64x2)((sp_i64x2)(left - right) & INT64_MAX) +
                        item->y_scale * (sp_f64x2)((sp_i64x2)(top - bottom) & INT64_MAX);
  gap *= 2.0 * GAP_WEIGHT;
  return (lane_costs){gap + off_center, gap};
}

/* Nodes overlap, so the child that looks best may have no leaf anywhere near. To settle for one of its leaves would
 * stretch that across many others. So this goes on to each other child that could hold a better one. */
static void find_leaf(const sp_wide *wide, const sp_wide_node *node, placing *item) {
  sp_u32x4 own[2];
  sp_i32x4 least[2];
  for (int32_t half = 0; half < 2; half++) {
    lane_costs first = costs_of(node, 4 * half, item), second = costs_of(node, 4 * half + 2, item);
    sp_i32x4 lanes = (sp_i32x4){0, 1, 2, 3} + 4 * half;
    own[half] = (sp_u32x4)((sp_high_words((sp_i64x2)first.own, (sp_i64x2)second.own) & -SP_LANES) | lanes |
                           (lanes >= node->count));
    least[half] = sp_high_words((sp_i64x2)first.least, (sp_i64x2)second.least);
  }
  int32_t best = (int32_t)sp_least_of(own[0], own[1])[0], lane = sp_lane_at(best);
  if (node->height == 1) {
    item->leaf = best - lane < item->cost ? node->child[lane] : item->leaf;
    item->cost = best - lane < item->cost ? best - lane : item->cost;
    return;
  }
  for (uint32_t left = sp_first_lanes(node->count);; lane = sp_first_lane(left)) {
    find_leaf(wide, &wide->nodes[node->child[lane]], item);
    left &= ~(1U << lane) & (sp_i32x4_signs(least[0] < item->cost) | sp_i32x4_signs(least[1] < item->cost) << 4);
    if (left == 0 || --item->detours_left < 0) return;
  }
}

static bool put_in(sp_wide *wide, int32_t slot) {
  const sp_box *box = &wide->structure.items->bounds[slot];
  sp_box measured = sp_wide_measure(wide, box);
  /* A square goes by its centre. A long item goes by its middle line, to join those that lie the same way. */
  sp_box line = sp_box_grown(box, -sp_min(sp_box_width(box), sp_box_height(box)) / 2);
  placing item = {sp_f64x2_splat(line.min_x),
                  sp_f64x2_splat(line.min_y),
                  sp_f64x2_splat(line.max_x),
                  sp_f64x2_splat(line.max_y),
                  sp_f64x2_splat(wide->is_twin ? sp_aspect_at(&wide->quantiles, &measured) : 1),
                  wide->root,
                  INT32_MAX,
                  MAX_DETOURS};
  if (wide->nodes[wide->root].height > 0) find_leaf(wide, &wide->nodes[wide->root], &item);
  while (wide->nodes[item.leaf].count == SP_LANES) {
    int32_t height = wide->nodes[wide->root].height;
    if (height + 1 >= SP_MAX_WIDE_HEIGHT || !sp_wide_reserve(wide, (int64_t)wide->node_count + height + 2)) {
      return false;
    }
    split(wide, item.leaf);
    item.cost = INT32_MAX;
    find_leaf(wide, sp_node_at(wide, wide->nodes[item.leaf].place), &item);
  }
  append_lane(wide, item.leaf, slot, box);
  sp_wide_node *leaf = &wide->nodes[item.leaf];
  sum_upwards(wide, item.leaf * SP_LANES);
  refit_upwards(wide, leaf);
  sp_box frame = sp_frame_of(wide, leaf);
  leaf->allowance = sp_max(leaf->allowance, sp_wide_size(wide, &frame));
  wide->wear_left--;
  return true;
}

/* A node left empty is taken out of its parent in turn, and lies unused until the next build. */
static bool take_out(sp_wide *wide, int32_t slot) {
  wide->wear_left--;
  for (int32_t place = wide->place_of_slot[slot]; place != SP_NONE; place = sp_node_at(wide, place)->place) {
    sp_wide_node *node = sp_node_at(wide, place);
    drop_lane(wide, place);
    if (node->count > 0) {
      refit_upwards(wide, node);
      sum_upwards(wide, place);
      return true;
    }
  }
  return false;
}

static bool shift(sp_wide *wide, int32_t slot) {
  const sp_box *box = &wide->structure.items->bounds[slot];
  sp_wide_node *leaf = sp_node_at(wide, wide->place_of_slot[slot]);
  int32_t lane = sp_lane_at(wide->place_of_slot[slot]);
  sp_box before = sp_lane_box(leaf, lane), frame = sp_frame_of(wide, leaf);
  sp_set_lane_box(leaf, lane, box);
  if (leaf->cover != SP_NONE) sum_upwards(wide, wide->place_of_slot[slot]);
  bool inside = sp_box_contains(&frame, box);
  double size = sp_box_half_perimeter(box), size_before = sp_box_half_perimeter(&before);
  /* A steady size wavers by rounding. */
  bool shrank = size < size_before * (1 - 0x1p-30);
  if (inside && !shrank) return true;
  /* An item that was large can land far from its neighbours without leaving their frame. */
  bool strayed = 2 * size < size_before &&
                 sp_box_distance_squared(box, sp_box_center(&before, SP_AXIS_X), sp_box_center(&before, SP_AXIS_Y)) > 0;
  sp_box fitted = sp_wide_node_box(leaf);
  double fitted_size = sp_wide_size(wide, &fitted);
  if (strayed || fitted_size > leaf->allowance || !sp_box_touches(&fitted, &frame)) {
    return take_out(wide, slot) && put_in(wide, slot);
  }
  if (inside && fitted_size >= LEAF_SHRINK * sp_wide_size(wide, &frame)) return true;
  refit_upwards(wide, leaf);
  if (inside) sp_wide_reset_frame(wide, leaf);
  wide->wear_left--;
  return true;
}

static bool regroup(sp_wide *wide, int32_t slot) {
  sum_upwards(wide, wide->place_of_slot[slot]);
  return true;
}

/* Makes the change in the tree, and in its twin if that is in use. */
static bool edit(sp_structure *structure, int32_t slot, bool (*change)(sp_wide *wide, int32_t slot)) {
  sp_wide *wide = (sp_wide *)structure, *twin = wide->twin;
  if (twin && twin->structure.built) twin->structure.built = edit(&twin->structure, slot, change);
  return begin_edit(wide) && change(wide, slot);
}

bool sp_wide_insert(sp_structure *structure, int32_t slot) {
  return structure->items->count > 1 && edit(structure, slot, put_in);
}

bool sp_wide_remove(sp_structure *structure, int32_t slot) { return edit(structure, slot, take_out); }

bool sp_wide_move(sp_structure *structure, int32_t slot, const sp_box *before) {
  (void)before;
  return edit(structure, slot, shift);
}

bool sp_wide_regroup(sp_structure *structure, int32_t slot) { return edit(structure, slot, regroup); }
