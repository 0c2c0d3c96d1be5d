/* What the quadtree, the kd-tree and the binary BVHs share: nodes in one array, each with a list of items.
 *
 * Invariant: a node's box contains its children's boxes and its items' bounds. So when a query misses a node, it
 * misses everything below it. The trees differ only in how they choose those boxes. */
#ifndef SP_TREES_TREE_H
#define SP_TREES_TREE_H

#include "index/structure.h"

/* No tree is deeper than the deepest quadtree, and on each level a walk leaves at most three siblings waiting. */
enum { SP_ROOT = 0, SP_MAX_WAITING = 3 * SP_MAX_QUADTREE_DEPTH + 1 };

typedef struct sp_tree_node {
  sp_box box;
  int32_t parent;
  int32_t children;   /* the first of `fanout` adjacent nodes, or SP_NONE in a leaf */
  int32_t first_item; /* a slot, or SP_NONE */
  union {
    int32_t population; /* quadtree: the items in and below the node */
    int32_t height;     /* dynamic BVH: 0 for a leaf */
    int32_t least_id;   /* kd-tree and BVH: of the items below, which settles a tie without a visit */
  };
} sp_tree_node;

/* An item's place in its node's list. */
typedef struct sp_tree_link {
  int32_t node, next, previous;
} sp_tree_link;

typedef struct sp_tree {
  sp_structure structure;
  int32_t fanout;
  bool has_least_ids;
  sp_tree_node *nodes;
  int32_t node_count, node_capacity;
  int32_t spare_children; /* a list of freed groups of children, linked through `children` */
  sp_tree_link *links;    /* by slot */
  int32_t link_capacity;
  int32_t first_stray; /* items outside the root's box, whose node is SP_NONE; every query tests them */
} sp_tree;

SP_INLINE bool sp_is_leaf(const sp_tree_node *node) { return node->children == SP_NONE; }

SP_INLINE const sp_box *sp_tree_item_box(const sp_tree *tree, int32_t slot) {
  return &tree->structure.items->bounds[slot];
}

SP_INLINE int32_t sp_tree_depth(const sp_tree *tree, int32_t node) {
  int32_t depth = 0;
  for (; node != SP_ROOT; node = tree->nodes[node].parent) depth++;
  return depth;
}

/* Writes down a step of building or editing, if those are being traced. */
SP_INLINE void sp_tree_trace_change(const sp_tree *tree, sp_step_type type, int32_t node, int32_t slot) {
  if (!sp_is_tracing_changes(&tree->structure)) return;
  sp_trace_change(&tree->structure, type, &tree->nodes[node].box, sp_tree_depth(tree, node), slot);
}

/* The functions below that return a bool return false only for want of memory. */

/* Leaves just an empty root, with room for all of the index's items. */
bool sp_tree_reset(sp_tree *tree, const sp_box *root_box);
bool sp_tree_reserve_links(sp_tree *tree);
/* Gives a leaf empty children with no boxes yet. Pointers to nodes do not survive this. */
bool sp_tree_add_children(sp_tree *tree, int32_t node);
/* Makes the node a leaf again. Its children must have nothing left in them. */
void sp_tree_drop_children(sp_tree *tree, int32_t node);

void sp_tree_link_item(sp_tree *tree, int32_t node, int32_t slot);
void sp_tree_unlink_item(sp_tree *tree, int32_t slot);
/* Links the item, as a step that a trace shows. */
void sp_tree_file_item(sp_tree *tree, int32_t node, int32_t slot);
/* The same for an item that sticks out of the root. No node can hold it, so every query tests it. */
bool sp_tree_file_stray(sp_tree *tree, int32_t slot);

/* For building from the top. Resets the tree and returns all the items, for sp_free; or NULL. */
sp_keyed *sp_tree_start_building(sp_tree *tree);
sp_box sp_tree_box_round(const sp_tree *tree, const sp_keyed *items, int32_t count);
bool sp_tree_fill_leaf(sp_tree *tree, int32_t node, const sp_keyed *items, int32_t count);
/* Adds the children, as a step that a trace shows. */
bool sp_tree_split_in_two(sp_tree *tree, int32_t node, sp_axis axis, double at);

void sp_tree_outline(const sp_structure *structure, sp_outline *outline);
void sp_tree_release(sp_structure *structure);

#endif
