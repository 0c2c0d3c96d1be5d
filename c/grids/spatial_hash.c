/* A spatial hash is a grid without bounds: only the occupied cells exist, in a hash table.
 *
 * Invariant: the table is at most half full, and a cell is recognised by its coordinates. The hash only says where to
 * start looking, since different cells can share one.
 *
 * Inserting and searching are in grid.c: only the way from a cell to its list differs. */
#include "base/random.h"
#include "grids/grid.h"

#include <string.h>

/* Further out, doubles could not tell one cell's edges apart, so the outermost cells take the rest. */
#define LAST_CELL ((int64_t)1 << 50)

enum { FIRST_TABLE_SIZE = 64 };

static int32_t *locate(const sp_grid *hash, sp_cell cell) {
  uint32_t mask = hash->table_size - 1;
  uint32_t at = (uint32_t)sp_mix((uint64_t)cell.column * 0x9e3779b97f4a7c15U + (uint64_t)cell.row) & mask;
  while (hash->table[at] != 0 && !sp_same_cell(hash->lists[hash->table[at]].cell, cell)) at = (at + 1) & mask;
  return &hash->table[at];
}

static bool reserve(sp_grid *hash) {
  if ((uint32_t)hash->list_count < hash->table_size / 2) return true;
  int32_t *table = hash->table_size <= INT32_MAX ? sp_alloc_zeroed(hash->table_size, 2 * sizeof *table) : NULL;
  if (!table) return false;
  sp_free(hash->table);
  hash->table = table;
  hash->table_size *= 2;
  for (int32_t list = SP_FIRST_CELL_LIST; list < hash->list_count; list++) {
    *locate(hash, hash->lists[list].cell) = list;
  }
  return true;
}

static void clear(sp_grid *hash) { memset(hash->table, 0, hash->table_size * sizeof *hash->table); }

static const sp_cell_directory hash_directory = {.locate = locate, .reserve = reserve, .clear = clear};

sp_status sp_spatial_hash_create(sp_index **created, double cell_size) {
  if (!sp_is_cell_size(cell_size)) return SP_BAD_OPTION;
  sp_cell_axis axis = sp_cell_axis_of(0, cell_size, -LAST_CELL, LAST_CELL);
  return sp_grid_create_with(created, &(sp_cell_layout){axis, axis}, &hash_directory, FIRST_TABLE_SIZE);
}
