/* The walk over a patch of a level, which is a rectangle of cells. Each row of it is one run of items, or two where it
 * passes the end of the table. The walk reads them four at a time, and tells where each is from a chosen center.
 *
 * Places are in subcells from the level's frame, and a box of them is one vector: min x, min y, max x, max y. Offsets
 * and sizes are in half subcells, as in a coded item. For a patch too wide for 16 bits, they are all shifted right. */
#ifndef SP_SORTED_GRID_PATCH_H
#define SP_SORTED_GRID_PATCH_H

#include "sorted_grid/sorted_grid.h"

enum {
  /* Places are cut off here, far outside the window. */
  SP_FARTHEST_PLACE = 1 << 28,
  /* Rounding puts a distance and a reach less than this far out between them; or twice this, after a shift. */
  SP_BAND = 6,
};

SP_INLINE sp_i64x2 sp_place_of(const sp_level *level, sp_f64x2 point) {
  sp_f64x2 place = point * level->subcells.per_unit + level->frame.rounder;
  place = sp_f64x2_max(place, sp_f64x2_splat(SP_ROUNDER - SP_FARTHEST_PLACE));
  return (sp_i64x2)sp_f64x2_min(place, sp_f64x2_splat(SP_ROUNDER + SP_FARTHEST_PLACE));
}

SP_INLINE bool sp_any_lane(sp_i32x4 lanes) { return sp_i32x4_signs(lanes) != 0; }
SP_INLINE sp_i32x4 sp_swap_corners(sp_i32x4 box) { return SP_SHUFFLE(box, box, 2, 3, 0, 1); }
SP_INLINE bool sp_is_cut_off(sp_i32x4 places) {
  return sp_any_lane(sp_i32x4_max(places, -places) >= SP_FARTHEST_PLACE);
}

/* Where the first corners are of the items that can touch the box. It may be empty. */
SP_INLINE sp_i32x4 sp_corners_near(const sp_level *level, sp_i32x4 box) {
  const sp_level_frame *frame = &level->frame;
  return SP_SHUFFLE(sp_i32x4_max(box - frame->overhang, frame->low), sp_i32x4_min(box, frame->high), 0, 1, 6, 7);
}

SP_INLINE bool sp_is_empty_patch(sp_i32x4 box) { return (sp_i32x4_signs(sp_swap_corners(box) - box) & 3) != 0; }

/* The first column and row under a box, and the last. */
SP_INLINE sp_i32x4 sp_patch_under(const sp_level *level, sp_i32x4 box) {
  return SP_SHUFFLE(box >> level->subcells.column_bits, box >> SP_SUBCELL_BITS, 0, 5, 2, 7);
}

/* Roughly the time that a walk takes for the patch itself, in quick tests. Far cells that share its buckets add to it.
 */
SP_INLINE int64_t sp_patch_work(sp_i32x4 patch) {
  enum { WORK_PER_ROW = 10 };
  return (int64_t)(patch[3] - patch[1] + 1) * (WORK_PER_ROW + (patch[2] - patch[0]) / 2);
}

/* Past this, a scan of the level is quicker. */
SP_INLINE int64_t sp_most_work(const sp_level *level) { return 4 * (int64_t)level->count + 256; }

typedef struct sp_center {
  sp_i32x4 coded; /* in every lane */
  int32_t x, y;   /* in half subcells */
  int32_t shift, band;
} sp_center;

/* The middle of `box`, as a center for the items whose first corners are in or near `corners`. Offsets from it have
 * room for the box's own size. */
SP_INLINE sp_center sp_center_of(sp_i32x4 box, sp_i32x4 corners) {
  enum { ROOM = 30000, CELL_AND_ITEM = 3 * SP_SUBCELLS };
  sp_i32x4 middle = box + sp_swap_corners(box), offsets = 2 * corners - middle;
  sp_i32x4 far = sp_i32x4_max(sp_i32x4_max(offsets, -offsets), sp_swap_corners(box) - box) + CELL_AND_ITEM;
  int32_t coded = (int32_t)sp_as_halves((sp_u32x4)middle & 0xffff);
  sp_center center = {sp_i32x4_splat(coded), middle[0], middle[1], 0, SP_BAND};
  if (__builtin_expect(sp_any_lane(far >= ROOM), false)) {
    center.shift =
        32 - __builtin_clz((uint32_t)((far[0] / ROOM) | (far[1] / ROOM) | (far[2] / ROOM) | (far[3] / ROOM)));
    center.band = 2 * SP_BAND;
  }
  return center;
}

typedef struct sp_walk {
  const sp_level *level;
  int32_t first_column, end_column, last_row;
  int32_t column, row, cells; /* of the present run */
  int32_t at, end;            /* its items */
  sp_i32x4 key, cell_count;   /* both plus SP_SIGNED */
  sp_i32x4 tested;
} sp_walk;

/* The patch is not empty. */
SP_INLINE sp_walk sp_walk_over(const sp_level *level, sp_i32x4 patch) {
  return (sp_walk){level, patch[0], patch[2] + 1, patch[3], .column = patch[2] + 1, .row = patch[1] - 1};
}

SP_INLINE uint32_t sp_key_of_cell(const sp_level *level, int32_t column, int32_t row) {
  return level->frame.key + (uint32_t)row * level->subcells.stride + (uint32_t)column;
}

SP_INLINE bool sp_next_run(sp_walk *walk, sp_query *query) {
  const sp_level *level = walk->level;
  walk->column += walk->cells;
  if (__builtin_expect(walk->column == walk->end_column, true)) {
    if (walk->row++ == walk->last_row) return false;
    walk->column = walk->first_column;
  }
  uint32_t key = sp_key_of_cell(level, walk->column, walk->row), bucket = key & level->mask;
  int32_t wanted = walk->end_column - walk->column, before_end = (int32_t)(level->mask + 1 - bucket);
  walk->cells = wanted < before_end ? wanted : before_end;
  walk->at = level->starts[bucket];
  walk->end = level->starts[bucket + (uint32_t)walk->cells];
  walk->key = sp_i32x4_splat((int32_t)(key + SP_SIGNED));
  walk->cell_count = sp_i32x4_splat(INT32_MIN + walk->cells);
  query->stats.nodes_entered += (uint32_t)walk->cells;
  return true;
}

SP_INLINE void sp_count_tests(const sp_walk *walk, sp_query *query) {
  sp_i32x4 sums = walk->tested + sp_swap_corners(walk->tested);
  query->stats.items_tested += (uint32_t)(sums[0] + sums[1]);
}

typedef struct sp_four_items {
  sp_i32x4 in_cells; /* a run is read past its end, and far cells share its buckets */
  sp_i32x4 slots;
  sp_i16x8 offsets;
  sp_u16x8 sizes;
} sp_four_items;

SP_INLINE sp_four_items sp_read_four(sp_walk *walk, const sp_center *center) {
  const sp_level *level = walk->level;
  sp_u32x4 columns = (sp_u32x4)sp_i32x4_load(level->keys + walk->at) - (sp_u32x4)walk->key;
  sp_u16x8 centers = (sp_u16x8)sp_i32x4_load(level->centers + walk->at);
  sp_four_items four = {(sp_i32x4)columns < walk->cell_count, sp_i32x4_load(level->slots + walk->at),
                        (sp_i16x8)(centers - (sp_u16x8)center->coded),
                        (sp_u16x8)sp_i32x4_load(level->sizes + walk->at)};
  if (__builtin_expect(center->shift > 0, false)) {
    /* The 16 bits place an item only from the corner of its own cell. */
    sp_u32x4 x = (columns + (uint32_t)walk->column) << (level->subcells.column_bits + 1);
    uint32_t y = (uint32_t)walk->row << (SP_SUBCELL_BITS + 1);
    sp_u16x8 in_cell = centers - (sp_u16x8)((x & 0xffff) | y << 16);
    sp_u32x4 to_cell =
        ((x - (uint32_t)center->x) >> center->shift & 0xffff) | (y - (uint32_t)center->y) >> center->shift << 16;
    four.offsets = (sp_i16x8)((sp_u16x8)to_cell + (in_cell >> center->shift));
    four.sizes >>= center->shift;
  }
  walk->tested -= four.in_cells;
  walk->at += 4;
  return four;
}

/* A walk for a trace. It records the cells, and offers the query all their items, with no quick test. */
void sp_trace_patch(const sp_sorted_grid *grid, const sp_level *level, sp_query *query, sp_i32x4 patch);

#endif
