/* An index: the items, a structure over them, and the answer to the latest query. */
#ifndef SP_INDEX_INDEX_H
#define SP_INDEX_INDEX_H

#include "index/structure.h"

struct sp_index {
  sp_items items;
  sp_structure *structure;
  sp_query query;
  sp_answer answer;
  sp_hit *hits;
  int32_t hit_capacity;
  sp_outline outline;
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

/* Clears the last answer and its counts. */
SP_INLINE void sp_index_begin_query(sp_index *index, sp_query_kind kind, const sp_options *options) {
  sp_query *query = &index->query;
  sp_recorder_clear(&query->recorder);
  sp_query_clear_answer(query);
  query->kind = kind;
  query->touching = true;
  query->limit = 0;
  if (query->extras.any) query->extras = (sp_query_extras){0};
  if (!options) return;
  query->extras.mask = options->mask;
  query->extras.any = options->mask.on;
  if (options->except.on) sp_query_leave_out(query, options->except.id);
}

sp_structure *sp_index_choose_anew(sp_index *index);

/* The structure that is to take the next walk of the index's query. */
SP_INLINE sp_structure *sp_index_choose(sp_index *index) {
  sp_structure *latest = index->query.structure;
  return latest && !latest->is_in_doubt ? latest : sp_index_choose_anew(index);
}

/* Offers the items to the index's query, by the structure that has just been chosen. */
SP_INLINE void sp_index_walk_in(sp_index *index, sp_structure *structure) {
  if (sp_structure_ready(structure)) {
    structure->type->search(structure, &index->query);
  } else {
    /* Without memory for a structure, the answer is slow but still right. */
    sp_test_every_item(&index->query);
  }
}

/* A query may take several walks, and then calls sp_index_end_walk once. */
SP_INLINE void sp_index_walk(sp_index *index) {
  if (index->items.count > 0) sp_index_walk_in(index, sp_index_choose(index));
}

/* Walks for a nearest or ray query. It finds the best `wanted` that come after `floor` and score at most `worst`, in
 * order, and returns their count. */
SP_INLINE int32_t sp_index_rank(sp_index *index, int32_t wanted, sp_keyed floor, double worst, bool is_scored) {
  sp_query *query = &index->query;
  sp_ranking *ranking = &query->ranking;
  if (!SP_RESERVE(ranking->best, ranking->capacity, wanted)) return SP_NO_MEMORY;
  ranking->is_scored = is_scored;
  sp_query_start_ranking(query, wanted, floor, worst);
  sp_index_walk(index);
  sp_sort_ranking(ranking);
  for (int32_t i = 0; i < ranking->count; i++) query->found[i] = ranking->best[i].slot;
  return ranking->count;
}

void sp_index_number_steps(sp_index *index);

/* A walk knows its nodes by the structure's own numbers. The caller knows them by their positions in the list. */
SP_INLINE void sp_index_end_walk(sp_index *index) {
  if (index->query.recorder.queries) sp_index_number_steps(index);
}

/* A query that is set aside while its callback runs, which may ask queries of its own. */
typedef struct sp_paused_query {
  sp_query query;
  bool locked;
} sp_paused_query;

/* The ranking, counts and trace survive until sp_index_resume. The ids found and the hits do not. */
void sp_index_pause(sp_index *index, sp_paused_query *paused);
void sp_index_resume(sp_index *index, const sp_paused_query *paused);

#endif
