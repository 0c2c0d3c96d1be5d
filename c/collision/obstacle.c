#include "collision/obstacle.h"

#define TOLERANCE 0x1p-44
/* Below this, squares underflow. */
#define LEAST_TOLERANCE 0x1p-480
/* In tolerances: how far outside a blocked mover is left, how deep one must be to start in a wall, and how thick a wall
 * is made on each side for a mover that could otherwise slip through it. */
#define CLEARANCE 0.125
#define SUNK 0.5
#define THICKNESS 4

enum { SIDE = 2, NO_CORNER = -1 };

typedef struct obstacle {
  sp_box core;  /* the wall's bounds without its radius */
  sp_box slabs; /* the moves after which the mover's box touches those */
  double radius, tolerance;
  bool slanted;
  bool thin;            /* slanted, and no thicker than the tolerance, as for a point */
  double normal[2];     /* of a slanted wall, towards the mover */
  double height, width; /* of the mover's centre above its line; and half the third slab's width */
  double ends[2][2];
} obstacle;

SP_INLINE double tolerance_at(const sp_leg *leg, double reach) {
  return (sp_max(sp_box_magnitude(&leg->from), reach) + leg->radius) * TOLERANCE + LEAST_TOLERANCE;
}

/* A box's far sides play no part, so a long floor has the tolerance of a tile. */
double sp_obstacle_tolerance(const sp_leg *leg, const sp_shape *wall) {
  const sp_box *box = &leg->from, *bounds = &wall->bounds;
  double nearest = sp_max(fabs(sp_clamp(box->min_x, bounds->min_x, bounds->max_x)),
                          fabs(sp_clamp(box->min_y, bounds->min_y, bounds->max_y)));
  double reach = wall->kind == SP_CIRCLE || sp_shape_is_slanted(wall) ? sp_box_magnitude(bounds) : nearest;
  return tolerance_at(leg, reach);
}

/* Whether the mover gets no further than the edge of the wall's bounds by a time. That saves making the obstacle, also
 * for a wall that it rests on or slides along. The tolerance here is never less than the true one. */
SP_INLINE bool stays_clear(const sp_leg *leg, const sp_shape *wall, double time) {
  const sp_box *box = &leg->from, *bounds = &wall->bounds;
  double tolerance = tolerance_at(leg, sp_box_magnitude(bounds));
  sp_f64x2 shift = sp_f64x2_load(leg->delta) * time, none = {0, 0};
  sp_f64x2 gap = sp_f64x2_max(sp_low_corner(bounds) - sp_high_corner(box) - sp_f64x2_max(none, shift),
                              sp_low_corner(box) - sp_high_corner(bounds) + sp_f64x2_min(none, shift));
  return sp_any_bit(gap >= sp_max(leg->radius, THICKNESS * tolerance));
}

static void add_side(obstacle *it, const sp_box *box, const sp_segment *side) {
  double x = sp_box_center(box, SP_AXIS_X), y = sp_box_center(box, SP_AXIS_Y);
  it->ends[0][0] = side->x0 - x;
  it->ends[0][1] = side->y0 - y;
  it->ends[1][0] = side->x1 - x;
  it->ends[1][1] = side->y1 - y;
  sp_set_unit(it->normal, side->y1 - side->y0, side->x0 - side->x1);
  it->height = -sp_dot(it->ends[0], it->normal);
  if (it->height < 0 || (it->height == 0 && it->normal[1] > 0)) {
    it->height = -it->height;
    sp_set_unit(it->normal, side->y0 - side->y1, side->x1 - side->x0);
  }
  it->width = (fabs(it->normal[0]) * sp_box_width(box) + fabs(it->normal[1]) * sp_box_height(box)) / 2;
  double least_width = sp_min(it->width, sp_min(sp_box_width(&it->slabs), sp_box_height(&it->slabs)));
  it->thin = least_width + it->radius < THICKNESS * it->tolerance;
}

static obstacle obstacle_of(const sp_leg *leg, const sp_shape *wall) {
  const sp_box *box = &leg->from;
  sp_box core = sp_shape_core(wall);
  obstacle it = {
      .core = core,
      .slabs = {core.min_x - box->max_x, core.min_y - box->max_y, core.max_x - box->min_x, core.max_y - box->min_y},
      .radius = leg->radius + sp_shape_radius(wall),
      .tolerance = sp_obstacle_tolerance(leg, wall),
      .slanted = sp_shape_is_slanted(wall)};
  if (it.slanted) add_side(&it, box, &wall->segment);
  if (it.thin || !it.slanted) it.radius = sp_max(it.radius, THICKNESS * it.tolerance);
  return it;
}

static bool is_rounded(const obstacle *it) { return it->radius > 0 && !it->thin; }

/* If a corner is the nearest part of a rounded obstacle at time t: which, and its centre. */
static int corner_beside(const obstacle *it, const sp_leg *leg, double t, double centre[2]) {
  double x = t * leg->delta[0], y = t * leg->delta[1];
  if (!it->slanted) {
    centre[0] = sp_clamp(x, it->slabs.min_x, it->slabs.max_x);
    centre[1] = sp_clamp(y, it->slabs.min_y, it->slabs.max_y);
    return centre[0] == x || centre[1] == y ? NO_CORNER : (x > centre[0]) + 2 * (y > centre[1]);
  }
  double past[2];
  for (int end = 0; end < 2; end++) {
    past[end] = (x - it->ends[end][0]) * it->normal[1] - (y - it->ends[end][1]) * it->normal[0];
  }
  if ((past[0] < 0) != (past[1] < 0)) return NO_CORNER;
  int end = fabs(past[1]) < fabs(past[0]);
  centre[0] = it->ends[end][0];
  centre[1] = it->ends[end][1];
  return past[0] < 0;
}

/* The distance from the obstacle at the start, negative inside it, and the direction in which that grows. */
static double gap_of(const obstacle *it, const sp_leg *leg, bool endless, double normal[2]) {
  double centre[2];
  if (is_rounded(it) && corner_beside(it, leg, 0, centre) != NO_CORNER && (centre[0] != 0 || centre[1] != 0)) {
    sp_set_unit(normal, -centre[0], -centre[1]);
    return -sp_dot(centre, normal) - it->radius;
  }
  sp_way_out way = sp_find_way_out(&leg->from, &it->core, SP_PUSH_LEAST);
  double side = it->height - it->width;
  bool by_side = it->slanted && (is_rounded(it) || side >= -way.depth || (endless && way.depth > SUNK * it->tolerance));
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    normal[axis] = by_side ? it->normal[axis] : axis == way.axis ? way.direction : 0;
  }
  return (by_side ? side : -way.depth) - it->radius;
}

static bool is_sunk(const obstacle *it, double gap) { return !it->thin && gap < -SUNK * it->tolerance; }

double sp_obstacle_depth(const sp_leg *leg, const sp_shape *wall, bool endless, double normal[2]) {
  normal[0] = normal[1] = 0;
  if (stays_clear(leg, wall, 0)) return 0;
  obstacle it = obstacle_of(leg, wall);
  double gap = gap_of(&it, leg, endless, normal);
  return is_sunk(&it, gap) ? -gap : 0;
}

bool sp_leg_only_rests_on(const sp_leg *leg, const sp_shape *wall) {
  double normal[2];
  if (!sp_meets_as_boxes(leg, wall)) {
    return sp_obstacle_depth(leg, wall, false, normal) <= 2 * sp_obstacle_tolerance(leg, wall);
  }
  return sp_overlaps_by_rounding(&leg->from, &wall->bounds, SP_AXIS_X) ||
         sp_overlaps_by_rounding(&leg->from, &wall->bounds, SP_AXIS_Y);
}

/* When the mover is deeper than the tolerance in every slab, and the slab that it enters last. A box that comes within
 * the tolerance of a slanted side meets that side, so that the ends of a ramp do not block the way. */
static sp_span times_in_slabs(const obstacle *it, const sp_leg *leg, bool on_side, int *last) {
  /* A box on a ramp is lifted to its very top, where sp_leg_shave can take it onto a platform. */
  double depth = it->tolerance * (it->radius > 0 ? 1 : on_side ? 1.0 / 64 : 0.75);
  sp_box box = sp_box_grown(&it->slabs, it->radius - depth);
  double side = it->width + it->radius - it->tolerance;
  sp_span slabs[] = {sp_slab(box.min_x, box.max_x, 0, leg->delta[0]), sp_slab(box.min_y, box.max_y, 0, leg->delta[1]),
                     it->slanted ? sp_slab(-side, side, it->height, sp_dot(leg->delta, it->normal)) : SP_ALWAYS};
  sp_span all = {-INFINITY, leg->end};
  double latest = -INFINITY;
  for (int i = 0; i <= SIDE; i++) {
    double enter = slabs[i].enter - (i < SIDE && it->radius == 0 ? depth / fabs(leg->delta[i]) : 0);
    if (enter >= latest) *last = i;
    latest = sp_max(latest, enter);
    all = (sp_span){sp_max(all.enter, slabs[i].enter), sp_min(all.exit, slabs[i].exit)};
  }
  return (sp_span){sp_max(0, all.enter), all.exit};
}

static void meet_face(const obstacle *it, const sp_leg *leg, sp_axis axis, sp_contact *contact) {
  double sign = leg->delta[axis] > 0 ? 1 : -1;
  double edge = sp_extent_back(sp_extent_of(&it->core, axis), sign), face = edge - sign * it->radius;
  if (fabs(edge - face) < it->radius) face = nextafter(face, -sign * INFINITY);
  sp_flush_contact(leg, axis, face, contact);
}

static double lift_from(double gap, double clearance) { return gap < clearance / 2 ? clearance - gap : 0; }

/* `enter` is when it is in the other slabs too. If it is deep in this one by then, it has come in past an end. */
static bool meet_side(const obstacle *it, const sp_leg *leg, double enter, bool past_end, sp_contact *contact) {
  double speed = -sp_dot(leg->delta, it->normal), clearance = CLEARANCE * it->tolerance;
  double gap = it->height - it->width - it->radius;
  if (speed <= 0 || it->height - enter * speed < -it->tolerance) return false;
  *contact = (sp_contact){.order = enter, .normal = {it->normal[0], it->normal[1]}};
  if (past_end && !it->thin) {
    contact->t = sp_max(0, enter - it->tolerance / sqrt(sp_dot(leg->delta, leg->delta)));
    return sp_goes_against(leg->delta, it->normal);
  }
  contact->t = sp_max(0, (gap - clearance) / speed);
  contact->lift = lift_from(gap, clearance);
  /* A box must meet a ramp before the side of the platform at its top, which it would otherwise be a hair too low for.
   */
  if (it->radius == 0) contact->order = contact->t - it->tolerance / speed;
  return true;
}

/* A mover that leaves the corner's part of the slabs for another must have hit it, however that rounds. */
static bool meet_corner(const obstacle *it, const sp_leg *leg, const double centre[2], bool must, sp_contact *contact) {
  double unit[2];
  sp_set_unit(unit, leg->delta[0], leg->delta[1]);
  double speed = sp_dot(leg->delta, unit);
  double along = sp_dot(centre, unit), across = centre[0] * unit[1] - centre[1] * unit[0];
  double inner = it->radius - it->tolerance;
  double enter = (along - sqrt(sp_max(0, (inner - across) * (inner + across)))) / speed;
  if (along <= 0 || (!must && (fabs(across) >= inner || enter >= leg->end))) return false;

  double magnitude = sp_box_magnitude(&leg->from) + it->radius + along;
  double clearance = CLEARANCE * (TOLERANCE * magnitude + LEAST_TOLERANCE), outer = it->radius + clearance;
  double short_by = sp_min(along, sqrt(sp_max(clearance * clearance, (outer - across) * (outer + across))));
  *contact = (sp_contact){.t = (along - short_by) / speed};
  sp_set_unit(contact->normal, -short_by * unit[0] - across * unit[1], across * unit[0] - short_by * unit[1]);
  contact->lift = lift_from(sqrt(sp_dot(centre, centre)) - it->radius, clearance);
  /* On a seam, the face of the next wall is met at the same time but for rounding, and must come first. */
  contact->order = enter + SUNK * it->tolerance / (speed * short_by / outer);
  return contact->t < leg->end;
}

/* A flat box that moves along its own line is as thin as a point. */
static bool goes_edge_on(const sp_leg *leg, double thickness) {
  double size[] = {sp_box_width(&leg->from), sp_box_height(&leg->from)};
  int flat = size[1] < size[0];
  return size[flat] < thickness && fabs(leg->delta[flat]) * size[!flat] < 2 * thickness * fabs(leg->delta[!flat]);
}

bool sp_leg_meets_obstacle(const sp_leg *leg, const sp_shape *wall, bool endless, sp_contact *contact) {
  if (stays_clear(leg, wall, leg->end) || (leg->delta[0] == 0 && leg->delta[1] == 0)) return false;
  obstacle it = obstacle_of(leg, wall);
  double normal[2], centre[2], gap = gap_of(&it, leg, false, normal);
  if (is_sunk(&it, gap)) return false;
  if (it.slanted && it.radius == 0 && goes_edge_on(leg, THICKNESS * it.tolerance)) {
    it.thin = true;
    it.radius = THICKNESS * it.tolerance;
    gap -= it.radius;
  }
  int last = SIDE;
  sp_span times = times_in_slabs(&it, leg, gap <= it.tolerance && normal[0] * normal[1] != 0, &last);
  if (times.enter > times.exit || times.enter >= leg->end) return false;

  int corner = is_rounded(&it) ? corner_beside(&it, leg, times.enter, centre) : NO_CORNER;
  if (corner != NO_CORNER) {
    if (!meet_corner(&it, leg, centre, corner_beside(&it, leg, times.exit, normal) != corner, contact)) return false;
  } else if (last == SIDE || (it.slanted && (it.radius > 0 || endless))) {
    if (!meet_side(&it, leg, times.enter, last != SIDE && it.radius == 0, contact)) return false;
  } else {
    meet_face(&it, leg, (sp_axis)last, contact);
    contact->order = times.enter;
  }
  contact->touching = gap <= it.tolerance;
  contact->thin = it.thin;
  return contact->t < leg->end;
}
