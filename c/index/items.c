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

void sp_item_numbers(const sp_items *items, int32_t slot, double *numbers) {
  sp_shape shape;
  sp_item_shape(items, slot, &shape);
  const double *given =
      sp_is_its_own_bounds(shape.kind) ? (const double *)&shape.bounds : (const double *)&shape.segment;
  /* Copies of a fixed size are inlined. */
  memcpy(numbers, given, 2 * sizeof *numbers);
  memcpy(numbers + sp_numbers_per_shape(shape.kind) - 2, given + sp_numbers_per_shape(shape.kind) - 2,
         2 * sizeof *numbers);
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
      (items->circles && !sp_resize((void *)&items->circles, kept, count, sizeof *items->circles)) ||
      (items->groups && !sp_resize((void *)&items->groups, kept, count, sizeof *items->groups))) {
    return false;
  }
  items->capacity = capacity;
  return true;
}

bool sp_items_set(sp_items *items, int32_t slot, int32_t id, sp_shape_kind kind, const double *numbers) {
  if (slot == SP_NONE && !sp_ids_reserve(&items->ids, items->count, id)) return false;
  if (slot == SP_NONE && items->count == items->capacity && !grow(items)) return false;
  if (kind == SP_CIRCLE && !items->circles) {
    items->circles = sp_alloc_array((size_t)items->capacity, sizeof *items->circles);
    if (!items->circles) return false;
  }
  if (slot != SP_NONE) {
    items->shaped_count -= !sp_is_its_own_bounds(sp_item_kind(items, slot));
  } else {
    sp_ids_append(&items->ids, items->count, id);
    slot = items->count++;
    if (items->groups) items->groups[slot] = SP_FIRST_GROUP;
  }
  items->in_order = false;
  items->shaped_count += !sp_is_its_own_bounds(kind);
  items->bounds[slot] = sp_bounds_of(kind, numbers);
  items->tags[slot] = tag_of(kind, numbers);
  if (kind == SP_CIRCLE) items->circles[slot] = (sp_circle){numbers[0], numbers[1], numbers[2]};
  return true;
}

bool sp_items_set_group(sp_items *items, int32_t slot, uint32_t group) {
  if (!items->groups) {
    uint32_t *groups = items->groups = sp_alloc_array((size_t)items->capacity, sizeof *groups);
    if (!groups) return false;
    for (int32_t i = 0, count = items->count; i < count; i++) groups[i] = SP_FIRST_GROUP;
  }
  items->groups[slot] = group;
  return true;
}

void sp_items_remove(sp_items *items, int32_t slot) {
  int32_t last = --items->count;
  items->in_order = false;
  items->shaped_count -= !sp_is_its_own_bounds(sp_item_kind(items, slot));
  items->bounds[slot] = items->bounds[last];
  items->tags[slot] = items->tags[last];
  if (sp_item_kind(items, slot) == SP_CIRCLE) items->circles[slot] = items->circles[last];
  if (items->groups) items->groups[slot] = items->groups[last];
  sp_ids_remove(&items->ids, last + 1, slot, &items->bounds[last + 1]);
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

static void *copy_of(const void *array, int32_t count, size_t element_size) {
  void *copy = sp_alloc_array((size_t)count, element_size);
  return copy && count > 0 ? memcpy(copy, array, (size_t)count * element_size) : copy;
}

static sp_status check_load(const sp_load *load) {
  if (load->count < 0) return SP_NEGATIVE_SIZE;
  if ((unsigned)load->kind > SP_SEGMENT) return SP_BAD_OPTION;
  int32_t bad = sp_find_bad_shape(load->kind, load->numbers, load->count);
  if (bad == SP_NONE) return SP_OK;
  return sp_shape_check(load->kind, load->numbers + (size_t)bad * (size_t)sp_numbers_per_shape(load->kind));
}

sp_status sp_items_create(sp_items *created, const sp_load *load, double *given_away) {
  sp_shape_kind kind = load->kind;
  int32_t count = load->count;
  sp_items items = {.count = count, .capacity = count, .shaped_count = sp_is_its_own_bounds(kind) ? 0 : count};
  sp_status status = check_load(load);
  if (status == SP_OK) status = sp_ids_create(&items.ids, load->ids, count);
  if (status != SP_OK) return status;
  /* Boxes and segments turn into their bounds in place, and circles are kept as they are. */
  bool in_place = kind == SP_BOX || kind == SP_SEGMENT;
  size_t shape_bytes = (size_t)sp_numbers_per_shape(kind) * sizeof(double);
  double *kept = given_away || kind == SP_POINT ? given_away : copy_of(load->numbers, count, shape_bytes);
  items.tags = sp_alloc((size_t)count);
  items.bounds = in_place ? NULL : sp_alloc_array((size_t)count, sizeof *items.bounds);
  items.groups = load->groups ? copy_of(load->groups, count, sizeof *load->groups) : NULL;
  if (!items.tags || (kind != SP_POINT && !kept) || (!in_place && !items.bounds) || (load->groups && !items.groups)) {
    sp_items_release(&items);
    if (!given_away) sp_free(kept);
    return SP_NO_MEMORY;
  }
  if (in_place) items.bounds = (sp_box *)kept;
  if (kind == SP_BOX) {
    memset(items.tags, SP_BOX, (size_t)count);
  } else if (kind == SP_SEGMENT) {
    derive_bounds(&items, SP_SEGMENT, kept);
  } else if (kind == SP_CIRCLE) {
    derive_bounds(&items, SP_CIRCLE, kept);
    items.circles = (sp_circle *)kept;
  } else {
    derive_bounds(&items, SP_POINT, load->numbers);
    sp_free(kept);
  }
  *created = items;
  return SP_OK;
}

void sp_items_release(sp_items *items) {
  sp_free(items->bounds);
  sp_free(items->tags);
  sp_free(items->circles);
  sp_free(items->groups);
  sp_ids_release(&items->ids);
}
