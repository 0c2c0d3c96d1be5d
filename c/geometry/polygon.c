#include "geometry/polygon.h"

#include "base/memory.h"

/* The edges from one corner to a later one. */
typedef struct run {
  sp_box *box;
  int32_t first, last;
} run;

static run first_half(run whole) {
  return (run){whole.box + 1, whole.first, whole.first + (whole.last - whole.first) / 2};
}

static run second_half(run whole) {
  int32_t before = (whole.last - whole.first) / 2;
  return (run){whole.box + 2 * (size_t)before, whole.first + before, whole.last};
}

static sp_segment ends_of(const sp_polygon *polygon, run edges) {
  const double *from = polygon->xy + 2 * (size_t)edges.first;
  const double *to = polygon->xy + 2 * (size_t)(edges.last == polygon->corners ? 0 : edges.last);
  return (sp_segment){from[0], from[1], to[0], to[1]};
}

static const sp_box *fit_boxes(const sp_polygon *polygon, run edges) {
  sp_segment ends = ends_of(polygon, edges);
  *edges.box = edges.last - edges.first == 1
                   ? sp_segment_bounds(&ends)
                   : sp_box_union(fit_boxes(polygon, first_half(edges)), fit_boxes(polygon, second_half(edges)));
  return edges.box;
}

bool sp_polygon_create(sp_polygon *created, const double *xy, int32_t corners, sp_fill_rule fill_rule) {
  *created = (sp_polygon){xy, corners, fill_rule, sp_alloc_array(2 * (size_t)corners - 1, sizeof(sp_box))};
  if (created->boxes) fit_boxes(created, (run){created->boxes, 0, corners});
  return created->boxes != NULL;
}

typedef struct probe {
  const sp_shape *shape;
  double x, y; /* a point of it */
  int32_t winding;
} probe;

/* Whether the shape touches one of the edges. If not, their crossings have been counted in `winding`. */
static bool touches_outline(const sp_polygon *polygon, run edges, probe *asked) {
  bool near = sp_box_touches(edges.box, &asked->shape->bounds);
  if (near && edges.last - edges.first > 1) {
    return touches_outline(polygon, first_half(edges), asked) || touches_outline(polygon, second_half(edges), asked);
  }
  sp_segment ends = ends_of(polygon, edges);
  int32_t crossing = (ends.y1 > asked->y) - (ends.y0 > asked->y);
  if (!near) {
    asked->winding += edges.box->min_x > asked->x ? crossing : 0;
    return false;
  }
  if (crossing != 0 && (sp_side(&ends, asked->x, asked->y) > 0) == (crossing > 0)) asked->winding += crossing;
  return sp_shapes_meet(&(sp_shape){.bounds = *edges.box, .segment = ends, .kind = SP_SEGMENT}, asked->shape, true);
}

bool sp_polygon_meets(const sp_polygon *polygon, const sp_shape *shape) {
  probe asked = {shape, sp_shape_anchor(shape, SP_AXIS_X), sp_shape_anchor(shape, SP_AXIS_Y), 0};
  if (touches_outline(polygon, (run){polygon->boxes, 0, polygon->corners}, &asked)) return true;
  return (polygon->fill_rule == SP_NONZERO ? asked.winding : asked.winding % 2) != 0;
}

bool sp_polygon_meets_box(const sp_polygon *polygon, const sp_box *box) {
  return sp_box_touches(polygon->boxes, box) &&
         sp_polygon_meets(polygon, &(sp_shape){.bounds = sp_box_intersection(polygon->boxes, box), .kind = SP_BOX});
}
