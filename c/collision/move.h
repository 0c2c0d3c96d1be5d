#ifndef SP_COLLISION_MOVE_H
#define SP_COLLISION_MOVE_H

#include "base/sort.h"
#include "collision/solid.h"

/* A move in progress. It keeps its memory from one run to the next, and cannot be copied. */
typedef struct sp_mover {
  /* As in sp_move. */
  sp_response response;
  double restitution;
  sp_response (*respond)(void *context, int32_t id, double normal_x, double normal_y);
  void *context;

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
  sp_hit *hits;
  int32_t hit_count, hit_capacity;

  sp_keyed first_queue[SP_USUAL_WALLS];
  sp_hit first_hits[SP_USUAL_WALLS / 2];
} sp_mover;

/* Only how `rules` responds is read. */
void sp_mover_init(sp_mover *mover, const sp_move *rules);
/* Runs the move that the caller has put in `walls.leg`. Afterwards, `walls.leg.from` is where the mover has ended. */
sp_status sp_mover_run(sp_mover *mover, const sp_wall_source *source, sp_filter filter);
void sp_mover_release(sp_mover *mover);

/* Checks a caller's move, runs it and writes its end. Returns the count of hits, which replace those in the array. */
int32_t sp_move_among(sp_move *move, const sp_wall_source *source, sp_filter filter, sp_hit **hits,
                      int32_t *hit_capacity);

#endif
