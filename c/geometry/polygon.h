/* A closed polygon to search in. It may be concave and cross itself. A point's winding number is how often the outline
 * crosses a ray from it to the right going down, less how often going up. The fill rule says which numbers are inside.
 *
 * A lasso has hundreds of edges, and few are near any one shape. So the outline is halved again and again, and each run
 * of edges has a box. A run that is clear of the shape is not opened: if it lies to the right, its crossings add up to
 * that of the line between its two ends. */
#ifndef SP_GEOMETRY_POLYGON_H
#define SP_GEOMETRY_POLYGON_H

#include "geometry/shape.h"

typedef struct sp_polygon {
  const double *xy;
  int32_t corners;
  sp_fill_rule fill_rule;
  sp_box *boxes; /* of each run, then of those in its first half, then its second; for sp_free */
} sp_polygon;

/* It needs one corner or more, and keeps `xy`. False for want of memory. */
bool sp_polygon_create(sp_polygon *created, const double *xy, int32_t corners, sp_fill_rule fill_rule);

/* Whether the shape touches the outline or is inside. It never accepts a shape whose bounds it would refuse. */
bool sp_polygon_meets(const sp_polygon *polygon, const sp_shape *shape);
/* The box may be infinite or empty. */
bool sp_polygon_meets_box(const sp_polygon *polygon, const sp_box *box);

#endif
