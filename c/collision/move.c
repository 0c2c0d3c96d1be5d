/* A move is a series of straight legs. Each ends at the first wall that blocks it, and the response makes the next. */
#include "collision/move.h"

#include "base/memory.h"

/* After these a box slides, which ends the move within two more hits. */
enum { MAX_BOUNCES = 32 };

sp_status sp_move_create(sp_move **created, const sp_box *box, double dx, double dy, sp_response response,
                         double restitution) {
  sp_leg leg;
  sp_status status = sp_leg_start(&leg, box, dx, dy);
  if (status != SP_OK) return status;
  if ((unsigned)response > SP_CROSS || !(restitution >= 0 && restitution <= 1)) return SP_BAD_OPTION;
  sp_move *move = sp_alloc(sizeof *move);
  if (!move) return SP_NO_MEMORY;
  *move = (sp_move){.leg = leg, .response = response, .restitution = restitution, .velocity = {dx, dy}, .horizon = 1};
  *created = move;
  return SP_OK;
}

void sp_move_destroy(sp_move *move) {
  if (!move) return;
  sp_free(move->walls);
  sp_free(move->queue);
  sp_free(move->passes.list);
  sp_free(move->passes.by_id);
  sp_free(move->answers.list);
  sp_free(move->answers.by_id);
  sp_free(move->hits);
  sp_free(move);
}

void sp_move_set_responder(sp_move *move, sp_responder responder, void *context) {
  move->responder = responder;
  move->responder_context = context;
}

const sp_box *sp_move_box(const sp_move *move) { return &move->leg.from; }
const double *sp_move_velocity(const sp_move *move) { return move->velocity; }
const sp_move_hit *sp_move_hits(const sp_move *move) { return move->hits; }
int32_t sp_move_hit_count(const sp_move *move) { return move->hit_count; }
sp_wall *sp_move_walls(sp_move *move) { return move->walls; }

bool sp_move_add_wall(sp_move *move, const sp_box *box, int32_t id) {
  if (!SP_RESERVE(move->walls, move->wall_capacity, move->wall_count + 1)) return false;
  move->walls[move->wall_count++] = (sp_wall){*box, id, false};
  return true;
}

/* For `count` hits, and for each wall that may be passed. Nothing can fail after it, so no question is asked twice. */
SP_SHARED static bool make_room(sp_move *move, int32_t count) {
  int32_t passable = sp_move_may_pass(move) ? move->wall_count : 0;
  return sp_passes_reserve(&move->passes, passable) &&
         SP_RESERVE(move->hits, move->hit_capacity, (int64_t)move->hit_count + count + passable);
}

static bool blocks(sp_response response) { return response <= SP_STOP; }

/* `hit.t` is a part of the leg, and is listed as a part of the whole move. */
static double list_hit(sp_move *move, sp_move_hit hit) {
  hit.t = move->elapsed + (1 - move->elapsed) * hit.t;
  if (move->hit_count > 0) hit.t = sp_max(hit.t, move->hits[move->hit_count - 1].t);
  move->hits[move->hit_count++] = hit;
  return hit.t;
}

/* Gets the response to a wall. A start in it or a crossing is listed here, once; a hit that ends a leg is not. */
SP_SHARED static sp_response meet(sp_move *move, const sp_move_hit *hit) {
  sp_response response = move->response;
  if (move->responder) response = move->responder(move->responder_context, hit->id, hit->normal_x, hit->normal_y);
  if ((unsigned)response > SP_IGNORE) response = SP_STOP;
  bool lists = response == SP_CROSS || (hit->overlap && response != SP_IGNORE);
  if (sp_move_may_pass(move) && (lists || !blocks(response))) {
    sp_pass *pass = sp_passes_note(&move->passes, hit->id);
    if (!blocks(response)) pass->bounces = move->bounces;
    if (pass->listed) return response;
    pass->listed = lists;
  }
  if (lists) list_hit(move, *hit);
  return response;
}

/* Only a bounce can bring the box back to a wall that it has left, and that is a new meeting. */
static bool is_being_passed(const sp_move *move, const sp_wall *wall) {
  int32_t position = sp_passes_position(&move->passes, wall->id);
  if (position < 0) return false;
  const sp_pass *pass = &move->passes.list[position];
  return pass->bounces >= 0 && (pass->bounces == move->bounces || sp_leg_starts_in(&move->leg, &wall->box));
}

static bool meet_overlaps(sp_move *move) {
  int32_t count = 0;
  for (int32_t i = 0; i < move->wall_count; i++) {
    const sp_wall *wall = &move->walls[i];
    if (!wall->ignored && sp_leg_starts_in(&move->leg, &wall->box)) move->queue[count++] = (sp_keyed){0, wall->id, i};
  }
  if (!make_room(move, count)) return false;
  if (count > 1) sp_sort(move->queue, count);
  for (int32_t i = 0; i < count; i++) meet(move, &(sp_move_hit){.id = move->queue[i].tie, .overlap = true});
  return true;
}

/* By time, and then by id; but a face goes before a corner that is met at the same time. That corner is a seam between
 * two tiles: once the face has turned the box, it is no longer in the way. */
static int32_t queue_walls_in_the_way(sp_move *move, double horizon) {
  sp_passes_sort(&move->passes);
  int32_t count = 0;
  for (int32_t i = 0; i < move->wall_count; i++) {
    const sp_wall *wall = &move->walls[i];
    sp_contact contact;
    if (wall->ignored || !sp_leg_meets(&move->leg, &wall->box, &contact)) continue;
    if (contact.t > horizon || is_being_passed(move, wall)) continue;
    move->queue[count++] = (sp_keyed){contact.t, contact.corner ? wall->id : INT32_MIN + wall->id, i};
  }
  if (count > 1) sp_sort(move->queue, count);
  return count;
}

typedef struct block {
  sp_contact contact;
  sp_move_hit hit;
  sp_response response;
} block;

/* Takes the box through the walls in its way until one blocks it. False, with `found` as it was, if none does. */
static bool find_block(sp_move *move, block *found) {
  int32_t count = queue_walls_in_the_way(move, blocks(found->response) ? 1 : move->horizon);
  for (int32_t i = 0; i < count; i++) {
    const sp_wall *wall = &move->walls[move->queue[i].slot];
    block met;
    sp_leg_meets(&move->leg, &wall->box, &met.contact);
    met.hit = sp_leg_hit(&move->leg, &met.contact, wall->id);
    met.response = meet(move, &met.hit);
    if (blocks(met.response)) {
      *found = met;
      return true;
    }
  }
  return false;
}

static double kept_speed(const sp_move *move, const block *at) {
  /* In a gap of exactly its own size, a box would bounce for ever without getting along. */
  bool wedged = move->legs_done > 0 && at->contact.axis == move->last_axis && at->contact.t == 0;
  return at->response == SP_BOUNCE && move->legs_done < MAX_BOUNCES && !wedged ? move->restitution : 0;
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
  block at = {.response = SP_IGNORE};
  /* One cut clears the leg, unless the new end rounds into another wall. */
  while (find_block(move, &at)) sp_leg_cut(leg, &at.contact);
  if (!blocks(at.response) && move->horizon < 1) return;
  leg->from = leg->to;
  move->finished = at.response != SP_SLIDE && at.response != SP_BOUNCE;
  if (!blocks(at.response)) return;

  move->elapsed = list_hit(move, at.hit);
  sp_axis axis = at.contact.axis;
  double kept = kept_speed(move, &at);
  turn(leg, &goal, axis, kept);
  move->velocity[axis] = 0 - kept * move->velocity[axis]; /* never -0 */
  if (at.response == SP_STOP) move->velocity[sp_other_axis(axis)] = 0;
  move->bounces += kept > 0;
  move->last_axis = axis;
  move->legs_done++;
}

int32_t sp_move_advance(sp_move *move) {
  if (move->finished) return 0;
  if (!SP_RESERVE(move->queue, move->queue_capacity, move->wall_count)) return SP_NO_MEMORY;
  if (!move->started && !meet_overlaps(move)) return SP_NO_MEMORY;
  move->started = true;
  do {
    if (!make_room(move, 1)) return SP_NO_MEMORY;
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
