/* Rays, which are segments with a direction: t is 0 at the start and 1 at the end. */
#ifndef SP_GEOMETRY_RAY_H
#define SP_GEOMETRY_RAY_H

#include "geometry/shape.h"

#include <float.h>

typedef struct sp_ray {
  sp_segment path;
  double dx, dy;
} sp_ray;

typedef struct sp_span {
  double enter, exit;
} sp_span;

/* Adding 0 turns a step of -0 into 0, so that dividing by it has one meaning. */
SP_INLINE sp_ray sp_ray_along(sp_segment path) {
  return (sp_ray){path, (path.x1 - path.x0) + 0.0, (path.y1 - path.y0) + 0.0};
}

/* The range of t for which start + t * step lies in [min, max]: always or never when the step is 0. */
SP_INLINE sp_span sp_slab(double min, double max, double start, double step) {
  if (step == 0) return min <= start && start <= max ? (sp_span){-INFINITY, INFINITY} : (sp_span){INFINITY, -INFINITY};
  double at_min = (min - start) / step, at_max = (max - start) / step;
  return step > 0 ? (sp_span){at_min, at_max} : (sp_span){at_max, at_min};
}

/* The slab test: the t at which the ray enters the box, or INFINITY if it surely misses. */
double sp_ray_entry(const sp_ray *ray, const sp_box *box);

/* Fills in all of the hit but its id. The hit is never earlier than sp_ray_entry of the shape's bounds. */
bool sp_ray_hits(const sp_ray *ray, const sp_shape *shape, sp_hit *hit);

#endif
