/* The engine behind pairs: a grid that is made for one query and thrown away.
 *
 * The cells are about as large as the typical item. Cell (column, row) has the key column + row * stride, and the key's
 * low bits pick its bucket, so far cells may share one, as in a spatial hash. Empty space, far clusters and outliers
 * then cost nothing, and yet the forward half of a cell's 3 x 3 is two runs of adjacent buckets. A counting sort puts
 * the items in bucket order.
 *
 *        the plane                   the items, sorted by bucket
 *      +---+---+---+
 *      |   | A | B |        ... [ A A B B B ] ....... [ C D D E ] ...
 *      +---+---+---+              one run               the other, a stride further on
 *      | C | D | E |
 *      +---+---+---+
 *
 * Items too large for the cells look up the rows that they cover, and then get a coarser grid of their own.
 *
 * Invariant: coordinates become whole numbers of subcells, 32 to a cell, by a function that never decreases. So boxes
 * with a gap between them in subcells are truly apart, whatever the rounding, and boxes that reach past each other's
 * edges in subcells truly meet. That is the quick test. A candidate in between is tested on its true bounds.
 *
 *   pair_grid_search.c   the whole query, one size of item at a time
 *   pair_grid_sizes.c    chooses the cells, from a sample
 *   pair_grid_fill.c     the counting sort
 *   pair_grid_small.c    the quick test among the items that fit the cells, eight from each run at a time
 *   pair_grid_large.c    the quick test of the others against those
 *   pair_grid_exact.c    the exact test, and when to give up
 *
 * It is written to be fast. grids/grid.c is the one written to be read. */
#ifndef SP_PAIR_GRID_PAIR_GRID_H
#define SP_PAIR_GRID_PAIR_GRID_H

#include "base/simd.h"
#include "index/visit.h"

/* False if memory ran out, or if the data made it test far more candidates than it found pairs and it gave up. */
bool sp_pair_grid_pairs(sp_query *query);

enum {
  SP_SUBCELL_BITS = 5,
  SP_SUBCELLS = 1 << SP_SUBCELL_BITS,
  SP_CODE_GROUP = 8, /* candidates that one quick test covers */
};

/* Some of the items: those whose slots are listed, or with no list, the first `count`. */
typedef struct sp_slot_list {
  int32_t *slots;
  int32_t count;
} sp_slot_list;

typedef struct sp_keyed_slot {
  uint32_t key;
  int32_t slot;
} sp_keyed_slot;

/* A code is an item's min x, min y, ~max x and ~max y in subcells, a byte each. Inverting the max makes all four
 * comparisons point one way. Near neighbours differ by less than 128 subcells, so a byte's wrapped difference has the
 * right sign. */
typedef struct sp_coded_slot {
  sp_keyed_slot item;
  uint32_t code;
} sp_coded_slot;

typedef struct sp_pair_grid {
  const sp_box *bounds;
  sp_f64x2 subcells_per_unit;
  uint32_t mask, stride;
  int32_t small_count;
  bool can_prove;        /* no two cells in use share a key, so keys and codes together give true positions */
  int32_t *starts;       /* where each bucket starts in the next two, and three more for the end */
  sp_keyed_slot *sorted; /* the small items, each filed by its first corner */
  uint32_t *codes;
  sp_coded_slot *spare; /* for the sort */
  int32_t *large_slots[2];
} sp_pair_grid;

SP_INLINE int32_t sp_slot_at(sp_slot_list list, int32_t position) {
  return list.slots ? list.slots[position] : position;
}

/* Adding 1.5 * 2^52 leaves a rounded value in a double's low bits, and positive doubles order as their bits do. */
SP_INLINE sp_i64x2 sp_in_subcells(const double *corner, sp_f64x2 subcells_per_unit) {
  return (sp_i64x2)sp_f64x2_max(sp_f64x2_splat(1), sp_f64x2_load(corner) * subcells_per_unit + 0x1.8p52);
}

/* The key of the cell that holds a point given in subcells. */
SP_INLINE uint32_t sp_key_at(sp_i64x2 point, uint32_t stride) {
  return (uint32_t)(point[0] >> SP_SUBCELL_BITS) + (uint32_t)(point[1] >> SP_SUBCELL_BITS) * stride;
}

/* Release the grid even if this fails. */
bool sp_pair_grid_allocate(sp_pair_grid *grid, const sp_items *items);
void sp_pair_grid_release(sp_pair_grid *grid);
/* Chooses cells for the items, files the small ones, and returns the rest. */
sp_slot_list sp_pair_grid_fill(sp_pair_grid *grid, sp_slot_list items);

/* Whether two of this many rows, each this long, could hold the same key. */
bool sp_rows_collide(uint32_t stride, int64_t rows, int64_t columns);

typedef struct sp_cell_size {
  double width, height;
} sp_cell_size;

/* Two guesses from a sample: cells that suit evenly spread items, and the smallest that most items fit. */
void sp_guess_cell_sizes(const sp_box *bounds, sp_slot_list items, sp_cell_size *roomy, sp_cell_size *snug);

/* Whether a candidate passes is a coin toss, so the inner loops do not branch on it. Each stage writes every candidate
 * to a batch, and moves on only past those that passed. */
enum { SP_BATCH = 256, SP_WORK_PER_LOOKUP = 8 /* in quick tests */ };

/* The lanes of two groups of candidates that passed the quick test against an item. Positions are in sorted order. */
typedef struct sp_survivors {
  int32_t item, firsts[2];
  uint32_t lanes;
} sp_survivors;

/* Marks a candidate's second slot once the two are known to touch. The subcells often prove it without their bounds. */
#define SP_PROVEN INT32_MIN

typedef struct sp_pair_search {
  sp_pair_grid grid;
  sp_query *query;
  uint64_t lookups;
  uint32_t forced_lanes; /* a trace lets all candidates through the quick test, to be recorded */
  sp_survivors groups[SP_BATCH + 1];
  int32_t crowded[SP_BATCH];         /* items whose candidates are not just two groups */
  sp_slot_pair candidates[SP_BATCH]; /* slots that wait for the exact test */
  int32_t candidate_count;
} sp_pair_search;

/* These two return false if the search should stop. */
bool sp_pair_grid_pair_small(sp_pair_search *search);
bool sp_pair_grid_pair_large(sp_pair_search *search, sp_slot_list large);

#endif
