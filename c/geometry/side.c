/* The side of a line, with an exact sign. Floating point settles nearly every case. When its two products almost
 * cancel, the cross product is summed again as one long integer, wide enough for any doubles. */
#include "geometry/side.h"

#include "geometry/box.h"

#include <float.h>
#include <string.h>

enum { DIGIT_BITS = 32, DIGIT_COUNT = 136, MANTISSA_BITS = 52, EXPONENT_BIAS = 1075, LEADING_DIGITS = 3 };

/* A double as sign * mantissa * 2^(exponent - EXPONENT_BIAS). */
typedef struct split_double {
  uint64_t mantissa;
  int32_t exponent, sign;
} split_double;

static split_double split(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  int32_t exponent = (int32_t)(bits >> MANTISSA_BITS) & 0x7ff;
  uint64_t leading_one = (uint64_t)1 << MANTISSA_BITS;
  uint64_t fraction = bits & (leading_one - 1);
  return (split_double){exponent ? fraction | leading_one : fraction, exponent ? exponent : 1, value < 0 ? -1 : 1};
}

SP_COLD static void add_at_bit(int64_t *digits, uint64_t value, int32_t bit, int64_t sign) {
  for (int64_t *digit = digits + bit / DIGIT_BITS; value != 0; value >>= DIGIT_BITS, digit++) {
    uint64_t shifted = (value & UINT32_MAX) << (bit % DIGIT_BITS);
    digit[0] += sign * (int64_t)(shifted & UINT32_MAX);
    digit[1] += sign * (int64_t)(shifted >> DIGIT_BITS);
  }
}

SP_COLD static void add_product(int64_t *digits, double first, double second) {
  split_double a = split(first);
  split_double b = split(second);
  uint64_t a_low = a.mantissa & UINT32_MAX, a_high = a.mantissa >> DIGIT_BITS;
  uint64_t b_low = b.mantissa & UINT32_MAX, b_high = b.mantissa >> DIGIT_BITS;
  int32_t bit = a.exponent + b.exponent;
  int64_t sign = (int64_t)a.sign * b.sign;
  add_at_bit(digits, a_low * b_low, bit, sign);
  add_at_bit(digits, a_low * b_high + a_high * b_low, bit + DIGIT_BITS, sign);
  add_at_bit(digits, a_high * b_high, bit + 2 * DIGIT_BITS, sign);
}

/* Carries until every digit fits an int32_t, so that the highest one that is not 0 has the sign of the whole. */
static double round_to_double(int64_t *digits, int exponent) {
  int32_t top = -1;
  for (int32_t i = 0; i + 1 < DIGIT_COUNT; i++) {
    int64_t kept = (int32_t)(uint32_t)digits[i];
    digits[i + 1] += (digits[i] - kept) / ((int64_t)1 << DIGIT_BITS);
    digits[i] = kept;
    top = kept != 0 ? i : top;
  }
  if (top < 0) return 0;
  double leading = 0;
  int32_t next = top;
  for (; next >= 0 && next > top - LEADING_DIGITS; next--) leading = leading * 0x1p32 + (double)digits[next];
  double value = ldexp(leading, (next + 1) * DIGIT_BITS - 2 * EXPONENT_BIAS + exponent);
  return value != 0 ? value : copysign(DBL_TRUE_MIN, leading);
}

SP_COLD static double exact_side(const sp_segment *line, double x, double y, int exponent) {
  bool both_products_vanish = (line->x1 == line->x0 || y == line->y0) && (line->y1 == line->y0 || x == line->x0);
  if (both_products_vanish || (x == line->x1 && y == line->y1)) return 0;
  int64_t digits[DIGIT_COUNT] = {0};
  add_product(digits, line->x0, line->y1);
  add_product(digits, -line->y0, line->x1);
  add_product(digits, line->x1, y);
  add_product(digits, -line->y1, x);
  add_product(digits, x, line->y0);
  add_product(digits, -y, line->x0);
  return round_to_double(digits, exponent);
}

double sp_side_scaled(const sp_segment *line, double x, double y, int exponent) {
  double left = (line->x1 - line->x0) * (y - line->y0);
  double right = (line->y1 - line->y0) * (x - line->x0);
  double side = left - right;
  if (fabs(side) > (fabs(left) + fabs(right)) * 0x1p-20 + DBL_MIN) return exponent == 0 ? side : ldexp(side, exponent);
  return exact_side(line, x, y, exponent);
}
