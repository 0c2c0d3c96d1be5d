#include "collision/leg.h"

void sp_leg_start(sp_leg *leg, const sp_box *box, double radius, double dx, double dy) {
  leg->from = *box;
  leg->to = leg->from;
  sp_box_shift(&leg->to, (sp_f64x2){dx, dy});
  leg->goal = leg->to;
  sp_f64x2_store(leg->delta, (sp_f64x2){dx, dy});
  leg->end = 1;
  leg->radius = radius;
}

/* Of two corners, axis by axis, the one that is further on in the direction. */
SP_INLINE sp_f64x2 further(sp_f64x2 a, sp_f64x2 b, sp_f64x2 direction) {
  return sp_f64x2_choose(direction > 0, sp_f64x2_max(a, b), sp_f64x2_min(a, b));
}

SP_INLINE sp_f64x2 front_corner(const sp_box *box, sp_f64x2 direction) {
  return sp_f64x2_choose(direction > 0, sp_high_corner(box), sp_low_corner(box));
}

/* The axis of a flush contact. For any other, neither. */
SP_INLINE sp_i64x2 flush_lane(const sp_contact *contact) {
  return contact->flush ? sp_axis_lane(contact->axis) : (sp_i64x2){0, 0};
}

sp_leg sp_leg_between(const sp_box *from, const sp_box *to) {
  sp_leg leg = {*from, .end = 1};
  sp_f64x2 low = sp_low_corner(from), high = sp_high_corner(from);
  sp_f64x2 delta = sp_f64x2_choose(sp_low_corner(to) != low, sp_low_corner(to) - low, sp_high_corner(to) - high);
  sp_f64x2_store(leg.delta, delta);
  sp_set_corners(&leg.to, further(low, sp_low_corner(to), delta), further(high, sp_high_corner(to), delta));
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

void sp_flush_contact(const sp_leg *leg, sp_axis axis, double face, sp_contact *contact) {
  sp_f64x2 delta = sp_f64x2_load(leg->delta), wanted = sp_f64x2_splat(face);
  sp_f64x2 front = front_corner(&leg->from, delta);
  sp_f64x2 faces = further(wanted, front, delta);
  sp_f64x2 signs = sp_f64x2_choose(delta > 0, sp_f64x2_splat(-1), sp_f64x2_splat(1));
  double t = sp_max(0, sp_min(1, ((faces - front) / delta)[axis]));
  *contact = (sp_contact){.t = t, .order = t, .face = faces[axis], .axis = axis, .flush = true, .touching = t == 0};
  sp_f64x2_store(contact->normal, sp_along(axis, signs[axis]));
}

bool sp_leg_meets_swept_box(const sp_leg *leg, const sp_box *wall, sp_contact *contact) {
  sp_f64x2 delta = sp_f64x2_load(leg->delta), low = sp_low_corner(&leg->from), high = sp_high_corner(&leg->from);
  sp_f64x2 near = sp_low_corner(wall) - high, far = sp_high_corner(wall) - low, never = sp_f64x2_splat(INFINITY);
  sp_i64x2 forwards = delta > 0, still = delta == 0;
  sp_i64x2 already = still | ((low < sp_high_corner(wall)) & (sp_low_corner(wall) < high));
  /* When the two overlap on each axis. */
  sp_f64x2 enter = sp_f64x2_choose(already, -never, sp_f64x2_choose(forwards, near, far) / delta);
  sp_f64x2 exit = sp_f64x2_choose(still, never, sp_f64x2_choose(forwards, far, near) / delta);
  sp_axis last = enter[SP_AXIS_X] > enter[SP_AXIS_Y] ? SP_AXIS_X : SP_AXIS_Y;
  sp_flush_contact(leg, last, sp_f64x2_choose(forwards, sp_low_corner(wall), sp_high_corner(wall))[last], contact);
  contact->corner = enter[SP_AXIS_X] == enter[SP_AXIS_Y] || sp_leg_only_scrapes(leg, wall, contact);
  return enter[last] < exit[sp_other_axis(last)] || contact->corner || sp_box_overlaps(&leg->to, wall);
}

bool sp_leg_only_scrapes(const sp_leg *leg, const sp_box *wall, const sp_contact *contact) {
  sp_axis across = sp_other_axis(contact->axis);
  return leg->delta[across] == 0 && sp_overlaps_by_rounding(&leg->from, wall, across);
}

void sp_leg_restart(sp_leg *leg, sp_axis axis, sp_extent start) {
  double delta = leg->delta[axis];
  sp_extent old = sp_extent_of(&leg->to, axis);
  sp_f64x2 end = further((sp_f64x2){start.min, start.max}, (sp_f64x2){old.min, old.max}, sp_f64x2_splat(delta));
  sp_box_set_extent(&leg->from, axis, start);
  sp_box_set_extent(&leg->to, axis, delta == 0 ? start : (sp_extent){end[0], end[1]});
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
  sp_f64x2 delta = sp_f64x2_load(leg->delta);
  sp_box_shift(&stop, (sp_f64x2)((sp_i64x2)(delta * contact->t) & ~flush_lane(contact)));
  if (contact->flush) sp_box_align(&stop, contact->axis, leg->delta[contact->axis] > 0, contact->face);
  /* Never beyond the old end, which an earlier cut may have set on another wall's face. */
  sp_set_corners(&leg->to, further(sp_low_corner(&stop), sp_low_corner(&leg->to), -delta),
                 further(sp_high_corner(&stop), sp_high_corner(&leg->to), -delta));
  leg->end = sp_min(leg->end, contact->t);
}

/* Built from its two parts, so that a vector straight into the wall leaves no rounding error that points into it.
 * Adding 0 turns -0 into 0. */
void sp_deflect(double vector[2], const sp_contact *contact, double kept) {
  const double *normal = contact->normal, tangent[] = {-normal[1], normal[0]};
  double along = sp_dot(vector, tangent), back = -kept * sp_dot(vector, normal);
  sp_f64x2_store(vector, along * (sp_f64x2){tangent[0], tangent[1]} + back * sp_f64x2_load(normal) + 0.0);
}

void sp_leg_turn(sp_leg *leg, const sp_contact *contact, double kept) {
  sp_box goal = leg->goal;
  sp_f64x2 delta = sp_f64x2_load(leg->delta);
  double rest[2];
  sp_f64x2_store(rest, front_corner(&goal, delta) - front_corner(&leg->to, delta));
  sp_deflect(rest, contact, kept);
  /* The lift is part of the next leg, so it cannot put the mover into another wall. */
  delta = sp_f64x2_load(rest) + contact->lift * sp_f64x2_load(contact->normal);
  sp_leg_start(leg, &leg->to, leg->radius, delta[0], delta[1]);
  if (!contact->flush) return;
  /* Along a face it ends exactly where it would have without the wall. */
  sp_i64x2 along = ~sp_axis_lane(contact->axis) & (delta != 0);
  sp_set_corners(&leg->to, sp_f64x2_choose(along, sp_low_corner(&goal), sp_low_corner(&leg->to)),
                 sp_f64x2_choose(along, sp_high_corner(&goal), sp_high_corner(&leg->to)));
  leg->goal = leg->to;
}
