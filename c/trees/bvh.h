#ifndef SP_TREES_BVH_H
#define SP_TREES_BVH_H

#include "trees/tree.h"

/* Builds the tree afresh, with tight boxes. Children come after their parents in its array. */
bool sp_bvh_build(sp_tree *tree, int32_t leaf_size);
/* For any binary tree with no strays. */
void sp_bvh_search(sp_structure *structure, sp_query *query);

#endif
