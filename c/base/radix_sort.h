#ifndef SP_BASE_RADIX_SORT_H
#define SP_BASE_RADIX_SORT_H

#include <stdbool.h>
#include <stdint.h>

/* Orders the values by their keys, which are finite, and then by their ties, which are distinct and may be the values
 * themselves. For many, it is several times as quick as sp_sort. False for want of memory. */
bool sp_radix_sort(int32_t *values, const double *keys, const int32_t *ties, int32_t count);

#endif
