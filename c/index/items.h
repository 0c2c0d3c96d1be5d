/* The items of an index, packed in slots 0 to count - 1. A structure refers to them by slot and reads their bounds. */
#ifndef SP_INDEX_ITEMS_H
#define SP_INDEX_ITEMS_H

#include "geometry/shape.h"
#include "index/ids.h"

/* A tag is an sp_shape_kind. A segment is a diagonal of its bounds, and two more bits say from which corner. */
enum { SP_TAG_KIND = 3, SP_TAG_FLIP_X = 4, SP_TAG_FLIP_Y = 8 };

enum { SP_FIRST_GROUP = 1 };

typedef struct sp_items {
  sp_box *bounds;
  uint8_t *tags;
  sp_circle *circles; /* NULL until there is one */
  uint32_t *groups;   /* NULL until one is not SP_FIRST_GROUP */
  sp_ids ids;
  int32_t count, capacity;
  int32_t shaped_count; /* circles and segments: with none, bounds are all that need testing */
  int32_t round_count;  /* points and circles */
  bool in_order;        /* the slots follow a curve that keeps neighbours together, as in saved bytes */
  bool knows_extent;
  sp_box extent; /* round all items. It is found when asked for, and edits keep it unless it may have shrunk */
} sp_items;

SP_INLINE sp_shape_kind sp_item_kind(const sp_items *items, int32_t slot) {
  return (sp_shape_kind)(items->tags[slot] & SP_TAG_KIND);
}

SP_INLINE int32_t sp_item_id(const sp_items *items, int32_t slot) { return sp_id_of(&items->ids, slot); }

SP_INLINE int32_t sp_item_slot(const sp_items *items, int32_t id) { return sp_slot_of(&items->ids, items->count, id); }

SP_INLINE uint32_t sp_item_group(const sp_items *items, int32_t slot) {
  return items->groups ? items->groups[slot] : SP_FIRST_GROUP;
}

SP_INLINE bool sp_mask_sees(sp_mask mask, const sp_items *items, int32_t slot) {
  return !mask.on || (sp_item_group(items, slot) & mask.bits) != 0;
}

/* Writes the numbers that the item was given, as many as its kind has. */
void sp_item_numbers(const sp_items *items, int32_t slot, double *numbers);
double sp_item_distance(const sp_items *items, int32_t slot, double x, double y);
void sp_item_shape(const sp_items *items, int32_t slot, sp_shape *shape);

sp_box sp_items_extent(sp_items *items);

/* The narrow phase for two items whose bounds touch; or with a `reach` above 0, whether any two are within it. */
bool sp_items_pair(const sp_items *items, int32_t a, const sp_items *other, int32_t b, bool touching, double reach);

enum { SP_NO_WIDTH = 1, SP_NO_HEIGHT = 2, SP_NO_SIZE = SP_NO_WIDTH | SP_NO_HEIGHT };

/* Two items that share one of those bits can only ever touch. */
SP_INLINE int32_t sp_item_flatness(const sp_items *items, int32_t slot) {
  const sp_box *box = &items->bounds[slot];
  if (items->tags[slot] == SP_CIRCLE) return items->circles[slot].radius == 0 ? SP_NO_SIZE : 0;
  return (box->min_x == box->max_x ? SP_NO_WIDTH : 0) | (box->min_y == box->max_y ? SP_NO_HEIGHT : 0);
}

/* The functions below change nothing when they fail for want of memory. */

/* The numbers are valid. Overwrites a slot; or adds an item with a new id, if the slot is SP_NONE. */
bool sp_items_set(sp_items *items, int32_t slot, int32_t id, sp_shape_kind kind, const double *numbers);
bool sp_items_set_group(sp_items *items, int32_t slot, uint32_t group);
/* The last item takes over the slot. */
void sp_items_remove(sp_items *items, int32_t slot);

/* Shapes of one kind, with an id and a group for each unless those are NULL. */
typedef struct sp_load {
  sp_shape_kind kind;
  int32_t count;
  const double *numbers;
  const int32_t *ids;
  const uint32_t *groups;
} sp_load;

/* Checks the load and makes a new set of items from it. If `given_away` is not NULL, it is the load's numbers, and
 * belongs to the items if this succeeds. */
sp_status sp_items_create(sp_items *created, const sp_load *load, double *given_away);
void sp_items_release(sp_items *items);

#endif
