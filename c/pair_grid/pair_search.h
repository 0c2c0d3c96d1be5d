/* One search for pairs in the pair grid: a quick test on codes, and then an exact one on bounds.
 *
 * Whether a candidate passes is a coin toss, so the inner loops do not branch on it. Each stage writes every candidate
 * to a batch, and moves on only past those that passed. */
#ifndef SP_PAIR_GRID_PAIR_SEARCH_H
#define SP_PAIR_GRID_PAIR_SEARCH_H

#include "pair_grid/pair_grid.h"

enum { SP_BATCH = 256, SP_WORK_PER_LOOKUP = 8 /* in quick tests */ };

/* The lanes of two groups of candidates that passed the quick test against an item. Positions are in sorted order. */
typedef struct sp_survivors {
  int32_t item, firsts[2];
  uint32_t lanes;
} sp_survivors;

/* Marks a candidate's second slot once the two are known to touch. The steps often prove it without their bounds. */
#define SP_PROVEN INT32_MIN

typedef struct sp_pair_search {
  sp_pair_grid grid;
  sp_query *query;
  uint64_t lookups;
  uint32_t forced_lanes; /* a trace lets all candidates through the quick test, to be recorded */
  sp_survivors groups[SP_BATCH + 1];
  int32_t crowded[SP_BATCH];       /* items whose candidates are not just two groups */
  int32_t candidates[SP_BATCH][2]; /* slots that wait for the exact test */
  int32_t candidate_count;
} sp_pair_search;

/* These two return false if the search should stop. */
bool sp_pair_small_items(sp_pair_search *search);
bool sp_pair_large_items(sp_pair_search *search, sp_slot_list large);

/* Empties the batch of candidates into the query. */
void sp_test_candidates(sp_pair_search *search);
bool sp_should_stop_pairing(const sp_pair_search *search);

SP_INLINE int32_t sp_add_candidate(sp_pair_search *search, int32_t count, int32_t a, int32_t b, bool wanted) {
  search->candidates[count][0] = a;
  search->candidates[count][1] = b;
  count += wanted;
  if (count < SP_BATCH) return count;
  search->candidate_count = count;
  sp_test_candidates(search);
  return 0;
}

#endif
