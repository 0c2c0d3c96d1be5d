/* The caller's ids. While the item in slot i has id i, as after a plain load, nothing is stored. Otherwise there is an
 * id for each slot, and a hash table leads from id to slot for those that differ. So memory follows the number of items
 * and not the size of the ids.
 *
 * A removal must work with no memory left. If there is none for those arrays, the few ids that differ are listed in the
 * room that the removed items have left, until a later change finds memory. */
#ifndef SP_INDEX_IDS_H
#define SP_INDEX_IDS_H

#include "base/memory.h"

enum { SP_NONE = -1 };

typedef struct sp_moved_id {
  int32_t slot, id;
} sp_moved_id;

typedef struct sp_ids {
  int32_t *of_slot; /* or NULL */
  int32_t *table;   /* open addressing; each entry is a slot or SP_NONE. It is filled at the first look-up */
  int32_t capacity; /* of of_slot; the table has twice as many entries */
  int32_t moved_count;
  sp_moved_id *moved; /* by slot, in place of those two */
} sp_ids;

SP_INLINE bool sp_ids_are_slots(const sp_ids *ids) { return !ids->of_slot && ids->moved_count == 0; }

int32_t sp_moved_id_of(const sp_ids *ids, int32_t slot);

SP_INLINE int32_t sp_id_of(const sp_ids *ids, int32_t slot) {
  return ids->of_slot ? ids->of_slot[slot] : ids->moved_count == 0 ? slot : sp_moved_id_of(ids, slot);
}

/* Here and below, `count` is the number of items before the call. */
int32_t sp_ids_look_up(const sp_ids *ids, int32_t count, int32_t id);

SP_INLINE int32_t sp_slot_of(const sp_ids *ids, int32_t count, int32_t id) {
  if (!sp_ids_are_slots(ids)) return sp_ids_look_up(ids, count, id);
  return id >= 0 && id < count ? id : SP_NONE;
}

/* Copies an id for each slot. With NULL, each id is its slot. */
sp_status sp_ids_create(sp_ids *created, const int32_t *given, int32_t count);
bool sp_ids_equal(const sp_ids *a, const sp_ids *b, int32_t count);
/* Makes room for a new id. It comes before the items' own array grows. */
bool sp_ids_reserve(sp_ids *ids, int32_t count, int32_t id);
/* Gives that id to slot `count`. */
void sp_ids_append(sp_ids *ids, int32_t count, int32_t id);
/* Forgets the slot's id, and gives it the id of the last slot. `vacated` is the end of the last item in the items' own
 * array, which has been copied out already. */
void sp_ids_remove(sp_ids *ids, int32_t count, int32_t slot, void *vacated);
void sp_ids_release(sp_ids *ids);

#endif
