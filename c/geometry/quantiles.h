/* Marks on each axis that divide some boxes into parts with about as many in each. Measured in those parts, the boxes
 * fill a square evenly, whatever the axes' units and however skewed the values are.
 *
 *     boxes    .::::.:.. ..  .   .     .        .
 *     marks    | | |  |      |                  |
 *     rank     0 1 2  3      4                  5 */
#ifndef SP_GEOMETRY_QUANTILES_H
#define SP_GEOMETRY_QUANTILES_H

#include "geometry/box.h"

typedef struct sp_quantiles {
  sp_f64x2 *marks; /* an x and a y each, rising, and one more than there are parts; for sp_free */
  int32_t parts;
  double reach[2]; /* of the mean box, from its centre */
} sp_quantiles;

/* From a sample of the centres, which is the same every time. `marks` is NULL for want of memory. */
sp_quantiles sp_quantiles_of(const sp_box *boxes, int32_t count, int32_t parts);

/* From 0 to `parts` on each axis, and on at the same rate for as far again beyond the outer marks. */
sp_f64x2 sp_quantile_rank(const sp_quantiles *quantiles, sp_f64x2 point);
sp_box sp_ranked_box(const sp_quantiles *quantiles, const sp_box *box);

/* How many times as wide as high the parts are around a box of ranks. It is positive and finite. */
double sp_aspect_at(const sp_quantiles *quantiles, const sp_box *ranks);
/* The same for a part of the median width and height, unless memory runs out, when it is 1. */
double sp_typical_aspect(const sp_box *boxes, int32_t count);

#endif
