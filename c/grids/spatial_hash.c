/* A spatial hash is a grid without bounds: only the occupied cells exist, in a hash table.
 *
 * Invariant: the table is at most half full, and a cell is recognised by its coordinates. The hash only says where to
 * start looking, since different cells can share one.
 *
 * Filing is in cell_lists.c, and the queries in cell_queries.c. */
#include "base/random.h"
#include "grids/cell_lists.h"

#include <string.h>

/* Further out, doubles could not tell one cell's edges apart, so the outermost cells take the rest. */
#define LAST_CELL ((int64_t)1 << 50)

enum { FIRST_TABLE_SIZE = 64 };

static int32_t *locate(const sp_cell_lists *hash, sp_cell cell) {
  uint32_t mask = hash->table_size - 1;
  uint32_t at = (uint32_t)sp_mix((uint64_t)cell.column * 0x9e3779b97f4a7c15U + (uint64_t)cell.row) & mask;
  while (hash->table[at] != 0 && !sp_same_cell(hash->occupied[hash->table[at]].cell, cell)) at = (at + 1) & mask;
  return &hash->table[at];
}

static bool reserve(sp_cell_lists *hash) {
  if ((uint32_t)hash->occupied_count < hash->table_size / 2) return true;
  int32_t *table = hash->table_size <= INT32_MAX ? sp_alloc_zeroed(hash->table_size, 2 * sizeof *table) : NULL;
  if (!table) return false;
  sp_free(hash->table);
  hash->table = table;
  hash->table_size *= 2;
  for (int32_t position = 1; position < hash->occupied_count; position++) {
    *locate(hash, hash->occupied[position].cell) = position;
  }
  return true;
}

static void clear(sp_cell_lists *hash) { memset(hash->table, 0, hash->table_size * sizeof *hash->table); }

static const sp_cell_directory hash_directory = {.locate = locate, .reserve = reserve, .clear = clear};

sp_status sp_spatial_hash_create(sp_index **created, double cell_size) {
  if (!sp_is_cell_size(cell_size)) return SP_BAD_OPTION;
  sp_cell_axis axis = sp_cell_axis_of(0, cell_size, -LAST_CELL, LAST_CELL);
  return sp_cell_lists_create(created, &(sp_cell_layout){axis, axis}, &hash_directory, FIRST_TABLE_SIZE);
}
