/* A tile map is its own broad phase: a box covers a range of columns and rows.
 *
 * Line i between the tiles is at corner + i * tile_size, as that rounds. Neighbours share it, so there are no gaps. */
#ifndef SP_COLLISION_TILE_MAP_H
#define SP_COLLISION_TILE_MAP_H

#include "collision/extent.h"

struct sp_tile_map {
  double tile_size;
  double corner[2]; /* by axis */
  int32_t count[2]; /* columns and rows */
  sp_answer answer;
  sp_hit *hits;
  int32_t hit_capacity;
  bool solid[];
};

/* Columns or rows, with both ends included. */
typedef struct sp_tile_run {
  int32_t first, last;
} sp_tile_run;

SP_INLINE sp_extent sp_tile_extent(const sp_tile_map *map, sp_axis axis, int32_t first, int32_t last) {
  return (sp_extent){map->corner[axis] + first * map->tile_size, map->corner[axis] + (last + 1) * map->tile_size};
}

/* The id of the tile that a query leaves out, or -1. */
SP_INLINE int32_t sp_tile_left_out(const sp_options *options) {
  return options && options->except.on ? options->except.id : -1;
}

sp_box sp_tile_range_box(const sp_tile_map *map, sp_tile_range range);
/* The map's columns or rows that the extent covers. */
sp_tile_run sp_tiles_under(const sp_tile_map *map, sp_axis axis, sp_extent extent);

#endif
