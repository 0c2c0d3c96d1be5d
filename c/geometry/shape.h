/* The narrow phase. No test here accepts a shape whose bounds it would refuse, and no distance is less than the
 * distance to the bounds, so a broad phase that looks only at bounds gives the same answers as brute force. */
#ifndef SP_GEOMETRY_SHAPE_H
#define SP_GEOMETRY_SHAPE_H

#include "geometry/segment.h"

typedef struct sp_circle {
  double x, y, radius;
} sp_circle;

typedef struct sp_shape {
  sp_box bounds; /* all there is to a point or a box */
  union {
    sp_circle circle;
    sp_segment segment;
  };
  sp_shape_kind kind;
} sp_shape;

SP_INLINE int32_t sp_numbers_per_shape(sp_shape_kind kind) { return kind == SP_POINT ? 2 : kind == SP_CIRCLE ? 3 : 4; }

SP_INLINE bool sp_is_its_own_bounds(sp_shape_kind kind) { return kind == SP_POINT || kind == SP_BOX; }

SP_INLINE sp_box sp_circle_bounds(const sp_circle *circle) {
  return sp_box_grown(&(sp_box){circle->x, circle->y, circle->x, circle->y}, circle->radius);
}

/* `numbers` are in the order that sp_shape_kind lists. */
SP_INLINE sp_box sp_bounds_of(sp_shape_kind kind, const double *numbers) {
  switch (kind) {
  case SP_POINT:
    return (sp_box){numbers[0], numbers[1], numbers[0], numbers[1]};
  case SP_CIRCLE:
    return sp_circle_bounds(&(sp_circle){numbers[0], numbers[1], numbers[2]});
  case SP_SEGMENT:
    return sp_segment_bounds(&(sp_segment){numbers[0], numbers[1], numbers[2], numbers[3]});
  default:
    return (sp_box){numbers[0], numbers[1], numbers[2], numbers[3]};
  }
}

/* One coordinate of a point of the shape: a circle's centre, a segment's start or a box's first corner. */
SP_INLINE double sp_shape_anchor(const sp_shape *shape, sp_axis axis) {
  if (shape->kind == SP_CIRCLE) return axis == SP_AXIS_X ? shape->circle.x : shape->circle.y;
  if (shape->kind == SP_SEGMENT) return axis == SP_AXIS_X ? shape->segment.x0 : shape->segment.y0;
  return sp_box_min(&shape->bounds, axis);
}

sp_status sp_shape_check(sp_shape_kind kind, const double *numbers);

SP_INLINE bool sp_within(double distance, double reach, bool touching) {
  return touching ? distance <= reach : distance < reach;
}

SP_INLINE bool sp_circles_meet(const sp_circle *a, const sp_circle *b, bool touching) {
  double dx = a->x - b->x, dy = a->y - b->y, reach = a->radius + b->radius;
  double squared = dx * dx + dy * dy, excess = squared - reach * reach;
  /* Squares are quicker, and give the same answer unless they are nearly equal. */
  if (__builtin_expect(fabs(excess) > squared * 0x1p-49 + SP_TINY_SQUARE, 1)) return excess < 0;
  return sp_within(sp_length(dx, dy), reach, touching);
}

/* For shapes whose bounds touch. Without `touching`, a contact that a tiny move would undo does not count. */
bool sp_shapes_meet(const sp_shape *a, const sp_shape *b, bool touching);

/* Both are 0 in or on the shape. */
SP_INLINE double sp_circle_distance(const sp_circle *circle, const sp_box *bounds, double x, double y) {
  return sp_max(sp_box_distance(bounds, x, y), sp_length(x - circle->x, y - circle->y) - circle->radius);
}
double sp_shape_distance(const sp_shape *shape, double x, double y);

/* Bounds further apart than this hold no shapes within the distance. It leaves room for a circle's bounds,
 * which are rounded. */
SP_INLINE double sp_widest_gap(double distance) { return distance * (1 + 0x1p-30); }

/* A box that touches the bounds of every shape within the distance of one with these bounds. */
SP_INLINE sp_box sp_bounds_within(const sp_box *bounds, double distance) {
  return sp_box_grown(bounds, sp_widest_gap(distance) * (1 + 0x1p-50));
}

/* Whether the shapes are no farther apart than the distance, which is above 0. The order of the two makes no
 * difference. If one is a point, this agrees with sp_shape_distance to the last bit. */
bool sp_shapes_within(const sp_shape *a, const sp_shape *b, double distance);

/* Writes the shape's corners in order round it, and returns their count. A circle's one corner is its centre. */
int32_t sp_shape_corners(const sp_shape *shape, double corners[4][2]);

SP_INLINE double sp_shape_radius(const sp_shape *shape) { return shape->kind == SP_CIRCLE ? shape->circle.radius : 0; }

/* Its bounds without its radius. */
SP_INLINE sp_box sp_shape_core(const sp_shape *shape) {
  const sp_circle *circle = &shape->circle;
  return shape->kind == SP_CIRCLE ? (sp_box){circle->x, circle->y, circle->x, circle->y} : shape->bounds;
}

/* A segment along an axis is exactly its bounds, and is tested as a box. */
SP_INLINE bool sp_shape_is_slanted(const sp_shape *shape) {
  return shape->kind == SP_SEGMENT && shape->segment.x0 != shape->segment.x1 && shape->segment.y0 != shape->segment.y1;
}

/* Whether the shape fills its bounds, whatever its kind. */
SP_INLINE bool sp_shape_is_box(const sp_shape *shape) {
  return sp_shape_radius(shape) == 0 && !sp_shape_is_slanted(shape);
}

#endif
