/* Queries on cell lists. A search visits the cells that it touches, a ray the cells on its path, a nearest query rings
 * of cells round its point, and pairs follow the 3 x 3 rule. */
#include "grids/cell_lists.h"

/* A query that has this many cells to visit, plus some for each item, tests all the remaining items instead. */
enum { FREE_CELLS = 4096, CELLS_PER_ITEM = 2 };

/* Above any search's stamp: the item has been paired with everything already. */
#define RETIRED UINT64_MAX

static int64_t cell_budget(const sp_query *query) { return FREE_CELLS + (int64_t)CELLS_PER_ITEM * query->items->count; }

SP_INLINE void test_once(sp_cell_lists *lists, sp_query *query, int32_t slot, bool traced) {
  if (lists->filed[slot].stamp < lists->stamp) {
    lists->filed[slot].stamp = lists->stamp;
    sp_test_item(query, slot, traced);
  }
}

SP_INLINE void test_cell(sp_cell_lists *lists, sp_query *query, const sp_occupied_cell *cell, bool traced) {
  for (int32_t at = cell->residents; at != SP_NONE; at = lists->entries[at].next) {
    test_once(lists, query, lists->entries[at].slot, traced);
  }
  for (int32_t at = cell->visitors; at != SP_NONE; at = lists->entries[at].next) {
    test_once(lists, query, lists->entries[at].slot, traced);
  }
}

/* Returns the cell's lists, or NULL if it is empty. */
SP_INLINE const sp_occupied_cell *enter_cell(const sp_cell_lists *lists, sp_query *query, sp_cell cell, bool traced) {
  sp_box box = traced ? sp_cell_box(&lists->layout, cell) : SP_EMPTY_BOX;
  sp_enter_node(query, &box, 0, traced);
  int32_t occupied = *lists->directory->locate(lists, cell);
  return occupied == 0 ? NULL : &lists->occupied[occupied];
}

/* For a ranked query: whether nothing in the cell can beat what has been found. A segment's distance and t are good to
 * about 1e-9, so the comparison leaves room for that. */
SP_SHARED static bool is_too_far(const sp_cell_lists *lists, const sp_query *query, sp_cell cell) {
  sp_box reach = sp_cell_reach(&lists->layout, cell);
  return sp_query_key(query, &reach) * (1 - 0x1p-20) > query->limit + DBL_MIN;
}

SP_INLINE void search_cell(sp_cell_lists *lists, sp_query *query, sp_cell cell, bool traced) {
  const sp_occupied_cell *occupied = enter_cell(lists, query, cell, traced);
  if (occupied) test_cell(lists, query, occupied, traced);
}

/* This and search_rings return false if they run over their budget. */
SP_INLINE bool search_along_shape(sp_cell_lists *lists, sp_query *query, bool traced) {
  sp_box box = sp_box_grown(&query->shape.bounds, query->kind == SP_QUERY_BOUNDS ? lists->segment_reach : 0);
  sp_cell_walk walk = sp_cell_walk_start(&lists->layout, &box, sp_shape_segment(&query->shape));
  int64_t budget = cell_budget(query);
  bool is_ray = query->kind == SP_QUERY_RAY;
  if (!is_ray && sp_cell_walk_length(&walk) > (double)budget) return false;
  do {
    if (is_ray && is_too_far(lists, query, walk.cell)) return true;
    search_cell(lists, query, walk.cell, traced);
  } while (--budget >= 0 && sp_cell_walk_next(&walk));
  return budget >= 0;
}

static bool is_in_layout(const sp_cell_layout *layout, sp_cell cell) {
  return cell.column >= layout->x.first && cell.column <= layout->x.last && cell.row >= layout->y.first &&
         cell.row <= layout->y.last;
}

/* The cells of a square ring, clockwise from its top left corner. */
static sp_cell ring_cell(sp_cell center, int32_t radius, int32_t position) {
  int32_t side = radius == 0 ? 0 : position / (2 * radius);
  int32_t along = position - side * 2 * radius - radius;
  int32_t turn = side < 2 ? 1 : -1;
  return side % 2 == 0 ? (sp_cell){center.column + (int64_t)along * turn, center.row - (int64_t)radius * turn}
                       : (sp_cell){center.column + (int64_t)radius * turn, center.row + (int64_t)along * turn};
}

/* Goes outwards until a whole ring is too far, or every item has been seen. */
SP_INLINE bool search_rings(sp_cell_lists *lists, sp_query *query, bool traced) {
  sp_cell center = sp_cell_at(&lists->layout, query->shape.circle.x, query->shape.circle.y);
  for (int32_t radius = 0; 4 * (int64_t)radius * radius <= cell_budget(query); radius++) {
    uint64_t entered_before = query->stats.nodes_entered;
    for (int32_t position = 0; position == 0 || position < 8 * radius; position++) {
      sp_cell cell = ring_cell(center, radius, position);
      if (!is_in_layout(&lists->layout, cell)) continue;
      if (is_too_far(lists, query, cell)) {
        sp_box box = sp_cell_box(&lists->layout, cell);
        sp_prune_node(query, &box, 0, traced);
      } else {
        search_cell(lists, query, cell, traced);
      }
    }
    if (query->stats.nodes_entered == entered_before || query->stats.items_tested == (uint64_t)query->items->count) {
      return true;
    }
  }
  return false;
}

SP_INLINE void search(sp_cell_lists *lists, sp_query *query, bool traced) {
  lists->stamp++;
  test_cell(lists, query, &lists->occupied[SP_OVERSIZE_CELL], traced);
  bool done =
      query->kind == SP_QUERY_NEAREST ? search_rings(lists, query, traced) : search_along_shape(lists, query, traced);
  for (int32_t slot = 0; !done && slot < query->items->count; slot++) test_once(lists, query, slot, traced);
}

SP_SHARED void sp_cell_lists_search(sp_structure *structure, sp_query *query) {
  SP_WALK(search, (sp_cell_lists *)structure, query);
}

/* Pairs each resident of a cell with the residents of another, or with those after it in the same one. */
SP_INLINE void pair_residents(const sp_cell_lists *lists, sp_query *query, const sp_occupied_cell *cell,
                              const sp_occupied_cell *other, bool traced) {
  const sp_cell_entry *entries = lists->entries;
  for (int32_t a = cell->residents; a != SP_NONE && !sp_query_has_too_many_pairs(query); a = entries[a].next) {
    for (int32_t b = other == cell ? entries[a].next : other->residents; b != SP_NONE; b = entries[b].next) {
      sp_test_pair(query, entries[a].slot, entries[b].slot, traced);
    }
  }
}

/* Each cell looks at itself and at the forward half of its 3 x 3; the other half looks at it. */
SP_INLINE void pair_small_items(const sp_cell_lists *lists, sp_query *query, bool traced) {
  static const int8_t forward[][2] = {{0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
  for (int32_t position = 1; position < lists->occupied_count; position++) {
    const sp_occupied_cell *cell = &lists->occupied[position];
    for (size_t i = 0; cell->residents != SP_NONE && i < sizeof forward / sizeof *forward; i++) {
      sp_cell near = {cell->cell.column + forward[i][0], cell->cell.row + forward[i][1]};
      const sp_occupied_cell *other =
          is_in_layout(&lists->layout, near) ? enter_cell(lists, query, near, traced) : NULL;
      if (other) pair_residents(lists, query, cell, other, traced);
    }
  }
}

/* Each of the other items searches for what it meets, and then retires so that nothing finds it a second time. */
static void pair_large_items(sp_cell_lists *lists, sp_query *query) {
  for (int32_t slot = 0; slot < query->items->count && !sp_query_has_too_many_pairs(query); slot++) {
    if (!lists->filed[slot].small) {
      lists->filed[slot].stamp = RETIRED;
      sp_query_set_probe(query, query->items, slot);
      sp_cell_lists_search(&lists->structure, query);
    }
  }
  for (int32_t slot = 0; slot < query->items->count; slot++) lists->filed[slot].stamp = 0;
}

bool sp_cell_lists_pairs(sp_structure *structure, sp_query *query) {
  if (!sp_structure_ready(structure)) return false;
  SP_WALK(pair_small_items, (const sp_cell_lists *)structure, query);
  pair_large_items((sp_cell_lists *)structure, query);
  return true;
}
