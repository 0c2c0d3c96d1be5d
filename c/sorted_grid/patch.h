/* The walk over a patch of a level, which is a rectangle of cells. Each row of it is one run of items. The quick walk
 * reads them four at a time, and tells where each is from a chosen center. A plain walk takes the rare rows that do not
 * suit it.
 *
 * Places are in subcells from the level's frame, and a box of them is one vector: min x, min y, max x, max y. Offsets
 * and sizes are in half subcells, as in a coded item. For a patch too wide for 16 bits, they are all shifted right. */
#ifndef SP_SORTED_GRID_PATCH_H
#define SP_SORTED_GRID_PATCH_H

#include "sorted_grid/levels.h"

enum {
  /* Places are cut off here, far outside the window. */
  SP_FARTHEST_PLACE = 1 << 28,
  /* Rounding puts a distance and a reach less than this far out between them; or twice this, after a shift. */
  SP_BAND = 6,
};

/* A point in subcells, plus SP_ROUNDER. */
SP_INLINE sp_f64x2 sp_rounded(const sp_level *level, const double *point) {
  return sp_f64x2_load(point) * level->subcells.per_unit + level->frame.rounder;
}

SP_INLINE sp_i64x2 sp_cut_off(sp_f64x2 rounded) {
  rounded = sp_f64x2_max(rounded, sp_f64x2_splat(SP_ROUNDER - SP_FARTHEST_PLACE));
  return (sp_i64x2)sp_f64x2_min(rounded, sp_f64x2_splat(SP_ROUNDER + SP_FARTHEST_PLACE));
}

SP_INLINE bool sp_any_lane(sp_i32x4 lanes) { return sp_i32x4_signs(lanes) != 0; }
SP_INLINE sp_i32x4 sp_swap_corners(sp_i32x4 box) { return SP_SHUFFLE(box, box, 2, 3, 0, 1); }
SP_INLINE sp_i32x4 sp_i32x4_abs(sp_i32x4 a) { return sp_i32x4_max(a, -a); }
SP_INLINE bool sp_is_cut_off(sp_i32x4 places) { return sp_any_lane(sp_i32x4_abs(places) >= SP_FARTHEST_PLACE); }

/* Where the first corners are of the items that can touch the box. It may be empty. */
SP_INLINE sp_i32x4 sp_corners_near(const sp_level *level, sp_i32x4 box) {
  const sp_level_frame *frame = &level->frame;
  return SP_SHUFFLE(sp_i32x4_max(box - frame->overhang, frame->low), sp_i32x4_min(box, frame->high), 0, 1, 6, 7);
}

SP_INLINE bool sp_holds_nothing(sp_i32x4 box) { return (sp_i32x4_signs(sp_swap_corners(box) - box) & 3) != 0; }

typedef struct sp_patch {
  int32_t column, row, columns, rows;
} sp_patch;

SP_INLINE sp_patch sp_patch_under(const sp_level *level, sp_i32x4 box) {
  int32_t bits = level->subcells.column_bits, column = box[0] >> bits, row = box[1] >> SP_SUBCELL_BITS;
  return (sp_patch){column, row, (box[2] >> bits) - column + 1, (box[3] >> SP_SUBCELL_BITS) - row + 1};
}

SP_INLINE bool sp_patch_contains(sp_patch outer, sp_patch inner) {
  return (inner.column >= outer.column) & (inner.column + inner.columns <= outer.column + outer.columns) &
         (inner.row >= outer.row) & (inner.row + inner.rows <= outer.row + outer.rows);
}

/* The patch without the columns of `done`, which are at one end of it if at all. */
SP_INLINE sp_patch sp_patch_beside(sp_patch patch, sp_patch done) {
  int32_t first = patch.column, end = first + patch.columns, done_end = done.column + done.columns;
  bool is_after = done.column <= first;
  first = (is_after & (done_end > first)) ? done_end : first;
  end = (!is_after & (done.column < end)) ? done.column : end;
  return (sp_patch){first, patch.row, end > first ? end - first : 0, patch.rows};
}

/* Roughly the time that a walk takes for the patch itself, in quick tests. Far cells that share its buckets add to it.
 */
SP_INLINE int32_t sp_patch_work(sp_patch patch) {
  enum { WORK_PER_ROW = 10 };
  return patch.rows * (WORK_PER_ROW + (patch.columns >> 1));
}

/* Past this, a scan of the level is quicker. */
SP_INLINE int64_t sp_most_work(const sp_level *level) { return 4 * (int64_t)level->count + 256; }

/* The shift for a patch whose items' first corners are within this many subcells of the center, on each axis. It leaves
 * room for a query of that size too. */
SP_INLINE int32_t sp_shift_for(int32_t farthest) {
  enum { ROOM = 15000, CELL_AND_ITEM = 3 * SP_SUBCELLS / 2 };
  if (__builtin_expect(farthest < ROOM - CELL_AND_ITEM, true)) return 0;
  return 32 - __builtin_clz((uint32_t)(farthest + CELL_AND_ITEM) / ROOM);
}

/* The low 16 bits of each of x, y, x, y, as a pair in every word. */
SP_INLINE sp_u16x8 sp_in_every_word(sp_i32x4 numbers) {
  return (sp_u16x8)SP_SHUFFLE_HALVES(numbers, 0, 2, 0, 2, 0, 2, 0, 2);
}

SP_INLINE uint32_t sp_key_of_cell(const sp_level *level, int32_t column, int32_t row) {
  return level->frame.key + (uint32_t)row * level->subcells.stride + (uint32_t)column;
}

typedef struct sp_walk {
  const sp_level *level;
  const char *centers;
  size_t to_next; /* from the centers to the sizes, and from those to the keys and on to the slots */
  int32_t span, shift;
  sp_i32x4 center; /* x, y, x, y in half subcells */
  sp_u16x8 coded_center;

  /* The present run. */
  int32_t column, row;
  const char *at, *end;     /* among the centers */
  sp_i32x4 key, cell_count; /* both plus SP_SIGNED */
} sp_walk;

/* Each run is read for at least as many items as are likely in `width` subcells. That spares a branch that cannot be
 * predicted. */
SP_INLINE sp_walk sp_start_walk(const sp_level *level, sp_i32x4 center, int32_t shift, int32_t width) {
  int64_t span = 2 + ((int64_t)width * level->frame.crowding >> 24);
  return (sp_walk){level,
                   (const char *)level->centers,
                   (size_t)((const char *)level->sizes - (const char *)level->centers),
                   span < SP_MOST_PER_STEP ? (int32_t)span : 1,
                   shift,
                   center,
                   .coded_center = sp_in_every_word(center)};
}

/* `key` is that of the first cell. False if the cells pass the end of the table. */
SP_INLINE bool sp_begin_run(sp_walk *walk, uint32_t key, int32_t column, int32_t row, int32_t cells) {
  const sp_level *level = walk->level;
  uint32_t bucket = key & level->mask;
  if (__builtin_expect(bucket + (uint32_t)cells - 1 > level->mask && cells > 0, false)) return false;
  int32_t first = level->starts[bucket], end = level->starts[bucket + (uint32_t)cells];
  walk->at = walk->centers + 4 * (size_t)first;
  walk->end = walk->centers + 4 * (size_t)(end > first + walk->span ? end : first + walk->span);
  walk->key = sp_i32x4_splat((int32_t)(key + SP_SIGNED));
  walk->cell_count = sp_i32x4_splat(INT32_MIN + cells);
  walk->column = column;
  walk->row = row;
  return true;
}

/* Each lane of `counted` is a count, negated. */
SP_INLINE void sp_count_walk(sp_query *query, int32_t cells, sp_i32x4 counted) {
  counted += sp_swap_corners(counted);
  query->stats.nodes_entered += (uint32_t)cells;
  query->stats.items_tested += (uint32_t) - (counted[0] + counted[1]);
}

typedef struct sp_four_items {
  sp_i32x4 in_cells; /* a run is read past its end, and far cells share its buckets */
  sp_i32x4 slots;
  sp_i16x8 offsets;
  sp_u16x8 sizes;
} sp_four_items;

/* `wide` says whether the walk has a shift. */
SP_INLINE sp_four_items sp_read_four(sp_walk *walk, bool wide) {
  const char *at = walk->at;
  walk->at += 16;
  sp_u16x8 centers = (sp_u16x8)sp_i32x4_load(at), sizes = (sp_u16x8)sp_i32x4_load(at + walk->to_next);
  sp_u32x4 columns = (sp_u32x4)sp_i32x4_load(at + 2 * walk->to_next) - (sp_u32x4)walk->key;
  sp_four_items four = {(sp_i32x4)columns < walk->cell_count, sp_i32x4_load(at + 3 * walk->to_next),
                        (sp_i16x8)(centers - walk->coded_center), sizes};
  if (wide) {
    /* The 16 bits place an item only from the corner of its own cell. This multiplies, because Clang may do a shift by
     * a variable one lane at a time. */
    uint32_t up = 0x10000U >> walk->shift;
    sp_i16x8 down = (sp_i16x8)sp_i32x4_splat((int32_t)(up / 2 * 0x10001));
    sp_u32x4 x = (columns + (uint32_t)walk->column) * (2U << walk->level->subcells.column_bits);
    uint32_t y = (uint32_t)walk->row << (SP_SUBCELL_BITS + 1);
    sp_u16x8 in_cell = centers - (sp_u16x8)((x & 0xffff) | y << 16);
    sp_u32x4 to_cell =
        ((x - (uint32_t)walk->center[0]) * up >> 16) | ((y - (uint32_t)walk->center[1]) * up & 0xffff0000);
    four.offsets = (sp_i16x8)((sp_u16x8)to_cell + (sp_u16x8)sp_i16x8_scale((sp_i16x8)in_cell, down));
    four.sizes = (sp_u16x8)sp_i16x8_scale((sp_i16x8)sizes, down);
  }
  return four;
}

/* The plain walk, which a trace takes too. It offers the query all the items of each cell that is not in `done`, with
 * no quick test, until a search is over. */
void sp_offer_patch(const sp_level *level, sp_query *query, sp_patch patch, sp_patch done);

#endif
