/* A uniform grid cuts the world into equal cells, and keeps a list of items for each. A point's cell is
 * floor(x / size), floor(y / size). A query looks only in the cells that it covers. What is listed there are its
 * candidates (the broad phase), and each candidate then gets the exact test (the narrow phase).
 *
 *          0   1   2   3   4
 *        +---+---+---+---+---+
 *      0 |   | a |   |   |   |     With cells of 50, the square round a circle at (120, 80) of radius 30
 *        +---+===+===+===+---+     covers columns 1 to 3 and rows 1 to 2.
 *      1 |   | b | c |   |   |     So b, c and d are candidates, and a and e are never looked at.
 *        +---+---+---+---+---+
 *      2 | e |   |   | d |   |
 *        +---+===+===+===+---+
 *
 * It is hard to beat when items are of like size and evenly spread. It suffers when many crowd into one cell, and pays
 * memory for every empty one.
 *
 * Invariant: an item is listed in every cell that it touches, or, if those are too many, in one list that every query
 * reads. So a query cannot miss it. What lies outside the grid belongs to the nearest cell.
 *
 * Read insert, search_cells and pair_neighbours; the floor is sp_cell_along, in geometry/cells.c. An item is known by
 * its slot, which is its position in the index's arrays. `traced` says whether to write down each step for a picture.
 * A spatial hash runs this very code. */
#include "grids/grid.h"

#include "grids/cell_walks.h"
#include "grids/homes.h"
#include "grids/large_items.h"
#include "index/index.h"

/* Lists the item in each cell under its box. Its home is the cell of its centre, and it is small if it reaches at most
 * half a cell beyond that. False for want of memory. */
static bool insert(sp_structure *structure, int32_t slot) {
  sp_grid *grid = (sp_grid *)structure;
  const sp_box *box = &structure->items->bounds[slot];
  sp_cell home = sp_cell_at(&grid->layout, sp_box_center(box, SP_AXIS_X), sp_box_center(box, SP_AXIS_Y));
  sp_cell first = sp_cell_at(&grid->layout, box->min_x, box->min_y);
  sp_cell last = sp_cell_at(&grid->layout, box->max_x, box->max_y);
  bool small = sp_is_small_item(grid, slot, home);

  if (!sp_start_filing(grid, slot, small)) return false;
  /* Beyond the lecture: a segment misses most of the cells under its box, and a giant has too many. */
  if (sp_item_kind(structure->items, slot) == SP_SEGMENT) return sp_file_segment(grid, slot);
  if (sp_is_oversize(grid, sp_cells_between(first, last))) return sp_file_oversize(grid, slot);

  for (int64_t row = first.row; row <= last.row; row++) {
    for (int64_t column = first.column; column <= last.column; column++) {
      sp_cell cell = {column, row};
      if (!sp_file_in_cell(grid, slot, cell, small && sp_same_cell(cell, home))) return false;
    }
  }
  return true;
}

/* Who is in this circle or box? Each candidate gets the exact test, once, however many cells list it. False, with
 * nothing done, if there are so many cells that testing every item is quicker. */
SP_INLINE bool search_cells(sp_grid *grid, sp_query *query, bool traced) {
  sp_box square = sp_box_round_query(grid, query);
  sp_cell first = sp_cell_at(&grid->layout, square.min_x, square.min_y);
  sp_cell last = sp_cell_at(&grid->layout, square.max_x, square.max_y);
  if (sp_cells_between(first, last) > sp_cell_budget(query)) return false;

  for (int64_t row = first.row; row <= last.row; row++) {
    for (int64_t column = first.column; column <= last.column; column++) {
      const sp_cell_list *candidates = sp_enter_cell(grid, query, (sp_cell){column, row}, SP_IN_RANGE, traced);
      if (candidates) sp_test_candidates(grid, query, candidates, traced);
    }
  }
  return true;
}

/* Who touches whom? Two small items can touch only if their homes are the same cell or neighbours: the 3 x 3 rule.
 * Each cell takes itself and the four neighbours that come after it. The other four take it, so no pair comes twice. */
SP_INLINE void pair_neighbours(const sp_grid *grid, const sp_homes *homes, sp_query *query, sp_cell here, bool traced) {
  static const sp_cell forward[] = {{1, 0}, {-1, 1}, {0, 1}, {1, 1}};
  int32_t *near = query->found; /* room for a list of slots */
  int32_t *end_of_own = sp_enter_home(homes, grid, query, here, near, traced), *end = end_of_own;
  for (int32_t i = 0; i < 4; i++) {
    sp_cell neighbour = {here.column + forward[i].column, here.row + forward[i].row};
    if (sp_layout_has(&grid->layout, neighbour)) end = sp_enter_home(homes, grid, query, neighbour, end, traced);
  }
  /* Each of the cell's own items is tested against all that come after it in the list. */
  for (const int32_t *own = near; own < end_of_own; own++) {
    if (sp_query_has_too_many_pairs(query)) return; /* to list; the caller gets an error */
    sp_test_against(query, *own, own + 1, end, traced);
  }
}

/* The cells are an array, row after row. */
static int32_t *locate(const sp_grid *grid, sp_cell cell) {
  int64_t columns = grid->layout.x.last + 1;
  return &grid->table[cell.row * columns + cell.column];
}

/* ---- The rest joins these to an index. An sp_grid starts with an sp_structure, so a pointer to one points to both.
 * SP_WALK calls a function and adds the `traced` argument. ---- */

static void search(sp_structure *structure, sp_query *query) {
  sp_grid *grid = (sp_grid *)structure;
  sp_start_search(grid, query);
  if (query->kind != SP_QUERY_NEAREST && !sp_box_touches(&query->shape.bounds, &grid->world)) return;
  bool done;
  if (query->kind == SP_QUERY_NEAREST) {
    done = sp_search_rings(grid, query);
  } else if (query->shape.kind == SP_SEGMENT) {
    done = sp_search_along_path(grid, query);
  } else if (sp_should_search_halves(query)) {
    done = sp_search_halves(grid, query);
  } else {
    done = SP_WALK(search_cells, grid, query);
  }
  if (done && query->kind == SP_QUERY_CIRCLE) done = sp_search_rim(grid, query);
  if (!done) sp_test_remaining_items(grid, query);
}

static bool pairs(sp_structure *structure, sp_query *query) {
  sp_grid *grid = (sp_grid *)structure;
  sp_homes homes;
  bool sorted = sp_sort_homes(&homes, grid, query);
  for (int32_t at = 0; sorted && at < homes.count;) {
    int32_t number = homes.number_of_slot[homes.slots[at]];
    pair_neighbours(grid, &homes, query, sp_home_numbered(&homes, grid, number), query->recorder.queries);
    at = homes.starts[number + 1];
  }
  sp_free(homes.starts);
  if (sorted && homes.count < query->items->count) sp_pair_large_items(grid, query);
  return sorted;
}

static bool move(sp_structure *structure, int32_t slot, const sp_box *before) {
  (void)before;
  return sp_grid_remove(structure, slot) && insert(structure, slot);
}

static const sp_structure_type grid_type = {
    .size = sizeof(sp_grid),
    .build = sp_grid_refill,
    .search = search,
    .pairs = pairs,
    .outline = sp_grid_outline,
    .release = sp_grid_release,
    .destroy = sp_grid_destroy,
    .insert = insert,
    .remove = sp_grid_remove,
    .move = move,
    .traces_changes = true,
    .distance_pruning = SP_PRUNE_WITH_MAX_DISTANCE,
};

sp_status sp_grid_create_with(sp_index **created, const sp_cell_layout *layout, const sp_cell_directory *directory,
                              uint32_t table_size) {
  sp_grid initial = {.structure.type = &grid_type, .layout = *layout, .directory = directory, .table_size = table_size};
  initial.table = sp_alloc_zeroed(table_size, sizeof *initial.table);
  sp_status status = initial.table ? sp_index_create(created, &initial.structure) : SP_NO_MEMORY;
  if (status != SP_OK) sp_free(initial.table);
  return status;
}

/* Touches only the cells that were used, so a large empty grid costs nothing per frame. */
static void clear(sp_grid *grid) {
  for (int32_t list = SP_FIRST_CELL_LIST; list < grid->list_count; list++) *locate(grid, grid->lists[list].cell) = 0;
}

sp_status sp_grid_create(sp_index **created, double cell_size, const sp_box *bounds) {
  static const sp_cell_directory array = {.locate = locate, .clear = clear};
  sp_cell_layout layout;
  sp_status status = sp_layout_over(&layout, bounds, cell_size);
  if (status != SP_OK) return status;
  return sp_grid_create_with(created, &layout, &array, (uint32_t)((layout.x.last + 1) * (layout.y.last + 1)));
}
