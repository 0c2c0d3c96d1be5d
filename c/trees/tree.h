/* What the quadtree, the kd-tree and the binary BVHs share: nodes in one array, and one walk over them.
 *
 * Invariant: a node's box contains its children's boxes and its items' bounds. So when a query misses a node, it
 * misses everything below it. The trees differ only in how they choose those boxes. */
#ifndef SP_TREES_TREE_H
#define SP_TREES_TREE_H

#include "index/structure.h"

enum { SP_ROOT = 0, SP_MAX_FANOUT = 4 };

typedef struct sp_tree_node {
  sp_box box;
  int32_t parent;
  int32_t children;   /* the first of `fanout` adjacent nodes, or SP_NONE in a leaf */
  int32_t first_item; /* a slot, or SP_NONE */
  union {
    int32_t population; /* quadtree: the items in and below the node */
    int32_t height;     /* dynamic BVH: 0 for a leaf */
    sp_axis axis;       /* median split: across which it was cut */
  };
} sp_tree_node;

/* An item's place in its node's list. */
typedef struct sp_tree_link {
  int32_t node, next, previous;
} sp_tree_link;

typedef struct sp_tree {
  sp_structure structure;
  int32_t fanout;
  sp_tree_node *nodes;
  int32_t node_count, node_capacity;
  int32_t spare_children; /* a list of freed groups of children, linked through `children` */
  sp_tree_link *links;    /* by slot */
  int32_t link_capacity;
  int32_t first_stray; /* items outside the root's box, whose node is SP_NONE; every query tests them */
} sp_tree;

SP_INLINE bool sp_is_leaf(const sp_tree_node *node) { return node->children == SP_NONE; }

/* Leaves just an empty root, with room for all of the index's items. */
bool sp_tree_reset(sp_tree *tree, const sp_box *root_box);
bool sp_tree_reserve_links(sp_tree *tree);
/* Gives a leaf empty children with no boxes yet. Pointers to nodes do not survive this. */
bool sp_tree_add_children(sp_tree *tree, int32_t node);
/* Makes the node a leaf again. Its children must have nothing left in them. */
void sp_tree_drop_children(sp_tree *tree, int32_t node);
void sp_tree_link_item(sp_tree *tree, int32_t node, int32_t slot);
void sp_tree_unlink_item(sp_tree *tree, int32_t slot);
/* Shrinks or grows the node's box to fit its children and items. */
void sp_tree_fit(sp_tree *tree, int32_t node);

/* Builds a binary tree with tight boxes, in which children come after their parents. Each node is cut across the axis
 * that `choose_axis` gives, with the lower half of its items by centre, rounded down, in the first child. */
bool sp_tree_build_by_medians(sp_tree *tree, int32_t leaf_size, sp_axis (*choose_axis)(const sp_box *, int32_t depth));
sp_axis sp_tree_longer_axis(const sp_box *box, int32_t depth);

void sp_tree_search(sp_structure *structure, sp_query *query);
bool sp_tree_pairs(sp_structure *structure, sp_query *query);
void sp_tree_outline(const sp_structure *structure, sp_outline *outline);
void sp_tree_release(sp_structure *structure);

/* The part of a structure type that is the same for every tree. */
#define SP_TREE_FUNCTIONS                                                                                              \
  .search = sp_tree_search, .pairs = sp_tree_pairs, .outline = sp_tree_outline, .release = sp_tree_release

#endif
