/* A tile map is its own broad phase: a box covers a range of columns and rows.
 *
 * Line i between the tiles is at corner + i * tile_size, as that rounds. Neighbours share it, so there are no gaps. */
#ifndef SP_COLLISION_TILE_MAP_H
#define SP_COLLISION_TILE_MAP_H

#include "collision/leg.h"

struct sp_tile_map {
  double tile_size, tiles_per_unit;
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

SP_INLINE void sp_set_tiles_box(sp_box *box, const sp_tile_map *map, sp_tile_range range) {
  sp_f64x2 corner = sp_f64x2_load(map->corner);
  sp_set_corners(box, corner + (sp_f64x2){range.min_column, range.min_row} * map->tile_size,
                 corner + (sp_f64x2){range.max_column + 1, range.max_row + 1} * map->tile_size);
}

/* The tiles that a leg's mover may touch within an area. They lie in strips, the columns or the rows, across the axis
 * that it goes further along, so from one strip to the next they shift by at most a tile. */
typedef struct sp_tile_band {
  sp_axis along;
  int32_t strip, end, direction; /* in the mover's order, and `end` is one too far */
  int32_t strip_step, tile_step; /* between ids */
  sp_f64x2 edges;                /* in strip 0, in tiles from the middle of the first */
  double slope;
  sp_f64x2 least, most; /* of the tiles in any strip */
} sp_tile_band;

void sp_tile_band_start(sp_tile_band *band, const sp_tile_map *map, const sp_leg *leg, const sp_box *area);

/* Goes on to the next strip that may have a solid tile in the band, and gives the band's tiles. False at the end. */
SP_INLINE bool sp_tile_band_next(sp_tile_band *band, const sp_tile_map *map, int32_t *strip, sp_tile_run *run) {
  for (int32_t at = band->strip; at != band->end; at += band->direction) {
    sp_f64x2 edges = sp_f64x2_min(sp_f64x2_max(band->edges + band->slope * at, band->least), band->most);
    sp_i32x4 words = (sp_i32x4)(edges + SP_ROUNDER);
    int32_t first = words[0], last = words[2], start = at * band->strip_step;
    if (!((last - first > 1) | map->solid[(uint32_t)(start + first * band->tile_step)] |
          map->solid[(uint32_t)(start + last * band->tile_step)])) {
      continue;
    }
    band->strip = at + band->direction;
    *strip = at;
    *run = (sp_tile_run){first, last};
    return true;
  }
  return false;
}

#endif
