#include "geometry/segment.h"

/* Whether two points are on opposite sides of a line, or with `touching`, not both on the same side. */
static bool straddles(const sp_segment *line, sp_segment points, bool touching) {
  double first = sp_side(line, points.x0, points.y0);
  double second = sp_side(line, points.x1, points.y1);
  int product = ((first > 0) - (first < 0)) * ((second > 0) - (second < 0));
  return touching ? product <= 0 : product < 0;
}

bool sp_segment_meets_box(const sp_segment *segment, const sp_box *box, bool touching) {
  sp_box bounds = sp_segment_bounds(segment);
  if (!(touching ? sp_box_touches(&bounds, box) : sp_box_overlaps(&bounds, box))) return false;
  if (segment->x0 == segment->x1 || segment->y0 == segment->y1) return true;
  /* Only the part within the segment's bounds matters, and that part is finite. */
  sp_box part = sp_box_intersection(box, &bounds);
  bool descends = (segment->x0 < segment->x1) == (segment->y0 < segment->y1);
  sp_segment crossing_diagonal = {part.min_x, descends ? part.max_y : part.min_y, part.max_x,
                                  descends ? part.min_y : part.max_y};
  return straddles(segment, crossing_diagonal, touching);
}

bool sp_segments_meet(const sp_segment *a, const sp_segment *b, bool touching) {
  sp_box a_bounds = sp_segment_bounds(a);
  sp_box b_bounds = sp_segment_bounds(b);
  return sp_box_touches(&a_bounds, &b_bounds) && straddles(a, *b, touching) && straddles(b, *a, touching);
}

double sp_segment_distance(const sp_segment *segment, double x, double y) {
  double dx = segment->x1 - segment->x0, dy = segment->y1 - segment->y0;
  double start_x = x - segment->x0, start_y = y - segment->y0;
  double end_x = x - segment->x1, end_y = y - segment->y1;
  double length_squared = dx * dx + dy * dy;
  bool too_short_to_square = length_squared < 0x1p-900;
  if (start_x * dx + start_y * dy <= 0 || end_x * dx + end_y * dy >= 0 || too_short_to_square) {
    return sqrt(sp_min(start_x * start_x + start_y * start_y, end_x * end_x + end_y * end_y));
  }
  return fabs(sp_side(segment, x, y)) / sqrt(length_squared);
}
