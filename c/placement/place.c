#include "placement/seed.h"
#include "spacepart.h"

#include <math.h>

/* The first `wanted` steps of a Fisher-Yates shuffle. */
SP_COLD sp_status sp_place(double *points, int32_t count, int32_t wanted, double seed) {
  if (wanted < 0) return SP_NEGATIVE_SIZE;
  if (wanted > count) return SP_BAD_OPTION;
  if (!isfinite(seed) || sp_find_bad_shape(SP_POINT, points, count) >= 0) return SP_BAD_NUMBER;
  sp_random random = sp_random_from_seed(seed);
  for (int32_t i = 0; i < wanted; i++) {
    double *next = &points[2 * (size_t)i];
    double *picked = &next[2 * (size_t)sp_random_below(&random, count - i)];
    for (int axis = 0; axis < 2; axis++) {
      double kept = next[axis];
      next[axis] = picked[axis];
      picked[axis] = kept;
    }
  }
  return SP_OK;
}
