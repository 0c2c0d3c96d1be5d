/* Making an index and changing its items. The items change first, and the structure follows if it can. */
#include "index/index.h"

#include <string.h>

/* Searches write without checking for room, and keep working when memory has run out. */
static bool reserve_found(sp_index *index, int32_t item_count) {
  return SP_RESERVE(index->query.found, index->query.found_capacity, (int64_t)item_count + SP_FOUND_SLACK);
}

static void note_whether_followed(sp_structure *structure, bool followed) {
  structure->built = followed;
  if (!followed && structure->type->eager) sp_structure_ready(structure);
}

sp_status sp_index_create(sp_index **created, const sp_structure *initial) {
  sp_index *index = sp_alloc_zeroed(1, sizeof *index);
  sp_structure *structure = sp_alloc(initial->type->size);
  if (!index || !structure) {
    sp_free(index);
    sp_free(structure);
    return SP_NO_MEMORY;
  }
  index->structure = memcpy(structure, initial, initial->type->size);
  structure->items = index->query.items = index->outline.items = &index->items;
  *created = index;
  return SP_OK;
}

sp_structure *sp_index_structure(const sp_index *index) { return index->structure; }

void sp_index_destroy(sp_index *index) {
  if (!index) return;
  if (index->structure->type->release) index->structure->type->release(index->structure);
  sp_items_release(&index->items);
  sp_free(index->structure);
  sp_free(index->query.found);
  sp_free(index->query.ranking.best);
  sp_free(index->query.pair_list.pairs);
  sp_free(index->query.trace.steps);
  sp_free(index->hits);
  sp_free(index->outline.nodes);
  sp_free(index->outline.ids);
  sp_free(index);
}

SP_SHARED static sp_status set_item(sp_index *index, int32_t id, sp_shape_kind kind, const double *numbers) {
  sp_status status = index->busy ? SP_BUSY : id < 0 ? SP_BAD_ID : sp_shape_check(kind, numbers);
  if (status != SP_OK) return status;
  sp_items *items = &index->items;
  int32_t slot = sp_item_slot(items, id);
  sp_box before = slot == SP_NONE ? SP_EMPTY_BOX : items->bounds[slot];
  if ((slot == SP_NONE && !reserve_found(index, items->count + 1)) || !sp_items_set(items, slot, id, kind, numbers)) {
    return SP_NO_MEMORY;
  }
  sp_structure *structure = index->structure;
  const sp_structure_type *type = structure->type;
  note_whether_followed(structure,
                        structure->built && (slot == SP_NONE ? type->insert && type->insert(structure, items->count - 1)
                                                             : type->move && type->move(structure, slot, &before)));
  return SP_OK;
}

sp_status sp_index_set_point(sp_index *index, int32_t id, double x, double y) {
  return set_item(index, id, SP_POINT, (double[]){x, y});
}

sp_status sp_index_set_box(sp_index *index, int32_t id, double min_x, double min_y, double max_x, double max_y) {
  return set_item(index, id, SP_BOX, (double[]){min_x, min_y, max_x, max_y});
}

sp_status sp_index_set_circle(sp_index *index, int32_t id, double x, double y, double radius) {
  return set_item(index, id, SP_CIRCLE, (double[]){x, y, radius});
}

sp_status sp_index_set_segment(sp_index *index, int32_t id, double x0, double y0, double x1, double y1) {
  return set_item(index, id, SP_SEGMENT, (double[]){x0, y0, x1, y1});
}

SP_SHARED sp_status sp_index_adopt(sp_index *index, sp_shape_kind kind, double *numbers, int32_t count) {
  if (index->busy || count < 0 || (unsigned)kind > SP_SEGMENT) {
    return index->busy ? SP_BUSY : count < 0 ? SP_NEGATIVE_SIZE : SP_BAD_OPTION;
  }
  int32_t bad = sp_find_bad_shape(kind, numbers, count);
  if (bad != SP_NONE) return sp_shape_check(kind, numbers + (size_t)bad * (size_t)sp_numbers_per_shape(kind));
  sp_items before = index->items;
  if (!reserve_found(index, count) || !sp_items_adopt(&index->items, kind, numbers, count)) return SP_NO_MEMORY;
  sp_structure *structure = index->structure;
  bool same_items = count == before.count && !before.ids.of_slot;
  note_whether_followed(structure, structure->built && same_items && structure->type->move_all &&
                                       structure->type->move_all(structure, before.bounds));
  sp_items_release(&before);
  return SP_OK;
}

sp_status sp_index_load(sp_index *index, sp_shape_kind kind, const double *numbers, int32_t count) {
  size_t shape_bytes = (size_t)sp_numbers_per_shape(kind) * sizeof *numbers;
  double *copy = sp_alloc_array(count > 0 ? (size_t)count : 0, shape_bytes);
  if (!copy) return SP_NO_MEMORY;
  if (count > 0) memcpy(copy, numbers, (size_t)count * shape_bytes);
  sp_status status = sp_index_adopt(index, kind, copy, count);
  if (status != SP_OK) sp_free(copy);
  return status;
}

/* Allocates nothing, so it is a way out when memory has run out. */
sp_status sp_index_clear(sp_index *index) {
  if (index->busy) return SP_BUSY;
  sp_items_release(&index->items);
  index->items = (sp_items){0};
  note_whether_followed(index->structure, false);
  return SP_OK;
}

sp_status sp_index_delete(sp_index *index, int32_t id) {
  int32_t slot = sp_item_slot(&index->items, id);
  if (index->busy || slot == SP_NONE) return index->busy ? SP_BUSY : SP_NOT_FOUND;
  if (!sp_items_remove(&index->items, slot)) return SP_NO_MEMORY;
  /* The last item has moved into the slot, which to a structure is one more removal and an insertion. */
  int32_t last = index->items.count;
  sp_structure *structure = index->structure;
  const sp_structure_type *type = structure->type;
  note_whether_followed(structure,
                        structure->built && type->remove && type->remove(structure, slot) &&
                            (slot == last || (type->remove(structure, last) && type->insert(structure, slot))));
  return SP_OK;
}

bool sp_index_has(const sp_index *index, int32_t id) { return sp_item_slot(&index->items, id) != SP_NONE; }

int32_t sp_index_size(const sp_index *index) { return index->items.count; }

int32_t sp_index_get(const sp_index *index, int32_t id, double numbers[4]) {
  int32_t slot = sp_item_slot(&index->items, id);
  if (slot == SP_NONE) return SP_NOT_FOUND;
  sp_shape shape;
  sp_item_shape(&index->items, slot, &shape);
  const void *given = sp_is_its_own_bounds(shape.kind) ? (const void *)&shape.bounds : (const void *)&shape.segment;
  memcpy(numbers, given, (size_t)sp_numbers_per_shape(shape.kind) * sizeof *numbers);
  return (int32_t)shape.kind;
}
