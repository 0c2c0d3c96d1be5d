/* Many of the nearest items at once. A circle search and a radix sort are several times as quick as a walk that keeps
 * its finds in order, because neither has a branch that depends on an item.
 *
 * The sort goes by a rough key, which is the item's squared distance as a whole number. Items whose keys are too
 * close to tell apart are then put in order by their exact distances and ids. */
#include "index/ring.h"

#include <string.h>

enum { KEY_BITS = 30, MOST_DIGIT_BITS = 12, SHIFTS_PER_ITEM = 4 };

/* More than the part of their size by which two squares can differ when their roots round to the same distance. */
#define SQUARE_SLACK 0x1p-48

typedef struct entry {
  int32_t key, slot;
} entry;

static double squared_distance(const sp_query *query, int32_t slot) {
  const sp_circle *center = &query->shape.circle;
  if (sp_query_squares_decide(query)) return sp_box_distance_squared(&query->items->bounds[slot], center->x, center->y);
  double distance = sp_query_distance(query, slot);
  return distance * distance;
}

static void find_by_search(sp_index *index, sp_ring *ring, int32_t inside) {
  sp_query *query = &index->query;
  query->extras.most_found = ring->most < index->items.count - inside ? inside + ring->most : 0;
  query->extras.any = true;
  sp_index_walk(index);
  if (sp_query_is_over(query)) ring->count = ring->most;
  for (int32_t i = 0; i < query->found_count && ring->count < ring->most; i++) {
    double square = squared_distance(query, query->found[i]);
    if (square < ring->low) continue;
    ring->keys[ring->count] = (int32_t)((square - ring->low) * ring->scale);
    ring->slots[ring->count++] = query->found[i];
  }
}

/* The query is a circle search meanwhile. */
static void fill(sp_index *index, sp_ring *ring, double radius, int32_t inside) {
  sp_query *query = &index->query;
  sp_shape shape = query->shape;
  sp_query_extras extras = query->extras;
  sp_query_set_circle(query, (sp_circle){shape.circle.x, shape.circle.y, radius});
  sp_structure *structure = index->structure;
  bool is_plain = sp_query_squares_decide(query) && !extras.any && !query->recorder.queries;
  if (is_plain && structure->type->find_ring && structure->built) {
    structure->type->find_ring(structure, query, ring);
  } else {
    find_by_search(index, ring, inside);
  }
  query->kind = SP_QUERY_NEAREST;
  query->shape = shape;
  query->extras = extras;
}

/* By the keys' top two digits: the lower one into `spare`, and the higher one back again. `ends` has room for the
 * values of both. */
static void sort_by_digits(const sp_ring *ring, entry *spare, int32_t *ends, int bits) {
  int32_t *keys = ring->keys, *slots = ring->slots, count = ring->count, values = 1 << bits, digit = values - 1;
  int32_t *low = memset(ends, 0, 2 * (size_t)values * sizeof *ends), *high = low + values;
  int high_shift = KEY_BITS - bits, low_shift = high_shift - bits;
  for (int32_t i = 0; i < count; i++) {
    int32_t key = keys[i];
    low[key >> low_shift & digit]++;
    high[key >> high_shift]++;
  }
  for (int32_t value = 0, low_sum = 0, high_sum = 0; value < values; value++) {
    low[value] = low_sum += low[value];
    high[value] = high_sum += high[value];
  }
  for (int32_t i = count - 1; i >= 0; i--) {
    entry next = {keys[i], slots[i]};
    spare[--low[next.key >> low_shift & digit]] = next;
  }
  for (int32_t i = count - 1; i >= 0; i--) {
    entry next = spare[i];
    int32_t at = --high[next.key >> high_shift];
    keys[at] = next.key;
    slots[at] = next.slot;
  }
}

/* An insertion sort. False if many keys share their top digits, and it has given up. */
static bool finish_sorting(const sp_ring *ring) {
  int32_t *keys = ring->keys, *slots = ring->slots, count = ring->count;
  int64_t budget = (int64_t)SHIFTS_PER_ITEM * count;
  for (int32_t i = 1; i < count; i++) {
    if (keys[i - 1] <= keys[i]) continue;
    entry moving = {keys[i], slots[i]};
    int32_t at = i;
    for (; at > 0 && keys[at - 1] > moving.key; at--) {
      keys[at] = keys[at - 1];
      slots[at] = slots[at - 1];
    }
    keys[at] = moving.key;
    slots[at] = moving.slot;
    budget -= i - at;
    if (budget < 0) return false;
  }
  return true;
}

/* Returns how many of them are not after the floor. */
static int32_t sort_exactly(const sp_query *query, int32_t *slots, int32_t count, sp_keyed floor, sp_keyed *spare) {
  int32_t before = 0;
  for (int32_t i = 0; i < count; i++) {
    spare[i] = (sp_keyed){sp_query_distance(query, slots[i]), sp_item_id(query->items, slots[i]), slots[i]};
    before += !sp_keyed_before(&floor, &spare[i]);
  }
  sp_sort(spare, count);
  for (int32_t i = 0; i < count; i++) slots[i] = spare[i].slot;
  return before;
}

/* Returns how many of the ring's first items are not after the floor. */
static int32_t settle_close_keys(const sp_query *query, const sp_ring *ring, int32_t close, sp_keyed floor,
                                 sp_keyed *spare) {
  const int32_t *keys = ring->keys;
  int32_t before = 0, count = ring->count;
  for (int32_t end = 0, previous = 0; end < count;) {
    int32_t key = keys[end++], gap = key - previous;
    previous = key;
    if (gap > close) continue;
    /* The floor counts as an item before the first, with the key 0. */
    int32_t first = end > 1 ? end - 2 : 0;
    while (end < count && keys[end] - previous <= close) previous = keys[end++];
    before += sort_exactly(query, ring->slots + first, end - first, floor, spare);
  }
  return before;
}

int32_t sp_find_ring(sp_index *index, sp_keyed floor, int32_t inside, double radius, int32_t most) {
  int bits = 1;
  while (bits < MOST_DIGIT_BITS && 4 << bits < inside) bits++;
  size_t room = (size_t)most + SP_FOUND_SLACK;
  /* A spare sp_keyed for each item, and then its key, its slot, and the two digits' counts. */
  sp_keyed *spare = sp_alloc_array(2 * room + (1U << bits), sizeof *spare);
  if (!spare) return -1;
  double low = floor.key * floor.key * (1 - SQUARE_SLACK), high = radius * radius * (1 + SQUARE_SLACK);
  int32_t *keys = (int32_t *)(spare + room), count = -1;
  sp_ring ring = {low, ((1 << KEY_BITS) - 1) / (high - low), keys, keys + room, 0, most};
  fill(index, &ring, radius, inside);
  if (ring.count < most) {
    sort_by_digits(&ring, (entry *)spare, keys + 2 * room, bits);
    int32_t close = finish_sorting(&ring) ? 1 + (int32_t)(2 * SQUARE_SLACK * high * ring.scale) : INT32_MAX;
    int32_t before = settle_close_keys(&index->query, &ring, close, floor, spare);
    count = ring.count - before;
    memcpy(index->query.found, ring.slots + before, (size_t)count * sizeof *ring.slots);
  }
  sp_free(spare);
  return count;
}
