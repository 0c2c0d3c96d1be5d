#ifndef SP_INDEX_SEARCH_H
#define SP_INDEX_SEARCH_H

#include "index/index.h"

/* Like sp_index_search_box, but finds the items whose bounding boxes touch the box, whatever their shapes. */
int32_t sp_index_search_bounds(sp_index *index, const sp_box *box, const sp_selection *among);

#endif
