#include "collision/tile_map.h"

#include "base/memory.h"
#include "collision/move.h"

sp_status sp_tile_map_create(sp_tile_map **created, int32_t columns, int32_t rows, double tile_size) {
  return sp_tile_map_create_at(created, columns, rows, tile_size, 0, 0);
}

SP_COLD sp_status sp_tile_map_create_at(sp_tile_map **created, int32_t columns, int32_t rows, double tile_size,
                                        double x, double y) {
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

void sp_tile_map_destroy(sp_tile_map *map) { sp_free(map); }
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

/* The tiles, along one axis, that the box may cover between two times. */
static sp_tile_run tiles_reached(const sp_tile_map *map, const sp_leg *leg, sp_axis axis, double t0, double t1) {
  sp_extent reach = sp_leg_reach(leg, axis, t0, t1);
  sp_extent swept = sp_extent_union(sp_extent_of(&leg->from, axis), sp_extent_of(&leg->to, axis));
  return sp_tiles_under(map, axis, (sp_extent){sp_max(reach.min, swept.min), sp_min(reach.max, swept.max)});
}

/* The tiles of one strip, a column or a row, that the box passes while it crosses the strip. */
static sp_tile_run tiles_in_strip(const sp_tile_map *map, const sp_leg *leg, sp_axis along, int32_t strip) {
  double delta = leg->delta[along];
  sp_extent box = sp_extent_of(&leg->from, along);
  sp_extent sides = sp_tile_extent(map, along, strip, strip);
  double t0 = delta == 0 ? 0 : (sp_extent_back(sides, delta) - sp_extent_front(box, delta)) / delta;
  double t1 = delta == 0 ? 0 : (sp_extent_front(sides, delta) - sp_extent_back(box, delta)) / delta;
  return tiles_reached(map, leg, sp_other_axis(along), sp_min(1, sp_max(0, t0)), sp_min(1, sp_max(0, t1)));
}

static bool add_if_solid(const sp_tile_map *map, sp_move *move, int32_t column, int32_t row) {
  int32_t id = row * map->count[SP_AXIS_X] + column;
  if (!map->solid[(uint32_t)id]) return true;
  sp_box tile = sp_tile_range_box(map, (sp_tile_range){column, row, column, row});
  return sp_move_add_wall(move, &tile, id);
}

/* Walks the strips that the leg crosses, in order, so the work follows the path and not the area round it. Unless a
 * filter or the response may yet let the box through, the walk ends soon after the first tile that it meets. */
static int32_t find_walls(const sp_tile_map *map, sp_move *move, bool filtered) {
  const sp_leg *leg = &move->leg;
  sp_axis along = fabs(leg->delta[SP_AXIS_X]) >= fabs(leg->delta[SP_AXIS_Y]) ? SP_AXIS_X : SP_AXIS_Y;
  int32_t direction = leg->delta[along] < 0 ? -1 : 1;
  sp_tile_run strips = tiles_reached(map, leg, along, 0, 1);
  move->wall_count = 0;
  move->walls_cover_all_legs = false;
  move->horizon = 1;
  bool may_end_early = !filtered && !sp_move_may_pass(move);
  for (int32_t strip = direction > 0 ? strips.first : strips.last; strip >= strips.first && strip <= strips.last;
       strip += direction) {
    int32_t unseen = move->wall_count;
    sp_tile_run tiles = tiles_in_strip(map, leg, along, strip);
    for (int32_t i = tiles.first; i <= tiles.last; i++) {
      if (!add_if_solid(map, move, along == SP_AXIS_X ? strip : i, along == SP_AXIS_X ? i : strip)) return SP_NO_MEMORY;
    }
    for (sp_contact contact; may_end_early && unseen < move->wall_count; unseen++) {
      may_end_early = !sp_leg_meets(leg, &move->walls[unseen].box, &contact);
      if (!may_end_early) strips = tiles_reached(map, leg, along, 0, contact.t);
    }
  }
  return move->wall_count;
}

int32_t sp_tile_map_find_walls(const sp_tile_map *map, sp_move *move) { return find_walls(map, move, true); }

sp_status sp_tile_map_move_box(const sp_tile_map *map, sp_move *move, const sp_filter *filter) {
  int32_t more;
  do {
    int32_t found = find_walls(map, move, filter != NULL);
    more = found < 0 ? found : sp_move_filter_and_advance(move, filter);
  } while (more > 0);
  return more;
}
