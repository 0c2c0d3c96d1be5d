/* The quadtree in 3D. A leaf splits into eight when it has more points than its capacity, and eight leaves merge again
 * once their parent has no more than that.
 *
 * Invariant: a point is in the list of the one leaf whose octant holds it, or among the strays if it is out of bounds,
 * and each node counts the points below it. */
#ifndef SP_TREES_OCTREE_H
#define SP_TREES_OCTREE_H

#include "index/ids.h"
#include "index/recorder.h"

/* Blocks of eight siblings follow these two nodes. The strays are a leaf that is no part of the tree. */
enum { SP_OCTREE_ROOT, SP_OCTREE_STRAYS, SP_OCTREE_FIRST_BLOCK };

typedef struct sp_octant {
  sp_box3 box;
  int32_t depth, parent; /* in a free block, the first node's parent is the next free block */
  int32_t children;      /* the first of eight, or SP_NONE */
  int32_t first_point, count;
} sp_octant;

typedef struct sp_octree_point {
  double at[3];
  int32_t leaf, previous, next;
} sp_octree_point;

struct sp_octree {
  int32_t leaf_capacity, max_depth;
  sp_octant *octants;
  int32_t octant_count, octant_capacity, free_block;
  sp_octree_point *points; /* by slot */
  int32_t point_count, point_capacity;
  sp_ids ids;

  sp_answer answer;
  int32_t *found;
  sp_node *listed;
  int32_t found_capacity, listed_capacity;
  sp_stats stats;
  sp_recorder recorder;
};

#endif
