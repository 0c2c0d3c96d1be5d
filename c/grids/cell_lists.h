/* How a grid keeps its lists. Only a cell that has had an item has a list, and a directory leads from the cell to it.
 *
 *   cell (2, 1) --directory--> list --at home--> entry --> entry      small items whose centres are in the cell
 *                                   --others---> entry                all else that touches the cell
 *
 * An item has an entry in each of its cells. Those are linked too, so it can be taken out without a search. */
#ifndef SP_GRIDS_CELL_LISTS_H
#define SP_GRIDS_CELL_LISTS_H

#include "geometry/cells.h"
#include "index/structure.h"

/* List 0 is for the items that cover too many cells. So in a directory, 0 can stand for an empty cell. */
enum { SP_OVERSIZE_LIST, SP_FIRST_CELL_LIST };

typedef struct sp_cell_list {
  sp_cell cell;
  int32_t first_at_home, first_other; /* entries, or SP_NONE */
} sp_cell_list;

/* One item in one list. */
typedef struct sp_cell_entry {
  int32_t slot, list;
  int32_t next, previous;
  int32_t next_of_item;
} sp_cell_entry;

typedef struct sp_filed_item {
  uint64_t stamp; /* of the last search that tested it */
  int32_t first_entry;
  bool small, sticks_out;
} sp_filed_item;

typedef struct sp_grid sp_grid;

/* From a cell to the number of its list: an array in grid.c, a hash table in spatial_hash.c. */
typedef struct sp_cell_directory {
  /* Where that number is kept, or would be. */
  int32_t *(*locate)(const sp_grid *grid, sp_cell cell);
  /* Makes room for one more list. Optional. */
  bool (*reserve)(sp_grid *grid);
  /* Forgets the lists. */
  void (*clear)(sp_grid *grid);
} sp_cell_directory;

struct sp_grid {
  sp_structure structure;
  sp_cell_layout layout;
  const sp_cell_directory *directory;
  int32_t *table; /* the directory's memory */
  uint32_t table_size;
  sp_cell_list *lists; /* some may have emptied since the last build */
  int32_t list_count, list_capacity;
  sp_cell_entry *entries;
  int32_t entry_count, entry_capacity, entries_in_use;
  int32_t spare_entries; /* linked through next_of_item */
  sp_filed_item *filed;  /* by slot */
  int32_t filed_capacity;
  uint64_t stamp;       /* of the search in progress */
  double segment_reach; /* no filed segment's bounds reach further than this from the cells that it is in */
  sp_box cells_box;     /* around all the cells */
  sp_box world;         /* around that and the items that stick out of it; a query need not look beyond this */
  int32_t sticking_out;
};

/* These three return false for want of memory. The first comes before an item's other two. */
SP_INLINE bool sp_start_filing(sp_grid *grid, int32_t slot, bool small) {
  if (!SP_RESERVE(grid->filed, grid->filed_capacity, grid->structure.items->count)) return false;
  const sp_box *box = &grid->structure.items->bounds[slot];
  bool sticks_out = !sp_box_contains(&grid->cells_box, box);
  grid->filed[slot] = (sp_filed_item){.first_entry = SP_NONE, .small = small, .sticks_out = sticks_out};
  grid->sticking_out += sticks_out;
  if (sticks_out) grid->world = sp_box_union(&grid->world, box);
  return true;
}
bool sp_file_in_cell(sp_grid *grid, int32_t slot, sp_cell cell, bool at_home);
bool sp_file_oversize(sp_grid *grid, int32_t slot);

/* Empties the lists, and inserts every item. */
bool sp_grid_refill(sp_structure *structure);
bool sp_grid_remove(sp_structure *structure, int32_t slot);
void sp_grid_outline(const sp_structure *structure, sp_outline *outline);
void sp_grid_release(sp_structure *structure);
void sp_grid_destroy(sp_structure *structure);

void sp_trace_cell(const sp_grid *grid, sp_query *query, sp_step_type type, sp_cell cell, double key);

/* The key of a cell that is entered with no test, because it is in the query's range. */
#define SP_IN_RANGE 0.0

/* Counts the visit, and returns the cell's list, or NULL if it has none. `key` is only for a trace. */
SP_INLINE const sp_cell_list *sp_enter_cell(const sp_grid *grid, sp_query *query, sp_cell cell, double key,
                                            bool traced) {
  query->stats.nodes_entered++;
  if (traced) sp_trace_cell(grid, query, SP_STEP_ENTER, cell, key);
  int32_t list = *grid->directory->locate(grid, cell);
  return list == 0 ? NULL : &grid->lists[list];
}

/* An item can be in several cells. As in DOOM, a stamp keeps one search from testing it twice. */
SP_INLINE void sp_test_once(sp_grid *grid, sp_query *query, int32_t slot, bool traced) {
  if (grid->filed[slot].stamp >= grid->stamp) return;
  grid->filed[slot].stamp = grid->stamp;
  sp_test_item(query, slot, traced);
}

SP_INLINE void sp_test_candidates(sp_grid *grid, sp_query *query, const sp_cell_list *list, bool traced) {
  const sp_cell_entry *entries = grid->entries;
  for (int32_t at = list->first_at_home; at != SP_NONE && !sp_query_is_over(query); at = entries[at].next) {
    sp_test_once(grid, query, entries[at].slot, traced);
  }
  for (int32_t at = list->first_other; at != SP_NONE && !sp_query_is_over(query); at = entries[at].next) {
    sp_test_once(grid, query, entries[at].slot, traced);
  }
}

/* Takes a new stamp, and tests the oversize items, which are candidates in every search. */
void sp_start_search(sp_grid *grid, sp_query *query);

#endif
