#include "support/choices.h"

#include <float.h>
#include <string.h>

static uint8_t next_byte(choices *from) {
  if (!from->bytes) return (uint8_t)sp_random_next(&from->random);
  if (from->left == 0) return 0;
  from->left--;
  return *from->bytes++;
}

int32_t choose(choices *from, int32_t count) {
  int32_t value = next_byte(from);
  return (count > 256 ? value << 8 | next_byte(from) : value) % count;
}

choices choose_stream(choices *from) {
  choices stream = *from;
  stream.bytes = NULL;
  stream.random.state = (uint64_t)choose(from, 65536);
  stream.barred_styles = next_byte(from);
  return stream;
}

static double clamped(double value) { return isnan(value) ? 0 : sp_max(sp_min(value, 1e100), -1e100); }

static double either_sign(choices *from, double value) { return choose(from, 2) ? -value : value; }

static double at_or_beside(choices *from, double value) {
  int32_t side = choose(from, 4);
  return side < 2 ? value : nextafter(value, side == 2 ? INFINITY : -INFINITY);
}

static double any_bits(choices *from) {
  uint64_t bits = 0;
  for (size_t i = 0; i < sizeof bits; i++) bits = bits << 8 | next_byte(from);
  double value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static double number_in_style(choices *from, int32_t style) {
  static const double landmarks[] = {0,   DBL_TRUE_MIN, DBL_MIN, 1e-200, 0x1p-537, 1e-155, 0x1p-450, 1e-100,
                                     0.1, 0x1p31,       1e12,    0x1p50, 0x1p53,   0x1p63, 1e50,     1e100};
  double earlier = style >= 6 ? from->recent[choose(from, REMEMBERED_NUMBERS)] : 0;
  switch (style) {
  case 0:
    return choose(from, 24) - 4;
  case 1:
    return choose(from, 65536) * 0.001;
  case 2:
    return at_or_beside(from, from->origin + (choose(from, 40) - 8) * 0.5 * from->spacing);
  case 3:
    return at_or_beside(from, either_sign(from, landmarks[choose(from, sizeof landmarks / sizeof *landmarks)]));
  case 4:
    return either_sign(from, ldexp(1, choose(from, 1408) - 1074));
  case 5:
    return any_bits(from);
  case 6:
    return at_or_beside(from, earlier);
  default:
    return earlier * (choose(from, 64) - 16) / 12;
  }
}

double choose_number(choices *from) {
  int32_t style = choose(from, 8);
  for (int32_t tries = 0; tries < 8 && from->barred_styles >> style & 1; tries++) style = (style + 1) % 8;
  return from->recent[from->made++ % REMEMBERED_NUMBERS] = clamped(number_in_style(from, style));
}

/* Mostly small beside the lattice, so that a crowd is not one great overlap. */
static double choose_offset(choices *from) {
  int32_t style = choose(from, 8);
  return style == 7 ? choose_number(from) : either_sign(from, style < 2 ? style : (style - 1) * from->spacing / 4);
}

void choose_shape(choices *from, sp_shape_kind kind, double numbers[4]) {
  numbers[0] = choose_number(from);
  numbers[1] = choose_number(from);
  numbers[2] = numbers[3] = 0;
  if (kind == SP_CIRCLE) numbers[2] = clamped(fabs(choose_offset(from)));
  bool free_end = sp_numbers_per_shape(kind) == 4 && choose(from, 8) >= (from->bytes ? 4 : 7);
  for (int32_t axis = 0; sp_numbers_per_shape(kind) == 4 && axis < 2; axis++) {
    double start = numbers[axis], end = free_end ? choose_number(from) : clamped(start + choose_offset(from));
    numbers[axis] = kind == SP_BOX ? sp_min(start, end) : start;
    numbers[axis + 2] = kind == SP_BOX ? sp_max(start, end) : end;
  }
}

void choose_nudge(choices *from, sp_shape_kind kind, double numbers[4]) {
  for (int32_t axis = 0; axis < 2; axis++) {
    double step = (choose(from, 5) - 2) * from->spacing / 8;
    for (int32_t i = axis; i < (sp_numbers_per_shape(kind) == 4 ? 4 : 2); i += 2) {
      numbers[i] = clamped(numbers[i] + step);
    }
  }
}
