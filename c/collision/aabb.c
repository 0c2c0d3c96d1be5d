/* Questions about one or two boxes. */
#include "collision/leg.h"
#include "geometry/ray.h"

static sp_status store_if_valid(sp_box *box, double width, double height, sp_box made) {
  sp_status status = width < 0 || height < 0 ? SP_NEGATIVE_SIZE : sp_check_box_and(&made, 0, 0);
  if (status == SP_OK) *box = made;
  return status;
}

sp_status sp_aabb_from_rect(sp_box *box, double x, double y, double width, double height) {
  return store_if_valid(box, width, height, (sp_box){x, y, x + width, y + height});
}

sp_status sp_aabb_from_center(sp_box *box, double x, double y, double half_width, double half_height) {
  sp_box made = {x - half_width, y - half_height, x + half_width, y + half_height};
  return store_if_valid(box, half_width, half_height, made);
}

void sp_aabb_to_rect(const sp_box *box, double rect[4]) {
  rect[0] = box->min_x;
  rect[1] = box->min_y;
  rect[2] = sp_box_width(box);
  rect[3] = sp_box_height(box);
}

void sp_aabb_to_center(const sp_box *box, double center[4]) {
  center[0] = sp_box_center(box, SP_AXIS_X);
  center[1] = sp_box_center(box, SP_AXIS_Y);
  center[2] = sp_box_width(box) / 2;
  center[3] = sp_box_height(box) / 2;
}

void sp_aabb_normalize(sp_box *box) {
  *box = sp_box_union(box, &(sp_box){box->max_x, box->max_y, box->min_x, box->min_y});
}

SP_COLD sp_status sp_aabb_rotate(sp_box *box, double cosine, double sine) {
  sp_status status = sp_check_box_and(box, cosine, sine);
  if (status != SP_OK) return status;
  double width = sp_box_width(box);
  double height = sp_box_height(box);
  /* Grown from its edges, not its centre, so that a turn of 0 gives the very same box. */
  double grow_x = (width * fabs(cosine) + height * fabs(sine) - width) / 2;
  double grow_y = (width * fabs(sine) + height * fabs(cosine) - height) / 2;
  sp_box turned = {box->min_x - grow_x, box->min_y - grow_y, box->max_x + grow_x, box->max_y + grow_y};
  sp_aabb_normalize(&turned);
  return store_if_valid(box, width, height, turned);
}

bool sp_aabb_overlaps(const sp_box *a, const sp_box *b) { return sp_box_overlaps(a, b); }

int32_t sp_aabb_separate(sp_box *a, sp_box *b, sp_push_axis axis, double share, sp_push *push) {
  sp_status status = sp_check_box_and(a, 0, 0);
  if (status == SP_OK) status = sp_check_box_and(b, 0, 0);
  if (status != SP_OK) return status;
  if ((unsigned)axis > SP_PUSH_LEAST || !(share >= 0 && share <= 1)) return SP_BAD_OPTION;
  if (!sp_box_overlaps(a, b)) return 0;
  sp_way_out way = sp_find_way_out(a, b, axis);
  sp_take_way_out(a, b, &way, share);
  *push = (sp_push){way.axis == SP_AXIS_X ? way.direction : 0, way.axis == SP_AXIS_Y ? way.direction : 0, way.depth};
  return 1;
}

int32_t sp_aabb_sweep(const sp_box *box, double dx, double dy, const sp_box *obstacle, sp_hit *hit) {
  sp_status status = sp_check_box_and(box, dx, dy);
  if (status == SP_OK) status = sp_check_box_and(obstacle, 0, 0);
  if (status != SP_OK) return status;
  sp_leg leg;
  sp_leg_start(&leg, box, 0, dx, dy);
  sp_box wall = sp_thickened(obstacle, box);
  sp_contact contact = {0};
  bool overlap = sp_box_overlaps(box, &wall);
  if (!overlap && !sp_leg_meets_box(&leg, &wall, &contact)) return 0;
  *hit = (sp_hit){contact.t, 0, 0, contact.normal[0], contact.normal[1], 0, overlap};
  return 1;
}

int32_t sp_aabb_raycast(const sp_box *box, double x0, double y0, double x1, double y1, sp_slabs *slabs) {
  sp_status status = sp_is_point(x0, y0) ? sp_check_box_and(box, x1, y1) : SP_BAD_NUMBER;
  if (status != SP_OK) return status;
  sp_ray ray = sp_ray_along((sp_segment){x0, y0, x1, y1});
  sp_slabs t = sp_slab_test(&ray, box);
  /* Adding 0 turns -0 into 0. */
  *slabs = (sp_slabs){t.x_enter + 0.0, t.x_exit + 0.0, t.y_enter + 0.0, t.y_exit + 0.0, t.enter, t.exit + 0.0};
  /* The indexes' own test, which rounding does not sway when the ray grazes a corner. */
  sp_hit hit;
  return sp_ray_hits(&ray, &(sp_shape){.bounds = *box, .kind = SP_BOX}, &hit);
}
