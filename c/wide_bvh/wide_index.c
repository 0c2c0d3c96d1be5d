/* The wide BVH as an index of its own. */
#include "wide_bvh/wide_index.h"

static const sp_structure_type wide_bvh_type = {SP_WIDE_FUNCTIONS, .pairs = sp_wide_pairs};

sp_status sp_wide_bvh_create(sp_index **created) {
  sp_wide initial = {.structure.type = &wide_bvh_type};
  return sp_index_create(created, &initial.structure);
}
