/* One level of a sorted grid: the items that fit one size of cell, each filed in the cell of its first corner.
 *
 * Cell (column, row) has the key column + row * stride, and the key's low bits pick its bucket, so far cells may share
 * one, as in a spatial hash. Empty space then costs nothing, and yet the cells of a row are adjacent buckets. A
 * counting sort puts the items in bucket order, so the items of adjacent cells are one run.
 *
 * Invariant: coordinates become whole numbers of subcells, 2,048 to a cell, by a function that never decreases. The
 * quick test takes four candidates at a time in 16 bits of those, as boxes or as circles, and says no, yes, or too
 * close to call. Only the last are looked up and tested exactly, so the answer is that of any other structure. */
#ifndef SP_SORTED_GRID_LEVEL_H
#define SP_SORTED_GRID_LEVEL_H

#include "base/simd.h"
#include "index/items.h"

enum {
  SP_SUBCELL_BITS = 11,
  SP_SUBCELLS = 1 << SP_SUBCELL_BITS,
  SP_WINDOW_CELLS = 1 << 15,   /* the side of a square round the items' middle, in which no two cells share a key */
  SP_MOST_CROWDING = 6,        /* how many others may share the typical item's bucket before pairs try smaller cells */
  SP_HOPELESS_CROWDING = 1000, /* with this many, searches do not even try the grid */
  SP_MOST_PER_STEP = 32,       /* candidates; a step may read this far past its run */
};

/* Marks a slot whose candidates need the exact test, whatever the quick one says. */
#define SP_DOUBTFUL INT32_MIN
/* The slot of what lies past the last item. */
#define SP_PADDING INT32_MAX

/* Some of the items: those whose slots are listed, or with no list, the first `count`. */
typedef struct sp_item_list {
  const sp_items *items;
  int32_t *slots;
  int32_t count;
} sp_item_list;

SP_INLINE int32_t sp_slot_at(sp_item_list list, int32_t position) {
  return list.slots ? list.slots[position] & ~SP_DOUBTFUL : position;
}

/* How coordinates become subcells. */
typedef struct sp_subcells {
  sp_f64x2 per_unit;
  sp_f64x2 max_rounder; /* SP_ROUNDER and the query's distance, by which every box grows on its two far sides */
  sp_i64x2 window, window_size;
  sp_u32x4 kept; /* the bits of a box's center and size that are coded */
  int32_t column_bits;
  uint32_t stride;
} sp_subcells;

/* An item in subcells. Its `center` is min + max and its `size` is max - min: 16 bits of x, and then 16 of y. A
 * circle's size has no y. */
typedef struct sp_coded_item {
  uint32_t center, size;
  uint32_t key; /* of the cell of its first corner */
  int32_t slot;
} sp_coded_item;

SP_INLINE void sp_code_box(sp_coded_item *coded, sp_i64x2 min, sp_i64x2 max, sp_u32x4 kept) {
  uint64_t halves = sp_as_halves((sp_u32x4)sp_low_words((sp_i64x2)((sp_u64x2)min + (sp_u64x2)max), max - min) & kept);
  memcpy(coded, &halves, sizeof halves);
}

SP_INLINE uint32_t sp_key_at(const sp_subcells *subcells, sp_i64x2 point) {
  return (uint32_t)((uint64_t)point[0] >> subcells->column_bits) +
         (uint32_t)((uint64_t)point[1] >> SP_SUBCELL_BITS) * subcells->stride;
}

/* Not 0 if the point is outside the window, where equal keys prove nothing. */
SP_INLINE sp_i64x2 sp_outside_window(const sp_subcells *subcells, sp_i64x2 point) {
  return (sp_i64x2)((sp_u64x2)point - (sp_u64x2)subcells->window) & -subcells->window_size;
}

/* There is no unsigned comparison, so this offsets both sides of a signed one. */
#define SP_SIGNED 0x80000000U

/* The quick tests, of centers that are `apart` and the sum of two sizes. Each is negative for a miss. That of boxes has
 * the overlap in the high half of a word, and that of circles is reach^2 - distance^2. */
SP_INLINE sp_i32x4 sp_box_slack(sp_i16x8 apart, sp_u16x8 reach) {
  sp_i16x8 spare = (sp_i16x8)(reach - (sp_u16x8)sp_i16x8_abs(apart));
  return (sp_i32x4)sp_i16x8_min(spare, (sp_i16x8)((sp_u32x4)spare << 16));
}

SP_INLINE sp_i32x4 sp_circle_slack(sp_i16x8 apart, sp_u16x8 reach) {
  return sp_i32x4_minus(sp_sum_squares((sp_i16x8)reach), sp_sum_squares(apart));
}

/* The space between two boxes, on each axis. */
SP_INLINE sp_i16x8 sp_gaps(sp_i16x8 apart, sp_u16x8 reach) {
  return (sp_i16x8)sp_u16x8_excess((sp_u16x8)sp_i16x8_abs(apart), reach);
}

/* Searches count subcells from a corner near the items, in 32 bits. Each vector holds x and y, twice. */
typedef struct sp_level_frame {
  sp_f64x2 rounder;   /* SP_ROUNDER, less that corner */
  sp_i32x4 low, high; /* the least and greatest of the items' first corners */
  sp_i32x4 overhang;  /* how far an item may reach beyond its first corner */
  uint32_t key;       /* of the cell at that corner */
  int32_t crowding;   /* the items in a run for each subcell of its width, with some to spare, times 2^24 */
  int32_t spacing;    /* between the items, where they are evenly spread */
  int32_t free_path;  /* about as far as a ray goes among them, up to a few cells */
} sp_level_frame;

typedef struct sp_level {
  sp_subcells subcells;
  sp_level_frame frame;
  bool round;      /* the items are coded as circles */
  bool has_strays; /* items outside the window. They are marked SP_DOUBTFUL, and the level has no frame */
  uint32_t mask;
  uint32_t columns; /* to a cell: 1, 2 or 4. Each has a key and a bucket of its own */
  int32_t count;
  int32_t first_number; /* a cell's own number is this and the position of its first item */
  double crowding;      /* how many others share the typical item's bucket */
  uint32_t largest;     /* of the filed items' sizes, on each axis */
  int32_t *starts;      /* where each bucket starts, and the end; for sp_free, with all that follows */
  uint32_t *centers, *sizes, *keys;
  int32_t *slots;
} sp_level;

/* What a level is made for. */
typedef struct sp_purpose {
  bool searches; /* it then has square cells that hold an item or more, and no strays */
  bool round;    /* the items, and any probes, are all points or circles */
  double reach;  /* the distance within which two items are a pair */
} sp_purpose;

typedef struct sp_cell_guess {
  sp_f64x2 roomy, snug;    /* cells that suit evenly spread items, and the smallest that most items fit */
  sp_f64x2 median, middle; /* of the items; the second is half way between the quartiles */
  double area_per_item;
  sp_purpose purpose;
  bool is_hopeless; /* for searches: the sample alone shows that the cells would be far too crowded */
} sp_cell_guess;

/* `probes` may be empty. */
sp_cell_guess sp_guess_cells(sp_item_list filed, sp_item_list probes, sp_purpose purpose);

/* Files those of the items that fit the cells, and replaces the list, whose slots are for sp_free, with one of the
 * others. False for want of memory, and there is then no level to free. */
bool sp_fill_level(sp_level *level, sp_item_list *items, const sp_cell_guess *guess);

/* A cell, with the room to its right and below into which its items may reach, and one subcell for rounding. */
SP_INLINE sp_box sp_box_of_cell(const sp_level *level, sp_i64x2 place) {
  sp_i64x2 size = {1 << level->subcells.column_bits, SP_SUBCELLS};
  sp_f64x2 corner = (sp_f64x2)(place & -size) - SP_ROUNDER;
  sp_f64x2 reach = {(double)size[0] + level->frame.overhang[0], (double)size[1] + level->frame.overhang[1]};
  sp_f64x2 min = (corner - 1) / level->subcells.per_unit, max = (corner + reach) / level->subcells.per_unit;
  return (sp_box){min[0], min[1], max[0], max[1]};
}

/* Whether the items are the very boxes or circles that they are coded as. */
SP_INLINE bool sp_codes_true_shapes(const sp_level *level, const sp_items *items) {
  return level->round || items->shaped_count == 0;
}

SP_INLINE void sp_free_level(const sp_level *level) { sp_free(level->starts); }

SP_INLINE sp_item_list sp_items_of_level(const sp_level *level, const sp_items *items) {
  return (sp_item_list){items, level->slots, level->count};
}

#endif
