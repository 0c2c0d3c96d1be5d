/* The wide BVH as an index of its own. */
#include "index/index.h"
#include "wide_bvh/wide_bvh.h"

const sp_structure_type sp_wide_bvh_type = {
    .size = sizeof(sp_wide),
    .build = sp_wide_build,
    .search = sp_wide_search,
    .outline = sp_wide_outline,
    .release = sp_wide_release,
    .insert = sp_wide_insert,
    .remove = sp_wide_remove,
    .move = sp_wide_move,
    .regroup = sp_wide_regroup,
    .find_ring = sp_wide_find_ring,
    .pairs = sp_wide_pairs,
};

sp_status sp_wide_bvh_create(sp_index **created) {
  sp_wide initial = {.structure.type = &sp_wide_bvh_type};
  return sp_index_create(created, &initial.structure);
}
