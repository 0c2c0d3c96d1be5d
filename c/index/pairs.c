/* The queries that return pairs. */
#include "index/index.h"

static bool search_for_each(sp_structure *structure, sp_query *query, const sp_items *probes) {
  if (!sp_structure_ready(structure)) return false;
  for (int32_t slot = 0; slot < probes->count && !sp_query_has_too_many_pairs(query); slot++) {
    sp_query_set_probe(query, probes, slot);
    structure->type->search(structure, query);
  }
  return true;
}

/* Stops soon after `most` pairs; with UINT64_MAX it only counts. `other` is NULL for pairs among the index's own. */
static sp_status find_pairs(sp_index *index, const sp_index *other, bool touching, uint64_t most) {
  sp_query *query = &index->query;
  sp_query_restart(query);
  query->touching = touching;
  query->pair_list.may_grow = most != UINT64_MAX;
  query->pair_list.most = most;
  if (index->items.count == 0) return SP_OK;
  sp_structure *structure = index->structure;
  bool done = other ? search_for_each(structure, query, &other->items) : structure->type->pairs(structure, query);
  sp_index_end_walk(index);
  if (!done) return SP_NO_MEMORY;
  return sp_query_has_too_many_pairs(query) ? SP_TOO_MANY_PAIRS : SP_OK;
}

static void turn_slots_into_ids(sp_index *index, const sp_index *other) {
  sp_ids first_ids = index->items.ids, second_ids = (other ? other : index)->items.ids;
  sp_slot_pair *pair = index->query.pair_list.pairs;
  for (int32_t left = (int32_t)index->query.pair_list.count; left > 0; left--, pair++) {
    int32_t a = sp_id_of(&first_ids, (*pair)[0]), b = sp_id_of(&second_ids, (*pair)[1]);
    int32_t swap = (a ^ b) & -(int32_t)(!other & (a > b));
    (*pair)[0] = a ^ swap;
    (*pair)[1] = b ^ swap;
  }
}

SP_COLD static double count_over(const sp_items *items, const sp_shape *spot, bool touching) {
  int32_t count = 0;
  for (int32_t slot = 0; slot < items->count; slot++) {
    sp_shape item;
    sp_item_shape(items, slot, &item);
    count += sp_box_touches(&spot->bounds, &item.bounds) && sp_shapes_meet(spot, &item, touching);
  }
  return count;
}

/* Too many pairs usually come from one pile. Items over one spot all meet, so one pass can spare 50 million tests. */
SP_COLD static bool has_hopeless_pile(const sp_index *index, const sp_index *other, bool touching) {
  const sp_pair_list *list = &index->query.pair_list;
  if (list->capacity < SP_MAX_GUESSED_PAIRS) return false;
  const sp_box *piled = &index->items.bounds[list->pairs[SP_MAX_GUESSED_PAIRS / 2][0]];
  double x = sp_box_center(piled, SP_AXIS_X), y = sp_box_center(piled, SP_AXIS_Y);
  sp_shape spot = {.bounds = {x, y, x, y}, .kind = SP_POINT};
  double here = count_over(&index->items, &spot, touching);
  return here * (other ? count_over(&other->items, &spot, touching) : (here - 1) / 2) > SP_MAX_LISTED_PAIRS;
}

static int32_t list_pairs(sp_index *index, const sp_index *other, bool touching) {
  if (!sp_index_begin_query(index, SP_QUERY_PAIRS)) return SP_BUSY;
  sp_pair_list *list = &index->query.pair_list;
  uint64_t room = (uint64_t)(list->capacity > SP_MAX_GUESSED_PAIRS ? list->capacity : SP_MAX_GUESSED_PAIRS);
  sp_status status = find_pairs(index, other, touching, room < SP_MAX_LISTED_PAIRS ? room : SP_MAX_LISTED_PAIRS);
  if (status == SP_TOO_MANY_PAIRS && list->count <= SP_MAX_LISTED_PAIRS && !has_hopeless_pile(index, other, touching)) {
    status = find_pairs(index, other, touching, SP_MAX_LISTED_PAIRS);
  }
  if (status == SP_OK && list->count > (uint64_t)list->capacity) {
    /* Now that the count is known and allowed, make room, with some to spare for the next frame, and go again. */
    bool reserved = SP_RESERVE(list->pairs, list->capacity, (int64_t)(list->count + list->count / 8));
    status = reserved ? find_pairs(index, other, touching, SP_MAX_LISTED_PAIRS) : SP_NO_MEMORY;
  }
  if (status != SP_OK) return status;
  turn_slots_into_ids(index, other);
  return (int32_t)list->count;
}

int32_t sp_index_pairs(sp_index *index, bool touching) { return list_pairs(index, NULL, touching); }

int32_t sp_index_pairs_with(sp_index *index, const sp_index *other, bool touching) {
  return list_pairs(index, other, touching);
}

double sp_index_count_pairs(sp_index *index, bool touching) {
  if (!sp_index_begin_query(index, SP_QUERY_PAIRS)) return SP_BUSY;
  sp_status status = find_pairs(index, NULL, touching, UINT64_MAX);
  return status == SP_OK ? (double)index->query.pair_list.count : (double)status;
}

const int32_t *sp_index_pair_ids(const sp_index *index) { return (const int32_t *)index->query.pair_list.pairs; }
