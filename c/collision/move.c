/* A move is a series of straight legs. Each ends at the first wall that blocks it, and the response makes the next.
 *
 * For most moves, one search finds the walls of every leg. A long leg is searched a stretch at a time, and only along
 * its path. So the work follows the way that the mover really goes, and ends where it stops. */
#include "collision/move.h"

#include "base/memory.h"

/* After so many bounces a mover slides. After so many legs, which takes a curve of as many walls, it stays. */
enum { MAX_BOUNCES = 32, MAX_LEGS = 256 };
/* A search gives up at this many walls, for a stretch so many times shorter. A clear one is followed by a longer. */
enum { FEW_WALLS = 32, SHORTENING = 8, LENGTHENING = 3 };
/* On a tile map, the first stretch of a leg is this many tiles long. */
enum { FIRST_TILES = 10 };
/* A stretch is long once the mover goes this many times its own size. */
enum { OWN_LENGTHS = 2 };

static sp_status create(sp_move **created, const sp_box *box, double radius, double dx, double dy, sp_response response,
                        double restitution) {
  sp_status status = sp_check_box_and(box, dx, dy);
  if (status != SP_OK) return status;
  if ((unsigned)response > SP_CROSS || !(restitution >= 0 && restitution <= 1)) return SP_BAD_OPTION;
  sp_move *move = sp_alloc(sizeof *move);
  if (!move) return SP_NO_MEMORY;
  *move = (sp_move){.whole = sp_leg_by(box, radius, dx, dy), .response = response, .restitution = restitution};
  move->walls.leg.from = *box;
  *created = move;
  return SP_OK;
}

sp_status sp_move_create(sp_move **created, const sp_box *box, double dx, double dy, sp_response response,
                         double restitution) {
  return create(created, box, 0, dx, dy, response, restitution);
}

sp_status sp_move_create_circle(sp_move **created, double x, double y, double radius, double dx, double dy,
                                sp_response response, double restitution) {
  sp_status status = sp_shape_check(SP_CIRCLE, (double[]){x, y, radius});
  return status == SP_OK ? create(created, &(sp_box){x, y, x, y}, radius, dx, dy, response, restitution) : status;
}

void sp_move_destroy(sp_move *move) {
  if (!move) return;
  sp_walls_release(&move->walls);
  sp_free(move->queue);
  sp_free(move->hits);
  sp_free(move);
}

void sp_move_set_responder(sp_move *move, sp_responder responder, void *context) {
  move->responder = responder;
  move->responder_context = context;
}

const sp_box *sp_move_box(const sp_move *move) { return &move->walls.leg.from; }
const double *sp_move_velocity(const sp_move *move) { return move->velocity; }
const sp_move_hit *sp_move_hits(const sp_move *move) { return move->hits; }
int32_t sp_move_hit_count(const sp_move *move) { return move->hit_count; }

static bool has_room(sp_move *move, bool reserved) {
  if (!reserved) move->walls.status = SP_NO_MEMORY;
  return move->walls.status == SP_OK;
}

static bool blocks(sp_response response) { return response <= SP_STOP; }

/* The contact's time is a part of the leg, and is listed as a part of the whole move. With none, it is an overlap. */
static double list_hit(sp_move *move, int32_t id, const sp_contact *contact) {
  sp_move_hit hit = {.id = id, .overlap = true};
  if (contact) hit = (sp_move_hit){contact->t, contact->normal[0], contact->normal[1], id, false};
  hit.t = move->elapsed + (1 - move->elapsed) * hit.t;
  if (move->hit_count > 0) hit.t = sp_max(hit.t, move->hits[move->hit_count - 1].t);
  if (has_room(move, SP_RESERVE(move->hits, move->hit_capacity, move->hit_count + 1))) {
    move->hits[move->hit_count++] = hit;
  }
  return hit.t;
}

/* Gets the response to a wall. A start in it or a crossing is listed here, once; a hit that ends a leg is not. */
static sp_response meet(sp_move *move, int32_t id, const double normal[2], const sp_contact *contact) {
  sp_response response = move->response;
  if (move->responder) response = move->responder(move->responder_context, id, normal[0], normal[1]);
  if ((unsigned)response > SP_IGNORE) response = SP_STOP;
  bool lists = response == SP_CROSS || (!contact && response != SP_IGNORE);
  if (!blocks(response) || (lists && move->responder)) {
    sp_wall_note *note = sp_walls_note(&move->walls, id);
    if (!blocks(response)) note->passed = move->walls.returns;
    if (note->listed) return response;
    note->listed = lists;
  }
  if (lists) list_hit(move, id, contact);
  return response;
}

/* False if the mover starts in no wall. One that is in a wall only by rounding, as a box that is rebuilt from its
 * corner may be, rests on it: the response is asked once it goes deeper, and so holds it on a one-way platform. */
static bool meet_overlaps(sp_move *move) {
  sp_walls *walls = &move->walls;
  int32_t count = 0;
  bool any = false;
  for (int32_t i = 0; i < walls->ahead.count; i++) {
    const sp_wall *wall = &walls->ahead.walls[i];
    if (!sp_leg_starts_in(&walls->leg, &wall->shape) || !sp_wall_is_solid(walls, wall)) continue;
    any = true;
    bool may_hold = move->responder || blocks(move->response);
    if (may_hold && sp_leg_only_rests_on(&walls->leg, &wall->shape)) continue;
    if (!has_room(move, SP_RESERVE(move->queue, move->queue_capacity, count + 2))) return false;
    move->queue[count++] = (sp_keyed){0, wall->id, i};
    if (wall->other_id != wall->id) move->queue[count++] = (sp_keyed){0, wall->other_id, i};
  }
  if (count > 1) sp_sort(move->queue, count);
  for (int32_t i = 0; i < count; i++) {
    if (i == 0 || move->queue[i].tie != move->queue[i - 1].tie) meet(move, move->queue[i].tie, (double[]){0, 0}, NULL);
  }
  return any;
}

typedef struct block {
  sp_contact contact;
  int32_t id;
  sp_response response;
} block;

/* Whether a wall that the mover starts in keeps it from going deeper. */
static bool find_block_at_start(sp_move *move, block *found) {
  const sp_leg *leg = &move->walls.leg;
  sp_find_surfaces(&move->walls, &move->surfaces);
  for (int32_t i = 0; i < move->surfaces.count && move->walls.status == SP_OK; i++) {
    sp_surface surface = move->surfaces.list[i];
    const double *normal = surface.normal;
    sp_axis axis = normal[SP_AXIS_X] == 0;
    bool flush = normal[!axis] == 0;
    if (!(flush ? sp_dot(leg->delta, normal) < 0 : sp_goes_against(leg->delta, normal))) continue;
    sp_contact contact = {.normal = {normal[0], normal[1]}, .touching = true};
    if (flush) contact = sp_flush_contact(leg, axis, normal[axis] * INFINITY);
    *found = (block){contact, surface.id, meet(move, surface.id, normal, &contact)};
    if (blocks(found->response)) return true;
    /* The solid has another shape without that wall. */
    sp_find_surfaces(&move->walls, &move->surfaces);
    i = -1;
  }
  return false;
}

static bool weld_comes_before(const sp_wall *a, const sp_wall *b) {
  if (a->other_id != b->other_id) return a->other_id < b->other_id;
  return sp_box_half_perimeter(&a->shape.bounds) > sp_box_half_perimeter(&b->shape.bounds);
}

/* A wall shares its id with its welds, whose order must not depend on the kind of index. */
static void order_welds(const sp_wall *walls, sp_keyed *queue, int32_t count) {
  for (int32_t i = 1; i < count; i++) {
    for (sp_keyed *at = &queue[i]; at > queue && !sp_keyed_before(at - 1, at); at--) {
      int32_t slot = at->slot;
      if (!weld_comes_before(&walls[slot], &walls[at[-1].slot])) break;
      at->slot = at[-1].slot;
      at[-1].slot = slot;
    }
  }
}

/* By time, and then by id; but a face goes before a corner that is met at the same time. That corner is a seam between
 * two tiles: once the face has turned the box, it is no longer in the way. */
static int32_t queue_walls_in_the_way(sp_move *move, double horizon) {
  const sp_walls *walls = &move->walls;
  int32_t count = 0;
  for (int32_t i = 0; i < walls->ahead.count; i++) {
    const sp_wall *wall = &walls->ahead.walls[i];
    sp_contact contact;
    if (!sp_leg_meets(&walls->leg, &wall->shape, &contact) || contact.t > horizon) continue;
    if (!has_room(move, SP_RESERVE(move->queue, move->queue_capacity, count + 1))) return 0;
    move->queue[count++] = (sp_keyed){contact.order, contact.corner ? wall->id : INT32_MIN + wall->id, i};
  }
  if (count > 1) sp_sort(move->queue, count);
  if (walls->ahead.count > walls->found_count) order_welds(walls->ahead.walls, move->queue, count);
  return count;
}

/* A wall behind a seam cannot block the mover, but the response says whether it is part of the solid. */
static void join(sp_move *move, const sp_wall *wall, const sp_contact *contact) {
  if (!move->responder) return;
  sp_wall_note *note = sp_walls_note(&move->walls, wall->id);
  if (note->joined > move->legs_done) return;
  note->joined = (int16_t)(move->legs_done + 1);
  meet(move, wall->id, move->surfaces.list[0].normal, contact);
}

/* Takes the mover through the walls in its way until one blocks it. False, with `found` as it was, if none does. */
static bool find_block(sp_move *move, double horizon, block *found) {
  sp_walls *walls = &move->walls;
  int32_t count = queue_walls_in_the_way(move, horizon);
  for (int32_t i = 0; i < count && walls->status == SP_OK; i++) {
    const sp_wall *wall = &walls->ahead.walls[move->queue[i].slot];
    sp_contact contact;
    if (!sp_leg_meets(&walls->leg, &wall->shape, &contact) || !sp_wall_is_solid(walls, wall)) continue;
    if (contact.thin && sp_slips_past(walls, wall)) continue;
    if (move->surfaces.count > 0 && sp_crosses_seam(walls, &move->surfaces, wall, &contact)) {
      join(move, wall, &contact);
      continue;
    }
    if (sp_walls_step_onto_line(walls, wall, &contact)) {
      count = queue_walls_in_the_way(move, horizon);
      i = -1;
      continue;
    }
    sp_response response = meet(move, wall->id, contact.normal, &contact);
    if (!blocks(response)) continue;
    if (wall->other_id != wall->id && !blocks(meet(move, wall->other_id, contact.normal, &contact))) continue;
    if (contact.corner && sp_leg_only_scrapes(&walls->leg, &wall->shape.bounds, &contact)) {
      sp_leg_shave(&walls->leg, &wall->shape.bounds, &contact);
      continue;
    }
    *found = (block){contact, wall->id, response};
    return true;
  }
  return false;
}

/* A stretch in which the mover hardly leaves its own place has no fewer walls for being shortened. */
static bool is_long(const sp_leg *leg, double time) {
  return time * fabs(leg->delta[SP_AXIS_X]) > OWN_LENGTHS * (sp_box_width(&leg->from) + 2 * leg->radius) ||
         time * fabs(leg->delta[SP_AXIS_Y]) > OWN_LENGTHS * (sp_box_height(&leg->from) + 2 * leg->radius);
}

/* By this time the mover is past all the walls that have been found. */
static double time_past_walls(const sp_walls *walls) {
  const sp_leg *leg = &walls->leg;
  sp_box all = leg->from;
  for (int32_t i = 0; i < walls->ahead.count; i++) all = sp_box_union(&all, &walls->ahead.walls[i].shape.bounds);
  return (sp_box_half_perimeter(&all) + leg->radius) / (fabs(leg->delta[0]) + fabs(leg->delta[1]));
}

/* Finds the walls ahead from a time on, for the stretch or a shorter one. Returns the time that they cover. */
static double look_ahead(sp_move *move, double from) {
  sp_walls *walls = &move->walls;
  const sp_leg *leg = &walls->leg;
  /* Any number of walls may be met at one time, so it also becomes more patient, for the rest of the move. */
  for (;; move->patience += move->patience / 2) {
    int32_t most = move->patience;
    double horizon = sp_min(1, from + move->stretch);
    sp_extent x = sp_leg_reach(leg, SP_AXIS_X, from, horizon), y = sp_leg_reach(leg, SP_AXIS_Y, from, horizon);
    bool limited = is_long(leg, horizon - from), whole = horizon - from == 1;
    const sp_leg *path = limited && (!whole || walls->source.tile_size > 0) ? leg : NULL;
    limited &= most < SP_MAX_MOVE_WALLS;
    if (sp_walls_find_ahead(walls, &(sp_box){x.min, y.min, x.max, y.max}, path, limited ? most : 0)) return horizon;
    /* A path right across evenly spread walls passes about the root of their number. */
    double shortening = SHORTENING + (whole ? sqrt(walls->source.count) / SHORTENING : 0);
    move->stretch = sp_min((horizon - from) / shortening, time_past_walls(walls)) + from * DBL_EPSILON + DBL_MIN;
  }
}

/* Cuts the leg at the first wall that blocks it. False if none does. */
static bool run_leg(sp_move *move, block *at) {
  sp_walls *walls = &move->walls;
  double distance = fabs(walls->leg.delta[0]) + fabs(walls->leg.delta[1]);
  if (distance == 0 && move->legs_done > 0) return false;
  double tile_size = walls->source.tile_size;
  if (tile_size > 0) move->stretch = sp_min(1, FIRST_TILES * tile_size / distance + DBL_MIN);
  for (double from = 0; from < 1 && walls->status == SP_OK; move->stretch *= LENGTHENING) {
    double horizon = look_ahead(move, from);
    sp_walls_weld(walls);
    bool blocked = from == 0 && (move->legs_done > 0 || meet_overlaps(move)) && find_block_at_start(move, at);
    if (blocked) sp_leg_cut(&walls->leg, &at->contact);
    /* One cut clears the leg, unless the new end rounds into another wall. */
    for (; find_block(move, blocked ? 1 : horizon, at); blocked = true) sp_leg_cut(&walls->leg, &at->contact);
    if (blocked) return true;
    from = horizon;
  }
  return false;
}

static double kept_speed(const sp_move *move, const block *at) {
  /* In a gap of exactly its own size, a mover would bounce for ever without getting along. */
  bool in_gap = at->contact.touching && sp_dot(at->contact.normal, move->last_normal) < 0x1p-40 - 1;
  return at->response == SP_BOUNCE && move->legs_done < MAX_BOUNCES && !in_gap ? move->restitution : 0;
}

/* Starts the next leg. False if the move is over. */
static bool respond(sp_move *move, const block *at) {
  const sp_contact *contact = &at->contact;
  double kept = kept_speed(move, at), *velocity = move->velocity;
  move->elapsed = list_hit(move, at->id, contact);
  sp_leg_turn(&move->walls.leg, contact, kept);
  sp_deflect(velocity, contact, kept);
  /* In a corner, a slide along one wall leads into the other, or back the way that the mover came. */
  bool turns_back = kept == 0 && sp_dot(velocity, move->heading) < 0;
  bool cornered = kept == 0 && contact->touching && (turns_back || sp_goes_against(velocity, move->last_normal));
  bool stops = cornered || at->response == SP_STOP;
  for (int i = 0; i < 2; i++) {
    if (stops) velocity[i] = 0;
    if (kept > 0) move->heading[i] = velocity[i];
    move->last_normal[i] = contact->normal[i];
  }
  if (kept > 0 || !contact->flush) move->walls.returns++;
  return ++move->legs_done < MAX_LEGS && !stops && !turns_back;
}

static void start(sp_move *move, sp_wall_source source, const sp_filter *filter) {
  sp_walls_start(&move->walls, source, filter, &move->whole);
  move->surfaces.count = move->hit_count = move->legs_done = 0;
  move->elapsed = 0;
  move->stretch = 1;
  move->patience = FEW_WALLS;
  for (int i = 0; i < 2; i++) {
    move->velocity[i] = move->heading[i] = move->whole.delta[i];
    move->last_normal[i] = 0;
  }
}

sp_status sp_move_run(sp_move *move, sp_wall_source source, const sp_filter *filter) {
  start(move, source, filter);
  block at;
  for (bool goes_on = true; goes_on;) {
    bool blocked = run_leg(move, &at);
    if (!blocked) move->walls.leg.from = move->walls.leg.to;
    goes_on = blocked && respond(move, &at);
  }
  sp_status status = move->walls.status;
  if (status != SP_OK) start(move, source, NULL);
  return status;
}
