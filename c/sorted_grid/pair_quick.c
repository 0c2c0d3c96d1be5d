/* The quick test along the waiting runs. Each takes one step along its candidates, and waits again if it has more. */
#include "sorted_grid/pair_quick.h"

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
