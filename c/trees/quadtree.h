#ifndef SP_TREES_QUADTREE_H
#define SP_TREES_QUADTREE_H

#include "trees/tree.h"

typedef struct sp_quadtree {
  sp_tree tree;
  sp_box bounds;
  int32_t capacity, max_depth;
} sp_quadtree;

#endif
