/* Pairs among the pair grid's small items. */
#include "pair_grid/pair_grid_exact.h"

/* Turns a code into the one that others are subtracted from: its max x, max y, ~min x and ~min y. */
SP_INLINE uint32_t probe_of(uint32_t code) { return ~(code >> 16 | code << 16); }

/* For two items that passed the quick test: whether they are truly neighbours and no two facing sides share
 * a subcell. */
SP_INLINE bool overlap_is_proven(const sp_pair_grid *grid, int32_t item, int32_t other) {
  uint32_t apart = grid->sorted[other].key - grid->sorted[item].key;
  uint32_t differing = probe_of(grid->codes[item]) ^ grid->codes[other];
  bool has_level_side = (differing - 0x01010101U) & ~differing & 0x80808080U;
  return grid->can_prove & ((apart <= 1) | (apart - grid->stride + 1 <= 2)) & !has_level_side;
}

/* Turns the waiting groups into candidates. Returns the emptied batch. */
SP_FASTER_OUT_OF_LINE static sp_survivors *unpack_groups(sp_pair_search *search, const sp_survivors *end) {
  const sp_pair_grid grid = search->grid; /* a copy, which the stores below cannot alias */
  int32_t count = search->candidate_count;
  for (const sp_survivors *group = search->groups; group < end; group++) {
    uint32_t lanes = group->lanes;
    do {
      uint32_t lane = (uint32_t)sp_first_lane(lanes);
      int32_t other = group->firsts[lane / SP_CODE_GROUP] + (int32_t)(lane % SP_CODE_GROUP);
      int32_t mark = SP_PROVEN & -(int32_t)overlap_is_proven(&grid, group->item, other);
      count = sp_add_candidate(search, count, grid.sorted[group->item].slot, grid.sorted[other].slot | mark, true);
      lanes &= lanes - 1;
    } while (lanes != 0);
  }
  search->candidate_count = count;
  return search->groups;
}

/* A lane is 0 unless the code lies beyond the probe on some side. */
SP_INLINE sp_i32x4 four_failing(const uint32_t *codes, sp_u8x16 probe) {
  return (sp_i32x4)(probe - (sp_u8x16)sp_i32x4_load(codes)) & (int32_t)0x80808080;
}

/* The quick test of an item against those lanes of two groups of others that are set in `tested.lanes`. */
SP_INLINE sp_survivors *test_groups(const uint32_t *codes, sp_survivors *next, sp_survivors tested,
                                    uint32_t forced_lanes) {
  sp_u8x16 probe = (sp_u8x16)sp_i32x4_splat((int32_t)probe_of(codes[tested.item]));
  const uint32_t *first = codes + tested.firsts[0], *second = codes + tested.firsts[1];
  tested.lanes &= forced_lanes | sp_zero_lanes(four_failing(first, probe), four_failing(first + 4, probe),
                                               four_failing(second, probe), four_failing(second + 4, probe));
  *next = tested;
  return next + (tested.lanes != 0);
}

SP_FASTER_OUT_OF_LINE static sp_survivors *test_run(sp_pair_search *search, sp_survivors *next, int32_t item,
                                                    int32_t first, int32_t end) {
  search->query->stats.items_tested += (uint32_t)(end - first);
  for (; first < end; first += 2 * SP_CODE_GROUP) {
    uint32_t lanes = sp_first_lanes(end - first < 2 * SP_CODE_GROUP ? end - first : 2 * SP_CODE_GROUP);
    next = test_groups(search->grid.codes, next, (sp_survivors){item, {first, first + SP_CODE_GROUP}, lanes},
                       search->forced_lanes);
    next = next < search->groups + SP_BATCH ? next : unpack_groups(search, next);
  }
  return next;
}

/* An item's candidates are the rest of its bucket and the next one, and the three below them. */
SP_INLINE uint32_t first_bucket_below(const sp_pair_grid *grid, uint32_t bucket) {
  return (bucket + grid->stride - 1) & grid->mask;
}

static sp_survivors *pair_crowded_item(sp_pair_search *search, sp_survivors *next, int32_t item) {
  const sp_pair_grid *grid = &search->grid;
  uint32_t bucket = grid->sorted[item].key & grid->mask, below = first_bucket_below(grid, bucket);
  next = test_run(search, next, item, item + 1, grid->starts[bucket + 2]);
  next = test_run(search, next, item, grid->starts[below], grid->starts[below + 3]);
  /* A run that passes the end of the table goes on from its start. */
  if (bucket == grid->mask || below + 2 > grid->mask) {
    next = test_run(search, next, item, 0, grid->starts[(bucket == grid->mask ? bucket + 2 : below + 3) & grid->mask]);
  }
  return next;
}

/* The hottest loop. It calls nothing, and leaves the items that need more than one quick test to pair_crowded_item.
 * Returns how many those are. */
SP_FASTER_OUT_OF_LINE static int32_t pair_stretch(sp_pair_search *search, int32_t item, int32_t end) {
  const sp_pair_grid grid = search->grid;
  sp_survivors *next = search->groups;
  int32_t *crowded = search->crowded;
  uint32_t forced_lanes = search->forced_lanes, tested = 0;
  for (; item < end; item++) {
    uint32_t bucket = grid.sorted[item].key & grid.mask, below = first_bucket_below(&grid, bucket);
    const int32_t *here = grid.starts + bucket, *under = grid.starts + below;
    int32_t beside_count = here[2] - item - 1, below_count = under[3] - under[0];
    if ((beside_count | below_count) >= SP_CODE_GROUP || bucket == grid.mask || below + 2 > grid.mask) {
      *crowded++ = item;
      continue;
    }
    tested += (uint32_t)(beside_count + below_count);
    uint32_t lanes = sp_first_lanes(beside_count) | sp_first_lanes(below_count) << SP_CODE_GROUP;
    next = test_groups(grid.codes, next, (sp_survivors){item, {item + 1, under[0]}, lanes}, forced_lanes);
  }
  search->query->stats.items_tested += tested;
  unpack_groups(search, next);
  return (int32_t)(crowded - search->crowded);
}

bool sp_pair_grid_pair_small(sp_pair_search *search) {
  bool going = true;
  for (int32_t first = 0, count = search->grid.small_count, end; going && first < count; first = end) {
    end = count - first < SP_BATCH ? count : first + SP_BATCH;
    sp_survivors *next = search->groups;
    for (int32_t i = 0, crowded_count = pair_stretch(search, first, end); i < crowded_count; i++) {
      next = pair_crowded_item(search, next, search->crowded[i]);
    }
    unpack_groups(search, next);
    sp_test_batch(search);
    going = !sp_should_stop_pairing(search);
  }
  return going;
}
