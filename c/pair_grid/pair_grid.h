/* The engine behind pairs: a grid that is made for one query and thrown away.
 *
 * The cells are about as large as the typical item. Cell (column, row) has the key column + row * stride, and the key's
 * low bits pick its bucket, so far cells may share one, as in a spatial hash. Empty space, far clusters and outliers
 * then cost nothing, and yet the cells of a row are adjacent buckets. A counting sort puts the items in bucket order,
 * so whatever may meet an item lies in a few runs: two for the forward half of its 3 x 3.
 *
 *        the plane                   the items, sorted by bucket
 *      +---+---+---+
 *      |   | A | B |        ... [ A A B B B ] ....... [ C D D E ] ...
 *      +---+---+---+              one run               the other, a stride further on
 *      | C | D | E |
 *      +---+---+---+
 *
 * Items that are too large for the cells, and those of another index, are not filed. They probe the grid, with a run
 * for each row that they cover. The large ones then get a coarser grid of their own.
 *
 * Invariant: coordinates become whole numbers of subcells, 2,048 to a cell, by a function that never decreases. The
 * quick test takes four candidates at a time in 16 bits of those, as boxes or as circles, and says no, yes, or too
 * close to call. Only the last are looked up and tested exactly, so the answer is that of any other structure.
 *
 *   pair_grid_search.c   the whole query, one size of item at a time
 *   pair_grid_sizes.c    chooses the cells, from a sample
 *   pair_grid_fill.c     the counting sort
 *   pair_grid_filed.c    a first step along each filed item's runs
 *   pair_grid_runs.c     finds the runs that are left, and those of the probes
 *   pair_grid_quick.c    the quick test along them
 *   pair_grid_exact.c    the exact test, and when to give up
 *
 * It is written to be fast. grids/grid.c is the one written to be read. */
#ifndef SP_PAIR_GRID_PAIR_GRID_H
#define SP_PAIR_GRID_PAIR_GRID_H

#include "base/simd.h"
#include "index/visit.h"

/* The pairs between the query's items and `other`, or among its own if that is NULL. False if memory ran out, or if the
 * data made it test far more candidates than it found pairs and it gave up. */
bool sp_pair_grid_pairs(sp_query *query, const sp_items *other, sp_mask other_mask);

enum {
  SP_SUBCELL_BITS = 11,
  SP_SUBCELLS = 1 << SP_SUBCELL_BITS,
  SP_WINDOW_CELLS = 1 << 15, /* the side of a square round the items' middle, in which no two cells share a key */
  SP_MOST_PER_STEP = 32,     /* candidates; a step may read this far past its run */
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
  return list.slots ? list.slots[position] : position;
}

/* How coordinates become subcells. Adding 1.5 * 2^52 leaves a rounded value in a double's low bits. */
#define SP_ROUNDER 0x1.8p52

typedef struct sp_subcells {
  sp_f64x2 per_unit;
  sp_f64x2 max_rounder; /* SP_ROUNDER and the query's distance, by which every box grows on its two far sides */
  sp_i64x2 window, window_size;
  sp_u32x4 kept; /* the bits of a box's center and size that are coded */
  int32_t column_bits;
  uint32_t stride;
} sp_subcells;

/* An item in subcells. Its `center` is min + max and its `size` is max - min: 16 bits of x, and then 16 of y. A
 * circle's size has no y. In a trace every center is 0, which lets each candidate through to be recorded. */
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

typedef struct sp_pair_grid {
  sp_subcells subcells;
  uint32_t mask;
  uint32_t columns; /* to a cell: 1, 2 or 4. Each has a key and a bucket of its own */
  int32_t count;
  double crowding;  /* how many others share the typical item's bucket */
  uint32_t largest; /* of the filed items' sizes, on each axis */
  int32_t *starts;  /* where each bucket starts, and the end; for sp_free, with all that follows */
  uint32_t *centers, *sizes, *keys;
  int32_t *slots;
} sp_pair_grid;

typedef struct sp_cell_guess {
  sp_f64x2 roomy, snug;    /* cells that suit evenly spread items, and the smallest that most items fit */
  sp_f64x2 median, middle; /* of the items; the second is half way between the quartiles */
  double area_per_item;
} sp_cell_guess;

/* `probes` may be empty. */
sp_cell_guess sp_guess_cells(sp_item_list filed, sp_item_list probes, double reach, bool square);

/* An item, and the candidates in some adjacent cells that it has yet to be tested against. */
typedef struct sp_run {
  uint32_t center, size;
  int32_t slot;
  int32_t sure;        /* the slack at which the quick test can say yes */
  uint32_t key, cells; /* the first cell and their count, both plus SP_SIGNED */
  int32_t first, end;
} sp_run;

/* For two circles, rounding puts the distance and the reach less than 5 subcells out between them, and a query's own
 * distance adds up to 5 more to the reach. So a probe grows by the one band, and is sure of what is inside by both. */
enum { SP_OUTER_BAND = 6, SP_INNER_BAND = 10 };

/* The slack of boxes is in the high half of a word. That of circles is reach^2 - distance^2. */
SP_INLINE int32_t sp_sure_slack(bool round, uint32_t size, uint32_t largest) {
  return round ? 2 * (SP_OUTER_BAND + SP_INNER_BAND) * (int32_t)(size + largest + SP_OUTER_BAND) : 1 << 16;
}

/* There is no unsigned comparison, so this offsets both sides of a signed one. */
#define SP_SIGNED 0x80000000U

/* A run's length and a candidate's fate are coin tosses, so no inner loop branches on them. Each stage writes every
 * entry to a batch, and moves on only past those that are wanted. */
enum { SP_BATCH = 128, SP_MOST_RUNS = 2 * SP_BATCH + 32, SP_MOST_CANDIDATES = 1024 };

typedef struct sp_pair_search {
  sp_pair_grid grid;
  sp_query *query;
  const sp_items *other; /* the query's own, if there is no other index */
  bool is_join;
  bool filed_first; /* a filed item is the query's, and so comes first in its pair */
  bool round;       /* the items are all points or circles, and the quick test takes them as circles */
  int32_t mark;     /* SP_DOUBTFUL if the quick test can never say yes */
  int64_t work_left;
  int32_t doubtful; /* SP_DOUBTFUL, where V8 cannot see that it is a constant */
  sp_run *next_run;
  sp_run runs[SP_MOST_RUNS];
  int32_t candidates[2][SP_MOST_CANDIDATES + 4]; /* the slots of filed items, and of those that probe them */
} sp_pair_search;

/* Files the items that fit the cells, and lists the others in `unfit`, which has room for all. False for want of
 * memory. */
bool sp_pair_grid_fill(sp_pair_search *search, sp_item_list items, sp_item_list *unfit, const sp_cell_guess *guess);

/* The functions that return a bool return false if the search should stop. */

bool sp_pair_filed_items(sp_pair_search *search);
bool sp_probe_filed_items(sp_pair_search *search, sp_item_list probes);
/* Adds the runs of a filed item's neighbours, all but the first `beside` and `below` candidates of each. */
bool sp_add_neighbours(sp_pair_search *search, int32_t item, int32_t beside, int32_t below);
/* Works on the waiting runs until at most `left` remain. */
bool sp_test_runs(sp_pair_search *search, int32_t left);
/* Gives the query those of the first `count` candidates that are pairs. */
void sp_test_candidates_exactly(sp_pair_search *search, int32_t count);
/* Takes the work, counted in quick tests, from what is left. */
bool sp_spend_work(sp_pair_search *search, int64_t work);
/* The exact test of one item against each of a list. */
bool sp_probe_each(sp_pair_search *search, int32_t slot, sp_item_list filed);

#endif
