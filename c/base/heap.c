#include "base/heap.h"

#include "base/compiler.h"

/* A block in use has only the first word. A free one has the links too, and its size again in its last word. */
typedef struct sp_heap_block {
  size_t size_and_flags;
  struct sp_heap_block *next, **link_to_this;
} block;

enum { WORD = sizeof(size_t), GRAIN = 4 * WORD, IS_FREE = 1, FOLLOWS_FREE = 2, USUAL_LOOKS = 8 };

static size_t size_of(const block *of) { return of->size_and_flags & -(size_t)GRAIN; }
static block *block_at(void *base, size_t offset) { return (block *)((char *)base + offset); }
static block *block_of(void *memory) { return (block *)((char *)memory - WORD); }
static size_t size_for(size_t bytes) { return (bytes + WORD + GRAIN - 1) & -(size_t)GRAIN; }
static size_t gap_to_align(const void *start, size_t alignment) { return -((uintptr_t)start + WORD) & (alignment - 1); }

static uint32_t list_for(size_t size) {
  int shift = 28 - __builtin_clz((uint32_t)size);
  return 8 * shift + (uint32_t)(size >> shift);
}

static void unlist(block *listed) {
  *listed->link_to_this = listed->next;
  if (listed->next) listed->next->link_to_this = listed->link_to_this;
}

/* Frees `size` bytes that do not follow a free block. */
static void release(sp_heap *heap, block *freed, size_t size) {
  block *after = block_at(freed, size);
  if ((char *)after == heap->top) {
    heap->top = (char *)freed;
    return;
  }
  if (after->size_and_flags & IS_FREE) {
    unlist(after);
    size += size_of(after);
    after = block_at(freed, size);
  }
  after->size_and_flags = (after->size_and_flags & ~(size_t)FOLLOWS_FREE) | (size > 0 ? FOLLOWS_FREE : 0);
  if (size == 0) return;
  ((size_t *)after)[-1] = size;
  uint32_t list = list_for(size);
  *freed = (block){size | IS_FREE, heap->lists[list], &heap->lists[list]};
  if (freed->next) freed->next->link_to_this = &freed->next;
  heap->lists[list] = freed;
  heap->maybe_listed[list / 32] |= 1U << list % 32;
}

/* In V8 each growth of a large memory costs a full collection. So the least growth rises by an eighth each time: there
 * are about 70 at most, and the first few dozen, which are all that a few large objects need, add next to nothing. */
static bool raise_top(sp_heap *heap, size_t bytes) {
  size_t room = heap->end - heap->top;
  if (bytes > room) {
    size_t needed = (bytes - room + SP_HEAP_PAGE - 1) / SP_HEAP_PAGE, pages = heap->least_growth / SP_HEAP_PAGE;
    for (;; pages /= 2) {
      if (pages < needed) pages = needed;
      if (heap->add_pages(pages)) break;
      if (pages == needed) return false;
    }
    heap->end += pages * SP_HEAP_PAGE;
    heap->least_growth += heap->least_growth / 8;
  }
  heap->top += bytes;
  return true;
}

static block *find_free(sp_heap *heap, size_t size, size_t alignment, size_t looks) {
  block *best = NULL;
  for (uint32_t list = list_for(size); !best && list < SP_HEAP_LISTS; list++) {
    uint32_t later = heap->maybe_listed[list / 32] >> list % 32;
    list = later ? list + __builtin_ctz(later) : list | 31;
    block *next = heap->lists[list];
    if (!next) heap->maybe_listed[list / 32] &= ~(1U << list % 32);
    for (size_t left = looks; next && left > 0; next = next->next, left--) {
      bool fits = size_of(next) >= gap_to_align(next, alignment) + size;
      if (fits && (!best || size_of(next) < size_of(best))) best = next;
    }
  }
  return best;
}

void sp_heap_start(sp_heap *heap, char *start, char *end, bool (*add_pages)(size_t pages)) {
  heap->top = start + gap_to_align(start, GRAIN);
  heap->end = end;
  heap->add_pages = add_pages;
  heap->least_growth = SP_HEAP_PAGE;
}

void *sp_heap_take(sp_heap *heap, size_t bytes, size_t alignment) {
  size_t size = size_for(bytes);
  for (size_t looks = USUAL_LOOKS;; looks = SIZE_MAX) {
    block *found = find_free(heap, size, alignment, looks), *start = found ? found : (block *)heap->top;
    size_t gap = gap_to_align(start, alignment), whole = found ? size_of(found) : gap + size;
    if (found || raise_top(heap, whole)) {
      if (found) unlist(found);
      block *taken = block_at(start, gap);
      taken->size_and_flags = size;
      if (gap > 0) release(heap, start, gap);
      if (found) release(heap, block_at(taken, size), whole - gap - size);
      return block_at(taken, WORD);
    }
    if (looks == SIZE_MAX) return NULL;
  }
}

void sp_heap_give_back(sp_heap *heap, void *memory) {
  block *freed = block_of(memory);
  size_t size = size_of(freed);
  if (freed->size_and_flags & FOLLOWS_FREE) {
    size_t before = ((size_t *)freed)[-1];
    freed = (block *)((char *)freed - before);
    unlist(freed);
    size += before;
  }
  release(heap, freed, size);
}

bool sp_heap_resize(sp_heap *heap, void *memory, size_t bytes) {
  block *resized = block_of(memory);
  size_t size = size_for(bytes), whole = size_of(resized);
  if (size > whole) {
    block *after = block_at(resized, whole);
    if ((char *)after == heap->top) {
      if (!raise_top(heap, size - whole)) return false;
      whole = size;
    } else {
      whole += size_of(after);
      if (!(after->size_and_flags & IS_FREE) || size > whole) return false;
      unlist(after);
    }
  }
  resized->size_and_flags = size | (resized->size_and_flags & FOLLOWS_FREE);
  release(heap, block_at(resized, size), whole - size);
  return true;
}
