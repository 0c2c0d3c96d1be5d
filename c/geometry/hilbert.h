#ifndef SP_GEOMETRY_HILBERT_H
#define SP_GEOMETRY_HILBERT_H

#include "base/compiler.h"
#include "spacepart.h"

typedef struct sp_curve_entry {
  uint32_t key;
  int32_t slot;
} sp_curve_entry;

/* The boxes' slots in an order that keeps neighbours together, for sp_free. NULL for want of memory. */
sp_curve_entry *sp_hilbert_order(const sp_box *bounds, int32_t count);

#endif
