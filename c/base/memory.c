#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64, SMALLEST_CAPACITY = 8 };

bool (*sp_allocation_gate)(size_t bytes);

#ifdef __EMSCRIPTEN__
/* Defined here so that the module need not import it. */
void emscripten_notify_memory_growth(size_t memory_index) { (void)memory_index; }
#endif

void *sp_alloc(size_t bytes) {
  if (bytes > SIZE_MAX / 2 - CACHE_LINE || (sp_allocation_gate && !sp_allocation_gate(bytes))) return NULL;
  /* Wide nodes are laid out in whole cache lines. */
  if (bytes > 0 && bytes % CACHE_LINE == 0) return aligned_alloc(CACHE_LINE, bytes);
  return malloc(bytes > 0 ? bytes : 1);
}

void sp_free(void *memory) { free(memory); }

void *sp_alloc_array(size_t count, size_t element_size) {
  return count > SIZE_MAX / element_size ? NULL : sp_alloc(count * element_size);
}

void *sp_alloc_zeroed(size_t count, size_t element_size) {
  void *memory = sp_alloc_array(count, element_size);
  return memory ? memset(memory, 0, count * element_size) : NULL;
}

bool sp_resize(void *array, size_t kept, size_t count, size_t element_size) {
  void *resized = sp_alloc_array(count, element_size);
  if (!resized) return false;
  void *old;
  memcpy((void *)&old, array, sizeof old);
  if (kept > 0) memcpy(resized, old, kept * element_size);
  sp_free(old);
  memcpy(array, (void *)&resized, sizeof resized);
  return true;
}

int32_t sp_grown_capacity(int32_t capacity, int64_t needed) {
  int64_t grown = (int64_t)capacity + capacity / 2 + SMALLEST_CAPACITY;
  if (grown < needed || grown > INT32_MAX) grown = needed;
  return grown > INT32_MAX ? -1 : (int32_t)grown;
}

bool sp_grow(void *array, int32_t *capacity, int64_t needed, size_t element_size) {
  int32_t grown = sp_grown_capacity(*capacity, needed);
  if (grown < 0 || !sp_resize(array, (size_t)*capacity, (size_t)grown, element_size)) return false;
  *capacity = grown;
  return true;
}
