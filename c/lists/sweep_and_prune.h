#ifndef SP_LISTS_SWEEP_AND_PRUNE_H
#define SP_LISTS_SWEEP_AND_PRUNE_H

#include "index/structure.h"

typedef struct sp_sweep {
  sp_structure structure;
  sp_axis axis;
  sp_keyed *starts; /* where each item's interval starts, in order */
  double *reaches;  /* the furthest that any interval up to this position ends */
  int32_t count, start_capacity, reach_capacity;
} sp_sweep;

#endif
