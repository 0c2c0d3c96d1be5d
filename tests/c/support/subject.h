/* An index under test, with the options that its structure must live up to. */
#ifndef TESTS_SUBJECT_H
#define TESTS_SUBJECT_H

#include "support/choices.h"

typedef enum index_kind {
  SPATIAL_INDEX,
  BRUTE_FORCE,
  GRID,
  SPATIAL_HASH,
  QUADTREE,
  BVH,
  WIDE_BVH,
  DYNAMIC_BVH,
  KD_TREE,
  SWEEP_AND_PRUNE,
  INDEX_KINDS,
} index_kind;

typedef struct subject {
  sp_index *index;
  index_kind kind;
  int32_t leaf_size;
} subject;

/* Makes an index with chosen options, and lays the lattice of later choices over its cells. */
sp_status subject_create(subject *created, index_kind kind, choices *from);

#endif
