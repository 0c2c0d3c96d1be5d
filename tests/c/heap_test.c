/* The WASM module's allocator, in an arena that grows by pages as the module's memory does. */
#include "base/heap.h"
#include "support/choices.h"
#include "support/expect.h"

#include <string.h>

enum { MOST_PAGES = 4000, SLOTS = 300, LINE = 64, OVERHEAD = 128 };

static _Alignas(LINE) char arena[(size_t)MOST_PAGES * SP_HEAP_PAGE];
static size_t pages, page_limit, growths;
static sp_heap heap;

static bool add_pages(size_t more) {
  if (pages + more > page_limit) return false;
  pages += more;
  growths++;
  return true;
}

static void start(size_t limit) {
  heap = (sp_heap){0};
  pages = 1;
  page_limit = limit;
  growths = 0;
  sp_heap_start(&heap, arena + 3, arena + SP_HEAP_PAGE, add_pages);
}

typedef struct held {
  char *memory;
  size_t bytes;
} held;

static void change(choices *from, held *slot, char mark) {
  size_t bytes = 1 + choose(from, 1 << choose(from, 14));
  for (size_t i = 0; slot->memory && i < slot->bytes; i++) EXPECT(slot->memory[i] == mark);
  if (!slot->memory) {
    size_t alignment = choose(from, 2) ? LINE : 16;
    *slot = (held){sp_heap_take(&heap, bytes, alignment), bytes};
    EXPECT((uintptr_t)slot->memory % alignment == 0);
  } else if (choose(from, 2)) {
    sp_heap_give_back(&heap, slot->memory);
    slot->memory = NULL;
  } else if (sp_heap_resize(&heap, slot->memory, bytes)) {
    slot->bytes = bytes;
  } else {
    EXPECT(bytes > slot->bytes);
  }
  if (!slot->memory) return;
  EXPECT(slot->memory > arena && slot->memory + slot->bytes <= arena + pages * SP_HEAP_PAGE);
  memset(slot->memory, mark, slot->bytes);
}

static void blocks_keep_their_bytes_and_all_room_comes_back(uint64_t seed) {
  start(1 + seed % 4);
  choices from = {.random = {seed}};
  held slots[SLOTS] = {0};
  for (int32_t step = 0; step < 4000; step++) {
    int32_t slot = choose(&from, SLOTS);
    change(&from, &slots[slot], (char)slot);
  }
  for (int32_t slot = 0; slot < SLOTS; slot++) {
    if (slots[slot].memory) sp_heap_give_back(&heap, slots[slot].memory);
  }
  EXPECT(sp_heap_take(&heap, page_limit * SP_HEAP_PAGE - OVERHEAD, LINE));
}

static void few_growths_reach_the_last_page(void) {
  start(MOST_PAGES);
  while (sp_heap_take(&heap, 30000, 1)) {
    EXPECT(arena + pages * SP_HEAP_PAGE - heap.top <= (heap.top - arena) / 7 + SP_HEAP_PAGE);
  }
  EXPECT(pages == MOST_PAGES && growths < 70);
}

static void a_block_grows_into_the_top_or_a_free_neighbour(void) {
  start(9);
  char *first = sp_heap_take(&heap, 1000, 1), *second = sp_heap_take(&heap, 1000, 1);
  char *last = sp_heap_take(&heap, 1000, 1);
  EXPECT(sp_heap_resize(&heap, last, 500000) && !sp_heap_resize(&heap, last, 600000));
  EXPECT(!sp_heap_resize(&heap, first, 2000));
  sp_heap_give_back(&heap, second);
  EXPECT(!sp_heap_resize(&heap, first, 3000) && sp_heap_resize(&heap, first, 2000));
}

static void the_only_hole_that_fits_is_found_behind_many_that_do_not(void) {
  start(1);
  char *holes[30];
  for (int i = 0; i < 30; i++) {
    holes[i] = sp_heap_take(&heap, i == 0 ? 1100 : 1030, 1);
    EXPECT(sp_heap_take(&heap, 1, 1));
  }
  while (sp_heap_take(&heap, 1, 1)) continue;
  for (int i = 0; i < 30; i++) sp_heap_give_back(&heap, holes[i]);
  EXPECT(sp_heap_take(&heap, 1100, 1) == holes[0]);
}

int main(void) {
  for (uint64_t seed = 0; seed < 12; seed++) blocks_keep_their_bytes_and_all_room_comes_back(seed);
  few_growths_reach_the_last_page();
  a_block_grows_into_the_top_or_a_free_neighbour();
  the_only_hole_that_fits_is_found_behind_many_that_do_not();
  return 0;
}
