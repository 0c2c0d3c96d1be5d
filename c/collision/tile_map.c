#include "collision/tile_map.h"

#include "base/memory.h"
#include "collision/move.h"

sp_status sp_tile_map_create(sp_tile_map **created, int32_t columns, int32_t rows, double tile_size, double x,
                             double y) {
  if (columns < 1 || rows < 1 || !(tile_size >= SP_MIN_CELL_SIZE)) return SP_BAD_OPTION;
  if ((int64_t)columns * rows > SP_MAX_GRID_CELLS) return SP_TOO_MANY_CELLS;
  if (!sp_is_point(x, y) || !sp_is_point(x + columns * tile_size, y + rows * tile_size)) return SP_BAD_NUMBER;
  /* Further out, rounding would move a line by a good part of a tile. */
  if (sp_max(fabs(x), fabs(y)) > SP_MAX_TILE_OFFSET * tile_size) return SP_BAD_OPTION;
  sp_tile_map *map = sp_alloc_zeroed(sizeof *map + (size_t)columns * rows * sizeof(bool), 1);
  if (!map) return SP_NO_MEMORY;
  map->tile_size = tile_size;
  map->tiles_per_unit = 1 / tile_size;
  map->corner[SP_AXIS_X] = x;
  map->corner[SP_AXIS_Y] = y;
  map->count[SP_AXIS_X] = columns;
  map->count[SP_AXIS_Y] = rows;
  *created = map;
  return SP_OK;
}

void sp_tile_map_destroy(sp_tile_map *map) {
  if (map) sp_free(map->hits);
  sp_free(map);
}

const sp_answer *sp_tile_map_answer(const sp_tile_map *map) { return &map->answer; }
bool *sp_tile_map_tiles(sp_tile_map *map) { return map->solid; }

/* The number of the line nearest to a point on each axis, plus SP_ROUNDER. Off the map, it is on the same side. */
SP_INLINE sp_f64x2 nearest_lines(const sp_tile_map *map, sp_f64x2 point) {
  sp_f64x2 lines = (point - sp_f64x2_load(map->corner)) * map->tiles_per_unit;
  sp_f64x2 most = {map->count[SP_AXIS_X] + 2, map->count[SP_AXIS_Y] + 2};
  return sp_f64x2_min(sp_f64x2_max(lines, sp_f64x2_splat(-2)), most) + SP_ROUNDER;
}

SP_INLINE sp_tile_range tiles_under(const sp_tile_map *map, const sp_box *box) {
  sp_f64x2 corner = sp_f64x2_load(map->corner), min = sp_low_corner(box), max = sp_high_corner(box);
  sp_f64x2 low = nearest_lines(map, min), high = nearest_lines(map, max);
  /* A comparison that holds is -1, which gives the tile before the line. */
  sp_i32x4 first = sp_i32x4_plus((sp_i32x4)low, (sp_i32x4)(min < corner + (low - SP_ROUNDER) * map->tile_size));
  sp_i32x4 last = sp_i32x4_plus((sp_i32x4)high, (sp_i32x4)(max <= corner + (high - SP_ROUNDER) * map->tile_size));
  last = sp_i32x4_min(sp_i32x4_max(last, first), (sp_i32x4){map->count[SP_AXIS_X] - 1, 0, map->count[SP_AXIS_Y] - 1});
  first = sp_i32x4_max(first, sp_i32x4_splat(0));
  return (sp_tile_range){first[0], first[2], last[0], last[2]};
}

sp_status sp_tile_map_range(const sp_tile_map *map, const sp_box *box, sp_tile_range *range) {
  sp_status status = sp_box_check(box);
  if (status == SP_OK) *range = tiles_under(map, box);
  return status;
}

void sp_tile_band_start(sp_tile_band *band, const sp_tile_map *map, const sp_leg *leg, const sp_box *area) {
  sp_tile_range range = tiles_under(map, area);
  sp_tile_run runs[] = {{range.min_column, range.max_column}, {range.min_row, range.max_row}};
  int32_t steps[] = {1, map->count[SP_AXIS_X]};
  sp_axis along = fabs(leg->delta[SP_AXIS_X]) > fabs(leg->delta[SP_AXIS_Y]) ? SP_AXIS_X : SP_AXIS_Y;
  sp_axis across = sp_other_axis(along);
  bool backwards = leg->delta[along]<0, is_empty = runs[0].first> runs[0].last || runs[1].first > runs[1].last;
  band->along = along;
  band->direction = backwards ? -1 : 1;
  band->strip = backwards ? runs[along].last : runs[along].first;
  band->end = band->strip + (is_empty ? 0 : band->direction * (runs[along].last - runs[along].first + 1));
  band->strip_step = steps[along];
  band->tile_step = steps[across];
  band->least = sp_f64x2_splat(runs[across].first);
  band->most = sp_f64x2_splat(runs[across].last);
  band->slope = leg->delta[along] == 0 ? 0 : leg->delta[across] / leg->delta[along];

  /* The mover's box in tiles, with far more to spare than all that rounds here or in the exact tests. */
  sp_f64x2 corner = sp_f64x2_load(map->corner);
  double magnitude = sp_box_magnitude(&leg->from) + sp_box_magnitude(area) + fabs(corner[0]) + fabs(corner[1]);
  double reach = leg->radius + (magnitude + leg->radius + map->tile_size) * 0x1p-46;
  sp_f64x2 low = (sp_low_corner(&leg->from) - corner - reach) * map->tiles_per_unit;
  sp_f64x2 high = (sp_high_corner(&leg->from) - corner + reach) * map->tiles_per_unit;
  /* How far across it has gone as it enters strip 0, and as it leaves. */
  double enters = band->slope * -high[along], leaves = band->slope * (1 - low[along]);
  band->edges = (sp_f64x2){low[across] + sp_min(enters, leaves), high[across] + sp_max(enters, leaves)} - 0.5;
}

typedef struct tile_walls {
  const sp_tile_map *map;
  int32_t left_out;
} tile_walls;

/* False if the search should give up. */
SP_INLINE bool add_if_wall(const tile_walls *walls, int32_t column, int32_t row, sp_wall_list *found) {
  int32_t id = row * walls->map->count[SP_AXIS_X] + column;
  if (!walls->map->solid[(uint32_t)id] || id == walls->left_out) return true;
  sp_wall *wall = sp_wall_list_add(found, id);
  if (!wall) return false;
  sp_set_tiles_box(&wall->shape.bounds, walls->map, (sp_tile_range){column, row, column, row});
  wall->shape.kind = SP_BOX;
  return true;
}

static void find_walls_on_path(const tile_walls *walls, const sp_box *area, const sp_leg *leg, sp_wall_list *found) {
  sp_tile_band band;
  sp_tile_band_start(&band, walls->map, leg, area);
  bool in_column = band.along == SP_AXIS_X;
  sp_tile_run run;
  for (int32_t strip; sp_tile_band_next(&band, walls->map, &strip, &run);) {
    for (int32_t i = run.first; i <= run.last; i++) {
      if (!add_if_wall(walls, in_column ? strip : i, in_column ? i : strip, found)) return;
    }
  }
}

static void find_walls(const void *owner, const sp_box *area, const sp_leg *leg, sp_wall_list *found) {
  const tile_walls *walls = owner;
  if (leg) {
    find_walls_on_path(walls, area, leg, found);
    return;
  }
  sp_tile_range range = tiles_under(walls->map, area);
  for (int32_t row = range.min_row; row <= range.max_row; row++) {
    for (int32_t column = range.min_column; column <= range.max_column; column++) {
      if (!add_if_wall(walls, column, row, found)) return;
    }
  }
}

int32_t sp_tile_map_move(sp_tile_map *map, sp_move *move, const sp_options *options) {
  tile_walls walls = {map, sp_tile_left_out(options)};
  sp_wall_source source = {find_walls, &walls, 0, map->tile_size};
  int32_t count = sp_move_among(move, &source, sp_filter_of(options), &map->hits, &map->hit_capacity);
  map->answer.hits = map->hits;
  return count;
}
