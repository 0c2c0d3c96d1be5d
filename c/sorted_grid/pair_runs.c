/* Finding the runs of candidates: for the filed items among themselves, and for any other item that probes the level.
 */
#include "sorted_grid/pair_search.h"

enum {
  /* A wider probe is taken in pieces, since its candidates must be within 2^15 of its center. */
  PIECE = 8 * SP_SUBCELLS,
  ROUND_ANY_PIECE = 0x7fff - SP_SUBCELLS - SP_OUTER_BAND,
  WORK_PER_PIECE = 64,
};

/* A run's first four words. */
SP_INLINE sp_i32x4 head_of(const sp_pair_search *search, uint32_t center, uint32_t size, int32_t slot) {
  return (sp_i32x4){(int32_t)center, (int32_t)size + (search->round ? SP_OUTER_BAND : 0), slot | search->mark,
                    sp_sure_slack(search->round, size, search->level.largest)};
}

SP_INLINE sp_run *add_run(sp_run *next, sp_i32x4 head, uint32_t key, uint32_t cells, int32_t first, int32_t end) {
  memcpy(next, &head, sizeof head);
  next->key = key + SP_SIGNED;
  next->cells = cells + SP_SIGNED;
  next->first = first;
  next->end = end;
  return next + (first < end);
}

/* A run that passes the end of the table goes on from its start. */
SP_INLINE sp_run *add_cells(const sp_level *level, sp_run *next, sp_i32x4 head, uint32_t key, uint32_t cells,
                            int32_t first) {
  uint32_t before_end = level->mask + 1 - (key & level->mask);
  if (__builtin_expect(cells > before_end, false)) {
    next = add_run(next, head, key + before_end, cells - before_end, 0, level->starts[cells - before_end]);
    cells = before_end;
  }
  return add_run(next, head, key, cells, first, level->starts[(key & level->mask) + cells]);
}

SP_INLINE bool make_room(sp_pair_search *search) {
  return search->next_run < search->runs + 2 * SP_BATCH || sp_test_runs(search, SP_BATCH);
}

bool sp_add_neighbours(sp_pair_search *search, int32_t item, int32_t beside, int32_t below) {
  const sp_level *level = &search->level;
  uint32_t key = level->keys[item], lower = key + level->subcells.stride - level->columns;
  sp_i32x4 head = head_of(search, level->centers[item], level->sizes[item], level->slots[item]);
  sp_run *next = add_cells(level, search->next_run, head, key, level->columns + 1, item + 1 + beside);
  search->next_run =
      add_cells(level, next, head, lower, 2 * level->columns + 1, level->starts[lower & level->mask] + below);
  return make_room(search);
}

/* A side that is far beyond every filed item is brought nearer. */
SP_INLINE sp_i64x2 in_subcells(const double *corner, sp_f64x2 per_unit, sp_f64x2 rounder) {
  sp_f64x2 far = sp_f64x2_splat(0x1p48);
  return (sp_i64x2)(sp_f64x2_max(-far, sp_f64x2_min(far, sp_f64x2_load(corner) * per_unit)) + rounder);
}

/* Subcells are the bits of positive doubles, which order as they do. */
SP_INLINE sp_i64x2 least_of(sp_i64x2 a, sp_i64x2 b) { return (sp_i64x2)sp_f64x2_min((sp_f64x2)a, (sp_f64x2)b); }
SP_INLINE sp_i64x2 most_of(sp_i64x2 a, sp_i64x2 b) { return (sp_i64x2)sp_f64x2_max((sp_f64x2)a, (sp_f64x2)b); }

/* Adds a run for each row from the point `first` to `last`. Most probes have two or three, so the loop always takes
 * three turns, and those past the last row add nothing. */
SP_INLINE sp_run *add_rows(const sp_level *level, sp_run *next, sp_i32x4 head, sp_i64x2 first, sp_i64x2 last) {
  int32_t bits = level->subcells.column_bits,
          rows = (int32_t)((last[1] >> SP_SUBCELL_BITS) - (first[1] >> SP_SUBCELL_BITS));
  uint32_t key = sp_key_at(&level->subcells, first), cells = (uint32_t)((last[0] >> bits) - (first[0] >> bits)) + 1;
  for (int32_t row = 0, last_turn = rows < 2 ? 2 : rows; row <= last_turn; row++, key += level->subcells.stride) {
    sp_run *added = add_cells(level, next, head, key, cells, level->starts[key & level->mask]);
    next = row <= rows ? added : next;
  }
  return next;
}

/* Takes a wide probe a square piece at a time, with its box cut off where no item filed in the piece can reach. */
static bool probe_in_pieces(sp_pair_search *search, const sp_items *items, sp_i64x2 first, sp_i64x2 min, sp_i64x2 max,
                            int32_t slot) {
  const sp_level *level = &search->level;
  first &= -SP_SUBCELLS;
  sp_i64x2 pieces = (max - first) / PIECE + 1;
  if (sp_any_bit((max - first) & -level->subcells.window_size) || pieces[0] * pieces[1] > level->count / 8) {
    return sp_probe_each(search, (sp_item_list){items, &slot, 1},
                         (sp_item_list){.slots = level->slots, .count = level->count}, false);
  }
  for (sp_i64x2 corner = first; corner[1] <= max[1]; corner[1] += PIECE) {
    for (corner[0] = first[0]; corner[0] <= max[0]; corner[0] += PIECE) {
      sp_coded_item piece;
      sp_i64x2 far = corner + PIECE + SP_SUBCELLS;
      sp_code_box(&piece, least_of(far, most_of(min, corner - 1)), least_of(max, far), level->subcells.kept);
      /* A piece of a circle is no circle. One round the whole piece lets the exact test decide. */
      sp_i32x4 head = head_of(search, piece.center, search->round ? ROUND_ANY_PIECE : piece.size,
                              search->round ? slot | SP_DOUBTFUL : slot);
      search->next_run = add_rows(level, search->next_run, head, corner, least_of(max, corner + PIECE - 1));
      if (!make_room(search)) return false;
    }
  }
  return sp_spend_work(search, WORK_PER_PIECE * pieces[0] * pieces[1]);
}

bool sp_probe_filed_items(sp_pair_search *search, sp_item_list probes) {
  const sp_level level = search->level; /* a copy, which the stores below cannot alias */
  const sp_subcells *subcells = &level.subcells;
  /* An item is filed by its first corner, so it can reach in from above or from the left. */
  sp_i64x2 overhang = {level.frame.overhang[0], level.frame.overhang[1]};
  const sp_box *bounds = probes.items->bounds;
  for (int32_t i = 0; i < probes.count; i++) {
    int32_t slot = sp_slot_at(probes, i);
    sp_i64x2 min = in_subcells(&bounds[slot].min_x, subcells->per_unit, sp_f64x2_splat(SP_ROUNDER));
    sp_i64x2 max = in_subcells(&bounds[slot].max_x, subcells->per_unit, subcells->max_rounder);
    sp_i64x2 outside = sp_outside_window(subcells, min) | sp_outside_window(subcells, max), wide = (max - min) & -PIECE;
    if (__builtin_expect(sp_any_bit(outside | wide), false)) {
      slot |= sp_any_bit(outside) ? SP_DOUBTFUL : 0;
      if (sp_any_bit(wide)) {
        if (!probe_in_pieces(search, probes.items, min - overhang, min, max, slot)) return false;
        continue;
      }
    }
    sp_coded_item coded;
    sp_code_box(&coded, min, max, subcells->kept);
    search->next_run =
        add_rows(&level, search->next_run, head_of(search, coded.center, coded.size, slot), min - overhang, max);
    if (!make_room(search)) return false;
  }
  return true;
}
