/* The one question that all tests of segments come down to: on which side of a line does a point lie? */
#ifndef SP_GEOMETRY_SIDE_H
#define SP_GEOMETRY_SIDE_H

#include "base/compiler.h"

typedef struct sp_segment {
  double x0, y0, x1, y1;
} sp_segment;

/* The cross product (end - start) x (point - start), times 2^exponent. Its sign is exact, so it is 0 just when the
 * point is on the line, and its value is good to about 1e-9. */
double sp_side_scaled(const sp_segment *line, double x, double y, int exponent);

SP_INLINE double sp_side(const sp_segment *line, double x, double y) { return sp_side_scaled(line, x, y, 0); }

#endif
