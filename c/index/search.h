#ifndef SP_INDEX_SEARCH_H
#define SP_INDEX_SEARCH_H

#include "index/index.h"

/* Offers the items to the index's query. A query may take several walks, and then calls sp_index_end_walk once. */
void sp_index_walk(sp_index *index);

#endif
