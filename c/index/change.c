/* Changing an index's items. The items change first, and the structure follows if it can. */
#include "index/index.h"

/* Room for this many items, pairs or steps is worth giving back, once the items are down to that part of what they
 * were. */
enum { KEPT_ROOM = 1 << 16, SHRINKAGE = 8 };

bool sp_index_reserve(sp_index *index, int32_t item_count) {
  return SP_RESERVE(index->query.found, index->query.found_capacity, (int64_t)item_count + SP_FOUND_SLACK);
}

/* A traced edit must happen now, to leave its steps, and not in some later build. */
static bool shows_each_edit(const sp_structure *structure) {
  return sp_is_tracing_changes(structure) && structure->type->insert;
}

/* The steps of a build that earlier changes left undone are not this edit's. */
static void begin_edit(sp_index *index) {
  if (!index->query.recorder.changes) return;
  if (shows_each_edit(index->structure)) sp_structure_ready(index->structure);
  sp_recorder_clear(&index->query.recorder);
}

static void end_change(sp_index *index, bool followed) {
  sp_structure *structure = index->structure;
  structure->built = followed;
  structure->numbered = index->query.structure = NULL;
  if (!followed && (structure->type->eager || shows_each_edit(structure))) sp_structure_ready(structure);
}

static sp_status set_item(sp_index *index, int32_t id, sp_shape_kind kind, const double *numbers) {
  if (index->structure->locked) return SP_BUSY;
  sp_status status = id < 0 ? SP_BAD_ID : sp_shape_check(kind, numbers);
  if (status != SP_OK) return status;
  begin_edit(index);
  sp_items *items = &index->items;
  int32_t slot = sp_item_slot(items, id);
  sp_box before = slot == SP_NONE ? SP_EMPTY_BOX : items->bounds[slot];
  if (slot == SP_NONE && !sp_index_reserve(index, items->count + 1)) return SP_NO_MEMORY;
  if (!sp_items_set(items, slot, id, kind, numbers)) return SP_NO_MEMORY;
  sp_structure *structure = index->structure;
  const sp_structure_type *type = structure->type;
  if (slot == SP_NONE) {
    end_change(index, structure->built && type->insert && type->insert(structure, items->count - 1));
  } else {
    end_change(index, structure->built && type->move && type->move(structure, slot, &before));
  }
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

sp_status sp_index_set_group(sp_index *index, int32_t id, uint32_t group) {
  if (index->structure->locked) return SP_BUSY;
  int32_t slot = sp_item_slot(&index->items, id);
  if (slot == SP_NONE) return SP_NOT_FOUND;
  begin_edit(index);
  if (group == sp_item_group(&index->items, slot)) return SP_OK;
  if (!sp_items_set_group(&index->items, slot, group)) return SP_NO_MEMORY;
  sp_structure *structure = index->structure;
  if (structure->type->regroup) end_change(index, structure->built && structure->type->regroup(structure, slot));
  return SP_OK;
}

void sp_index_replace_items(sp_index *index, const sp_items *items) {
  sp_items before = index->items;
  index->items = *items;
  sp_structure *structure = index->structure;
  const sp_structure_type *type = structure->type;
  bool has_held_much = before.capacity > KEPT_ROOM || index->query.pair_list.capacity > KEPT_ROOM ||
                       index->query.recorder.step_capacity > KEPT_ROOM;
  if (has_held_much && items->count <= before.capacity / SHRINKAGE) sp_index_release_work(index);
  bool may_follow = structure->built && type->move_all && items->count == before.count;
  if (index->query.recorder.changes) sp_recorder_clear(&index->query.recorder);
  end_change(index, may_follow && sp_ids_equal(&before.ids, &items->ids, before.count) &&
                        type->move_all(structure, before.bounds));
  sp_items_release(&before);
}

static sp_status load_items(sp_index *index, const sp_load *load, double *given_away) {
  if (index->structure->locked) return SP_BUSY;
  sp_items items;
  sp_status status = sp_index_reserve(index, load->count) ? sp_items_create(&items, load, given_away) : SP_NO_MEMORY;
  if (status == SP_OK) sp_index_replace_items(index, &items);
  return status;
}

sp_status sp_index_load(sp_index *index, sp_shape_kind kind, const double *numbers, int32_t count) {
  return load_items(index, &(sp_load){kind, count, numbers, NULL, NULL}, NULL);
}

sp_status sp_index_adopt(sp_index *index, sp_shape_kind kind, double *numbers, int32_t count, const int32_t *ids,
                         const uint32_t *groups) {
  return load_items(index, &(sp_load){kind, count, numbers, ids, groups}, numbers);
}

/* Allocates nothing, so it is a way out when memory has run out. */
sp_status sp_index_clear(sp_index *index) {
  if (index->structure->locked) return SP_BUSY;
  index->structure->built = false;
  sp_index_replace_items(index, &(sp_items){0});
  return SP_OK;
}

/* To a structure, an item with a new slot is a removal and an insertion. To the caller it is nothing: no steps. */
static bool follow_to_new_slot(sp_structure *structure, int32_t from, int32_t to) {
  bool tracing = structure->recorder->changes;
  structure->recorder->changes = false;
  bool followed = structure->type->remove(structure, from) && structure->type->insert(structure, to);
  structure->recorder->changes = tracing;
  return followed;
}

sp_status sp_index_delete(sp_index *index, int32_t id) {
  if (index->structure->locked) return SP_BUSY;
  int32_t slot = sp_item_slot(&index->items, id);
  if (slot == SP_NONE) return SP_NOT_FOUND;
  begin_edit(index);
  sp_items_remove(&index->items, slot);
  int32_t last = index->items.count;
  sp_structure *structure = index->structure;
  bool removed = structure->built && structure->type->remove && structure->type->remove(structure, slot);
  end_change(index, removed && (slot == last || follow_to_new_slot(structure, last, slot)));
  return SP_OK;
}
