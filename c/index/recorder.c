#include "index/recorder.h"

bool sp_recorder_make_room(sp_recorder *recorder, size_t step_size) {
  sp_trace *trace = &recorder->trace;
  trace->truncated = trace->truncated || trace->count == SP_MAX_TRACE_STEPS ||
                     !SP_RESERVE_SIZED(trace->steps, recorder->step_capacity, trace->count + 1, step_size) ||
                     !SP_RESERVE(recorder->facts, recorder->facts_capacity, trace->count + 1);
  return !trace->truncated;
}

void sp_recorder_release(sp_recorder *recorder) {
  SP_EMPTY(recorder->trace.steps, recorder->step_capacity);
  SP_EMPTY(recorder->facts, recorder->facts_capacity);
  sp_recorder_clear(recorder);
}
