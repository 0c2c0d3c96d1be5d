/* Pushes overlapping boxes apart, pass after pass.
 *
 * If every pair shared its move, a chain would only ever halve its overlaps. So a box remembers what has pushed it
 * from each side, and is braced against being pushed back there: the less firmly braced of two makes the whole move.
 * A push then runs along a chain once, and comes back once if it meets a fixed box.
 *
 * Such a push can be longer than a box. So which of two boxes goes on which side is decided by where they started, and
 * none is pushed through another. */
#include "base/memory.h"
#include "base/sort.h"
#include "collision/extent.h"

enum { FREE, BRACED_BY_BOX, BRACED_BY_FIXED };
/* Two walls make a corner; a few more allow for being pushed from one into the next. */
enum { FIXED_PUSHES_PER_PASS = 4 };

typedef struct body {
  sp_box box, start;
  uint8_t brace[2][2]; /* by axis, and by whether it holds against a push towards higher coordinates */
} body;

typedef struct pile {
  body *bodies;
  sp_box *trails; /* round each body's start and its place now */
  int32_t count;
  const sp_box *fixed;
  sp_index *index, *fixed_index;
  sp_keyed *pairs;
  int32_t pair_capacity;
  bool only_looking; /* for overlaps, after the last pass */
} pile;

/* Whether a is in b or has passed through it; and if so, its way back to the side that it started on. */
static bool find_way_back(const pile *pile, const body *a, const body *b, sp_way_out *way) {
  if (pile->only_looking && !sp_box_overlaps(&a->box, &b->box)) return false;
  sp_axis shallowest = sp_find_way_out(&a->start, &b->start, SP_PUSH_LEAST).axis;
  *way = (sp_way_out){.depth = INFINITY};
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    sp_way_out at_start = sp_find_way_out(&a->start, &b->start, (sp_push_axis)axis);
    sp_extent of_a = sp_extent_of(&a->box, axis), of_b = sp_extent_of(&b->box, axis);
    double depth = at_start.direction < 0 ? of_a.max - of_b.min : of_b.max - of_a.min;
    bool keeps_order = axis == shallowest || at_start.depth <= 0;
    if (keeps_order ? depth <= 0 : !sp_extent_overlaps(of_a, of_b)) return false;
    if (keeps_order && depth <= way->depth) *way = (sp_way_out){axis, at_start.direction, depth};
  }
  return true;
}

static void brace(uint8_t *firmness, uint8_t pusher) {
  uint8_t firm = pusher > BRACED_BY_BOX ? pusher : BRACED_BY_BOX;
  if (firm > *firmness) *firmness = firm;
}

static void push_apart(body *a, body *b, const sp_way_out *way) {
  bool rising = way->direction > 0;
  uint8_t a_holds = a->brace[way->axis][rising];
  uint8_t b_holds = b->brace[way->axis][!rising];
  double share = a_holds == b_holds ? 0.5 : a_holds < b_holds;
  /* Where two pushes meet, one must win, or they would pass back and forth. */
  if (a_holds == BRACED_BY_BOX && b_holds == BRACED_BY_BOX) share = !rising;
  sp_take_way_out(&a->box, &b->box, way, share);
  brace(&a->brace[way->axis][!rising], b_holds);
  brace(&b->brace[way->axis][rising], a_holds);
}

/* Lists the pairs that may need pushing, from one corner of the pile to the other, so that one pass can take a push
 * along a whole chain. */
static int32_t list_pairs(pile *pile, double direction) {
  for (int32_t i = 0; i < pile->count; i++) {
    pile->trails[i] = sp_box_union(&pile->bodies[i].start, &pile->bodies[i].box);
  }
  sp_status status = sp_index_load(pile->index, SP_BOX, (const double *)pile->trails, pile->count);
  int32_t count = status != SP_OK ? status : sp_index_pairs(pile->index, true);
  if (!SP_RESERVE(pile->pairs, pile->pair_capacity, count)) return SP_NO_MEMORY;
  const int32_t *ids = sp_index_pair_ids(pile->index);
  for (int32_t i = 0; i < count; i++) {
    const sp_box *a = &pile->bodies[ids[2 * i]].start, *b = &pile->bodies[ids[2 * i + 1]].start;
    pile->pairs[i] = (sp_keyed){direction * (a->min_x + a->min_y + b->min_x + b->min_y), i, 2 * i};
  }
  if (count > 1) sp_sort(pile->pairs, count);
  return count;
}

static double shared_area(const sp_box *a, const sp_box *b) {
  return sp_max(0, sp_min(a->max_x, b->max_x) - sp_max(a->min_x, b->min_x)) *
         sp_max(0, sp_min(a->max_y, b->max_y) - sp_max(a->min_y, b->min_y));
}

/* Pushes it out of the fixed box that it overlaps most; 1 if there is one. A box sunk into a tiled floor is thus lifted
 * before a seam can push it sideways. */
static int32_t leave_one_fixed(const pile *pile, body *moving) {
  sp_box trail = sp_box_union(&moving->start, &moving->box);
  int32_t count = sp_index_search_box(pile->fixed_index, trail.min_x, trail.min_y, trail.max_x, trail.max_y);
  double most = -1;
  sp_box worst = {0};
  sp_way_out way, worst_way = {0};
  for (int32_t i = 0; i < count; i++) {
    const sp_box *fixed = &pile->fixed[sp_index_ids(pile->fixed_index)[i]];
    double area = shared_area(&moving->box, fixed);
    if (area > most && find_way_back(pile, moving, &(body){*fixed, *fixed, {{0}}}, &way)) {
      most = area;
      worst = *fixed;
      worst_way = way;
    }
  }
  if (most >= 0 && !pile->only_looking) {
    sp_take_way_out(&moving->box, &worst, &worst_way, 1);
    moving->brace[worst_way.axis][worst_way.direction < 0] = BRACED_BY_FIXED;
  }
  return count < 0 ? count : most >= 0;
}

/* 1 if it met anything to push. */
static int32_t run_pass(pile *pile, double direction) {
  int32_t count = list_pairs(pile, direction);
  if (count < 0) return count;
  bool met = false;
  for (int32_t i = 0; i < count; i++) {
    const int32_t *ids = &sp_index_pair_ids(pile->index)[pile->pairs[i].slot];
    sp_way_out way;
    if (!find_way_back(pile, &pile->bodies[ids[0]], &pile->bodies[ids[1]], &way)) continue;
    met = true;
    if (!pile->only_looking) push_apart(&pile->bodies[ids[0]], &pile->bodies[ids[1]], &way);
  }
  for (int32_t i = 0; i < pile->count; i++) {
    for (int32_t pushes = 0, found = 1; found && pushes < FIXED_PUSHES_PER_PASS; pushes++) {
      found = leave_one_fixed(pile, &pile->bodies[i]);
      if (found < 0) return found;
      met |= found;
    }
  }
  return met;
}

static int32_t settle(pile *pile, sp_box *boxes, int32_t fixed_count, int32_t iterations) {
  if (!pile->bodies || !pile->trails || sp_spatial_index_create(&pile->index) != SP_OK ||
      sp_spatial_index_create(&pile->fixed_index) != SP_OK) {
    return SP_NO_MEMORY;
  }
  sp_status status = sp_index_load(pile->fixed_index, SP_BOX, (const double *)pile->fixed, fixed_count);
  for (int32_t i = 0; i < pile->count && status == SP_OK; i++) {
    status = sp_check_box_and(&boxes[i], 0, 0);
    pile->bodies[i].box = pile->bodies[i].start = boxes[i];
  }
  int32_t unsettled = status != SP_OK ? status : 1;
  for (int64_t pass = 0; unsettled > 0 && pass <= iterations; pass++) {
    pile->only_looking = pass == iterations;
    unsettled = run_pass(pile, pass % 2 ? -1 : 1);
  }
  if (unsettled < 0) return unsettled;
  for (int32_t i = 0; i < pile->count; i++) boxes[i] = pile->bodies[i].box;
  return !unsettled;
}

int32_t sp_aabb_settle(sp_box *boxes, int32_t count, const sp_box *fixed, int32_t fixed_count, int32_t iterations) {
  if (count < 0 || fixed_count < 0 || iterations < 0) return SP_NEGATIVE_SIZE;
  pile pile = {.bodies = sp_alloc_zeroed(count, sizeof(body)),
               .trails = sp_alloc_array(count, sizeof(sp_box)),
               .count = count,
               .fixed = fixed};
  int32_t settled = settle(&pile, boxes, fixed_count, iterations);
  sp_free(pile.bodies);
  sp_free(pile.trails);
  sp_free(pile.pairs);
  sp_index_destroy(pile.index);
  sp_index_destroy(pile.fixed_index);
  return settled;
}
