/* Any query in any tree, depth first: prune a node that the query misses, or reaches later than its best answer so far;
 * otherwise test the node's items and go on to its children, the most promising first. The quadtree's search_circle and
 * the BVH's cast_ray are this walk, written out for one query. */
#include "trees/tree_walk.h"

typedef struct waiting_node {
  double key;
  int32_t node;
} waiting_node;

void sp_trace_tree_node(const sp_tree *tree, sp_query *query, sp_step_type type, int32_t node, double key) {
  sp_trace_node(query, type, node, &tree->nodes[node].box, sp_tree_depth(tree, node), key);
}

/* Stacks a node's children so that the first, or for a ranked query the nearest, comes off first. */
SP_INLINE int32_t stack_children(const sp_tree *tree, sp_query *query, int32_t first, waiting_node *stack,
                                 bool traced) {
  int32_t count = 0;
  for (int32_t child = first + tree->fanout - 1; child >= first; child--) {
    waiting_node waiting = {sp_query_key(query, &tree->nodes[child].box), child};
    /* A trace shows this prune in its turn. The count is the same, since the limit never rises. */
    if (!traced && waiting.key > query->limit) {
      query->stats.nodes_pruned++;
      continue;
    }
    int32_t at = count++;
    for (; sp_query_is_ranked(query) && at > 0 && stack[at - 1].key < waiting.key; at--) stack[at] = stack[at - 1];
    stack[at] = waiting;
  }
  return count;
}

/* Among many items on one spot, this skips all but the lowest ids. */
SP_INLINE bool loses_tie(const sp_tree *tree, const sp_query *query, waiting_node next) {
  return next.key >= query->limit * (1 - 0x1p-40) && tree->has_least_ids &&
         !sp_query_wants(query, next.key, tree->nodes[next.node].least_id);
}

/* Tests a list of items, and searches the subtrees on the stack. */
SP_INLINE void walk(const sp_tree *tree, sp_query *query, int32_t first_item, waiting_node *stack, int32_t count,
                    bool traced) {
  sp_test_list(tree, query, first_item, traced);
  while (count > 0) {
    waiting_node next = stack[--count];
    if (next.key > query->limit || (sp_query_is_ranked(query) && loses_tie(tree, query, next))) {
      sp_prune_node(tree, query, next.node, next.key, traced);
      continue;
    }
    sp_enter_node(tree, query, next.node, next.key, traced);
    const sp_tree_node *node = &tree->nodes[next.node];
    sp_test_list(tree, query, node->first_item, traced);
    if (!sp_is_leaf(node)) count += stack_children(tree, query, node->children, stack + count, traced);
  }
}

static void search_from(const sp_tree *tree, sp_query *query, int32_t first_item, const int32_t *roots, int32_t count) {
  waiting_node stack[SP_MAX_WAITING];
  for (int32_t i = 0; i < count; i++) {
    stack[i] = (waiting_node){sp_query_key(query, &tree->nodes[roots[i]].box), roots[i]};
  }
  walk(tree, query, first_item, stack, count, query->recorder.queries);
}

void sp_tree_search(sp_structure *structure, sp_query *query) {
  const sp_tree *tree = (const sp_tree *)structure;
  search_from(tree, query, tree->first_stray, (int32_t[]){SP_ROOT}, 1);
}

/* Goes through the items in the tree's order. Each searches only what comes after it: the rest of its own list, and the
 * subtrees that are still waiting. So each pair is met once. */
bool sp_tree_pairs(sp_structure *structure, sp_query *query) {
  if (!sp_structure_ready(structure)) return false;
  const sp_tree *tree = (const sp_tree *)structure;
  int32_t later[SP_MAX_WAITING] = {SP_ROOT}, count = 1;
  for (int32_t slot = tree->first_stray; (slot != SP_NONE || count > 0) && !sp_query_has_too_many_pairs(query);) {
    if (slot != SP_NONE) {
      sp_query_set_probe(query, query->items, slot);
      slot = tree->links[slot].next;
      search_from(tree, query, slot, later, count);
      continue;
    }
    const sp_tree_node *node = &tree->nodes[later[--count]];
    for (int32_t i = tree->fanout - 1; !sp_is_leaf(node) && i >= 0; i--) later[count++] = node->children + i;
    slot = node->first_item;
  }
  return true;
}
