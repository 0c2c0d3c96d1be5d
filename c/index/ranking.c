/* The best k items of a nearest or ray query. An item's score is its distance or its t. */
#include "index/query.h"

enum { SHORT_LIST = 64 };

static void set_cutoff(sp_query *query, sp_keyed cutoff) {
  query->ranking.cutoff = cutoff;
  /* Boxes are keyed by squared distance. The limit is generous enough for every square whose root is the cutoff. */
  query->limit = query->kind == SP_QUERY_RAY ? cutoff.key : cutoff.key * cutoff.key * (1 + 0x1p-49) + DBL_MIN;
}

void sp_query_start_ranking(sp_query *query, int32_t wanted, double worst, const sp_filter *filter) {
  query->ranking.count = 0;
  query->ranking.wanted = wanted;
  query->ranking.filter = filter;
  set_cutoff(query, (sp_keyed){worst + 0.0, INT32_MAX, SP_NONE});
}

SP_INLINE bool makes_the_cut(const sp_ranking *ranking, const sp_keyed *entry) {
  return !sp_keyed_before(&ranking->cutoff, entry);
}

bool sp_query_wants(const sp_query *query, double key, int32_t least_id) {
  sp_keyed best_possible = {query->kind == SP_QUERY_RAY ? key : sqrt(key), least_id, SP_NONE};
  return makes_the_cut(&query->ranking, &best_possible);
}

SP_SHARED static void sift_down(sp_keyed *heap, int32_t count, int32_t at, sp_keyed entry) {
  while (at < count / 2) {
    int32_t child = 2 * at + 1;
    child += child + 1 < count && sp_keyed_before(&heap[child], &heap[child + 1]);
    if (!sp_keyed_before(&entry, &heap[child])) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = entry;
}

/* A short list is kept in order, which takes fewer unpredictable branches than a heap. */
static const sp_keyed *add_to_short_list(sp_ranking *ranking, sp_keyed entry) {
  sp_keyed *best = ranking->best;
  int32_t at = ranking->count < ranking->wanted ? ranking->count++ : ranking->count - 1;
  for (; at > 0 && sp_keyed_before(&entry, &best[at - 1]); at--) best[at] = best[at - 1];
  best[at] = entry;
  return &best[ranking->count - 1];
}

/* Nothing is thrown out until a long list is full, so only then does it become a heap, with the worst on top. */
static const sp_keyed *add_to_long_list(sp_ranking *ranking, sp_keyed entry) {
  sp_keyed *best = ranking->best;
  if (ranking->count == ranking->wanted) {
    sift_down(best, ranking->count, 0, entry);
    return best;
  }
  best[ranking->count++] = entry;
  for (int32_t at = ranking->count / 2 - 1; ranking->count == ranking->wanted && at >= 0; at--) {
    sift_down(best, ranking->count, at, best[at]);
  }
  return best;
}

bool sp_query_rank(sp_query *query, int32_t slot, double score) {
  sp_ranking *ranking = &query->ranking;
  sp_keyed entry = {score, sp_item_id(query->items, slot), slot};
  const sp_filter *filter = ranking->filter;
  if (!makes_the_cut(ranking, &entry) || (filter && !filter->accepts(filter->context, entry.tie))) return false;
  const sp_keyed *worst =
      ranking->wanted <= SHORT_LIST ? add_to_short_list(ranking, entry) : add_to_long_list(ranking, entry);
  if (ranking->count == ranking->wanted) set_cutoff(query, *worst);
  return true;
}

void sp_query_finish_ranking(sp_query *query) {
  sp_ranking *ranking = &query->ranking;
  if (ranking->wanted > SHORT_LIST) sp_sort(ranking->best, ranking->count);
  for (int32_t i = 0; i < ranking->count; i++) query->found[i] = ranking->best[i].tie;
}
