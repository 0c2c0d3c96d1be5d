#include "index/items.h"

#include <string.h>

/* A large load leaves a little room, so that the first item to be added does not copy them all. */
enum { LARGE_LOAD = 1 << 16, SPARE_PART = 128 };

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

double sp_item_distance(const sp_items *items, int32_t slot, double x, double y) {
  sp_shape item;
  sp_item_shape(items, slot, &item);
  return sp_shape_distance(&item, x, y);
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

bool sp_items_pair(const sp_items *items, int32_t a, const sp_items *other, int32_t b, bool touching, double reach) {
  if (items->tags[a] == SP_CIRCLE && other->tags[b] == SP_CIRCLE && reach == 0) {
    return sp_circles_meet(&items->circles[a], &other->circles[b], touching);
  }
  sp_shape first, second;
  sp_item_shape(items, a, &first);
  sp_item_shape(other, b, &second);
  return reach > 0 ? sp_shapes_within(&first, &second, reach) : sp_shapes_meet(&first, &second, touching);
}

sp_box sp_items_extent(sp_items *items) {
  if (!items->knows_extent) items->extent = sp_box_round_all(items->bounds, items->count);
  items->knows_extent = true;
  return items->extent;
}

/* An item's bounds change. They are empty before it is added, and after it is removed. */
static void update_extent(sp_items *items, const sp_box *before, const sp_box *after) {
  sp_box *all = &items->extent;
  *all = sp_box_union(all, after);
  bool leaves_a_side = (before->min_x == all->min_x && after->min_x > all->min_x) ||
                       (before->min_y == all->min_y && after->min_y > all->min_y) ||
                       (before->max_x == all->max_x && after->max_x < all->max_x) ||
                       (before->max_y == all->max_y && after->max_y < all->max_y);
  items->knows_extent = !leaves_a_side;
}

SP_INLINE void count_kind(sp_items *items, sp_shape_kind kind, int32_t change) {
  items->shaped_count += sp_is_its_own_bounds(kind) ? 0 : change;
  items->round_count += kind == SP_POINT || kind == SP_CIRCLE ? change : 0;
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
  sp_box bounds = sp_bounds_of(kind, numbers);
  if (items->knows_extent) update_extent(items, slot == SP_NONE ? &SP_EMPTY_BOX : &items->bounds[slot], &bounds);
  if (slot != SP_NONE) {
    count_kind(items, sp_item_kind(items, slot), -1);
  } else {
    sp_ids_append(&items->ids, items->count, id);
    slot = items->count++;
    if (items->groups) items->groups[slot] = SP_FIRST_GROUP;
  }
  items->in_order = false;
  count_kind(items, kind, 1);
  items->bounds[slot] = bounds;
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
  count_kind(items, sp_item_kind(items, slot), -1);
  if (items->knows_extent) update_extent(items, &items->bounds[slot], &SP_EMPTY_BOX);
  items->bounds[slot] = items->bounds[last];
  items->tags[slot] = items->tags[last];
  if (sp_item_kind(items, slot) == SP_CIRCLE) items->circles[slot] = items->circles[last];
  if (items->groups) items->groups[slot] = items->groups[last];
  sp_ids_remove(&items->ids, last + 1, slot, &items->bounds[last + 1]);
}

/* Reads each segment before it writes its bounds, so the two share memory. */
static void derive_from_segments(sp_items *items) {
  for (int32_t slot = 0; slot < items->count; slot++) {
    const double *numbers = (const double *)&items->bounds[slot];
    items->tags[slot] = tag_of(SP_SEGMENT, numbers);
    items->bounds[slot] = sp_bounds_of(SP_SEGMENT, numbers);
  }
}

/* The bounds of points or circles, which are checked in the same pass. False if one is bad. */
SP_INLINE bool derive_from_centers(sp_box *bounds, const double *numbers, int32_t count, bool has_radius) {
  sp_f64x2 zero = {0, 0}, limit = sp_f64x2_splat(SP_MAX_COORDINATE);
  sp_i64x2 valid = {-1, -1};
  for (const sp_box *end = bounds + count; bounds < end; bounds++, numbers += 2 + has_radius) {
    sp_f64x2 center = sp_f64x2_load(numbers), radius = has_radius ? sp_f64x2_splat(numbers[2]) : zero;
    sp_f64x2 size = sp_f64x2_abs(center);
    valid &=
        has_radius ? (sp_i64x2)((sp_f64x2_max(size, radius) <= limit) & (zero <= radius)) : (sp_i64x2)(size <= limit);
    sp_i32x4_store(&bounds->min_x, (sp_i32x4)(has_radius ? center - radius : center));
    sp_i32x4_store(&bounds->max_x, (sp_i32x4)(has_radius ? center + radius : center));
  }
  return valid[0] && valid[1];
}

static void *copy_of(const void *array, int32_t count, size_t room, size_t element_size) {
  void *copy = sp_alloc_array(room, element_size);
  return copy && count > 0 ? memcpy(copy, array, (size_t)count * element_size) : copy;
}

static sp_status check_shapes(const sp_load *load) {
  int32_t bad = sp_find_bad_shape(load->kind, load->numbers, load->count);
  if (bad == SP_NONE) return SP_OK;
  return sp_shape_check(load->kind, load->numbers + (size_t)bad * (size_t)sp_numbers_per_shape(load->kind));
}

sp_status sp_items_create(sp_items *created, const sp_load *load, double *given_away) {
  sp_shape_kind kind = load->kind;
  int32_t count = load->count;
  if (count < 0 || (unsigned)kind > SP_SEGMENT) return count < 0 ? SP_NEGATIVE_SIZE : SP_BAD_OPTION;
  /* Boxes and segments turn into their bounds in place, and circles are kept as they are. */
  bool in_place = kind == SP_BOX || kind == SP_SEGMENT;
  sp_items items = {.count = count, .capacity = count};
  sp_status status = in_place ? check_shapes(load) : SP_OK;
  if (status == SP_OK) status = sp_ids_create(&items.ids, load->ids, count);
  if (status != SP_OK) return status;
  size_t shape_bytes = (size_t)sp_numbers_per_shape(kind) * sizeof(double);
  size_t room = (size_t)count + (count >= LARGE_LOAD && count < INT32_MAX / 2 ? (size_t)count / SPARE_PART : 0);
  double *kept = given_away || kind == SP_POINT ? given_away : copy_of(load->numbers, count, room, shape_bytes);
  items.tags = sp_alloc(room);
  items.bounds = in_place ? NULL : sp_alloc_array(room, sizeof *items.bounds);
  items.groups = load->groups ? copy_of(load->groups, count, room, sizeof *load->groups) : NULL;
  if (!items.tags || (kind != SP_POINT && !kept) || (!in_place && !items.bounds) || (load->groups && !items.groups)) {
    status = SP_NO_MEMORY;
  } else if (kind == SP_POINT ? !derive_from_centers(items.bounds, load->numbers, count, false)
                              : kind == SP_CIRCLE && !derive_from_centers(items.bounds, load->numbers, count, true)) {
    status = check_shapes(load);
  }
  if (status != SP_OK) {
    sp_items_release(&items);
    if (!given_away) sp_free(kept);
    return status;
  }
  if (room > (size_t)count &&
      (kind == SP_POINT || !given_away || sp_resize((void *)&kept, (size_t)count, room, shape_bytes))) {
    items.capacity = (int32_t)room;
  }
  memset(items.tags, (int)kind, (size_t)count);
  count_kind(&items, kind, count);
  if (in_place) items.bounds = (sp_box *)kept;
  if (kind == SP_SEGMENT) derive_from_segments(&items);
  if (kind == SP_CIRCLE) items.circles = (sp_circle *)kept;
  if (kind == SP_POINT) sp_free(kept);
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
