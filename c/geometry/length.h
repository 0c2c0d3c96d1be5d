/* The length of a vector. Every distance is rounded as this rounds it, so that all queries agree about a rim. */
#ifndef SP_GEOMETRY_LENGTH_H
#define SP_GEOMETRY_LENGTH_H

#include "base/compiler.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

/* Squares below this are close to underflow. Such lengths are first scaled up by a power of two, which is exact. */
#define SP_TINY_LENGTH 0x1p-450
#define SP_TINY_SQUARE (SP_TINY_LENGTH * SP_TINY_LENGTH)
#define SP_TINY_SCALE 0x1p600

SP_INLINE double sp_length(double dx, double dy) {
  double squared = dx * dx + dy * dy;
  if (__builtin_expect(squared >= SP_TINY_SQUARE, 1)) return sqrt(squared);
  dx *= SP_TINY_SCALE;
  dy *= SP_TINY_SCALE;
  return sqrt(dx * dx + dy * dy) / SP_TINY_SCALE;
}

/* The largest number whose square root is at most `length`, so that a search can compare squares and take no roots.
 * It is the square of the length, or the next double. */
SP_INLINE double sp_largest_square(double length) {
  double square = length * length, next;
  uint64_t bits;
  memcpy(&bits, &square, sizeof bits);
  bits += square < INFINITY;
  memcpy(&next, &bits, sizeof next);
  return sqrt(next) <= length ? next : square;
}

#endif
