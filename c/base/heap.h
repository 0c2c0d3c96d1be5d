/* The WASM module's allocator. WASM memory never shrinks, so this one grows the last block in place, and the memory
 * with it. Emscripten's dlmalloc, with memory grown in the same steps, makes 30,000 small indexes just as fast. But
 * it copies that block and leaves a hole: a DynamicBvh of 300,000 boxes then takes 133 MB instead of 64, and the pairs
 * of 5,000 points on one spot take 158 MB instead of 114. Emscripten's emmalloc needs a start-up call.
 *
 * Blocks lie end to end up to `top`. A freed block joins its free neighbours, or lowers the top. Free blocks are listed
 * by size, eight lists to each doubling, and a request takes the closest fit among the first few of a list. */
#ifndef SP_BASE_HEAP_H
#define SP_BASE_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SP_HEAP_PAGE = 1 << 16, SP_HEAP_LISTS = 256 };

/* Zeroed, then given to sp_heap_start. No size may be over 2 GB. */
typedef struct sp_heap {
  char *top, *end;
  bool (*add_pages)(size_t pages); /* at `end` */
  size_t least_growth;
  uint32_t maybe_listed[SP_HEAP_LISTS / 32]; /* a bit for each list */
  struct sp_heap_block *lists[SP_HEAP_LISTS];
} sp_heap;

void sp_heap_start(sp_heap *heap, char *start, char *end, bool (*add_pages)(size_t pages));

/* NULL if there is no room. The alignment is a power of two; at least 16 is given. */
void *sp_heap_take(sp_heap *heap, size_t bytes, size_t alignment);
void sp_heap_give_back(sp_heap *heap, void *memory);

/* Changes a block's size where it is. False, with nothing changed, if what follows it is in the way. */
bool sp_heap_resize(sp_heap *heap, void *memory, size_t bytes);

#endif
