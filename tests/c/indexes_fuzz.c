/* The input picks a structure, its options and a history of changes, queries and failing allocations. */
#include "support/history.h"
#include "support/model.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  choices from = {.bytes = bytes, .left = size};
  /* A SpatialIndex is three structures, so it gets two more shares. */
  history plan = {.kind = (index_kind)choose(&from, INDEX_KINDS + 2), .steps = 200, .shortages = true};
  if (plan.kind >= INDEX_KINDS) plan.kind = SPATIAL_INDEX;
  plan.most_items = choose(&from, 256) == 0 ? MAX_MODEL_ITEMS : 100;
  play_history(plan, &from);
  return 0;
}
