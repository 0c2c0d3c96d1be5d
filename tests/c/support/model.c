/* The model's changes. Its queries are in model_queries.c. */
#include "support/model.h"

#include "support/expect.h"
#include "support/shortage.h"
#include "support/validate.h"

#include <string.h>

sp_shape shape_of(sp_shape_kind kind, const double *numbers) {
  sp_shape shape = {.bounds = sp_bounds_of(kind, numbers), .kind = kind};
  if (kind == SP_CIRCLE) {
    shape.circle = (sp_circle){numbers[0], numbers[1], numbers[2]};
  } else if (kind == SP_SEGMENT) {
    shape.segment = (sp_segment){numbers[0], numbers[1], numbers[2], numbers[3]};
  }
  return shape;
}

static model_item item_of(int32_t id, uint32_t group, sp_shape_kind kind, const double *numbers) {
  return (model_item){id, group, {numbers[0], numbers[1], numbers[2], numbers[3]}, shape_of(kind, numbers)};
}

/* The count, if there is no such item. */
static int32_t position_of(const model *self, int32_t id) {
  int32_t position = 0;
  while (position < self->count && self->items[position].id != id) position++;
  return position;
}

static sp_status set_shape(sp_index *index, int32_t id, sp_shape_kind kind, const double *numbers) {
  switch (kind) {
  case SP_POINT:
    return sp_index_set_point(index, id, numbers[0], numbers[1]);
  case SP_BOX:
    return sp_index_set_box(index, id, numbers[0], numbers[1], numbers[2], numbers[3]);
  case SP_CIRCLE:
    return sp_index_set_circle(index, id, numbers[0], numbers[1], numbers[2]);
  default:
    return sp_index_set_segment(index, id, numbers[0], numbers[1], numbers[2], numbers[3]);
  }
}

void model_set(model *self, int32_t id, sp_shape_kind kind, const double numbers[4]) {
  int32_t position = position_of(self, id);
  if (position < MAX_MODEL_ITEMS && !ran_out(set_shape(self->subject.index, id, kind, numbers))) {
    self->items[position] = item_of(id, position < self->count ? self->items[position].group : 1, kind, numbers);
    self->count += position == self->count;
  }
}

void model_set_group(model *self, int32_t id, uint32_t group) {
  int32_t position = position_of(self, id);
  sp_status status = sp_index_set_group(self->subject.index, id, group);
  if (position == self->count) {
    EXPECT(status == SP_NOT_FOUND);
  } else if (!ran_out(status)) {
    self->items[position].group = group;
  }
}

static bool has_repeat(const int32_t *ids, int32_t count) {
  bool repeat = false;
  for (int32_t i = 0; i < count; i++) {
    for (int32_t earlier = 0; earlier < i; earlier++) repeat |= ids[earlier] == ids[i];
  }
  return repeat;
}

static sp_status adopt_copy(sp_index *index, sp_shape_kind kind, const double *numbers, int32_t count,
                            const int32_t *ids, const uint32_t *groups) {
  size_t bytes = (size_t)count * (size_t)sp_numbers_per_shape(kind) * sizeof *numbers;
  double *copy = sp_alloc(bytes);
  sp_status status =
      copy ? sp_index_adopt(index, kind, memcpy(copy, numbers, bytes), count, ids, groups) : SP_NO_MEMORY;
  if (status != SP_OK) sp_free(copy);
  return status;
}

void model_load(model *self, sp_shape_kind kind, double (*shapes)[4], int32_t count, const int32_t *ids,
                const uint32_t *groups) {
  static double flat[4 * MAX_MODEL_ITEMS];
  int32_t stride = sp_numbers_per_shape(kind);
  for (int32_t id = 0; id < count; id++) memcpy(flat + id * stride, shapes[id], (size_t)stride * sizeof *flat);
  sp_status status = ids || groups ? adopt_copy(self->subject.index, kind, flat, count, ids, groups)
                                   : sp_index_load(self->subject.index, kind, flat, count);
  if (ids && has_repeat(ids, count)) {
    EXPECT(status == SP_REPEATED_ID || ran_out(status));
  } else if (!ran_out(status)) {
    for (int32_t i = 0; i < count; i++) {
      self->items[i] = item_of(ids ? ids[i] : i, groups ? groups[i] : 1, kind, shapes[i]);
    }
    self->count = count;
  }
}

void model_delete(model *self, int32_t id) {
  int32_t position = position_of(self, id);
  sp_status status = sp_index_delete(self->subject.index, id);
  if (position == self->count) {
    EXPECT(status == SP_NOT_FOUND);
  } else {
    EXPECT(status == SP_OK && self->count > 0 && self->count <= MAX_MODEL_ITEMS);
    self->items[position] = self->items[--self->count];
    EXPECT(!sp_index_has(self->subject.index, id));
  }
}

void model_reopen(model *self, size_t offset) {
  sp_index *index = self->subject.index;
  size_t count = sp_index_byte_count(index);
  uint8_t *buffer = malloc(offset + count);
  EXPECT(buffer);
  if (!ran_out(sp_index_to_bytes(index, buffer + offset))) ran_out(sp_index_load_bytes(index, buffer + offset, count));
  free(buffer);
}

void model_clear(model *self) {
  EXPECT(sp_index_clear(self->subject.index) == SP_OK);
  self->count = 0;
}

void check_contents(const model *self) {
  validate(&self->subject);
  EXPECT(sp_index_size(self->subject.index) == self->count);
  for (const model_item *item = self->items; item < self->items + self->count; item++) {
    double numbers[4];
    uint32_t group;
    EXPECT(sp_index_group_of(self->subject.index, item->id, &group) == SP_OK && group == item->group);
    EXPECT(sp_index_get(self->subject.index, item->id, numbers) == (int32_t)item->shape.kind);
    for (int32_t i = 0; i < sp_numbers_per_shape(item->shape.kind); i++) {
      EXPECT(numbers[i] == item->numbers[i] && signbit(numbers[i]) == signbit(item->numbers[i]));
    }
  }
}

static void check_ids_and_bounds(const model *self) {
  static int32_t ids[MAX_MODEL_ITEMS];
  sp_box given, right = SP_EMPTY_BOX;
  for (int32_t i = 0; i < self->count; i++) right = sp_box_union(&right, &self->items[i].shape.bounds);
  EXPECT(sp_index_bounds(self->subject.index, &given) == (self->count > 0));
  EXPECT(self->count == 0 || same_box(&given, &right));
  if (ran_out(sp_index_list_ids(self->subject.index, ids))) return;
  for (int32_t i = 0; i < self->count; i++) {
    EXPECT(sp_index_has(self->subject.index, ids[i]) && (i == 0 || ids[i - 1] < ids[i]));
  }
}

void check_nodes(const model *self) {
  check_ids_and_bounds(self);
  sp_index *index = self->subject.index;
  int32_t count = sp_index_list_nodes(index, NULL), listed = 0;
  if (ran_out(count)) return;
  const sp_node *nodes = sp_index_answer(index)->nodes;
  for (int32_t position = 0; position < count; position++) {
    const sp_node *node = &nodes[position], *parent = node->parent < 0 ? NULL : &nodes[node->parent];
    EXPECT(node->parent < position && node->depth == (parent ? parent->depth + 1 : 0));
    EXPECT(!parent || (!parent->leaf && sp_box_contains(&parent->box, &node->box)));
    for (int32_t i = 0; i < node->id_count; i++, listed++) {
      int32_t slot = sp_item_slot(&index->items, sp_index_answer(index)->ids[node->first_id + i]);
      EXPECT(slot != SP_NONE);
      EXPECT(self->subject.kind != SPATIAL_INDEX || sp_box_contains(&node->box, &index->items.bounds[slot]));
    }
  }
  EXPECT(self->subject.kind == GRID || self->subject.kind == SPATIAL_HASH ? listed >= self->count
                                                                          : listed == self->count);
}
