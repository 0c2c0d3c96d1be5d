#include "collision/walls.h"

enum { FIRST_NOTE_CAPACITY = 16 };
/* Going through this many walls is quicker than a search. */
enum { QUICK_TO_SCAN = 16 };

void sp_walls_init(sp_walls *walls) {
  walls->ahead = walls->beside = (sp_wall_list){0};
  SP_START_IN(walls->ahead.walls, walls->ahead.capacity, walls->first_ahead);
  walls->ahead.first = walls->first_ahead;
  walls->notes = NULL;
}

void sp_walls_start(sp_walls *walls, const sp_wall_source *source, sp_filter filter) {
  sp_free(walls->notes);
  walls->notes = NULL;
  walls->note_count = walls->note_capacity = walls->found_count = walls->searches = 0;
  walls->searched = SP_EMPTY_BOX;
  walls->source = *source;
  walls->filter = filter;
  walls->returns = 1;
  walls->status = SP_OK;
}

void sp_walls_release(sp_walls *walls) {
  sp_free_beyond(walls->ahead.walls, walls->ahead.first);
  sp_free(walls->beside.walls);
  sp_free(walls->notes);
}

static void find(sp_walls *walls, const sp_box *area, const sp_leg *path, int32_t most, sp_wall_list *list) {
  list->count = 0;
  list->most = most > 0 ? most : SP_MAX_MOVE_WALLS + 1;
  list->out_of_memory = false;
  if (walls->status == SP_OK) walls->source.find(walls->source.owner, area, path, list);
  if (list->out_of_memory) walls->status = SP_NO_MEMORY;
  if (list->count > SP_MAX_MOVE_WALLS || ++walls->searches > SP_MAX_MOVE_WALLS) walls->status = SP_TOO_MANY_WALLS;
  if (walls->status != SP_OK) list->count = 0;
  const sp_box *box = &walls->leg.from;
  if (!sp_box_has_no_area(box)) return;
  for (int32_t i = 0; i < list->count; i++) {
    sp_shape *shape = &list->walls[i].shape;
    if (!sp_meets_as_boxes(&walls->leg, shape)) continue;
    shape->bounds = sp_thickened(&shape->bounds, box);
    shape->kind = SP_BOX;
  }
}

bool sp_walls_find_ahead(sp_walls *walls, const sp_box *area, const sp_leg *path, int32_t most) {
  walls->ahead.count = walls->found_count;
  if (sp_box_contains(&walls->searched, area)) return true;
  /* With some to spare, so that it also holds the reach of a slide. */
  double spare = sp_box_magnitude(area) * 0x1p-45;
  sp_box more;
  sp_set_corners(&more, sp_low_corner(area) - spare, sp_high_corner(area) + spare);
  find(walls, &more, path, most, &walls->ahead);
  walls->found_count = walls->ahead.count;
  bool complete = walls->ahead.count < walls->ahead.most;
  walls->searched = complete && !path ? more : SP_EMPTY_BOX;
  return complete;
}

/* The walls beside the mover are neither welds nor in its queue. */
static void copy_wall(sp_wall *to, const sp_wall *from) {
  to->shape = from->shape;
  to->id = to->other_id = from->id;
}

static void find_among_ahead(const sp_walls *walls, const sp_box *area, sp_wall_list *list) {
  list->count = 0;
  for (int32_t i = 0; i < walls->found_count; i++) {
    const sp_wall *wall = &walls->ahead.walls[i];
    if (sp_box_touches(area, &wall->shape.bounds)) copy_wall(&list->walls[list->count++], wall);
  }
}

const sp_wall_list *sp_walls_find_beside(sp_walls *walls, const sp_box *area) {
  sp_wall_list *list = &walls->beside;
  bool at_hand = walls->found_count <= QUICK_TO_SCAN && sp_box_contains(&walls->searched, area);
  if (at_hand && !SP_RESERVE(list->walls, list->capacity, QUICK_TO_SCAN)) walls->status = SP_NO_MEMORY;
  if (at_hand && walls->status == SP_OK) {
    find_among_ahead(walls, area, list);
  } else {
    find(walls, area, NULL, 0, list);
  }
  if (!walls->filter.accepts) return list;
  int32_t count = 0;
  for (int32_t i = 0; i < list->count; i++) {
    if (!sp_walls_note(walls, list->walls[i].id)->refused) copy_wall(&list->walls[count++], &list->walls[i]);
  }
  list->count = count;
  return list;
}

/* The key's slot, or the empty one where it belongs. */
static sp_wall_note *slot_of(sp_wall_note *notes, int32_t capacity, uint32_t key) {
  uint32_t at = (uint32_t)((uint64_t)(key * 0x9e3779b1U) * (uint32_t)capacity >> 32);
  while (notes[at].key != 0 && notes[at].key != key) at = (at + 1) & (uint32_t)(capacity - 1);
  return &notes[at];
}

static sp_status make_room_for_note(sp_walls *walls) {
  if (walls->note_count == SP_MAX_MOVE_WALLS) return SP_TOO_MANY_WALLS;
  if (2 * walls->note_count < walls->note_capacity) return SP_OK;
  int32_t capacity = walls->notes ? 2 * walls->note_capacity : FIRST_NOTE_CAPACITY;
  sp_wall_note *notes = sp_alloc_zeroed(capacity, sizeof *notes);
  if (!notes) return SP_NO_MEMORY;
  for (int32_t i = 0; walls->notes && i < walls->note_capacity; i++) {
    if (walls->notes[i].key != 0) *slot_of(notes, capacity, walls->notes[i].key) = walls->notes[i];
  }
  sp_free(walls->notes);
  walls->notes = notes;
  walls->note_capacity = capacity;
  return SP_OK;
}

static sp_wall_note *find_note(const sp_walls *walls, int32_t id) {
  sp_wall_note *note = walls->notes ? slot_of(walls->notes, walls->note_capacity, (uint32_t)id + 1) : NULL;
  return note && note->key != 0 ? note : NULL;
}

sp_wall_note *sp_walls_note(sp_walls *walls, int32_t id) {
  sp_wall_note *note = find_note(walls, id);
  if (note) return note;
  if (walls->status == SP_OK) walls->status = make_room_for_note(walls);
  if (walls->status != SP_OK) {
    walls->lost_note = (sp_wall_note){.refused = true};
    return &walls->lost_note;
  }
  note = slot_of(walls->notes, walls->note_capacity, (uint32_t)id + 1);
  *note = (sp_wall_note){(uint32_t)id + 1, .refused = !sp_filter_accepts(walls->filter, id)};
  walls->note_count++;
  return note;
}

/* Coming back to a wall that the mover has left is a new meeting. */
static bool is_solid(sp_walls *walls, const sp_shape *shape, int32_t id) {
  const sp_wall_note *note = walls->filter.accepts ? sp_walls_note(walls, id) : find_note(walls, id);
  if (!note) return true;
  return !note->refused &&
         (note->passed == 0 || (note->passed != walls->returns && !sp_leg_starts_in(&walls->leg, shape)));
}

bool sp_wall_is_solid(sp_walls *walls, const sp_wall *wall) {
  return is_solid(walls, &wall->shape, wall->id) &&
         (wall->other_id == wall->id || is_solid(walls, &wall->shape, wall->other_id));
}
