/* Sweep and prune sees each item as an interval on one axis, and keeps the intervals sorted by their start. An item
 * can only meet those that start before it ends. Items that pile up on the axis all get tested, however far apart they
 * are on the other one.
 *
 * Invariant: after a build the starts are in order. The order survives changes to the items, so when they move a
 * little, the next build has little to sort. */
#include "lists/sweep_and_prune.h"

#include "index/index.h"

/* Past this many shifts an item, things have jumped, and insertion sort would go quadratic. */
enum { SHIFTS_PER_ITEM = 8 };

/* Keeps the old order of the slots that still exist, and appends the new ones. */
static void carry_order_over(sp_sweep *self, int32_t count) {
  int32_t kept = 0;
  for (int32_t i = 0; i < self->count; i++) {
    self->starts[kept] = self->starts[i];
    kept += self->starts[i].slot < count;
  }
  for (; kept < count; kept++) self->starts[kept] = (sp_keyed){.tie = kept, .slot = kept};
  self->count = count;
}

static bool build(sp_structure *structure) {
  sp_sweep *self = (sp_sweep *)structure;
  const sp_box *bounds = structure->items->bounds;
  int32_t count = structure->items->count;
  if (!SP_RESERVE(self->starts, self->start_capacity, count) ||
      !SP_RESERVE(self->reaches, self->reach_capacity, count)) {
    return false;
  }
  carry_order_over(self, count);
  for (int32_t i = 0; i < count; i++) self->starts[i].key = sp_box_min(&bounds[self->starts[i].slot], self->axis);
  if (!sp_insertion_sort(self->starts, count, (int64_t)count * SHIFTS_PER_ITEM)) sp_sort(self->starts, count);
  double reach = -INFINITY;
  for (int32_t i = 0; i < count; i++) {
    reach = self->reaches[i] = sp_max(reach, sp_box_max(&bounds[self->starts[i].slot], self->axis));
  }
  return true;
}

SP_INLINE void sweep(const sp_sweep *self, sp_query *query, bool traced) {
  for (int32_t i = 0; i < self->count && !sp_query_has_too_many_pairs(query); i++) {
    int32_t slot = self->starts[i].slot;
    double end = sp_box_max(&query->items->bounds[slot], self->axis);
    for (int32_t later = i + 1; later < self->count && self->starts[later].key <= end; later++) {
      sp_test_pair(query, slot, self->starts[later].slot, traced);
    }
  }
}

static bool pairs(sp_structure *structure, sp_query *query) {
  if (!sp_structure_ready(structure)) return false;
  SP_WALK(sweep, (const sp_sweep *)structure, query);
  return true;
}

static int32_t first_starting_from(const sp_sweep *self, double coordinate) {
  int32_t low = 0, high = self->count;
  while (low < high) {
    int32_t middle = low + (high - low) / 2;
    if (self->starts[middle].key < coordinate) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/* Whether the query could want anything in this stretch of the axis. */
static bool reaches_into(const sp_sweep *self, const sp_query *query, double from, double to) {
  sp_box band =
      self->axis == SP_AXIS_X ? (sp_box){from, -INFINITY, to, INFINITY} : (sp_box){-INFINITY, from, INFINITY, to};
  return sp_query_key(query, &band) <= query->limit;
}

/* Spreads both ways from the query's own place on the axis, until all that is left on each side is out of reach. */
SP_INLINE void spread(const sp_sweep *self, sp_query *query, bool traced) {
  int32_t up = first_starting_from(self, sp_shape_anchor(&query->shape, self->axis)), down = up - 1;
  for (bool going = true; going;) {
    going = up < self->count && reaches_into(self, query, self->starts[up].key, INFINITY);
    if (going) sp_test_item(query, self->starts[up++].slot, traced);
    if (down >= 0 && reaches_into(self, query, -INFINITY, self->reaches[down])) {
      sp_test_item(query, self->starts[down--].slot, traced);
      going = true;
    }
  }
}

static void search(sp_structure *structure, sp_query *query) {
  /* A band has no corners for a distance to cut off. */
  query->extras.vicinity = NULL;
  SP_WALK(spread, (const sp_sweep *)structure, query);
}

static void release(sp_structure *structure) {
  sp_sweep *self = (sp_sweep *)structure;
  self->count = 0;
  SP_EMPTY(self->starts, self->start_capacity);
  SP_EMPTY(self->reaches, self->reach_capacity);
}

static const sp_structure_type sweep_type = {
    .size = sizeof(sp_sweep),
    .build = build,
    .search = search,
    .pairs = pairs,
    .outline = sp_outline_as_one_leaf,
    .release = release,
};

sp_status sp_sweep_and_prune_create(sp_index **created, sp_axis axis) {
  sp_sweep initial = {.structure.type = &sweep_type, .axis = axis};
  return axis == SP_AXIS_X || axis == SP_AXIS_Y ? sp_index_create(created, &initial.structure) : SP_BAD_OPTION;
}
