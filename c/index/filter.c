/* A query with a filter. No walk knows of the filter: a walk finds a batch of candidates, the query is paused, and the
 * filter is asked about each in turn, so it is free to ask queries of its own. The first batches are those that the
 * query would take with no filter. If too few are accepted, it takes more. */
#include "index/filter.h"

#include "index/batches.h"

#include <string.h>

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
    if (!filter.accepts) {
      count = end < wanted ? end : wanted;
      continue;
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
