/* A bit for each cell of a spacing grid, or for each of the equal parts of its cells. */
#ifndef SP_PLACEMENT_CELL_BITS_H
#define SP_PLACEMENT_CELL_BITS_H

#include "placement/spacing_grid.h"

typedef struct sp_cell_bits {
  uint64_t *words;  /* NULL until sp_cell_bits_allocate, and all bits then read as 0 */
  int32_t stride;   /* a row's bits, and one more that stays 0 */
  int32_t halvings; /* of a cell's side */
} sp_cell_bits;

/* Does nothing a second time. False for want of memory. */
bool sp_cell_bits_allocate(sp_cell_bits *bits, const sp_spacing_grid *grid, int32_t halvings);

/* Sets the bits of the cells that are wholly inside the disc, by more than a spot's cell or distance can round by.
 * The centre may be outside the grid. */
void sp_cell_bits_fill(sp_cell_bits *bits, const sp_spacing_grid *grid, double x, double y, double radius);

/* The cell's bit, and above it those of the next cells in its word. */
SP_INLINE uint64_t sp_cell_bits_from(const sp_cell_bits *bits, uint32_t column, uint32_t row) {
  uint32_t at = row * bits->stride + column;
  return bits->words ? bits->words[at / 64] >> at % 64 : 0;
}

SP_INLINE void sp_cell_bits_put(sp_cell_bits *bits, uint32_t column, uint32_t row, bool value) {
  uint32_t at = row * bits->stride + column;
  bits->words[at / 64] = (bits->words[at / 64] & ~((uint64_t)1 << at % 64)) | (uint64_t)value << at % 64;
}

/* For a spot inside the region. */
SP_INLINE bool sp_cell_bits_at(const sp_cell_bits *bits, const sp_spacing_grid *grid, double x, double y) {
  int32_t shift = SP_TICK_BITS - bits->halvings;
  return bits->words && sp_cell_bits_from(bits, sp_to_ticks(grid, x) >> shift, sp_to_ticks(grid, y) >> shift) & 1;
}

/* The first column, from this one on, whose bit is 0. */
SP_INLINE int32_t sp_cell_bits_end_of_run(const sp_cell_bits *bits, int32_t column, int32_t row) {
  for (uint64_t run; (run = sp_cell_bits_from(bits, column, row)) & 1;) column += ~run ? __builtin_ctzll(~run) : 64;
  return column;
}

#endif
