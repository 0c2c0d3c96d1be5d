#include "grids/homes.h"

#include "grids/large_items.h"

enum { CELLS_PER_ITEM = 16, FREE_CELLS = 4096 };

/* The number of an item's home by the exact edges, or `none` if the item is not small. */
static int32_t exact_number(const sp_homes *homes, const sp_grid *grid, int32_t slot, int32_t none) {
  const sp_box *box = &grid->structure.items->bounds[slot];
  sp_cell home = sp_cell_at(&grid->layout, sp_box_center(box, SP_AXIS_X), sp_box_center(box, SP_AXIS_Y));
  return sp_is_small_item(grid, slot, home) ? sp_number_of_home(homes, grid, home) : none;
}

/* Most items are well clear of every edge that matters, and for those a multiplication is as good as the exact edges.
 */
SP_FASTER_OUT_OF_LINE static void count_homes(const sp_homes *homes, const sp_grid *grid, int32_t none) {
  const sp_items *items = grid->structure.items;
  const sp_cell_layout *layout = &grid->layout;
  sp_f64x2 origin = {layout->x.origin, layout->y.origin}, per_unit = sp_f64x2_splat(1 / layout->x.size);
  sp_f64x2 last = {(double)layout->x.last, (double)layout->y.last}, half = {0.5, 0.5}, rounder = {0x1.8p52, 0x1.8p52};
  sp_f64x2 clear = half - (sp_f64x2_abs(origin) * per_unit + 0x1p27) * 0x1p-45, one = half + clear;
  int32_t columns = homes->columns, *numbers = homes->number_of_slot, *counts = homes->starts;
  for (int32_t slot = 0, count = items->count; slot < count; slot++) {
    /* In cells, from the centre of the first. */
    sp_f64x2 min = (sp_f64x2_load(&items->bounds[slot].min_x) - origin) * per_unit - half;
    sp_f64x2 max = (sp_f64x2_load(&items->bounds[slot].max_x) - origin) * per_unit - half, center = (min + max) * half;
    sp_f64x2 rounded = sp_f64x2_min(last, sp_f64x2_max((sp_f64x2){0}, center)) + rounder, cell = rounded - rounder;
    bool in_doubt =
        sp_any_bit((sp_i64x2)((sp_f64x2_abs(center - cell) > clear) | (sp_f64x2_max(cell - min, max - cell) > one)));
    numbers[slot] = in_doubt || !columns || sp_item_kind(items, slot) == SP_SEGMENT
                        ? exact_number(homes, grid, slot, none)
                        : ((sp_i32x4)rounded)[2] * columns + ((sp_i32x4)rounded)[0];
    counts[numbers[slot]]++;
  }
}

bool sp_sort_homes(sp_homes *homes, sp_grid *grid, const sp_query *query) {
  int32_t count = query->items->count;
  double cells = sp_cells_between((sp_cell){grid->layout.x.first, grid->layout.y.first},
                                  (sp_cell){grid->layout.x.last, grid->layout.y.last});
  bool by_place = cells <= FREE_CELLS + (double)CELLS_PER_ITEM * count;
  *homes = (sp_homes){.columns = by_place ? (int32_t)grid->layout.x.last + 1 : 0};
  if ((!by_place || query->recorder.queries) && !sp_structure_ready(&grid->structure)) return false;
  int32_t none = by_place ? (int32_t)cells : grid->list_count;
  int32_t *starts = homes->starts = sp_alloc_zeroed((size_t)none + 1 + 2 * (size_t)count + 4, sizeof *starts);
  if (!starts) return false;
  homes->number_of_slot = starts + none + 1;
  homes->slots = homes->number_of_slot + count;
  count_homes(homes, grid, none);
  for (int32_t number = 0, end = 0; number <= none; number++) starts[number] = end += starts[number];
  for (int32_t slot = count - 1; slot >= 0; slot--) homes->slots[--starts[homes->number_of_slot[slot]]] = slot;
  homes->count = starts[none];
  return homes->count == count || sp_structure_ready(&grid->structure);
}
