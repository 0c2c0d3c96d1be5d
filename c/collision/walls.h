/* The walls of one move: where they come from, which are at hand, and what is known of each. */
#ifndef SP_COLLISION_WALLS_H
#define SP_COLLISION_WALLS_H

#include "base/memory.h"
#include "collision/obstacle.h"
#include "index/filter.h"

typedef struct sp_wall {
  sp_shape shape;
  int32_t id;
  int32_t other_id;   /* a weld (weld.c) belongs to two walls; for any other this is `id` again */
  sp_contact contact; /* with the leg, while the wall is in the mover's queue */
} sp_wall;

/* Most moves meet no more walls than this, and so allocate nothing. Their room is on the stack, once for each of the
 * moves that callbacks may nest, so it must stay small. */
enum { SP_USUAL_WALLS = 8 };

typedef struct sp_wall_list {
  sp_wall *walls;
  int32_t count, capacity;
  int32_t most; /* a search gives up once it has this many */
  bool out_of_memory;
  sp_wall *first; /* the array that it starts in, or NULL */
} sp_wall_list;

/* The new wall, for the caller to give a shape; or NULL if the search should give up. */
SP_INLINE sp_wall *sp_wall_list_add(sp_wall_list *list, int32_t id) {
  if (list->count == list->most) return NULL;
  list->out_of_memory |= !SP_RESERVE_BEYOND(list->walls, list->capacity, list->count + 1, list->first);
  if (list->out_of_memory) return NULL;
  sp_wall *wall = &list->walls[list->count++];
  wall->id = wall->other_id = id;
  return wall;
}

/* An index or a tile map. */
typedef struct sp_wall_source {
  /* Adds the walls whose bounds touch the area. Given a leg, it may leave out those that are clear of its path. */
  void (*find)(const void *owner, const sp_box *area, const sp_leg *leg, sp_wall_list *found);
  const void *owner;
  int32_t count;    /* of an index's items */
  double tile_size; /* of a tile map, whose search takes time for empty tiles too; or 0 */
} sp_wall_source;

typedef struct sp_wall_note {
  uint32_t key;   /* the id + 1, or 0 in an empty slot */
  int16_t passed; /* the value of `returns` when the mover was last let through it, or 0 */
  int16_t joined; /* the latest leg, from 1, that came into it across a seam */
  bool refused;   /* by the filter */
  bool listed;    /* among the hits */
} sp_wall_note;

typedef struct sp_walls {
  sp_wall_source source;
  sp_filter filter;
  sp_leg leg;          /* what is left of the move */
  int16_t returns;     /* from 1, how often the mover has turned so that it could come back to a wall */
  sp_status status;    /* the first failure, after which nothing more is found */
  sp_wall_list ahead;  /* on the leg's way */
  int32_t found_count; /* of those; the welds follow them */
  sp_box searched;     /* they include every wall that touches this */
  int32_t searches;
  sp_wall_list beside; /* the latest answer of sp_walls_find_beside */
  sp_wall_note *notes; /* a hash table */
  sp_wall_note lost_note;
  int32_t note_count, note_capacity;
  sp_wall first_ahead[SP_USUAL_WALLS];
} sp_walls;

void sp_walls_init(sp_walls *walls);
/* Forgets the move before, and keeps the memory and the leg. */
void sp_walls_start(sp_walls *walls, const sp_wall_source *source, sp_filter filter);
void sp_walls_release(sp_walls *walls);

/* Fills `ahead`, unless it covers the area already. False if there are `most` or more, unless that is 0. */
bool sp_walls_find_ahead(sp_walls *walls, const sp_box *area, const sp_leg *path, int32_t most);
/* Fills `beside` with the walls whose bounds touch the area, and that the filter accepts. */
const sp_wall_list *sp_walls_find_beside(sp_walls *walls, const sp_box *area);

/* The first call for an id asks the filter. The note is valid until the next call. */
sp_wall_note *sp_walls_note(sp_walls *walls, int32_t id);
/* Whether the filter accepts the wall, and the mover is not being let through it. */
bool sp_wall_is_solid(sp_walls *walls, const sp_wall *wall);

/* For a mover that is flat on an axis, adds to `ahead` a wall over each seam that it could slip into. */
void sp_walls_weld(sp_walls *walls);
/* A line has been thickened for such a mover, so its end sticks out of a box's face that it continues. If that is the
 * contact, this moves the leg to the free side of the line. */
bool sp_walls_step_onto_line(sp_walls *walls, const sp_wall *wall, const sp_contact *contact);

#endif
