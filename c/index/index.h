/* An index: the items, a structure over them, and the answer to the latest query. */
#ifndef SP_INDEX_INDEX_H
#define SP_INDEX_INDEX_H

#include "index/structure.h"

struct sp_index {
  sp_items items;
  sp_structure *structure;
  sp_query query;
  sp_hit *hits;
  int32_t hit_capacity;
  sp_outline outline;
  bool busy; /* while a filter may be running */
};

/* Clears the last answer and its counts. False, with nothing cleared, if the index is busy. */
SP_INLINE bool sp_index_begin_query(sp_index *index, sp_query_kind kind) {
  if (index->busy) return false;
  sp_query *query = &index->query;
  sp_query_restart(query);
  query->kind = kind;
  query->touching = true;

  query->limit = 0;
  return true;
}

/* Like sp_index_search_box, but finds the items whose bounding boxes touch the box, whatever their shapes. */
int32_t sp_index_search_bounds(sp_index *index, const sp_box *box);

#endif
