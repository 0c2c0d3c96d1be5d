/* What the grid and the spatial hash share: a list of items for each cell. They differ only in how they find a cell.
 *
 * Invariant: an item is in the lists of just the cells that it touches (a circle, those that its bounds touch), so a
 * query looks only in the cells that it touches itself.
 *
 * A small item, one that stays within half a cell of its centre's cell, is also filed by that centre: it is a resident
 * of that cell and only a visitor in the others. Two residents can meet only if their cells are the same or adjacent,
 * which is the 3 x 3 rule. An item that would fill too many lists goes in one extra list that every query reads. */
#ifndef SP_GRIDS_CELL_LISTS_H
#define SP_GRIDS_CELL_LISTS_H

#include "geometry/cells.h"
#include "index/structure.h"

/* Position 0 among the occupied cells is the extra list. So in a directory, 0 can stand for an empty cell. */
enum { SP_OVERSIZE_CELL = 0 };

typedef struct sp_occupied_cell {
  sp_cell cell;
  int32_t residents, visitors; /* the first entry of each list, or SP_NONE */
} sp_occupied_cell;

/* One item in one list. */
typedef struct sp_cell_entry {
  int32_t slot, occupied;
  int32_t next, previous;
  int32_t next_of_item;
} sp_cell_entry;

typedef struct sp_filed_item {
  uint64_t stamp; /* of the last search that tested it, which keeps it from being tested again in the next cell */
  int32_t first_entry;
  bool small;
} sp_filed_item;

typedef struct sp_cell_lists sp_cell_lists;

/* From a cell's coordinates to its position among the occupied cells. */
typedef struct sp_cell_directory {
  /* Where that position is kept, or would be. */
  int32_t *(*locate)(const sp_cell_lists *lists, sp_cell cell);
  /* Makes room for one more occupied cell. Optional. */
  bool (*reserve)(sp_cell_lists *lists);
  /* Forgets the occupied cells. */
  void (*clear)(sp_cell_lists *lists);
} sp_cell_directory;

struct sp_cell_lists {
  sp_structure structure;
  sp_cell_layout layout;
  const sp_cell_directory *directory;
  int32_t *table; /* the directory's memory */
  uint32_t table_size;
  sp_occupied_cell *occupied; /* some may have emptied since the last build */
  int32_t occupied_count, occupied_capacity;
  sp_cell_entry *entries;
  int32_t entry_count, entry_capacity, entries_in_use;
  int32_t spare_entries; /* linked through next_of_item */
  sp_filed_item *filed;  /* by slot */
  int32_t filed_capacity;
  uint64_t stamp;
  double segment_reach; /* no filed segment's bounds reach further than this from the cells that it is in */
};

sp_status sp_cell_lists_create(sp_index **created, const sp_cell_layout *layout, const sp_cell_directory *directory,
                               uint32_t table_size);
void sp_cell_lists_search(sp_structure *structure, sp_query *query);
bool sp_cell_lists_pairs(sp_structure *structure, sp_query *query);

#endif
