#include "geometry/shape.h"

#include "base/simd.h"

sp_status sp_shape_check(sp_shape_kind kind, const double *numbers) {
  for (int32_t i = 0; i < sp_numbers_per_shape(kind); i++) {
    if (!sp_is_coordinate(numbers[i])) return SP_BAD_NUMBER;
  }
  if (kind == SP_BOX && (numbers[0] > numbers[2] || numbers[1] > numbers[3])) return SP_INVERTED_BOX;
  return kind == SP_CIRCLE && numbers[2] < 0 ? SP_NEGATIVE_SIZE : SP_OK;
}

/* The same checks for a whole list, two numbers at a time and without a branch. */
static bool all_valid(sp_shape_kind kind, const double *numbers, size_t count) {
  size_t stride = (size_t)sp_numbers_per_shape(kind);
  sp_f64x2 limit = sp_f64x2_splat(SP_MAX_COORDINATE);
  sp_i64x2 valid = {-1, -1};
  for (const double *end = numbers + count * stride; numbers < end; numbers += stride) {
    sp_f64x2 first = sp_f64x2_load(numbers);
    sp_f64x2 last = sp_f64x2_load(numbers + stride - 2);
    if (kind == SP_BOX) {
      valid &= (sp_i64x2)((-limit <= first) & (first <= last) & (last <= limit));
    } else {
      sp_f64x2 least = {-SP_MAX_COORDINATE, kind == SP_CIRCLE ? 0 : -SP_MAX_COORDINATE};
      valid &= (sp_i64x2)((-limit <= first) & (first <= limit) & (least <= last) & (last <= limit));
    }
  }
  return valid[0] && valid[1];
}

int32_t sp_find_bad_shape(sp_shape_kind kind, const double *numbers, int32_t count) {
  if (count <= 0 || all_valid(kind, numbers, (size_t)count)) return -1;
  int32_t position = 0;
  while (sp_shape_check(kind, numbers + (size_t)position * (size_t)sp_numbers_per_shape(kind)) == SP_OK) position++;
  return position;
}

static bool circle_meets(const sp_shape *shape, const sp_shape *other, bool touching) {
  const sp_circle *circle = &shape->circle;
  if (other->kind == SP_CIRCLE) return sp_circles_meet(circle, &other->circle, touching);
  if (sp_shape_is_slanted(other)) {
    /* The exact test first: it guarantees that the two share a grid cell, whatever the distance rounds to. */
    return sp_segment_meets_box(&other->segment, &shape->bounds, true) &&
           sp_within(sp_segment_distance(&other->segment, circle->x, circle->y), circle->radius, touching);
  }
  sp_box center = {circle->x, circle->y, circle->x, circle->y};
  return sp_within(sp_box_distance(&other->bounds, circle->x, circle->y), circle->radius, touching) ||
         sp_box_overlaps(&center, &other->bounds);
}

bool sp_shapes_meet(const sp_shape *a, const sp_shape *b, bool touching) {
  if (b->kind == SP_CIRCLE || (a->kind != SP_CIRCLE && sp_shape_is_slanted(b))) {
    const sp_shape *simpler = a;
    a = b;
    b = simpler;
  }
  if (a->kind == SP_CIRCLE) return circle_meets(a, b, touching);
  if (sp_shape_is_slanted(b)) return sp_segments_meet(&a->segment, &b->segment, touching);
  if (sp_shape_is_slanted(a)) return sp_segment_meets_box(&a->segment, &b->bounds, touching);
  return touching || sp_box_overlaps(&a->bounds, &b->bounds);
}

double sp_shape_distance(const sp_shape *shape, double x, double y) {
  if (shape->kind == SP_CIRCLE) return sp_circle_distance(&shape->circle, &shape->bounds, x, y);
  double to_bounds = sp_box_distance(&shape->bounds, x, y);
  return sp_shape_is_slanted(shape) ? sp_max(to_bounds, sp_segment_distance(&shape->segment, x, y)) : to_bounds;
}

int32_t sp_shape_corners(const sp_shape *shape, double corners[4][2]) {
  const sp_box *box = &shape->bounds;
  if (shape->kind == SP_CIRCLE || shape->kind == SP_SEGMENT) {
    memcpy(corners, &shape->segment, sizeof shape->segment);
    return shape->kind == SP_CIRCLE ? 1 : 2;
  }
  double round_box[] = {box->min_x, box->min_y, box->max_x, box->min_y, box->max_x, box->max_y, box->min_x, box->max_y};
  memcpy(corners, round_box, sizeof round_box);
  return box->min_x == box->max_x && box->min_y == box->max_y ? 1 : 4;
}

/* Whether some corner of a, rounded by its radius, is within the distance of b. */
static bool corner_within(const sp_shape *a, const sp_shape *b, double distance) {
  double corners[4][2], reach = (sp_shape_radius(a) + sp_shape_radius(b)) + distance;
  for (int32_t i = sp_shape_corners(a, corners) - 1; i >= 0; i--) {
    double x = corners[i][0], y = corners[i][1];
    double apart = b->kind == SP_CIRCLE ? sp_length(x - b->circle.x, y - b->circle.y) : sp_shape_distance(b, x, y);
    if (apart <= reach) return true;
  }
  return false;
}

SP_INLINE bool is_point(const sp_shape *shape) {
  const sp_box *box = &shape->bounds;
  return box->min_x == box->max_x && box->min_y == box->max_y && sp_shape_radius(shape) == 0;
}

bool sp_shapes_within(const sp_shape *a, const sp_shape *b, double distance) {
  if (is_point(a)) return sp_shape_distance(b, a->bounds.min_x, a->bounds.min_y) <= distance;
  if (is_point(b)) return sp_shape_distance(a, b->bounds.min_x, b->bounds.min_y) <= distance;
  double gap = sp_length(sp_box_gap(&a->bounds, &b->bounds, SP_AXIS_X), sp_box_gap(&a->bounds, &b->bounds, SP_AXIS_Y));
  if (gap > sp_widest_gap(distance)) return false;
  if (a->kind == SP_CIRCLE) return corner_within(a, b, distance);
  if (b->kind == SP_CIRCLE) return corner_within(b, a, distance);
  if (!sp_shape_is_slanted(a) && !sp_shape_is_slanted(b)) return gap <= distance;
  /* Shapes with straight sides that do not meet are nearest at a corner of one of them. */
  return (gap == 0 && sp_shapes_meet(a, b, true)) || corner_within(a, b, distance) || corner_within(b, a, distance);
}
