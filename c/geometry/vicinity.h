/* The space within a distance of a shape, for pruning boxes that are out of reach though they touch the box around it.
 *
 * The shape is taken as its core, which is a circle's centre or any other shape's bounds, with the rest added to the
 * reach. The same goes for what a box holds: if that is all circles, none comes into the box's corners, and they lie
 * within their least radius of the box that is smaller by that radius.
 *
 *      +-------------+
 *      |  .-------.  |
 *      | (  +---+  ) |       the box, the space that its circles can fill, and its core
 *      | (  +---+  ) |
 *      |  '-------'  |
 *      +-------------+ */
#ifndef SP_GEOMETRY_VICINITY_H
#define SP_GEOMETRY_VICINITY_H

#include "geometry/shape.h"

typedef struct sp_vicinity {
  sp_box core;
  double reach;        /* from the core, with room for all that a test of two shapes rounds */
  double least_radius; /* of the shapes in the boxes that are tested, or 0 */
  sp_segment line;     /* of a slanted segment, which leaves most of its bounds empty */
  double line_length;  /* 0 for any other shape */
} sp_vicinity;

sp_vicinity sp_vicinity_of(const sp_shape *shape, double distance, double least_radius);

/* False only if no shape in the box is within the distance. */
bool sp_vicinity_reaches(const sp_vicinity *vicinity, const sp_box *box);

#endif
