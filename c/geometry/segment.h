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

/* Both are exact. Without `touching`, a contact that a tiny move would undo does not count. */
bool sp_segment_meets_box(const sp_segment *segment, const sp_box *box, bool touching);
bool sp_segments_meet(const sp_segment *a, const sp_segment *b, bool touching);

double sp_segment_distance(const sp_segment *segment, double x, double y);

#endif
