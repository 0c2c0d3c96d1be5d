/* The best few items so far of a nearest or ray query. An entry's key is a distance or a t, and its tie is an id. */
#ifndef SP_INDEX_RANKING_H
#define SP_INDEX_RANKING_H

#include "base/sort.h"

enum { SP_SHORT_RANKING = 64 };

typedef struct sp_ranking {
  sp_keyed *best;
  int32_t count, capacity, wanted;
  bool is_scored;  /* if not, a walk that is sure of the order may fill in only the slots */
  sp_keyed cutoff; /* only what comes before it can still get in */
  sp_keyed floor;  /* and only what comes after this, where the ranking goes on from another */
} sp_ranking;

#define SP_NO_FLOOR ((sp_keyed){.key = -1})

SP_INLINE bool sp_makes_the_cut(const sp_ranking *ranking, const sp_keyed *entry) {
  return !sp_keyed_before(&ranking->cutoff, entry);
}

/* Returns the worst entry, once the ranking is full. */
const sp_keyed *sp_add_to_long_ranking(sp_ranking *ranking, double key, int32_t tie, int32_t slot);

/* The same. A short list is kept in order, which takes fewer unpredictable branches than a heap. */
SP_INLINE const sp_keyed *sp_add_to_ranking(sp_ranking *ranking, sp_keyed entry) {
  if (ranking->wanted > SP_SHORT_RANKING) return sp_add_to_long_ranking(ranking, entry.key, entry.tie, entry.slot);
  sp_keyed *best = ranking->best;
  int32_t at = ranking->count < ranking->wanted ? ranking->count++ : ranking->count - 1;
  for (; at > 0 && sp_keyed_before(&entry, &best[at - 1]); at--) best[at] = best[at - 1];
  /* Copied as a whole, it would go by way of the stack. */
  best[at].key = entry.key;
  best[at].tie = entry.tie;
  best[at].slot = entry.slot;
  return &best[ranking->count - 1];
}

SP_INLINE void sp_sort_ranking(sp_ranking *ranking) {
  if (ranking->wanted > SP_SHORT_RANKING) sp_sort(ranking->best, ranking->count);
}

#endif
