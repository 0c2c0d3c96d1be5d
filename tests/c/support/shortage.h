/* Makes a run of the library's allocations fail. */
#ifndef TESTS_SHORTAGE_H
#define TESTS_SHORTAGE_H

#include <stdbool.h>
#include <stdint.h>

/* Lets `granted` allocations through, and refuses the next `refused`. */
void shortage_plan(int64_t granted, int64_t refused);
/* Returns whether any allocation was refused since the plan was made. */
bool shortage_end(void);

/* Whether a call that has just returned `result` ran out of memory. Any other failure ends the test, and so does a
 * claim of no memory when none was refused. */
bool ran_out(double result);

#endif
