#ifndef SP_GEOMETRY_SEGMENT_H
#define SP_GEOMETRY_SEGMENT_H

#include "base/simd.h"
#include "geometry/box.h"
#include "geometry/side.h"

SP_INLINE sp_box sp_segment_bounds(const sp_segment *segment) {
  sp_f64x2 start = sp_f64x2_load(&segment->x0), end = sp_f64x2_load(&segment->x1);
  sp_f64x2 min = sp_f64x2_min(start, end), max = sp_f64x2_max(end, start);
  return (sp_box){min[0], min[1], max[0], max[1]};
}

/* How far the box is from a slanted segment's whole line, times the segment's length. Negative if the line crosses it.
 */
SP_INLINE double sp_gap_from_line(const sp_segment *line, const sp_box *box) {
  double dx = line->x1 - line->x0, dy = line->y1 - line->y0;
  double left = (box->min_x - line->x0) * dy, right = (box->max_x - line->x0) * dy;
  double top = (box->min_y - line->y0) * dx, bottom = (box->max_y - line->y0) * dx;
  return sp_max(sp_min(left, right) - sp_max(top, bottom), sp_min(top, bottom) - sp_max(left, right));
}

/* Both are exact. Without `touching`, a contact that a tiny move would undo does not count. */
bool sp_segment_meets_box(const sp_segment *segment, const sp_box *box, bool touching);
bool sp_segments_meet(const sp_segment *a, const sp_segment *b, bool touching);

double sp_segment_distance(const sp_segment *segment, double x, double y);

#endif
