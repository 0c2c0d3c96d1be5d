#ifndef SP_COLLISION_INDEX_WALLS_H
#define SP_COLLISION_INDEX_WALLS_H

#include "collision/walls.h"
#include "index/index.h"

typedef struct sp_index_walls {
  sp_index *index;
  sp_paused_query *paused; /* where the query waits between searches, if callbacks may run then; or NULL */
} sp_index_walls;

/* All its searches count as the one query, of the kind SP_QUERY_BOUNDS, that the caller has begun. */
sp_wall_source sp_index_wall_source(const sp_index_walls *walls);

#endif
