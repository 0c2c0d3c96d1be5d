/* How a mover meets a wall when either is round, or the wall is slanted.
 *
 * The wall is grown by the mover into an obstacle, and the mover shrinks to a point at the origin. Every obstacle is
 * where two or three slabs cross, with its corners rounded if there is a radius:
 *
 *     circle and box        box and segment       circle and segment
 *       .-------.                 +----+                   .-.
 *       |       |               /      |                 /   /
 *       |       |             /      /                 /   /
 *       '-------'            +----+                    '-'
 *
 * No position on such an outline is exact, so there is a tolerance, in proportion to the coordinates. A wall blocks a
 * move only if the mover would get deeper into it than that, and the mover is then left an eighth of it outside. What
 * lies between absorbs the rounding of a slide along the wall, and of a seam between two. */
#ifndef SP_COLLISION_OBSTACLE_H
#define SP_COLLISION_OBSTACLE_H

#include "collision/leg.h"

/* Whether leg.h can do without this file. */
SP_INLINE bool sp_meets_as_boxes(const sp_leg *leg, const sp_shape *wall) {
  return leg->radius == 0 && sp_shape_is_box(wall);
}

double sp_obstacle_tolerance(const sp_leg *leg, const sp_shape *wall);

/* In these two, `endless` has a box meet a slanted wall on its side even where it would meet one of its ends. */

/* How deep the leg starts in the wall, and the shortest way out; or 0 if it at most touches it. */
double sp_obstacle_depth(const sp_leg *leg, const sp_shape *wall, bool endless, double normal[2]);
/* A wall that the leg starts in is not met. */
bool sp_leg_meets_obstacle(const sp_leg *leg, const sp_shape *wall, bool endless, sp_contact *contact);

SP_INLINE bool sp_leg_starts_in(const sp_leg *leg, const sp_shape *wall) {
  double normal[2];
  return sp_meets_as_boxes(leg, wall) ? sp_box_overlaps(&leg->from, &wall->bounds)
                                      : sp_obstacle_depth(leg, wall, false, normal) > 0;
}

/* Of a wall that the leg starts in: whether that is only by rounding. */
bool sp_leg_only_rests_on(const sp_leg *leg, const sp_shape *wall);

SP_INLINE bool sp_leg_meets(const sp_leg *leg, const sp_shape *wall, sp_contact *contact) {
  return sp_meets_as_boxes(leg, wall) ? sp_leg_meets_box(leg, &wall->bounds, contact)
                                      : sp_leg_meets_obstacle(leg, wall, false, contact);
}

#endif
