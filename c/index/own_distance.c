/* Nearest by the caller's own distance. The library's distance is a lower bound on it, so the candidates come in that
 * order, as they do for a filter, until the bound is beyond the k-th best so far.
 *
 * Another formula for the same distance may round to a little less than ours. So the bound is lowered by a rounding
 * error, and the caller's numbers still decide the order, even among near ties. */
#include "index/own_distance.h"

#include "index/batches.h"
#include "index/filter.h"

/* As a part of the size of the numbers that a distance is worked out from. */
#define ROUNDING 0x1p-44
/* With these few beyond k, one walk is usually enough. */
enum { SPARE_CANDIDATES = 3 };

typedef struct contest {
  sp_filter filter;
  double (*distance)(void *context, int32_t id);
  sp_circle from;
  double slack; /* for the size of the query's coordinates */
  sp_ranking ranking;
} contest;

static double least_for(const contest *self, double ours) { return sp_max(0, ours * (1 - ROUNDING) - self->slack); }

/* No item that is farther by the library's distance can get in. */
static double farthest_wanted(const contest *self) {
  return (self->ranking.cutoff.key + self->slack) * (1 + 2 * ROUNDING);
}

/* Returns 1 if later candidates could still get in, or 0, or a status. */
static int32_t consider(contest *self, const sp_items *items, int32_t slot) {
  sp_ranking *ranking = &self->ranking;
  double least = least_for(self, sp_item_distance(items, slot, self->from.x, self->from.y));
  sp_keyed entry = {least, sp_item_id(items, slot), slot};
  if (!sp_makes_the_cut(ranking, &entry)) return least == ranking->cutoff.key;
  if (!sp_filter_accepts(self->filter, entry.tie)) return 1;
  double own = self->distance(self->filter.context, entry.tie);
  /* A large item's far corners add to the rounding, by more than the bound can allow for in advance. */
  if (!(own >= least - ROUNDING * sp_box_magnitude(&items->bounds[slot]))) return SP_BAD_DISTANCE;
  if (own > least) entry.key = own;
  if (sp_makes_the_cut(ranking, &entry)) {
    const sp_keyed *worst = sp_add_to_ranking(ranking, entry);
    if (ranking->count == ranking->wanted) ranking->cutoff = *worst;
  }
  return 1;
}

int32_t sp_rank_by_own_distance(sp_index *index, int32_t k, const sp_options *options) {
  int32_t count = index->items.count, wanted = k < count ? k : count;
  if (wanted == 0) return 0;
  sp_keyed *best = sp_alloc_array((size_t)wanted, sizeof *best);
  if (!best) return SP_NO_MEMORY;
  sp_circle from = index->query.shape.circle;
  contest self = {sp_filter_of(options), options->distance, from, ROUNDING * (fabs(from.x) + fabs(from.y)),
                  .ranking = {best, .wanted = wanted, .cutoff = {from.radius, INT32_MAX, SP_NONE}}};
  sp_query_set_nearest(&index->query, (sp_circle){from.x, from.y, farthest_wanted(&self)});
  sp_batches all = sp_start_batches(wanted < count - SPARE_CANDIDATES ? wanted + SPARE_CANDIDATES : count, 0);
  int32_t going = 1;
  while (going > 0 && sp_has_more_batches(index, &all)) {
    all.worst = farthest_wanted(&self);
    int32_t fresh = sp_take_batch(index, &all, 0);
    if (fresh < 0) going = fresh;
    sp_paused_query paused;
    sp_index_pause(index, &paused);
    for (int32_t at = 0; at < fresh && going > 0; at++) going = consider(&self, &index->items, all.slots[at]);
    sp_index_resume(index, &paused);
  }
  sp_sort_ranking(&self.ranking);
  for (int32_t i = 0; i < self.ranking.count; i++) index->query.found[i] = best[i].slot;
  sp_free(best);
  sp_free(all.slots);
  return going < 0 ? going : self.ranking.count;
}
