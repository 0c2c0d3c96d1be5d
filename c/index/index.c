#include "index/index.h"

#include <string.h>

sp_status sp_index_create(sp_index **created, const sp_structure *initial) {
  sp_index *index = sp_alloc_zeroed(1, sizeof *index);
  sp_structure *structure = sp_alloc(initial->type->size);
  if (!index || !structure) {
    sp_free(index);
    sp_free(structure);
    return SP_NO_MEMORY;
  }
  index->structure = memcpy(structure, initial, initial->type->size);
  structure->items = index->query.items = index->outline.items = &index->items;
  structure->recorder = &index->query.recorder;
  index->answer = (sp_answer){.stats = &index->query.stats, .trace = &index->query.recorder.trace};
  *created = index;
  return SP_OK;
}

void sp_index_release_work(sp_index *index) {
  index->structure->built = false;
  index->structure->numbered = index->query.structure = NULL;
  if (index->structure->type->release) index->structure->type->release(index->structure);
  sp_outline_release(&index->outline);
  index->outline = (sp_outline){.items = &index->items};
  SP_EMPTY(index->query.ranking.best, index->query.ranking.capacity);
  SP_EMPTY(index->query.pair_list.pairs, index->query.pair_list.capacity);
  SP_EMPTY(index->hits, index->hit_capacity);
  sp_recorder_release(&index->query.recorder);
}

void sp_index_destroy(sp_index *index) {
  if (!index) return;
  sp_index_release_work(index);
  if (index->structure->type->destroy) index->structure->type->destroy(index->structure);
  sp_free(index->structure);
  sp_items_release(&index->items);
  sp_free(index->query.found);
  sp_free(index);
}

const sp_answer *sp_index_answer(const sp_index *index) { return &index->answer; }

sp_structure *sp_index_choose_anew(sp_index *index) {
  sp_structure *chosen = index->structure;
  if (chosen->type->choose) chosen = chosen->type->choose(chosen, false);
  /* The nodes that the query has been through in another part are in no list any more. */
  const sp_trace *trace = &index->query.recorder.trace;
  for (int32_t i = 0; chosen != index->query.structure && i < trace->count; i++) trace->steps[i].node = SP_NONE;
  return index->query.structure = chosen;
}

SP_COLD void sp_index_number_steps(sp_index *index) {
  sp_recorder *recorder = &index->query.recorder;
  const sp_structure *walked = index->query.structure;
  if (index->structure->numbered != walked && index->query.stats.nodes_entered + index->query.stats.nodes_pruned > 0) {
    sp_outline_start(&index->outline, SP_NUMBER_NODES, &SP_WHOLE_PLANE);
    walked->type->outline(walked, &index->outline);
    index->structure->numbered = index->outline.failed ? NULL : walked;
    if (index->outline.failed) recorder->trace = (sp_trace){.steps = recorder->trace.steps, .truncated = true};
  }
  for (int32_t i = 0; i < recorder->trace.count; i++) {
    recorder->trace.steps[i].node = sp_outline_position(&index->outline, recorder->trace.steps[i].node);
  }
}

void sp_index_pause(sp_index *index, sp_paused_query *paused) {
  paused->query = index->query;
  paused->locked = index->structure->locked;
  index->query.ranking = (sp_ranking){0};
  index->query.recorder = (sp_recorder){0};
  index->structure->locked = true;
}

void sp_index_resume(sp_index *index, const sp_paused_query *paused) {
  sp_free(index->query.ranking.best);
  sp_recorder_release(&index->query.recorder);
  sp_pair_list may_have_grown = index->query.pair_list;
  index->query = paused->query;
  index->query.pair_list = may_have_grown;
  index->structure->locked = paused->locked;
}
