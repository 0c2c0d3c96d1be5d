#ifndef SP_STRUCTURES_QUADTREE_H
#define SP_STRUCTURES_QUADTREE_H

#include "structures/tree.h"

typedef struct sp_quadtree {
  sp_tree tree;
  sp_box bounds;
  int32_t capacity, max_depth;
} sp_quadtree;

#endif
