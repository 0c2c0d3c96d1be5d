/* The quick test. Each waiting run takes one step along its candidates, and waits again if it has more. A step may go
 * past the run's end, since what lies there has other keys. */
#include "pair_grid/pair_grid.h"

/* The work that each pair pays for, in quick tests. */
enum { WORK_PER_PAIR = 64 };

/* The grid's columns and the batch of candidates, as the loops below keep them in registers. */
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

/* Takes a step of `span` candidates along each of the runs from `run` to `end`. */
SP_INLINE void step_runs(sp_pair_search *search, const sp_run *run, const sp_run *end, int32_t span, bool round) {
  tester test = start_testing(search);
  sp_run *waiting = search->next_run;
  for (; run < end; run++) {
    sp_i32x4 head = sp_i32x4_load(run), tail = sp_i32x4_load(&run->key);
    probe item = {sp_i32x4_splat(head[0]), sp_i32x4_splat(head[1]), sp_i32x4_splat(head[2]),
                  sp_i32x4_splat(head[3]), sp_i32x4_splat(tail[0]), sp_i32x4_splat(tail[1])};
    int32_t at = run->first, stop = at + span;
    bool has_more = stop < run->end;
    sp_i32x4_store(waiting, head);
    sp_i32x4_store(&waiting->key, tail);
    waiting->first = stop;
    waiting += has_more;
    do {
      test_four(&test, &item, at, round);
      at += 4;
    } while (at < stop);
  }
  search->next_run = waiting;
  end_testing(search, &test);
}

SP_FASTER_OUT_OF_LINE static void step(sp_pair_search *search, const sp_run *run, const sp_run *end, int32_t span) {
  if (search->round) {
    step_runs(search, run, end, span, true);
  } else {
    step_runs(search, run, end, span, false);
  }
}

bool sp_spend_work(sp_pair_search *search, int64_t work) {
  search->work_left -= work;
  return search->work_left + WORK_PER_PAIR * (int64_t)search->query->pair_list.count >= 0 &&
         !sp_query_has_too_many_pairs(search->query);
}

/* Longer steps for longer runs, going by a few of them. */
static int32_t span_for(const sp_run *runs, int32_t count) {
  enum { SAMPLE = 16 };
  int64_t total = 0;
  for (int32_t i = 0; i < SAMPLE; i++) total += runs[i * count / SAMPLE].end - runs[i * count / SAMPLE].first;
  return total < 5 * SAMPLE ? 4 : total < 16 * SAMPLE ? 8 : 16;
}

bool sp_test_runs(sp_pair_search *search, int32_t left) {
  for (int32_t count; (count = (int32_t)(search->next_run - search->runs)) > left;) {
    int32_t span = span_for(search->runs, count), at_once = SP_MOST_CANDIDATES / span;
    search->next_run = search->runs;
    for (int32_t first = 0; first < count; first += at_once) {
      const sp_run *end = search->runs + (count - first < at_once ? count : first + at_once);
      step(search, search->runs + first, end, span);
    }
    if (!sp_spend_work(search, (int64_t)count * span)) return false;
  }
  return true;
}

/* What the runs of all filed items share. It is read from memory, or V8 would build each constant anew for each item.
 */
typedef struct neighbourhood {
  struct shared {
    sp_i32x4 band, mark, sure, to_lower, beside_cells, lower_cells;
  } all;
  int32_t span;
  int32_t unfinished[SP_MOST_CANDIDATES / 8];
} neighbourhood;

/* A filed item's candidates are the rest of its cell and the next one, and the three cells below. This takes a first
 * step along both runs without the cost of waiting, and lists the items that need more. Returns their count. */
SP_INLINE int32_t step_items(sp_pair_search *search, neighbourhood *near, int32_t item, int32_t end, int32_t span,
                             bool twice_below, bool round) {
  tester test = start_testing(search);
  const sp_pair_grid *grid = &search->grid;
  const int32_t *starts = grid->starts, *beside_ends = starts + grid->columns + 1,
                *lower_ends = beside_ends + grid->columns;
  uint32_t mask = grid->mask, to_lower = grid->subcells.stride - grid->columns;
  int32_t *unfinished = near->unfinished;
  const struct shared all = near->all;
  for (; item < end; item++) {
    probe self = {sp_i32x4_splat((int32_t)test.centers[item]),
                  sp_i32x4_splat((int32_t)test.sizes[item]),
                  sp_i32x4_splat(test.slots[item]) | all.mark,
                  all.sure,
                  sp_i32x4_splat((int32_t)test.keys[item]) ^ test.doubtful,
                  all.beside_cells};
    if (round) self.size += all.band;
    probe lower = self;
    lower.key = plus(self.key, all.to_lower);
    lower.cells = all.lower_cells;
    uint32_t key = test.keys[item], below = (key + to_lower) & mask;
    int32_t beside = item + 1, under = starts[below], stop = beside + span;
    *unfinished = item;
    unfinished += ((stop - beside_ends[key & mask]) | (under + (span << twice_below) - lower_ends[below])) < 0;
    do {
      test_four(&test, &self, beside, round);
      test_four(&test, &lower, under, round);
      if (twice_below) test_four(&test, &lower, under + 4, round);
      beside += 4;
      under += 8;
    } while (span > 4 && beside < stop);
  }
  end_testing(search, &test);
  return (int32_t)(unfinished - near->unfinished);
}

/* The hottest loops, each in a copy of its own. */
SP_FASTER_OUT_OF_LINE static int32_t step_sparse(sp_pair_search *search, neighbourhood *near, int32_t item,
                                                 int32_t end) {
  return search->round ? step_items(search, near, item, end, 4, false, true)
                       : step_items(search, near, item, end, 4, false, false);
}

SP_FASTER_OUT_OF_LINE static int32_t step_crowd(sp_pair_search *search, neighbourhood *near, int32_t item,
                                                int32_t end) {
  if (!search->round) return step_items(search, near, item, end, near->span, true, false);
  return near->span == 4 ? step_items(search, near, item, end, 4, true, true)
                         : step_items(search, near, item, end, near->span, true, true);
}

bool sp_pair_filed_items(sp_pair_search *search) {
  const sp_pair_grid *grid = &search->grid;
  int32_t columns = (int32_t)grid->columns;
  double usual_below = grid->crowding * (2 * columns + 1);
  neighbourhood near = {
      .all.band = sp_i32x4_splat(SP_OUTER_BAND),
      .all.mark = sp_i32x4_splat(search->mark),
      .all.sure = sp_i32x4_splat(sp_sure_slack(search->round, grid->largest, grid->largest)),
      .all.to_lower = sp_i32x4_splat((int32_t)grid->subcells.stride - columns),
      .all.beside_cells = sp_i32x4_splat(INT32_MIN + columns + 1),
      .all.lower_cells = sp_i32x4_splat(INT32_MIN + 2 * columns + 1),
      .span = 4 * (int32_t)sp_min(SP_MOST_PER_STEP / 8.0, 1 + usual_below / 7),
  };
  bool sparse = usual_below < 2.8;
  for (int32_t first = 0, at_once = SP_MOST_CANDIDATES / (3 * near.span); first < grid->count; first += at_once) {
    int32_t end = grid->count - first < at_once ? grid->count : first + at_once;
    int32_t count = sparse ? step_sparse(search, &near, first, end) : step_crowd(search, &near, first, end);
    for (int32_t i = 0; i < count; i++) {
      if (!sp_add_neighbours(search, near.unfinished[i], near.span, near.span << !sparse)) return false;
    }
  }
  return true;
}
