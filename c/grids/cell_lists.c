#include "grids/cell_lists.h"

#include "geometry/hilbert.h"

enum {
  CACHED_ITEMS = 8192, /* up to this many, the lists fit in the cache in any order */
  TOLERATED_EMPTY_LISTS = 1024,
};

static bool add_entry(sp_grid *grid, int32_t slot, int32_t list, int32_t *first) {
  int32_t entry = grid->spare_entries;
  if (entry != SP_NONE) {
    grid->spare_entries = grid->entries[entry].next_of_item;
  } else if (SP_RESERVE(grid->entries, grid->entry_capacity, (int64_t)grid->entry_count + 1)) {
    entry = grid->entry_count++;
  } else {
    return false;
  }
  grid->entries[entry] = (sp_cell_entry){slot, list, *first, SP_NONE, grid->filed[slot].first_entry};
  if (*first != SP_NONE) grid->entries[*first].previous = entry;
  *first = grid->filed[slot].first_entry = entry;
  grid->entries_in_use++;
  return true;
}

/* Pictures show a small item only at home, as the lecture does. */
static bool is_shown(const sp_grid *grid, int32_t slot, bool at_home) { return at_home || !grid->filed[slot].small; }

bool sp_file_in_cell(sp_grid *grid, int32_t slot, sp_cell cell, bool at_home) {
  if (!SP_RESERVE(grid->lists, grid->list_capacity, (int64_t)grid->list_count + 1)) return false;
  if (grid->directory->reserve && !grid->directory->reserve(grid)) return false;
  int32_t *number = grid->directory->locate(grid, cell);
  if (*number == 0) {
    *number = grid->list_count++;
    grid->lists[*number] = (sp_cell_list){cell, SP_NONE, SP_NONE};
  }
  if (sp_is_tracing_changes(&grid->structure) && is_shown(grid, slot, at_home)) {
    sp_box box = sp_cell_box(&grid->layout, cell);
    sp_trace_change(&grid->structure, SP_STEP_FILE, &box, 0, slot);
  }
  sp_cell_list *list = &grid->lists[*number];
  return add_entry(grid, slot, *number, at_home ? &list->first_at_home : &list->first_other);
}

bool sp_file_oversize(sp_grid *grid, int32_t slot) {
  const sp_structure *structure = &grid->structure;
  if (sp_is_tracing_changes(structure)) {
    sp_trace_change(structure, SP_STEP_FILE, &structure->items->bounds[slot], 0, slot);
  }
  return add_entry(grid, slot, SP_OVERSIZE_LIST, &grid->lists[SP_OVERSIZE_LIST].first_other);
}

static void unlink_entry(sp_grid *grid, int32_t position) {
  const sp_cell_entry *entry = &grid->entries[position];
  sp_cell_list *list = &grid->lists[entry->list];
  if (list->first_at_home == position) list->first_at_home = entry->next;
  if (list->first_other == position) list->first_other = entry->next;
  if (entry->previous != SP_NONE) grid->entries[entry->previous].next = entry->next;
  if (entry->next != SP_NONE) grid->entries[entry->next].previous = entry->previous;
}

bool sp_grid_remove(sp_structure *structure, int32_t slot) {
  sp_grid *grid = (sp_grid *)structure;
  for (int32_t entry = grid->filed[slot].first_entry, next; entry != SP_NONE; entry = next) {
    unlink_entry(grid, entry);
    next = grid->entries[entry].next_of_item;
    grid->entries[entry].next_of_item = grid->spare_entries;
    grid->spare_entries = entry;
    grid->entries_in_use--;
  }
  if (grid->filed[slot].sticks_out && --grid->sticking_out == 0) grid->world = grid->cells_box;
  /* Emptied lists stay in the directory. Once most are empty, a rebuild sweeps them out. */
  return grid->list_count / 2 <= grid->entries_in_use + TOLERATED_EMPTY_LISTS;
}

bool sp_grid_refill(sp_structure *structure) {
  sp_grid *grid = (sp_grid *)structure;
  if (!SP_RESERVE(grid->lists, grid->list_capacity, SP_FIRST_CELL_LIST)) return false;
  grid->directory->clear(grid);
  grid->lists[SP_OVERSIZE_LIST] = (sp_cell_list){.first_at_home = SP_NONE, .first_other = SP_NONE};
  grid->list_count = SP_FIRST_CELL_LIST;
  grid->entry_count = grid->entries_in_use = 0;
  grid->spare_entries = SP_NONE;
  grid->segment_reach = 0;
  grid->world = grid->cells_box = sp_layout_box(&grid->layout);
  grid->sticking_out = 0;
  /* Filing neighbours one after another puts their lists and entries side by side in memory. */
  const sp_items *items = structure->items;
  sp_curve_entry *order = items->count > CACHED_ITEMS ? sp_hilbert_order(items->bounds, items->count) : NULL;
  bool built = true;
  for (int32_t i = 0; built && i < items->count; i++) {
    built = structure->type->insert(structure, order ? order[i].slot : i);
  }
  sp_free(order);
  return built;
}

void sp_start_search(sp_grid *grid, sp_query *query) {
  grid->stamp++;
  sp_test_candidates(grid, query, &grid->lists[SP_OVERSIZE_LIST], query->recorder.queries);
}

void sp_trace_cell(const sp_grid *grid, sp_query *query, sp_step_type type, sp_cell cell, double key) {
  sp_box box = sp_cell_box(&grid->layout, cell);
  int32_t list = *grid->directory->locate(grid, cell);
  sp_trace_node(query, type, list == 0 ? SP_NONE : list, &box, 0, key);
}

static sp_box oversize_bounds(const sp_grid *grid) {
  sp_box all = SP_EMPTY_BOX;
  for (int32_t at = grid->lists[SP_OVERSIZE_LIST].first_other; at != SP_NONE; at = grid->entries[at].next) {
    all = sp_box_union(&all, &grid->structure.items->bounds[grid->entries[at].slot]);
  }
  return all;
}

/* A list with nothing to show is no node. */
static void outline_list(const sp_grid *grid, sp_outline *outline, int32_t number) {
  const sp_cell_list *list = &grid->lists[number];
  sp_box box = number == SP_OVERSIZE_LIST ? oversize_bounds(grid) : sp_cell_box(&grid->layout, list->cell);
  int32_t position = SP_NONE;
  for (int32_t at_home = 1; at_home >= 0; at_home--) {
    for (int32_t at = at_home ? list->first_at_home : list->first_other; at != SP_NONE; at = grid->entries[at].next) {
      if (!is_shown(grid, grid->entries[at].slot, at_home)) continue;
      if (position == SP_NONE) position = sp_outline_add_node(outline, number, &box, SP_NONE);
      if (position == SP_NONE) return;
      sp_outline_add_item(outline, position, grid->entries[at].slot);
    }
  }
}

void sp_grid_outline(const sp_structure *structure, sp_outline *outline) {
  const sp_grid *grid = (const sp_grid *)structure;
  for (int32_t list = SP_FIRST_CELL_LIST; list < grid->list_count; list++) outline_list(grid, outline, list);
  outline_list(grid, outline, SP_OVERSIZE_LIST);
}

void sp_grid_release(sp_structure *structure) {
  sp_grid *grid = (sp_grid *)structure;
  grid->directory->clear(grid);
  grid->list_count = 0;
  SP_EMPTY(grid->lists, grid->list_capacity);
  SP_EMPTY(grid->entries, grid->entry_capacity);
  SP_EMPTY(grid->filed, grid->filed_capacity);
}

void sp_grid_destroy(sp_structure *structure) { sp_free(((sp_grid *)structure)->table); }
