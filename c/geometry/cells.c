#include "geometry/cells.h"

#include <float.h>
#include <string.h>

double sp_cell_of(double coordinate, double cell_size) {
  double cell = floor(coordinate / cell_size);
  /* A tiny negative quotient underflows to -0. */
  return coordinate < 0 ? sp_min(cell, -1) : cell + 0.0;
}

sp_cell_axis sp_cell_axis_of(double origin, double size, int64_t first, int64_t last) {
  /* A size with few digits, such as a whole number, has exact multiples. */
  bool is_short = size < FLT_MAX && (float)size == size;
  return (sp_cell_axis){origin, size, first, last, origin == 0 && !is_short};
}

sp_status sp_layout_over(sp_cell_layout *layout, const sp_box *bounds, double cell_size) {
  sp_status status = sp_is_cell_size(cell_size) ? sp_box_check(bounds) : SP_BAD_OPTION;
  if (status != SP_OK) return status;
  /* Cells narrower than the gaps between doubles would have edges that coincide. */
  double magnitude = sp_max(sp_max(-bounds->min_x, bounds->max_x), sp_max(-bounds->min_y, bounds->max_y));
  double size = sp_max(cell_size, magnitude * 0x1p-50);
  double columns = sp_max(1, ceil(sp_box_width(bounds) / size)), rows = sp_max(1, ceil(sp_box_height(bounds) / size));
  if (columns * rows > SP_MAX_GRID_CELLS) return SP_TOO_MANY_CELLS;
  layout->x = sp_cell_axis_of(bounds->min_x, size, 0, (int64_t)columns - 1);
  layout->y = sp_cell_axis_of(bounds->min_y, size, 0, (int64_t)rows - 1);
  return SP_OK;
}

/* The double just above or below one that is not 0. */
static double adjacent(double value, int direction) {
  int64_t bits;
  memcpy(&bits, &value, sizeof bits);
  bits += value > 0 ? direction : -direction;
  memcpy(&value, &bits, sizeof bits);
  return value;
}

double sp_cell_edge_by_division(const sp_cell_axis *axis, int64_t cell) {
  double edge = (double)cell * axis->size;
  while (edge / axis->size < (double)cell) edge = adjacent(edge, 1);
  while (cell != 0 && adjacent(edge, -1) / axis->size >= (double)cell) edge = adjacent(edge, -1);
  return edge;
}

int64_t sp_cell_along(const sp_cell_axis *axis, double coordinate) {
  double estimate = floor((coordinate - axis->origin) / axis->size);
  int64_t cell = (int64_t)sp_min(sp_max(estimate, (double)axis->first), (double)axis->last);
  /* The division rounds; the edges decide. */
  while (cell > axis->first && coordinate < sp_cell_edge(axis, cell)) cell--;
  while (cell < axis->last && coordinate >= sp_cell_edge(axis, cell + 1)) cell++;
  return cell;
}

sp_box sp_cell_box(const sp_cell_layout *layout, sp_cell cell) {
  return (sp_box){sp_cell_edge(&layout->x, cell.column), sp_cell_edge(&layout->y, cell.row),
                  sp_cell_edge(&layout->x, cell.column + 1), sp_cell_edge(&layout->y, cell.row + 1)};
}

sp_box sp_layout_box(const sp_cell_layout *layout) {
  const sp_cell_axis *x = &layout->x, *y = &layout->y;
  return (sp_box){sp_cell_edge(x, x->first), sp_cell_edge(y, y->first), sp_cell_edge(x, x->last + 1),
                  sp_cell_edge(y, y->last + 1)};
}

sp_box sp_cell_reach(const sp_cell_layout *layout, sp_cell cell, const sp_box *world) {
  sp_box box = sp_cell_box(layout, cell);
  return (sp_box){
      cell.column == layout->x.first ? world->min_x : box.min_x, cell.row == layout->y.first ? world->min_y : box.min_y,
      cell.column == layout->x.last ? world->max_x : box.max_x, cell.row == layout->y.last ? world->max_y : box.max_y};
}

sp_cell_path sp_cell_path_of(const sp_cell_layout *layout, const sp_segment *segment) {
  sp_cell first = sp_cell_at(layout, segment->x0, segment->y0), last = sp_cell_at(layout, segment->x1, segment->y1);
  return (sp_cell_path){layout, segment, first, last};
}

double sp_cell_path_length(const sp_cell_path *path) {
  return fabs((double)(path->last.column - path->cell.column)) + fabs((double)(path->last.row - path->cell.row)) + 1;
}

/* The side on which the segment passes the corner ahead tells which of that corner's edges it crosses first. */
bool sp_cell_path_next(sp_cell_path *path) {
  sp_cell *cell = &path->cell;
  if (sp_same_cell(*cell, path->last)) return false;
  int right = (path->last.column > cell->column) - (path->last.column < cell->column);
  int down = (path->last.row > cell->row) - (path->last.row < cell->row);
  if (right != 0 && down != 0) {
    double corner_x = sp_cell_edge(&path->layout->x, cell->column + (right > 0));
    double corner_y = sp_cell_edge(&path->layout->y, cell->row + (down > 0));
    double x_first = sp_side(path->segment, corner_x, corner_y) * right * down;
    /* Through the corner itself, which belongs to the cell below it and to its right. */
    if (x_first == 0) x_first = right - down;
    if (x_first < 0) right = 0;
    if (x_first > 0) down = 0;
  }
  cell->column += right;
  cell->row += down;
  return true;
}
