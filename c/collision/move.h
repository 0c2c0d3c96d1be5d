#ifndef SP_COLLISION_MOVE_H
#define SP_COLLISION_MOVE_H

#include "collision/leg.h"
#include "collision/passes.h"

struct sp_move {
  sp_leg leg; /* what is left of the move; the box is at its start */
  sp_response response;
  sp_responder responder; /* or NULL, for `response` at every wall */
  void *responder_context;
  double restitution;
  double velocity[2];
  double elapsed; /* the part of the whole move that is done */
  int32_t legs_done, bounces;
  sp_axis last_axis; /* of the latest hit */
  bool started, finished;

  sp_wall *walls;
  int32_t wall_count, wall_capacity;
  bool walls_cover_all_legs;
  double horizon;  /* the walls cover the leg up to this time; a leg that gets there unblocked waits for more */
  sp_keyed *queue; /* the walls in the way, in the order of meeting; a slot is a position in `walls` */
  int32_t queue_capacity;
  sp_passes passes;
  sp_passes answers; /* of an index's filter, in a long move: a wall that it accepts is `listed` */

  sp_move_hit *hits;
  int32_t hit_count, hit_capacity;
};

/* Whether the box may go on through a wall that it meets. */
SP_INLINE bool sp_move_may_pass(const sp_move *move) { return move->responder || move->response == SP_CROSS; }

/* False for want of memory. */
bool sp_move_add_wall(sp_move *move, const sp_box *box, int32_t id);
int32_t sp_move_filter_and_advance(sp_move *move, const sp_filter *filter);

#endif
