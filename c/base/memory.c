#include "base/memory.h"

#include "base/heap.h"

#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64, SMALLEST_CAPACITY = 8 };

bool (*sp_allocation_gate)(size_t bytes);

/* Wide nodes are laid out in whole cache lines. */
static bool fills_lines(size_t bytes) { return bytes % CACHE_LINE == 0; }

/* Only for a module that holds nothing else: the heap takes all the memory after the stack. */
#ifdef SP_OWN_HEAP
/* No list of nodes is smaller, and the gaps before a move's short lists would cost more than it does. */
enum { LEAST_ALIGNED = 1024 };

extern char __heap_base;
static sp_heap heap;

static bool add_pages(size_t pages) { return __builtin_wasm_memory_grow(0, pages) != SIZE_MAX; }

static void *take(size_t bytes) {
  if (!heap.top) sp_heap_start(&heap, &__heap_base, (char *)(__builtin_wasm_memory_size(0) * SP_HEAP_PAGE), add_pages);
  return sp_heap_take(&heap, bytes, bytes >= LEAST_ALIGNED && fills_lines(bytes) ? CACHE_LINE : 1);
}

static void *extend(void *memory, size_t bytes, size_t element_size) {
  (void)element_size;
  return sp_heap_resize(&heap, memory, bytes) ? memory : NULL;
}

void sp_free(void *memory) {
  if (memory) sp_heap_give_back(&heap, memory);
}
#else
static void *take(size_t bytes) { return fills_lines(bytes) ? aligned_alloc(CACHE_LINE, bytes) : malloc(bytes); }

/* realloc may move a block off its line. */
static void *extend(void *memory, size_t bytes, size_t element_size) {
  return fills_lines(element_size) ? NULL : realloc(memory, bytes);
}

void sp_free(void *memory) { free(memory); }
#endif

static bool may_take(size_t count, size_t element_size) {
  return count <= (SIZE_MAX / 2 - CACHE_LINE) / element_size &&
         (!sp_allocation_gate || sp_allocation_gate(count * element_size));
}

void *sp_alloc(size_t bytes) { return sp_alloc_array(bytes, 1); }

void *sp_alloc_array(size_t count, size_t element_size) {
  return may_take(count, element_size) ? take(count > 0 ? count * element_size : 1) : NULL;
}

void *sp_alloc_zeroed(size_t count, size_t element_size) {
  void *memory = sp_alloc_array(count, element_size);
  return memory ? memset(memory, 0, count * element_size) : NULL;
}

bool sp_resize(void *array, size_t kept, size_t count, size_t element_size) {
  if (!may_take(count, element_size)) return false;
  size_t bytes = count > 0 ? count * element_size : 1;
  void *old;
  memcpy((void *)&old, array, sizeof old);
  void *resized = kept > 0 ? extend(old, bytes, element_size) : NULL;
  if (!resized) {
    resized = take(bytes);
    if (!resized) return false;
    if (kept > 0) memcpy(resized, old, kept * element_size);
    sp_free(old);
  }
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

bool sp_outgrow(void *array, int32_t *capacity, int64_t needed, size_t element_size, const void *first) {
  void *memory;
  memcpy((void *)&memory, array, sizeof memory);
  if (!first || memory != first) return sp_grow(array, capacity, needed, element_size);
  int32_t grown = sp_grown_capacity(*capacity, needed);
  memory = grown < 0 ? NULL : sp_alloc_array((size_t)grown, element_size);
  if (!memory) return false;
  memcpy(memory, first, (size_t)*capacity * element_size);
  memcpy(array, (void *)&memory, sizeof memory);
  *capacity = grown;
  return true;
}

void sp_empty(void *array, int32_t *capacity) {
  void *old;
  memcpy((void *)&old, array, sizeof old);
  sp_free(old);
  memset(array, 0, sizeof old);
  *capacity = 0;
}
