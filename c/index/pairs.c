/* The queries that return pairs. */
#include "index/index.h"
#include "index/survey.h"

/* No two shapes are as far apart as this, and its square is finite. */
#define FARTHEST (8 * SP_MAX_COORDINATE)

enum {
  /* One search of a tree costs about as much as pairing this many items directly; or that many, counting its build. */
  ITEMS_PER_SEARCH = 12,
  ITEMS_PER_SEARCH_AND_BUILD = 64,
  FEW_FLAT_ITEMS = 32,
  /* Searches that test more items than this, for each probe and each pair, start to prune by distance. */
  TESTS_PER_RESULT = 64,
};

static const sp_options DEFAULTS;

/* The items of an index that a mask sees. */
typedef struct side {
  sp_index *index;
  sp_mask mask;
} side;

/* Pruning by boxes alone is quicker, until they let through many items that are out of reach. Waiting for as many tests
 * as there are items keeps a few probes from paying for a survey of a large index. */
static bool has_wasted_tests(const sp_query *query, int32_t probes) {
  uint64_t results = query->pair_list.count + (uint64_t)probes;
  return query->stats.items_tested > (uint64_t)query->items->count + TESTS_PER_RESULT * results;
}

/* Pairs by one search of the structure for each probe. With `own`, they are its own items, and each looks only at those
 * after it. */
static bool search_for_each(sp_index *searched, sp_query *query, side probes, bool own) {
  const sp_items *items = &probes.index->items;
  sp_query_extras *extras = &query->extras;
  sp_shape near;
  sp_vicinity vicinity;
  sp_survey wanted = {0};
  sp_distance_pruning pruning = searched->structure->type->distance_pruning;
  bool may_prune = pruning == SP_PRUNE_ANY_PAIRS || (pruning == SP_PRUNE_WITH_MAX_DISTANCE && extras->reach > 0);
  bool by_distance = false, done = true;
  for (int32_t slot = 0, asked = 0; slot < items->count && done && !sp_query_has_too_many_pairs(query); slot++) {
    if (!sp_mask_sees(probes.mask, items, slot)) continue;
    if (own && extras->skips_flat && sp_item_flatness(items, slot) == SP_NO_SIZE) continue;
    sp_query_set_probe(query, items, slot);
    extras->least_slot = own ? slot + 1 : 0;
    if (may_prune && !by_distance && has_wasted_tests(query, asked++)) {
      sp_survey all_probes = sp_survey_items(items, probes.mask, NULL, 0);
      wanted = sp_survey_items(query->items, extras->mask, &all_probes, extras->reach);
      by_distance = true;
    }
    if (by_distance) {
      if (!sp_survey_reaches(&wanted, &query->shape, extras->reach)) continue;
      vicinity = sp_vicinity_of(&query->shape, extras->reach, wanted.least_radius);
      extras->vicinity = &vicinity;
    }
    if (extras->reach > 0) {
      near = query->shape;
      extras->near = &near;
      query->shape = (sp_shape){.bounds = sp_bounds_within(&near.bounds, extras->reach), .kind = SP_BOX};
    }
    sp_structure *structure = sp_index_choose(searched);
    done = sp_structure_ready(structure);
    if (done) structure->type->search(structure, query);
  }
  extras->near = NULL;
  extras->vicinity = NULL;
  return done;
}

/* Searches the other index for each of this one's items. Its nodes are not this index's, so only the tests are kept. */
static bool search_other_way(sp_query *query, side here, side there) {
  int32_t *found = query->found;
  query->found = there.index->query.found;
  query->items = &there.index->items;
  query->extras.mask = there.mask;
  query->extras.any |= there.mask.on;
  bool done = search_for_each(there.index, query, here, false);
  query->found = found;
  query->items = &here.index->items;
  query->extras.mask = here.mask;
  sp_pair_list *list = &query->pair_list;
  for (int32_t i = 0; i < list->capacity && (uint64_t)i < list->count; i++) {
    memcpy(list->pairs[i], (sp_slot_pair){list->pairs[i][1], list->pairs[i][0]}, sizeof(sp_slot_pair));
  }
  sp_recorder *recorder = &query->recorder;
  int32_t kept = 0;
  for (int32_t i = 0; i < recorder->trace.count; i++) {
    sp_step step = recorder->trace.steps[i];
    recorder->trace.steps[kept] = sp_item_step(step.other, step.id, step.hit);
    kept += step.type == SP_STEP_TEST;
  }
  recorder->trace.count = kept;
  query->stats.nodes_entered = query->stats.nodes_pruned = 0;
  return done;
}

static int32_t count_seen(side some) {
  const sp_items *items = &some.index->items;
  int32_t count = some.mask.on ? 0 : items->count;
  for (int32_t slot = 0; some.mask.on && slot < items->count; slot++) count += sp_mask_sees(some.mask, items, slot);
  return count;
}

/* Whether searching `many` for each of `few` beats going through both. */
static bool is_lopsided(side few, side many) {
  int32_t most =
      many.index->items.count / (many.index->structure->built ? ITEMS_PER_SEARCH : ITEMS_PER_SEARCH_AND_BUILD);
  return few.index->items.count <= many.index->items.count && count_seen(few) < most;
}

static bool walk_pairs(sp_index *index, sp_index *other, const sp_options *options) {
  sp_query *query = &index->query;
  sp_structure *structure = index->structure;
  side here = {index, options->mask}, there = other ? (side){other, options->other_mask} : here;
  if (structure->type->pairs_directly && !(other && is_lopsided(there, here))) {
    bool may_turn = other && other->structure->type == structure->type;
    if (may_turn && is_lopsided(here, there)) return search_other_way(query, here, there);
    query->pair_list.ordered = true;
    if (structure->type->pairs_directly(structure, query, other ? &other->items : NULL, there.mask)) return true;
    sp_query_restart(query);
  }
  query->pair_list.ordered = false;
  if (other || query->extras.any) return search_for_each(index, query, there, !other);
  query->structure = structure;
  return structure->type->pairs(structure, query);
}

static bool has_many_flat_items(const sp_items *items) {
  int32_t count = 0;
  for (int32_t slot = 0; slot < items->count && count <= FEW_FLAT_ITEMS; slot++) {
    count += sp_item_flatness(items, slot) != 0;
  }
  return count > FEW_FLAT_ITEMS;
}

static sp_status begin_pairs(sp_index *index, const sp_index *other, const sp_options *options) {
  double distance = options->pair_distance;
  if (!(distance >= 0)) return distance < 0 ? SP_NEGATIVE_SIZE : SP_BAD_NUMBER;
  if (options->filter || options->except.on || (options->strict && distance > 0)) return SP_BAD_OPTION;
  sp_index_begin_query(index, SP_QUERY_PAIRS, options);
  sp_query *query = &index->query;
  query->touching = !options->strict;
  query->extras.reach = sp_min(distance, FARTHEST);
  const sp_index *smaller = other && other->items.count < index->items.count ? other : index;
  query->extras.skips_flat = options->strict && has_many_flat_items(&smaller->items);
  query->extras.any |= distance > 0 || query->extras.skips_flat;
  return SP_OK;
}

/* Stops soon after `most` pairs; with UINT64_MAX it only counts. `other` is NULL for pairs among the index's own. */
static sp_status find_pairs(sp_index *index, sp_index *other, const sp_options *options, uint64_t most) {
  sp_query *query = &index->query;
  sp_query_restart(query);
  query->pair_list.may_grow = most != UINT64_MAX;
  query->pair_list.most = most;
  if (index->items.count == 0) return SP_OK;
  bool done = walk_pairs(index, other, options);
  sp_index_end_walk(index);
  if (!done) return SP_NO_MEMORY;
  return sp_query_has_too_many_pairs(query) ? SP_TOO_MANY_PAIRS : SP_OK;
}

static void turn_slots_into_ids(sp_index *index, const sp_index *other) {
  const sp_ids *first_ids = &index->items.ids, *second_ids = &(other ? other : index)->items.ids;
  sp_pair_list *list = &index->query.pair_list;
  bool are_slots = sp_ids_are_slots(first_ids) && sp_ids_are_slots(second_ids);
  sp_slot_pair *pair = list->pairs;
  for (int32_t left = are_slots && (other || list->ordered) ? 0 : (int32_t)list->count; left > 0; left--, pair++) {
    int32_t a = (*pair)[0], b = (*pair)[1];
    if (!are_slots) {
      a = sp_id_of(first_ids, a);
      b = sp_id_of(second_ids, b);
    }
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
SP_COLD static bool has_hopeless_pile(const sp_index *index, const sp_index *other, const sp_options *options) {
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

int32_t sp_index_pairs_with(sp_index *index, sp_index *other, const sp_options *options) {
  if (!options) options = &DEFAULTS;
  sp_status status = begin_pairs(index, other, options);
  if (status != SP_OK) return status;
  sp_pair_list *list = &index->query.pair_list;
  if (list->capacity > SP_MAX_GUESSED_PAIRS && list->latest_count < list->capacity / 8) {
    SP_EMPTY(list->pairs, list->capacity);
  }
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
  index->answer.ids = (const int32_t *)list->pairs;
  return list->latest_count = (int32_t)list->count;
}

int32_t sp_index_pairs(sp_index *index, bool touching) {
  return sp_index_pairs_with(index, NULL, &(sp_options){.strict = !touching});
}

const int32_t *sp_index_pair_ids(const sp_index *index) { return (const int32_t *)index->query.pair_list.pairs; }

double sp_index_count_pairs(sp_index *index, const sp_options *options) {
  if (!options) options = &DEFAULTS;
  sp_status status = begin_pairs(index, NULL, options);
  if (status == SP_OK) status = find_pairs(index, NULL, options, UINT64_MAX);
  return status == SP_OK ? (double)index->query.pair_list.count : (double)status;
}
