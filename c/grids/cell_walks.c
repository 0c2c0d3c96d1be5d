#include "grids/cell_walks.h"

#include "grids/large_items.h"

static double key_of_cell(const sp_grid *grid, const sp_query *query, sp_cell cell) {
  sp_box reach = sp_cell_reach(&grid->layout, cell, &grid->world);
  return sp_query_key(query, &reach);
}

static bool crosses_cell(const sp_grid *grid, const sp_segment *segment, sp_cell cell) {
  sp_box reach = sp_cell_reach(&grid->layout, cell, &grid->world);
  return sp_segment_meets_box(segment, &reach, true);
}

/* Whether nothing in a cell can beat what has been found. A segment's distance and t are good to about 1e-9, so the
 * comparison leaves room for that. */
static bool is_too_far(const sp_query *query, double key) { return key * (1 - 0x1p-20) > query->limit + DBL_MIN; }

SP_INLINE void search_cell(sp_grid *grid, sp_query *query, sp_cell cell, double key, bool traced) {
  const sp_cell_list *candidates = sp_enter_cell(grid, query, cell, key, traced);
  if (candidates) sp_test_candidates(grid, query, candidates, traced);
}

/* A ray stops at the first cell that it enters later than its best hit. Outside the grid, a path is in the outermost
 * cells, but those count only where it is within the world. */
SP_INLINE bool search_along_path(sp_grid *grid, sp_query *query, bool traced) {
  const sp_segment *segment = &query->shape.segment;
  bool is_ray = query->kind == SP_QUERY_RAY, stays_inside = sp_box_contains(&grid->world, &query->shape.bounds);
  if (!stays_inside && !sp_segment_meets_box(segment, &grid->world, true)) return true;
  sp_cell_path path = sp_cell_path_of(&grid->layout, segment);
  double budget = sp_cell_budget(query);
  if (!is_ray && sp_cell_path_length(&path) > budget) return false;
  bool has_entered = false;
  do {
    if (!stays_inside && !crosses_cell(grid, segment, path.cell)) {
      if (has_entered) return true;
      continue;
    }
    has_entered = true;
    double key = is_ray ? key_of_cell(grid, query, path.cell) : 0;
    if (is_too_far(query, key)) return true;
    search_cell(grid, query, path.cell, key, traced);
  } while (--budget >= 0 && sp_cell_path_next(&path));
  return budget >= 0;
}

bool sp_search_along_path(sp_grid *grid, sp_query *query) { return SP_WALK(search_along_path, grid, query); }

/* The cells of a square ring, clockwise from its top left corner. */
static sp_cell ring_cell(sp_cell center, int32_t radius, int32_t position) {
  int32_t side = radius == 0 ? 0 : position / (2 * radius);
  int32_t along = position - side * 2 * radius - radius;
  int32_t turn = side < 2 ? 1 : -1;
  return side % 2 == 0 ? (sp_cell){center.column + (int64_t)along * turn, center.row - (int64_t)radius * turn}
                       : (sp_cell){center.column + (int64_t)radius * turn, center.row + (int64_t)along * turn};
}

/* Goes outwards until a whole ring is too far, or every item has been seen. */
SP_INLINE bool search_rings(sp_grid *grid, sp_query *query, bool traced) {
  sp_cell center = sp_cell_at(&grid->layout, query->shape.circle.x, query->shape.circle.y);
  for (int32_t radius = 0; 4.0 * radius * radius <= sp_cell_budget(query); radius++) {
    uint64_t entered_before = query->stats.nodes_entered;
    for (int32_t position = 0; position == 0 || position < 8 * radius; position++) {
      sp_cell cell = ring_cell(center, radius, position);
      if (!sp_layout_has(&grid->layout, cell)) continue;
      double key = key_of_cell(grid, query, cell);
      if (is_too_far(query, key)) {
        query->stats.nodes_pruned++;
        if (traced) sp_trace_cell(grid, query, SP_STEP_PRUNE, cell, key);
      } else {
        search_cell(grid, query, cell, key, traced);
      }
    }
    if (query->stats.nodes_entered == entered_before) return true;
    if (query->stats.items_tested == (uint64_t)query->items->count) return true;
  }
  return false;
}

bool sp_search_rings(sp_grid *grid, sp_query *query) { return SP_WALK(search_rings, grid, query); }

/* Searches the cells between two corners, and returns what is left of the budget. A ray takes the nearer half first. */
static double search_halves(sp_grid *grid, sp_query *query, sp_cell first, sp_cell last, double budget) {
  sp_box start = sp_cell_reach(&grid->layout, first, &grid->world);
  sp_box end = sp_cell_reach(&grid->layout, last, &grid->world);
  sp_box all = sp_box_union(&start, &end), reach = sp_box_grown(&all, sp_margin_for_segments(grid, query));
  double key = sp_query_key(query, &reach);
  if (budget < 0 || key > query->limit) return budget;
  if (sp_same_cell(first, last)) {
    search_cell(grid, query, first, key, query->recorder.queries);
    return budget - 1;
  }
  sp_cell firsts[] = {first, first}, lasts[] = {last, last};
  bool wide = last.column - first.column >= last.row - first.row;
  if (wide) {
    lasts[0].column = first.column + (last.column - first.column) / 2;
    firsts[1].column = lasts[0].column + 1;
  } else {
    lasts[0].row = first.row + (last.row - first.row) / 2;
    firsts[1].row = lasts[0].row + 1;
  }
  int32_t nearer = sp_query_is_ray(query) && (wide ? query->ray.dx : query->ray.dy) < 0;
  budget = search_halves(grid, query, firsts[nearer], lasts[nearer], budget - 1);
  return search_halves(grid, query, firsts[!nearer], lasts[!nearer], budget);
}

bool sp_search_halves(sp_grid *grid, sp_query *query) {
  /* A cell does not enclose its circles, so they can reach its corners. */
  if (query->extras.vicinity) query->extras.vicinity->least_radius = 0;
  sp_box box = sp_box_round_query(grid, query);
  sp_cell first = sp_cell_at(&grid->layout, box.min_x, box.min_y),
          last = sp_cell_at(&grid->layout, box.max_x, box.max_y);
  return search_halves(grid, query, first, last, sp_cell_budget(query)) >= 0;
}

static void test_items_on_rim(sp_grid *grid, sp_query *query, int32_t first_entry) {
  for (int32_t at = first_entry; at != SP_NONE && !sp_query_is_over(query); at = grid->entries[at].next) {
    int32_t slot = grid->entries[at].slot;
    const sp_circle *circle = &query->shape.circle;
    if (sp_item_distance(query->items, slot, circle->x, circle->y) <= circle->radius) {
      sp_test_once(grid, query, slot, query->recorder.queries);
    }
  }
}

/* Whether the stretch from `min` to `max` may hold a cell's edge. It is quicker than finding the two cells. */
SP_INLINE bool may_hold_edge(const sp_cell_axis *axis, double min, double max) {
  double slack = (fabs(min) + fabs(axis->origin) + axis->size) * 0x1p-48;
  return floor((min - slack - axis->origin) / axis->size) != floor((max + slack - axis->origin) / axis->size);
}

bool sp_search_rim(sp_grid *grid, sp_query *query) {
  const sp_cell_layout *layout = &grid->layout;
  sp_box inner = sp_box_round_query(grid, query), outer = query->shape.bounds;
  if (!may_hold_edge(&layout->x, outer.min_x, inner.min_x) && !may_hold_edge(&layout->x, inner.max_x, outer.max_x) &&
      !may_hold_edge(&layout->y, outer.min_y, inner.min_y) && !may_hold_edge(&layout->y, inner.max_y, outer.max_y)) {
    return true;
  }
  sp_cell first = sp_cell_at(layout, outer.min_x, outer.min_y), last = sp_cell_at(layout, outer.max_x, outer.max_y);
  sp_cell from = sp_cell_at(layout, inner.min_x, inner.min_y), to = sp_cell_at(layout, inner.max_x, inner.max_y);
  if (sp_same_cell(first, from) && sp_same_cell(last, to)) return true;
  if (sp_cells_between(first, last) > 2 * sp_cell_budget(query)) return false;
  for (sp_cell cell = first; cell.row <= last.row; cell.row++) {
    for (cell.column = first.column; cell.column <= last.column; cell.column++) {
      if (cell.column == from.column && cell.row >= from.row && cell.row <= to.row) {
        cell.column = to.column;
        continue;
      }
      int32_t list = *grid->directory->locate(grid, cell);
      if (list == 0) continue;
      test_items_on_rim(grid, query, grid->lists[list].first_at_home);
      test_items_on_rim(grid, query, grid->lists[list].first_other);
    }
  }
  return true;
}

SP_INLINE void test_remaining_items(sp_grid *grid, sp_query *query, bool traced) {
  for (int32_t slot = 0; slot < query->items->count && !sp_query_is_over(query); slot++) {
    sp_test_once(grid, query, slot, traced);
  }
}

void sp_test_remaining_items(sp_grid *grid, sp_query *query) { SP_WALK(test_remaining_items, grid, query); }
