/* An index: the items, a structure over them, and the answer to the latest query. */
#ifndef SP_INDEX_INDEX_H
#define SP_INDEX_INDEX_H

#include "index/structure.h"

/* What the index refuses while a filter runs. */
typedef enum sp_lock { SP_UNLOCKED, SP_NO_CHANGES, SP_NO_CHANGES_OR_QUERIES } sp_lock;

struct sp_index {
  sp_items items;
  sp_structure *structure;
  sp_query query;
  sp_hit *hits;
  int32_t hit_capacity;
  sp_outline outline;
  bool numbered; /* the outline's positions are those of the structure as it is now */
  sp_lock lock;
  bool reentrant_filters;
  sp_sieve sieve; /* or NULL */
};

/* Makes an empty index round a copy of `initial`, which has its type and options set. */
sp_status sp_index_create(sp_index **created, const sp_structure *initial);

/* Makes room to find this many items. Searches then write without checking, and keep working when memory has run out.
 */
bool sp_index_reserve(sp_index *index, int32_t item_count);
/* Frees the room that the structure and the answers have needed. */
void sp_index_release_work(sp_index *index);
/* Takes over the items, which it has room for. */
void sp_index_replace_items(sp_index *index, const sp_items *items);

/* Clears the last answer and its counts. False, with nothing cleared, if the index is locked. */
SP_INLINE bool sp_index_begin_query(sp_index *index, sp_query_kind kind) {
  if (index->lock == SP_NO_CHANGES_OR_QUERIES) return false;
  sp_query *query = &index->query;
  sp_recorder_clear(&query->recorder);
  sp_query_clear_answer(query);
  query->kind = kind;
  query->touching = true;
  query->limit = 0;
  if (query->extras.any) query->extras = (sp_query_extras){0};
  return true;
}

void sp_index_number_steps(sp_index *index);

/* A walk knows its nodes by the structure's own numbers. The caller knows them by their positions in the list. */
SP_INLINE void sp_index_end_walk(sp_index *index) {
  if (index->query.recorder.queries) sp_index_number_steps(index);
}

/* A query that is set aside while its filter runs, since a re-entrant filter may ask queries of its own. */
typedef struct sp_paused_query {
  sp_query query;
  sp_lock lock;
} sp_paused_query;

/* The ranking, counts and trace survive until sp_index_resume. The ids found and the hits do not. */
void sp_index_pause(sp_index *index, sp_paused_query *paused);
void sp_index_resume(sp_index *index, const sp_paused_query *paused);

#endif
