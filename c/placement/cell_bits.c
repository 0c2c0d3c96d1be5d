#include "placement/cell_bits.h"

#include "geometry/box.h"

bool sp_cell_bits_allocate(sp_cell_bits *bits, const sp_spacing_grid *grid, int32_t halvings) {
  bits->halvings = halvings;
  bits->stride = (grid->columns << halvings) + 1;
  if (!bits->words)
    bits->words = sp_alloc_zeroed((size_t)bits->stride * (grid->rows << halvings) / 64 + 1, sizeof(uint64_t));
  return bits->words != NULL;
}

/* The nearest edge between cells, from 0 to `cells`. */
static uint32_t nearest_edge(double position, double cells) {
  return (uint32_t)sp_whole_number(sp_min(sp_max(position, 0), cells));
}

void sp_cell_bits_fill(sp_cell_bits *bits, const sp_spacing_grid *grid, double x, double y, double radius) {
  double scale = (1 << bits->halvings) / grid->cell_size;
  double columns = grid->columns << bits->halvings, rows = grid->rows << bits->halvings;
  double across = x * scale, down = y * scale, reach = sp_min(radius * scale, 1e9) - 0.01;
  uint32_t row = nearest_edge(down - reach + 0.5, rows), end_row = nearest_edge(down + reach - 0.5, rows);
  if (across + reach < 0 || across - reach > columns) return;
  for (double offset = row + 0.5 - down; row < end_row; row++, offset++) {
    double far_side = fabs(offset) + 0.5;
    double half = sqrt(sp_max(0, reach * reach - far_side * far_side)) - 0.5;
    uint32_t first = nearest_edge(across - half, columns), end = nearest_edge(across + half, columns);
    if (first >= end) continue;
    first += row * bits->stride;
    end += row * bits->stride;
    uint64_t *word = &bits->words[first / 64], *last = &bits->words[end / 64];
    uint64_t run = UINT64_MAX << first % 64;
    for (; word < last; run = UINT64_MAX) *word++ |= run;
    *last |= run & ~(UINT64_MAX << end % 64);
  }
}
