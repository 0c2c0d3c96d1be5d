#ifndef SP_INDEX_RING_H
#define SP_INDEX_RING_H

#include "index/index.h"

/* For a nearest query: leaves in query.found the items that come after `floor` and are within `radius`, nearest first,
 * and returns their count. `inside` items come up to the floor. It gives up, returning -1, if it meets `most` others or
 * memory runs out. */
int32_t sp_find_ring(sp_index *index, sp_keyed floor, int32_t inside, double radius, int32_t most);

#endif
