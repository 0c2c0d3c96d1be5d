#include "geometry/vicinity.h"

#include <float.h>

sp_vicinity sp_vicinity_of(const sp_shape *shape, double distance, double least_radius) {
  const sp_box *box = &shape->bounds;
  double reach = sp_shape_radius(shape) + distance;
  double size = reach + least_radius + sp_box_half_perimeter(box);
  sp_vicinity vicinity = {.core = sp_shape_core(shape),
                          .reach = reach + size * 0x1p-26 + sp_box_magnitude(box) * 0x1p-46 + SP_TINY_LENGTH,
                          .least_radius = least_radius};
  if (sp_shape_is_slanted(shape)) {
    vicinity.line = shape->segment;
    vicinity.line_length = sp_length(sp_box_width(box), sp_box_height(box));
  }
  return vicinity;
}

bool sp_vicinity_reaches(const sp_vicinity *vicinity, const sp_box *box) {
  sp_box core = sp_box_grown(box, -vicinity->least_radius);
  double dx = sp_box_gap(&vicinity->core, &core, SP_AXIS_X), dy = sp_box_gap(&vicinity->core, &core, SP_AXIS_Y);
  double reach = vicinity->reach + vicinity->least_radius;
  if (dx * dx + dy * dy > reach * reach) return false;
  return vicinity->line_length == 0 ||
         sp_gap_from_line(&vicinity->line, &core) <= reach * vicinity->line_length + DBL_MIN;
}
