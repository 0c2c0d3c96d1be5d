#include "geometry/ray.h"

#include "base/simd.h"

void sp_set_normal(sp_hit *hit, double x, double y) {
  double longer = sp_max(fabs(x), fabs(y));
  x /= longer;
  y /= longer;
  double length = sqrt(x * x + y * y);
  hit->normal_x = x / length + 0.0;
  hit->normal_y = y / length + 0.0;
}

static void hit_box(const sp_ray *ray, const sp_box *box, bool enters_y_last, sp_hit *hit) {
  if (hit->t == 0) return;
  bool has_width = box->min_x < box->max_x, has_height = box->min_y < box->max_y;
  if (!has_width && !has_height) {
    sp_set_normal(hit, -ray->dx, -ray->dy);
    return;
  }

  bool from_the_side = !has_width ? ray->dx != 0 : !has_height ? ray->dy == 0 : !enters_y_last;
  hit->normal_x = from_the_side * (1 - 2 * (ray->dx > 0));
  hit->normal_y = !from_the_side * (1 - 2 * (ray->dy > 0));
}

static bool hit_slanted(const sp_ray *ray, const sp_segment *wall, sp_hit *hit) {
  const sp_segment *path = &ray->path;
  if (!sp_segments_meet(path, wall, true)) return false;
  double before = sp_side(wall, path->x0, path->y0), after = sp_side(wall, path->x1, path->y1);
  if (before == 0) {
    /* The ray starts on the wall, or runs along it and meets its end where it enters its bounds. */
    if (hit->t > 0) sp_set_normal(hit, -ray->dx, -ray->dy);
    return true;
  }
  if (fabs(before - after) < 0x1p-900) {
    enum { OUT_OF_UNDERFLOW = 1400 };
    before = sp_side_scaled(wall, path->x0, path->y0, OUT_OF_UNDERFLOW);
    after = sp_side_scaled(wall, path->x1, path->y1, OUT_OF_UNDERFLOW);
  }
  hit->t = sp_max(hit->t, before / (before - after));
  double facing = before > 0 ? 1 : -1;
  sp_set_normal(hit, (wall->y0 - wall->y1) * facing, (wall->x1 - wall->x0) * facing);
  return true;
}

static bool hit_circle(const sp_ray *ray, const sp_circle *circle, sp_hit *hit) {
  const sp_segment *path = &ray->path;
  /* A start just outside the bounds can round to being on the circle, but such a ray still has a way to go. */
  if (hit->t == 0 && sp_circles_meet(circle, &(sp_circle){path->x0, path->y0, 0}, true)) return true;
  if (ray->dx == 0 && ray->dy == 0) return false;
  /* Scaling (dx, dy) to about 1 by a power of two loses nothing, and keeps the fourth powers below in range. */
  int exponent;
  (void)frexp(sp_max(fabs(ray->dx), fabs(ray->dy)), &exponent);
  double dx = ldexp(ray->dx, -exponent), dy = ldexp(ray->dy, -exponent);
  double length_squared = dx * dx + dy * dy;
  double along = (circle->x - path->x0) * dx + (circle->y - path->y0) * dy;
  /* The lengths across a tiny circle are scaled up too, until they have been squared. */
  double scale = circle->radius < SP_TINY_LENGTH ? SP_TINY_SCALE : 1, radius = circle->radius * scale;
  double across = sp_side_scaled(path, circle->x, circle->y, -exponent) * scale;
  double discriminant = length_squared * (radius * radius) - across * across;
  double half_chord = sqrt(sp_max(0, discriminant));
  double t = ldexp((along - half_chord / scale) / length_squared, -exponent);
  bool ends_inside = sp_circles_meet(circle, &(sp_circle){path->x1, path->y1, 0}, true);
  if (!ends_inside && (discriminant < 0 || along < 0 || t > 1)) return false;
  hit->t = sp_max(hit->t, sp_min(t, 1));
  if (half_chord == 0 && fabs(across) < DBL_MIN) {
    half_chord = 1; /* A circle too small to have sides faces the ray, like a point. */
  }
  sp_set_normal(hit, across * dy - half_chord * dx, -across * dx - half_chord * dy);
  return true;
}

/* The point that is hit: on the face itself when there is one, and never outside the shape's bounds. */
static void place_hit(const sp_ray *ray, const sp_box *bounds, bool boxlike, sp_hit *hit) {
  sp_f64x2 min = sp_f64x2_load(&bounds->min_x), max = sp_f64x2_load(&bounds->max_x);
  sp_f64x2 normal = boxlike ? (sp_f64x2){hit->normal_x, hit->normal_y} : sp_f64x2_splat(0);
  sp_f64x2 point = sp_f64x2_load(&ray->path.x0) + hit->t * sp_f64x2_load(&ray->dx);
  point = sp_f64x2_min(sp_f64x2_max(point, min), max);
  point = sp_f64x2_choose(normal == -1, min, sp_f64x2_choose(normal == 1, max, point));
  hit->x = point[0];
  hit->y = point[1];
}

bool sp_ray_hits(const sp_ray *ray, const sp_shape *shape, sp_hit *hit) {
  const sp_box *bounds = &shape->bounds;
  sp_slabs slabs = sp_slab_test(ray, bounds);
  /* When the ray only grazes the bounds, the exact test decides. */
  if (!sp_is_surely_before(slabs.enter, slabs.exit) &&
      (sp_is_surely_before(slabs.exit, slabs.enter) || !sp_segment_meets_box(&ray->path, bounds, true))) {
    return false;
  }
  *hit = (sp_hit){.t = slabs.enter};
  bool slanted = sp_shape_is_slanted(shape);
  if (slanted ? !hit_slanted(ray, &shape->segment, hit)
              : shape->kind == SP_CIRCLE && !hit_circle(ray, &shape->circle, hit)) {
    return false;
  }
  bool boxlike = !slanted && shape->kind != SP_CIRCLE;
  if (boxlike) hit_box(ray, bounds, slabs.y_enter >= slabs.x_enter, hit);
  place_hit(ray, bounds, boxlike, hit);
  return true;
}
