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

SP_SHARED int64_t sp_cell_along(const sp_cell_axis *axis, double coordinate) {
  double estimate = floor((coordinate - axis->origin) / axis->size);
  int64_t cell = (int64_t)sp_min(sp_max(estimate, (double)axis->first), (double)axis->last);
  /* The division rounds; the edges decide. */
  while (cell > axis->first && coordinate < sp_cell_edge(axis, cell)) cell--;
  while (cell < axis->last && coordinate >= sp_cell_edge(axis, cell + 1)) cell++;
  return cell;
}

SP_SHARED sp_box sp_cell_box(const sp_cell_layout *layout, sp_cell cell) {
  return (sp_box){sp_cell_edge(&layout->x, cell.column), sp_cell_edge(&layout->y, cell.row),
                  sp_cell_edge(&layout->x, cell.column + 1), sp_cell_edge(&layout->y, cell.row + 1)};
}

sp_box sp_cell_reach(const sp_cell_layout *layout, sp_cell cell) {
  sp_box box = sp_cell_box(layout, cell);
  return (sp_box){
      cell.column == layout->x.first ? -INFINITY : box.min_x, cell.row == layout->y.first ? -INFINITY : box.min_y,
      cell.column == layout->x.last ? INFINITY : box.max_x, cell.row == layout->y.last ? INFINITY : box.max_y};
}

sp_cell_walk sp_cell_walk_start(const sp_cell_layout *layout, const sp_box *box, const sp_segment *segment) {
  sp_segment ends = segment ? *segment : (sp_segment){box->min_x, box->min_y, box->max_x, box->max_y};
  sp_cell first = sp_cell_at(layout, ends.x0, ends.y0);
  return (sp_cell_walk){layout, segment, first, sp_cell_at(layout, ends.x1, ends.y1), first};
}

double sp_cell_walk_length(const sp_cell_walk *walk) {
  double columns = fabs((double)(walk->last.column - walk->first.column)) + 1;
  double rows = fabs((double)(walk->last.row - walk->first.row)) + 1;
  return walk->segment ? columns + rows - 1 : columns * rows;
}

/* The side on which the segment passes the corner ahead tells which of that corner's edges it crosses first. */
static void step_along_segment(sp_cell_walk *walk) {
  sp_cell *cell = &walk->cell;
  int step_x = (walk->last.column > cell->column) - (walk->last.column < cell->column);
  int step_y = (walk->last.row > cell->row) - (walk->last.row < cell->row);
  if (step_x != 0 && step_y != 0) {
    double corner_x = sp_cell_edge(&walk->layout->x, cell->column + (step_x > 0));
    double corner_y = sp_cell_edge(&walk->layout->y, cell->row + (step_y > 0));
    double x_first = sp_side(walk->segment, corner_x, corner_y) * step_x * step_y;
    if (x_first == 0) {
      /* Through the corner itself, which belongs to the cell below it and to its right. */
      x_first = step_x - step_y;
    }
    step_x = x_first >= 0 ? step_x : 0;
    step_y = x_first <= 0 ? step_y : 0;
  }
  cell->column += step_x;
  cell->row += step_y;
}

bool sp_cell_walk_next(sp_cell_walk *walk) {
  if (sp_same_cell(walk->cell, walk->last)) return false;
  if (walk->segment) {
    step_along_segment(walk);
  } else if (walk->cell.column < walk->last.column) {
    walk->cell.column++;
  } else {
    walk->cell = (sp_cell){walk->first.column, walk->cell.row + 1};
  }
  return true;
}
