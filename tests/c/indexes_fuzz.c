/* The input picks a structure, its options and a history of changes, queries and failing allocations. */
#include "support/history.h"
#include "support/model.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  choices from = {.bytes = bytes, .left = size};
  history plan = {.kind = (index_kind)choose(&from, INDEX_KINDS), .steps = 200, .shortages = true};
  plan.most_items = choose(&from, 256) == 0 ? MAX_MODEL_ITEMS : 100;
  play_history(plan, &from);
  return 0;
}
