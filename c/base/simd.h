/* 128-bit vectors. Arithmetic and comparisons are the compiler's own vector operators, which become WASM SIMD in the
 * module and the host's instructions natively. A comparison sets every bit of the lanes where it holds.
 *
 * Clang 14 has a fault in WASM: a number that is read from memory straight into a vector, as by sp_min, may be read
 * after a later store. So do not keep an old value that way while overwriting it. Native tests cannot show this fault.
 */
#ifndef SP_BASE_SIMD_H
#define SP_BASE_SIMD_H

#include "base/compiler.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

typedef double sp_f64x2 __attribute__((vector_size(16)));
typedef int64_t sp_i64x2 __attribute__((vector_size(16)));
typedef uint64_t sp_u64x2 __attribute__((vector_size(16)));
typedef int32_t sp_i32x4 __attribute__((vector_size(16)));
typedef uint32_t sp_u32x4 __attribute__((vector_size(16)));
typedef float sp_f32x4 __attribute__((vector_size(16)));
typedef int16_t sp_i16x8 __attribute__((vector_size(16)));
typedef uint16_t sp_u16x8 __attribute__((vector_size(16)));

/* Adding 1.5 * 2^52 leaves a rounded value in a double's low bits. That is quicker than a cast. */
#define SP_ROUNDER 0x1.8p52

SP_INLINE sp_i32x4 sp_i32x4_load(const void *from) {
  sp_i32x4 vector;
  memcpy(&vector, from, sizeof vector);
  return vector;
}

SP_INLINE void sp_i32x4_store(void *to, sp_i32x4 vector) { memcpy(to, &vector, sizeof vector); }

SP_INLINE sp_f64x2 sp_f64x2_load(const void *from) { return (sp_f64x2)sp_i32x4_load(from); }
SP_INLINE void sp_f64x2_store(void *to, sp_f64x2 vector) { memcpy(to, &vector, sizeof vector); }
SP_INLINE sp_f64x2 sp_f64x2_splat(double value) { return (sp_f64x2){value, value}; }
SP_INLINE sp_i32x4 sp_i32x4_splat(int32_t value) { return (sp_i32x4){value, value, value, value}; }
SP_INLINE sp_f32x4 sp_f32x4_splat(float value) { return (sp_f32x4){value, value, value, value}; }

/* These two wrap around. */
SP_INLINE sp_i32x4 sp_i32x4_plus(sp_i32x4 a, sp_i32x4 b) { return (sp_i32x4)((sp_u32x4)a + (sp_u32x4)b); }
SP_INLINE sp_i32x4 sp_i32x4_minus(sp_i32x4 a, sp_i32x4 b) { return (sp_i32x4)((sp_u32x4)a - (sp_u32x4)b); }

SP_INLINE sp_f64x2 sp_f64x2_abs(sp_f64x2 a) { return (sp_f64x2)((sp_i64x2)a & INT64_MAX); }

SP_INLINE sp_f64x2 sp_f64x2_choose(sp_i64x2 condition, sp_f64x2 if_set, sp_f64x2 if_clear) {
  return (sp_f64x2)((condition & (sp_i64x2)if_set) | (~condition & (sp_i64x2)if_clear));
}

/* Four 32-bit words chosen by constants: 0 to 3 are those of a, and 4 to 7 are those of b. Likewise, eight
 * halves of a. */
#ifdef __clang__
#define SP_SHUFFLE(a, b, ...) __builtin_shufflevector((sp_i32x4)(a), (sp_i32x4)(b), __VA_ARGS__)
#define SP_SHUFFLE_HALVES(a, ...) __builtin_shufflevector((sp_i16x8)(a), (sp_i16x8)(a), __VA_ARGS__)
#else
#define SP_SHUFFLE(a, b, ...) __builtin_shuffle((sp_i32x4)(a), (sp_i32x4)(b), (sp_i32x4){__VA_ARGS__})
#define SP_SHUFFLE_HALVES(a, ...) __builtin_shuffle((sp_i16x8)(a), (sp_i16x8){__VA_ARGS__})
#endif

/* The low, or high, 32 bits of each 64-bit lane of a and then of b. */
SP_INLINE sp_i32x4 sp_low_words(sp_i64x2 a, sp_i64x2 b) { return SP_SHUFFLE(a, b, 0, 2, 4, 6); }
SP_INLINE sp_i32x4 sp_high_words(sp_i64x2 a, sp_i64x2 b) { return SP_SHUFFLE(a, b, 1, 3, 5, 7); }

/* The first, or second, 64-bit lane of a and then of b. */
SP_INLINE sp_i32x4 sp_first_halves(sp_i32x4 a, sp_i32x4 b) { return SP_SHUFFLE(a, b, 0, 1, 4, 5); }
SP_INLINE sp_i32x4 sp_second_halves(sp_i32x4 a, sp_i32x4 b) { return SP_SHUFFLE(a, b, 2, 3, 6, 7); }

SP_INLINE sp_i32x4 sp_interleave_low(sp_i32x4 a, sp_i32x4 b) { return SP_SHUFFLE(a, b, 0, 4, 1, 5); }
SP_INLINE sp_i32x4 sp_interleave_high(sp_i32x4 a, sp_i32x4 b) { return SP_SHUFFLE(a, b, 2, 6, 3, 7); }

/* min and max return `a` when `b` is NaN. sp_i32x4_signs has a bit for each negative lane. */
#ifdef __wasm_simd128__
SP_INLINE sp_f64x2 sp_f64x2_min(sp_f64x2 a, sp_f64x2 b) { return (sp_f64x2)wasm_f64x2_pmin((v128_t)a, (v128_t)b); }
SP_INLINE sp_f64x2 sp_f64x2_max(sp_f64x2 a, sp_f64x2 b) { return (sp_f64x2)wasm_f64x2_pmax((v128_t)a, (v128_t)b); }
SP_INLINE sp_i32x4 sp_i32x4_min(sp_i32x4 a, sp_i32x4 b) { return (sp_i32x4)wasm_i32x4_min((v128_t)a, (v128_t)b); }
SP_INLINE sp_i32x4 sp_i32x4_max(sp_i32x4 a, sp_i32x4 b) { return (sp_i32x4)wasm_i32x4_max((v128_t)a, (v128_t)b); }
SP_INLINE sp_u32x4 sp_u32x4_min(sp_u32x4 a, sp_u32x4 b) { return (sp_u32x4)wasm_u32x4_min((v128_t)a, (v128_t)b); }
SP_INLINE uint32_t sp_i32x4_signs(sp_i32x4 a) { return (uint32_t)wasm_i32x4_bitmask((v128_t)a); }
#else
SP_INLINE sp_f64x2 sp_f64x2_min(sp_f64x2 a, sp_f64x2 b) {
  return (sp_f64x2){b[0] < a[0] ? b[0] : a[0], b[1] < a[1] ? b[1] : a[1]};
}
SP_INLINE sp_f64x2 sp_f64x2_max(sp_f64x2 a, sp_f64x2 b) {
  return (sp_f64x2){a[0] < b[0] ? b[0] : a[0], a[1] < b[1] ? b[1] : a[1]};
}
SP_INLINE sp_i32x4 sp_i32x4_min(sp_i32x4 a, sp_i32x4 b) { return (a & (a < b)) | (b & (a >= b)); }
SP_INLINE sp_i32x4 sp_i32x4_max(sp_i32x4 a, sp_i32x4 b) { return a ^ b ^ sp_i32x4_min(a, b); }
SP_INLINE sp_u32x4 sp_u32x4_min(sp_u32x4 a, sp_u32x4 b) { return b ^ ((a ^ b) & (sp_u32x4)(a < b)); }
SP_INLINE uint32_t sp_i32x4_signs(sp_i32x4 a) {
  return (uint32_t)((a[0] < 0) | (a[1] < 0) << 1 | (a[2] < 0) << 2 | (a[3] < 0) << 3);
}
#endif

SP_INLINE bool sp_any_bit(sp_i64x2 a) {
#ifdef __wasm_simd128__
  return wasm_v128_any_true((v128_t)a);
#else
  return (a[0] | a[1]) != 0;
#endif
}

/* sp_i16x8_abs leaves INT16_MIN as it is. sp_u16x8_excess is a - b, or 0 if b is greater. sp_i16x8_dot adds the
 * products of each word's two halves. sp_i16x8_scale is a * b / 2^15, rounded. */
#ifdef __wasm_simd128__
SP_INLINE sp_i16x8 sp_i16x8_min(sp_i16x8 a, sp_i16x8 b) { return (sp_i16x8)wasm_i16x8_min((v128_t)a, (v128_t)b); }
SP_INLINE sp_i16x8 sp_i16x8_max(sp_i16x8 a, sp_i16x8 b) { return (sp_i16x8)wasm_i16x8_max((v128_t)a, (v128_t)b); }
SP_INLINE sp_i16x8 sp_i16x8_abs(sp_i16x8 a) { return (sp_i16x8)wasm_i16x8_abs((v128_t)a); }
SP_INLINE sp_u16x8 sp_u16x8_excess(sp_u16x8 a, sp_u16x8 b) {
  return (sp_u16x8)wasm_u16x8_sub_sat((v128_t)a, (v128_t)b);
}
SP_INLINE sp_i32x4 sp_i16x8_dot(sp_i16x8 a, sp_i16x8 b) { return (sp_i32x4)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b); }
SP_INLINE sp_i16x8 sp_i16x8_scale(sp_i16x8 a, sp_i16x8 b) {
  return (sp_i16x8)wasm_i16x8_q15mulr_sat((v128_t)a, (v128_t)b);
}
SP_INLINE sp_f32x4 sp_f32x4_sqrt(sp_f32x4 a) { return (sp_f32x4)wasm_f32x4_sqrt((v128_t)a); }
#else
SP_INLINE sp_i16x8 sp_i16x8_min(sp_i16x8 a, sp_i16x8 b) { return (a & (a < b)) | (b & (a >= b)); }
SP_INLINE sp_i16x8 sp_i16x8_max(sp_i16x8 a, sp_i16x8 b) { return a ^ b ^ sp_i16x8_min(a, b); }
SP_INLINE sp_i16x8 sp_i16x8_abs(sp_i16x8 a) { return sp_i16x8_max(a, (sp_i16x8)(-(sp_u16x8)a)); }
SP_INLINE sp_u16x8 sp_u16x8_excess(sp_u16x8 a, sp_u16x8 b) { return (a - b) & (sp_u16x8)(a > b); }
SP_INLINE sp_i32x4 sp_i16x8_dot(sp_i16x8 a, sp_i16x8 b) {
  sp_i32x4 low = ((sp_i32x4)((sp_u32x4)a << 16) >> 16) * ((sp_i32x4)((sp_u32x4)b << 16) >> 16);
  return sp_i32x4_plus(low, ((sp_i32x4)a >> 16) * ((sp_i32x4)b >> 16));
}
SP_INLINE sp_i16x8 sp_i16x8_scale(sp_i16x8 a, sp_i16x8 b) {
  for (int i = 0; i < 8; i++) a[i] = (int16_t)((a[i] * b[i] + 0x4000) >> 15);
  return a;
}
SP_INLINE sp_f32x4 sp_f32x4_sqrt(sp_f32x4 a) { return (sp_f32x4){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])}; }
#endif

SP_INLINE sp_i32x4 sp_sum_squares(sp_i16x8 a) { return sp_i16x8_dot(a, a); }

/* The least of eight numbers, in every lane. */
SP_INLINE sp_u32x4 sp_least_of(sp_u32x4 low, sp_u32x4 high) {
  sp_u32x4 least = sp_u32x4_min(low, high);
  least = sp_u32x4_min(least, (sp_u32x4)SP_SHUFFLE(least, least, 2, 3, 0, 1));
  return sp_u32x4_min(least, (sp_u32x4)SP_SHUFFLE(least, least, 1, 0, 3, 2));
}

/* Four words that are each below 2^16, in 16 bits each. */
SP_INLINE uint64_t sp_as_halves(sp_u32x4 words) {
#ifdef __wasm_simd128__
  return ((sp_u64x2)wasm_u16x8_narrow_i32x4((v128_t)words, (v128_t)words))[0];
#else
  return (words[0] | words[1] << 16) | (uint64_t)(words[2] | words[3] << 16) << 32;
#endif
}

/* For each set of four lanes, the bytes of those lanes in order. */
extern const uint8_t sp_chosen_lanes[16][16];

/* The values whose bits are set in `lanes`, moved to the front. */
SP_INLINE sp_i32x4 sp_chosen(sp_i32x4 values, uint32_t lanes) {
  const uint8_t *bytes = sp_chosen_lanes[lanes];
#ifdef __wasm_simd128__
  return (sp_i32x4)wasm_i8x16_swizzle((v128_t)values, wasm_v128_load(bytes));
#else
  return (sp_i32x4){values[bytes[0] / 4], values[bytes[4] / 4], values[bytes[8] / 4], values[bytes[12] / 4]};
#endif
}

/* Appends them, and returns the new end. It writes four values regardless. */
SP_INLINE int32_t *sp_append_chosen(int32_t *list, sp_i32x4 values, uint32_t lanes) {
  sp_i32x4_store(list, sp_chosen(values, lanes));
  return list + __builtin_popcount(lanes);
}

/* The position of the lowest set bit of a mask that has one. */
SP_INLINE int32_t sp_first_lane(uint32_t mask) { return __builtin_ctz(mask); }
SP_INLINE uint32_t sp_first_lanes(int32_t count) { return (1U << count) - 1; }

#endif
