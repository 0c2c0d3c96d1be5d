/* A plane cut into half-open square cells. Cell i of an axis runs from its edge, origin + i * size, up to the next
 * edge. The first and last cells run on for ever, so every point is in exactly one cell. */
#ifndef SP_GEOMETRY_CELLS_H
#define SP_GEOMETRY_CELLS_H

#include "geometry/segment.h"

typedef struct sp_cell {
  int64_t column, row;
} sp_cell;

typedef struct sp_cell_axis {
  double origin, size;
  int64_t first, last;
  bool by_division; /* the edges round, and are nudged to where sp_cell_of puts them: 17 * 0.1 is above 1.7 */
} sp_cell_axis;

typedef struct sp_cell_layout {
  sp_cell_axis x, y;
} sp_cell_layout;

SP_INLINE bool sp_is_cell_size(double size) { return size >= SP_MIN_CELL_SIZE && size <= SP_MAX_COORDINATE; }

sp_cell_axis sp_cell_axis_of(double origin, double size, int64_t first, int64_t last);
/* Cells that start at the corner of `bounds`, and cover them. */
sp_status sp_layout_over(sp_cell_layout *layout, const sp_box *bounds, double cell_size);

double sp_cell_edge_by_division(const sp_cell_axis *axis, int64_t cell);

SP_INLINE double sp_cell_edge(const sp_cell_axis *axis, int64_t cell) {
  return axis->by_division ? sp_cell_edge_by_division(axis, cell) : axis->origin + (double)cell * axis->size;
}

SP_INLINE bool sp_same_cell(sp_cell a, sp_cell b) { return a.column == b.column && a.row == b.row; }

SP_INLINE bool sp_layout_has(const sp_cell_layout *layout, sp_cell cell) {
  return cell.column >= layout->x.first && cell.column <= layout->x.last && cell.row >= layout->y.first &&
         cell.row <= layout->y.last;
}

/* How many there are in the rectangle with these corners. */
SP_INLINE double sp_cells_between(sp_cell first, sp_cell last) {
  return (double)(last.column - first.column + 1) * (double)(last.row - first.row + 1);
}

/* The column of an x, or the row of a y. */
int64_t sp_cell_along(const sp_cell_axis *axis, double coordinate);

SP_INLINE sp_cell sp_cell_at(const sp_cell_layout *layout, double x, double y) {
  return (sp_cell){sp_cell_along(&layout->x, x), sp_cell_along(&layout->y, y)};
}

/* The cell as it is drawn, and the box around all cells as they are drawn. */
sp_box sp_cell_box(const sp_cell_layout *layout, sp_cell cell);
sp_box sp_layout_box(const sp_cell_layout *layout);
/* The cell's part of `world`, which contains the layout's box. The outermost cells reach to its sides. */
sp_box sp_cell_reach(const sp_cell_layout *layout, sp_cell cell, const sp_box *world);

/* Goes through exactly the cells that hold a point of a segment, from its start. */
typedef struct sp_cell_path {
  const sp_cell_layout *layout;
  const sp_segment *segment;
  sp_cell cell, last;
} sp_cell_path;

sp_cell_path sp_cell_path_of(const sp_cell_layout *layout, const sp_segment *segment);
/* The number of cells that are left, or a little more. */
double sp_cell_path_length(const sp_cell_path *path);
/* False once the path is over. */
bool sp_cell_path_next(sp_cell_path *path);

#endif
