#include "sorted_grid/levels.h"

/* Searches among smaller cells than this, in distances between items, would mostly go through empty ones. */
#define LEAST_SEARCH_CELL 0.7

bool sp_add_levels(sp_sorted_grid *grid, sp_purpose purpose) {
  while (grid->loose.count > SP_FEW_ITEMS) {
    size_t count = (size_t)grid->level_count;
    if (count == SP_MOST_LEVELS || !sp_resize((void *)&grid->levels, count, count + 1, sizeof *grid->levels)) {
      return false;
    }
    sp_cell_guess guess = sp_guess_cells(grid->loose, (sp_item_list){0}, purpose);
    grid->levels[count].first_number =
        count > 0 ? grid->levels[count - 1].first_number + grid->levels[count - 1].count : 0;
    if (guess.is_hopeless || !sp_fill_level(&grid->levels[count], &grid->loose, &guess)) return false;
    if (grid->levels[grid->level_count++].count == 0) return false;
  }
  return true;
}

void sp_free_levels(sp_sorted_grid *grid) {
  for (int32_t i = 0; i < grid->level_count; i++) sp_free_level(&grid->levels[i]);
  sp_free(grid->levels);
  sp_free(grid->loose.slots);
  grid->structure.built = false;
  grid->levels = NULL;
  grid->level_count = 0;
  grid->loose = (sp_item_list){0};
}

bool sp_sorted_grid_build(sp_sorted_grid *grid, bool for_searches) {
  const sp_items *items = grid->structure.items;
  sp_free_levels(grid);
  grid->loose = (sp_item_list){items, NULL, items->count};
  bool round = items->shaped_count > 0 && items->round_count == items->count;
  if (!sp_add_levels(grid, (sp_purpose){.searches = for_searches, .round = round})) {
    sp_free_levels(grid);
    return false;
  }
  /* With no levels, a search would only be a scan. */
  grid->suits_searches = grid->level_count > 0;
  grid->suits_pairs = true;
  for (int32_t i = 0; i < grid->level_count; i++) {
    const sp_level *level = &grid->levels[i];
    grid->suits_pairs &= !for_searches || level->crowding <= SP_MOST_CROWDING;
    bool is_square = level->subcells.per_unit[0] == level->subcells.per_unit[1];
    grid->suits_searches &=
        level->crowding <= SP_HOPELESS_CROWDING &&
        (for_searches || (!level->has_strays && is_square && LEAST_SEARCH_CELL * level->frame.spacing <= SP_SUBCELLS));
  }
  return grid->structure.built = true;
}
