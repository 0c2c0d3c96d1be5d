#include "collision/leg.h"

#include "geometry/ray.h"

sp_status sp_leg_start(sp_leg *leg, const sp_box *box, double dx, double dy) {
  *leg = (sp_leg){*box, *box, {dx, dy}};
  sp_box_shift(&leg->to, SP_AXIS_X, dx);
  sp_box_shift(&leg->to, SP_AXIS_Y, dy);
  return sp_check_box_and(box, dx, dy);
}

/* A flat box that stopped on a flat wall would be on neither side of it, so for such a box the wall is not flat. */
static sp_box thickened(const sp_box *wall, const sp_box *box) {
  sp_box thick = *wall;
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    double at = sp_box_min(wall, axis);
    if (at == sp_box_max(wall, axis) && sp_box_min(box, axis) == sp_box_max(box, axis)) {
      double hair = fabs(at) * DBL_EPSILON + DBL_MIN;
      sp_box_set_extent(&thick, axis, (sp_extent){at - hair, at + hair});
    }
  }
  return thick;
}

bool sp_leg_starts_in(const sp_leg *leg, const sp_box *wall) {
  sp_box thick = thickened(wall, &leg->from);
  return sp_box_overlaps(&leg->from, &thick);
}

static bool goes_deeper(const sp_leg *leg, const sp_box *wall, sp_contact *contact) {
  sp_way_out way = sp_find_way_out(&leg->from, wall, SP_PUSH_LEAST);
  double edge = sp_extent_back(sp_extent_of(&leg->from, way.axis), way.direction);
  double moved = sp_extent_back(sp_extent_of(&leg->to, way.axis), way.direction);
  *contact = (sp_contact){0, edge, way.axis, false};
  return way.direction < 0 ? moved > edge : moved < edge;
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

bool sp_leg_meets(const sp_leg *leg, const sp_box *wall, sp_contact *contact) {
  sp_box thick = thickened(wall, &leg->from);
  sp_box swept = sp_box_union(&leg->from, &leg->to);
  if (!sp_box_overlaps(&swept, &thick)) return false;
  if (sp_box_overlaps(&leg->from, &thick)) return goes_deeper(leg, &thick, contact);

  sp_span times[] = {overlap_times(leg, &thick, SP_AXIS_X), overlap_times(leg, &thick, SP_AXIS_Y)};
  sp_axis last = times[SP_AXIS_X].enter > times[SP_AXIS_Y].enter ? SP_AXIS_X : SP_AXIS_Y;
  double enter = times[last].enter;
  sp_span across = times[sp_other_axis(last)];
  double face = sp_extent_back(sp_extent_of(&thick, last), leg->delta[last]);
  *contact = (sp_contact){sp_max(0, sp_min(1, enter)), face, last, enter == across.enter};
  return enter < across.exit || contact->corner || sp_box_overlaps(&leg->to, &thick);
}

void sp_leg_cut(sp_leg *leg, const sp_contact *contact) {
  sp_axis across = sp_other_axis(contact->axis);
  sp_box stop = leg->from;
  sp_box_align(&stop, contact->axis, leg->delta[contact->axis] > 0, contact->face);
  sp_box_shift(&stop, across, leg->delta[across] * contact->t);
  /* Never beyond the old end, which an earlier cut may have set on another wall's face. */
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    sp_extent a = sp_extent_of(&stop, axis);
    sp_extent b = sp_extent_of(&leg->to, axis);
    sp_extent lower = {sp_min(a.min, b.min), sp_min(a.max, b.max)};
    sp_extent higher = {sp_max(a.min, b.min), sp_max(a.max, b.max)};
    sp_box_set_extent(&leg->to, axis, leg->delta[axis] > 0 ? lower : higher);
  }
}

sp_move_hit sp_leg_hit(const sp_leg *leg, const sp_contact *contact, int32_t id) {
  double normal = leg->delta[contact->axis] > 0 ? -1 : 1;
  bool on_x = contact->axis == SP_AXIS_X;
  return (sp_move_hit){contact->t, on_x ? normal : 0, on_x ? 0 : normal, id, false};
}

sp_extent sp_leg_reach(const sp_leg *leg, sp_axis axis, double t0, double t1) {
  const sp_box *box = &leg->from;
  double magnitude = sp_max(-box->min_x, box->max_x) + sp_max(-box->min_y, box->max_y);
  double travel = (fabs(leg->delta[SP_AXIS_X]) + fabs(leg->delta[SP_AXIS_Y])) * t1;
  /* Enough for the rounding of every bounce, and for a time that underflows. */
  double slack = (magnitude + travel) * 0x1p-44 + 1e-200;
  double first = leg->delta[axis] * t0;
  double last = leg->delta[axis] * t1;
  return (sp_extent){sp_box_min(box, axis) + sp_min(first, last) - slack,
                     sp_box_max(box, axis) + sp_max(first, last) + slack};
}
