#include "sorted_grid/sorted_grid.h"
#include "support/expect.h"
#include "support/validate.h"

static void mark(const sp_items *items, int32_t slot, bool *seen) {
  EXPECT(slot >= 0 && slot < items->count && !seen[slot]);
  seen[slot] = true;
}

/* The item fits a cell, is filed under its first corner, and is coded as it is now. */
static void validate_filed(const sp_level *level, const sp_box *box, int32_t at, bool has_frame) {
  const sp_subcells *subcells = &level->subcells;
  sp_f64x2 corner = sp_f64x2_load(&box->min_x) * subcells->per_unit;
  sp_i64x2 min = (sp_i64x2)(corner + SP_ROUNDER);
  sp_i64x2 max = (sp_i64x2)(sp_f64x2_load(&box->max_x) * subcells->per_unit + SP_ROUNDER);
  EXPECT(level->keys[at] == sp_key_at(subcells, min));
  EXPECT((level->slots[at] < 0) == sp_any_bit(sp_outside_window(subcells, min)));
  EXPECT(level->slots[at] >= 0 || level->has_strays);
  for (int axis = 0; axis < 2; axis++) {
    int64_t size = max[axis] - min[axis];
    EXPECT(size >= 0 && size < SP_SUBCELLS);
    EXPECT((uint16_t)(level->centers[at] >> 16 * axis) == (uint16_t)((uint64_t)min[axis] + (uint64_t)max[axis]));
    EXPECT((uint16_t)(level->sizes[at] >> 16 * axis) == (level->round && axis == 1 ? 0 : size));
    EXPECT(size <= level->frame.overhang[axis]);
    double place = (corner[axis] + level->frame.rounder[axis]) - SP_ROUNDER;
    EXPECT(!has_frame || (level->frame.low[axis] <= place && place <= level->frame.high[axis]));
  }
}

static void validate_level(const sp_sorted_grid *grid, const sp_level *level, bool *seen) {
  const sp_items *items = grid->structure.items;
  EXPECT(level->count > 0 && level->starts[0] == 0 && level->starts[level->mask + 1] == level->count);
  for (uint32_t bucket = 0; bucket <= level->mask; bucket++) {
    EXPECT(level->starts[bucket] <= level->starts[bucket + 1]);
    for (int32_t at = level->starts[bucket]; at < level->starts[bucket + 1]; at++) {
      int32_t slot = level->slots[at] & ~SP_DOUBTFUL;
      mark(items, slot, seen);
      EXPECT((level->keys[at] & level->mask) == bucket);
      EXPECT(!level->round || sp_item_kind(items, slot) == SP_POINT || sp_item_kind(items, slot) == SP_CIRCLE);
      validate_filed(level, &items->bounds[slot], at, grid->suits_searches);
    }
  }
  for (int32_t past = 0; past < SP_MOST_PER_STEP; past++) {
    EXPECT(level->slots[level->count + past] == (SP_PADDING | SP_DOUBTFUL));
  }
  EXPECT(!grid->suits_searches || (!level->has_strays && level->subcells.per_unit[0] == level->subcells.per_unit[1]));
}

void validate_sorted_grid(const sp_structure *structure) {
  const sp_sorted_grid *grid = (const sp_sorted_grid *)structure;
  const sp_items *items = structure->items;
  EXPECT(grid->level_count <= SP_MOST_LEVELS && grid->loose.count <= SP_FEW_ITEMS);
  bool *seen = calloc((size_t)items->count + 1, sizeof *seen);
  EXPECT(seen);
  for (int32_t i = 0; i < grid->level_count; i++) validate_level(grid, &grid->levels[i], seen);
  for (int32_t i = 0; i < grid->loose.count; i++) mark(items, sp_slot_at(grid->loose, i), seen);
  for (int32_t slot = 0; slot < items->count; slot++) EXPECT(seen[slot]);
  free(seen);
}
