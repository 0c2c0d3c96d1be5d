#ifndef SP_PAIR_GRID_PAIR_GRID_EXACT_H
#define SP_PAIR_GRID_PAIR_GRID_EXACT_H

#include "pair_grid/pair_grid.h"

/* Empties the batch of candidates into the query. */
void sp_test_batch(sp_pair_search *search);
bool sp_should_stop_pairing(const sp_pair_search *search);

SP_INLINE int32_t sp_add_candidate(sp_pair_search *search, int32_t count, int32_t a, int32_t b, bool wanted) {
  search->candidates[count][0] = a;
  search->candidates[count][1] = b;
  count += wanted;
  if (count < SP_BATCH) return count;
  search->candidate_count = count;
  sp_test_batch(search);
  return 0;
}

#endif
