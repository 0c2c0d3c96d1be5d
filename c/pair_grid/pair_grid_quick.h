/* The quick test of one item against four candidates. It may go past their run's end, since what lies there has other
 * keys. */
#ifndef SP_PAIR_GRID_PAIR_GRID_QUICK_H
#define SP_PAIR_GRID_PAIR_GRID_QUICK_H

#include "pair_grid/pair_grid.h"

/* The grid's columns and the batch of candidates, as the testing loops keep them in registers. */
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
  const sp_pair_grid *grid = &search->grid;
  return (tester){grid->centers,
                  grid->sizes,
                  grid->keys,
                  grid->slots,
                  search->candidates[0],
                  {0},
                  sp_i32x4_splat(search->doubtful)};
}

SP_INLINE void end_testing(sp_pair_search *search, const tester *test) {
  search->query->stats.items_tested +=
      (uint32_t)(test->tested[0] + test->tested[1] + test->tested[2] + test->tested[3]);
  sp_test_candidates_exactly(search, (int32_t)(test->passed - search->candidates[0]));
}

SP_INLINE sp_i32x4 plus(sp_i32x4 a, sp_i32x4 b) { return (sp_i32x4)((sp_u32x4)a + (sp_u32x4)b); }
SP_INLINE sp_i32x4 minus(sp_i32x4 a, sp_i32x4 b) { return (sp_i32x4)((sp_u32x4)a - (sp_u32x4)b); }

/* Negative where the two surely miss. */
SP_INLINE sp_i32x4 slack_of(const tester *test, const probe *item, int32_t at, bool round) {
  sp_i16x8 apart = (sp_i16x8)((sp_u16x8)sp_i32x4_load(test->centers + at) - (sp_u16x8)item->center);
  sp_u16x8 reach = (sp_u16x8)sp_i32x4_load(test->sizes + at) + (sp_u16x8)item->size;
  if (round) return minus(sp_sum_squares((sp_i16x8)reach), sp_sum_squares(apart));
  sp_i16x8 spare = (sp_i16x8)(reach - (sp_u16x8)sp_i16x8_abs(apart));
  return (sp_i32x4)sp_i16x8_min(spare, (sp_i16x8)((sp_u32x4)spare << 16));
}

SP_INLINE void test_four(tester *test, const probe *item, int32_t at, bool round) {
  sp_i32x4 in_cells = minus(sp_i32x4_load(test->keys + at), item->key) < item->cells;
  sp_i32x4 slack = slack_of(test, item, at, round);
  sp_i32x4 marked = sp_i32x4_load(test->slots + at) | (minus(slack, item->sure) & test->doubtful);
  test->tested -= in_cells;
  sp_i32x4_store(test->passed + SP_MOST_CANDIDATES + 4, item->slot);
  test->passed = sp_append_chosen(test->passed, marked, sp_i32x4_signs(in_cells & ~slack));
}

#endif
