/* SplitMix64. Integer arithmetic only, so a seed gives the same numbers on every machine. */
#ifndef SP_BASE_RANDOM_H
#define SP_BASE_RANDOM_H

#include "base/compiler.h"

#include <stdint.h>

typedef struct sp_random {
  uint64_t state; /* any seed will do */
} sp_random;

/* Spreads every bit of the value over the whole result. */
SP_INLINE uint64_t sp_mix(uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31);
}

/* As if `count` numbers had been drawn. */
SP_INLINE uint64_t sp_random_skip(sp_random *random, uint64_t count) {
  return random->state += count * 0x9e3779b97f4a7c15U;
}

SP_INLINE uint64_t sp_random_next(sp_random *random) { return sp_mix(sp_random_skip(random, 1)); }

/* In [0, 1). */
SP_INLINE double sp_random_unit(sp_random *random) { return (double)(sp_random_next(random) >> 11) * 0x1p-53; }

/* In [0, count). */
SP_INLINE int32_t sp_random_below(sp_random *random, int32_t count) {
  return (int32_t)(((sp_random_next(random) >> 32) * (uint64_t)count) >> 32);
}

#endif
