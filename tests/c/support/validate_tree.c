#include "support/expect.h"
#include "support/validate.h"
#include "trees/quadtree.h"

typedef struct visited {
  const sp_tree_node *node, *children; /* no children in a leaf */
  int32_t depth;
  int32_t own_items, all_items, first_child_items;
  sp_box contents; /* round the children's boxes and the node's own items */
} visited;

/* Returns the list's length, and widens `contents` round its items. */
static int32_t validate_list(const sp_tree *tree, int32_t node, int32_t first, sp_box *contents) {
  const sp_items *items = tree->structure.items;
  int32_t length = 0;
  for (int32_t slot = first, previous = SP_NONE; slot != SP_NONE; previous = slot, slot = tree->links[slot].next) {
    EXPECT(slot >= 0 && slot < items->count && ++length <= items->count);
    EXPECT(tree->links[slot].node == node && tree->links[slot].previous == previous);
    *contents = sp_box_union(contents, &items->bounds[slot]);
  }
  return length;
}

static bool lies_across(double min, double max, double line) { return min < line && max >= line; }

static void validate_square(const sp_quadtree *quadtree, const visited *at) {
  EXPECT(at->node->population == at->all_items);
  EXPECT((at->children != NULL) == (at->all_items > quadtree->capacity && at->depth < quadtree->max_depth));
  if (!at->children) return;
  sp_box box = at->node->box;
  double x = (box.min_x + box.max_x) / 2, y = (box.min_y + box.max_y) / 2;
  sp_box quarters[] = {{box.min_x, box.min_y, x, y},
                       {x, box.min_y, box.max_x, y},
                       {box.min_x, y, x, box.max_y},
                       {x, y, box.max_x, box.max_y}};
  for (int32_t i = 0; i < 4; i++) EXPECT(same_box(&at->children[i].box, &quarters[i]));
  for (int32_t slot = at->node->first_item; slot != SP_NONE; slot = quadtree->tree.links[slot].next) {
    const sp_box *item = &quadtree->tree.structure.items->bounds[slot];
    EXPECT(lies_across(item->min_x, item->max_x, x) || lies_across(item->min_y, item->max_y, y));
  }
}

static void validate_halves(const subject *checked, const visited *at) {
  EXPECT((at->children != NULL) == (at->all_items > checked->leaf_size));
  EXPECT(!at->children || (at->own_items == 0 && at->first_child_items == at->all_items / 2));
  EXPECT((checked->kind == KD_TREE && !at->children) || same_box(&at->node->box, &at->contents));
  if (checked->kind == KD_TREE && at->children) {
    sp_axis axis = at->depth % 2 == 0 ? SP_AXIS_X : SP_AXIS_Y;
    EXPECT(sp_box_max(&at->children[0].box, axis) >= sp_box_min(&at->children[1].box, axis));
  }
}

static void validate_balance(const visited *at) {
  if (!at->children) {
    EXPECT(at->node->height == 0 && (at->own_items == 1 || (at->depth == 0 && sp_box_is_empty(&at->node->box))));
    return;
  }
  int32_t first = at->children[0].height, second = at->children[1].height;
  EXPECT(abs(first - second) <= 1 && at->node->height == 1 + (first > second ? first : second));
  EXPECT(at->own_items == 0 && same_box(&at->node->box, &at->contents));
}

/* Returns the number of items in and below the node, and adds its nodes to `reached`. */
static int32_t validate_node(const subject *checked, int32_t position, int32_t depth, int32_t *reached) {
  const sp_tree *tree = (const sp_tree *)checked->index->structure;
  EXPECT(position >= 0 && position < tree->node_count && depth <= SP_MAX_QUADTREE_DEPTH);
  ++*reached;
  const sp_tree_node *node = &tree->nodes[position];
  visited at = {.node = node, .depth = depth, .contents = SP_EMPTY_BOX};
  at.children = sp_is_leaf(node) ? NULL : &tree->nodes[node->children];
  at.all_items = at.own_items = validate_list(tree, position, node->first_item, &at.contents);
  for (int32_t i = 0; at.children && i < tree->fanout; i++) {
    int32_t items = validate_node(checked, node->children + i, depth + 1, reached);
    EXPECT(at.children[i].parent == position);
    at.first_child_items = i == 0 ? items : at.first_child_items;
    at.all_items += items;
    at.contents = sp_box_union(&at.contents, &at.children[i].box);
  }
  EXPECT(sp_box_contains(&node->box, &at.contents));
  if (checked->kind == QUADTREE) {
    validate_square((const sp_quadtree *)tree, &at);
  } else if (checked->kind == DYNAMIC_BVH) {
    validate_balance(&at);
  } else {
    validate_halves(checked, &at);
  }
  return at.all_items;
}

void validate_tree(const subject *checked) {
  const sp_tree *tree = (const sp_tree *)checked->index->structure;
  const sp_items *items = tree->structure.items;
  int32_t reached = 0;
  int32_t held = validate_node(checked, SP_ROOT, 0, &reached);
  EXPECT(tree->nodes[SP_ROOT].parent == SP_NONE);
  EXPECT(held + validate_list(tree, SP_NONE, tree->first_stray, &SP_EMPTY_BOX) == items->count);
  for (int32_t slot = tree->first_stray; slot != SP_NONE; slot = tree->links[slot].next) {
    EXPECT(checked->kind == QUADTREE && !sp_box_contains(&tree->nodes[SP_ROOT].box, &items->bounds[slot]));
  }
  for (int32_t spare = tree->spare_children; spare != SP_NONE; spare = tree->nodes[spare].children) {
    reached += tree->fanout;
    EXPECT(reached <= tree->node_count);
  }
  EXPECT(reached == tree->node_count);
}
