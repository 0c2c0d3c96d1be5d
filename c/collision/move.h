#ifndef SP_COLLISION_MOVE_H
#define SP_COLLISION_MOVE_H

#include "collision/leg.h"

struct sp_move {
  sp_leg leg; /* what is left of the move; the box is at its start */
  sp_response response;
  double restitution;
  double elapsed; /* the part of the whole move that is done */
  int32_t legs_done;
  sp_axis last_axis; /* of the latest hit */
  bool finished;

  sp_wall *walls;
  int32_t wall_count, wall_capacity;
  bool walls_cover_all_legs;

  sp_move_hit *hits;
  int32_t hit_count, hit_capacity;
};

/* False for want of memory. */
bool sp_move_add_wall(sp_move *move, const sp_box *box, int32_t id);
int32_t sp_move_filter_and_advance(sp_move *move, const sp_filter *filter);

#endif
