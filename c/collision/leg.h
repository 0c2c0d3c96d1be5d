/* One straight stretch of a box's move.
 *
 * Times, which round, only say which wall is met first. Whether the box crosses a wall's face, or ends in the wall, is
 * decided by comparing coordinates, and a box that is stopped has its edge set to the face. So rounding can never put
 * it inside. */
#ifndef SP_COLLISION_LEG_H
#define SP_COLLISION_LEG_H

#include "collision/extent.h"

typedef struct sp_leg {
  sp_box from, to;
  double delta[2]; /* by axis; times are parts of it, even after the leg is cut short */
} sp_leg;

typedef struct sp_contact {
  double t;
  double face; /* where the box's front edge stops, on `axis` */
  sp_axis axis;
  bool corner; /* corner meets corner */
} sp_contact;

sp_status sp_leg_start(sp_leg *leg, const sp_box *box, double dx, double dy);

bool sp_leg_starts_in(const sp_leg *leg, const sp_box *wall);
/* A wall that the box starts in stops it only from going deeper. */
bool sp_leg_meets(const sp_leg *leg, const sp_box *wall, sp_contact *contact);
/* Ends the leg at the contact. It never meets that wall again. */
void sp_leg_cut(sp_leg *leg, const sp_contact *contact);
sp_move_hit sp_leg_hit(const sp_leg *leg, const sp_contact *contact, int32_t id);

/* What the box covers on an axis between two times, and a little more for rounding: for finding the walls to test. */
sp_extent sp_leg_reach(const sp_leg *leg, sp_axis axis, double t0, double t1);

#endif
