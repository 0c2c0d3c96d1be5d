/* Any bytes give an index or a refusal that leaves the old contents, and no allocation out of proportion to them.
 * Random bytes seldom get past the header and the sums, so the first byte says which of those to put right. */
#include "base/memory.h"
#include "support/expect.h"
#include "support/validate.h"

#include <string.h>

enum { HEADER = 40, FIXED_BYTES = 65536 };

static size_t most_bytes;

static bool is_modest(size_t bytes) {
  EXPECT(bytes <= most_bytes);
  return true;
}

static void put(uint8_t *at, uint64_t value, size_t size) {
  for (size_t i = 0; i < size; i++) at[i] = (uint8_t)(value >> 8 * i);
}

/* Written from the manual. Returns the size that the header now promises. */
static size_t mend_header(uint8_t *bytes, size_t size) {
  static const size_t shape_bytes[] = {16, 32, 24, 32, 36};
  uint32_t kind = bytes[16] % 5, has_groups = bytes[17] & 1, layout = kind | has_groups << 8;
  size_t item_bytes = shape_bytes[kind] + 4 + 4 * (size_t)has_groups, count = (size - HEADER) / item_bytes;
  put(bytes, 0x0a1a0a0d49505389, 8);
  put(bytes + 8, 1, 4);
  put(bytes + 12, count, 4);
  put(bytes + 16, layout, 4);
  put(bytes + 20, ~(count + layout), 4);
  return HEADER + count * item_bytes;
}

static void mend_sums(uint8_t *bytes, size_t size) {
  uint64_t of_words = 0, of_sums = 0;
  for (size_t at = HEADER; at + 4 <= size; at += 4) {
    for (size_t i = 0; i < 4; i++) of_words += (uint64_t)bytes[at + i] << 8 * i;
    of_sums += of_words;
  }
  put(bytes + 24, of_words, 8);
  put(bytes + 32, of_sums, 8);
}

static void check_opened(const subject *opened) {
  sp_index *index = opened->index;
  EXPECT(sp_index_search_box(index, -INFINITY, -INFINITY, INFINITY, INFINITY, NULL) == sp_index_size(index));
  EXPECT(sp_index_nearest(index, 0, 0, 1, INFINITY, NULL) == (sp_index_size(index) > 0));
  EXPECT(sp_index_count_pairs(index, NULL) >= 0);
  validate(opened);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) {
  if (size-- == 0) return 0;
  uint8_t mends = *input++, *bytes = malloc(size + 1);
  EXPECT(bytes);
  memcpy(bytes, input, size);
  if (size >= HEADER && (mends & 3) != 0) size = mend_header(bytes, size);
  if (size >= HEADER && (mends & 12) != 0) mend_sums(bytes, size);

  subject opened = {.kind = SPATIAL_INDEX};
  EXPECT(sp_spatial_index_create(&opened.index) == SP_OK && sp_index_set_point(opened.index, 7, 1, 2) == SP_OK);
  most_bytes = FIXED_BYTES + 4 * size;
  sp_allocation_gate = is_modest;
  sp_status status = sp_index_load_bytes(opened.index, bytes, size);
  sp_allocation_gate = NULL;
  if (status == SP_OK) {
    check_opened(&opened);
  } else {
    EXPECT(status <= SP_FOREIGN_BYTES && status >= SP_DAMAGED_BYTES && sp_index_size(opened.index) == 1);
    EXPECT(sp_index_search_box(opened.index, 1, 2, 1, 2, NULL) == 1 && sp_index_answer(opened.index)->ids[0] == 7);
  }
  sp_index_destroy(opened.index);
  free(bytes);
  return 0;
}
