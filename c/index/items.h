/* The items of an index, packed in slots 0 to count - 1. A structure refers to them by slot and reads their bounds. */
#ifndef SP_INDEX_ITEMS_H
#define SP_INDEX_ITEMS_H

#include "geometry/shape.h"
#include "index/ids.h"

/* A tag is an sp_shape_kind. A segment is a diagonal of its bounds, and two more bits say from which corner. */
enum { SP_TAG_KIND = 3, SP_TAG_FLIP_X = 4, SP_TAG_FLIP_Y = 8 };

typedef struct sp_items {
  sp_box *bounds;
  uint8_t *tags;
  sp_circle *circles; /* NULL until there is one */
  sp_ids ids;
  int32_t count, capacity;
  int32_t shaped_count; /* circles and segments: with none, bounds are all that need testing */
} sp_items;

SP_INLINE sp_shape_kind sp_item_kind(const sp_items *items, int32_t slot) {
  return (sp_shape_kind)(items->tags[slot] & SP_TAG_KIND);
}

SP_INLINE int32_t sp_item_id(const sp_items *items, int32_t slot) { return sp_id_of(&items->ids, slot); }

SP_INLINE int32_t sp_item_slot(const sp_items *items, int32_t id) { return sp_slot_of(&items->ids, items->count, id); }

void sp_item_shape(const sp_items *items, int32_t slot, sp_shape *shape);

/* The narrow phase for two items whose bounds touch. */
bool sp_items_meet(const sp_items *items, int32_t a, int32_t b, bool touching);

/* The functions below take valid numbers, and change nothing when they fail for want of memory. */

/* Overwrites a slot; or adds an item with a new id, if the slot is SP_NONE. */
bool sp_items_set(sp_items *items, int32_t slot, int32_t id, sp_shape_kind kind, const double *numbers);
/* The last item takes over the slot. */
bool sp_items_remove(sp_items *items, int32_t slot);
/* Makes a new set of items, which takes over `numbers`. */
bool sp_items_adopt(sp_items *created, sp_shape_kind kind, double *numbers, int32_t count);
void sp_items_release(sp_items *items);

#endif
