/* A ray with a radius is a moving circle. It touches a shape when its centre touches that shape grown by the radius:
 * a circle round each corner, and each side moved outwards.
 *
 *             .-----------.
 *            /  +-------+  \
 *     o --> |   | shape |   |
 *            \  +-------+  /
 *             '-----------' */
#ifndef SP_GEOMETRY_THICK_RAY_H
#define SP_GEOMETRY_THICK_RAY_H

#include "geometry/ray.h"

/* No later than the circle can touch anything in the box; INFINITY if it surely cannot. */
double sp_thick_ray_entry(const sp_ray *ray, double radius, const sp_box *box);

SP_INLINE sp_box sp_thick_ray_bounds(const sp_ray *ray, double radius) {
  sp_box thin = sp_segment_bounds(&ray->path);
  return sp_box_grown(&thin, radius);
}

/* Fills in all of the hit but its id. The shape's bounds touch the ray's, and the hit is no earlier than their entry.
 */
bool sp_thick_ray_hits(const sp_ray *ray, double radius, const sp_shape *shape, sp_hit *hit);

#endif
