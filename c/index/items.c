#include "index/items.h"

#include <string.h>

SP_INLINE uint8_t tag_of(sp_shape_kind kind, const double *numbers) {
  if (kind != SP_SEGMENT) return (uint8_t)kind;
  return SP_SEGMENT | (numbers[0] > numbers[2] ? SP_TAG_FLIP_X : 0) | (numbers[1] > numbers[3] ? SP_TAG_FLIP_Y : 0);
}

void sp_item_shape(const sp_items *items, int32_t slot, sp_shape *shape) {
  const sp_box *bounds = &items->bounds[slot];
  shape->bounds = *bounds;
  shape->kind = sp_item_kind(items, slot);
  if (shape->kind == SP_CIRCLE) {
    shape->circle = items->circles[slot];
  } else if (shape->kind == SP_SEGMENT) {
    bool flip_x = items->tags[slot] & SP_TAG_FLIP_X, flip_y = items->tags[slot] & SP_TAG_FLIP_Y;
    shape->segment = (sp_segment){flip_x ? bounds->max_x : bounds->min_x, flip_y ? bounds->max_y : bounds->min_y,
                                  flip_x ? bounds->min_x : bounds->max_x, flip_y ? bounds->min_y : bounds->max_y};
  }
}

bool sp_items_meet(const sp_items *items, int32_t a, int32_t b, bool touching) {
  if (items->tags[a] == SP_CIRCLE && items->tags[b] == SP_CIRCLE) {
    return sp_circles_meet(&items->circles[a], &items->circles[b], touching);
  }
  sp_shape first, second;
  sp_item_shape(items, a, &first);
  sp_item_shape(items, b, &second);
  return sp_shapes_meet(&first, &second, touching);
}

SP_COLD static bool grow(sp_items *items) {
  int32_t capacity = sp_grown_capacity(items->capacity, (int64_t)items->count + 1);
  size_t kept = (size_t)items->count, count = (size_t)capacity;
  if (capacity < 0 || !sp_resize((void *)&items->bounds, kept, count, sizeof *items->bounds) ||
      !sp_resize((void *)&items->tags, kept, count, sizeof *items->tags) ||
      (items->circles && !sp_resize((void *)&items->circles, kept, count, sizeof *items->circles))) {
    return false;
  }
  items->capacity = capacity;
  return true;
}

bool sp_items_set(sp_items *items, int32_t slot, int32_t id, sp_shape_kind kind, const double *numbers) {
  if (slot == SP_NONE && items->count == items->capacity && !grow(items)) return false;
  if (kind == SP_CIRCLE && !items->circles) {
    items->circles = sp_alloc_array((size_t)items->capacity, sizeof *items->circles);
    if (!items->circles) return false;
  }
  if (slot != SP_NONE) {
    items->shaped_count -= !sp_is_its_own_bounds(sp_item_kind(items, slot));
  } else if (sp_ids_append(&items->ids, items->count, id)) {
    slot = items->count++;
  } else {
    return false;
  }
  items->shaped_count += !sp_is_its_own_bounds(kind);
  items->bounds[slot] = sp_bounds_of(kind, numbers);
  items->tags[slot] = tag_of(kind, numbers);
  if (kind == SP_CIRCLE) items->circles[slot] = (sp_circle){numbers[0], numbers[1], numbers[2]};
  return true;
}

bool sp_items_remove(sp_items *items, int32_t slot) {
  if (!sp_ids_remove(&items->ids, items->count, slot)) return false;
  int32_t last = --items->count;
  items->shaped_count -= !sp_is_its_own_bounds(sp_item_kind(items, slot));
  items->bounds[slot] = items->bounds[last];
  items->tags[slot] = items->tags[last];
  if (sp_item_kind(items, slot) == SP_CIRCLE) items->circles[slot] = items->circles[last];
  return true;
}

/* Reads each shape before it writes its bounds, so the two may share memory. */
SP_INLINE void derive_bounds(sp_items *items, sp_shape_kind kind, const double *numbers) {
  sp_box *bounds = items->bounds;
  uint8_t *tags = items->tags;
  for (int32_t slot = 0, count = items->count; slot < count; slot++, numbers += sp_numbers_per_shape(kind)) {
    tags[slot] = tag_of(kind, numbers);
    bounds[slot] = sp_bounds_of(kind, numbers);
  }
}

bool sp_items_adopt(sp_items *created, sp_shape_kind kind, double *numbers, int32_t count) {
  bool in_place = kind == SP_BOX || kind == SP_SEGMENT;
  uint8_t *tags = sp_alloc((size_t)count);
  sp_box *bounds = in_place ? (sp_box *)numbers : sp_alloc_array((size_t)count, sizeof *bounds);
  if (!tags || (!in_place && !bounds)) {
    sp_free(tags);
    sp_free(in_place ? NULL : bounds);
    return false;
  }
  *created = (sp_items){.bounds = bounds, .tags = tags, .count = count, .capacity = count};
  created->shaped_count = sp_is_its_own_bounds(kind) ? 0 : count;
  if (kind == SP_BOX) {
    memset(tags, SP_BOX, (size_t)count);
  } else if (kind == SP_SEGMENT) {
    derive_bounds(created, SP_SEGMENT, numbers);
  } else if (kind == SP_CIRCLE) {
    derive_bounds(created, SP_CIRCLE, numbers);
    created->circles = (sp_circle *)numbers;
  } else {
    derive_bounds(created, SP_POINT, numbers);
    sp_free(numbers);
  }
  return true;
}

void sp_items_release(sp_items *items) {
  sp_free(items->bounds);
  sp_free(items->tags);
  sp_free(items->circles);
  sp_ids_release(&items->ids);
}
