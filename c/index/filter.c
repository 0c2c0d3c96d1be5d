/* A query with a filter. No walk knows of the filter: a walk finds a batch of candidates, the query is paused, and the
 * filter is asked about each in turn, so it is free to ask queries of its own. The first batch is the answer that the
 * query would give with no filter. If too few are accepted, each later batch goes on where the one before it ended. */
#include "index/filter.h"

#include "index/ring.h"

#include <string.h>

/* Each batch takes the number of candidates to this many times what it was. */
enum { GROWTH = 4 };
/* Once this many of the nearest are known, their distances show how far to look for more. */
enum { LEAST_FOR_RING = 16 };
/* Each ring takes the area that has been searched to this many times its size. */
#define RING_GROWTH 2.5

/* Each of these three leaves the next batch in query.found, and returns its size or a status. */

/* A longer search finds first what a shorter one found, so the batch is the rest. */
static int32_t search_further(sp_index *index, sp_batches *all) {
  sp_query *query = &index->query;
  /* Testing every item instead would find them in another order. */
  if (!sp_structure_ready(index->structure)) return SP_NO_MEMORY;
  query->limit = all->worst;
  if (all->asked > 0) query->extras.most_found = all->asked < INT32_MAX / GROWTH ? GROWTH * all->asked : INT32_MAX;
  sp_index_walk(index);
  all->exhausted = !sp_query_is_over(query);
  int32_t fresh = query->found_count - all->asked;
  memmove(query->found, query->found + all->asked, (size_t)fresh * sizeof *query->found);
  return fresh;
}

static int32_t rank_further(sp_index *index, sp_batches *all, int32_t more) {
  int32_t fresh = sp_index_rank(index, more, all->floor, all->worst);
  all->exhausted = fresh < more;
  all->in_gap = false;
  if (fresh <= 0) return fresh;
  const sp_keyed *best = index->query.ranking.best;
  if (all->start < 0) all->start = best[0].key;
  all->floor = best[fresh - 1];
  return fresh;
}

static int32_t next_batch(sp_index *index, sp_batches *all) {
  sp_query *query = &index->query;
  sp_query_restart(query);
  if (!sp_query_is_ranked(query)) return search_further(index, all);
  if (all->asked == 0) return rank_further(index, all, all->wanted);

  int32_t more = all->asked < index->items.count / GROWTH ? (GROWTH - 1) * all->asked : index->items.count;
  /* Where items are evenly spread, a ring out to here holds somewhat more than have been asked about. */
  double start = all->start, reached = all->floor.key;
  double further = sp_min(all->worst, sqrt(start * start + RING_GROWTH * (reached - start) * (reached + start)));
  if (sp_query_is_ray(query) || all->asked < LEAST_FOR_RING || reached <= SP_TINY_LENGTH || further <= reached) {
    return rank_further(index, all, more);
  }
  int32_t fresh = all->in_gap ? -1 : sp_find_ring(index, all->floor, all->asked, further, more);
  if (fresh >= 0) {
    all->floor = (sp_keyed){further, INT32_MAX, SP_NONE};
    all->exhausted = further == all->worst;
    all->in_gap = fresh < all->asked / GROWTH;
    return fresh;
  }
  /* The ring has met a gap or a crowd. A short ranking shows how the items lie from here on. */
  sp_query_restart(query);
  all->start = -1;
  return rank_further(index, all, all->asked / GROWTH);
}

int32_t sp_take_batch(sp_index *index, sp_batches *all, int32_t kept) {
  int32_t fresh = next_batch(index, all);
  if (fresh < 0 || !SP_RESERVE(all->slots, all->capacity, kept + fresh + 1) || !all->slots) return SP_NO_MEMORY;
  memcpy(all->slots + kept, index->query.found, (size_t)fresh * sizeof *all->slots);
  all->asked += fresh;
  return kept + fresh;
}

int32_t sp_find_accepted(sp_index *index, sp_filter filter, int32_t wanted, double worst) {
  sp_query *query = &index->query;
  sp_batches all = sp_start_batches(wanted, sp_query_is_ranked(query) ? worst : query->limit);
  int32_t count = 0;
  while (count < wanted && sp_has_more_batches(index, &all)) {
    int32_t end = sp_take_batch(index, &all, count), *kept = all.slots;
    if (end < 0) {
      count = end;
      break;
    }
    sp_paused_query paused;
    sp_index_pause(index, &paused);
    for (int32_t at = count; at < end && count < wanted; at++) {
      if (filter.accepts(filter.context, sp_item_id(&index->items, kept[at]))) kept[count++] = kept[at];
    }
    sp_index_resume(index, &paused);
  }
  if (count > 0) memcpy(query->found, all.slots, (size_t)count * sizeof *all.slots);
  sp_free(all.slots);
  return count;
}

int32_t sp_keep_accepted(sp_index *index, sp_filter filter, int32_t count, int32_t wanted) {
  int32_t *ids = sp_alloc_array((size_t)count, sizeof *ids), kept = 0;
  if (!ids) return SP_NO_MEMORY;
  memcpy(ids, index->query.found, (size_t)count * sizeof *ids);
  sp_paused_query paused;
  sp_index_pause(index, &paused);
  for (int32_t at = 0; at < count && kept < wanted; at++) {
    if (filter.accepts(filter.context, ids[at])) ids[kept++] = ids[at];
  }
  sp_index_resume(index, &paused);
  memcpy(index->query.found, ids, (size_t)kept * sizeof *ids);
  sp_free(ids);
  return kept;
}
