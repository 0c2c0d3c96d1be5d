/* Box a comes before box b along an axis when b's two back corners are beyond the diagonals through a's two front
 * corners. So a is a point, of those diagonals, and b asks a k-d tree for the furthest front among the points below its
 * own. */
#include "collision/spread.h"

#include "base/memory.h"
#include "base/sort.h"

enum { MOST_WEIGHT = 1024 };

/* The least of each. A front is negated, so that the furthest is the least. */
typedef struct mark {
  double diagonal[2], front;
} mark;

/* A range of nodes is a tree with its root in the middle. Only bodies that the sweep has passed count. */
typedef struct node {
  mark own, all;
} node;

typedef struct member {
  sp_body *body;
  sp_box before;
  double risen;
  mark front, back;
  int32_t node;
} member;

typedef struct crowd {
  member *members;
  node *nodes;
  sp_keyed *order;
  int32_t count;
  double y_weight;
  bool moved, jammed[2];
} crowd;

/* As seen by a sweep, which always goes up. */
static sp_extent extent_along(const sp_box *box, sp_axis axis, bool rising) {
  sp_extent extent = sp_extent_of(box, axis);
  return rising ? extent : (sp_extent){-extent.max, -extent.min};
}

static void arrange(const crowd *crowd, int32_t first, int32_t end, int diagonal) {
  for (; first < end; diagonal = !diagonal) {
    sp_keyed *order = crowd->order;
    int32_t root = first + (end - first) / 2;
    for (int32_t i = first; i < end; i++) order[i].key = crowd->members[order[i].slot].front.diagonal[diagonal];
    sp_select(order + first, end - first, root - first);
    crowd->members[order[root].slot].node = root;
    crowd->nodes[root].own = crowd->nodes[root].all = (mark){{INFINITY, INFINITY}, INFINITY};
    arrange(crowd, first, root, !diagonal);
    first = root + 1;
  }
}

static void note_passed(const crowd *crowd, const member *passed) {
  crowd->nodes[passed->node].own = passed->front;
  for (int32_t first = 0, end = crowd->count, root = -1; root != passed->node;) {
    root = first + (end - first) / 2;
    mark *all = &crowd->nodes[root].all;
    for (int i = 0; i < 2; i++) all->diagonal[i] = sp_min(all->diagonal[i], passed->front.diagonal[i]);
    all->front = sp_min(all->front, passed->front.front);
    *(passed->node < root ? &end : &first) = root + (passed->node > root);
  }
}

static bool is_below(const mark *a, const mark *b) {
  return (a->diagonal[0] < b->diagonal[0]) & (a->diagonal[1] < b->diagonal[1]) & (a->front < b->front);
}

/* Moves the back's `front` to the furthest of those that come before it. */
static void clear_all(const node *nodes, int32_t count, mark *back) {
  for (; count > 0 && is_below(&nodes[count / 2].all, back); count /= 2) {
    const node *root = &nodes[count / 2];
    if (is_below(&root->own, back)) back->front = root->own.front;
    clear_all(root + 1, (count - 1) / 2, back);
  }
}

static void sweep(const crowd *crowd, sp_axis axis, bool rising) {
  for (int32_t i = 0; i < crowd->count; i++) {
    member *one = &crowd->members[i];
    sp_box start = one->body->start;
    start.min_y *= crowd->y_weight;
    start.max_y *= crowd->y_weight;
    sp_extent along = extent_along(&start, axis, rising), across = sp_extent_of(&start, !axis);
    /* A tie goes to y, and so does all that rounding could leave to neither axis. */
    double size = sp_max(-along.min, along.max) + sp_max(-across.min, across.max);
    double slack = axis == SP_AXIS_Y ? size * 0x1p-48 + 0x1p-1022 : 0;
    one->front = (mark){{along.max - across.max - slack, along.max + across.min - slack}, 0};
    one->back = (mark){{along.min - across.min + slack, along.min + across.max + slack}, along.min + along.max};
    crowd->order[i] = (sp_keyed){0, rising ? i : -i, i};
  }
  arrange(crowd, 0, crowd->count, 0);
  for (int32_t i = 0; i < crowd->count; i++) crowd->order[i].key = crowd->members[crowd->order[i].slot].back.front;
  sp_sort(crowd->order, crowd->count);
  for (int32_t i = 0; i < crowd->count; i++) {
    member *one = &crowd->members[crowd->order[i].slot];
    sp_box *box = &one->body->box;
    one->back.front = -extent_along(box, axis, rising).min;
    clear_all(crowd->nodes, crowd->count, &one->back);
    sp_box_align(box, axis, !rising, rising ? -one->back.front : one->back.front);
    one->front.front = -extent_along(box, axis, rising).max;
    note_passed(crowd, one);
  }
}

/* Sweeps up, and down from the same places. Then from half way it sweeps away from the braces on either side, which
 * also takes out any overlap that the halving has rounded in. */
static void spread_along(crowd *crowd, sp_axis axis) {
  for (int32_t i = 0; i < crowd->count; i++) crowd->members[i].before = crowd->members[i].body->box;
  for (int round = 0; round < 4; round++) {
    sweep(crowd, axis, round == 0 || round == 3);
    for (member *one = crowd->members; one < crowd->members + crowd->count; one++) {
      sp_body *body = one->body;
      if (round == 0) one->risen = sp_box_min(&body->box, axis);
      if (round == 1) sp_box_shift(&body->box, sp_along(axis, (one->risen - sp_box_min(&body->box, axis)) / 2));
      double move = sp_box_min(&body->box, axis) - sp_box_min(&one->before, axis);
      bool into_brace = move != 0 && body->brace[axis][move > 0] == SP_BRACED_BY_FIXED;
      if (round == 0 || (into_brace && round == (move > 0 ? 1 : 2))) body->box = one->before;
      crowd->moved |= move != 0;
      crowd->jammed[axis] |= into_brace && round == 3;
    }
  }
}

SP_COLD int32_t sp_spread(sp_body *bodies, int32_t count, double *y_weight) {
  crowd crowd = {sp_alloc_array(count, sizeof(member)), sp_alloc_array(count, sizeof(node)),
                 sp_alloc_array(count, sizeof(sp_keyed)), .y_weight = *y_weight};
  int32_t moved = SP_NO_MEMORY;
  if (crowd.members && crowd.nodes && crowd.order) {
    for (int32_t i = 0; i < count; i++) {
      if (bodies[i].involved) crowd.members[crowd.count++].body = &bodies[i];
    }
    for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) spread_along(&crowd, axis);
    if (crowd.jammed[SP_AXIS_X] && crowd.y_weight > 1.0 / MOST_WEIGHT) *y_weight /= 2;
    if (crowd.jammed[SP_AXIS_Y] && crowd.y_weight < MOST_WEIGHT) *y_weight *= 2;
    moved = crowd.moved;
  }
  sp_free(crowd.members);
  sp_free(crowd.nodes);
  sp_free(crowd.order);
  return moved;
}
