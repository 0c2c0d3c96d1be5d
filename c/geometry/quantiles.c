#include "geometry/quantiles.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/sort.h"

#include <float.h>

enum { SAMPLES_PER_PART = 6, ROUGH_PARTS = 5 };

#define MOST_ASPECT 1e150

sp_quantiles sp_quantiles_of(const sp_box *boxes, int32_t count, int32_t parts) {
  int32_t size = SAMPLES_PER_PART * parts + 1;
  sp_keyed *sample = sp_alloc_array((size_t)size, sizeof *sample);
  sp_f64x2 *marks = sample ? sp_alloc_zeroed((size_t)parts + 1, sizeof *marks) : NULL;
  double reach[] = {0, 0};
  for (sp_axis axis = SP_AXIS_X; marks && axis <= SP_AXIS_Y; axis++) {
    sp_random random = {0};
    for (int32_t i = 0; i < size; i++) {
      const sp_box *box = &boxes[sp_random_below(&random, count)];
      sample[i] = (sp_keyed){sp_box_center(box, axis), i, i};
      reach[axis] += sample[i].key - sp_box_min(box, axis);
    }
    sp_sort(sample, size);
    for (int32_t i = 0; i < size; i += SAMPLES_PER_PART) marks[i / SAMPLES_PER_PART][axis] = sample[i].key;
  }
  sp_free(sample);
  return (sp_quantiles){marks, parts, {reach[0] / size, reach[1] / size}};
}

/* A binary search on both axes at once, with no branch on a mark. */
sp_f64x2 sp_quantile_rank(const sp_quantiles *quantiles, sp_f64x2 point) {
  const sp_f64x2 *marks = quantiles->marks;
  int32_t column = 0, row = 0;
  for (int32_t left = quantiles->parts; left > 1; left -= left / 2) {
    column += left / 2 & -(int32_t)(marks[column + left / 2][0] <= point[0]);
    row += left / 2 & -(int32_t)(marks[row + left / 2][1] <= point[1]);
  }
  sp_f64x2 low = {marks[column][0], marks[row][1]}, high = {marks[column + 1][0], marks[row + 1][1]};
  sp_f64x2 within = (point - low) / (high - low + DBL_MIN), most = sp_f64x2_splat(quantiles->parts);
  return (sp_f64x2){column, row} + sp_f64x2_min(most, sp_f64x2_max(-most, within));
}

sp_box sp_ranked_box(const sp_quantiles *quantiles, const sp_box *box) {
  sp_f64x2 min = sp_quantile_rank(quantiles, sp_f64x2_load(&box->min_x));
  sp_f64x2 max = sp_quantile_rank(quantiles, sp_f64x2_load(&box->max_x));
  return (sp_box){min[0], min[1], max[0], max[1]};
}

static double aspect_of(double width, double height) {
  return width == height ? 1 : sp_clamp(width / height, 1 / MOST_ASPECT, MOST_ASPECT);
}

double sp_aspect_at(const sp_quantiles *quantiles, const sp_box *ranks) {
  double sizes[2];
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    int32_t first = (int32_t)sp_clamp(sp_box_min(ranks, axis) - 1, 0, quantiles->parts - 1);
    int32_t last = (int32_t)sp_clamp(sp_box_max(ranks, axis) + 2, first + 1, quantiles->parts);
    sizes[axis] = fabs(quantiles->marks[last][axis] - quantiles->marks[first][axis]) / (last - first);
  }
  return aspect_of(sizes[SP_AXIS_X], sizes[SP_AXIS_Y]);
}

double sp_typical_aspect(const sp_box *boxes, int32_t count) {
  sp_f64x2 *marks = sp_quantiles_of(boxes, count, ROUGH_PARTS).marks;
  if (!marks) return 1;
  sp_keyed sizes[2][ROUGH_PARTS];
  for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y; axis++) {
    for (int32_t i = 0; i < ROUGH_PARTS; i++) {
      sizes[axis][i] = (sp_keyed){fabs(marks[i + 1][axis] - marks[i][axis]), i, i};
    }
    sp_sort(sizes[axis], ROUGH_PARTS);
  }
  sp_free(marks);
  return aspect_of(sizes[SP_AXIS_X][ROUGH_PARTS / 2].key, sizes[SP_AXIS_Y][ROUGH_PARTS / 2].key);
}
