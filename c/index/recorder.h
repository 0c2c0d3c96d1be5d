/* The steps of a trace, as they are written down. */
#ifndef SP_INDEX_RECORDER_H
#define SP_INDEX_RECORDER_H

#include "base/memory.h"

typedef struct sp_recorder {
  bool queries, changes; /* what is being traced */
  sp_trace trace;
  int32_t step_capacity;
} sp_recorder;

/* These two leave the fields that they do not name empty. */
SP_INLINE sp_step sp_node_step(sp_step_type type, const sp_box *box, int32_t depth) {
  return (sp_step){.box = *box, .type = type, .depth = depth, .node = -1, .axis = -1, .id = -1, .other = -1};
}

SP_INLINE sp_step sp_item_step(int32_t id, int32_t other, bool hit) {
  return (sp_step){.type = SP_STEP_TEST, .node = -1, .axis = -1, .id = id, .other = other, .hit = hit};
}

/* Never fails: a step that has no room marks the trace as truncated. */
void sp_record(sp_recorder *recorder, const sp_step *step);

SP_INLINE void sp_recorder_clear(sp_recorder *recorder) {
  recorder->trace.count = 0;
  recorder->trace.truncated = false;
}

void sp_recorder_release(sp_recorder *recorder);

#endif
