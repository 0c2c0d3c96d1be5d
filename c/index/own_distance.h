#ifndef SP_INDEX_OWN_DISTANCE_H
#define SP_INDEX_OWN_DISTANCE_H

#include "index/index.h"

/* Runs the index's nearest query by the options' distance. Leaves the best k slots in query.found, and returns their
 * count. */
int32_t sp_rank_by_own_distance(sp_index *index, int32_t k, const sp_options *options);

#endif
