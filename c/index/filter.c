/* A query with a filter. No walk knows of the filter: a walk finds a batch of candidates, the query is paused, and the
 * filter is asked about each in turn, so it is free to ask queries of its own. The first batches are those that the
 * query would take with no filter. If too few are accepted, it takes more. */
#include "index/filter.h"

#include "index/batches.h"

#include <string.h>

/* The first `kept` of the list have been accepted. Adds to them from the rest, up to `end`, and returns their count. */
static int32_t ask_filter(sp_index *index, sp_filter filter, const sp_ids *ids, int32_t *list, int32_t kept,
                          int32_t end, int32_t wanted) {
  sp_paused_query paused;
  sp_index_pause(index, &paused);
  for (int32_t at = kept; at < end && kept < wanted; at++) {
    if (filter.accepts(filter.context, sp_id_of(ids, list[at]))) list[kept++] = list[at];
  }
  sp_index_resume(index, &paused);
  return kept;
}

int32_t sp_find_accepted(sp_index *index, sp_filter filter, int32_t wanted, double worst) {
  sp_query *query = &index->query;
  sp_batches all = sp_start_batches(wanted, sp_query_is_ranked(query) ? worst : query->limit);
  int32_t count = 0;
  while (count < wanted && sp_has_more_batches(index, &all)) {
    int32_t end = sp_take_batch(index, &all, count);
    if (end < 0) {
      count = end;
      break;
    }
    count = filter.accepts ? ask_filter(index, filter, &index->items.ids, all.slots, count, end, wanted)
            : end < wanted ? end
                           : wanted;
  }
  if (count > 0) memcpy(query->found, all.slots, (size_t)count * sizeof *all.slots);
  sp_free(all.slots);
  return count;
}

int32_t sp_keep_accepted(sp_index *index, sp_filter filter, int32_t count, int32_t wanted) {
  int32_t *ids = sp_alloc_array((size_t)count, sizeof *ids);
  if (!ids) return SP_NO_MEMORY;
  memcpy(ids, index->query.found, (size_t)count * sizeof *ids);
  /* They are ids already, and an empty table leaves them as they are. */
  int32_t kept = ask_filter(index, filter, &(sp_ids){0}, ids, 0, count, wanted);
  memcpy(index->query.found, ids, (size_t)kept * sizeof *ids);
  sp_free(ids);
  return kept;
}
