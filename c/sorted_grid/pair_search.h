/* The search for pairs in a sorted grid. Whatever may meet an item lies in two runs, which hold the forward half of its
 * 3 x 3 cells.
 *
 *        the plane                   the items, sorted by bucket
 *      +---+---+---+
 *      |   | A | B |        ... [ A A B B B ] ....... [ C D D E ] ...
 *      +---+---+---+              one run               the other, a stride further on
 *      | C | D | E |
 *      +---+---+---+
 *
 * The items of coarser levels, and those of another index, probe a level with a run for each row that they cover.
 *
 *   grid_pairs.c    the whole query, one level at a time
 *   pair_filed.c    a first step along each filed item's runs
 *   pair_runs.c     finds the runs that are left, and those of the probes
 *   pair_quick.c    the quick test along them
 *   pair_exact.c    the exact test, and when to give up */
#ifndef SP_SORTED_GRID_PAIR_SEARCH_H
#define SP_SORTED_GRID_PAIR_SEARCH_H

#include "sorted_grid/levels.h"

/* An item, and the candidates in some adjacent cells that it has yet to be tested against. */
typedef struct sp_run {
  uint32_t center, size;
  int32_t slot;
  int32_t sure;        /* the slack at which the quick test can say yes */
  uint32_t key, cells; /* the first cell and their count, both plus SP_SIGNED */
  int32_t first, end;
} sp_run;

/* For two circles, rounding puts the distance and the reach less than 5 subcells out between them, and a query's own
 * distance adds up to 5 more to the reach. So a probe grows by the one band, and is sure of what is inside by both. */
enum { SP_OUTER_BAND = 6, SP_INNER_BAND = 10 };

SP_INLINE int32_t sp_sure_slack(bool round, uint32_t size, uint32_t largest) {
  return round ? 2 * (SP_OUTER_BAND + SP_INNER_BAND) * (int32_t)(size + largest + SP_OUTER_BAND) : 1 << 16;
}

/* A run's length and a candidate's fate are coin tosses, so no inner loop branches on them. Each stage writes every
 * entry to a batch, and moves on only past those that are wanted. */
enum { SP_BATCH = 128, SP_MOST_RUNS = 2 * SP_BATCH + 32, SP_MOST_CANDIDATES = 1024 };

typedef struct sp_pair_search {
  sp_level level;
  sp_query *query;
  const sp_items *other; /* the query's own, if there is no other index */
  bool is_join;
  bool filed_first; /* a filed item is the query's, and so comes first in its pair */
  bool round;       /* the items are all points or circles, and the quick test takes them as circles */
  int32_t mark;     /* SP_DOUBTFUL if the quick test can never say yes */
  int64_t work_left;
  int32_t doubtful; /* SP_DOUBTFUL, where V8 cannot see that it is a constant */
  sp_run *next_run;
  sp_run runs[SP_MOST_RUNS];
  int32_t candidates[2][SP_MOST_CANDIDATES + 4]; /* the slots of filed items, and of those that probe them */
} sp_pair_search;

/* The functions that return a bool return false if the search should stop. */

bool sp_pair_filed_items(sp_pair_search *search);
bool sp_probe_filed_items(sp_pair_search *search, sp_item_list probes);
/* Adds the runs of a filed item's neighbours, all but the first `beside` and `below` candidates of each. */
bool sp_add_neighbours(sp_pair_search *search, int32_t item, int32_t beside, int32_t below);
/* Works on the waiting runs until at most `left` remain. */
bool sp_test_runs(sp_pair_search *search, int32_t left);
/* Gives the query those of the first `count` candidates that are pairs. */
void sp_test_candidates_exactly(sp_pair_search *search, int32_t count);
/* Takes the work, counted in quick tests, from what is left. */
bool sp_spend_work(sp_pair_search *search, int64_t work);
/* Tests each probe against all of a list; or with `among`, against those before it in that same list. */
bool sp_probe_each(sp_pair_search *search, sp_item_list probes, sp_item_list filed, bool among);

#endif
