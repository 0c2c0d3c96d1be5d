#ifndef SP_COLLISION_MOVE_H
#define SP_COLLISION_MOVE_H

#include "base/sort.h"
#include "collision/solid.h"

struct sp_move {
  sp_leg whole;
  sp_response response;
  sp_responder responder; /* or NULL, for `response` at every wall */
  void *responder_context;
  double restitution;

  sp_walls walls;
  double stretch;   /* the part of a leg that one search covers */
  int32_t patience; /* how many walls that search may find */
  sp_surfaces surfaces;
  sp_keyed *queue; /* the walls in the way, in the order of meeting; a slot is a position in `walls.ahead` */
  int32_t queue_capacity;

  double velocity[2];
  double heading[2];     /* the velocity at the start, or after the latest bounce */
  double last_normal[2]; /* of the latest wall that blocked the mover */
  double elapsed;        /* the part of the whole move that is done */
  int16_t legs_done;
  sp_move_hit *hits;
  int32_t hit_count, hit_capacity;
};

/* Runs `whole` from its start. */
sp_status sp_move_run(sp_move *move, sp_wall_source source, const sp_filter *filter);

#endif
