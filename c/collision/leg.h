/* One straight part of a move, and how it meets a wall that is a box.
 *
 * Times, which round, only say which wall is met first. Whether the box crosses a wall's face, or ends in the wall, is
 * decided by comparing coordinates, and a box that is stopped has its edge set to the face. So rounding can never put
 * it inside. Where either shape is round or slanted, obstacle.h takes over. */
#ifndef SP_COLLISION_LEG_H
#define SP_COLLISION_LEG_H

#include "collision/extent.h"
#include "geometry/ray.h"

/* A circle is a box of no size at its centre, with a radius. */
typedef struct sp_leg {
  sp_box from, to;
  sp_box goal;     /* `to`, before the leg was cut short */
  double delta[2]; /* by axis; times are parts of it */
  double end;      /* the time of `to` */
  double radius;
} sp_leg;

typedef struct sp_contact {
  double t;
  double order; /* the time by which contacts are ranked */
  double normal[2];
  double face; /* if it is flush: where the front edge of the leg's box stops, on `axis` */
  double lift; /* if not: how much nearer the mover is than it should be left */
  sp_axis axis;
  bool flush;    /* the normal is along an axis, and the mover stops exactly on the wall */
  bool corner;   /* corner meets corner */
  bool thin;     /* the mover has no thickness, and meets a slanted wall that has been given some */
  bool touching; /* already, at the start of the leg */
} sp_contact;

SP_INLINE double sp_dot(const double a[2], const double b[2]) { return a[0] * b[0] + a[1] * b[1]; }

/* Whether a move goes into a surface by more than a rounded direction along it would. */
SP_INLINE bool sp_goes_against(const double delta[2], const double normal[2]) {
  return sp_dot(delta, normal) < -0x1p-40 * (fabs(delta[0] * normal[1]) + fabs(delta[1] * normal[0]));
}

/* The way of the mover's centre, were nothing to stop it. */
SP_INLINE sp_segment sp_leg_path(const sp_leg *leg) {
  double x = sp_box_center(&leg->from, SP_AXIS_X), y = sp_box_center(&leg->from, SP_AXIS_Y);
  return (sp_segment){x, y, x + leg->delta[SP_AXIS_X], y + leg->delta[SP_AXIS_Y]};
}

void sp_leg_start(sp_leg *leg, const sp_box *box, double radius, double dx, double dy);
/* The leg of a box that ends at another of its size. */
sp_leg sp_leg_between(const sp_box *from, const sp_box *to);

/* A flat box that stopped on a flat wall would be on neither side of it, so for such a box the wall is not flat. */
sp_box sp_thickened(const sp_box *wall, const sp_box *box);

/* For a wall that the box sweeps over, and does not start in. */
bool sp_leg_meets_swept_box(const sp_leg *leg, const sp_box *wall, sp_contact *contact);
/* The wall has been thickened. One that the box starts in is not met. */
SP_INLINE bool sp_leg_meets_box(const sp_leg *leg, const sp_box *wall, sp_contact *contact) {
  sp_i64x2 swept = (sp_f64x2_min(sp_low_corner(&leg->from), sp_low_corner(&leg->to)) < sp_high_corner(wall)) &
                   (sp_low_corner(wall) < sp_f64x2_max(sp_high_corner(&leg->from), sp_high_corner(&leg->to)));
  return !sp_any_bit(~swept) && !sp_box_overlaps(&leg->from, wall) && sp_leg_meets_swept_box(leg, wall, contact);
}
/* With the leg's front edge at `face`, or where it is if it is past that. */
void sp_flush_contact(const sp_leg *leg, sp_axis axis, double face, sp_contact *contact);

/* Changes the start on one axis by a rounding error, and the end too if the box does not move on that axis. */
void sp_leg_restart(sp_leg *leg, sp_axis axis, sp_extent start);
/* Whether the box would miss the wall that it meets but for rounding, as one that fits a gap exactly may. */
bool sp_leg_only_scrapes(const sp_leg *leg, const sp_box *wall, const sp_contact *contact);
/* Then this takes those last bits off its side. */
void sp_leg_shave(sp_leg *leg, const sp_box *wall, const sp_contact *contact);

/* Ends the leg at the contact. It never meets that wall again. */
void sp_leg_cut(sp_leg *leg, const sp_contact *contact);
/* Removes the part of a vector along the normal, and adds `kept` of it reversed. */
void sp_deflect(double vector[2], const sp_contact *contact, double kept);
/* Starts the next leg at the end of one that was cut, with the rest of the move deflected. */
void sp_leg_turn(sp_leg *leg, const sp_contact *contact, double kept);

/* What the mover covers between two times, and a little more for rounding: for finding the walls to test. */
SP_INLINE sp_box sp_leg_reach(const sp_leg *leg, double t0, double t1) {
  const sp_box *box = &leg->from;
  double travel = (fabs(leg->delta[SP_AXIS_X]) + fabs(leg->delta[SP_AXIS_Y])) * t1;
  /* The least is for a time that underflows. */
  double slack = leg->radius + (sp_box_magnitude(box) + leg->radius + travel) * 0x1p-46 + 1e-200;
  sp_f64x2 first = sp_f64x2_load(leg->delta) * t0, last = sp_f64x2_load(leg->delta) * t1;
  sp_box reach;
  sp_set_corners(&reach, sp_low_corner(box) + sp_f64x2_min(first, last) - slack,
                 sp_high_corner(box) + sp_f64x2_max(first, last) + slack);
  return reach;
}

#endif
