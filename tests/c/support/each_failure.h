/* Runs a scenario again and again, failing its first allocation, then its second, and so on. The leak sanitizer
 * reports what a failure leaves behind. */
#ifndef TESTS_EACH_FAILURE_H
#define TESTS_EACH_FAILURE_H

#include "support/expect.h"
#include "support/shortage.h"

static inline void fail_each_allocation_of(void (*scenario)(void)) {
  int64_t granted = 0;
  do {
    shortage_plan(granted++, 1);
    scenario();
  } while (shortage_end());
  EXPECT(granted > 1);
}

/* Sets `result` to what the call returns. If it runs out of memory, `intact` must hold, and it is made again. */
#define RETRY(result, call, intact)                                                                                    \
  while (ran_out((result) = (call))) EXPECT(intact)

#endif
