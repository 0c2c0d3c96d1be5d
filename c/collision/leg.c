#include "collision/leg.h"

sp_leg sp_leg_by(const sp_box *box, double radius, double dx, double dy) {
  sp_box to = *box;
  sp_box_shift(&to, SP_AXIS_X, dx);
  sp_box_shift(&to, SP_AXIS_Y, dy);
  return (sp_leg){*box, to, to, {dx, dy}, 1, radius};
}

/* Of two extents, edge by edge, the one that is further on in the direction. */
static sp_extent further(sp_extent a, sp_extent b, double direction) {
  return direction > 0 ? (sp_extent){sp_max(a.min, b.min), sp_max(a.max, b.max)}
                       : (sp_extent){sp_min(a.min, b.min), sp_min(a.max, b.max)};
}

sp_leg sp_leg_between(const sp_box *from, const sp_box *to) {
  sp_leg leg = {*from, *from, .end = 1};
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    sp_extent start = sp_extent_of(from, axis), end = sp_extent_of(to, axis);
    leg.delta[axis] = end.min != start.min ? end.min - start.min : end.max - start.max;
    sp_box_set_extent(&leg.to, axis, further(start, end, leg.delta[axis]));
  }
  leg.goal = leg.to;
  return leg;
}

sp_box sp_thickened(const sp_box *wall, const sp_box *box) {
  sp_box thick = *wall;
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    double at = sp_box_min(wall, axis);
    if (at == sp_box_max(wall, axis) && sp_box_is_flat(box, axis)) {
      double hair = fabs(at) * DBL_EPSILON + DBL_MIN;
      sp_box_set_extent(&thick, axis, (sp_extent){at - hair, at + hair});
    }
  }
  return thick;
}

/* When the box and a wall that it sweeps over overlap on one axis. */
static sp_span overlap_times(const sp_leg *leg, const sp_box *wall, sp_axis axis) {
  sp_extent box = sp_extent_of(&leg->from, axis);
  sp_extent other = sp_extent_of(wall, axis);
  double delta = leg->delta[axis];
  if (delta == 0) return SP_ALWAYS;
  double enter = (sp_extent_back(other, delta) - sp_extent_front(box, delta)) / delta;
  double exit = (sp_extent_front(other, delta) - sp_extent_back(box, delta)) / delta;
  return (sp_span){sp_extent_overlaps(box, other) ? -INFINITY : enter, exit};
}

sp_contact sp_flush_contact(const sp_leg *leg, sp_axis axis, double face) {
  double delta = leg->delta[axis], front = sp_extent_front(sp_extent_of(&leg->from, axis), delta);
  face = delta > 0 ? sp_max(face, front) : sp_min(face, front);
  double t = sp_max(0, sp_min(1, (face - front) / delta));
  sp_contact contact = {.t = t, .order = t, .face = face, .axis = axis, .flush = true, .touching = t == 0};
  contact.normal[axis] = delta > 0 ? -1 : 1;
  return contact;
}

bool sp_leg_meets_box(const sp_leg *leg, const sp_box *wall, sp_contact *contact) {
  sp_box swept = sp_box_union(&leg->from, &leg->to);
  if (!sp_box_overlaps(&swept, wall) || sp_box_overlaps(&leg->from, wall)) return false;
  sp_span times[] = {overlap_times(leg, wall, SP_AXIS_X), overlap_times(leg, wall, SP_AXIS_Y)};
  sp_axis last = times[SP_AXIS_X].enter > times[SP_AXIS_Y].enter ? SP_AXIS_X : SP_AXIS_Y;
  double enter = times[last].enter;
  sp_span across = times[sp_other_axis(last)];
  *contact = sp_flush_contact(leg, last, sp_extent_back(sp_extent_of(wall, last), leg->delta[last]));
  contact->corner = enter == across.enter || sp_leg_only_scrapes(leg, wall, contact);
  return enter < across.exit || contact->corner || sp_box_overlaps(&leg->to, wall);
}

bool sp_leg_only_scrapes(const sp_leg *leg, const sp_box *wall, const sp_contact *contact) {
  sp_axis across = sp_other_axis(contact->axis);
  return leg->delta[across] == 0 && sp_overlaps_by_rounding(&leg->from, wall, across);
}

void sp_leg_restart(sp_leg *leg, sp_axis axis, sp_extent start) {
  double delta = leg->delta[axis];
  sp_box_set_extent(&leg->from, axis, start);
  sp_box_set_extent(&leg->to, axis, delta == 0 ? start : further(start, sp_extent_of(&leg->to, axis), delta));
  if (delta == 0) sp_box_set_extent(&leg->goal, axis, start);
}

void sp_leg_shave(sp_leg *leg, const sp_box *wall, const sp_contact *contact) {
  sp_axis across = sp_other_axis(contact->axis);
  sp_extent left = sp_extent_of(&leg->from, across);
  if (sp_find_way_out(&leg->from, wall, (sp_push_axis)across).direction < 0) {
    left.max = sp_box_min(wall, across);
  } else {
    left.min = sp_box_max(wall, across);
  }
  sp_leg_restart(leg, across, left);
}

void sp_leg_cut(sp_leg *leg, const sp_contact *contact) {
  sp_box stop = leg->from;
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    if (contact->flush && axis == contact->axis) {
      sp_box_align(&stop, axis, leg->delta[axis] > 0, contact->face);
    } else {
      sp_box_shift(&stop, axis, leg->delta[axis] * contact->t);
    }
    /* Never beyond the old end, which an earlier cut may have set on another wall's face. */
    sp_box_set_extent(&leg->to, axis,
                      further(sp_extent_of(&stop, axis), sp_extent_of(&leg->to, axis), -leg->delta[axis]));
  }
  leg->end = sp_min(leg->end, contact->t);
}

/* Built from its two parts, so that a vector straight into the wall leaves no rounding error that points into it.
 * Adding 0 turns -0 into 0. */
void sp_deflect(double vector[2], const sp_contact *contact, double kept) {
  const double *normal = contact->normal, tangent[] = {-normal[1], normal[0]};
  double along = sp_dot(vector, tangent), back = -kept * sp_dot(vector, normal);
  for (int i = 0; i < 2; i++) vector[i] = along * tangent[i] + back * normal[i] + 0.0;
}

void sp_leg_turn(sp_leg *leg, const sp_contact *contact, double kept) {
  sp_box goal = leg->goal;
  double rest[2];
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    double delta = leg->delta[axis];
    rest[axis] =
        sp_extent_front(sp_extent_of(&goal, axis), delta) - sp_extent_front(sp_extent_of(&leg->to, axis), delta);
  }
  sp_deflect(rest, contact, kept);
  /* The lift is part of the next leg, so it cannot put the mover into another wall. */
  for (int i = 0; i < 2; i++) rest[i] += contact->lift * contact->normal[i];
  *leg = sp_leg_by(&leg->to, leg->radius, rest[0], rest[1]);
  sp_axis along = sp_other_axis(contact->axis);
  if (!contact->flush || rest[along] == 0) return;
  /* Along a face it ends exactly where it would have without the wall. */
  sp_box_set_extent(&leg->to, along, sp_extent_of(&goal, along));
  leg->goal = leg->to;
}

sp_extent sp_leg_reach(const sp_leg *leg, sp_axis axis, double t0, double t1) {
  const sp_box *box = &leg->from;
  double travel = (fabs(leg->delta[SP_AXIS_X]) + fabs(leg->delta[SP_AXIS_Y])) * t1;
  /* The least is for a time that underflows. */
  double slack = leg->radius + (sp_box_magnitude(box) + leg->radius + travel) * 0x1p-46 + 1e-200;
  double first = leg->delta[axis] * t0;
  double last = leg->delta[axis] * t1;
  return (sp_extent){sp_box_min(box, axis) + sp_min(first, last) - slack,
                     sp_box_max(box, axis) + sp_max(first, last) + slack};
}
