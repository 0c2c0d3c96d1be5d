/* The caller's ids. While the item in slot i has id i, as after a load, nothing is stored. Otherwise there is an id
 * for each slot and a hash table from id to slot, so memory follows the number of items and not the size of the ids. */
#ifndef SP_INDEX_IDS_H
#define SP_INDEX_IDS_H

#include "base/memory.h"

enum { SP_NONE = -1 };

typedef struct sp_ids {
  int32_t *of_slot; /* NULL while every id equals its slot */
  int32_t *table;   /* open addressing; each entry is a slot or SP_NONE */
  int32_t capacity; /* of of_slot; the table has twice as many entries */
} sp_ids;

SP_INLINE int32_t sp_id_of(const sp_ids *ids, int32_t slot) { return ids->of_slot ? ids->of_slot[slot] : slot; }

int32_t sp_ids_look_up(const sp_ids *ids, int32_t id);

/* Here and below, `count` is the number of items before the call. */
SP_INLINE int32_t sp_slot_of(const sp_ids *ids, int32_t count, int32_t id) {
  if (ids->of_slot) return sp_ids_look_up(ids, id);
  return id >= 0 && id < count ? id : SP_NONE;
}

/* Gives a new id to slot `count`. */
bool sp_ids_append(sp_ids *ids, int32_t count, int32_t id);
/* Forgets the slot's id, and gives it the id of the last slot. */
bool sp_ids_remove(sp_ids *ids, int32_t count, int32_t slot);
void sp_ids_release(sp_ids *ids);

#endif
