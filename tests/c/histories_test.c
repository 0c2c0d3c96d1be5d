/* Seeded histories on every structure: longer and larger than a short run of the fuzzer gets to. */
#include "support/history.h"
#include "support/model.h"

enum { HISTORIES = 60, PARTS = 3 };

int main(void) {
  for (index_kind kind = 0; kind < INDEX_KINDS; kind++) {
    for (uint64_t seed = 0; seed < (kind == SPATIAL_INDEX ? PARTS : 1) * HISTORIES; seed++) {
      choices from = {.random = {seed * INDEX_KINDS + kind}};
      from.barred_styles = seed % 2 == 0 ? (uint8_t)choose(&from, 256) : 0;
      play_history((history){kind, 80, seed % 4 == 0 ? MAX_MODEL_ITEMS : 100, true}, &from);
    }
  }
  return 0;
}
