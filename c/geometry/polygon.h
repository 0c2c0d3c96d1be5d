/* A closed polygon to search in. It may be concave and cross itself: a point is inside if a ray from it to the right
 * crosses the outline an odd number of times.
 *
 * A lasso has hundreds of edges, and few are near any one shape. So the outline is halved again and again, and each run
 * of edges has a box. A run that is clear of the shape is not opened: it crosses that ray an odd number of times just
 * when it lies to the right, and its two ends are on opposite sides of the ray. */
#ifndef SP_GEOMETRY_POLYGON_H
#define SP_GEOMETRY_POLYGON_H

#include "geometry/shape.h"

typedef struct sp_polygon {
  const double *xy;
  int32_t corners;
  sp_box *boxes; /* of each run, then of those in its first half, then its second; for sp_free */
} sp_polygon;

/* It needs one corner or more, and keeps `xy`. False for want of memory. */
bool sp_polygon_create(sp_polygon *created, const double *xy, int32_t corners);

/* Whether the shape touches the outline or is inside. It never accepts a shape whose bounds it would refuse. */
bool sp_polygon_meets(const sp_polygon *polygon, const sp_shape *shape);
/* The box may be infinite or empty. */
bool sp_polygon_meets_box(const sp_polygon *polygon, const sp_box *box);

#endif
