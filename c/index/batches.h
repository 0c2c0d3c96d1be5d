/* The candidates of an index's query, a batch at a time; for nearest and rays, best first. */
#ifndef SP_INDEX_BATCHES_H
#define SP_INDEX_BATCHES_H

#include "index/index.h"

/* For more of the nearest than this, a few batches are quicker than one ranking. */
enum { SP_MOST_RANKED = 128 };

typedef struct sp_batches {
  int32_t wanted, taken;
  bool exhausted;
  double worst;   /* the greatest distance or t; or the limit that a search's walk starts with */
  sp_keyed floor; /* nearest and rays: the candidates so far are all the items up to this */
  double spacing; /* how much the squared distance grew for each item of the latest batch; or -1 if that is no guide */
  int32_t *slots; /* a copy of the candidates, which a callback's own queries leave alone; for sp_free */
  int32_t capacity;
} sp_batches;

/* The batches come to `wanted` as quickly as they can, and grow from there. */
SP_INLINE sp_batches sp_start_batches(int32_t wanted, double worst) {
  return (sp_batches){wanted, .worst = worst, .floor = SP_NO_FLOOR};
}

SP_INLINE bool sp_has_more_batches(const sp_index *index, const sp_batches *all) {
  return !all->exhausted && all->taken < index->items.count;
}

/* Puts the next batch after the first `kept` of all->slots, and returns where it ends, or a status. */
int32_t sp_take_batch(sp_index *index, sp_batches *all, int32_t kept);

#endif
