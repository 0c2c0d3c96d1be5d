/* The quick test of nearest and rays. It gives each item a rough key, which is a little less than its distance from the
 * point, or than how far the ray goes before it can hit it. A key is a float's bits, which order as it does. */
#ifndef SP_SORTED_GRID_ROUGH_KEYS_H
#define SP_SORTED_GRID_ROUGH_KEYS_H

#include "sorted_grid/patch.h"

/* The lowest bits of a key are left for the item's position in a batch. */
enum { BATCH = 256, POSITION_BITS = BATCH - 1 };

#define NO_KEY INT32_MAX
/* A ray's direction is in 16 bits, where this stands for 1. */
#define UNIT 0x7fff
/* Keeps a ray's keys positive, since they count from a center that may be ahead of an item. */
#define RAY_BIAS 0x1p32F

/* How the query's distance or t becomes a key. */
typedef struct scale {
  double factor, offset;
  bool squared;
} scale;

/* The greatest key for this length. */
SP_INLINE int32_t key_at(scale to_key, double length) {
  float key = (float)length;
  if (to_key.squared) key *= key;
  int32_t bits;
  memcpy(&bits, &key, sizeof bits);
  return bits | POSITION_BITS;
}

/* Of an item that could still get in. */
SP_INLINE int32_t last_key(scale to_key, const sp_query *query) {
  return key_at(to_key, sp_min(0x1p60, query->ranking.cutoff.key * to_key.factor + to_key.offset));
}

/* What the quick test needs for one patch, in every lane. */
typedef struct probe {
  sp_i16x8 along, across;
  sp_u16x8 band, margin; /* a ray's margin is the band and its radius */
  sp_f32x4 start;        /* the key of its start */
} probe;

SP_INLINE sp_f32x4 floats(sp_i32x4 words) { return __builtin_convertvector(words, sp_f32x4); }

SP_INLINE sp_i32x4 distance_keys(const sp_four_items *four, const probe *asked, bool round) {
  sp_u16x8 reach = four->sizes + asked->band;
  /* Squares are in the same order as the distances of boxes. */
  if (!round) return (sp_i32x4)floats(sp_sum_squares(sp_gaps(four->offsets, reach)));
  sp_f32x4 distance = sp_f32x4_sqrt(floats(sp_sum_squares(four->offsets))) - floats((sp_i32x4)reach);
  return sp_i32x4_max((sp_i32x4)distance, sp_i32x4_splat(0));
}

/* The ray can be in an item only for some depth on either side of the point that is level with the item's center. */
SP_INLINE sp_i32x4 ray_keys(const sp_four_items *four, const probe *asked, bool round) {
  sp_i16x8 reach = (sp_i16x8)(four->sizes + asked->margin);
  sp_i32x4 across = sp_i16x8_dot(four->offsets, asked->across), missed;
  sp_f32x4 middle = floats(sp_i16x8_dot(four->offsets, asked->along)) + RAY_BIAS, depth;
  if (round) {
    sp_f32x4 radius = floats((sp_i32x4)reach) * UNIT, gap = floats(across), squared = (radius - gap) * (radius + gap);
    missed = (sp_i32x4)squared;
    depth = sp_f32x4_sqrt((sp_f32x4)(missed & INT32_MAX));
  } else {
    missed = sp_i16x8_dot(reach, sp_i16x8_abs(asked->across)) - sp_i32x4_abs(across);
    depth = floats(sp_i16x8_dot(reach, sp_i16x8_abs(asked->along)));
  }
  return (sp_i32x4)(middle - depth) |
         (sp_i32x4)((sp_u32x4)((missed | (sp_i32x4)(middle + depth - asked->start)) >> 31) >> 1);
}

/* Set where the center is surely in the item. */
SP_INLINE sp_i32x4 holds_center(const sp_four_items *four, const probe *asked, bool round) {
  sp_u16x8 reach = sp_u16x8_excess(four->sizes, asked->band);
  if (round) return sp_sum_squares(four->offsets) < sp_sum_squares((sp_i16x8)reach);
  return (sp_i32x4)(sp_i16x8_abs(four->offsets) < (sp_i16x8)reach) == -1;
}

SP_INLINE sp_u16x8 on_each_axis(int32_t size, bool round) {
  return (sp_u16x8)sp_i32x4_splat(round ? size : size * 0x10001);
}

#endif
