/* The steps of a walk in a tree, and the walks that suit any tree. */
#ifndef SP_TREES_TREE_WALK_H
#define SP_TREES_TREE_WALK_H

#include "trees/tree.h"

void sp_trace_tree_node(const sp_tree *tree, sp_query *query, sp_step_type type, int32_t node, double key);

/* These two only count the step, and when `traced`, record it with the key that decided it. */
SP_INLINE void sp_enter_node(const sp_tree *tree, sp_query *query, int32_t node, double key, bool traced) {
  query->stats.nodes_entered++;
  if (traced) sp_trace_tree_node(tree, query, SP_STEP_ENTER, node, key);
}

SP_INLINE void sp_prune_node(const sp_tree *tree, sp_query *query, int32_t node, double key, bool traced) {
  query->stats.nodes_pruned++;
  if (traced) sp_trace_tree_node(tree, query, SP_STEP_PRUNE, node, key);
}

SP_INLINE void sp_test_list(const sp_tree *tree, sp_query *query, int32_t first, bool traced) {
  for (int32_t slot = first; slot != SP_NONE && !sp_query_is_over(query); slot = tree->links[slot].next) {
    sp_test_item(query, slot, traced);
  }
}

void sp_tree_search(sp_structure *structure, sp_query *query);
bool sp_tree_pairs(sp_structure *structure, sp_query *query);

#endif
