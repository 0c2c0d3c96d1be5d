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

#define SP_ALWAYS ((sp_span){-INFINITY, INFINITY})
#define SP_NEVER ((sp_span){INFINITY, -INFINITY})

/* Adding 0 turns a dx or dy of -0 into 0, so that dividing by it has one meaning. */
SP_INLINE void sp_set_ray(sp_ray *ray, sp_f64x2 start, sp_f64x2 end) {
  sp_f64x2_store(&ray->path.x0, start);
  sp_f64x2_store(&ray->path.x1, end);
  sp_f64x2_store(&ray->dx, (end - start) + 0.0);
}

SP_INLINE sp_ray sp_ray_along(sp_segment path) {
  sp_ray ray;
  sp_set_ray(&ray, (sp_f64x2){path.x0, path.y0}, (sp_f64x2){path.x1, path.y1});
  return ray;
}

/* A slab is the strip between two opposite sides of a box. This is the range of t for which start + t * delta lies in
 * it. A ray that is parallel to the slab is there always or never. */
SP_INLINE sp_span sp_slab(double min, double max, double start, double delta) {
  if (delta == 0) return min <= start && start <= max ? SP_ALWAYS : SP_NEVER;
  double at_min = (min - start) / delta, at_max = (max - start) / delta;
  return delta > 0 ? (sp_span){at_min, at_max} : (sp_span){at_max, at_min};
}

/* The slab test. The ray is in the box while it is in both slabs: from the later entry to the earlier exit.
 *
 *   t         0 ....................................... 1
 *   x slab                    [=======]
 *   y slab            [=======================]
 *   the box                   [=======]     If it leaves one slab before it enters the other, it misses. */
SP_INLINE sp_slabs sp_slab_test(const sp_ray *ray, const sp_box *box) {
  sp_span x = sp_slab(box->min_x, box->max_x, ray->path.x0, ray->dx);
  sp_span y = sp_slab(box->min_y, box->max_y, ray->path.y0, ray->dy);
  double enter = sp_max(0, sp_max(x.enter, y.enter));
  double exit = sp_min(1, sp_min(x.exit, y.exit));
  return (sp_slabs){x.enter, x.exit, y.enter, y.exit, enter, exit};
}

/* Whether one t is before another by more than rounding could explain. */
SP_INLINE bool sp_is_surely_before(double first, double second) { return first * (1 + 0x1p-49) + DBL_MIN < second; }

/* The t at which the ray enters the box, or INFINITY if it surely misses. */
SP_INLINE double sp_ray_entry(const sp_ray *ray, const sp_box *box) {
  sp_slabs slabs = sp_slab_test(ray, box);
  return sp_is_surely_before(slabs.exit, slabs.enter) ? INFINITY : slabs.enter;
}

/* Fills in all of the hit but its id. The hit is never earlier than sp_ray_entry of the shape's bounds. */
bool sp_ray_hits(const sp_ray *ray, const sp_shape *shape, sp_hit *hit);

/* Scales (x, y), which is not (0, 0), to a length of 1. */
void sp_set_normal(sp_hit *hit, double x, double y);

/* The same for any vector. */
SP_INLINE void sp_set_unit(double unit[2], double x, double y) {
  sp_hit hit;
  sp_set_normal(&hit, x, y);
  unit[0] = hit.normal_x;
  unit[1] = hit.normal_y;
}

#endif
