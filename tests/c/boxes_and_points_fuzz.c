/* Extreme but valid numbers for box collision, Poisson sampling and the octree. */
#include "geometry/box.h"
#include "support/choices.h"
#include "support/expect.h"
#include "support/validate.h"
#include "trees/octree.h"

#include <float.h>

static int byte(choices *in) { return choose(in, 256); }

static double number(choices *in) {
  static const double SCALES[] = {1, 0.1, 0.25, 1.0 / 3, 1e-9, 1e15, 1e-300, 1e96};
  int kind = byte(in);
  double value = (byte(in) - 128) * SCALES[kind % 8];
  return kind & 8 ? nextafter(value, kind & 16 ? INFINITY : -INFINITY) : value;
}

static sp_box any_box(choices *in) {
  double x = number(in), y = number(in), width = fabs(number(in)), height = fabs(number(in));
  return (sp_box){x, y, x + width, y + height};
}

static double magnitude(const sp_box *box) {
  return sp_max(sp_max(-box->min_x, box->max_x), sp_max(-box->min_y, box->max_y));
}

static void separate_two(choices *in) {
  sp_box a = any_box(in), b = any_box(in), old = a;
  int32_t parted = sp_aabb_separate(&a, &b, byte(in) % 3, byte(in) / 255.0, &(sp_push){0});
  EXPECT(parted >= 0 && !sp_box_overlaps(&a, &b) && sp_box_check(&a) == SP_OK && sp_box_check(&b) == SP_OK);
  double slack = 8 * DBL_EPSILON * (magnitude(&a) + magnitude(&old)) + DBL_MIN;
  EXPECT(fabs(sp_box_half_perimeter(&a) - sp_box_half_perimeter(&old)) <= 2 * slack);
}

enum { SIDE = 8 };

/* The same walls three ways. */
typedef struct level {
  sp_tile_map *map;
  sp_index *index;
  sp_box walls[SIDE * SIDE]; /* by id */
} level;

static void make_level(choices *in, level *made) {
  double size = sp_max(fabs(number(in)), SP_MIN_CELL_SIZE), x = number(in), y = number(in);
  if (sp_max(fabs(x), fabs(y)) > SP_MAX_TILE_OFFSET * size) x = y = 0;
  EXPECT(sp_tile_map_create(&made->map, SIDE, SIDE, size, x, y) == SP_OK);
  EXPECT(sp_brute_force_create(&made->index) == SP_OK);
  for (int32_t row = 0; row < SIDE; row++) {
    for (int32_t column = 0, bits = byte(in); column < SIDE; column++) {
      if (!(bits >> column & 1)) continue;
      int32_t id = row * SIDE + column;
      sp_box wall = made->walls[id] =
          (sp_box){x + column * size, y + row * size, x + (column + 1) * size, y + (row + 1) * size};
      sp_tile_map_tiles(made->map)[id] = true;
      EXPECT(sp_index_set_box(made->index, id, wall.min_x, wall.min_y, wall.max_x, wall.max_y) == SP_OK);
    }
  }
}

static void destroy_level(level *made) {
  sp_tile_map_destroy(made->map);
  sp_index_destroy(made->index);
}

static sp_response by_wall(void *salt, int32_t id, double normal_x, double normal_y) {
  (void)normal_x, (void)normal_y;
  return (id + *(int *)salt) % (SP_IGNORE + 1);
}

/* A flat box on a seam is inside too, so for one it is enough to touch. */
static bool is_in_wall(const level *walls, const sp_box *box) {
  bool flat = sp_box_width(box) == 0 || sp_box_height(box) == 0;
  for (int32_t id = 0; id < SIDE * SIDE; id++) {
    const sp_box *wall = &walls->walls[id];
    if (!sp_tile_map_tiles(walls->map)[id]) continue;
    if (flat ? sp_box_touches(box, wall) : sp_box_overlaps(box, wall)) return true;
  }
  return false;
}

/* Tiles and an index give the same move, which lists a crossed wall once, and ends in a solid one only if it started in
 * one. */
static void move_box(choices *in) {
  level walls;
  make_level(in, &walls);
  sp_box box = any_box(in);
  for (int turn = 0; turn < 16 && in->left > 0; turn++) {
    double dx = number(in), dy = number(in), restitution = byte(in) / 255.0;
    int salt = byte(in);
    bool asks = salt >= 128;
    sp_move move = {box, 0, dx, dy, restitution, salt % SP_IGNORE, asks ? by_wall : NULL, &salt}, same = move;
    int32_t count = sp_tile_map_move(walls.map, &move, NULL);
    EXPECT(count >= 0 && sp_index_move(walls.index, &same, NULL) == count);
    sp_box end = move.box;
    EXPECT(sp_box_contains(&end, &same.box) && sp_box_contains(&same.box, &end));
    bool sunk = is_in_wall(&walls, &box);
    int listed[SIDE * SIDE] = {0};
    for (int32_t i = 0; i < count; i++) {
      const sp_hit *hit = &sp_tile_map_answer(walls.map)->hits[i];
      EXPECT(hit->id == sp_index_answer(walls.index)->hits[i].id && hit->t >= (i > 0 ? hit[-1].t : 0) && hit->t <= 1);
      listed[hit->id]++;
    }
    for (int32_t id = 0; id < SIDE * SIDE; id++) {
      if (!sp_tile_map_tiles(walls.map)[id]) continue;
      sp_response response = asks ? by_wall(&salt, id, 0, 0) : salt % SP_IGNORE;
      bool ends_in = sp_box_overlaps(&end, &walls.walls[id]);
      /* The callback is not asked about a wall that the box starts in only by rounding. */
      bool may_rest = asks && sp_box_overlaps(&box, &walls.walls[id]);
      if (response == SP_CROSS) EXPECT(listed[id] == 1 || (listed[id] == 0 && (!ends_in || may_rest)));
      if (response == SP_IGNORE) EXPECT(listed[id] == 0);
      if (response < SP_CROSS) EXPECT(!ends_in || sunk);
    }
    box = end;
  }
  destroy_level(&walls);
}

/* Whatever the shapes, a move ends at a valid place with its hits in order, and the same in two kinds of index. */
static void move_among_shapes(choices *in) {
  sp_index *indexes[2];
  EXPECT(sp_brute_force_create(&indexes[0]) == SP_OK && sp_spatial_index_create(&indexes[1]) == SP_OK);
  for (int32_t id = byte(in) % 12; id >= 0; id--) {
    double x = number(in), y = number(in), a = number(in), b = number(in);
    for (int i = 0; i < 2; i++) {
      EXPECT((id % 3 == 0   ? sp_index_set_segment(indexes[i], id, x, y, a, b)
              : id % 3 == 1 ? sp_index_set_circle(indexes[i], id, x, y, fabs(a))
                            : sp_index_set_box(indexes[i], id, x, y, x + fabs(a), y + fabs(b))) == SP_OK);
    }
  }
  for (int turn = 0; turn < 8 && in->left > 0; turn++) {
    sp_box box = any_box(in), ends[2];
    double dx = number(in), dy = number(in);
    int salt = byte(in);
    sp_move start = {box, 0, dx, dy, 1, salt % SP_IGNORE, salt >= 128 ? by_wall : NULL, &salt};
    if (!(salt & 8)) {
      start.radius = sp_box_width(&box);
      start.box = (sp_box){box.min_x, box.min_y, box.min_x, box.min_y};
    }
    int32_t count = 0;
    for (int i = 0; i < 2; i++) {
      sp_move move = start;
      count = sp_index_move(indexes[i], &move, NULL);
      EXPECT(count >= 0);
      ends[i] = move.box;
    }
    EXPECT(sp_box_check(ends) == SP_OK && sp_box_contains(ends, ends + 1) && sp_box_contains(ends + 1, ends));
    for (int32_t i = 0; i < count; i++) {
      const sp_hit *hit = &sp_index_answer(indexes[1])->hits[i];
      EXPECT(hit->t >= (i > 0 ? hit[-1].t : 0) && hit->t <= 1);
      EXPECT(hit->overlap || fabs(hypot(hit->normal_x, hit->normal_y) - 1) < 1e-12);
    }
  }
  for (int i = 0; i < 2; i++) sp_index_destroy(indexes[i]);
}

static bool is_multiple(void *step, int32_t id) { return id % *(int *)step == 0; }

static void cast_rays(choices *in) {
  level walls;
  make_level(in, &walls);
  for (int turn = 0; turn < 16 && in->left > 0; turn++) {
    double x0 = number(in), y0 = number(in), x1 = number(in), y1 = number(in);
    sp_options options = {.filter = is_multiple, .context = &(int){1 + byte(in) % 4}};
    int32_t found = sp_tile_map_raycast(walls.map, x0, y0, x1, y1, &options);
    EXPECT(found == sp_index_raycast(walls.index, x0, y0, x1, y1, 1, &options));
    const sp_hit *hit = sp_tile_map_answer(walls.map)->hits, *same = sp_index_answer(walls.index)->hits;
    EXPECT(!found || (hit->id == same->id && hit->t == same->t && hit->x == same->x && hit->y == same->y));
  }
  destroy_level(&walls);
}

static double gap(double a, double b, double period) { return sp_min(fabs(a - b), period - fabs(a - b)); }

static double any_room(void *in, double x, double y, bool existing) {
  (void)x, (void)y, (void)existing;
  return byte(in) < 200 ? fabs(number(in)) : -1;
}

static void sample_region(choices *in) {
  double radius = sp_max(fabs(number(in)), 1e-90);
  double width = radius * (byte(in) + 0.001) / 32, height = radius * (byte(in) + 0.001) / 32;
  sp_poisson *sampler;
  sp_poisson_options options = {width, height, radius, number(in), .context = in};
  options.tries = 1 + byte(in) % 8;
  options.room_at = byte(in) % 2 ? any_room : NULL;
  bool wraps = options.wrap = byte(in) % 2;
  EXPECT(sp_poisson_create(&sampler, &options) == SP_OK && sp_poisson_run(sampler) == SP_OK);
  const sp_poisson_state *state = sp_poisson_state_of(sampler);
  for (const double *a = state->points; a < state->points + 2 * state->count; a += 2) {
    EXPECT(a[0] >= 0 && a[0] < width && a[1] >= 0 && a[1] < height);
    for (const double *b = state->points; b < a; b += 2) {
      EXPECT(hypot(gap(a[0], b[0], wraps ? width : INFINITY), gap(a[1], b[1], wraps ? height : INFINITY)) >= radius);
    }
  }
  sp_poisson_destroy(sampler);
}

/* Scaled by a power of two where its squares would underflow. */
static double length_of(double x, double y, double z) {
  double scale = fabs(x) + fabs(y) + fabs(z) < 0x1p-400 ? 0x1p600 : 1;
  x *= scale, y *= scale, z *= scale;
  return sqrt(x * x + y * y + z * z) / scale;
}

static void change_octree(choices *in) {
  sp_box flat = any_box(in);
  sp_octree *tree;
  sp_box3 bounds = {{flat.min_x, flat.min_y, flat.min_x}, {flat.max_x, flat.max_y, flat.max_x}};
  EXPECT(sp_octree_create(&tree, &bounds, 1 + byte(in) % 3, byte(in) % 65) == SP_OK);
  for (int turn = 0; turn < 64 && in->left > 0; turn++) {
    int id = byte(in);
    double x = number(in), y = number(in), z = number(in), radius = fabs(number(in));
    if (id & 16) {
      sp_octree_delete(tree, id % 16);
    } else {
      EXPECT(sp_octree_set_point(tree, id % 16, x, y, z) == SP_OK);
    }
    int32_t within = 0;
    for (id = 0; id < 16; id++) {
      const double *at = sp_octree_get(tree, id);
      within += at && length_of(at[0] - y, at[1] - z, at[2] - x) <= radius;
    }
    EXPECT(octree_is_valid(tree) && sp_octree_search_sphere(tree, y, z, x, radius) == within);
  }
  sp_octree_destroy(tree);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  static void (*const PARTS[])(choices *) = {move_box,      separate_two, sample_region,
                                             change_octree, cast_rays,    move_among_shapes};
  choices in = {.bytes = bytes, .left = size};
  PARTS[byte(&in) % 6](&in);
  return 0;
}
