/* The quick test of one item against four candidates. It may go past their run's end, since what lies there has other
 * keys. */
#ifndef SP_SORTED_GRID_PAIR_QUICK_H
#define SP_SORTED_GRID_PAIR_QUICK_H

#include "sorted_grid/pair_search.h"

/* The level's columns and the batch of candidates, as the testing loops keep them in registers. */
typedef struct tester {
  const uint32_t *centers, *sizes, *keys;
  const int32_t *slots;
  int32_t *passed;
  sp_i32x4 tested, doubtful;
} tester;

/* A run, with each number in every lane. */
typedef struct probe {
  sp_i32x4 center, size, slot, sure, key, cells;
} probe;

SP_INLINE tester start_testing(sp_pair_search *search) {
  const sp_level *level = &search->level;
  return (tester){level->centers,
                  level->sizes,
                  level->keys,
                  level->slots,
                  search->candidates[0],
                  {0},
                  sp_i32x4_splat(search->doubtful)};
}

SP_INLINE void end_testing(sp_pair_search *search, const tester *test) {
  search->query->stats.items_tested +=
      (uint32_t)(test->tested[0] + test->tested[1] + test->tested[2] + test->tested[3]);
  sp_test_candidates_exactly(search, (int32_t)(test->passed - search->candidates[0]));
}

/* Negative where the two surely miss. */
SP_INLINE sp_i32x4 slack_of(const tester *test, const probe *item, int32_t at, bool round) {
  sp_i16x8 apart = (sp_i16x8)((sp_u16x8)sp_i32x4_load(test->centers + at) - (sp_u16x8)item->center);
  sp_u16x8 reach = (sp_u16x8)sp_i32x4_load(test->sizes + at) + (sp_u16x8)item->size;
  return round ? sp_circle_slack(apart, reach) : sp_box_slack(apart, reach);
}

SP_INLINE void test_four(tester *test, const probe *item, int32_t at, bool round) {
  sp_i32x4 in_cells = sp_i32x4_minus(sp_i32x4_load(test->keys + at), item->key) < item->cells;
  sp_i32x4 slack = slack_of(test, item, at, round);
  sp_i32x4 marked = sp_i32x4_load(test->slots + at) | (sp_i32x4_minus(slack, item->sure) & test->doubtful);
  test->tested -= in_cells;
  sp_i32x4_store(test->passed + SP_MOST_CANDIDATES + 4, item->slot);
  test->passed = sp_append_chosen(test->passed, marked, sp_i32x4_signs(in_cells & ~slack));
}

#endif
