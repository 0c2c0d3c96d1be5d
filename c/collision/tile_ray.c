/* A ray among tiles. It crosses strips, the columns or the rows, in order, and puts each solid tile near it to the
 * indexes' own test. So it hits a tile that it only touches, and cannot slip along a seam or through a corner. */
#include "base/memory.h"
#include "base/sort.h"
#include "collision/leg.h"
#include "collision/tile_map.h"
#include "geometry/ray.h"
#include "index/filter.h"

/* A longer run of one strip is halved before its tiles are looked at. */
enum { SHORT_RUN = 4 };

typedef struct tile_ray {
  const sp_tile_map *map;
  sp_ray ray;
  sp_axis along;
  int32_t left_out;
  sp_keyed *hits; /* t and id, of those that the filter has not been asked about */
  int32_t hit_count, hit_capacity;
  double earliest; /* of those */
} tile_ray;

static bool hits_tile(const tile_ray *cast, int32_t id, sp_hit *hit) {
  int32_t column = id % cast->map->count[SP_AXIS_X], row = id / cast->map->count[SP_AXIS_X];
  sp_shape tile = {.bounds = sp_tile_range_box(cast->map, (sp_tile_range){column, row, column, row}), .kind = SP_BOX};
  return sp_ray_hits(&cast->ray, &tile, hit);
}

/* False for want of memory. A run is long only when the ray starts so far away that rounding hides where it is, and
 * then the exact test finds it. */
static bool gather(tile_ray *cast, int32_t strip, sp_tile_run run) {
  bool in_column = cast->along == SP_AXIS_X;
  if (run.last - run.first >= SHORT_RUN) {
    sp_box box = sp_tile_range_box(cast->map, in_column ? (sp_tile_range){strip, run.first, strip, run.last}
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
    if (!SP_RESERVE(cast->hits, cast->hit_capacity, cast->hit_count + 1)) return false;
    cast->hits[cast->hit_count++] = (sp_keyed){hit.t, id, 0};
    cast->earliest = sp_min(cast->earliest, hit.t);
  }
  return true;
}

/* Offers the hits before `t` to the filter, best first, and drops those that it refuses. */
static bool accept_before(tile_ray *cast, double t, sp_filter filter, sp_hit *hit) {
  sp_sort(cast->hits, cast->hit_count);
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

static sp_span times_in_strip(const tile_ray *cast, const sp_leg *leg, int32_t strip) {
  sp_extent sides = sp_tile_extent(cast->map, cast->along, strip, strip);
  return sp_slab(sides.min, sides.max, sp_box_min(&leg->from, cast->along), leg->delta[cast->along]);
}

/* The tiles, along one axis, that the ray may touch between two times. */
static sp_tile_run tiles_near(const tile_ray *cast, const sp_leg *leg, sp_axis axis, sp_span times) {
  double t0 = sp_min(1, sp_max(0, times.enter)), t1 = sp_min(1, sp_max(0, times.exit));
  return sp_tiles_under(cast->map, axis, sp_leg_reach(leg, axis, t0, t1));
}

static int32_t walk(tile_ray *cast, sp_filter filter, sp_hit *hit) {
  const sp_ray *ray = &cast->ray;
  const int32_t *count = cast->map->count;
  sp_box whole = sp_tile_range_box(cast->map, (sp_tile_range){0, 0, count[SP_AXIS_X] - 1, count[SP_AXIS_Y] - 1});
  sp_slabs on_map = sp_slab_test(ray, &whole);
  if (sp_is_surely_before(on_map.exit, on_map.enter)) return 0;

  sp_leg leg = {.from = {ray->path.x0, ray->path.y0, ray->path.x0, ray->path.y0}, .delta = {ray->dx, ray->dy}};
  sp_tile_run strips = tiles_near(cast, &leg, cast->along, (sp_span){on_map.enter, on_map.exit});
  bool backwards = leg.delta[cast->along] < 0;
  for (int32_t done = 0; done <= strips.last - strips.first; done++) {
    int32_t strip = backwards ? strips.last - done : strips.first + done;
    sp_span times = times_in_strip(cast, &leg, strip);
    /* No tile from here on is hit before the ray enters this strip. */
    if (cast->earliest < times.enter && accept_before(cast, times.enter, filter, hit)) return 1;
    if (!gather(cast, strip, tiles_near(cast, &leg, sp_other_axis(cast->along), times))) return SP_NO_MEMORY;
  }
  return accept_before(cast, INFINITY, filter, hit);
}

int32_t sp_tile_map_raycast(sp_tile_map *map, double x0, double y0, double x1, double y1, const sp_options *options) {
  if (!sp_is_point(x0, y0) || !sp_is_point(x1, y1)) return SP_BAD_NUMBER;
  tile_ray cast = {.map = map, .ray = sp_ray_along((sp_segment){x0, y0, x1, y1}), .earliest = INFINITY};
  cast.along = fabs(cast.ray.dx) >= fabs(cast.ray.dy) ? SP_AXIS_X : SP_AXIS_Y;
  cast.left_out = sp_tile_left_out(options);
  sp_hit hit = {0};
  int32_t found = walk(&cast, sp_filter_of(options), &hit);
  sp_free(cast.hits);
  if (found <= 0) return found;
  if (!SP_RESERVE(map->hits, map->hit_capacity, 1)) return SP_NO_MEMORY;
  map->hits[0] = hit;
  map->answer.hits = map->hits;
  return 1;
}
