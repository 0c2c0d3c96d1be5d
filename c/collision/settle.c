/* Pushes overlapping boxes apart, pass after pass.
 *
 * If every pair shared its move, a chain would only ever halve its overlaps. So a box remembers what has pushed it
 * from each side, and is braced against being pushed back there: the less firmly braced of two makes the whole move.
 * A push then runs along a chain once, and comes back once if it meets a fixed box.
 *
 * Such a push can be longer than a box. So which of two boxes goes on which side is decided by where they started, and
 * none is pushed through another.
 *
 * The fixed boxes are the walls of a move (move.h). After each pass a box slides from where it first came out of them
 * to where it has been pushed, so it passes through none, and they act as one solid. One that cannot
 * come out, as among many small ones, notes the ways in which they hold it, and does not try those again.
 *
 * In a crowd, pushes are long and each box crosses the trails of ever more others. Once there are too many such pairs
 * to list, the boxes go back to their starts, and the remaining passes spread them instead (spread.h). */
#include "collision/settle.h"

#include "base/memory.h"
#include "base/sort.h"
#include "collision/index_walls.h"
#include "collision/move.h"
#include "collision/spread.h"

#include <stdlib.h>
#include <string.h>

/* The way out of one fixed box can lead into a hollow of the same solid, with another way out. */
enum { MOST_WAYS_OUT = 4 };
/* It gives up after this many passes that each needed no fewer pushes than an earlier one. */
enum { PATIENCE = 256 };

enum { MOST_PAIRS_PER_BOX = 24, MOST_SPARE_PAIRS = 4096, IDLE_SPREADS = 3 };

typedef struct footing {
  sp_box free;     /* the body's start, out of the fixed boxes if there is room */
  sp_box placed;   /* where it was after the latest pass */
  bool held[2][2]; /* like a brace: the fixed boxes that it is still in let it go no further that way */
} footing;

typedef struct pile {
  sp_body *bodies;
  sp_box *trails; /* round each body's start and its place now */
  int32_t count;
  footing *footings;
  sp_index *index;
  sp_wall_source fixed;
  sp_mover mover;
  sp_keyed *pairs; /* the slot is one body, and the tie's size is where `partners` has the other */
  int32_t *partners;
  int32_t pair_capacity, partner_capacity;
  bool crowded;
  int32_t walled; /* bodies that the last pass pushed out of a fixed box */
  double y_weight;
  int32_t idle;      /* passes since a spread last had something new to go on */
  bool only_looking; /* for overlaps, after the last pass */
} pile;

/* Whether a is in b or has passed through it; and if so, its way back to the side that it started on. */
static bool find_way_back(const pile *pile, const sp_body *a, const sp_body *b, sp_way_out *way) {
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
  uint8_t firm = pusher > SP_BRACED_BY_BOX ? pusher : SP_BRACED_BY_BOX;
  if (firm > *firmness) *firmness = firm;
}

static void push_apart(sp_body *a, sp_body *b, const sp_way_out *way) {
  bool rising = way->direction > 0;
  uint8_t a_holds = a->brace[way->axis][rising];
  uint8_t b_holds = b->brace[way->axis][!rising];
  double share = a_holds == b_holds ? 0.5 : a_holds < b_holds;
  /* Where two pushes meet, one must win, or they would pass back and forth. */
  if (a_holds == SP_BRACED_BY_BOX && b_holds == SP_BRACED_BY_BOX) share = !rising;
  sp_take_way_out(&a->box, &b->box, way, share);
  brace(&a->brace[way->axis][!rising], b_holds);
  brace(&b->brace[way->axis][rising], a_holds);
}

static sp_status index_trails(pile *pile) {
  for (int32_t i = 0; i < pile->count; i++) {
    const sp_body *one = &pile->bodies[i];
    pile->trails[i] = sp_box_union(pile->only_looking ? &one->box : &one->start, &one->box);
  }
  return sp_index_load(pile->index, SP_BOX, (const double *)pile->trails, pile->count);
}

static int32_t search_trail(const pile *pile, int32_t i, int32_t limit) {
  const sp_box *trail = &pile->trails[i];
  return sp_index_search_box(pile->index, trail->min_x, trail->min_y, trail->max_x, trail->max_y,
                             &(sp_options){.search_limit = limit});
}

/* Lists the pairs that may need pushing, or finds the pile crowded. When only looking, 1 for any overlap. */
static int32_t list_pairs(pile *pile, double direction) {
  int32_t count = 0;
  for (int32_t i = 0; i < pile->count; i++) {
    int32_t found = search_trail(pile, i, 0);
    if (found < 0) return found;
    if (!SP_RESERVE(pile->pairs, pile->pair_capacity, (int64_t)count + found) ||
        !SP_RESERVE(pile->partners, pile->partner_capacity, (int64_t)count + found)) {
      return SP_NO_MEMORY;
    }
    sp_keyed *pairs = pile->pairs;
    int32_t first = count;
    for (const int32_t *other = pile->index->answer.ids; found > 0; found--, other++) {
      if (*other <= i) continue;
      if (!pile->only_looking) pairs[count++] = (sp_keyed){0, *other, i};
      if (pile->only_looking && sp_box_overlaps(&pile->trails[i], &pile->trails[*other])) return 1;
    }
    /* Boxes on one spot go by their ids, so their pairs do too, in the direction of the pass. */
    sp_sort(pairs + first, count - first);
    for (int32_t at = first; at < count; at++) {
      pile->partners[at] = pairs[at].tie;
      const sp_box *a = &pile->bodies[i].start, *b = &pile->bodies[pairs[at].tie].start;
      pairs[at] = (sp_keyed){direction * (a->min_x + a->min_y + b->min_x + b->min_y), direction > 0 ? at : -at, i};
    }
    if (count > (int64_t)MOST_PAIRS_PER_BOX * pile->count + MOST_SPARE_PAIRS) return SP_TOO_MANY_PAIRS;
  }
  return count;
}

/* From one corner of the pile to the other, so that one pass can take a push along a whole chain. Counts its pushes. */
static int32_t push_pairs(pile *pile, double direction) {
  int32_t count = list_pairs(pile, direction);
  if (count <= 0 || pile->only_looking) return count;
  sp_sort(pile->pairs, count);
  int32_t met = 0;
  for (int32_t i = 0; i < count; i++) {
    sp_body *a = &pile->bodies[pile->pairs[i].slot], *b = &pile->bodies[pile->partners[abs(pile->pairs[i].tie)]];
    sp_way_out way;
    if (!find_way_back(pile, a, b, &way)) continue;
    met++;
    push_apart(a, b, &way);
  }
  return met;
}

/* A body that no trail touches is left alone. 1 if any moved. */
static int32_t spread_crowd(pile *pile) {
  for (int32_t i = 0; i < pile->count; i++) {
    sp_body *one = &pile->bodies[i];
    if (!pile->crowded) *one = (sp_body){.box = one->start, .start = one->start};
    int32_t found = one->involved ? 0 : search_trail(pile, i, 2);
    if (found < 0) return found;
    if (found < 2) continue;
    one->involved = true;
    pile->idle = 0;
  }
  pile->crowded = true;
  double y_weight = pile->y_weight;
  int32_t moved = sp_spread(pile->bodies, pile->count, &pile->y_weight);
  /* A jam has pushed bodies away from the fixed boxes that braced them. */
  for (int32_t i = 0; pile->y_weight != y_weight && i < pile->count; i++) {
    memset(pile->bodies[i].brace, SP_UNBRACED, sizeof pile->bodies[i].brace);
  }
  return moved;
}

static sp_status slide(pile *pile, const sp_box *from, const sp_box *to) {
  pile->mover.walls.leg = sp_leg_between(from, to);
  return sp_mover_run(&pile->mover, &pile->fixed, sp_filter_of(NULL));
}

/* 1 if the box is in the fixed ones. The move then has the surfaces that it is under. */
static int32_t is_in_fixed(pile *pile, const sp_box *box) {
  if (pile->fixed.count == 0) return 0;
  sp_status status = slide(pile, box, box);
  return status != SP_OK ? status : pile->mover.surfaces.count > 0;
}

static bool is_same(const sp_box *a, const sp_box *b) { return sp_box_contains(a, b) && sp_box_contains(b, a); }

static void brace_by_fixed(pile *pile, sp_body *body, sp_axis axis, bool rising) {
  if (body->brace[axis][rising] != SP_BRACED_BY_FIXED) pile->idle = 0;
  body->brace[axis][rising] = SP_BRACED_BY_FIXED;
}

/* Takes back the parts of a move from the footing that are held. They brace the body, if there is one. */
static void hold_back(pile *pile, const footing *footing, sp_box *to, sp_body *body) {
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    double move = sp_box_min(to, axis) - sp_box_min(&footing->free, axis);
    if (move == 0 || !footing->held[axis][move > 0]) continue;
    sp_box_set_extent(to, axis, sp_extent_of(&footing->free, axis));
    if (body) brace_by_fixed(pile, body, axis, move > 0);
  }
}

static sp_status leave_fixed(pile *pile, footing *footing) {
  for (int tries = 0;; tries++) {
    memset(footing->held, false, sizeof footing->held);
    int32_t sunk = is_in_fixed(pile, &footing->free);
    if (sunk <= 0) return (sp_status)sunk;
    sp_box out = footing->free;
    for (int32_t i = 0; i < pile->mover.surfaces.count; i++) {
      const sp_surface *surface = &pile->mover.surfaces.list[i];
      sp_axis axis = surface->normal[SP_AXIS_X] == 0;
      sp_box_align(&out, axis, surface->normal[axis] < 0, surface->level * surface->normal[axis]);
      footing->held[axis][surface->normal[axis] < 0] = true;
    }
    hold_back(pile, footing, &out, NULL);
    if (tries == MOST_WAYS_OUT || is_same(&out, &footing->free)) return SP_OK;
    sp_status status = slide(pile, &footing->free, &out);
    if (status != SP_OK || is_same(&pile->mover.walls.leg.from, &footing->free)) return status;
    footing->free = pile->mover.walls.leg.from;
  }
}

/* 1 if the fixed boxes keep the body from where it has been pushed. */
static int32_t keep_out_of_fixed(pile *pile, sp_body *body, footing *footing) {
  if (is_same(&body->box, &footing->placed)) return 0;
  sp_box to = body->box;
  hold_back(pile, footing, &to, body);
  if (!is_same(&to, &footing->free) && !is_same(&to, &footing->placed)) {
    sp_status status = slide(pile, &footing->free, &to);
    if (status != SP_OK) return status;
    for (int32_t i = 0; i < pile->mover.hit_count; i++) {
      const sp_hit *hit = &pile->mover.hits[i];
      if (!hit->overlap) brace_by_fixed(pile, body, hit->normal_x == 0, hit->normal_x + hit->normal_y < 0);
    }
    to = pile->mover.walls.leg.from;
  }
  bool kept = !is_same(&body->box, &to);
  body->box = footing->placed = to;
  return kept;
}

/* Counts the pushes that it made, or when only looking is 1 if two bodies overlap. */
static int32_t run_pass(pile *pile, double direction) {
  sp_status status = index_trails(pile);
  if (status != SP_OK) return status;
  int32_t met = pile->crowded && !pile->only_looking ? SP_TOO_MANY_PAIRS : push_pairs(pile, direction);
  if (met == SP_TOO_MANY_PAIRS) met = spread_crowd(pile);
  if (met < 0 || pile->only_looking || pile->fixed.count == 0) return met;
  pile->walled = 0;
  for (int32_t i = 0; i < pile->count; i++) {
    int32_t kept = keep_out_of_fixed(pile, &pile->bodies[i], &pile->footings[i]);
    if (kept < 0) return kept;
    pile->walled += kept;
  }
  return met + pile->walled;
}

static sp_status set_up(pile *pile, const sp_box *boxes) {
  if (!pile->bodies || !pile->trails || !pile->footings) return SP_NO_MEMORY;
  sp_status status = sp_spatial_index_create(&pile->index);
  for (int32_t i = 0; i < pile->count && status == SP_OK; i++) {
    footing *footing = &pile->footings[i];
    pile->bodies[i].box = pile->bodies[i].start = footing->free = boxes[i];
    status = sp_check_box_and(&boxes[i], 0, 0);
    if (status == SP_OK) status = leave_fixed(pile, footing);
    footing->placed = footing->free;
  }
  return status;
}

static int32_t settle(pile *pile, sp_box *boxes, int32_t iterations) {
  int32_t unsettled = 1, fewest = INT32_MAX, best_pass = 0;
  for (int32_t pass = 0; unsettled > 0 && !pile->only_looking; pass += !pile->only_looking) {
    pile->only_looking =
        pass == iterations || pass - best_pass > PATIENCE || (pile->crowded && pile->idle++ == IDLE_SPREADS);
    unsettled = run_pass(pile, pass % 2 ? -1 : 1);
    if (unsettled < fewest) {
      fewest = unsettled;
      best_pass = pass;
    }
  }
  for (int32_t i = 0; i < pile->count && unsettled == 0; i++) unsettled = is_in_fixed(pile, &pile->bodies[i].box);
  if (unsettled < 0) return unsettled;
  /* A crowd with no room to spread ends up flat against its walls, which is worse than it began. */
  if (unsettled && pile->crowded && pile->walled > pile->count / 4) return 0;
  for (int32_t i = 0; i < pile->count; i++) boxes[i] = pile->bodies[i].box;
  return !unsettled;
}

SP_COLD int32_t sp_settle_among(sp_box *boxes, int32_t count, sp_wall_source fixed, int32_t iterations) {
  pile pile = {.bodies = sp_alloc_zeroed(count, sizeof(sp_body)),
               .trails = sp_alloc_array(count, sizeof(sp_box)),
               .footings = sp_alloc_array(count, sizeof(footing)),
               .count = count,
               .fixed = fixed,
               .y_weight = 1};
  sp_mover_init(&pile.mover, &(sp_move){.response = SP_SLIDE});
  sp_status status = set_up(&pile, boxes);
  int32_t settled = status == SP_OK ? settle(&pile, boxes, iterations) : status;
  sp_free(pile.bodies);
  sp_free(pile.trails);
  sp_free(pile.footings);
  sp_free(pile.pairs);
  sp_free(pile.partners);
  sp_mover_release(&pile.mover);
  sp_index_destroy(pile.index);
  return settled;
}

int32_t sp_aabb_settle(sp_box *boxes, int32_t count, const sp_box *fixed, int32_t fixed_count, int32_t iterations) {
  if (count < 0 || fixed_count < 0 || iterations < 0) return SP_NEGATIVE_SIZE;
  sp_index_walls walls = {0};
  int32_t result = sp_spatial_index_create(&walls.index);
  if (result == SP_OK) result = sp_index_load(walls.index, SP_BOX, (const double *)fixed, fixed_count);
  if (result == SP_OK) {
    sp_index_begin_query(walls.index, SP_QUERY_BOUNDS, NULL);
    result = sp_settle_among(boxes, count, sp_index_wall_source(&walls), iterations);
  }
  sp_index_destroy(walls.index);
  return result;
}
