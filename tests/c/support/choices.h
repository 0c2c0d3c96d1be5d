/* The decisions of a random test, read from a fuzzer's bytes or drawn from a seed. */
#ifndef TESTS_CHOICES_H
#define TESTS_CHOICES_H

#include "base/random.h"
#include "geometry/shape.h"

enum { REMEMBERED_NUMBERS = 16, ORDINARY_NUMBERS_ONLY = 0xf8 };

typedef struct choices {
  const uint8_t *bytes; /* NULL to draw from `random`; when they run out, every choice is 0 */
  size_t left;
  sp_random random;
  uint8_t barred_styles;  /* a bit for each way of making a number that is not to be used */
  double origin, spacing; /* of the lattice that many numbers lie on or beside, such as a grid's edges */
  double recent[REMEMBERED_NUMBERS];
  uint32_t made;
} choices;

/* Below `count`, which is at most 65,536. */
int32_t choose(choices *from, int32_t count);
/* A source for many numbers that costs only a few choices. */
choices choose_stream(choices *from);

/* Valid, but as awkward as can be: denormal, huge, -0, or the neighbour of an edge or of an earlier number. */
double choose_number(choices *from);
void choose_shape(choices *from, sp_shape_kind kind, double numbers[4]);
/* Moves a shape a little. */
void choose_nudge(choices *from, sp_shape_kind kind, double numbers[4]);

#endif
