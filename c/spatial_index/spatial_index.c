/* The index that chooses for itself. Searches use a wide BVH, built at the first one after a load. Pairs, with another
 * index too, use a grid made on the spot, so a frame that only loads and lists pairs never builds the tree. Where the
 * data defeats that grid, it gives up early and the tree answers. */
#include "pair_grid/pair_grid.h"
#include "wide_bvh/wide_index.h"

static const sp_structure_type spatial_index_type = {SP_WIDE_FUNCTIONS, .pairs = sp_wide_pairs,
                                                     .pairs_directly = sp_pair_grid_pairs};

sp_status sp_spatial_index_create(sp_index **created) {
  sp_wide initial = {.structure.type = &spatial_index_type};
  return sp_index_create(created, &initial.structure);
}
