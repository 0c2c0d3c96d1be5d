/* A box's extent on one axis, and how to move it without changing its size.
 *
 * The two edges round separately, so a size read back as max - min can be half a unit in the last place off. Over many
 * moves that would add up. So a size is first snapped to a grid of two such units, which undoes the error of the move
 * before. It changes only when the box gets further from the origin than it has been, by that last place. */
#ifndef SP_COLLISION_EXTENT_H
#define SP_COLLISION_EXTENT_H

#include "geometry/box.h"

#include <float.h>

typedef struct sp_extent {
  double min, max;
} sp_extent;

SP_INLINE sp_extent sp_extent_of(const sp_box *box, sp_axis axis) {
  return (sp_extent){sp_box_min(box, axis), sp_box_max(box, axis)};
}

/* A box's corners, for work on both axes at once. A box that is read this way is quickest if it was written this way.
 */
SP_INLINE sp_f64x2 sp_low_corner(const sp_box *box) { return sp_f64x2_load(&box->min_x); }
SP_INLINE sp_f64x2 sp_high_corner(const sp_box *box) { return sp_f64x2_load(&box->max_x); }
SP_INLINE void sp_set_corners(sp_box *box, sp_f64x2 low, sp_f64x2 high) {
  sp_f64x2_store(&box->min_x, low);
  sp_f64x2_store(&box->max_x, high);
}

SP_INLINE sp_i64x2 sp_axis_lane(sp_axis axis) {
  return (sp_i64x2)((sp_i32x4){SP_AXIS_X, SP_AXIS_X, SP_AXIS_Y, SP_AXIS_Y} == (int32_t)axis);
}

/* A vector along the axis. */
SP_INLINE sp_f64x2 sp_along(sp_axis axis, double length) {
  return (sp_f64x2)((sp_i64x2)sp_f64x2_splat(length) & sp_axis_lane(axis));
}

SP_INLINE void sp_box_set_extent(sp_box *box, sp_axis axis, sp_extent extent) {
  sp_set_corners(box, sp_f64x2_choose(sp_axis_lane(axis), sp_f64x2_splat(extent.min), sp_low_corner(box)),
                 sp_f64x2_choose(sp_axis_lane(axis), sp_f64x2_splat(extent.max), sp_high_corner(box)));
}

/* The edges in front and behind, for a move with the sign of `direction`. */
SP_INLINE double sp_extent_front(sp_extent extent, double direction) { return direction > 0 ? extent.max : extent.min; }
SP_INLINE double sp_extent_back(sp_extent extent, double direction) { return direction > 0 ? extent.min : extent.max; }

SP_INLINE bool sp_extent_overlaps(sp_extent a, sp_extent b) { return a.min < b.max && b.min < a.max; }
SP_INLINE bool sp_box_is_flat(const sp_box *box, sp_axis axis) {
  return sp_box_min(box, axis) == sp_box_max(box, axis);
}
SP_INLINE bool sp_box_has_no_area(const sp_box *box) {
  return sp_box_is_flat(box, SP_AXIS_X) || sp_box_is_flat(box, SP_AXIS_Y);
}

/* sp_box_magnitude for one axis. */
SP_INLINE double sp_extent_magnitude(sp_extent extent) { return sp_max(-extent.min, extent.max); }

/* A few units in the last place: edges that are no further apart were meant to be the same. */
SP_INLINE double sp_hair(double coordinate) { return fabs(coordinate) * 0x1p-50 + DBL_MIN; }

/* sp_box_check, and the same for two more numbers. */
SP_INLINE sp_status sp_check_box_and(const sp_box *box, double x, double y) {
  return sp_is_point(x, y) ? sp_box_check(box) : SP_BAD_NUMBER;
}

/* In both, neither edge moves backwards, so a move never takes a box into what is behind it. */
void sp_box_shift(sp_box *box, sp_f64x2 delta);
/* Moves the min or the max edge exactly to `position`. Adding the distance could leave a rounding overlap. */
void sp_box_align(sp_box *box, sp_axis axis, bool max_edge, double position);

/* The shortest way out of b for a, along one axis. */
typedef struct sp_way_out {
  sp_axis axis;
  double direction; /* -1 or 1 */
  double depth;
} sp_way_out;

sp_way_out sp_find_way_out(const sp_box *a, const sp_box *b, sp_push_axis axis);
/* Whether a box is in a wall, on one axis, by no more than rebuilding it from its corner and size can put it there. */
bool sp_overlaps_by_rounding(const sp_box *box, const sp_box *wall, sp_axis axis);
/* Moves a by `share` of the depth and b by the rest. Both edges are set to one number, so no overlap is left. */
void sp_take_way_out(sp_box *a, sp_box *b, const sp_way_out *way, double share);

#endif
