#include "index/ids.h"

#include "base/random.h"

#include <string.h>

static uint32_t table_mask(const sp_ids *ids) { return 2 * (uint32_t)ids->capacity - 1; }

static uint32_t home_of(const sp_ids *ids, int32_t id) { return (uint32_t)sp_mix((uint32_t)id) & table_mask(ids); }

/* The entry that holds the id, or the empty one where it would go. */
static int32_t *entry_for(const sp_ids *ids, int32_t id) {
  uint32_t at = home_of(ids, id);
  while (ids->table[at] != SP_NONE && ids->of_slot[ids->table[at]] != id) at = (at + 1) & table_mask(ids);
  return &ids->table[at];
}

int32_t sp_ids_look_up(const sp_ids *ids, int32_t id) { return *entry_for(ids, id); }

static void assign(sp_ids *ids, int32_t slot, int32_t id) {
  *entry_for(ids, id) = slot;
  ids->of_slot[slot] = id;
}

/* Moves the ids to a table with room for one more. */
SP_COLD static bool grow(sp_ids *ids, int32_t count) {
  size_t capacity = 8;
  while (capacity <= (size_t)count) capacity *= 2;
  int32_t *block = capacity <= INT32_MAX ? sp_alloc_array(capacity, 3 * sizeof *block) : NULL;
  if (!block) return false;
  sp_ids grown = {block, block + capacity, (int32_t)capacity};
  memset(grown.table, SP_NONE, 2 * capacity * sizeof *block);
  for (int32_t slot = 0; slot < count; slot++) assign(&grown, slot, sp_id_of(ids, slot));
  sp_ids_release(ids);
  *ids = grown;
  return true;
}

bool sp_ids_append(sp_ids *ids, int32_t count, int32_t id) {
  if (!ids->of_slot && id == count) return true;
  if ((!ids->of_slot || count == ids->capacity) && !grow(ids, count)) return false;
  assign(ids, count, id);
  return true;
}

/* Pulls later entries back over the hole, so that no search stops short of them. */
static void erase(sp_ids *ids, int32_t id) {
  uint32_t mask = table_mask(ids);
  uint32_t hole = (uint32_t)(entry_for(ids, id) - ids->table);
  for (uint32_t at = (hole + 1) & mask; ids->table[at] != SP_NONE; at = (at + 1) & mask) {
    uint32_t home = home_of(ids, ids->of_slot[ids->table[at]]);
    if (((at - home) & mask) >= ((at - hole) & mask)) {
      ids->table[hole] = ids->table[at];
      hole = at;
    }
  }
  ids->table[hole] = SP_NONE;
}

bool sp_ids_remove(sp_ids *ids, int32_t count, int32_t slot) {
  int32_t last = count - 1;
  if (!ids->of_slot && slot == last) return true;
  if (!ids->of_slot && !grow(ids, count)) return false;
  erase(ids, ids->of_slot[slot]);
  if (slot != last) assign(ids, slot, ids->of_slot[last]);
  return true;
}

void sp_ids_release(sp_ids *ids) {
  sp_free(ids->of_slot);
  *ids = (sp_ids){0};
}
