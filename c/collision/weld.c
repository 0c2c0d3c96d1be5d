/* A mover with no width overlaps neither of two walls that share an edge, so it would slip between them. A weld is a
 * thin wall over such a seam, or over a point where walls close round it or meet corner to corner. */
#include "collision/walls.h"

enum { FALLING_DIAGONAL = 9, RISING_DIAGONAL = 6, ALL_QUADRANTS = 15 };

static bool is_on_the_way(const sp_leg *leg, const sp_box *box) {
  sp_contact contact;
  return sp_box_overlaps(&leg->from, box) || sp_leg_meets_box(leg, box, &contact);
}

static void add_weld(sp_walls *walls, sp_box weld, int32_t a, int32_t b) {
  sp_wall_list *list = &walls->ahead;
  if (!is_on_the_way(&walls->leg, &weld)) return;
  list->most = INT32_MAX;
  sp_wall *added = sp_wall_list_add(list, a < b ? a : b);
  if (added) {
    added->shape = (sp_shape){weld, .kind = SP_BOX};
    added->other_id = a < b ? b : a;
  } else {
    walls->status = SP_NO_MEMORY;
  }
}

/* Where b begins as a ends. */
static void weld_edge(sp_walls *walls, const sp_wall *a, const sp_wall *b, sp_axis axis) {
  double end = sp_box_max(&a->shape.bounds, axis), start = sp_box_min(&b->shape.bounds, axis);
  if (!sp_box_is_flat(&walls->leg.from, axis) || fabs(end - start) > sp_hair(end)) return;
  sp_box weld = sp_box_intersection(&a->shape.bounds, &b->shape.bounds);
  /* Thick enough for the mover's times to tell its faces from its corners. */
  double hair = sp_hair(fabs(end) + fabs(sp_box_min(&walls->leg.from, axis)));
  sp_extent over = {sp_max(sp_min(end, start) - hair, sp_box_min(&a->shape.bounds, axis)),
                    sp_min(sp_max(end, start) + hair, sp_box_max(&b->shape.bounds, axis))};
  sp_box_set_extent(&weld, axis, over);
  bool has_line = sp_box_is_flat(&a->shape.bounds, !axis) || sp_box_is_flat(&b->shape.bounds, !axis);
  double length = sp_box_max(&weld, !axis) - sp_box_min(&weld, !axis);
  if (over.min < over.max && (length > 0 || (length == 0 && has_line))) add_weld(walls, weld, a->id, b->id);
}

static void weld_corner(sp_walls *walls, const sp_wall *wall, const sp_wall_list *near, int corner) {
  const sp_box *own = &wall->shape.bounds;
  double x = corner & 1 ? own->max_x : own->min_x, y = corner & 2 ? own->max_y : own->min_y;
  sp_box point = {x, y, x, y};
  int filled = 0;
  int32_t opposite = wall->id;
  for (int32_t i = 0; i < near->count; i++) {
    const sp_box *box = &near->walls[i].shape.bounds;
    if (near->walls[i].shape.kind != SP_BOX || !sp_box_touches(box, &point)) continue;
    int sides = (box->min_x < x) | (box->max_x > x) << 1;
    int quadrants = (box->min_y < y ? sides : 0) | (box->max_y > y ? sides << 2 : 0);
    /* The lowest id, since the order of the walls depends on the structure. */
    if (quadrants >> corner & 1 && (opposite == wall->id || near->walls[i].id < opposite)) opposite = near->walls[i].id;
    filled |= quadrants;
  }
  if (filled != FALLING_DIAGONAL && filled != RISING_DIAGONAL && filled != ALL_QUADRANTS) return;
  add_weld(walls, sp_thickened(&point, &walls->leg.from), wall->id, opposite);
}

void sp_walls_weld(sp_walls *walls) {
  const sp_leg *leg = &walls->leg;
  if (leg->radius > 0 || !sp_box_has_no_area(&leg->from)) return;
  for (int32_t i = 0, count = walls->ahead.count; i < count; i++) {
    sp_wall wall = walls->ahead.walls[i];
    const sp_box *own = &wall.shape.bounds;
    sp_box around = sp_box_grown(own, 2 * sp_hair(sp_box_magnitude(own) + sp_box_magnitude(&leg->from)));
    sp_contact contact;
    /* Only a wall that the mover grazes can have such a seam. */
    bool hits_face = sp_leg_meets_box(leg, own, &contact) && !contact.corner;
    if (wall.shape.kind != SP_BOX || hits_face || sp_box_overlaps(&leg->from, own)) continue;
    if (!is_on_the_way(leg, &around)) continue;
    sp_box swept = sp_box_union(&leg->from, &leg->to);
    sp_box area = sp_box_intersection(&around, &swept);
    area = sp_box_grown(&area, 2 * sp_hair(sp_box_magnitude(&area)));
    const sp_wall_list *near = sp_walls_find_beside(walls, &area);
    for (int32_t j = 0; j < near->count; j++) {
      const sp_wall *other = &near->walls[j];
      for (sp_axis axis = SP_AXIS_X; axis <= SP_AXIS_Y && other->shape.kind == SP_BOX && other->id != wall.id; axis++) {
        weld_edge(walls, &wall, other, axis);
        weld_edge(walls, other, &wall, axis);
      }
    }
    for (int corner = 0; corner < 4; corner++) weld_corner(walls, &wall, near, corner);
  }
}

bool sp_walls_step_onto_line(sp_walls *walls, const sp_wall *wall, const sp_contact *contact) {
  sp_leg *leg = &walls->leg;
  sp_axis across = sp_other_axis(contact->axis);
  sp_extent line = sp_extent_of(&wall->shape.bounds, across);
  if (!sp_meets_as_boxes(leg, &wall->shape) || !sp_box_is_flat(&leg->from, across) ||
      !sp_extent_overlaps(sp_extent_of(&leg->from, across), line) || line.max - line.min > 2 * sp_hair(line.min) ||
      wall->id != wall->other_id) {
    return false;
  }
  sp_box end = sp_box_between(&wall->shape.bounds, contact->axis, contact->face, contact->face);
  const sp_wall_list *near = sp_walls_find_beside(walls, &end);
  bool before = false, after = false;
  for (int32_t i = 0; i < near->count; i++) {
    const sp_wall *other = &near->walls[i];
    const sp_box *box = &other->shape.bounds;
    double front = sp_extent_back(sp_extent_of(box, contact->axis), leg->delta[contact->axis]);
    if (other->shape.kind != SP_BOX || front == contact->face || !sp_wall_is_solid(walls, other)) continue;
    before |= sp_box_min(box, across) < line.min;
    after |= sp_box_max(box, across) > line.max;
  }
  if (before == after) return false;
  sp_leg_restart(leg, across, before ? (sp_extent){line.max, line.max} : (sp_extent){line.min, line.min});
  return true;
}
