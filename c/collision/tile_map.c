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

sp_box sp_tile_range_box(const sp_tile_map *map, sp_tile_range range) {
  sp_extent x = sp_tile_extent(map, SP_AXIS_X, range.min_column, range.max_column);
  sp_extent y = sp_tile_extent(map, SP_AXIS_Y, range.min_row, range.max_row);
  return (sp_box){x.min, y.min, x.max, y.max};
}

/* Exact on the map, and otherwise off it on the same side. */
SP_INLINE int32_t tile_at(const sp_tile_map *map, sp_axis axis, double coordinate) {
  double estimate = floor((coordinate - map->corner[axis]) / map->tile_size);
  int32_t i = (int32_t)sp_max(-2, sp_min(map->count[axis] + 1, estimate));
  sp_extent tile = sp_tile_extent(map, axis, i, i);
  return i - (coordinate < tile.min) + (coordinate >= tile.max);
}

sp_tile_run sp_tiles_under(const sp_tile_map *map, sp_axis axis, sp_extent extent) {
  int32_t first = tile_at(map, axis, extent.min);
  int32_t last = tile_at(map, axis, extent.max);
  if (last > first && extent.max == sp_tile_extent(map, axis, last, last).min) last--;
  return (sp_tile_run){first > 0 ? first : 0, last < map->count[axis] ? last : map->count[axis] - 1};
}

sp_status sp_tile_map_range(const sp_tile_map *map, const sp_box *box, sp_tile_range *range) {
  sp_status status = sp_check_box_and(box, 0, 0);
  if (status != SP_OK) return status;
  sp_tile_run columns = sp_tiles_under(map, SP_AXIS_X, sp_extent_of(box, SP_AXIS_X));
  sp_tile_run rows = sp_tiles_under(map, SP_AXIS_Y, sp_extent_of(box, SP_AXIS_Y));
  *range = (sp_tile_range){columns.first, rows.first, columns.last, rows.last};
  return SP_OK;
}

/* What the mover covers on the other axis while it crosses a strip, which is a column or a row. */
static sp_extent reach_in_strip(const sp_tile_map *map, const sp_leg *leg, sp_axis along, int32_t strip) {
  double delta = leg->delta[along];
  sp_extent mover = sp_leg_reach(leg, along, 0, 0);
  sp_extent sides = sp_tile_extent(map, along, strip, strip);
  double t0 = (sp_extent_back(sides, delta) - sp_extent_front(mover, delta)) / delta;
  double t1 = (sp_extent_front(sides, delta) - sp_extent_back(mover, delta)) / delta;
  return sp_leg_reach(leg, sp_other_axis(along), sp_clamp(t0, 0, 1), sp_clamp(t1, 0, 1));
}

typedef struct tile_walls {
  const sp_tile_map *map;
  int32_t left_out;
} tile_walls;

/* Goes through the strips in the order in which a leg crosses them. */
static void find_walls(const void *owner, const sp_box *area, const sp_leg *leg, sp_wall_list *found) {
  const tile_walls *walls = owner;
  const sp_tile_map *map = walls->map;
  sp_axis along = leg && fabs(leg->delta[SP_AXIS_X]) > fabs(leg->delta[SP_AXIS_Y]) ? SP_AXIS_X : SP_AXIS_Y;
  int32_t direction = leg && leg->delta[along] < 0 ? -1 : 1;
  sp_tile_run strips = sp_tiles_under(map, along, sp_extent_of(area, along));
  sp_tile_run all = sp_tiles_under(map, !along, sp_extent_of(area, !along));
  for (int32_t strip = direction > 0 ? strips.first : strips.last; strip >= strips.first && strip <= strips.last;
       strip += direction) {
    sp_tile_run tiles = leg ? sp_tiles_under(map, !along, reach_in_strip(map, leg, along, strip)) : all;
    for (int32_t i = tiles.first > all.first ? tiles.first : all.first; i <= tiles.last && i <= all.last; i++) {
      int32_t column = along == SP_AXIS_X ? strip : i, row = along == SP_AXIS_X ? i : strip;
      int32_t id = row * map->count[SP_AXIS_X] + column;
      if (!map->solid[(uint32_t)id] || id == walls->left_out) continue;
      sp_wall *wall = sp_wall_list_add(found, id);
      if (!wall) return;
      wall->shape.bounds = sp_tile_range_box(map, (sp_tile_range){column, row, column, row});
      wall->shape.kind = SP_BOX;
    }
  }
}

int32_t sp_tile_map_move(sp_tile_map *map, sp_move *move, const sp_options *options) {
  tile_walls walls = {map, sp_tile_left_out(options)};
  sp_wall_source source = {find_walls, &walls, 0, map->tile_size};
  int32_t count = sp_move_among(move, source, sp_filter_of(options), &map->hits, &map->hit_capacity);
  map->answer.hits = map->hits;
  return count;
}
