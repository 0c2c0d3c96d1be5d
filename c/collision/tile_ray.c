/* A ray among tiles. It crosses strips, the columns or the rows, in order, and puts each solid tile near it to the
 * indexes' own test. So it hits a tile that it only touches, and cannot slip along a seam or through a corner. */
#include "base/memory.h"
#include "base/sort.h"
#include "collision/tile_map.h"
#include "geometry/ray.h"
#include "index/filter.h"

/* A longer run of one strip is halved before its tiles are looked at. */
enum { SHORT_RUN = 4, USUAL_HITS = 4 };

typedef struct tile_ray {
  const sp_tile_map *map;
  sp_ray ray;
  sp_axis along;
  int32_t left_out;
  sp_keyed *hits; /* t and id, of those that the filter has not been asked about */
  int32_t hit_count, hit_capacity;
  double earliest; /* of those */
  sp_keyed first_hits[USUAL_HITS];
} tile_ray;

static bool hits_tile(const tile_ray *cast, int32_t id, sp_hit *hit) {
  int32_t row = id / cast->map->count[SP_AXIS_X], column = id - row * cast->map->count[SP_AXIS_X];
  sp_shape tile;
  sp_set_tiles_box(&tile.bounds, cast->map, (sp_tile_range){column, row, column, row});
  tile.kind = SP_BOX;
  return sp_ray_hits(&cast->ray, &tile, hit);
}

/* False for want of memory. A run is long only when the ray starts so far away that rounding hides where it is, and
 * then the exact test finds it. */
static bool gather(tile_ray *cast, int32_t strip, sp_tile_run run) {
  bool in_column = cast->along == SP_AXIS_X;
  if (run.last - run.first >= SHORT_RUN) {
    sp_box box;
    sp_set_tiles_box(&box, cast->map,
                     in_column ? (sp_tile_range){strip, run.first, strip, run.last}
                               : (sp_tile_range){run.first, strip, run.last, strip});
    int32_t middle = (run.first + run.last) / 2;
    return !sp_segment_meets_box(&cast->ray.path, &box, true) ||
           (gather(cast, strip, (sp_tile_run){run.first, middle}) &&
            gather(cast, strip, (sp_tile_run){middle + 1, run.last}));
  }
  int32_t columns = cast->map->count[SP_AXIS_X];
  int32_t step = in_column ? columns : 1, start = in_column ? strip : strip * columns;
  for (int32_t i = run.first; i <= run.last; i++) {
    int32_t id = start + i * step;
    sp_hit hit;
    if (!cast->map->solid[(uint32_t)id] || id == cast->left_out || !hits_tile(cast, id, &hit)) continue;
    if (!SP_RESERVE_BEYOND(cast->hits, cast->hit_capacity, cast->hit_count + 1, cast->first_hits)) return false;
    cast->hits[cast->hit_count++] = (sp_keyed){hit.t, id, 0};
    cast->earliest = sp_min(cast->earliest, hit.t);
  }
  return true;
}

/* Offers the hits before `t` to the filter, best first, and drops those that it refuses. */
static bool accept_before(tile_ray *cast, double t, sp_filter filter, sp_hit *hit) {
  if (cast->hit_count > 1) sp_sort(cast->hits, cast->hit_count);
  int32_t left = 0;
  for (int32_t i = 0; i < cast->hit_count; i++) {
    sp_keyed next = cast->hits[i];
    if (next.key >= t) {
      cast->hits[left++] = next;
    } else if (sp_filter_accepts(filter, next.tie)) {
      hits_tile(cast, next.tie, hit);
      hit->id = next.tie;
      return true;
    }
  }
  cast->hit_count = left;
  cast->earliest = left > 0 ? cast->hits[0].key : INFINITY;
  return false;
}

/* No tile from this strip on is hit before the ray enters it. */
static double time_at_strip(const tile_ray *cast, const sp_leg *leg, int32_t strip) {
  sp_extent sides = sp_tile_extent(cast->map, cast->along, strip, strip);
  return sp_slab(sides.min, sides.max, sp_box_min(&leg->from, cast->along), leg->delta[cast->along]).enter;
}

static int32_t walk(tile_ray *cast, sp_filter filter, sp_hit *hit) {
  const int32_t *count = cast->map->count;
  sp_box whole;
  sp_set_tiles_box(&whole, cast->map, (sp_tile_range){0, 0, count[SP_AXIS_X] - 1, count[SP_AXIS_Y] - 1});
  sp_slabs on_map = sp_slab_test(&cast->ray, &whole);
  if (sp_is_surely_before(on_map.exit, on_map.enter)) return 0;

  sp_leg leg;
  sp_set_corners(&leg.from, sp_f64x2_load(&cast->ray.path.x0), sp_f64x2_load(&cast->ray.path.x0));
  sp_f64x2_store(leg.delta, sp_f64x2_load(&cast->ray.dx));
  leg.radius = 0;
  sp_box reach = sp_leg_reach(&leg, sp_min(1, on_map.enter), sp_max(0, on_map.exit));
  sp_tile_band band;
  sp_tile_band_start(&band, cast->map, &leg, &reach);
  cast->along = band.along;
  sp_tile_run run;
  for (int32_t strip; sp_tile_band_next(&band, cast->map, &strip, &run);) {
    if (!gather(cast, strip, run)) return SP_NO_MEMORY;
    if (cast->hit_count == 0) continue;
    double next = time_at_strip(cast, &leg, band.strip);
    if (cast->earliest < next && accept_before(cast, next, filter, hit)) return 1;
  }
  return accept_before(cast, INFINITY, filter, hit);
}

int32_t sp_tile_map_raycast(sp_tile_map *map, double x0, double y0, double x1, double y1, const sp_options *options) {
  if (!sp_is_point(x0, y0) || !sp_is_point(x1, y1)) return SP_BAD_NUMBER;
  tile_ray cast;
  cast.map = map;
  sp_set_ray(&cast.ray, (sp_f64x2){x0, y0}, (sp_f64x2){x1, y1});
  SP_START_IN(cast.hits, cast.hit_capacity, cast.first_hits);
  cast.hit_count = 0;
  cast.earliest = INFINITY;
  cast.left_out = sp_tile_left_out(options);
  sp_hit hit = {0};
  int32_t found = walk(&cast, sp_filter_of(options), &hit);
  sp_free_beyond(cast.hits, cast.first_hits);
  if (found <= 0) return found;
  if (!SP_RESERVE(map->hits, map->hit_capacity, 1)) return SP_NO_MEMORY;
  map->hits[0] = hit;
  map->answer.hits = map->hits;
  return 1;
}
