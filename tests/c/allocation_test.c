/* Fails each allocation of a history in turn: once alone, and once with some or all that follow. Each call must be
 * right or report SP_NO_MEMORY, the structure must validate after each step, and nothing may leak. */
#include "support/expect.h"
#include "support/history.h"
#include "support/shortage.h"

#include <sanitizer/allocator_interface.h>

enum { HISTORIES = 8, STEPS = 40, MOST_ITEMS = 120 };

/* Returns whether the history got as far as the failure. */
static bool play_with_shortage(index_kind kind, uint64_t seed, int64_t granted, int64_t refused) {
  size_t bytes_before = __sanitizer_get_current_allocated_bytes();
  choices from = {.random = {seed}, .barred_styles = ORDINARY_NUMBERS_ONLY};
  shortage_plan(granted, refused);
  play_history((history){kind, STEPS, MOST_ITEMS, false}, &from);
  EXPECT(__sanitizer_get_current_allocated_bytes() == bytes_before);
  return shortage_end();
}

int main(void) {
  for (index_kind kind = 0; kind < INDEX_KINDS; kind++) {
    for (uint64_t seed = 0; seed < HISTORIES; seed++) {
      int64_t granted = 0;
      for (; play_with_shortage(kind, seed, granted, 1); granted++) {
        play_with_shortage(kind, seed, granted, granted % 2 == 0 ? 3 : INT64_MAX);
      }
      EXPECT(granted > 10);
    }
  }
  return 0;
}
