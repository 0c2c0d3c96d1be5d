#ifndef SP_BASE_MEMORY_H
#define SP_BASE_MEMORY_H

#include "base/compiler.h"
#include "spacepart.h"

/* When set, asked before each allocation, which fails if it says no. This is how tests run out of memory. */
extern bool (*sp_allocation_gate)(size_t bytes);

/* NULL if the size overflows or cannot be had. */
void *sp_alloc_array(size_t count, size_t element_size);
void *sp_alloc_zeroed(size_t count, size_t element_size);

/* Gives the array whose pointer is at `array` room for `count` elements, in place if it can, and keeps its first
 * `kept`. Elements of whole cache lines stay aligned to them. On failure the array is as it was. */
bool sp_resize(void *array, size_t kept, size_t count, size_t element_size);

/* A capacity of at least `needed` that leaves room to grow, or -1 if there is none. */
int32_t sp_grown_capacity(int32_t capacity, int64_t needed);

bool sp_grow(void *array, int32_t *capacity, int64_t needed, size_t element_size);

/* Frees a growing array, and leaves it empty. */
void sp_empty(void *array, int32_t *capacity);
#define SP_EMPTY(array, capacity) sp_empty((void *)&(array), &(capacity))

/* Makes room for `needed` elements in a growing array, keeping its contents. */
#define SP_RESERVE(array, capacity, needed) SP_RESERVE_SIZED(array, capacity, needed, sizeof *(array))
#define SP_RESERVE_SIZED(array, capacity, needed, element_size)                                                        \
  ((int64_t)(needed) <= (capacity) || sp_grow((void *)&(array), &(capacity), (needed), (element_size)))

/* A list that is usually short starts in its owner's array `first`, and so needs no allocation until it outgrows it. */
bool sp_outgrow(void *array, int32_t *capacity, int64_t needed, size_t element_size, const void *first);
#define SP_START_IN(array, capacity, first) ((array) = (first), (capacity) = sizeof(first) / sizeof *(first))
#define SP_RESERVE_BEYOND(array, capacity, needed, first)                                                              \
  ((int64_t)(needed) <= (capacity) || sp_outgrow((void *)&(array), &(capacity), (needed), sizeof *(array), (first)))

SP_INLINE void sp_free_beyond(void *array, const void *first) {
  if (array != first) sp_free(array);
}

#endif
