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
  int exponent = 0;
  if (dx * dx + dy * dy < 0x1p-60) {
    /* Scaling the direction to about 1 by a power of two loses nothing, and keeps its products from underflowing. */
    (void)frexp(sp_max(fabs(dx), fabs(dy)), &exponent);
    dx = ldexp(dx, -exponent);
    dy = ldexp(dy, -exponent);
  }
  double start_x = x - segment->x0, start_y = y - segment->y0;
  double end_x = x - segment->x1, end_y = y - segment->y1;
  if (start_x * dx + start_y * dy <= 0) return sp_length(start_x, start_y);
  if (end_x * dx + end_y * dy >= 0) return sp_length(end_x, end_y);
  return fabs(sp_side_scaled(segment, x, y, -exponent)) / sp_length(dx, dy);
}
