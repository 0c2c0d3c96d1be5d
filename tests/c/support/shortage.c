#include "support/shortage.h"

#include "base/memory.h"
#include "support/expect.h"

static int64_t to_grant, to_refuse;
static bool refused_any, refused_in_call;

static bool gate(size_t bytes) {
  (void)bytes;
  if (to_grant-- > 0 || to_refuse-- <= 0) return true;
  refused_any = refused_in_call = true;
  return false;
}

void shortage_plan(int64_t granted, int64_t refused) {
  to_grant = granted;
  to_refuse = refused;
  refused_any = false;
  sp_allocation_gate = gate;
}

bool shortage_end(void) {
  sp_allocation_gate = NULL;
  return refused_any;
}

bool ran_out(double result) {
  EXPECT(result >= 0 || (result == SP_NO_MEMORY && refused_in_call));
  refused_in_call = false;
  return result < 0;
}
