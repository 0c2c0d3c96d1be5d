#include "index/recorder.h"

#include <string.h>

void sp_record(sp_recorder *recorder, const void *step, size_t step_size, sp_step_facts facts) {
  sp_trace *trace = &recorder->trace;
  trace->truncated = trace->truncated || trace->count == SP_MAX_TRACE_STEPS ||
                     !SP_RESERVE_SIZED(trace->steps, recorder->step_capacity, trace->count + 1, step_size) ||
                     !SP_RESERVE(recorder->facts, recorder->facts_capacity, trace->count + 1);
  if (trace->truncated) return;
  memcpy((char *)trace->steps + (size_t)trace->count * step_size, step, step_size);
  recorder->facts[trace->count++] = facts;
}

void sp_recorder_release(sp_recorder *recorder) {
  sp_free(recorder->trace.steps);
  sp_free(recorder->facts);
}
