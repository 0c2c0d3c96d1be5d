#include "placement/cell_bits.h"

#include "geometry/box.h"

bool sp_cell_bits_allocate(sp_cell_bits *bits, const sp_spacing_grid *grid, int32_t halvings) {
  if (bits->words) return true;
  bits->halvings = halvings;
  bits->stride = (grid->columns << halvings) + 1;
  bits->words = sp_alloc_zeroed((size_t)bits->stride * (grid->rows << halvings) / 64 + 1, sizeof(uint64_t));
  return bits->words != NULL;
}

typedef struct span {
  uint32_t first, end;
} span;

/* The cells, of `cells`, that are wholly within `reach` of `middle`. Adding 2^52 rounds, as in sp_to_ticks. */
SP_INLINE span cells_within(double middle, double reach, double cells) {
  sp_f64x2 ends = sp_f64x2_splat(middle) + sp_f64x2_splat(reach - 0.5) * (sp_f64x2){-1, 1};
  ends = sp_f64x2_min(sp_f64x2_max(ends, sp_f64x2_splat(0)), sp_f64x2_splat(cells)) + 0x1p52;
  uint64_t whole[2];
  memcpy(whole, &ends, sizeof whole);
  return (span){(uint32_t)whole[0], (uint32_t)whole[1]};
}

void sp_cell_bits_fill(sp_cell_bits *bits, const sp_spacing_grid *grid, double x, double y, double radius) {
  double scale = (1 << bits->halvings) / grid->cell_size;
  double columns = grid->columns << bits->halvings, rows = grid->rows << bits->halvings;
  double across = x * scale, down = y * scale, reach = sp_min(radius * scale, 1e9) - 0.01;
  if (across + reach < 0 || across - reach > columns) return;
  span band = cells_within(down, reach, rows);
  uint64_t *words = bits->words;
  uint32_t stride = bits->stride;
  for (double offset = band.first + 0.5 - down; band.first < band.end; band.first++, offset++) {
    double far_side = fabs(offset) + 0.5;
    span inside = cells_within(across, sqrt(sp_max(0, reach * reach - far_side * far_side)), columns);
    if (inside.first >= inside.end) continue;
    uint32_t first = band.first * stride + inside.first, end = band.first * stride + inside.end;
    uint64_t *word = &words[first / 64], *last = &words[end / 64];
    uint64_t run = UINT64_MAX << first % 64;
    for (; word < last; run = UINT64_MAX) *word++ |= run;
    *last |= run & ~(UINT64_MAX << end % 64);
  }
}
