/* Walls that touch are one solid, and only its outside counts. That matters most to a mover that starts in it.
 *
 *         +---+                   The mover is kept from going deeper under the nearest exposed face, which is the
 *     ----|---|--+------+----     top here, and not the side of its own tile. If some of it is still in the solid
 *      |  +---+  |      |         above that face, as in a corner, the next nearest face holds it too. It is free
 *     -+---------+------+----     otherwise, and passes every face that is covered by another wall. */
#ifndef SP_COLLISION_SOLID_H
#define SP_COLLISION_SOLID_H

#include "collision/walls.h"

/* A line that the mover is under. */
typedef struct sp_surface {
  double normal[2];
  double level; /* the dot product of its points with the normal */
  int32_t id;
} sp_surface;

/* A mover that is under this many can hardly go anywhere. */
enum { SP_MOST_SURFACES = 16 };

typedef struct sp_surfaces {
  sp_surface list[SP_MOST_SURFACES];
  int32_t count;
} sp_surfaces;

/* For the start of the leg, among the walls ahead. There are none unless it starts in a solid wall. */
void sp_find_surfaces(sp_walls *walls, sp_surfaces *surfaces);

/* Whether the mover comes into the wall across a seam, and so is not blocked. If not, it may change the contact. */
bool sp_crosses_seam(sp_walls *walls, const sp_surfaces *surfaces, const sp_wall *wall, sp_contact *contact);

/* Whether a mover with no thickness goes past the end of a slanted wall, with nothing on its other side. */
bool sp_slips_past(sp_walls *walls, const sp_wall *wall);

#endif
