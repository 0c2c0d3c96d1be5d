/* The steps of a trace, as they are written down. Indexes and the octree differ only in the size of a step. */
#ifndef SP_INDEX_RECORDER_H
#define SP_INDEX_RECORDER_H

#include "base/memory.h"

#include <string.h>

typedef struct sp_recorder {
  bool queries, changes; /* what is being traced */
  sp_trace trace;
  sp_step_facts *facts; /* one for each step */
  int32_t step_capacity, facts_capacity;
} sp_recorder;

#define SP_NO_FACTS ((sp_step_facts){.node = -1, .axis = -1})

bool sp_recorder_make_room(sp_recorder *recorder, size_t step_size);

/* Never fails: a step that has no room marks the trace as truncated. */
SP_INLINE void sp_record(sp_recorder *recorder, const void *step, size_t step_size, sp_step_facts facts) {
  if (!sp_recorder_make_room(recorder, step_size)) return;
  memcpy((char *)recorder->trace.steps + (size_t)recorder->trace.count * step_size, step, step_size);
  recorder->facts[recorder->trace.count++] = facts;
}

SP_INLINE void sp_recorder_clear(sp_recorder *recorder) {
  recorder->trace.count = 0;
  recorder->trace.truncated = false;
}

void sp_recorder_release(sp_recorder *recorder);

#endif
