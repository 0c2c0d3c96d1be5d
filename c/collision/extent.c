#include "collision/extent.h"

/* On both axes. */
SP_INLINE sp_f64x2 snapped_size(sp_f64x2 low, sp_f64x2 high) {
  sp_f64x2 size = high - low;
  /* Twice the greatest power of two that is not above the magnitude. */
  sp_f64x2 coarse = 2 * (sp_f64x2)((sp_i64x2)sp_f64x2_max(-low, high) & 0x7ff0000000000000);
  sp_f64x2 snapped = (size + coarse) - coarse;
  return sp_f64x2_choose(snapped > 0, snapped, size);
}

void sp_box_align(sp_box *box, sp_axis axis, bool max_edge, double position) {
  sp_extent old = sp_extent_of(box, axis);
  double edge = max_edge ? old.max : old.min;
  double other = max_edge ? old.min : old.max;
  if (position == edge) return;
  double size = snapped_size(sp_f64x2_splat(old.min), sp_f64x2_splat(old.max))[0];
  double follows = max_edge ? position - size : position + size;
  other = position > edge ? sp_max(other, follows) : sp_min(other, follows);
  sp_box_set_extent(box, axis, max_edge ? (sp_extent){other, position} : (sp_extent){position, other});
}

void sp_box_shift(sp_box *box, sp_f64x2 delta) {
  sp_f64x2 low = sp_low_corner(box), high = sp_high_corner(box);
  sp_i64x2 resized = snapped_size(low + delta, high + delta) != snapped_size(low, high), waits = resized | (delta == 0);
  sp_set_corners(box, sp_f64x2_choose(waits, low, low + delta), sp_f64x2_choose(waits, high, high + delta));
  if (!sp_any_bit(resized)) return;
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    bool forwards = delta[axis] > 0;
    if (resized[axis]) sp_box_align(box, axis, forwards, (forwards ? high : low)[axis] + delta[axis]);
  }
}

/* Not the length of the intersection, which is too short when one extent covers the other. */
static sp_way_out way_out_along(const sp_box *a, const sp_box *b, sp_axis axis) {
  double back = sp_box_max(a, axis) - sp_box_min(b, axis);
  double forth = sp_box_max(b, axis) - sp_box_min(a, axis);
  return (sp_way_out){axis, back <= forth ? -1 : 1, sp_min(back, forth)};
}

sp_way_out sp_find_way_out(const sp_box *a, const sp_box *b, sp_push_axis axis) {
  sp_way_out x = way_out_along(a, b, SP_AXIS_X);
  sp_way_out y = way_out_along(a, b, SP_AXIS_Y);
  return axis == SP_PUSH_X || (axis == SP_PUSH_LEAST && x.depth < y.depth) ? x : y;
}

bool sp_overlaps_by_rounding(const sp_box *box, const sp_box *wall, sp_axis axis) {
  sp_extent extent = sp_extent_of(box, axis);
  double size = extent.max - extent.min;
  /* The size may have been rounded a move further from the origin. */
  double rounding = 4 * sp_hair(sp_extent_magnitude(extent) + 16 * size);
  return way_out_along(box, wall, axis).depth <= sp_min(rounding, sp_min(size, sp_box_half_perimeter(wall)) * 0x1p-10);
}

void sp_take_way_out(sp_box *a, sp_box *b, const sp_way_out *way, double share) {
  double edge_of_a = sp_extent_back(sp_extent_of(a, way->axis), way->direction);
  double edge_of_b = sp_extent_front(sp_extent_of(b, way->axis), way->direction);
  double meeting = share == 1 ? edge_of_b : edge_of_a + (edge_of_b - edge_of_a) * share;
  sp_box_align(a, way->axis, way->direction < 0, meeting);
  sp_box_align(b, way->axis, way->direction > 0, meeting);
}
