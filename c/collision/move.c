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

static bool has_room(sp_mover *mover, bool reserved) {
  if (!reserved) mover->walls.status = SP_NO_MEMORY;
  return mover->walls.status == SP_OK;
}

SP_INLINE bool queue_has_room(sp_mover *mover, int32_t count) {
  return has_room(mover, SP_RESERVE_BEYOND(mover->queue, mover->queue_capacity, count, mover->first_queue));
}

static bool blocks(sp_response response) { return response <= SP_STOP; }

/* The contact's time is a part of the leg, and is listed as a part of the whole move. With none, it is an overlap. */
static double list_hit(sp_mover *mover, int32_t id, const sp_contact *contact) {
  sp_hit hit = {.id = id, .overlap = true};
  if (contact) hit = (sp_hit){contact->t, 0, 0, contact->normal[0], contact->normal[1], id, false};
  hit.t = mover->elapsed + (1 - mover->elapsed) * hit.t;
  if (mover->hit_count > 0) hit.t = sp_max(hit.t, mover->hits[mover->hit_count - 1].t);
  if (has_room(mover, SP_RESERVE_BEYOND(mover->hits, mover->hit_capacity, mover->hit_count + 1, mover->first_hits))) {
    mover->hits[mover->hit_count++] = hit;
  }
  return hit.t;
}

/* Gets the response to a wall. A start in it or a crossing is listed here, once; a hit that ends a leg is not. */
static sp_response meet(sp_mover *mover, int32_t id, const double normal[2], const sp_contact *contact) {
  sp_response response = mover->response;
  if (mover->respond) response = mover->respond(mover->context, id, normal[0], normal[1]);
  if ((unsigned)response > SP_IGNORE) response = SP_STOP;
  bool lists = response == SP_CROSS || (!contact && response != SP_IGNORE);
  if (!blocks(response) || (lists && mover->respond)) {
    sp_wall_note *note = sp_walls_note(&mover->walls, id);
    if (!blocks(response)) note->passed = mover->walls.returns;
    if (note->listed) return response;
    note->listed = lists;
  }
  if (lists) list_hit(mover, id, contact);
  return response;
}

/* False if the mover starts in no wall. One that is in a wall only by rounding, as a box that is rebuilt from its
 * corner may be, rests on it: the response is asked once it goes deeper, and so holds it on a one-way platform. */
static bool meet_overlaps(sp_mover *mover) {
  sp_walls *walls = &mover->walls;
  int32_t count = 0;
  bool any = false;
  for (int32_t i = 0; i < walls->ahead.count; i++) {
    const sp_wall *wall = &walls->ahead.walls[i];
    if (!sp_leg_starts_in(&walls->leg, &wall->shape) || !sp_wall_is_solid(walls, wall)) continue;
    any = true;
    bool may_hold = mover->respond || blocks(mover->response);
    if (may_hold && sp_leg_only_rests_on(&walls->leg, &wall->shape)) continue;
    if (!queue_has_room(mover, count + 2)) return false;
    mover->queue[count++] = (sp_keyed){0, wall->id, i};
    if (wall->other_id != wall->id) mover->queue[count++] = (sp_keyed){0, wall->other_id, i};
  }
  if (count > 1) sp_sort(mover->queue, count);
  for (int32_t i = 0; i < count; i++) {
    int32_t id = mover->queue[i].tie;
    if (i == 0 || id != mover->queue[i - 1].tie) meet(mover, id, (double[]){0, 0}, NULL);
  }
  return any;
}

typedef struct block {
  sp_contact contact;
  int32_t id;
  sp_response response;
} block;

/* Whether a wall that the mover starts in keeps it from going deeper. */
static bool find_block_at_start(sp_mover *mover, block *found) {
  const sp_leg *leg = &mover->walls.leg;
  sp_find_surfaces(&mover->walls, &mover->surfaces);
  for (int32_t i = 0; i < mover->surfaces.count && mover->walls.status == SP_OK; i++) {
    sp_surface surface = mover->surfaces.list[i];
    const double *normal = surface.normal;
    sp_axis axis = normal[SP_AXIS_X] == 0;
    bool flush = normal[!axis] == 0;
    if (!(flush ? sp_dot(leg->delta, normal) < 0 : sp_goes_against(leg->delta, normal))) continue;
    sp_contact contact = {.normal = {normal[0], normal[1]}, .touching = true};
    if (flush) sp_flush_contact(leg, axis, normal[axis] * INFINITY, &contact);
    *found = (block){contact, surface.id, meet(mover, surface.id, normal, &contact)};
    if (blocks(found->response)) return true;
    /* The solid has another shape without that wall. */
    sp_find_surfaces(&mover->walls, &mover->surfaces);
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
static int32_t queue_walls_in_the_way(sp_mover *mover, double horizon) {
  const sp_walls *walls = &mover->walls;
  int32_t count = 0;
  for (int32_t i = 0; i < walls->ahead.count; i++) {
    sp_wall *wall = &walls->ahead.walls[i];
    const sp_contact *contact = &wall->contact;
    if (!sp_leg_meets(&walls->leg, &wall->shape, &wall->contact) || contact->t > horizon) continue;
    if (!queue_has_room(mover, count + 1)) return 0;
    mover->queue[count++] = (sp_keyed){contact->order, contact->corner ? wall->id : INT32_MIN + wall->id, i};
  }
  if (count > 1) sp_sort(mover->queue, count);
  if (walls->ahead.count > walls->found_count) order_welds(walls->ahead.walls, mover->queue, count);
  return count;
}

/* A wall behind a seam cannot block the mover, but the response says whether it is part of the solid. */
static void join(sp_mover *mover, const sp_wall *wall, const sp_contact *contact) {
  if (!mover->respond) return;
  sp_wall_note *note = sp_walls_note(&mover->walls, wall->id);
  if (note->joined > mover->legs_done) return;
  note->joined = (int16_t)(mover->legs_done + 1);
  meet(mover, wall->id, mover->surfaces.list[0].normal, contact);
}

/* Takes the mover through the walls in its way until one blocks it. False, with `found` as it was, if none does. */
static bool find_block(sp_mover *mover, double horizon, block *found) {
  sp_walls *walls = &mover->walls;
  int32_t count = queue_walls_in_the_way(mover, horizon);
  bool shaved = false;
  for (int32_t i = 0; i < count && walls->status == SP_OK; i++) {
    sp_wall *wall = &walls->ahead.walls[mover->queue[i].slot];
    sp_contact *contact = &wall->contact;
    if ((shaved && !sp_leg_meets(&walls->leg, &wall->shape, contact)) || !sp_wall_is_solid(walls, wall)) continue;
    if (contact->thin && sp_slips_past(walls, wall)) continue;
    if (mover->surfaces.count > 0 && sp_crosses_seam(walls, &mover->surfaces, wall, contact)) {
      join(mover, wall, contact);
      continue;
    }
    if (sp_walls_step_onto_line(walls, wall, contact)) {
      count = queue_walls_in_the_way(mover, horizon);
      i = -1;
      continue;
    }
    sp_response response = meet(mover, wall->id, contact->normal, contact);
    if (!blocks(response)) continue;
    if (wall->other_id != wall->id && !blocks(meet(mover, wall->other_id, contact->normal, contact))) continue;
    if (contact->corner && sp_leg_only_scrapes(&walls->leg, &wall->shape.bounds, contact)) {
      sp_leg_shave(&walls->leg, &wall->shape.bounds, contact);
      shaved = true;
      continue;
    }
    *found = (block){*contact, wall->id, response};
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
static double look_ahead(sp_mover *mover, double from) {
  sp_walls *walls = &mover->walls;
  const sp_leg *leg = &walls->leg;
  /* Any number of walls may be met at one time, so it also becomes more patient, for the rest of the move. */
  for (;; mover->patience += mover->patience / 2) {
    int32_t most = mover->patience;
    double horizon = sp_min(1, from + mover->stretch);
    sp_box reach = sp_leg_reach(leg, from, horizon);
    bool limited = is_long(leg, horizon - from), whole = horizon - from == 1;
    const sp_leg *path = limited && (!whole || walls->source.tile_size > 0) ? leg : NULL;
    limited &= most < SP_MAX_MOVE_WALLS;
    if (sp_walls_find_ahead(walls, &reach, path, limited ? most : 0)) return horizon;
    /* A path right across evenly spread walls passes about the root of their number. */
    double shortening = SHORTENING + (whole ? sqrt(walls->source.count) / SHORTENING : 0);
    mover->stretch = sp_min((horizon - from) / shortening, time_past_walls(walls)) + from * DBL_EPSILON + DBL_MIN;
  }
}

/* Cuts the leg at the first wall that blocks it. False if none does. */
static bool run_leg(sp_mover *mover, block *at) {
  sp_walls *walls = &mover->walls;
  double distance = fabs(walls->leg.delta[0]) + fabs(walls->leg.delta[1]);
  if (distance == 0 && mover->legs_done > 0) return false;
  double tile_size = walls->source.tile_size;
  if (tile_size > 0) mover->stretch = sp_min(1, FIRST_TILES * tile_size / distance + DBL_MIN);
  for (double from = 0; from < 1 && walls->status == SP_OK; mover->stretch *= LENGTHENING) {
    double horizon = look_ahead(mover, from);
    if (from == 0) mover->surfaces.count = 0;
    if (walls->ahead.count == 0) {
      from = horizon;
      continue;
    }
    sp_walls_weld(walls);
    bool blocked = from == 0 && (mover->legs_done > 0 || meet_overlaps(mover)) && find_block_at_start(mover, at);
    if (blocked) sp_leg_cut(&walls->leg, &at->contact);
    /* One cut clears the leg, unless the new end rounds into another wall. */
    for (; find_block(mover, blocked ? 1 : horizon, at); blocked = true) sp_leg_cut(&walls->leg, &at->contact);
    if (blocked) return true;
    from = horizon;
  }
  return false;
}

static double kept_speed(const sp_mover *mover, const block *at) {
  /* In a gap of exactly its own size, a mover would bounce for ever without getting along. */
  bool in_gap = at->contact.touching && sp_dot(at->contact.normal, mover->last_normal) < 0x1p-40 - 1;
  return at->response == SP_BOUNCE && mover->legs_done < MAX_BOUNCES && !in_gap ? mover->restitution : 0;
}

/* Starts the next leg. False if the move is over. */
static bool respond(sp_mover *mover, const block *at) {
  const sp_contact *contact = &at->contact;
  double kept = kept_speed(mover, at), *velocity = mover->velocity;
  mover->elapsed = list_hit(mover, at->id, contact);
  sp_leg_turn(&mover->walls.leg, contact, kept);
  sp_deflect(velocity, contact, kept);
  /* In a corner, a slide along one wall leads into the other, or back the way that the mover came. */
  bool turns_back = kept == 0 && sp_dot(velocity, mover->heading) < 0;
  bool cornered = kept == 0 && contact->touching && (turns_back || sp_goes_against(velocity, mover->last_normal));
  bool stops = cornered || at->response == SP_STOP;
  for (int i = 0; i < 2; i++) {
    if (stops) velocity[i] = 0;
    if (kept > 0) mover->heading[i] = velocity[i];
    mover->last_normal[i] = contact->normal[i];
  }
  if (kept > 0 || !contact->flush) mover->walls.returns++;
  return ++mover->legs_done < MAX_LEGS && !stops && !turns_back;
}

void sp_mover_init(sp_mover *mover, const sp_move *rules) {
  mover->response = rules->response;
  mover->restitution = rules->restitution;
  mover->respond = rules->respond;
  mover->context = rules->context;
  sp_walls_init(&mover->walls);
  SP_START_IN(mover->queue, mover->queue_capacity, mover->first_queue);
  SP_START_IN(mover->hits, mover->hit_capacity, mover->first_hits);
}

sp_status sp_mover_run(sp_mover *mover, const sp_wall_source *source, sp_filter filter) {
  sp_walls_start(&mover->walls, source, filter);
  mover->surfaces.count = mover->hit_count = mover->legs_done = 0;
  mover->elapsed = 0;
  mover->stretch = 1;
  mover->patience = FEW_WALLS;
  for (int i = 0; i < 2; i++) {
    mover->velocity[i] = mover->heading[i] = mover->walls.leg.delta[i];
    mover->last_normal[i] = 0;
  }
  block at;
  for (bool goes_on = true; goes_on;) {
    bool blocked = run_leg(mover, &at);
    if (!blocked) mover->walls.leg.from = mover->walls.leg.to;
    goes_on = blocked && respond(mover, &at);
  }
  return mover->walls.status;
}

void sp_mover_release(sp_mover *mover) {
  sp_walls_release(&mover->walls);
  sp_free_beyond(mover->queue, mover->first_queue);
  sp_free_beyond(mover->hits, mover->first_hits);
}

static sp_status check(const sp_move *move) {
  const sp_box *box = &move->box;
  sp_status status = sp_check_box_and(box, move->dx, move->dy);
  if (status == SP_OK && move->radius != 0) {
    status = sp_shape_check(SP_CIRCLE, (double[]){box->min_x, box->min_y, move->radius});
  }
  if (status != SP_OK) return status;
  bool is_one_shape = move->radius == 0 || sp_box_half_perimeter(box) == 0;
  bool responds = (unsigned)move->response <= SP_CROSS && move->restitution >= 0 && move->restitution <= 1;
  return is_one_shape && responds ? SP_OK : SP_BAD_OPTION;
}

int32_t sp_move_among(sp_move *move, const sp_wall_source *source, sp_filter filter, sp_hit **hits,
                      int32_t *hit_capacity) {
  sp_status status = check(move);
  if (status != SP_OK) return status;
  sp_mover mover;
  sp_mover_init(&mover, move);
  sp_leg_start(&mover.walls.leg, &move->box, move->radius, move->dx, move->dy);
  status = sp_mover_run(&mover, source, filter);
  /* Only now, since a callback's own queries may have used the array. */
  if (status == SP_OK && !SP_RESERVE(*hits, *hit_capacity, mover.hit_count)) status = SP_NO_MEMORY;
  if (status == SP_OK) {
    for (int32_t i = 0; i < mover.hit_count; i++) (*hits)[i] = mover.hits[i];
    move->box = mover.walls.leg.from;
    move->dx = mover.velocity[SP_AXIS_X];
    move->dy = mover.velocity[SP_AXIS_Y];
  }
  sp_mover_release(&mover);
  return status == SP_OK ? mover.hit_count : status;
}
