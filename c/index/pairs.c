/* The queries that return pairs. */
#include "index/index.h"

/* No two shapes are as far apart as this, and its square is finite. */
#define FARTHEST (8 * SP_MAX_COORDINATE)

/* Pairs by one search for each item of `other`; or, with none, for each of the index's own among those after it. */
static bool search_for_each(sp_index *index, const sp_index *other, const sp_pair_options *options) {
  sp_query *query = &index->query;
  if (!sp_structure_ready(index->structure)) return false;
  const sp_items *probes = &(other ? other : index)->items;
  sp_shape near;
  for (int32_t slot = 0; slot < probes->count && !sp_query_has_too_many_pairs(query); slot++) {
    if (!sp_mask_sees(other ? options->other_mask : options->mask, probes, slot)) continue;
    sp_query_set_probe(query, probes, slot);
    query->extras.least_slot = other ? 0 : slot + 1;
    if (query->extras.reach > 0) {
      near = query->shape;
      query->extras.near = &near;
      query->shape = (sp_shape){.bounds = sp_bounds_within(&near.bounds, query->extras.reach), .kind = SP_BOX};
    }
    index->structure->type->search(index->structure, query);
  }
  query->extras.near = NULL;
  return true;
}

static sp_status begin_pairs(sp_index *index, const sp_pair_options *options) {
  double distance = options->max_distance;
  if (!(distance >= 0)) return distance < 0 ? SP_NEGATIVE_SIZE : SP_BAD_NUMBER;
  if (options->strict && distance > 0) return SP_BAD_OPTION;
  if (!sp_index_begin_query(index, SP_QUERY_PAIRS)) return SP_BUSY;
  sp_query *query = &index->query;
  query->touching = !options->strict;
  if (options->mask.on || distance > 0) {
    query->extras = (sp_query_extras){.any = true, .mask = options->mask, .reach = sp_min(distance, FARTHEST)};
  }
  return SP_OK;
}

/* Stops soon after `most` pairs; with UINT64_MAX it only counts. `other` is NULL for pairs among the index's own. */
static sp_status find_pairs(sp_index *index, const sp_index *other, const sp_pair_options *options, uint64_t most) {
  sp_query *query = &index->query;
  sp_query_restart(query);
  query->pair_list.may_grow = most != UINT64_MAX;
  query->pair_list.most = most;
  if (index->items.count == 0) return SP_OK;
  sp_structure *structure = index->structure;
  bool done =
      other || query->extras.any ? search_for_each(index, other, options) : structure->type->pairs(structure, query);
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

SP_COLD static double count_over(const sp_items *items, sp_mask mask, const sp_shape *spot, bool touching) {
  int32_t count = 0;
  for (int32_t slot = 0; slot < items->count; slot++) {
    sp_shape item;
    sp_item_shape(items, slot, &item);
    count += sp_mask_sees(mask, items, slot) && sp_box_touches(&spot->bounds, &item.bounds) &&
             sp_shapes_meet(spot, &item, touching);
  }
  return count;
}

/* Too many pairs usually come from one pile. Items over one spot all meet, so one pass can spare 50 million tests. */
SP_COLD static bool has_hopeless_pile(const sp_index *index, const sp_index *other, const sp_pair_options *options) {
  const sp_pair_list *list = &index->query.pair_list;
  if (list->capacity < SP_MAX_GUESSED_PAIRS) return false;
  const sp_box *piled = &index->items.bounds[list->pairs[SP_MAX_GUESSED_PAIRS / 2][0]];
  double x = sp_box_center(piled, SP_AXIS_X), y = sp_box_center(piled, SP_AXIS_Y);
  /* So do those that reach a circle a little less than the distance across. */
  sp_circle round = {x, y, 0.499 * index->query.extras.reach};
  sp_shape spot = {
      .bounds = sp_circle_bounds(&round), .circle = round, .kind = round.radius > 0 ? SP_CIRCLE : SP_POINT};
  double here = count_over(&index->items, options->mask, &spot, !options->strict);
  double there = other ? count_over(&other->items, options->other_mask, &spot, !options->strict) : (here - 1) / 2;
  return here * there > SP_MAX_LISTED_PAIRS;
}

int32_t sp_index_pairs_among(sp_index *index, const sp_index *other, const sp_pair_options *options) {
  sp_status status = begin_pairs(index, options);
  if (status != SP_OK) return status;
  sp_pair_list *list = &index->query.pair_list;
  uint64_t room = (uint64_t)(list->capacity > SP_MAX_GUESSED_PAIRS ? list->capacity : SP_MAX_GUESSED_PAIRS);
  status = find_pairs(index, other, options, room < SP_MAX_LISTED_PAIRS ? room : SP_MAX_LISTED_PAIRS);
  if (status == SP_TOO_MANY_PAIRS && list->count <= SP_MAX_LISTED_PAIRS && !has_hopeless_pile(index, other, options)) {
    status = find_pairs(index, other, options, SP_MAX_LISTED_PAIRS);
  }
  if (status == SP_OK && list->count > (uint64_t)list->capacity) {
    /* Now that the count is known and allowed, make room, with some to spare for the next frame, and go again. */
    bool reserved = SP_RESERVE(list->pairs, list->capacity, (int64_t)(list->count + list->count / 8));
    status = reserved ? find_pairs(index, other, options, SP_MAX_LISTED_PAIRS) : SP_NO_MEMORY;
  }
  if (status != SP_OK) return status;
  turn_slots_into_ids(index, other);
  return (int32_t)list->count;
}

int32_t sp_index_pairs(sp_index *index, bool touching) { return sp_index_pairs_with(index, NULL, touching); }

int32_t sp_index_pairs_with(sp_index *index, const sp_index *other, bool touching) {
  return sp_index_pairs_among(index, other, &(sp_pair_options){.strict = !touching});
}

double sp_index_count_pairs_among(sp_index *index, const sp_pair_options *options) {
  sp_status status = begin_pairs(index, options);
  if (status == SP_OK) status = find_pairs(index, NULL, options, UINT64_MAX);
  return status == SP_OK ? (double)index->query.pair_list.count : (double)status;
}

double sp_index_count_pairs(sp_index *index, bool touching) {
  return sp_index_count_pairs_among(index, &(sp_pair_options){.strict = !touching});
}

const int32_t *sp_index_pair_ids(const sp_index *index) { return (const int32_t *)index->query.pair_list.pairs; }
