#include "geometry/thick_ray.h"

double sp_thick_ray_entry(const sp_ray *ray, double radius, const sp_box *box) {
  sp_box grown = sp_box_grown(box, radius);
  return sp_ray_entry(ray, &grown);
}

static sp_shape circle_at(double x, double y, double radius) {
  sp_circle circle = {x, y, radius};
  return (sp_shape){.bounds = sp_circle_bounds(&circle), .circle = circle, .kind = SP_CIRCLE};
}

/* How far a point is outside a side, rounded as a search by a circle rounds it. */
static double height_over(const sp_segment *side, const sp_hit *facing, double x, double y) {
  double dx = side->x1 - side->x0, dy = side->y1 - side->y0, length = sqrt(dx * dx + dy * dy);
  if (dx != 0 && dy != 0 && length > 0x1p-450) return -sp_side(side, x, y) / length;
  return (x - side->x0) * facing->normal_x + (y - side->y0) * facing->normal_y;
}

/* The side from one corner to the next, met from the outside. A circle that starts a rounding error too near is stopped
 * at once, so one that rests on a wall cannot slip through it. */
static bool hits_side(const sp_ray *ray, double radius, const double *from, const double *to, sp_hit *hit) {
  const sp_segment *path = &ray->path, side = {from[0], from[1], to[0], to[1]};
  double side_x = to[0] - from[0], side_y = to[1] - from[1];
  if (side_x == 0 && side_y == 0) return false;
  sp_set_normal(hit, side_y, -side_x);
  double before = height_over(&side, hit, path->x0, path->y0), after = height_over(&side, hit, path->x1, path->y1);
  if (before < 0 || after >= before || after > radius) return false;
  hit->t = sp_max(0, (before - radius) / (before - after));
  double x = path->x0 - from[0] + hit->t * ray->dx, y = path->y0 - from[1] + hit->t * ray->dy;
  double along = y * hit->normal_x - x * hit->normal_y;
  return along >= 0 && along <= side_y * hit->normal_x - side_x * hit->normal_y;
}

static bool hits_grown_shape(const sp_ray *ray, double radius, const sp_shape *shape, sp_hit *first) {
  double corners[4][2];
  first->t = INFINITY;
  for (int32_t i = 0, count = sp_shape_corners(shape, corners); i < count; i++) {
    sp_shape corner = circle_at(corners[i][0], corners[i][1], sp_shape_radius(shape) + radius);
    sp_hit hit;
    if (sp_ray_hits(ray, &corner, &hit) && hit.t < first->t) *first = hit;
    if (hits_side(ray, radius, corners[i], corners[(i + 1) % count], &hit) && hit.t <= first->t) *first = hit;
  }
  return first->t <= 1;
}

bool sp_thick_ray_hits(const sp_ray *ray, double radius, const sp_shape *shape, sp_hit *hit) {
  sp_box swept = sp_thick_ray_bounds(ray, radius);
  double entry = sp_thick_ray_entry(ray, radius, &shape->bounds);
  if (entry > 1 || !sp_box_touches(&swept, &shape->bounds)) return false;
  sp_shape start = circle_at(ray->path.x0, ray->path.y0, radius);
  bool starts_on = sp_box_touches(&start.bounds, &shape->bounds) && sp_shapes_meet(&start, shape, true);
  *hit = (sp_hit){0};
  if (!starts_on && !hits_grown_shape(ray, radius, shape, hit)) return false;
  if (hit->t == 0 && entry == 0) *hit = (sp_hit){0};
  if (hit->normal_x == 0 && hit->normal_y == 0 && entry > 0) sp_set_normal(hit, -ray->dx, -ray->dy);
  hit->t = sp_max(hit->t, entry);
  hit->x = ray->path.x0 + hit->t * ray->dx;
  hit->y = ray->path.y0 + hit->t * ray->dy;
  return true;
}
