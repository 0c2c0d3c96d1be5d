#include "collision/solid.h"

/* Each search for the nearest exposed face looks this many times as far as the one before. */
enum { DEEPENING = 4 };
/* In tolerances: more than the size of a thin mover and the thickness of its wall. */
enum { CLEAR_OF_END = 16 };

/* Part of a box's side, and the way that it looks. */
typedef struct face {
  sp_axis axis;
  double direction; /* -1 or 1 */
  double at;
  sp_extent span; /* on the other axis */
} face;

static sp_extent common_part(sp_extent a, sp_extent b) {
  return (sp_extent){sp_clamp(a.min, b.min, b.max), sp_clamp(a.max, b.min, b.max)};
}

/* Whether boxes cover all of the face. If so, it moves on to where the first of them ends. */
static bool is_covered(sp_walls *walls, face *it) {
  double gap = sp_hair(it->at), crack = sp_hair(sp_extent_magnitude(it->span));
  sp_box area = {0};
  sp_box_set_extent(&area, it->axis, (sp_extent){it->at - gap, it->at + gap});
  sp_box_set_extent(&area, !it->axis, (sp_extent){it->span.min - crack, it->span.max + crack});
  const sp_wall_list *near = sp_walls_find_beside(walls, &area);
  double covered = it->span.min, first_end = INFINITY;
  do {
    double furthest = -INFINITY, end = 0;
    for (int32_t i = 0; i < near->count; i++) {
      const sp_box *box = &near->walls[i].shape.bounds;
      sp_extent along = sp_extent_of(box, it->axis), across = sp_extent_of(box, !it->axis);
      double back = it->direction * sp_extent_back(along, it->direction);
      double front = it->direction * sp_extent_front(along, it->direction);
      if (!sp_shape_is_box(&near->walls[i].shape) || back > it->direction * it->at + gap ||
          front <= it->direction * it->at || across.min > covered + crack || across.max <= furthest ||
          !sp_wall_is_solid(walls, &near->walls[i])) {
        continue;
      }
      furthest = across.max;
      end = front;
    }
    if (furthest <= covered && furthest < it->span.max - crack) return false;
    covered = furthest;
    first_end = sp_min(first_end, end);
  } while (covered < it->span.max - crack);
  it->at = it->direction * first_end;
  return true;
}

/* The point of a shape that is furthest in a direction, which is a unit vector if the shape is round. */
static void furthest_point(const sp_shape *shape, const double direction[2], double point[2]) {
  double corners[4][2];
  int32_t best = 0;
  for (int32_t i = sp_shape_corners(shape, corners) - 1; i > 0; i--) {
    if (sp_dot(corners[i], direction) > sp_dot(corners[best], direction)) best = i;
  }
  for (int i = 0; i < 2; i++) point[i] = corners[best][i] + sp_shape_radius(shape) * direction[i];
}

static double level_of(const sp_shape *shape, const double direction[2]) {
  double point[2];
  furthest_point(shape, direction, point);
  return sp_dot(point, direction);
}

/* Whether the point of a wall lies on another one, which goes on from there in the direction. */
static bool is_continued(sp_walls *walls, const sp_wall *wall, const double point[2], const double direction[2],
                         bool by_boxes_too) {
  sp_box spot = {point[0], point[1], point[0], point[1]};
  double tolerance = sp_obstacle_tolerance(&walls->leg, &wall->shape);
  spot = sp_box_grown(&spot, tolerance);
  const sp_wall_list *near = sp_walls_find_beside(walls, &spot);
  for (int32_t i = 0; i < near->count; i++) {
    const sp_wall *other = &near->walls[i];
    if (other->id != wall->id && (by_boxes_too || other->shape.kind != SP_BOX) &&
        sp_shape_distance(&other->shape, point[0], point[1]) <= tolerance &&
        level_of(&other->shape, direction) > sp_dot(point, direction) + tolerance && sp_wall_is_solid(walls, other)) {
      return true;
    }
  }
  return false;
}

/* Whether a box meets the end of a slanted wall, and that end is a joint, such as the foot of a ramp. */
static bool meets_joint(sp_walls *walls, const sp_wall *wall, const double normal[2]) {
  if (walls->leg.radius > 0 || !sp_shape_is_slanted(&wall->shape) || normal[0] * normal[1] != 0) return false;
  double end[2];
  furthest_point(&wall->shape, normal, end);
  return is_continued(walls, wall, end, normal, true);
}

/* Whether the whole wall is under one of the first `count` surfaces. */
static bool is_under(const sp_walls *walls, const sp_surfaces *surfaces, int32_t count, const sp_shape *wall) {
  for (int32_t i = 0; i < count; i++) {
    const sp_surface *surface = &surfaces->list[i];
    if (level_of(wall, surface->normal) <= surface->level + sp_obstacle_tolerance(&walls->leg, wall)) return true;
  }
  return false;
}

typedef struct face_search {
  bool lines;   /* it looks at the walls that have no thickness, and otherwise at the rest */
  sp_box core;  /* the part of the mover's box that is above all surfaces so far */
  double bound; /* deeper faces wait for the next round */
  double next;  /* the least depth of those */
  double depth; /* of the best so far */
  int64_t tie;  /* y before x, up before down, and then the lower id */
  face best;
} face_search;

/* Follows one side of a wall through the walls that cover it. Within the core, those have their own turn. */
static void follow_side(sp_walls *walls, const sp_wall *wall, sp_axis axis, double direction, face_search *search) {
  const sp_box *box = &wall->shape.bounds;
  face it = {axis, direction, sp_extent_front(sp_extent_of(box, axis), direction),
             common_part(sp_extent_of(&search->core, !axis), sp_extent_of(box, !axis))};
  double back = sp_extent_back(sp_extent_of(&walls->leg.from, axis), direction);
  double core_end = sp_extent_front(sp_extent_of(&search->core, axis), direction);
  bool in_core = direction * (core_end - it.at) > sp_hair(it.at);
  int64_t tie = (int64_t)(2 * (axis == SP_AXIS_X) + (direction > 0)) << 32 | wall->id;
  do {
    double depth = direction * (it.at - back);
    if (depth > search->depth || (depth == search->depth && tie > search->tie)) return;
    if (depth > search->bound) {
      search->next = sp_min(search->next, depth);
      return;
    }
    if (!is_covered(walls, &it)) {
      *search = (face_search){search->lines, search->core, search->bound, search->next, depth, tie, it};
      return;
    }
  } while (!in_core);
}

/* Among the boxes that are not under one of the first `known` surfaces. */
static bool find_nearest_face(sp_walls *walls, const sp_surfaces *surfaces, int32_t known, face_search *search) {
  search->depth = INFINITY;
  for (search->next = 0; search->depth == INFINITY && search->next < INFINITY && walls->status == SP_OK;) {
    search->bound = DEEPENING * search->next;
    search->next = INFINITY;
    for (int32_t i = 0; i < walls->ahead.count; i++) {
      const sp_wall *wall = &walls->ahead.walls[i];
      if (!sp_shape_is_box(&wall->shape) || sp_box_has_no_area(&wall->shape.bounds) != search->lines ||
          wall->id != wall->other_id || !sp_box_overlaps(&search->core, &wall->shape.bounds) ||
          !sp_wall_is_solid(walls, wall) || is_under(walls, surfaces, known, &wall->shape)) {
        continue;
      }
      for (int side = 0; side < 4; side++) follow_side(walls, wall, side < 2, side % 2 ? 1 : -1, search);
    }
  }
  return search->depth < INFINITY;
}

/* Those of the boxes that the mover's box, or a circle's centre, is in. */
static void add_faces(sp_walls *walls, sp_surfaces *surfaces, bool lines) {
  face_search search = {.lines = lines, .core = walls->leg.from};
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    double at = sp_box_min(&search.core, axis);
    if (sp_box_is_flat(&search.core, axis)) {
      sp_box_set_extent(&search.core, axis, (sp_extent){at - sp_hair(at), at + sp_hair(at)});
    }
  }
  int32_t known = surfaces->count;
  while (surfaces->count < SP_MOST_SURFACES && find_nearest_face(walls, surfaces, known, &search)) {
    const face *it = &search.best;
    sp_surface surface = {.level = it->direction * it->at, .id = (int32_t)(search.tie & INT32_MAX)};
    surface.normal[it->axis] = it->direction;
    surfaces->list[surfaces->count++] = surface;
    sp_extent left = sp_extent_of(&search.core, it->axis);
    *(it->direction < 0 ? &left.max : &left.min) = it->at;
    if (left.min >= left.max) break;
    sp_box_set_extent(&search.core, it->axis, left);
  }
}

/* Those of the walls that leg.h cannot meet. The deepest comes first, since its neighbours lie under its surface. */
static void add_outlines(sp_walls *walls, sp_surfaces *surfaces) {
  const sp_leg *leg = &walls->leg;
  while (surfaces->count < SP_MOST_SURFACES) {
    const sp_wall *deepest = NULL;
    double most = 0;
    sp_surface surface;
    for (int32_t i = 0; i < walls->ahead.count; i++) {
      const sp_wall *wall = &walls->ahead.walls[i];
      if (sp_meets_as_boxes(leg, &wall->shape)) continue;
      double depth = sp_obstacle_depth(leg, &wall->shape, false, surface.normal);
      /* Beside a seam, a corner is as deep as the next face but for rounding. */
      if (surface.normal[0] * surface.normal[1] != 0) depth -= sp_obstacle_tolerance(leg, &wall->shape) / 4;
      if (depth < most || (depth == most && (!deepest || wall->id > deepest->id))) continue;
      if (!sp_wall_is_solid(walls, wall) || is_under(walls, surfaces, surfaces->count, &wall->shape)) continue;
      deepest = wall;
      most = depth;
    }
    if (!deepest) return;
    sp_obstacle_depth(leg, &deepest->shape, false, surface.normal);
    if (meets_joint(walls, deepest, surface.normal)) sp_obstacle_depth(leg, &deepest->shape, true, surface.normal);
    surface.level = level_of(&deepest->shape, surface.normal);
    surface.id = deepest->id;
    surfaces->list[surfaces->count++] = surface;
  }
}

void sp_find_surfaces(sp_walls *walls, sp_surfaces *surfaces) {
  bool in_box = false, in_outline = false;
  for (int32_t i = 0; i < walls->ahead.count; i++) {
    const sp_wall *wall = &walls->ahead.walls[i];
    if (!sp_leg_starts_in(&walls->leg, &wall->shape) || !sp_wall_is_solid(walls, wall)) continue;
    *(sp_meets_as_boxes(&walls->leg, &wall->shape) ? &in_box : &in_outline) = true;
  }
  surfaces->count = 0;
  if (in_outline && walls->leg.radius > 0) add_faces(walls, surfaces, false);
  if (in_outline) add_outlines(walls, surfaces);
  /* A wall with no thickness covers no face. So those come first, and the boxes under them are left out. */
  if (in_box) add_faces(walls, surfaces, true);
  if (in_box) add_faces(walls, surfaces, false);
}

/* The mover's box on an axis at the time of the contact. */
static sp_extent extent_at(const sp_leg *leg, sp_axis axis, const sp_contact *contact) {
  double shift = contact->t * leg->delta[axis];
  return (sp_extent){sp_box_min(&leg->from, axis) + shift, sp_box_max(&leg->from, axis) + shift};
}

static bool crosses_into_box(sp_walls *walls, const sp_surface *surface, const sp_wall *wall, sp_contact *contact) {
  sp_axis axis = contact->axis, across = sp_other_axis(axis);
  sp_extent mover = extent_at(&walls->leg, across, contact), side = sp_extent_of(&wall->shape.bounds, across);
  if (is_covered(walls, &(face){axis, contact->normal[axis], contact->face, common_part(mover, side)})) return true;

  /* If a segment leads to the box's outer corner, the mover meets the face beyond that corner instead. */
  double corner[2], outwards[] = {0, 0};
  outwards[across] = surface->normal[across] < 0 ? -1 : 1;
  corner[axis] = contact->face;
  corner[across] = sp_extent_front(side, outwards[across]);
  if (corner[across] < mover.min || corner[across] > mover.max) return false;
  if (!is_continued(walls, wall, corner, contact->normal, false)) return false;
  *contact = (sp_contact){.t = contact->t, .normal = {outwards[0], outwards[1]}, .touching = contact->touching};
  return sp_dot(walls->leg.delta, outwards) >= 0;
}

bool sp_crosses_seam(sp_walls *walls, const sp_surfaces *surfaces, const sp_wall *wall, sp_contact *contact) {
  const sp_leg *leg = &walls->leg;
  const double *normal = contact->normal;
  if (sp_meets_as_boxes(leg, &wall->shape)) return crosses_into_box(walls, &surfaces->list[0], wall, contact);
  if (is_under(walls, surfaces, surfaces->count, &wall->shape)) {
    double point[2];
    for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
      point[axis] = sp_extent_back(extent_at(leg, axis, contact), normal[axis]) - leg->radius * normal[axis];
    }
    if (leg->radius == 0 && contact->flush) furthest_point(&wall->shape, normal, point);
    if (is_continued(walls, wall, point, normal, true)) return true;
  }
  return meets_joint(walls, wall, normal) && !sp_leg_meets_obstacle(leg, &wall->shape, true, contact);
}

bool sp_slips_past(sp_walls *walls, const sp_wall *wall) {
  const sp_leg *leg = &walls->leg;
  sp_segment path = sp_leg_path(leg);
  double ends[4][2];
  sp_shape_corners(&wall->shape, ends);
  double sides[] = {sp_side(&path, ends[0][0], ends[0][1]), sp_side(&path, ends[1][0], ends[1][1])};
  int near = fabs(sides[1]) < fabs(sides[0]);
  double towards = sides[!near] > 0 ? 1 : -1, away[2];
  if (sides[!near] == 0 || towards * sides[near] < 0) return false;
  sp_set_unit(away, towards * leg->delta[SP_AXIS_Y], -towards * leg->delta[SP_AXIS_X]);
  /* A mover that stayed on the end would be on neither side of the wall. */
  double beyond[2];
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    beyond[axis] = sp_extent_front(sp_extent_of(&leg->goal, axis), leg->delta[axis]) - ends[near][axis];
  }
  double past = towards * (away[0] * beyond[1] - away[1] * beyond[0]);
  return past > CLEAR_OF_END * sp_obstacle_tolerance(leg, &wall->shape) &&
         !is_continued(walls, wall, ends[near], away, true);
}
