/* Finding the pairs, one size of item at a time. */
#include "geometry/hilbert.h"
#include "pair_grid/pair_grid.h"

enum {
  FEW_ITEMS = 24,      /* not worth a grid */
  WORK_PER_ITEM = 192, /* allowed before giving up, in quick tests */
  WORK_PER_FILING = 16,
  CACHED_ITEMS = 1 << 15, /* a larger grid is worth probing in order */
  FLAT_KINDS = 4,
};

/* Lists neighbours together, so that they find the same part of the grid in the cache. It may fail, and change nothing.
 */
static void put_in_order(sp_item_list *probes) {
  sp_curve_entry *order = sp_hilbert_order(probes->items->bounds, probes->count);
  probes->slots = (int32_t *)order;
  for (int32_t i = 0; order && i < probes->count; i++) probes->slots[i] = order[i].slot;
}

/* Pairs the items that fit one grid with all that they might meet, and leaves the others in `filed`. */
static bool pair_one_size(sp_pair_search *search, sp_item_list *filed, const sp_item_list *others) {
  sp_cell_guess guess =
      sp_guess_cells(*filed, others ? *others : (sp_item_list){0}, search->query->extras.reach, search->round);
  sp_item_list unfit = {filed->items, sp_alloc_array((size_t)filed->count, sizeof *unfit.slots), 0};
  search->grid.starts = NULL;
  bool going = unfit.slots && sp_pair_grid_fill(search, *filed, &unfit, &guess) &&
               sp_spend_work(search, WORK_PER_FILING * ((int64_t)filed->count + (others ? others->count : 0))) &&
               (others || sp_pair_filed_items(search)) && sp_probe_filed_items(search, others ? *others : unfit) &&
               sp_test_runs(search, 0);
  sp_free(search->grid.starts);
  sp_free(filed->slots);
  *filed = unfit;
  return going;
}

/* Among the first list, or with `two`, between it and the second. Either way the longer one is filed. */
static bool pair_lists(sp_pair_search *search, sp_item_list lists[2], bool two) {
  for (;;) {
    search->filed_first = !two || lists[0].count >= lists[1].count;
    sp_item_list *filed = &lists[!search->filed_first], *probes = &lists[two && search->filed_first];
    if (probes->count == 0) return true;
    if (filed->count <= FEW_ITEMS) {
      for (int32_t i = 0; i < probes->count; i++) {
        sp_probe_each(search, sp_slot_at(*probes, i),
                      (sp_item_list){.slots = filed->slots, .count = two ? filed->count : i});
      }
      return true;
    }
    if (two && filed->count > CACHED_ITEMS && !probes->slots) put_in_order(probes);
    if (!pair_one_size(search, filed, two ? probes : NULL)) return false;
  }
}

/* Those that the mask sees and that are as flat as this, unless `flat` is SP_NONE. False for want of memory. */
static bool list_items(sp_item_list *list, const sp_items *items, sp_mask mask, int32_t flat) {
  *list = (sp_item_list){items, NULL, items->count};
  if (!mask.on && flat == SP_NONE) return true;
  list->slots = sp_alloc_array((size_t)items->count, sizeof *list->slots);
  if (!list->slots) return false;
  int32_t count = 0;
  for (int32_t slot = 0; slot < items->count; slot++) {
    list->slots[count] = slot;
    count += sp_mask_sees(mask, items, slot) && (flat == SP_NONE || sp_item_flatness(items, slot) == flat);
  }
  list->count = count;
  return true;
}

static bool pair_kinds(sp_pair_search *search, sp_mask other_mask, int32_t flat, int32_t other_flat) {
  sp_item_list lists[2] = {0};
  bool two = search->is_join || flat != other_flat;
  bool going = list_items(&lists[0], search->query->items, search->query->extras.mask, flat) &&
               (!two || list_items(&lists[1], search->other, other_mask, other_flat)) && pair_lists(search, lists, two);
  sp_free(lists[0].slots);
  sp_free(lists[1].slots);
  return going;
}

/* Without touching, items that are flat the same way are never a pair, however many are piled up. So they never meet
 * here. */
static bool pair_by_flatness(sp_pair_search *search, sp_mask other_mask) {
  bool going = true;
  for (int32_t flat = 0; flat < FLAT_KINDS; flat++) {
    for (int32_t other_flat = search->is_join ? 0 : flat; going && other_flat < FLAT_KINDS; other_flat++) {
      if ((flat & other_flat) == 0) going = pair_kinds(search, other_mask, flat, other_flat);
    }
  }
  return going;
}

bool sp_pair_grid_pairs(sp_query *query, const sp_items *other, sp_mask other_mask) {
  sp_pair_search *search = sp_alloc(sizeof *search);
  if (!search) return false;
  const sp_items *items = query->items, *second = other ? other : items;
  bool are_boxes = items->shaped_count == 0 && second->shaped_count == 0 && query->extras.reach == 0;
  search->query = query;
  search->doubtful = SP_DOUBTFUL;
  search->other = second;
  search->is_join = other != NULL;
  search->round = !are_boxes && items->round_count == items->count && second->round_count == second->count;
  search->mark = (are_boxes || search->round) && !query->recorder.queries ? 0 : SP_DOUBTFUL;
  search->work_left = WORK_PER_ITEM * ((int64_t)items->count + (other ? other->count : 0));
  search->next_run = search->runs;
  if (!other) other_mask = query->extras.mask;
  bool done = query->extras.skips_flat ? pair_by_flatness(search, other_mask)
                                       : pair_kinds(search, other_mask, SP_NONE, SP_NONE);
  sp_free(search);
  return done || sp_query_has_too_many_pairs(query);
}
