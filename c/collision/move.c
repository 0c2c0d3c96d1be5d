/* A move is a series of straight legs. Each ends at the first wall in its way, and the response makes the next. */
#include "collision/move.h"

#include "base/memory.h"

/* After these a box slides, which ends the move within two more hits. */
enum { MAX_BOUNCES = 32, MAX_HITS = MAX_BOUNCES + 2 };

sp_status sp_move_create(sp_move **created, const sp_box *box, double dx, double dy, sp_response response,
                         double restitution) {
  sp_leg leg;
  sp_status status = sp_leg_start(&leg, box, dx, dy);
  if (status != SP_OK) return status;
  if ((unsigned)response > SP_STOP || !(restitution >= 0 && restitution <= 1)) return SP_BAD_OPTION;
  sp_move *move = sp_alloc(sizeof *move);
  if (!move) return SP_NO_MEMORY;
  *move = (sp_move){.leg = leg, .response = response, .restitution = restitution};
  *created = move;
  return SP_OK;
}

void sp_move_destroy(sp_move *move) {
  if (!move) return;
  sp_free(move->walls);
  sp_free(move->hits);
  sp_free(move);
}

const sp_box *sp_move_box(const sp_move *move) { return &move->leg.from; }
const sp_move_hit *sp_move_hits(const sp_move *move) { return move->hits; }
int32_t sp_move_hit_count(const sp_move *move) { return move->hit_count; }
sp_wall *sp_move_walls(sp_move *move) { return move->walls; }

bool sp_move_add_wall(sp_move *move, const sp_box *box, int32_t id) {
  if (!SP_RESERVE(move->walls, move->wall_capacity, move->wall_count + 1)) return false;
  move->walls[move->wall_count++] = (sp_wall){*box, id, false};
  return true;
}

/* Shell sort, which is short: each kind of index finds the walls in an order of its own. */
static void sort_by_id(sp_move_hit *hits, int32_t count) {
  for (int32_t gap = count; gap > 1;) {
    gap = gap / 3 | 1;
    for (int32_t i = gap; i < count; i++) {
      int32_t id = hits[i].id;
      int32_t at = i;
      for (; at >= gap && hits[at - gap].id > id; at -= gap) hits[at].id = hits[at - gap].id;
      hits[at].id = id;
    }
  }
}

/* Also makes room for the hits to come, so that nothing can fail after it. */
static bool report_overlaps(sp_move *move) {
  int32_t count = 0;
  for (int32_t i = 0; i < move->wall_count; i++) {
    const sp_wall *wall = &move->walls[i];
    if (wall->ignored || !sp_leg_starts_in(&move->leg, &wall->box)) continue;
    if (!SP_RESERVE(move->hits, move->hit_capacity, count + 1)) return false;
    move->hits[count++] = (sp_move_hit){.id = wall->id, .overlap = true};
  }
  if (!SP_RESERVE(move->hits, move->hit_capacity, count + MAX_HITS)) return false;
  sort_by_id(move->hits, count);
  move->hit_count = count;
  return true;
}

/* A face goes before a corner that is met at the same time. That corner is a seam between two tiles: once the face has
 * turned the box, it is no longer in the way. */
static bool goes_before(const sp_contact *a, int32_t id_of_a, const sp_contact *b, int32_t id_of_b) {
  if (a->t != b->t) return a->t < b->t;
  return a->corner != b->corner ? b->corner : id_of_a < id_of_b;
}

static const sp_wall *first_wall(const sp_move *move, sp_contact *first) {
  const sp_wall *found = NULL;
  for (int32_t i = 0; i < move->wall_count; i++) {
    const sp_wall *wall = &move->walls[i];
    sp_contact contact;
    if (wall->ignored || !sp_leg_meets(&move->leg, &wall->box, &contact)) continue;
    if (!found || goes_before(&contact, wall->id, first, found->id)) {
      found = wall;
      *first = contact;
    }
  }
  return found;
}

/* Cuts the leg short until it is clear. One cut does it, unless the new end rounds into another wall. */
static const sp_wall *cut_at_walls(sp_move *move, sp_contact *contact) {
  const sp_wall *last = NULL;
  for (const sp_wall *wall; (wall = first_wall(move, contact)); last = wall) sp_leg_cut(&move->leg, contact);
  return last;
}

static double kept_speed(const sp_move *move, const sp_contact *contact) {
  /* In a gap of exactly its own size, a box would bounce for ever without getting along. */
  bool wedged = move->legs_done > 0 && contact->axis == move->last_axis && contact->t == 0;
  return move->response == SP_BOUNCE && move->legs_done < MAX_BOUNCES && !wedged ? move->restitution : 0;
}

/* The box goes on to its goal along the wall, and turns back across it or stays. */
static void turn(sp_leg *leg, const sp_box *goal, sp_axis blocked, double kept) {
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    double direction = leg->delta[axis];
    sp_extent end = sp_extent_of(goal, axis);
    double left = sp_extent_front(end, direction) - sp_extent_front(sp_extent_of(&leg->from, axis), direction);
    leg->delta[axis] = axis == blocked ? -kept * left : left;
    if (axis == blocked) {
      sp_box_shift(&leg->to, axis, leg->delta[axis]);
    } else if (left != 0) {
      sp_box_set_extent(&leg->to, axis, end);
    }
  }
}

static void run_leg(sp_move *move) {
  sp_leg *leg = &move->leg;
  sp_box goal = leg->to;
  sp_contact contact;
  const sp_wall *wall = cut_at_walls(move, &contact);
  leg->from = leg->to;
  move->finished = !wall || move->response == SP_STOP;
  if (!wall) return;

  sp_move_hit hit = sp_leg_hit(leg, &contact, wall->id);
  hit.t = move->elapsed += (1 - move->elapsed) * contact.t;
  move->hits[move->hit_count++] = hit;
  turn(leg, &goal, contact.axis, kept_speed(move, &contact));
  move->last_axis = contact.axis;
  move->legs_done++;
}

int32_t sp_move_advance(sp_move *move) {
  if (move->finished) return 0;
  if (move->legs_done == 0 && !report_overlaps(move)) return SP_NO_MEMORY;
  do {
    run_leg(move);
  } while (!move->finished && move->walls_cover_all_legs);
  return !move->finished;
}

int32_t sp_move_filter_and_advance(sp_move *move, const sp_filter *filter) {
  for (int32_t i = 0; filter && i < move->wall_count; i++) {
    move->walls[i].ignored = !filter->accepts(filter->context, move->walls[i].id);
  }
  return sp_move_advance(move);
}
