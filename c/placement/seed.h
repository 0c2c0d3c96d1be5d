#ifndef SP_PLACEMENT_SEED_H
#define SP_PLACEMENT_SEED_H

#include "base/random.h"

#include <string.h>

/* Every bit counts, so that 0.25 and 0.5 are different seeds. */
SP_INLINE sp_random sp_random_from_seed(double seed) {
  uint64_t bits;
  seed += 0.0; /* -0 is 0 */
  memcpy(&bits, &seed, sizeof bits);
  return (sp_random){sp_mix(bits)};
}

#endif
