/* Saved bytes, version 1: a header, and then columns with an entry for each item. The manual has the layout.
 *
 * The items are written along a Hilbert curve, so a wide BVH can pack them as they come. Any other order would make a
 * slower tree but still a right one, so nothing of a structure is stored, and no bytes can break its invariant. */
#include "geometry/hilbert.h"
#include "index/index.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "spacepart needs a little-endian machine."
#endif

enum { VERSION = 1, KIND_BITS = 0xff, MIXED = SP_SEGMENT + 1, HAS_GROUPS = 0x100 };

/* As in a PNG file, handling these as text would change them. */
static const uint8_t SIGNATURE[8] = {0x89, 'S', 'P', 'I', '\r', '\n', 0x1a, '\n'};

typedef struct sums {
  uint64_t of_words, of_sums;
} sums;

typedef struct header {
  uint8_t signature[sizeof SIGNATURE];
  uint32_t version, count, layout;
  uint32_t check; /* tells a damaged count from a missing end */
  sums sums;      /* of the columns */
} header;

/* Where each column starts. One that is left out starts where the next does. */
typedef struct columns {
  uint64_t numbers, ids, groups, kinds, end;
  size_t numbers_per_item;
} columns;

static uint32_t check_of(const header *head) { return ~(head->count + head->layout); }

static columns columns_of(const header *head) {
  uint32_t kind = head->layout & KIND_BITS;
  uint64_t words = sizeof(uint32_t) * (uint64_t)head->count;
  columns at = {.numbers = sizeof *head, .numbers_per_item = (size_t)sp_numbers_per_shape((sp_shape_kind)kind)};
  at.ids = at.numbers + 2 * at.numbers_per_item * words;
  at.groups = at.ids + words;
  at.kinds = at.groups + (head->layout & HAS_GROUPS ? words : 0);
  at.end = at.kinds + (kind == MIXED ? words : 0);
  return at;
}

/* Fletcher's checksum of the 32-bit words after the header, in 64 bits. */
static sums sums_of(const uint8_t *bytes, size_t byte_count) {
  sums total = {0};
  for (size_t at = sizeof(header); at < byte_count; at += sizeof(uint32_t)) {
    uint32_t word;
    memcpy(&word, bytes + at, sizeof word);
    total.of_words += word;
    total.of_sums += total.of_words;
  }
  return total;
}

static header header_for(const sp_items *items) {
  uint32_t first_tag = items->count > 0 ? items->tags[0] : SP_POINT, other_tags = 0, other_groups = 0;
  for (int32_t slot = 0; slot < items->count; slot++) other_tags |= items->tags[slot] ^ first_tag;
  for (int32_t slot = 0; items->groups && slot < items->count; slot++) {
    other_groups |= items->groups[slot] ^ SP_FIRST_GROUP;
  }
  uint32_t kind = other_tags & SP_TAG_KIND ? MIXED : first_tag & SP_TAG_KIND, groups = other_groups ? HAS_GROUPS : 0;
  header head = {.version = VERSION, .count = (uint32_t)items->count, .layout = kind | groups};
  memcpy(head.signature, SIGNATURE, sizeof SIGNATURE);
  head.check = check_of(&head);
  return head;
}

size_t sp_index_byte_count(const sp_index *index) {
  header head = header_for(&index->items);
  return (size_t)columns_of(&head).end;
}

static void put_word(uint8_t *column, size_t position, uint32_t word) {
  memcpy(column + position * sizeof word, &word, sizeof word);
}

SP_INLINE int32_t slot_at(const sp_curve_entry *order, size_t position) {
  return order ? order[position].slot : (int32_t)position;
}

/* The first `size` bytes of each element of an array. In a loop this short, many reads can wait for memory at once. */
SP_INLINE void gather(uint8_t *column, const void *array, size_t stride, size_t size, const sp_curve_entry *order,
                      size_t count) {
  for (size_t i = 0; i < count; i++) {
    memcpy(column + i * size, (const uint8_t *)array + (size_t)slot_at(order, i) * stride, size);
  }
}

static void put_shapes(uint8_t *column, const sp_items *items, uint32_t kind, const sp_curve_entry *order) {
  size_t count = (size_t)items->count;
  if (kind == SP_POINT) {
    gather(column, items->bounds, sizeof(sp_box), 2 * sizeof(double), order, count);
  } else if (kind == SP_BOX) {
    gather(column, items->bounds, sizeof(sp_box), sizeof(sp_box), order, count);
  } else if (kind == SP_CIRCLE) {
    gather(column, items->circles, sizeof(sp_circle), sizeof(sp_circle), order, count);
  } else {
    for (size_t i = 0; i < count; i++) {
      double numbers[4] = {0};
      sp_item_numbers(items, slot_at(order, i), numbers);
      memcpy(column + i * sizeof numbers, numbers, sizeof numbers);
    }
  }
}

sp_status sp_index_to_bytes(const sp_index *index, void *bytes) {
  const sp_items *items = &index->items;
  sp_curve_entry *order = items->in_order ? NULL : sp_hilbert_order(items->bounds, items->count);
  if (!order && !items->in_order) return SP_NO_MEMORY;
  header head = header_for(items);
  columns at = columns_of(&head);
  uint8_t *out = bytes;
  put_shapes(out + at.numbers, items, head.layout & KIND_BITS, order);
  for (size_t i = 0; i < head.count; i++) {
    int32_t slot = slot_at(order, i);
    put_word(out + at.ids, i, (uint32_t)sp_item_id(items, slot));
    if (at.groups < at.kinds) put_word(out + at.groups, i, sp_item_group(items, slot));
    if (at.kinds < at.end) put_word(out + at.kinds, i, sp_item_kind(items, slot));
  }
  sp_free(order);
  head.sums = sums_of(out, (size_t)at.end);
  memcpy(out, &head, sizeof head);
  return SP_OK;
}

/* Once this passes, the count is backed by bytes, so what is allocated for it is in proportion to them. */
SP_COLD static sp_status read_header(header *head, const uint8_t *bytes, size_t byte_count) {
  *head = (header){0};
  if (byte_count > 0) memcpy(head, bytes, byte_count < sizeof *head ? byte_count : sizeof *head);
  for (size_t i = 0; i < sizeof SIGNATURE && i < byte_count; i++) {
    if (head->signature[i] != SIGNATURE[i]) return SP_FOREIGN_BYTES;
  }
  if (head->version > VERSION) return SP_NEWER_BYTES;
  if (byte_count < sizeof *head) return SP_CUT_BYTES;
  bool is_sound = head->version == VERSION && head->check == check_of(head) && head->count <= INT32_MAX &&
                  (head->layout & ~(uint32_t)HAS_GROUPS) <= MIXED;
  if (!is_sound || byte_count > columns_of(head).end) return SP_DAMAGED_BYTES;
  if (byte_count < columns_of(head).end) return SP_CUT_BYTES;
  sums found = sums_of(bytes, byte_count);
  return found.of_words == head->sums.of_words && found.of_sums == head->sums.of_sums ? SP_OK : SP_DAMAGED_BYTES;
}

/* Any four valid numbers are a segment. So mixed shapes are loaded as segments, and then each is set to what it is. */
static sp_status set_kinds(sp_items *items, const double *numbers, const uint32_t *kinds) {
  for (int32_t slot = 0; slot < items->count; slot++, numbers += 4) {
    if (kinds[slot] > SP_SEGMENT || sp_shape_check((sp_shape_kind)kinds[slot], numbers) != SP_OK) {
      return SP_DAMAGED_BYTES;
    }
    if (!sp_items_set(items, slot, SP_NONE, (sp_shape_kind)kinds[slot], numbers)) return SP_NO_MEMORY;
  }
  return SP_OK;
}

static sp_status read_items(sp_index *index, const header *head, const uint8_t *aligned) {
  columns at = columns_of(head);
  uint32_t kind = head->layout & KIND_BITS;
  sp_load load = {
      .kind = kind == MIXED ? SP_SEGMENT : (sp_shape_kind)kind,
      .count = (int32_t)head->count,
      .numbers = (const double *)(aligned + at.numbers),
      .ids = (const int32_t *)(aligned + at.ids),
      .groups = at.groups < at.kinds ? (const uint32_t *)(aligned + at.groups) : NULL,
  };
  sp_items items = {0};
  sp_status status = sp_index_reserve(index, load.count) ? sp_items_create(&items, &load, NULL) : SP_NO_MEMORY;
  if (status == SP_OK && kind == MIXED) {
    status = set_kinds(&items, load.numbers, (const uint32_t *)(aligned + at.kinds));
  }
  if (status != SP_OK) {
    sp_items_release(&items);
    return status == SP_NO_MEMORY ? status : SP_DAMAGED_BYTES;
  }
  items.in_order = true;
  sp_index_replace_items(index, &items);
  return SP_OK;
}

sp_status sp_index_load_bytes(sp_index *index, const void *bytes, size_t byte_count) {
  header head;
  sp_status status = index->structure->locked ? SP_BUSY : read_header(&head, bytes, byte_count);
  if (status != SP_OK) return status;
  if ((uintptr_t)bytes % sizeof(double) == 0) return read_items(index, &head, bytes);
  uint8_t *aligned = sp_alloc(byte_count);
  status = aligned ? read_items(index, &head, memcpy(aligned, bytes, byte_count)) : SP_NO_MEMORY;
  sp_free(aligned);
  return status;
}
