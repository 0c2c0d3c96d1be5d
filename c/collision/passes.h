/* The walls that one move has started in or gone through, found by id. There may be any number. */
#ifndef SP_COLLISION_PASSES_H
#define SP_COLLISION_PASSES_H

#include "base/memory.h"
#include "base/sort.h"

typedef struct sp_pass {
  int32_t bounces; /* how often the box had bounced when it was last let through; or -1 */
  bool listed;     /* among the hits */
} sp_pass;

typedef struct sp_passes {
  sp_pass *list;
  sp_keyed *by_id; /* a tie is an id, and a slot a position in `list` */
  int32_t count, sorted_count, list_capacity, by_id_capacity;
} sp_passes;

SP_INLINE bool sp_passes_reserve(sp_passes *passes, int32_t more) {
  int64_t needed = (int64_t)passes->count + more;
  return SP_RESERVE(passes->list, passes->list_capacity, needed) &&
         SP_RESERVE(passes->by_id, passes->by_id_capacity, needed);
}

SP_INLINE void sp_passes_sort(sp_passes *passes) {
  if (passes->sorted_count < passes->count) sp_sort(passes->by_id, passes->count);
  passes->sorted_count = passes->count;
}

/* In `list`, or -1. It does not see those added since the last sort. */
SP_INLINE int32_t sp_passes_position(const sp_passes *passes, int32_t id) {
  for (int32_t low = 0, high = passes->sorted_count; low < high;) {
    const sp_keyed *middle = &passes->by_id[low + (high - low) / 2];
    if (middle->tie == id) return middle->slot;
    if (middle->tie < id) {
      low = (int32_t)(middle - passes->by_id) + 1;
    } else {
      high = (int32_t)(middle - passes->by_id);
    }
  }
  return -1;
}

/* Finds the wall's entry, or adds one in the room that was reserved. */
SP_INLINE sp_pass *sp_passes_note(sp_passes *passes, int32_t id) {
  int32_t found = sp_passes_position(passes, id);
  if (found >= 0) return &passes->list[found];
  passes->by_id[passes->count] = (sp_keyed){0, id, passes->count};
  passes->list[passes->count] = (sp_pass){.bounces = -1};
  return &passes->list[passes->count++];
}

#endif
