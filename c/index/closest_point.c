/* The point of an item that is nearest to a given one. */
#include "index/index.h"

static void set(double point[2], double x, double y) {
  point[0] = x;
  point[1] = y;
}

static void closest_on_circle(const sp_circle *circle, double x, double y, double point[2]) {
  double way[2];
  sp_set_unit(way, x - circle->x, y - circle->y);
  set(point, circle->x + circle->radius * way[0], circle->y + circle->radius * way[1]);
}

/* It steps from (x, y) to the line, which is as precise for a long segment as for a short one. */
static void closest_on_segment(const sp_segment *segment, double x, double y, double point[2]) {
  double dx = segment->x1 - segment->x0, dy = segment->y1 - segment->y0, along[2];
  sp_set_unit(along, dx, dy);
  if ((x - segment->x0) * along[0] + (y - segment->y0) * along[1] <= 0) {
    set(point, segment->x0, segment->y0);
  } else if ((x - segment->x1) * along[0] + (y - segment->y1) * along[1] >= 0) {
    set(point, segment->x1, segment->y1);
  } else {
    double length_squared = dx * dx + dy * dy, steps = length_squared > 0 ? sp_side(segment, x, y) / length_squared : 0;
    set(point, x + steps * dy, y - steps * dx);
  }
}

sp_status sp_index_closest_point(const sp_index *index, int32_t id, double x, double y, double point[2]) {
  double distance;
  sp_status status = sp_index_distance_to(index, id, x, y, &distance);
  if (status != SP_OK) return status;
  sp_shape item;
  sp_item_shape(&index->items, sp_item_slot(&index->items, id), &item);
  set(point, x, y);
  if (distance > 0 && item.kind == SP_CIRCLE) closest_on_circle(&item.circle, x, y, point);
  if (distance > 0 && sp_shape_is_slanted(&item)) closest_on_segment(&item.segment, x, y, point);
  const sp_box *bounds = &item.bounds;
  set(point, sp_clamp(point[0], bounds->min_x, bounds->max_x), sp_clamp(point[1], bounds->min_y, bounds->max_y));
  return SP_OK;
}
