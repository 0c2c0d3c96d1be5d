/* A quadtree divides space where it is crowded: a square that gets more items than its capacity splits into four, and
 * four that have emptied merge again.
 *
 * Invariant: a square has children just when it holds more than `capacity` items, counting those below it, and is above
 * the depth limit. An item is in the smallest square that contains it. So points are always in leaves, a shape that
 * lies across a dividing line stays with the parent, and the order of insertion makes no difference.
 *
 * The queries are in tree_walk.c. */
#include "trees/quadtree.h"

typedef struct place {
  int32_t node, depth;
} place;

/* Quadrants are half-open and numbered (x >= centre) + 2 (y >= centre). SP_NONE if the item lies across a line. */
SP_INLINE int32_t quadrant_of(const sp_box *square, const sp_box *item) {
  double center_x = sp_box_center(square, SP_AXIS_X), center_y = sp_box_center(square, SP_AXIS_Y);
  int32_t of_min = (item->min_x >= center_x) + 2 * (item->min_y >= center_y);
  int32_t of_max = (item->max_x >= center_x) + 2 * (item->max_y >= center_y);
  return of_min == of_max ? of_min : SP_NONE;
}

static sp_box quadrant_box(const sp_box *square, int32_t quadrant) {
  sp_box box = *square;
  *(quadrant % 2 == 0 ? &box.max_x : &box.min_x) = sp_box_center(square, SP_AXIS_X);
  *(quadrant / 2 == 0 ? &box.max_y : &box.min_y) = sp_box_center(square, SP_AXIS_Y);
  return box;
}

/* The smallest square that contains the item, or SP_NONE if it sticks out of the root. */
static place place_for(const sp_quadtree *self, const sp_box *item) {
  place at = {sp_box_contains(&self->bounds, item) ? SP_ROOT : SP_NONE, 0};
  while (at.node != SP_NONE && !sp_is_leaf(&self->tree.nodes[at.node])) {
    const sp_tree_node *square = &self->tree.nodes[at.node];
    int32_t quadrant = quadrant_of(&square->box, item);
    if (quadrant == SP_NONE) break;
    at = (place){square->children + quadrant, at.depth + 1};
  }
  return at;
}

static bool split(sp_tree *tree, int32_t node) {
  if (!sp_tree_add_children(tree, node)) return false;
  const sp_tree_node *square = &tree->nodes[node];
  for (int32_t quadrant = 0; quadrant < 4; quadrant++) {
    tree->nodes[square->children + quadrant].box = quadrant_box(&square->box, quadrant);
  }
  for (int32_t slot = square->first_item, next; slot != SP_NONE; slot = next) {
    next = tree->links[slot].next;
    int32_t quadrant = quadrant_of(&square->box, &tree->structure.items->bounds[slot]);
    if (quadrant != SP_NONE) {
      sp_tree_unlink_item(tree, slot);
      sp_tree_link_item(tree, square->children + quadrant, slot);
      tree->nodes[square->children + quadrant].population++;
    }
  }
  return true;
}

static void merge(sp_tree *tree, int32_t node) {
  for (int32_t quadrant = 0; quadrant < 4; quadrant++) {
    const sp_tree_node *child = &tree->nodes[tree->nodes[node].children + quadrant];
    for (int32_t slot = child->first_item; slot != SP_NONE; slot = child->first_item) {
      sp_tree_unlink_item(tree, slot);
      sp_tree_link_item(tree, node, slot);
    }
  }
  sp_tree_drop_children(tree, node);
}

static bool is_overfull_leaf(const sp_quadtree *self, place at) {
  return at.node != SP_NONE && sp_is_leaf(&self->tree.nodes[at.node]) &&
         self->tree.nodes[at.node].population > self->capacity && at.depth < self->max_depth;
}

SP_SHARED static bool insert(sp_structure *structure, int32_t slot) {
  sp_quadtree *self = (sp_quadtree *)structure;
  sp_tree *tree = &self->tree;
  if (!sp_tree_reserve_links(tree)) return false;
  place at = place_for(self, &structure->items->bounds[slot]);
  sp_tree_link_item(tree, at.node, slot);
  for (int32_t node = at.node; node != SP_NONE; node = tree->nodes[node].parent) tree->nodes[node].population++;
  /* If all of a square's items fall in one quadrant, that one splits too. */
  for (; is_overfull_leaf(self, at); at = (place){tree->links[slot].node, at.depth + 1}) {
    if (!split(tree, at.node)) return false;
  }
  return true;
}

SP_SHARED static bool remove_item(sp_structure *structure, int32_t slot) {
  sp_quadtree *self = (sp_quadtree *)structure;
  sp_tree *tree = &self->tree;
  sp_tree_unlink_item(tree, slot);
  for (int32_t node = tree->links[slot].node; node != SP_NONE; node = tree->nodes[node].parent) {
    if (--tree->nodes[node].population <= self->capacity && !sp_is_leaf(&tree->nodes[node])) merge(tree, node);
  }
  return true;
}

static bool move(sp_structure *structure, int32_t slot, const sp_box *before) {
  (void)before;
  sp_quadtree *self = (sp_quadtree *)structure;
  bool stays = place_for(self, &structure->items->bounds[slot]).node == self->tree.links[slot].node;
  return stays || (remove_item(structure, slot) && insert(structure, slot));
}

static bool build(sp_structure *structure) {
  sp_quadtree *self = (sp_quadtree *)structure;
  bool built = sp_tree_reset(&self->tree, &self->bounds);
  for (int32_t slot = 0; built && slot < structure->items->count; slot++) built = insert(structure, slot);
  return built;
}

static const sp_structure_type quadtree_type = {
    .size = sizeof(sp_quadtree),
    .build = build,
    SP_TREE_FUNCTIONS,
    .insert = insert,
    .remove = remove_item,
    .move = move,
};

sp_status sp_quadtree_create(sp_index **created, const sp_box *bounds, int32_t capacity, int32_t max_depth) {
  if (capacity < 1 || max_depth < 0 || max_depth > SP_MAX_QUADTREE_DEPTH) return SP_BAD_OPTION;
  sp_quadtree initial = {{.structure.type = &quadtree_type, .fanout = 4}, *bounds, capacity, max_depth};
  sp_status status = sp_box_check(bounds);
  return status == SP_OK ? sp_index_create(created, &initial.tree.structure) : status;
}
