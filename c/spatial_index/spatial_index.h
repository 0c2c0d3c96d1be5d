/* The index that chooses for itself. It has three parts, and one of them answers each query:
 *
 *   a scan          while the items are few, or have had only a few queries since they last changed
 *   a sorted grid   after that, and for pairs. It is several times as quick as the tree to build and to search
 *   a wide BVH      once uneven data, awkward queries or rebuilding after edits have made the others cost more
 *
 * It cannot know what queries are to come, so it keeps an account of how much more work it has done than the tree would
 * have. It builds the tree when that is about what the tree costs to build, so a wrong choice costs a small multiple of
 * the right one at worst. A load opens a new account. Work is counted and never timed, so the same calls always lead to
 * the same choices. */
#ifndef SP_SPATIAL_INDEX_SPATIAL_INDEX_H
#define SP_SPATIAL_INDEX_SPATIAL_INDEX_H

#include "sorted_grid/sorted_grid.h"
#include "wide_bvh/wide_bvh.h"

typedef struct sp_spatial_index {
  sp_structure structure; /* it is built while its account is open */
  sp_structure scan;
  sp_sorted_grid grid; /* its `credit` is the account */
  sp_wide tree;
  int32_t edits;   /* since the latest query */
  int32_t queries; /* since the latest change, up to the few that are scanned */
  int32_t scans;   /* how many those are: none if the change before was followed by more */
  bool wants_tree;
  /* Each load tends to be like the last. So after one that needed the tree, some go straight to it: twice as many each
   * time. */
  int32_t tree_loads, tree_loads_left;
} sp_spatial_index;

#endif
