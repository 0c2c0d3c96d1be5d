/* Filling a level. One counting sort over a large table would miss the cache at every item. So the items are
 * first dealt into sections, each a stretch of the table, and then each section is sorted while it fits in the cache.
 * Their sizes are not known beforehand, so a section is a chain of chunks. */
#include "sorted_grid/level.h"

#include <float.h>

enum {
  MIN_BUCKETS = 64,
  MAX_BUCKETS = 1 << 26,
  PAST_THE_TABLE = 12,
  MAX_SECTIONS = 256,
  CACHED_BUCKETS = 1 << 16, /* a table this small is one section, and nothing needs dealing */
  SECTION_BUCKETS = 1 << 14,
  CHUNK = 507, /* no power of two, so that the sections' ends do not compete for a place in the cache */
};

#define GOLDEN 0.618034
#define BUCKETS_PER_ITEM 1.5
/* Further out than this many subcells, rounding could be more than the quick test allows for. */
#define FARTHEST ((int64_t)1 << 47)

typedef struct chunk {
  _Alignas(sizeof(sp_coded_item)) sp_coded_item items[CHUNK];
  struct chunk *earlier;
  int32_t count;
} chunk;

typedef struct section {
  sp_coded_item *next, *end; /* in its latest chunk */
} section;

typedef struct dealer {
  chunk *chunks, *spare;
  int32_t bits;                 /* of a bucket's place within its section */
  double squares, most_squares; /* of the buckets' counts, so far; past the second the cells are given up */
  bool takes_strays;
  sp_f64x2 low, high; /* of the filed items' first corners, in subcells */
  int32_t gathered;   /* the filed items before this are in the level's columns */
  section *sections;
} dealer;

/* Brings the count up to date too. */
static chunk *latest_chunk(const section *part) {
  chunk *latest = part->end ? (chunk *)(part->end - CHUNK) : NULL;
  if (latest) latest->count = (int32_t)(part->next - latest->items);
  return latest;
}

SP_COLD static void add_chunk(dealer *dealt, section *part) {
  chunk *fresh = dealt->spare++;
  /* WASM has no prefetch. One sweep brings the chunk into the cache far sooner than its scattered writes would. */
  if (part != dealt->sections) memset(fresh, 0, sizeof *fresh);
  fresh->earlier = latest_chunk(part);
  *part = (section){fresh->items, fresh->items + CHUNK};
}

/* Writes the items that fit the cells at `next`, and returns their end. */
SP_INLINE sp_coded_item *encode_some(const sp_level *level, dealer *dealt, const sp_box *bounds, const int32_t *slots,
                                     int32_t first, int32_t end, sp_coded_item *next, sp_item_list *unfit) {
  const sp_subcells subcells = level->subcells;
  sp_f64x2 low = dealt->low, high = dealt->high;
  for (int32_t i = first; i < end; i++) {
    int32_t slot = slots ? slots[i] : i;
    sp_i64x2 min = (sp_i64x2)(sp_f64x2_load(&bounds[slot].min_x) * subcells.per_unit + SP_ROUNDER);
    sp_i64x2 max = (sp_i64x2)(sp_f64x2_load(&bounds[slot].max_x) * subcells.per_unit + subcells.max_rounder);
    sp_i64x2 too_large = (sp_i64x2)((sp_u64x2)max - (sp_u64x2)min) & -SP_SUBCELLS;
    if (__builtin_expect(sp_any_bit(too_large | sp_outside_window(&subcells, min)), false)) {
      sp_i64x2 too_far = (sp_i64x2)((sp_u64x2)min - (sp_u64x2)subcells.window + FARTHEST) & -2 * FARTHEST;
      if (!dealt->takes_strays || sp_any_bit(too_large | too_far)) {
        unfit->slots[unfit->count++] = slot;
        continue;
      }
      slot |= SP_DOUBTFUL;
    }
    low = sp_f64x2_min(low, (sp_f64x2)min);
    high = sp_f64x2_max(high, (sp_f64x2)min);
    sp_code_box(next, min, max, subcells.kept);
    next->key = sp_key_at(&subcells, min);
    next++->slot = slot;
  }
  dealt->low = low;
  dealt->high = high;
  return next;
}

SP_FASTER_OUT_OF_LINE static sp_coded_item *encode(const sp_level *level, dealer *dealt, const sp_item_list *items,
                                                   int32_t first, sp_coded_item *next, sp_item_list *unfit) {
  int32_t end = items->count - first < CHUNK ? items->count : first + CHUNK;
  return items->slots ? encode_some(level, dealt, items->items->bounds, items->slots, first, end, next, unfit)
                      : encode_some(level, dealt, items->items->bounds, NULL, first, end, next, unfit);
}

SP_FASTER_OUT_OF_LINE static void deal(dealer *dealt, const sp_coded_item *next, const sp_coded_item *end,
                                       uint32_t mask) {
  for (int32_t bits = dealt->bits; next < end; next++) {
    section *part = &dealt->sections[(next->key & mask) >> bits];
    if (__builtin_expect(part->next == part->end, false)) add_chunk(dealt, part);
    sp_i32x4_store(part->next++, sp_i32x4_load(next));
  }
}

/* Turns the buckets' counts into where each ends. Returns the sum of their squares, which measures crowding. */
SP_INLINE float add_up(int32_t *buckets, uint32_t bucket_count, int32_t first) {
  sp_i32x4 zero = {0}, total = sp_i32x4_splat(first);
  sp_f32x4 squares = {0};
  for (int32_t *four = buckets; four < buckets + bucket_count; four += 4) {
    sp_i32x4 sums = sp_i32x4_load(four);
    sp_f32x4 counts = __builtin_convertvector(sums, sp_f32x4);
    squares += counts * counts;
    sums += SP_SHUFFLE(zero, sums, 3, 4, 5, 6);
    sums += SP_SHUFFLE(zero, sums, 2, 3, 4, 5) + total;
    memcpy(four, &sums, sizeof sums);
    total = SP_SHUFFLE(sums, sums, 3, 3, 3, 3);
  }
  return squares[0] + squares[1] + squares[2] + squares[3];
}

/* Sorts a section's items in after those of the sections before it, unless it is too crowded. Scattered writes are
 * slow, so only one word is scattered, to `slots`: the item's place among the chunks. */
SP_FASTER_OUT_OF_LINE static bool sort_section(sp_level *level, dealer *dealt, uint32_t number) {
  uint32_t bucket_count = 1U << dealt->bits, mask = bucket_count - 1;
  int32_t *buckets = memset(level->starts + number * bucket_count, 0, bucket_count * sizeof *buckets),
          *slots = level->slots;
  const chunk *latest = latest_chunk(&dealt->sections[number]);
  for (const chunk *some = latest; some; some = some->earlier) {
    for (const sp_coded_item *item = some->items, *end = item + some->count; item < end; item++) {
      buckets[item->key & mask]++;
    }
  }
  dealt->squares += add_up(buckets, bucket_count, level->count);
  if (dealt->squares > dealt->most_squares) return false;
  level->count = buckets[mask];
  for (const chunk *some = latest; some; some = some->earlier) {
    int32_t place = (int32_t)((size_t)((const char *)some - (const char *)dealt->chunks) / sizeof(sp_coded_item));
    for (const sp_coded_item *item = some->items, *end = item + some->count; item < end; item++) {
      slots[--buckets[item->key & mask]] = place++;
    }
  }
  return true;
}

/* Fetches the sorted items four at a time, up to `end`, and turns them into columns. */
SP_FASTER_OUT_OF_LINE static void gather(sp_level *level, dealer *dealt, int32_t end) {
  const sp_i32x4 *pool = (const sp_i32x4 *)dealt->chunks;
  uint32_t *centers = level->centers, *sizes = level->sizes, *keys = level->keys;
  int32_t *slots = level->slots, at = dealt->gathered;
  sp_i16x8 largest = (sp_i16x8)sp_i32x4_splat((int32_t)level->largest);
  for (; at + 4 <= end; at += 4) {
    sp_i32x4 a = sp_i32x4_load(pool + slots[at]), b = sp_i32x4_load(pool + slots[at + 1]);
    sp_i32x4 c = sp_i32x4_load(pool + slots[at + 2]), d = sp_i32x4_load(pool + slots[at + 3]);
    sp_i32x4 boxes[] = {sp_interleave_low(a, b), sp_interleave_low(c, d)};
    sp_i32x4 names[] = {sp_interleave_high(a, b), sp_interleave_high(c, d)};
    sp_i32x4 four_sizes = sp_second_halves(boxes[0], boxes[1]);
    largest = sp_i16x8_max(largest, (sp_i16x8)four_sizes);
    sp_i32x4_store(centers + at, sp_first_halves(boxes[0], boxes[1]));
    sp_i32x4_store(sizes + at, four_sizes);
    sp_i32x4_store(keys + at, sp_first_halves(names[0], names[1]));
    sp_i32x4_store(slots + at, sp_second_halves(names[0], names[1]));
  }
  largest = sp_i16x8_max(largest, (sp_i16x8)SP_SHUFFLE(largest, largest, 2, 3, 0, 1));
  largest = sp_i16x8_max(largest, (sp_i16x8)SP_SHUFFLE(largest, largest, 1, 0, 3, 2));
  level->largest = ((sp_u32x4)largest)[0];
  dealt->gathered = at;
}

/* False if the cells are too crowded. */
static bool sort(sp_level *level, dealer *dealt, const sp_item_list *items, sp_item_list *unfit) {
  uint32_t last_section = level->mask >> dealt->bits;
  sp_coded_item *spare = dealt->spare++->items;
  level->largest = unfit->count = level->count = 0;
  for (uint32_t number = 0; number <= last_section; number++) dealt->sections[number] = (section){0};
  for (int32_t first = 0; first < items->count; first += CHUNK) {
    if (last_section > 0) {
      deal(dealt, spare, encode(level, dealt, items, first, spare, unfit), level->mask);
    } else {
      add_chunk(dealt, dealt->sections);
      dealt->sections->next = encode(level, dealt, items, first, dealt->sections->next, unfit);
    }
  }
  for (uint32_t number = 0; number <= last_section; number++) {
    if (!sort_section(level, dealt, number)) return false;
    gather(level, dealt, level->count);
  }
  /* A step may read past the last item, and finds there one from outside the window. A run that passes the end of the
   * table looks unfinished. */
  *spare = (sp_coded_item){.key = sp_key_at(&level->subcells, level->subcells.window) - 2 * level->subcells.stride,
                           .slot = SP_PADDING | SP_DOUBTFUL};
  memset(level->slots + level->count, 0, (SP_MOST_PER_STEP + 4) * sizeof *level->slots);
  gather(level, dealt, level->count + SP_MOST_PER_STEP + 4);
  level->starts[level->mask + 1] = level->count;
  for (uint32_t past = 2; past < PAST_THE_TABLE; past++) level->starts[level->mask + past] = INT32_MAX;
  level->crowding = (dealt->squares - level->count) / items->count;
  return true;
}

/* A golden fraction spreads the rows evenly over the table. A stride near 2^16 keeps the keys in the window distinct.
 */
static uint32_t stride_for(uint32_t buckets) {
  return 1 | (uint32_t)(buckets <= 1 << 16 ? 0x1p16 + buckets * (1 - GOLDEN) : buckets / ((buckets >> 16) + GOLDEN));
}

static void lay_cells(sp_level *level, sp_f64x2 cell, const sp_cell_guess *guess) {
  sp_subcells *subcells = &level->subcells;
  double reach = guess->purpose.reach, cell_area = cell[0] * cell[1];
  level->round = guess->purpose.round;
  subcells->kept = (sp_u32x4){0xffff, 0xffff, 0xffff, level->round ? 0 : 0xffff};
  subcells->per_unit = SP_SUBCELLS / cell;
  /* Rounded up, with one more for the rounding of the two sides that face each other. */
  subcells->max_rounder =
      SP_ROUNDER + (reach > 0 ? sp_widest_gap(reach) * subcells->per_unit + 1.625 : sp_f64x2_splat(0));
  /* In a crowd, narrower columns leave fewer candidates at the ends of a run. */
  int32_t halvings = (cell_area > 0.9 * guess->area_per_item) + (cell_area > 3.5 * guess->area_per_item);
  level->columns = 1U << halvings;
  subcells->column_bits = SP_SUBCELL_BITS - halvings;
  subcells->stride = stride_for(level->mask + 1);
  /* The window holds the median item, and lies towards the middle in case there are two clusters. */
  subcells->window_size = (sp_i64x2){SP_WINDOW_CELLS << subcells->column_bits, SP_WINDOW_CELLS << SP_SUBCELL_BITS};
  sp_f64x2 size = {SP_WINDOW_CELLS << subcells->column_bits, SP_WINDOW_CELLS << SP_SUBCELL_BITS};
  sp_f64x2 shift =
      sp_f64x2_min(0.45 * size, sp_f64x2_max(-0.45 * size, (guess->middle - guess->median) * subcells->per_unit));
  subcells->window = (sp_i64x2)(guess->median * subcells->per_unit + shift - size / 2 + SP_ROUNDER);
}

/* The corner is a multiple of 2^15 subcells, so the 16 bits of a center are the same counted from there. */
static void lay_frame(sp_level *level, const dealer *dealt, const sp_cell_guess *guess) {
  const sp_subcells *subcells = &level->subcells;
  sp_i64x2 low = (sp_i64x2)dealt->low, high = (sp_i64x2)dealt->high, corner = low & -(1 << 15);
  level->has_strays = sp_any_bit(sp_outside_window(subcells, low) | sp_outside_window(subcells, high));
  sp_level_frame *frame = &level->frame;
  int32_t width = (int32_t)(level->largest & 0xffff), height = (int32_t)(level->largest >> 16);
  /* A circle's two sizes may round differently. */
  frame->overhang = level->round ? sp_i32x4_splat(width + 2) : (sp_i32x4){width, height, width, height};
  frame->rounder = SP_ROUNDER - ((sp_f64x2)corner - SP_ROUNDER);
  frame->low = sp_low_words(low - corner, low - corner);
  frame->high = sp_low_words(high - corner, high - corner);
  frame->key = sp_key_at(subcells, corner);
  frame->crowding = (int32_t)(1.1 * sp_min(SP_MOST_PER_STEP, level->crowding) * (1 << (24 - subcells->column_bits)));
  /* The sample's figure is rough, and that of the whole extent is right unless a few items lie far out. */
  sp_f64x2 extent = dealt->high - dealt->low;
  double sampled = sqrt(guess->area_per_item) * subcells->per_unit[0],
         even = sqrt(extent[0] * extent[1] / level->count);
  frame->spacing =
      (int32_t)sp_min(SP_SUBCELLS * SP_WINDOW_CELLS, even > sampled / 2 && even < 1.6 * sampled ? even : sampled);
  double free_path = (double)frame->spacing * frame->spacing / (width + 1);
  frame->free_path = (int32_t)sp_min(3 * SP_SUBCELLS, SP_SUBCELLS / 2.0 + free_path);
}

bool sp_fill_level(sp_level *level, sp_item_list *items, const sp_cell_guess *guess) {
  uint32_t buckets = MIN_BUCKETS;
  while (buckets < items->count * BUCKETS_PER_ITEM && buckets < MAX_BUCKETS) buckets *= 2;
  int32_t bits = __builtin_ctz(buckets <= CACHED_BUCKETS ? buckets : SECTION_BUCKETS);
  while (buckets >> bits > MAX_SECTIONS) bits++;
  size_t padded = (size_t)items->count + SP_MOST_PER_STEP + 4;
  level->mask = buckets - 1;
  chunk *chunks = sp_alloc_array(padded / CHUNK + (buckets >> bits) + 1, sizeof *chunks);
  sp_item_list unfit = {items->items, sp_alloc_array((size_t)items->count, sizeof *unfit.slots), 0};
  /* It comes last, so that a tree can later have its room together with all that lies beyond. */
  level->starts = sp_alloc_array(padded + (buckets + PAST_THE_TABLE) / 4, sizeof(sp_coded_item));
  bool allocated = level->starts && chunks && unfit.slots;
  bool has_choice = 2 * guess->snug[0] * guess->snug[1] < guess->roomy[0] * guess->roomy[1];
  if (allocated) {
    level->centers = (uint32_t *)level->starts + buckets + PAST_THE_TABLE;
    level->sizes = level->centers + padded;
    level->keys = level->sizes + padded;
    level->slots = (int32_t *)level->keys + padded;
  }
  for (bool snug = false, sorted = false; allocated && !sorted; snug = true) {
    lay_cells(level, snug ? guess->snug : guess->roomy, guess);
    section sections[MAX_SECTIONS];
    dealer dealt = {.chunks = chunks,
                    .spare = chunks,
                    .bits = bits,
                    .most_squares = has_choice && !snug ? (SP_MOST_CROWDING + 1.0) * items->count : INFINITY,
                    .takes_strays = !guess->purpose.searches,
                    .low = sp_f64x2_splat(DBL_MAX),
                    .sections = sections};
    sorted = sort(level, &dealt, items, &unfit);
    if (sorted) lay_frame(level, &dealt, guess);
  }
  sp_free(chunks);
  if (!allocated) {
    sp_free_level(level);
    sp_free(unfit.slots);
    return false;
  }
  sp_free(items->slots);
  /* The list may be kept, and most of its room is spare. */
  if (items->count > CHUNK) {
    sp_resize((void *)&unfit.slots, (size_t)unfit.count, (size_t)unfit.count, sizeof *unfit.slots);
  }
  *items = unfit;
  return true;
}
