/* Finding the pairs, one level at a time. */
#include "geometry/hilbert.h"
#include "sorted_grid/pair_search.h"
#include "sorted_grid/sorted_grid.h"

enum {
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

static sp_purpose purpose_of(const sp_pair_search *search) {
  return (sp_purpose){.round = search->round, .reach = search->query->extras.reach};
}

/* Pairs the items of the search's level with those of each list, and with `among`, with each other. */
static bool pair_level(sp_pair_search *search, bool among, const sp_item_list *probes, int32_t list_count) {
  sp_level *level = &search->level;
  uint32_t *zeros = NULL;
  if (search->query->recorder.queries) {
    /* With every center at 0, the quick test lets each candidate through to be recorded. */
    level->centers = zeros = sp_alloc_zeroed((size_t)level->count + SP_MOST_PER_STEP + 4, sizeof *zeros);
    level->subcells.kept &= (sp_u32x4){0, 0, 0xffff, 0xffff};
  }
  bool going = level->centers && (!among || sp_pair_filed_items(search));
  for (int32_t i = 0; going && i < list_count; i++) {
    going =
        sp_spend_work(search, WORK_PER_FILING * (int64_t)probes[i].count) && sp_probe_filed_items(search, probes[i]);
  }
  going = going && sp_test_runs(search, 0);
  sp_free(zeros);
  return going;
}

/* Each level is probed by all the items that were too large for it. */
static bool pair_among(sp_pair_search *search, const sp_sorted_grid *grid) {
  sp_item_list lists[SP_MOST_LEVELS + 1];
  int32_t count = grid->level_count;
  for (int32_t i = 0; i < count; i++) lists[i] = sp_items_of_level(&grid->levels[i], grid->loose.items);
  lists[count] = grid->loose;
  search->filed_first = true;
  for (int32_t i = 0; i < count; i++) {
    search->level = grid->levels[i];
    if (!pair_level(search, true, lists + i + 1, count - i)) return false;
  }
  sp_probe_each(search, grid->loose, grid->loose, true);
  return true;
}

/* Files the longer list and probes it with the other, and then does the same without the items that fitted. */
static bool pair_between(sp_pair_search *search, sp_item_list lists[2]) {
  for (;;) {
    search->filed_first = lists[0].count >= lists[1].count;
    sp_item_list *filed = &lists[!search->filed_first], *probes = &lists[search->filed_first];
    if (probes->count == 0) return true;
    if (filed->count <= SP_FEW_ITEMS) {
      sp_probe_each(search, *probes, *filed, false);
      return true;
    }
    if (filed->count > CACHED_ITEMS && !probes->slots) put_in_order(probes);
    sp_cell_guess guess = sp_guess_cells(*filed, *probes, purpose_of(search));
    if (!sp_spend_work(search, WORK_PER_FILING * (int64_t)filed->count)) return false;
    if (!sp_fill_level(&search->level, filed, &guess)) return false;
    bool going = pair_level(search, false, probes, 1);
    sp_free_level(&search->level);
    if (!going) return false;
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
  bool going = list_items(&lists[0], search->query->items, search->query->extras.mask, flat);
  if (going && two) {
    going = list_items(&lists[1], search->other, other_mask, other_flat) && pair_between(search, lists);
  } else if (going) {
    sp_sorted_grid grid = {.loose = lists[0]};
    lists[0].slots = NULL;
    going = sp_add_levels(&grid, purpose_of(search)) && pair_among(search, &grid);
    sp_free_levels(&grid);
  }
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

bool sp_sorted_grid_pairs(const sp_sorted_grid *kept, sp_query *query, const sp_items *other, sp_mask other_mask) {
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
  bool done = kept                       ? pair_among(search, kept)
              : query->extras.skips_flat ? pair_by_flatness(search, other_mask)
                                         : pair_kinds(search, other_mask, SP_NONE, SP_NONE);
  sp_free(search);
  return done || sp_query_has_too_many_pairs(query);
}
