#include "sorted_grid/patch.h"

static void offer_cell(const sp_level *level, sp_query *query, int32_t column, int32_t row) {
  uint32_t key = sp_key_of_cell(level, column, row), bucket = key & level->mask;
  int32_t at = level->starts[bucket], end = level->starts[bucket + 1];
  while (at < end && level->keys[at] != key) at++;
  bool traced = query->recorder.queries;
  query->stats.nodes_entered++;
  if (traced) {
    sp_i64x2 corner = (sp_i64x2)(2 * SP_ROUNDER - level->frame.rounder);
    sp_box box =
        sp_box_of_cell(level, corner + (sp_i64x2){column << level->subcells.column_bits, row << SP_SUBCELL_BITS});
    sp_trace_node(query, SP_STEP_ENTER, at < end ? level->first_number + at : SP_NONE, &box, 0, 0);
  }
  for (; at < end && !sp_query_is_over(query); at++) {
    if (level->keys[at] == key) sp_test_item(query, level->slots[at], traced);
  }
}

void sp_offer_patch(const sp_level *level, sp_query *query, sp_patch patch, sp_patch done) {
  for (int32_t row = patch.row; row < patch.row + patch.rows && !sp_query_is_over(query); row++) {
    for (int32_t column = patch.column; column < patch.column + patch.columns && !sp_query_is_over(query); column++) {
      if (!sp_patch_contains(done, (sp_patch){column, row, 1, 1})) offer_cell(level, query, column, row);
    }
  }
}
