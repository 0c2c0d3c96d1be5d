#include "index/ids.h"

#include "base/random.h"

#include <string.h>

/* In a table's first entry. */
enum { UNFILLED = -2 };

static uint32_t table_mask(const sp_ids *ids) { return 2 * (uint32_t)ids->capacity - 1; }

static uint32_t home_of(const sp_ids *ids, int32_t id) { return (uint32_t)sp_mix((uint32_t)id) & table_mask(ids); }

/* The entry that holds the id, or the empty one where it would go. */
static int32_t *entry_for(const sp_ids *ids, int32_t id) {
  uint32_t at = home_of(ids, id);
  while (ids->table[at] != SP_NONE && ids->of_slot[ids->table[at]] != id) at = (at + 1) & table_mask(ids);
  return &ids->table[at];
}

static bool is_own_slot(const sp_ids *ids, int32_t count, int32_t id) {
  return id >= 0 && id < count && sp_id_of(ids, id) == id;
}

/* False if an id is repeated. */
SP_COLD static bool fill_table(const sp_ids *ids, int32_t count) {
  memset(ids->table, SP_NONE, 2 * (size_t)ids->capacity * sizeof *ids->table);
  for (int32_t slot = 0; slot < count; slot++) {
    int32_t id = ids->of_slot[slot];
    if (id == slot) continue;
    int32_t *entry = entry_for(ids, id);
    if (*entry != SP_NONE || is_own_slot(ids, count, id)) return false;
    *entry = slot;
  }
  return true;
}

static void need_table(const sp_ids *ids, int32_t count) {
  if (ids->table[0] == UNFILLED) fill_table(ids, count);
}

int32_t sp_ids_look_up(const sp_ids *ids, int32_t count, int32_t id) {
  if (is_own_slot(ids, count, id)) return id;
  if (ids->of_slot) {
    need_table(ids, count);
    return *entry_for(ids, id);
  }
  for (int32_t i = 0; i < ids->moved_count; i++) {
    if (ids->moved[i].id == id) return ids->moved[i].slot;
  }
  return SP_NONE;
}

/* Arrays with room for more than `count` ids. */
static bool allocate(sp_ids *created, int32_t count) {
  size_t capacity = 8;
  while (capacity <= (size_t)count) capacity *= 2;
  int32_t *block = capacity <= INT32_MAX ? sp_alloc_array(capacity, 3 * sizeof *block) : NULL;
  if (!block) return false;
  *created = (sp_ids){.of_slot = block, .table = block + capacity, .capacity = (int32_t)capacity};
  created->table[0] = UNFILLED;
  return true;
}

/* Ids that lie close together need only a bit each, which is far quicker than filling the table. */
static bool are_distinct(const sp_ids *ids, int32_t count, uint32_t bits_in_use) {
  if (bits_in_use / 32 > table_mask(ids)) return fill_table(ids, count);
  uint32_t *seen = memset(ids->table, 0, (bits_in_use / 32 + 1) * sizeof *seen), repeated = 0;
  for (const int32_t *id = ids->of_slot, *end = id + count; id < end; id++) {
    uint32_t word = (uint32_t)*id / 32, bit = 1U << (*id & 31);
    repeated |= seen[word] & bit;
    seen[word] |= bit;
  }
  ids->table[0] = UNFILLED;
  return repeated == 0;
}

sp_status sp_ids_create(sp_ids *created, const int32_t *given, int32_t count) {
  *created = (sp_ids){0};
  int32_t bits_in_use = 0, differences = 0;
  for (int32_t slot = 0; given && slot < count; slot++) {
    bits_in_use |= given[slot];
    differences |= given[slot] ^ slot;
  }
  if (differences == 0) return SP_OK;
  if (bits_in_use < 0) return SP_BAD_ID;
  if (!allocate(created, count)) return SP_NO_MEMORY;
  memcpy(created->of_slot, given, (size_t)count * sizeof *given);
  if (are_distinct(created, count, (uint32_t)bits_in_use)) return SP_OK;
  sp_ids_release(created);
  return SP_REPEATED_ID;
}

bool sp_ids_equal(const sp_ids *a, const sp_ids *b, int32_t count) {
  if (sp_ids_are_slots(a) && sp_ids_are_slots(b)) return true;
  int32_t slot = 0;
  while (slot < count && sp_id_of(a, slot) == sp_id_of(b, slot)) slot++;
  return slot == count;
}

SP_COLD static bool grow(sp_ids *ids, int32_t count) {
  sp_ids grown;
  if (!allocate(&grown, count)) return false;
  for (int32_t slot = 0; slot < count; slot++) grown.of_slot[slot] = sp_id_of(ids, slot);
  sp_ids_release(ids);
  *ids = grown;
  return true;
}

bool sp_ids_reserve(sp_ids *ids, int32_t count, int32_t id) {
  return (sp_ids_are_slots(ids) && id == count) || count < ids->capacity || grow(ids, count);
}

static void assign(sp_ids *ids, int32_t slot, int32_t id) {
  ids->of_slot[slot] = id;
  if (id != slot && ids->table[0] != UNFILLED) *entry_for(ids, id) = slot;
}

void sp_ids_append(sp_ids *ids, int32_t count, int32_t id) {
  if (ids->of_slot) assign(ids, count, id);
}

/* Pulls later entries back over the hole, so that no search stops short of them. */
static void erase(sp_ids *ids, int32_t slot) {
  if (ids->of_slot[slot] == slot || ids->table[0] == UNFILLED) return;
  uint32_t mask = table_mask(ids);
  uint32_t hole = (uint32_t)(entry_for(ids, ids->of_slot[slot]) - ids->table);
  for (uint32_t at = (hole + 1) & mask; ids->table[at] != SP_NONE; at = (at + 1) & mask) {
    uint32_t home = home_of(ids, ids->of_slot[ids->table[at]]);
    if (((at - home) & mask) >= ((at - hole) & mask)) {
      ids->table[hole] = ids->table[at];
      hole = at;
    }
  }
  ids->table[hole] = SP_NONE;
}

/* The position of the first moved id whose slot is not before this one. */
static int32_t moved_from(const sp_ids *ids, int32_t slot) {
  int32_t low = 0;
  for (int32_t high = ids->moved_count; low < high;) {
    int32_t middle = low + (high - low) / 2;
    low = ids->moved[middle].slot < slot ? middle + 1 : low;
    high = ids->moved[middle].slot < slot ? high : middle;
  }
  return low;
}

SP_COLD int32_t sp_moved_id_of(const sp_ids *ids, int32_t slot) {
  int32_t at = moved_from(ids, slot);
  return at < ids->moved_count && ids->moved[at].slot == slot ? ids->moved[at].id : slot;
}

/* The list grows downwards, by less than the item that each removal vacates. */
SP_COLD static void remove_without_memory(sp_ids *ids, int32_t last, int32_t slot, void *vacated) {
  if (ids->moved_count == 0) ids->moved = vacated;
  int32_t last_id = sp_moved_id_of(ids, last), at = moved_from(ids, slot);
  bool listed = sp_moved_id_of(ids, slot) != slot;
  ids->moved_count -= last_id != last;
  if (slot == last) return;
  if (!listed) {
    memmove(ids->moved - 1, ids->moved, (size_t)at * sizeof *ids->moved);
    ids->moved--;
    ids->moved_count++;
  }
  ids->moved[at] = (sp_moved_id){slot, last_id};
}

void sp_ids_remove(sp_ids *ids, int32_t count, int32_t slot, void *vacated) {
  int32_t last = count - 1;
  if (sp_ids_are_slots(ids) && slot == last) return;
  if (!ids->of_slot && !grow(ids, count)) {
    remove_without_memory(ids, last, slot, vacated);
    return;
  }
  erase(ids, slot);
  if (slot == last) return;
  erase(ids, last);
  assign(ids, slot, ids->of_slot[last]);
}

void sp_ids_release(sp_ids *ids) {
  sp_free(ids->of_slot);
  *ids = (sp_ids){0};
}
