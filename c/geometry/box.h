/* Axis-aligned boxes. Every test here is monotonic in floating point: what holds for a box holds for any box round it.
 * That is why pruning a node can never lose an item. */
#ifndef SP_GEOMETRY_BOX_H
#define SP_GEOMETRY_BOX_H

#include "base/simd.h"
#include "geometry/length.h"
#include "spacepart.h"

#include <math.h>

/* Uniting it with any box gives that box. */
#define SP_EMPTY_BOX ((sp_box){INFINITY, INFINITY, -INFINITY, -INFINITY})
#define SP_WHOLE_PLANE ((sp_box){-INFINITY, -INFINITY, INFINITY, INFINITY})

/* Both return `a` when `b` is NaN. They go through a vector because WASM has no other such min without a branch. */
SP_INLINE double sp_min(double a, double b) { return sp_f64x2_min(sp_f64x2_splat(a), sp_f64x2_splat(b))[0]; }
SP_INLINE double sp_max(double a, double b) { return sp_f64x2_max(sp_f64x2_splat(a), sp_f64x2_splat(b))[0]; }

SP_INLINE double sp_clamp(double value, double min, double max) {
  return value < min ? min : value > max ? max : value;
}

SP_INLINE bool sp_is_coordinate(double value) { return fabs(value) <= SP_MAX_COORDINATE; }
SP_INLINE bool sp_is_point(double x, double y) { return sp_is_coordinate(x) && sp_is_coordinate(y); }

SP_INLINE sp_status sp_box_check(const sp_box *box) {
  if (!sp_is_point(box->min_x, box->min_y) || !sp_is_point(box->max_x, box->max_y)) return SP_BAD_NUMBER;
  return box->min_x <= box->max_x && box->min_y <= box->max_y ? SP_OK : SP_INVERTED_BOX;
}

/* A box to search in may be infinite. */
SP_INLINE sp_status sp_search_box_check(const sp_box *box) {
  if (box->min_x <= box->max_x && box->min_y <= box->max_y) return SP_OK;
  return isunordered(box->min_x, box->max_x) || isunordered(box->min_y, box->max_y) ? SP_BAD_NUMBER : SP_INVERTED_BOX;
}

/* Touching counts. */
SP_INLINE bool sp_box_touches(const sp_box *a, const sp_box *b) {
  return (a->min_x <= b->max_x) & (b->min_x <= a->max_x) & (a->min_y <= b->max_y) & (b->min_y <= a->max_y);
}

/* The same on both axes at once, for where the compiler would branch on each side. */
SP_INLINE bool sp_box_touches_at_once(const sp_box *a, const sp_box *b) {
  return !sp_any_bit((sp_i64x2)((sp_f64x2_load(&a->min_x) > sp_f64x2_load(&b->max_x)) |
                                (sp_f64x2_load(&b->min_x) > sp_f64x2_load(&a->max_x))));
}

/* Touching does not count. */
SP_INLINE bool sp_box_overlaps(const sp_box *a, const sp_box *b) {
  return (a->min_x < b->max_x) & (b->min_x < a->max_x) & (a->min_y < b->max_y) & (b->min_y < a->max_y);
}

SP_INLINE bool sp_box_contains(const sp_box *outer, const sp_box *inner) {
  return (outer->min_x <= inner->min_x) & (inner->max_x <= outer->max_x) & (outer->min_y <= inner->min_y) &
         (inner->max_y <= outer->max_y);
}

SP_INLINE sp_box sp_box_union(const sp_box *a, const sp_box *b) {
  return (sp_box){sp_min(a->min_x, b->min_x), sp_min(a->min_y, b->min_y), sp_max(a->max_x, b->max_x),
                  sp_max(a->max_y, b->max_y)};
}

/* Of two that touch. */
SP_INLINE sp_box sp_box_intersection(const sp_box *a, const sp_box *b) {
  return (sp_box){sp_max(a->min_x, b->min_x), sp_max(a->min_y, b->min_y), sp_min(a->max_x, b->max_x),
                  sp_min(a->max_y, b->max_y)};
}

SP_INLINE sp_box sp_box_round_all(const sp_box *boxes, int32_t count) {
  sp_box all = SP_EMPTY_BOX;
  for (int32_t i = 0; i < count; i++) all = sp_box_union(&all, &boxes[i]);
  return all;
}

SP_INLINE bool sp_box_is_empty(const sp_box *box) { return box->min_x > box->max_x; }

SP_INLINE sp_box sp_box_grown(const sp_box *box, double margin) {
  return (sp_box){box->min_x - margin, box->min_y - margin, box->max_x + margin, box->max_y + margin};
}

SP_INLINE double sp_box_width(const sp_box *box) { return box->max_x - box->min_x; }
SP_INLINE double sp_box_height(const sp_box *box) { return box->max_y - box->min_y; }
SP_INLINE double sp_box_half_perimeter(const sp_box *box) { return sp_box_width(box) + sp_box_height(box); }

/* The largest size of a coordinate, which rounding errors are in proportion to. */
SP_INLINE double sp_box_magnitude(const sp_box *box) {
  return sp_max(sp_max(-box->min_x, box->max_x), sp_max(-box->min_y, box->max_y));
}

SP_INLINE sp_axis sp_other_axis(sp_axis axis) { return axis == SP_AXIS_X ? SP_AXIS_Y : SP_AXIS_X; }

SP_INLINE double sp_box_min(const sp_box *box, sp_axis axis) { return axis == SP_AXIS_X ? box->min_x : box->min_y; }
SP_INLINE double sp_box_max(const sp_box *box, sp_axis axis) { return axis == SP_AXIS_X ? box->max_x : box->max_y; }
SP_INLINE double sp_box_center(const sp_box *box, sp_axis axis) {
  return (sp_box_min(box, axis) + sp_box_max(box, axis)) / 2;
}

/* The box with other sides on one axis. */
SP_INLINE sp_box sp_box_between(const sp_box *box, sp_axis axis, double min, double max) {
  return axis == SP_AXIS_X ? (sp_box){min, box->min_y, max, box->max_y} : (sp_box){box->min_x, min, box->max_x, max};
}

/* Quadrants are numbered in reading order: 0 is the top left, 1 the top right, 2 the bottom left. */
SP_INLINE sp_box sp_box_quadrant(const sp_box *box, int32_t quadrant) {
  double xs[] = {box->min_x, sp_box_center(box, SP_AXIS_X), box->max_x};
  double ys[] = {box->min_y, sp_box_center(box, SP_AXIS_Y), box->max_y};
  int32_t column = quadrant % 2, row = quadrant / 2;
  return (sp_box){xs[column], ys[row], xs[column + 1], ys[row + 1]};
}

/* x on a tie. */
SP_INLINE sp_axis sp_box_longer_axis(const sp_box *box) {
  return sp_box_width(box) >= sp_box_height(box) ? SP_AXIS_X : SP_AXIS_Y;
}

/* To (x, y) from the box's nearest point, which is (x, y) itself inside the box. */
SP_INLINE sp_f64x2 sp_box_offset(const sp_box *box, double x, double y) {
  sp_f64x2 point = {x, y};
  return point - sp_f64x2_min(sp_f64x2_max(point, sp_f64x2_load(&box->min_x)), sp_f64x2_load(&box->max_x));
}

SP_INLINE double sp_box_distance_squared(const sp_box *box, double x, double y) {
  sp_f64x2 offset = sp_box_offset(box, x, y);
  return offset[0] * offset[0] + offset[1] * offset[1];
}

SP_INLINE double sp_box_distance(const sp_box *box, double x, double y) {
  sp_f64x2 offset = sp_box_offset(box, x, y);
  return sp_length(offset[0], offset[1]);
}

/* The empty space between two boxes on one axis, or 0. */
SP_INLINE double sp_box_gap(const sp_box *a, const sp_box *b, sp_axis axis) {
  return sp_max(0, sp_max(sp_box_min(a, axis) - sp_box_max(b, axis), sp_box_min(b, axis) - sp_box_max(a, axis)));
}

#endif
