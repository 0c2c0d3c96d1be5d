/* Pairing the filed items with each other. Most need only one step along their runs, and so never wait. */
#include "sorted_grid/pair_quick.h"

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
  const sp_level *level = &search->level;
  const int32_t *starts = level->starts, *beside_ends = starts + level->columns + 1,
                *lower_ends = beside_ends + level->columns;
  uint32_t mask = level->mask, to_lower = level->subcells.stride - level->columns;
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
    lower.key = sp_i32x4_plus(self.key, all.to_lower);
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
  const sp_level *level = &search->level;
  int32_t columns = (int32_t)level->columns;
  double usual_below = level->crowding * (2 * columns + 1);
  neighbourhood near = {
      .all.band = sp_i32x4_splat(SP_OUTER_BAND),
      .all.mark = sp_i32x4_splat(search->mark),
      .all.sure = sp_i32x4_splat(sp_sure_slack(search->round, level->largest, level->largest)),
      .all.to_lower = sp_i32x4_splat((int32_t)level->subcells.stride - columns),
      .all.beside_cells = sp_i32x4_splat(INT32_MIN + columns + 1),
      .all.lower_cells = sp_i32x4_splat(INT32_MIN + 2 * columns + 1),
      .span = 4 * (int32_t)sp_min(SP_MOST_PER_STEP / 8.0, 1 + usual_below / 7),
  };
  bool sparse = usual_below < 2.8;
  for (int32_t first = 0, at_once = SP_MOST_CANDIDATES / (3 * near.span); first < level->count; first += at_once) {
    int32_t end = level->count - first < at_once ? level->count : first + at_once;
    int32_t count = sparse ? step_sparse(search, &near, first, end) : step_crowd(search, &near, first, end);
    for (int32_t i = 0; i < count; i++) {
      if (!sp_add_neighbours(search, near.unfinished[i], near.span, near.span << !sparse)) return false;
    }
  }
  return true;
}
