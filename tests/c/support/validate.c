#include "support/validate.h"

#include "lists/sweep_and_prune.h"
#include "spatial_index/spatial_index.h"
#include "support/expect.h"

static void validate_items(const sp_items *items) {
  EXPECT(items->count >= 0 && items->count <= items->capacity);
  int32_t shaped = 0, hashed = 0, moved = 0;
  for (int32_t slot = 0; slot < items->count; slot++) {
    EXPECT(sp_item_slot(items, sp_item_id(items, slot)) == slot);
    moved += sp_item_id(items, slot) != slot;
    shaped += !sp_is_its_own_bounds(sp_item_kind(items, slot));
  }
  EXPECT(shaped == items->shaped_count);
  /* The look-ups above have filled the table if any id is not its slot. */
  for (int32_t at = 0; moved > 0 && at < 2 * items->ids.capacity; at++) hashed += items->ids.table[at] != SP_NONE;
  EXPECT(hashed + items->ids.moved_count == moved);
}

/* Strictly rising entries are distinct, so each slot is there once. */
static void validate_sweep(const sp_sweep *sweep) {
  const sp_items *items = sweep->structure.items;
  EXPECT(sweep->count == items->count);
  double reach = -INFINITY;
  for (int32_t i = 0; i < sweep->count; i++) {
    const sp_keyed *start = &sweep->starts[i];
    EXPECT(start->slot >= 0 && start->slot < items->count && start->tie == start->slot);
    EXPECT(start->key == sp_box_min(&items->bounds[start->slot], sweep->axis));
    EXPECT(i == 0 || sp_keyed_before(start - 1, start));
    reach = sp_max(reach, sp_box_max(&items->bounds[start->slot], sweep->axis));
    EXPECT(sweep->reaches[i] == reach);
  }
}

void validate(const subject *checked) {
  const sp_structure *structure = checked->index->structure;
  validate_items(structure->items);
  index_kind kind = checked->kind;
  if (!structure->built || kind == BRUTE_FORCE) return;
  if (kind == GRID || kind == SPATIAL_HASH) {
    validate_cell_lists(structure);
  } else if (kind == SPATIAL_INDEX) {
    const sp_spatial_index *parts = (const sp_spatial_index *)structure;
    if (parts->grid.structure.built) validate_sorted_grid(&parts->grid.structure);
    if (parts->tree.structure.built) validate_wide(&parts->tree.structure);
  } else if (kind == WIDE_BVH) {
    validate_wide(structure);
  } else if (kind == SWEEP_AND_PRUNE) {
    validate_sweep((const sp_sweep *)structure);
  } else {
    validate_tree(checked);
  }
}
