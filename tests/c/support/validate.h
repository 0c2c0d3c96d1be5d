/* Each structure's invariant, as its source states it, checked in full. */
#ifndef TESTS_VALIDATE_H
#define TESTS_VALIDATE_H

#include "index/index.h"
#include "support/subject.h"

/* Checks the items, and the structure if it is built. */
void validate(const subject *checked);

void validate_tree(const subject *checked);
void validate_cell_lists(const sp_structure *structure);
void validate_wide(const sp_structure *structure);
void validate_sorted_grid(const sp_structure *structure);
bool octree_is_valid(const sp_octree *tree);

SP_INLINE bool same_box(const sp_box *a, const sp_box *b) { return sp_box_contains(a, b) && sp_box_contains(b, a); }

#endif
