#ifndef SP_WIDE_BVH_WIDE_INDEX_H
#define SP_WIDE_BVH_WIDE_INDEX_H

#include "index/index.h"
#include "wide_bvh/wide_bvh.h"

/* Everything in a structure type but its pairs. */
#define SP_WIDE_FUNCTIONS                                                                                              \
  .size = sizeof(sp_wide), .build = sp_wide_build, .search = sp_wide_search, .outline = sp_wide_outline,               \
  .release = sp_wide_release, .insert = sp_wide_insert, .remove = sp_wide_remove, .move = sp_wide_move,                \
  .regroup = sp_wide_regroup, .find_ring = sp_wide_find_ring

#endif
