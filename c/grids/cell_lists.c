/* Filing items in cells. The idea and the invariant are in cell_lists.h. */
#include "grids/cell_lists.h"
#include "geometry/hilbert.h"

/* These keep memory in proportion to the number of items, whatever their sizes. */
enum { MAX_CELLS_PER_ITEM = 4096, FREE_ENTRIES = 1 << 20, ENTRIES_PER_ITEM = 16, TOLERATED_EMPTY_CELLS = 1024 };

/* Up to this many items, the lists fit in the cache in any order. */
enum { CACHED_ITEMS = 8192 };

static bool add_entry(sp_cell_lists *lists, int32_t slot, int32_t occupied, bool resident) {
  int32_t entry = lists->spare_entries;
  if (entry != SP_NONE) {
    lists->spare_entries = lists->entries[entry].next_of_item;
  } else if (SP_RESERVE(lists->entries, lists->entry_capacity, (int64_t)lists->entry_count + 1)) {
    entry = lists->entry_count++;
  } else {
    return false;
  }
  int32_t *first = resident ? &lists->occupied[occupied].residents : &lists->occupied[occupied].visitors;
  lists->entries[entry] = (sp_cell_entry){slot, occupied, *first, SP_NONE, lists->filed[slot].first_entry};
  if (*first != SP_NONE) lists->entries[*first].previous = entry;
  *first = lists->filed[slot].first_entry = entry;
  lists->entries_in_use++;
  return true;
}

static bool add_to_cell(sp_cell_lists *lists, int32_t slot, sp_cell cell, bool resident) {
  if (!SP_RESERVE(lists->occupied, lists->occupied_capacity, (int64_t)lists->occupied_count + 1) ||
      (lists->directory->reserve && !lists->directory->reserve(lists))) {
    return false;
  }
  int32_t *occupied = lists->directory->locate(lists, cell);
  if (*occupied == 0) {
    *occupied = lists->occupied_count++;
    lists->occupied[*occupied] = (sp_occupied_cell){cell, SP_NONE, SP_NONE};
  }
  return add_entry(lists, slot, *occupied, resident);
}

static double middle_of(const sp_cell_axis *axis, int64_t cell) { return sp_cell_edge(axis, cell) + axis->size / 2; }

/* Items that stop short of the middles of the cells on either side cannot meet across a whole cell. */
static bool stays_near(const sp_cell_axis *axis, int64_t cell, double min, double max) {
  return (cell == axis->first || min >= middle_of(axis, cell - 1)) &&
         (cell == axis->last || max < middle_of(axis, cell + 1));
}

/* The cell of a coordinate that is known to be in `cell` or next to it, without a division. */
static int64_t cell_near(const sp_cell_axis *axis, int64_t cell, double coordinate) {
  return cell - (cell > axis->first && coordinate < sp_cell_edge(axis, cell)) +
         (cell < axis->last && coordinate >= sp_cell_edge(axis, cell + 1));
}

static sp_cell_walk walk_round(const sp_cell_layout *layout, sp_cell home, const sp_box *small) {
  sp_cell first = {cell_near(&layout->x, home.column, small->min_x), cell_near(&layout->y, home.row, small->min_y)};
  sp_cell last = {cell_near(&layout->x, home.column, small->max_x), cell_near(&layout->y, home.row, small->max_y)};
  return (sp_cell_walk){layout, NULL, first, last, first};
}

static bool is_oversize(const sp_cell_lists *lists, double cells) {
  double budget = FREE_ENTRIES + (double)ENTRIES_PER_ITEM * lists->structure.items->count;
  return cells > MAX_CELLS_PER_ITEM || (cells > ENTRIES_PER_ITEM && lists->entries_in_use + cells > budget);
}

SP_SHARED static bool insert(sp_structure *structure, int32_t slot) {
  sp_cell_lists *lists = (sp_cell_lists *)structure;
  if (!SP_RESERVE(lists->filed, lists->filed_capacity, structure->items->count)) return false;
  sp_shape shape;
  sp_item_shape(structure->items, slot, &shape);
  const sp_box *box = &shape.bounds;
  sp_cell home = sp_cell_at(&lists->layout, sp_box_center(box, SP_AXIS_X), sp_box_center(box, SP_AXIS_Y));
  bool small = shape.kind != SP_SEGMENT && stays_near(&lists->layout.x, home.column, box->min_x, box->max_x) &&
               stays_near(&lists->layout.y, home.row, box->min_y, box->max_y);
  lists->filed[slot] = (sp_filed_item){.first_entry = SP_NONE, .small = small};
  sp_cell_walk walk =
      small ? walk_round(&lists->layout, home, box) : sp_cell_walk_start(&lists->layout, box, sp_shape_segment(&shape));
  if (is_oversize(lists, sp_cell_walk_length(&walk))) return add_entry(lists, slot, SP_OVERSIZE_CELL, false);
  if (sp_shape_is_slanted(&shape)) lists->segment_reach = sp_max(lists->segment_reach, sp_box_half_perimeter(box));
  do {
    if (!add_to_cell(lists, slot, walk.cell, small && sp_same_cell(walk.cell, home))) return false;
  } while (sp_cell_walk_next(&walk));
  return true;
}

static void unlink_entry(sp_cell_lists *lists, int32_t position) {
  const sp_cell_entry *entry = &lists->entries[position];
  sp_occupied_cell *cell = &lists->occupied[entry->occupied];
  if (entry->previous != SP_NONE) {
    lists->entries[entry->previous].next = entry->next;
  } else {
    *(cell->residents == position ? &cell->residents : &cell->visitors) = entry->next;
  }
  if (entry->next != SP_NONE) lists->entries[entry->next].previous = entry->previous;
}

SP_SHARED static bool remove_item(sp_structure *structure, int32_t slot) {
  sp_cell_lists *lists = (sp_cell_lists *)structure;
  for (int32_t entry = lists->filed[slot].first_entry, next; entry != SP_NONE; entry = next) {
    unlink_entry(lists, entry);
    next = lists->entries[entry].next_of_item;
    lists->entries[entry].next_of_item = lists->spare_entries;
    lists->spare_entries = entry;
    lists->entries_in_use--;
  }
  /* Emptied cells stay in the directory. Once most are empty, a rebuild sweeps them out. */
  return lists->occupied_count / 2 <= lists->entries_in_use + TOLERATED_EMPTY_CELLS;
}

static bool move(sp_structure *structure, int32_t slot, const sp_box *before) {
  (void)before;
  return remove_item(structure, slot) && insert(structure, slot);
}

static bool build(sp_structure *structure) {
  sp_cell_lists *lists = (sp_cell_lists *)structure;
  if (!SP_RESERVE(lists->occupied, lists->occupied_capacity, 1)) return false;
  lists->directory->clear(lists);
  lists->occupied[SP_OVERSIZE_CELL] = (sp_occupied_cell){.residents = SP_NONE, .visitors = SP_NONE};
  lists->occupied_count = 1;
  lists->entry_count = lists->entries_in_use = 0;
  lists->spare_entries = SP_NONE;
  lists->segment_reach = 0;
  /* Filing neighbours one after another puts their cells and entries side by side in memory. */
  const sp_items *items = structure->items;
  sp_curve_entry *order = items->count > CACHED_ITEMS ? sp_hilbert_order(items->bounds, items->count) : NULL;
  bool built = true;
  for (int32_t i = 0; built && i < items->count; i++) built = insert(structure, order ? order[i].slot : i);
  sp_free(order);
  return built;
}

static sp_box oversize_bounds(const sp_cell_lists *lists) {
  sp_box all = SP_EMPTY_BOX;
  for (int32_t at = lists->occupied[SP_OVERSIZE_CELL].visitors; at != SP_NONE; at = lists->entries[at].next) {
    all = sp_box_union(&all, &lists->structure.items->bounds[lists->entries[at].slot]);
  }
  return all;
}

/* A small item is shown only where it is filed, in its centre's cell. */
SP_COLD static void outline_cell(const sp_cell_lists *lists, sp_outline *outline, int32_t position) {
  const sp_occupied_cell *cell = &lists->occupied[position];
  sp_box box = position == SP_OVERSIZE_CELL ? oversize_bounds(lists) : sp_cell_box(&lists->layout, cell->cell);
  int32_t listed = SP_NONE;
  for (int32_t visiting = 0; visiting <= 1; visiting++) {
    for (int32_t at = visiting ? cell->visitors : cell->residents; at != SP_NONE; at = lists->entries[at].next) {
      int32_t slot = lists->entries[at].slot;
      if (visiting && lists->filed[slot].small) continue;
      if (listed == SP_NONE) listed = sp_outline_add_node(outline, &box, SP_NONE);
      sp_outline_add_item(outline, listed, slot);
    }
  }
}

static void outline_cells(const sp_structure *structure, sp_outline *outline) {
  const sp_cell_lists *lists = (const sp_cell_lists *)structure;
  for (int32_t position = 1; position < lists->occupied_count; position++) outline_cell(lists, outline, position);
  outline_cell(lists, outline, SP_OVERSIZE_CELL);
}

static void release(sp_structure *structure) {
  sp_cell_lists *lists = (sp_cell_lists *)structure;
  sp_free(lists->table);
  sp_free(lists->occupied);
  sp_free(lists->entries);
  sp_free(lists->filed);
}

static const sp_structure_type cell_lists_type = {
    .size = sizeof(sp_cell_lists),
    .build = build,
    .search = sp_cell_lists_search,
    .pairs = sp_cell_lists_pairs,
    .outline = outline_cells,
    .release = release,
    .insert = insert,
    .remove = remove_item,
    .move = move,
};

sp_status sp_cell_lists_create(sp_index **created, const sp_cell_layout *layout, const sp_cell_directory *directory,
                               uint32_t table_size) {
  sp_cell_lists initial = {
      .structure.type = &cell_lists_type, .layout = *layout, .directory = directory, .table_size = table_size};
  initial.table = sp_alloc_zeroed(table_size, sizeof *initial.table);
  sp_status status = initial.table ? sp_index_create(created, &initial.structure) : SP_NO_MEMORY;
  if (status != SP_OK) sp_free(initial.table);
  return status;
}
