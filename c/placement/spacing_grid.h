/* Keeps points a radius apart. A cell's diagonal is the radius, so it holds one point at most, and any point within the
 * radius of a spot is in the 5 x 5 cells round it. The disc is under 3 cells wide, so it reaches only 4 x 4 of those.
 *
 * A cell keeps its point's place within the cell as two 16-bit numbers, so that one SIMD step tests a row of four, and
 * the grid stays in the cache. The test allows for that rounding: it never lets two points be too close, and turns
 * away no spot that is over 1.0006 radii from them all. */
#ifndef SP_PLACEMENT_SPACING_GRID_H
#define SP_PLACEMENT_SPACING_GRID_H

#include "base/memory.h"
#include "base/simd.h"

enum {
  SP_TICK_BITS = 12,
  SP_CELL_TICKS = 1 << SP_TICK_BITS,
  SP_RADIUS_TICKS = 5800, /* a little over the diagonal of 5793, so that rounding cannot matter */
  SP_CLEAR_TICKS = SP_RADIUS_TICKS + 2,
  SP_NO_POINT = 20000,   /* out of reach from anywhere in a window, yet its square does not overflow */
  SP_SPACING_BORDER = 2, /* empty cells all round, so that a window needs no clipping */
};

typedef struct sp_ticks {
  int16_t x, y;
} sp_ticks;

typedef struct sp_spacing_grid {
  sp_ticks *cells; /* NULL until sp_spacing_grid_allocate */
  double cell_size, ticks_per_unit;
  int32_t columns, rows, stride;
} sp_spacing_grid;

/* For a coordinate that is not negative. Adding 2^52 leaves the nearest whole number in the low bits, which is quicker
 * than a conversion, since WASM checks those. */
SP_INLINE int64_t sp_to_ticks(const sp_spacing_grid *grid, double coordinate) {
  double shifted = coordinate * grid->ticks_per_unit + 0x1p52;
  int64_t bits;
  memcpy(&bits, &shifted, sizeof bits);
  return bits & (((int64_t)1 << 52) - 1);
}

SP_INLINE int32_t sp_to_cell(const sp_spacing_grid *grid, double coordinate) {
  return (int32_t)(sp_to_ticks(grid, coordinate) >> SP_TICK_BITS);
}

/* The caller has checked that the number of cells fits in 31 bits. */
SP_INLINE void sp_spacing_grid_init(sp_spacing_grid *grid, double width, double height, double radius) {
  grid->ticks_per_unit = SP_RADIUS_TICKS / radius;
  grid->cell_size = SP_CELL_TICKS / grid->ticks_per_unit;
  grid->columns = sp_to_cell(grid, width) + 1;
  grid->rows = sp_to_cell(grid, height) + 1;
  grid->stride = grid->columns + 2 * SP_SPACING_BORDER;
}

/* False for want of memory. */
SP_INLINE bool sp_spacing_grid_allocate(sp_spacing_grid *grid) {
  size_t count = (size_t)grid->stride * (grid->rows + 2 * SP_SPACING_BORDER);
  grid->cells = sp_alloc_array(count, sizeof(sp_ticks));
  for (size_t i = 0; grid->cells && i < count; i++) grid->cells[i] = (sp_ticks){SP_NO_POINT, SP_NO_POINT};
  return grid->cells != NULL;
}

SP_INLINE sp_ticks *sp_spacing_grid_cell(const sp_spacing_grid *grid, int32_t column, int32_t row) {
  return &grid->cells[(row + SP_SPACING_BORDER) * grid->stride + column + SP_SPACING_BORDER];
}

SP_INLINE bool sp_spacing_grid_is_empty(const sp_spacing_grid *grid, int32_t column, int32_t row) {
  return !grid->cells || sp_spacing_grid_cell(grid, column, row)->x == SP_NO_POINT;
}

SP_INLINE void sp_spacing_grid_add(sp_spacing_grid *grid, double x, double y) {
  int64_t across = sp_to_ticks(grid, x);
  int64_t down = sp_to_ticks(grid, y);
  *sp_spacing_grid_cell(grid, (int32_t)(across >> SP_TICK_BITS), (int32_t)(down >> SP_TICK_BITS)) =
      (sp_ticks){(int16_t)(across % SP_CELL_TICKS), (int16_t)(down % SP_CELL_TICKS)};
}

/* Whether a point in 4 x 4 cells is too near (x, y), which is in ticks from their corner. */
#ifdef __wasm_simd128__
SP_INLINE bool sp_window_is_crowded(const sp_ticks *window, int32_t stride, int32_t x, int32_t y) {
  enum { CELL = SP_CELL_TICKS };
  v128_t corners = wasm_i16x8_make(0, 0, CELL, 0, 2 * CELL, 0, 3 * CELL, 0);
  v128_t shift = wasm_i16x8_sub(corners, wasm_i32x4_splat(x | y << 16));
  v128_t nearest = wasm_i32x4_splat(INT32_MAX);
#pragma unroll
  for (int32_t row = 0; row < 4; row++) {
    v128_t offsets = wasm_i16x8_add(wasm_v128_load(window + row * stride), shift);
    nearest = wasm_i32x4_min(nearest, wasm_i32x4_dot_i16x8(offsets, offsets));
    shift = wasm_i16x8_add(shift, wasm_i32x4_splat(CELL << 16));
  }
  return wasm_v128_any_true(wasm_i32x4_lt(nearest, wasm_i32x4_splat(SP_CLEAR_TICKS * SP_CLEAR_TICKS)));
}
#else
SP_INLINE bool sp_window_is_crowded(const sp_ticks *window, int32_t stride, int32_t x, int32_t y) {
  bool crowded = false;
  for (int32_t row = 0; row < 4; row++) {
    for (int32_t column = 0; column < 4; column++) {
      int32_t dx = window[row * stride + column].x + column * SP_CELL_TICKS - x;
      int32_t dy = window[row * stride + column].y + row * SP_CELL_TICKS - y;
      crowded |= dx * dx + dy * dy < SP_CLEAR_TICKS * SP_CLEAR_TICKS;
    }
  }
  return crowded;
}
#endif

/* For a spot inside the region. The window starts in the cell that lies a cell and a half back. */
SP_INLINE bool sp_spacing_grid_is_crowded(const sp_spacing_grid *grid, double x, double y) {
  enum { BACK = 3 * SP_CELL_TICKS / 2, AHEAD = SP_SPACING_BORDER * SP_CELL_TICKS - BACK };
  if (!grid->cells) return false;
  uint64_t across = sp_to_ticks(grid, x) + AHEAD;
  uint64_t down = sp_to_ticks(grid, y) + AHEAD;
  const sp_ticks *window = &grid->cells[(int32_t)(down >> SP_TICK_BITS) * grid->stride + (across >> SP_TICK_BITS)];
  return sp_window_is_crowded(window, grid->stride, across % SP_CELL_TICKS + BACK, down % SP_CELL_TICKS + BACK);
}

#endif
