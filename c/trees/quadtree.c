/* A quadtree divides space where it is crowded. A square that gets more items than its capacity splits into four
 * quadrants, and four that have emptied merge again. A query prunes each square that it does not reach: it skips that
 * square and all below it, however many items they hold.
 *
 *      +---+---+-------+
 *      | a | e |       |                 root               With a capacity of 2, the root splits at c,
 *      +---+---+   b   |             /   /  \   \           and its top left quadrant at e.
 *      | d |   |       |            *   [b] [c] [f]         A small circle round b enters the root and
 *      +---+---+-------+        / /  \ \                    b's square, and prunes the other three.
 *      |   c   |   f   |      [a][e][d][ ]
 *      +-------+-------+
 *
 * Invariant: a square has children just when it holds more than `capacity` items, counting those below it, and is
 * shallower than the depth limit. An item is in the smallest square that contains it. So points go down to leaves, a
 * shape that lies across a dividing line stays with the parent, and the order of insertion makes no difference. An item
 * that no square contains is a stray, kept in a list that every query tests.
 *
 * Read insert, split and search_circle. An item is known by its slot, which is its position in the index's arrays, and
 * a square by its position in tree->nodes. `traced` says whether to write down each step for a picture. */
#include "trees/quadtree.h"

#include "index/index.h"
#include "trees/tree_walk.h"

enum { ACROSS_A_LINE = -1 };

/* Two comparisons give a point's quadrant: 0 is the top left, 1 the top right, 2 the bottom left, 3 the bottom right.
 * An item with a size is in a quadrant only if both its corners are. */
SP_INLINE int32_t quadrant_of(const sp_box *square, const sp_box *item) {
  double center_x = sp_box_center(square, SP_AXIS_X), center_y = sp_box_center(square, SP_AXIS_Y);
  int32_t of_min = (item->min_x >= center_x) + 2 * (item->min_y >= center_y);
  int32_t of_max = (item->max_x >= center_x) + 2 * (item->max_y >= center_y);
  return of_min == of_max ? of_min : ACROSS_A_LINE;
}

/* Gives a leaf four children, and hands each of its items down to the one that holds it. */
static bool split(sp_tree *tree, int32_t node) {
  if (!sp_tree_add_children(tree, node)) return false;
  sp_tree_trace_change(tree, SP_STEP_SPLIT, node, SP_NONE);
  const sp_tree_node *square = &tree->nodes[node];
  for (int32_t quadrant = 0; quadrant < 4; quadrant++) {
    tree->nodes[square->children + quadrant].box = sp_box_quadrant(&square->box, quadrant);
  }
  for (int32_t slot = square->first_item, next; slot != SP_NONE; slot = next) {
    next = tree->links[slot].next;
    int32_t quadrant = quadrant_of(&square->box, sp_tree_item_box(tree, slot));
    if (quadrant == ACROSS_A_LINE) continue;
    sp_tree_unlink_item(tree, slot);
    sp_tree_file_item(tree, square->children + quadrant, slot);
    tree->nodes[square->children + quadrant].population++;
  }
  return true;
}

/* Without a depth limit, a heap of items on one spot would split for ever. */
static bool must_split(const sp_quadtree *quadtree, int32_t node) {
  const sp_tree_node *square = &quadtree->tree.nodes[node];
  return sp_is_leaf(square) && square->population > quadtree->capacity &&
         sp_tree_depth(&quadtree->tree, node) < quadtree->max_depth;
}

/* Takes the item down to the smallest square that holds it, and splits that square if it is now too full. */
static bool insert(sp_structure *structure, int32_t slot) {
  sp_quadtree *quadtree = (sp_quadtree *)structure;
  sp_tree *tree = &quadtree->tree;
  const sp_box *item = sp_tree_item_box(tree, slot);
  if (!sp_tree_reserve_links(tree)) return false;
  if (!sp_box_contains(&quadtree->bounds, item)) return sp_tree_file_stray(tree, slot);

  int32_t node = SP_ROOT;
  for (;;) {
    sp_tree_node *square = &tree->nodes[node];
    square->population++;
    if (sp_is_leaf(square)) break;
    int32_t quadrant = quadrant_of(&square->box, item);
    if (quadrant == ACROSS_A_LINE) break;
    sp_tree_trace_change(tree, SP_STEP_DESCEND, node, slot);
    node = square->children + quadrant;
  }
  sp_tree_file_item(tree, node, slot);

  /* If the square that the item moves to is still too full, it splits too. */
  while (must_split(quadtree, tree->links[slot].node)) {
    if (!split(tree, tree->links[slot].node)) return false;
  }
  return true;
}

/* Who is in this circle? A square is pruned if even its nearest point is farther from the centre than the radius.
 * Every query has a limit of this kind: for a circle, it is the radius squared. */
SP_INLINE void search_circle(const sp_tree *tree, sp_query *query, bool traced) {
  double x = query->shape.circle.x, y = query->shape.circle.y, radius_squared = query->limit;
  int32_t stack[SP_MAX_WAITING], waiting = 0;
  stack[waiting++] = SP_ROOT;
  while (waiting > 0) {
    int32_t node = stack[--waiting];
    const sp_tree_node *square = &tree->nodes[node];
    double distance_squared = sp_box_distance_squared(&square->box, x, y);
    if (distance_squared > radius_squared) {
      sp_prune_node(tree, query, node, distance_squared, traced);
      continue;
    }
    sp_enter_node(tree, query, node, distance_squared, traced);
    for (int32_t candidate = square->first_item; candidate != SP_NONE; candidate = tree->links[candidate].next) {
      sp_test_item(query, candidate, traced);
    }
    if (sp_is_leaf(square)) continue;
    /* Backwards, so that quadrant 0 comes off the stack first. */
    for (int32_t quadrant = 3; quadrant >= 0; quadrant--) stack[waiting++] = square->children + quadrant;
  }
}

/* ---- Removing and moving. ---- */

/* The opposite of a split: the four leaves hand their items up. */
static void merge(sp_tree *tree, int32_t node) {
  sp_tree_trace_change(tree, SP_STEP_MERGE, node, SP_NONE);
  for (int32_t quadrant = 0; quadrant < 4; quadrant++) {
    const sp_tree_node *child = &tree->nodes[tree->nodes[node].children + quadrant];
    for (int32_t slot = child->first_item; slot != SP_NONE; slot = child->first_item) {
      sp_tree_unlink_item(tree, slot);
      sp_tree_link_item(tree, node, slot);
    }
  }
  sp_tree_drop_children(tree, node);
}

static bool remove_item(sp_structure *structure, int32_t slot) {
  sp_quadtree *quadtree = (sp_quadtree *)structure;
  sp_tree *tree = &quadtree->tree;
  int32_t holder = tree->links[slot].node;
  sp_tree_unlink_item(tree, slot);
  for (int32_t node = holder; node != SP_NONE; node = tree->nodes[node].parent) {
    sp_tree_node *square = &tree->nodes[node];
    square->population--;
    if (square->population <= quadtree->capacity && !sp_is_leaf(square)) merge(tree, node);
  }
  return true;
}

/* Whether an insert would bring the item to this square. SP_NONE stands for the strays. */
static bool belongs_in(const sp_quadtree *quadtree, int32_t node, const sp_box *item) {
  if (!sp_box_contains(&quadtree->bounds, item)) return node == SP_NONE;
  if (node == SP_NONE) return false;
  const sp_tree_node *nodes = quadtree->tree.nodes;
  if (!sp_is_leaf(&nodes[node]) && quadrant_of(&nodes[node].box, item) != ACROSS_A_LINE) return false;
  for (; node != SP_ROOT; node = nodes[node].parent) {
    const sp_tree_node *parent = &nodes[nodes[node].parent];
    if (quadrant_of(&parent->box, item) != node - parent->children) return false;
  }
  return true;
}

static bool move(sp_structure *structure, int32_t slot, const sp_box *before) {
  (void)before;
  const sp_quadtree *quadtree = (sp_quadtree *)structure;
  if (belongs_in(quadtree, quadtree->tree.links[slot].node, &structure->items->bounds[slot])) return true;
  return remove_item(structure, slot) && insert(structure, slot);
}

/* ---- The rest joins these to an index. ---- */

static bool build(sp_structure *structure) {
  sp_quadtree *quadtree = (sp_quadtree *)structure;
  bool built = sp_tree_reset(&quadtree->tree, &quadtree->bounds);
  for (int32_t slot = 0; built && slot < structure->items->count; slot++) built = insert(structure, slot);
  return built;
}

static void search(sp_structure *structure, sp_query *query) {
  const sp_tree *tree = (const sp_tree *)structure;
  if (query->kind == SP_QUERY_CIRCLE && !query->extras.most_found) {
    sp_test_list(tree, query, tree->first_stray, query->recorder.queries);
    SP_WALK(search_circle, tree, query);
  } else {
    sp_tree_search(structure, query);
  }
}

static const sp_structure_type quadtree_type = {
    .size = sizeof(sp_quadtree),
    .build = build,
    .search = search,
    .pairs = sp_tree_pairs,
    .outline = sp_tree_outline,
    .release = sp_tree_release,
    .insert = insert,
    .remove = remove_item,
    .move = move,
    .traces_changes = true,
};

sp_status sp_quadtree_create(sp_index **created, const sp_box *bounds, int32_t capacity, int32_t max_depth) {
  if (capacity < 1 || max_depth < 0 || max_depth > SP_MAX_QUADTREE_DEPTH) return SP_BAD_OPTION;
  sp_quadtree initial = {{.structure.type = &quadtree_type, .fanout = 4}, *bounds, capacity, max_depth};
  sp_status status = sp_box_check(bounds);
  return status == SP_OK ? sp_index_create(created, &initial.tree.structure) : status;
}
