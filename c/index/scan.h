/* A query with no structure. Unlike the textbook's brute force, it looks at the bounds of four items at a time. */
#ifndef SP_INDEX_SCAN_H
#define SP_INDEX_SCAN_H

#include "index/structure.h"

/* Offers the query the items in these slots, or with NULL, the first `count`. */
void sp_scan(sp_query *query, const int32_t *slots, int32_t count);

/* It has a search and an outline, and builds nothing. */
extern const sp_structure_type sp_scan_type;

#endif
