/* 128-bit vectors. Arithmetic and comparisons are the compiler's own vector operators, which become WASM SIMD in the
 * module and the host's instructions natively. A comparison sets every bit of the lanes where it holds. */
#ifndef SP_BASE_SIMD_H
#define SP_BASE_SIMD_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

typedef double sp_f64x2 __attribute__((vector_size(16)));
typedef int64_t sp_i64x2 __attribute__((vector_size(16)));
typedef int32_t sp_i32x4 __attribute__((vector_size(16)));
typedef uint32_t sp_u32x4 __attribute__((vector_size(16)));
typedef float sp_f32x4 __attribute__((vector_size(16)));
typedef int8_t sp_i8x16 __attribute__((vector_size(16)));
typedef uint8_t sp_u8x16 __attribute__((vector_size(16)));

SP_INLINE sp_i32x4 sp_i32x4_load(const void *from) {
  sp_i32x4 vector;
  memcpy(&vector, from, sizeof vector);
  return vector;
}

SP_INLINE sp_f64x2 sp_f64x2_load(const void *from) { return (sp_f64x2)sp_i32x4_load(from); }
SP_INLINE sp_f64x2 sp_f64x2_splat(double value) { return (sp_f64x2){value, value}; }
SP_INLINE sp_i32x4 sp_i32x4_splat(int32_t value) { return (sp_i32x4){value, value, value, value}; }

SP_INLINE sp_f64x2 sp_f64x2_choose(sp_i64x2 condition, sp_f64x2 if_set, sp_f64x2 if_clear) {
  return (sp_f64x2)((condition & (sp_i64x2)if_set) | (~condition & (sp_i64x2)if_clear));
}

/* The low, or high, 32 bits of each 64-bit lane of a and then of b. */
SP_INLINE sp_i32x4 sp_low_words(sp_i64x2 a, sp_i64x2 b) {
  return __builtin_shufflevector((sp_i32x4)a, (sp_i32x4)b, 0, 2, 4, 6);
}
SP_INLINE sp_i32x4 sp_high_words(sp_i64x2 a, sp_i64x2 b) {
  return __builtin_shufflevector((sp_i32x4)a, (sp_i32x4)b, 1, 3, 5, 7);
}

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

/* The low byte of each lane of a and then of b. Narrowing is quicker than a shuffle, whose pattern V8 builds anew. */
SP_INLINE uint32_t sp_low_bytes(sp_i64x2 a, sp_i64x2 b) {
  a &= 0xff;
  b &= 0xff;
#ifdef __wasm_simd128__
  v128_t words = wasm_u16x8_narrow_i32x4((v128_t)a, (v128_t)b), halves = wasm_u16x8_narrow_i32x4(words, words);
  return (uint32_t)wasm_i32x4_extract_lane(wasm_u8x16_narrow_i16x8(halves, halves), 0);
#else
  return (uint32_t)(a[0] | a[1] << 8 | b[0] << 16 | b[1] << 24);
#endif
}

/* A bit for each of sixteen lanes that is 0. */
SP_INLINE uint32_t sp_zero_lanes(sp_i32x4 a, sp_i32x4 b, sp_i32x4 c, sp_i32x4 d) {
#ifdef __wasm_simd128__
  v128_t bytes = wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4((v128_t)a, (v128_t)b),
                                         wasm_i16x8_narrow_i32x4((v128_t)c, (v128_t)d));
  return (uint32_t)wasm_i8x16_bitmask((v128_t)((sp_i8x16)bytes == 0));
#else
  return sp_i32x4_signs(a == 0) | sp_i32x4_signs(b == 0) << 4 | sp_i32x4_signs(c == 0) << 8 |
         sp_i32x4_signs(d == 0) << 12;
#endif
}

/* For each set of four lanes, the bytes of those lanes in order. */
extern const uint8_t sp_chosen_lanes[16][16];

/* Appends the values whose bits are set in `lanes`, and returns the new end. It writes four values regardless. */
SP_INLINE int32_t *sp_append_chosen(int32_t *list, sp_i32x4 values, uint32_t lanes) {
#ifdef __wasm_simd128__
  wasm_v128_store(list, wasm_i8x16_swizzle((v128_t)values, wasm_v128_load(sp_chosen_lanes[lanes])));
#else
  for (size_t i = 0; i < 4; i++) list[i] = values[sp_chosen_lanes[lanes][4 * i] / 4];
#endif
  return list + __builtin_popcount(lanes);
}

/* The position of the lowest set bit of a mask that has one. */
SP_INLINE int32_t sp_first_lane(uint32_t mask) { return __builtin_ctz(mask); }
SP_INLINE uint32_t sp_first_lanes(int32_t count) { return (1U << count) - 1; }

#endif
