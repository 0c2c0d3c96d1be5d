/* sp_diff_pairs against a search of both lists, with and without memory. */
#include "support/choices.h"
#include "support/expect.h"
#include "support/shortage.h"

enum { MOST = 40 };

static bool holds(const int32_t *pairs, int32_t count, const int32_t *pair) {
  bool found = false;
  for (int32_t i = 0; i < count; i++) found |= pairs[2 * i] == pair[0] && pairs[2 * i + 1] == pair[1];
  return found;
}

static void check_only_in(const int32_t *given, int32_t given_count, const int32_t *pairs, int32_t count,
                          const int32_t *others, int32_t other_count) {
  int32_t next = 0;
  for (int32_t i = 0; i < count; i++) {
    if (holds(others, other_count, pairs + 2 * i) || holds(pairs, i, pairs + 2 * i)) continue;
    EXPECT(next < given_count && holds(given + 2 * next, 1, pairs + 2 * i));
    next++;
  }
  EXPECT(next == given_count);
}

int main(void) {
  for (uint64_t seed = 0; seed < 500; seed++) {
    choices from = {.random = {seed}};
    int32_t before[2 * MOST], after[2 * MOST], began[2 * MOST], ended[2 * MOST];
    for (int32_t i = 0; i < 2 * MOST; i++) {
      before[i] = choose(&from, 2) ? choose(&from, 4) : INT32_MAX - choose(&from, 2);
      after[i] = choose(&from, 2) ? choose(&from, 4) : INT32_MAX - choose(&from, 2);
    }
    int32_t before_count = choose(&from, MOST + 1), after_count = choose(&from, MOST + 1);
    sp_pair_changes changes = {.began = began, .ended = ended};
    shortage_plan(0, 1);
    EXPECT(ran_out(sp_diff_pairs(before, before_count, after, after_count, &changes)));
    shortage_end();
    EXPECT(sp_diff_pairs(before, before_count, after, after_count, &changes) == SP_OK);
    check_only_in(began, changes.began_count, after, after_count, before, before_count);
    check_only_in(ended, changes.ended_count, before, before_count, after, after_count);
  }
  return 0;
}
