#include "index/recorder.h"

void sp_record(sp_recorder *recorder, const sp_step *step) {
  sp_trace *trace = &recorder->trace;
  trace->truncated = trace->truncated || trace->count == SP_MAX_TRACE_STEPS ||
                     !SP_RESERVE(trace->steps, recorder->step_capacity, trace->count + 1);
  if (!trace->truncated) trace->steps[trace->count++] = *step;
}

void sp_recorder_release(sp_recorder *recorder) {
  SP_EMPTY(recorder->trace.steps, recorder->step_capacity);
  sp_recorder_clear(recorder);
}
