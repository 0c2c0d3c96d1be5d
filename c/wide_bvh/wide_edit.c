/* Changing a wide BVH in place. A small move only stretches its leaf. An item that has gone further is taken out and
 * put into the leaf that grows least, splitting full nodes on the way down, as in a B-tree. Both wear the tree, and
 * once it has had about as many such edits as a rebuild costs, it asks for one. */
#include "wide_bvh/wide_bvh.h"

/* How far moving items may stretch a leaf beyond the size it was made with. */
#define LEAF_STRETCH 1.5

enum { FREE_EDITS = 64 };

static sp_wide_node *node_at(const sp_wide *wide, int32_t place) { return &wide->nodes[(uint32_t)place / SP_LANES]; }

static int32_t lane_at(int32_t place) { return (int32_t)((uint32_t)place % SP_LANES); }

static void tell_child_its_place(sp_wide *wide, int32_t place) {
  const sp_wide_node *node = node_at(wide, place);
  int32_t child = node->child[lane_at(place)];
  if (node->height == 0) {
    wide->place_of_slot[child] = place;
  } else {
    wide->nodes[child].place = place;
  }
}

/* The box that the node's parent keeps for it. */
SP_INLINE sp_box frame_of(const sp_wide *wide, const sp_wide_node *node) {
  return node->place == SP_NONE ? wide->root_box : sp_lane_box(node_at(wide, node->place), lane_at(node->place));
}

SP_INLINE void set_frame(sp_wide *wide, const sp_wide_node *node, const sp_box *box) {
  if (node->place == SP_NONE) {
    wide->root_box = *box;
  } else {
    sp_set_lane_box(node_at(wide, node->place), lane_at(node->place), box);
  }
}

static void reset_frame(sp_wide *wide, sp_wide_node *node) {
  sp_box box = sp_wide_node_box(node);
  set_frame(wide, node, &box);
  node->allowance = LEAF_STRETCH * sp_box_half_perimeter(&box);
}

SP_COLD static void work_out_places(sp_wide *wide) {
  wide->nodes[wide->root].place = SP_NONE;
  for (int32_t node = wide->root; node >= 0; node--) {
    for (int32_t lane = 0; lane < wide->nodes[node].count; lane++) tell_child_its_place(wide, node * SP_LANES + lane);
    reset_frame(wide, &wide->nodes[node]);
  }
  wide->has_places = true;
}

/* False if a rebuild is the better course. A deleted item's slot is one past the count. */
SP_INLINE bool begin_edit(sp_wide *wide) {
  int32_t count = wide->structure.items->count;
  if (wide->wear_left < 0 || ++wide->edits_since_search > count / 2 + FREE_EDITS ||
      !SP_RESERVE(wide->place_of_slot, wide->place_capacity, (int64_t)count + 1)) {
    return false;
  }
  if (!wide->has_places) work_out_places(wide);
  return true;
}

/* Refits the node's frame, and its ancestors' until one is right already. */
static void refit_upwards(sp_wide *wide, const sp_wide_node *node) {
  for (;; node = node_at(wide, node->place)) {
    sp_box box = sp_wide_node_box(node), frame = frame_of(wide, node);
    set_frame(wide, node, &box);
    if (node->place == SP_NONE || (sp_box_contains(&frame, &box) && sp_box_contains(&box, &frame))) return;
  }
}

static void append_lane(sp_wide *wide, int32_t node, int32_t child, const sp_box *box) {
  sp_wide_node *parent = &wide->nodes[node];
  int32_t lane = parent->count++;
  parent->child[lane] = child;
  sp_set_lane_box(parent, lane, box);
  tell_child_its_place(wide, node * SP_LANES + lane);
}

static int32_t add_node_like(sp_wide *wide, const sp_wide_node *model, int32_t height) {
  sp_wide_node *node = &wide->nodes[wide->node_count];
  node->height = height;
  node->least_id = model->least_id;
  node->groups = model->groups;
  node->place = SP_NONE;
  sp_wide_clear_lanes(node, 0);
  return wide->node_count++;
}

/* Moves half of a full node's lanes to a new sibling. Its parent has room. */
SP_COLD static void split(sp_wide *wide, int32_t node) {
  sp_wide_node full = wide->nodes[node];
  sp_box frame = frame_of(wide, &full);
  sp_keyed lanes[SP_LANES];
  for (int32_t lane = 0; lane < SP_LANES; lane++) {
    sp_box box = sp_lane_box(&full, lane);
    lanes[lane] = (sp_keyed){sp_box_center(&box, sp_box_longer_axis(&frame)), lane, lane};
  }
  sp_sort(lanes, SP_LANES);
  int32_t sibling = add_node_like(wide, &full, full.height);
  append_lane(wide, full.place / SP_LANES, sibling, &frame);
  sp_wide_clear_lanes(&wide->nodes[node], 0);
  for (int32_t i = 0; i < SP_LANES; i++) {
    sp_box box = sp_lane_box(&full, lanes[i].slot);
    append_lane(wide, i < SP_LANES / 2 ? node : sibling, full.child[lanes[i].slot], &box);
  }
  reset_frame(wide, &wide->nodes[node]);
  reset_frame(wide, &wide->nodes[sibling]);
}

/* The child that grows least by taking the box, with a slight preference for small ones. */
static int32_t best_child(const sp_wide_node *node, const sp_box *box) {
  int32_t best = 0;
  double least = INFINITY;
  for (int32_t lane = 0; lane < node->count; lane++) {
    sp_box child = sp_lane_box(node, lane), both = sp_box_union(&child, box);
    double cost = sp_box_half_perimeter(&both) - 0.9 * sp_box_half_perimeter(&child);
    best = cost < least ? lane : best;
    least = sp_min(least, cost);
  }
  return node->child[best];
}

static bool put_in(sp_wide *wide, int32_t slot) {
  int32_t height = wide->nodes[wide->root].height;
  if (height + 1 >= SP_MAX_WIDE_HEIGHT || !sp_wide_reserve(wide, (int64_t)wide->node_count + height + 2)) return false;
  if (wide->nodes[wide->root].count == SP_LANES) {
    int32_t old_root = wide->root;
    wide->root = add_node_like(wide, &wide->nodes[old_root], height + 1);
    append_lane(wide, wide->root, old_root, &wide->root_box);
  }
  const sp_box *box = &wide->structure.items->bounds[slot];
  int32_t id = sp_item_id(wide->structure.items, slot);
  int32_t at = wide->root;
  for (;;) {
    sp_wide_node *node = &wide->nodes[at];
    node->least_id = id < node->least_id ? id : node->least_id;
    node->groups |= sp_item_group(wide->structure.items, slot);
    if (node->height == 0) break;
    int32_t child = best_child(node, box);
    if (wide->nodes[child].count == SP_LANES) {
      /* Choose between the two halves only: any other child may be full, and this node may be full now. */
      split(wide, child);
      sp_wide_node halves = {.count = 2, .child = {child, wide->node_count - 1}};
      for (int32_t i = 0; i < 2; i++) {
        sp_box frame = frame_of(wide, &wide->nodes[halves.child[i]]);
        sp_set_lane_box(&halves, i, &frame);
      }
      child = best_child(&halves, box);
    }
    at = child;
  }
  append_lane(wide, at, slot, box);
  refit_upwards(wide, &wide->nodes[at]);
  sp_box frame = frame_of(wide, &wide->nodes[at]);
  wide->nodes[at].allowance = sp_max(wide->nodes[at].allowance, sp_box_half_perimeter(&frame));
  wide->wear_left--;
  return true;
}

/* A node left empty is taken out of its parent in turn, and lies unused until the next build. */
static bool take_out(sp_wide *wide, int32_t slot) {
  wide->wear_left--;
  for (int32_t place = wide->place_of_slot[slot]; place != SP_NONE; place = node_at(wide, place)->place) {
    sp_wide_node *node = node_at(wide, place);
    int32_t last = node->count - 1;
    sp_box last_box = sp_lane_box(node, last);
    sp_set_lane_box(node, lane_at(place), &last_box);
    node->child[lane_at(place)] = node->child[last];
    tell_child_its_place(wide, place);
    sp_wide_clear_lanes(node, last);
    if (last > 0) {
      refit_upwards(wide, node);
      return true;
    }
  }
  return false;
}

bool sp_wide_insert(sp_structure *structure, int32_t slot) {
  return structure->items->count > 1 && begin_edit((sp_wide *)structure) && put_in((sp_wide *)structure, slot);
}

bool sp_wide_remove(sp_structure *structure, int32_t slot) {
  return begin_edit((sp_wide *)structure) && take_out((sp_wide *)structure, slot);
}

bool sp_wide_move(sp_structure *structure, int32_t slot, const sp_box *before) {
  (void)before;
  sp_wide *wide = (sp_wide *)structure;
  if (!begin_edit(wide)) return false;
  const sp_box *box = &structure->items->bounds[slot];
  sp_wide_node *leaf = node_at(wide, wide->place_of_slot[slot]);
  sp_set_lane_box(leaf, lane_at(wide->place_of_slot[slot]), box);
  sp_box frame = frame_of(wide, leaf);
  if (sp_box_contains(&frame, box)) return true;
  sp_box stretched = sp_wide_node_box(leaf);
  if (sp_box_half_perimeter(&stretched) > leaf->allowance || !sp_box_touches(&stretched, &frame)) {
    return take_out(wide, slot) && put_in(wide, slot);
  }
  refit_upwards(wide, leaf);
  wide->wear_left--;
  return true;
}

bool sp_wide_regroup(sp_structure *structure, int32_t slot) {
  sp_wide *wide = (sp_wide *)structure;
  if (!begin_edit(wide)) return false;
  for (int32_t place = wide->place_of_slot[slot]; place != SP_NONE; place = node_at(wide, place)->place) {
    sp_wide_node *node = node_at(wide, place);
    uint32_t before = node->groups;
    node->groups = sp_wide_node_groups(wide, node);
    if (node->groups == before) break;
  }
  return true;
}
