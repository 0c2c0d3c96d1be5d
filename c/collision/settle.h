#ifndef SP_COLLISION_SETTLE_H
#define SP_COLLISION_SETTLE_H

#include "collision/walls.h"

/* sp_aabb_settle, with its fixed boxes as the walls of an index. */
int32_t sp_settle_among(sp_box *boxes, int32_t count, sp_wall_source fixed, int32_t iterations);

#endif
