/* Walking a tree, depth first: prune a node that the query misses, or reaches later than its best answer so far;
 * otherwise test the node's items and go on to its children, the most promising first. */
#include "trees/tree.h"

/* No tree is deeper than the deepest quadtree, and each level leaves at most three siblings waiting. */
enum { MAX_WAITING = SP_MAX_QUADTREE_DEPTH * (SP_MAX_FANOUT - 1) + 1 };

typedef struct waiting_node {
  double key;
  int32_t node, depth;
} waiting_node;

SP_INLINE void test_list(const sp_tree *tree, sp_query *query, int32_t first, bool traced) {
  for (int32_t slot = first; slot != SP_NONE; slot = tree->links[slot].next) sp_test_item(query, slot, traced);
}

/* Stacks a node's children so that the first, or for a ranked query the nearest, comes off first. */
SP_INLINE int32_t stack_children(const sp_tree *tree, sp_query *query, waiting_node parent, waiting_node *stack,
                                 bool traced) {
  int32_t first = tree->nodes[parent.node].children;
  int32_t count = 0;
  for (int32_t child = first + tree->fanout - 1; child >= first; child--) {
    waiting_node waiting = {sp_query_key(query, &tree->nodes[child].box), child, parent.depth + 1};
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

/* Tests a list of items, and searches the subtrees on the stack. */
SP_INLINE void walk(const sp_tree *tree, sp_query *query, int32_t first_item, waiting_node *stack, int32_t count,
                    bool traced) {
  test_list(tree, query, first_item, traced);
  while (count > 0) {
    waiting_node next = stack[--count];
    const sp_tree_node *node = &tree->nodes[next.node];
    if (next.key > query->limit) {
      sp_prune_node(query, &node->box, next.depth, traced);
      continue;
    }
    sp_enter_node(query, &node->box, next.depth, traced);
    test_list(tree, query, node->first_item, traced);
    if (!sp_is_leaf(node)) count += stack_children(tree, query, next, stack + count, traced);
  }
}

SP_SHARED static void search_from(const sp_tree *tree, sp_query *query, int32_t first_item, const waiting_node *roots,
                                  int32_t count) {
  waiting_node stack[MAX_WAITING];
  for (int32_t i = 0; i < count; i++) {
    stack[i] = roots[i];
    stack[i].key = sp_query_key(query, &tree->nodes[roots[i].node].box);
  }
  if (query->tracing) {
    walk(tree, query, first_item, stack, count, true);
  } else {
    walk(tree, query, first_item, stack, count, false);
  }
}

void sp_tree_search(sp_structure *structure, sp_query *query) {
  const sp_tree *tree = (const sp_tree *)structure;
  search_from(tree, query, tree->first_stray, &(waiting_node){.node = SP_ROOT}, 1);
}

/* Goes through the items in the tree's order. Each searches only what comes after it: the rest of its own list, and the
 * subtrees that are still waiting. So each pair is met once. */
bool sp_tree_pairs(sp_structure *structure, sp_query *query) {
  if (!sp_structure_ready(structure)) return false;
  const sp_tree *tree = (const sp_tree *)structure;
  waiting_node later[MAX_WAITING] = {{.node = SP_ROOT}};
  int32_t count = 1;
  for (int32_t slot = tree->first_stray; (slot != SP_NONE || count > 0) && !sp_query_has_too_many_pairs(query);) {
    if (slot != SP_NONE) {
      sp_query_set_probe(query, query->items, slot);
      slot = tree->links[slot].next;
      search_from(tree, query, slot, later, count);
      continue;
    }
    waiting_node next = later[--count];
    const sp_tree_node *node = &tree->nodes[next.node];
    for (int32_t i = tree->fanout - 1; !sp_is_leaf(node) && i >= 0; i--) {
      later[count++] = (waiting_node){.node = node->children + i, .depth = next.depth + 1};
    }
    slot = node->first_item;
  }
  return true;
}

static void outline_list(const sp_tree *tree, sp_outline *outline, int32_t listed, int32_t first) {
  for (int32_t slot = first; slot != SP_NONE; slot = tree->links[slot].next) sp_outline_add_item(outline, listed, slot);
}

SP_COLD void sp_tree_outline(const sp_structure *structure, sp_outline *outline) {
  const sp_tree *tree = (const sp_tree *)structure;
  struct {
    int32_t node, listed_parent;
  } stack[MAX_WAITING] = {{SP_ROOT, SP_NONE}};
  int32_t count = sp_box_is_empty(&tree->nodes[SP_ROOT].box) ? 0 : 1;
  while (count > 0) {
    const sp_tree_node *node = &tree->nodes[stack[--count].node];
    int32_t listed = sp_outline_add_node(outline, &node->box, stack[count].listed_parent);
    outline_list(tree, outline, listed, node->first_item);
    outline_list(tree, outline, listed, node->parent == SP_NONE ? tree->first_stray : SP_NONE);
    for (int32_t i = tree->fanout - 1; !sp_is_leaf(node) && i >= 0; i--) {
      stack[count].node = node->children + i;
      stack[count++].listed_parent = listed;
    }
  }
}
