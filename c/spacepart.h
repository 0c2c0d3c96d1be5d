/* spacepart: exact spatial indexes for points, boxes, circles and segments in the plane.
 *
 *     sp_index *index;
 *     if (sp_spatial_index_create(&index) != SP_OK) return 1;
 *     sp_index_set_circle(index, 7, 0, 0, 5);       // id, x, y, radius
 *     sp_index_set_box(index, 8, 20, 0, 30, 10);    // id, min_x, min_y, max_x, max_y
 *
 *     const sp_answer *answer = sp_index_answer(index);
 *     int32_t count = sp_index_search_circle(index, 9, 0, 4, NULL);
 *     for (int32_t i = 0; i < count; i++) printf("%d is near\n", answer->ids[i]);             // => 7 is near
 *
 *     count = sp_index_raycast(index, 9, 11, 49, 11, 1, &(sp_options){.ray_radius = 1});
 *     if (count > 0) printf("%d is hit at x = %g\n", answer->hits[0].id, answer->hits[0].x);  // => 8 is hit at x = 20
 *     sp_index_destroy(index);
 *
 * This is the whole public C API, and the export list of the WASM module.
 *
 * - A query returns how many it found, and leaves them in an sp_answer. Its sp_options may be NULL.
 * - A function that can fail returns an sp_status, or a count that is a negative sp_status on failure.
 * - A failed call changes no item and no argument, but may have run its callbacks and overwritten the last answer.
 * - A callback is a function pointer in a struct, and its first argument is that struct's `context`.
 * - Coordinates are finite and at most SP_MAX_COORDINATE in magnitude. The y axis points down.
 * - Separate objects may be used from separate threads. Queries write to each object that they are given, so one
 *   object may not. */
#ifndef SPACEPART_H
#define SPACEPART_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Marks a function that the WASM module exports. */
#define SP_API

#define SP_VERSION "0.2.0"

#define SP_MAX_COORDINATE 1e100
#define SP_MIN_CELL_SIZE 1e-100
#define SP_MAX_GRID_CELLS (1 << 26)
#define SP_MAX_TILE_OFFSET 1e14
#define SP_MAX_LISTED_PAIRS 50000000
#define SP_MAX_LISTED_NODES 2000000
#define SP_MAX_LISTED_NEIGHBORS 50000000
#define SP_MAX_MOVE_WALLS 1000000
#define SP_MAX_QUADTREE_DEPTH 64
#define SP_MAX_POISSON_POINTS 20000000
#define SP_MAX_POISSON_TRIES 10000
#define SP_MAX_LOD_DEPTH 30
#define SP_MAX_LOD_TILES (1 << 20)
#define SP_MAX_TRACE_STEPS 250000

typedef enum sp_status {
  SP_OK = 0,
  SP_BAD_NUMBER = -1,          /* NaN, infinite or too large */
  SP_INVERTED_BOX = -2,        /* a min above its max */
  SP_NEGATIVE_SIZE = -3,       /* a negative radius, distance or count */
  SP_BAD_ID = -4,              /* a negative id */
  SP_BAD_OPTION = -5,          /* an option outside its range */
  SP_NOT_FOUND = -6,           /* no item has that id */
  SP_BUSY = -7,                /* a callback tried to change the index that called it */
  SP_NO_MEMORY = -8,           /* an allocation failed */
  SP_TOO_MANY_CELLS = -9,      /* over SP_MAX_GRID_CELLS */
  SP_TOO_MANY_PAIRS = -10,     /* over SP_MAX_LISTED_PAIRS */
  SP_TOO_MANY_POINTS = -11,    /* over SP_MAX_POISSON_POINTS */
  SP_TOO_MANY_TILES = -12,     /* over SP_MAX_LOD_TILES */
  SP_REPEATED_ID = -13,        /* twice in one load */
  SP_FOREIGN_BYTES = -14,      /* they do not start as saved bytes do */
  SP_NEWER_BYTES = -15,        /* saved in a later version of the format */
  SP_CUT_BYTES = -16,          /* their end is missing */
  SP_DAMAGED_BYTES = -17,      /* they are not as they were saved */
  SP_TOO_MANY_NODES = -18,     /* over SP_MAX_LISTED_NODES */
  SP_TOO_MANY_WALLS = -19,     /* over SP_MAX_MOVE_WALLS */
  SP_TOO_MANY_NEIGHBORS = -20, /* over SP_MAX_LISTED_NEIGHBORS */
  SP_BAD_DISTANCE = -21,       /* the caller's distance is NaN, or below the library's */
} sp_status;

/* The status as it is spelt above, such as "SP_NO_MEMORY". */
SP_API const char *sp_status_name(sp_status status);

typedef struct sp_box {
  double min_x, min_y, max_x, max_y;
} sp_box;

/* The library's allocator: NULL when the memory cannot be had. Release with sp_free, which accepts NULL. */
SP_API void *sp_alloc(size_t bytes);
SP_API void sp_free(void *memory);

/* floor(coordinate / cell_size): the column or row of the half-open cell that holds the coordinate. */
SP_API double sp_cell_of(double coordinate, double cell_size);

/* ---- Making an index. Every kind gives the same answers; options change only the speed. ---- */

typedef struct sp_index sp_index;

typedef enum sp_axis { SP_AXIS_X, SP_AXIS_Y } sp_axis;

/* The one to pick: it chooses structure and sizes from the data. */
SP_API sp_status sp_spatial_index_create(sp_index **created);
SP_API sp_status sp_brute_force_create(sp_index **created);
SP_API sp_status sp_grid_create(sp_index **created, double cell_size, const sp_box *bounds);
SP_API sp_status sp_spatial_hash_create(sp_index **created, double cell_size);
SP_API sp_status sp_quadtree_create(sp_index **created, const sp_box *bounds, int32_t capacity, int32_t max_depth);
SP_API sp_status sp_bvh_create(sp_index **created, int32_t leaf_size, bool refit);
SP_API sp_status sp_wide_bvh_create(sp_index **created);
SP_API sp_status sp_dynamic_bvh_create(sp_index **created, double margin, double prediction);
SP_API sp_status sp_kd_tree_create(sp_index **created, int32_t leaf_size);
SP_API sp_status sp_sweep_and_prune_create(sp_index **created, sp_axis axis);
/* Accepts NULL. */
SP_API void sp_index_destroy(sp_index *index);

/* How often an item has been given a new fat box; 0 for any other kind of index. */
SP_API double sp_dynamic_bvh_reinsertions(const sp_index *index);

/* ---- Items. The caller picks the ids, from 0 to INT32_MAX. ---- */

typedef enum sp_shape_kind {
  SP_POINT,   /* x, y */
  SP_BOX,     /* min_x, min_y, max_x, max_y */
  SP_CIRCLE,  /* x, y, radius */
  SP_SEGMENT, /* x0, y0, x1, y1 */
} sp_shape_kind;

/* Each adds the item, or moves it if the id is there. */
SP_API sp_status sp_index_set_point(sp_index *index, int32_t id, double x, double y);
SP_API sp_status sp_index_set_box(sp_index *index, int32_t id, double min_x, double min_y, double max_x, double max_y);
SP_API sp_status sp_index_set_circle(sp_index *index, int32_t id, double x, double y, double radius);
SP_API sp_status sp_index_set_segment(sp_index *index, int32_t id, double x0, double y0, double x1, double y1);

/* Replaces the contents with a copy of `count` shapes of one kind, with ids from 0. */
SP_API sp_status sp_index_load(sp_index *index, sp_shape_kind kind, const double *numbers, int32_t count);
/* Replaces the contents with no copy: `numbers` comes from sp_alloc, and belongs to the index if the call succeeds.
 * `ids` and `groups` have an entry for each item and stay the caller's. Either may be NULL. */
SP_API sp_status sp_index_adopt(sp_index *index, sp_shape_kind kind, double *numbers, int32_t count, const int32_t *ids,
                                const uint32_t *groups);
/* The position of the first shape that a load would refuse, or -1. */
SP_API int32_t sp_find_bad_shape(sp_shape_kind kind, const double *numbers, int32_t count);

/* An item's group is 32 bits for masks to test. It is 1 at first, and a move keeps it. */
SP_API sp_status sp_index_set_group(sp_index *index, int32_t id, uint32_t group);
SP_API sp_status sp_index_group_of(const sp_index *index, int32_t id, uint32_t *group);

/* These two work even when memory has run out. */
SP_API sp_status sp_index_delete(sp_index *index, int32_t id);
SP_API sp_status sp_index_clear(sp_index *index);

SP_API bool sp_index_has(const sp_index *index, int32_t id);
SP_API int32_t sp_index_size(const sp_index *index);
/* Writes the item's numbers as they were given, and returns its sp_shape_kind. */
SP_API int32_t sp_index_get(const sp_index *index, int32_t id, double numbers[4]);
SP_API sp_status sp_index_distance_to(const sp_index *index, int32_t id, double x, double y, double *distance);
/* Writes the item's point that is nearest to (x, y), which is (x, y) itself in or on the item. */
SP_API sp_status sp_index_closest_point(const sp_index *index, int32_t id, double x, double y, double point[2]);
/* Writes all sp_index_size ids, in ascending order. */
SP_API sp_status sp_index_list_ids(const sp_index *index, int32_t *ids);
/* Writes the smallest box round all items. False if there are none. */
SP_API bool sp_index_bounds(const sp_index *index, sp_box *bounds);

/* Saved bytes hold the ids, shapes and groups, in a format that every later release opens, in any kind of index. */
SP_API size_t sp_index_byte_count(const sp_index *index);
SP_API sp_status sp_index_to_bytes(const sp_index *index, void *bytes);
/* Replaces the contents. */
SP_API sp_status sp_index_load_bytes(sp_index *index, const void *bytes, size_t byte_count);

/* ---- Answers. ---- */

typedef struct sp_hit {
  double t;                  /* how much of the ray or the move lies before it, from 0 to 1 */
  double x, y;               /* where a ray is then; 0 for a move */
  double normal_x, normal_y; /* a unit vector out of the shape, or (0, 0) for a start in or on it */
  int32_t id;
  bool overlap; /* a mover started in this wall */
} sp_hit;

typedef struct sp_stats {
  uint64_t nodes_entered, nodes_pruned, items_tested;
} sp_stats;

typedef struct sp_node {
  sp_box box;
  double min_z, max_z; /* in an octree */
  int32_t depth;
  int32_t parent;             /* a position in the list, or -1 */
  int32_t first_id, id_count; /* a range of the answer's ids */
  bool leaf;
} sp_node;

typedef enum sp_step_type {
  SP_STEP_ENTER,
  SP_STEP_PRUNE,
  SP_STEP_TEST,
  /* The rest come only while changes are traced. */
  SP_STEP_DESCEND, /* an item goes down through the node */
  SP_STEP_FILE,    /* an item is stored in the node */
  SP_STEP_SPLIT,
  SP_STEP_MERGE,
} sp_step_type;

typedef struct sp_step {
  sp_box box;          /* of the node, in all but a test */
  double min_z, max_z; /* in an octree */
  double key;          /* enter and prune: a distance, a ray's t (infinite for a miss), or for a box 0 or infinity */
  double limit;        /* what the key was compared with */
  double at;           /* where on `axis` a split in two cuts */
  sp_step_type type;
  int32_t depth;
  int32_t node;      /* enter and prune: its position in the list of nodes, or -1 if it is not listed */
  int32_t axis;      /* a split in two: the sp_axis that it cuts across; otherwise -1 */
  int32_t id, other; /* -1 where there is no item; `other` is there when a pair was tested */
  bool hit;
} sp_step;

typedef struct sp_trace {
  sp_step *steps;
  int32_t count;
  bool truncated; /* at SP_MAX_TRACE_STEPS, or for want of memory */
} sp_trace;

/* What the latest query found. The struct lasts as long as its owner, so ask for it once. The arrays that it points to
 * last until the owner's next query or change. */
typedef struct sp_answer {
  const int32_t *ids;    /* of a search, nearest, an index's ray or listed nodes; for pairs, a0, b0, a1, b1 ... */
  const sp_hit *hits;    /* of a ray or a move */
  const sp_node *nodes;  /* of a listing, parents before children */
  const sp_stats *stats; /* the query's work; NULL for a tile map */
  const sp_trace *trace; /* its steps, while tracing is on; likewise */
} sp_answer;

SP_API const sp_answer *sp_index_answer(const sp_index *index);

/* ---- Queries. Touching counts, and ties go to the lower id. ---- */

/* When it is on, a query sees only the items whose group shares a bit with it. */
typedef struct sp_mask {
  bool on;
  uint32_t bits;
} sp_mask;

typedef struct sp_optional_id {
  bool on;
  int32_t id;
} sp_optional_id;

typedef enum sp_fill_rule { SP_EVEN_ODD, SP_NONZERO } sp_fill_rule;

/* Zero is the default of each field, so name only those that you want. */
typedef struct sp_options {
  sp_mask mask; /* for the items of an index, such as {true, ENEMY} */
  /* An item or a tile to leave out, such as {true, 7}. It need not exist. Pairs refuse one. */
  sp_optional_id except;

  /* Says whether an item or a tile may be found. It is asked about an id at most once, and by nearest and rays best
   * first. It may query the index that calls it, but not change it. Pairs refuse a filter. */
  bool (*filter)(void *context, int32_t id);
  /* For sp_index_nearest: the caller's own distance to the item, which then decides the order and max_distance. It may
   * be infinite, and may not be below the library's by more than a rounding error. It has a filter's rules, and is
   * asked only about items that the filter accepts and that could still be among the nearest. */
  double (*distance)(void *context, int32_t id);
  void *context;

  bool sorted;            /* a search's ids ascend, and with a search_limit they are the lowest of all that it meets */
  sp_fill_rule fill_rule; /* what is inside a polygon */
  int32_t search_limit;   /* a search stops once it has found this many; 0 is no limit, and below 0 it finds nothing */
  double ray_radius;      /* makes an index's ray a moving circle, whose centre is a hit's x and y */

  double pair_distance; /* shapes that are no farther apart than this are a pair; it may be infinite */
  sp_mask other_mask;   /* for the items of `other`, in sp_index_pairs_with */
  bool strict;          /* a pair counts only if no tiny move would part it; refused with a pair_distance */
} sp_options;

/* Search boxes, radii and max_distance may be infinite. */
SP_API int32_t sp_index_search_box(sp_index *index, double min_x, double min_y, double max_x, double max_y,
                                   const sp_options *options);
SP_API int32_t sp_index_search_circle(sp_index *index, double x, double y, double radius, const sp_options *options);
/* Finds what touches the closed polygon with the corners x, y, x, y ..., or is inside it by the fill_rule. */
SP_API int32_t sp_index_search_polygon(sp_index *index, const double *xy, int32_t corners, const sp_options *options);
/* The k nearest, nearest first. */
SP_API int32_t sp_index_nearest(sp_index *index, double x, double y, int32_t k, double max_distance,
                                const sp_options *options);
/* The same for each of `count` points x, y, x, y ..., as one query. It writes k entries for each point to `ids` and to
 * `distances`, padded with -1 and infinity. `except` is NULL, or has for each point an id to leave out, or -1. The
 * options give a mask; a filter, a distance or an `except` among them is refused. */
SP_API sp_status sp_index_nearest_each(sp_index *index, const double *xy, int32_t count, int32_t k, double max_distance,
                                       const int32_t *except, const sp_options *options, int32_t *ids,
                                       double *distances);
/* The first k hits, by t. */
SP_API int32_t sp_index_raycast(sp_index *index, double x0, double y0, double x1, double y1, int32_t k,
                                const sp_options *options);

/* The pairs (a, b) with a in `index` and b in `other`, which may be the same index. With NULL for `other`, they are the
 * pairs among the index's own items, with a < b. */
SP_API int32_t sp_index_pairs_with(sp_index *index, sp_index *other, const sp_options *options);
/* A broad phase in two calls: the count of an index's own pairs, which are strict without `touching`, and their ids. */
SP_API int32_t sp_index_pairs(sp_index *index, bool touching);
SP_API const int32_t *sp_index_pair_ids(const sp_index *index);
/* Lists nothing, so it has no limit. The count is a whole number, or a negative sp_status. */
SP_API double sp_index_count_pairs(sp_index *index, const sp_options *options);

typedef struct sp_pair_changes {
  int32_t *began, *ended; /* the caller's, with room for `after` and for `before`, which they may overwrite */
  int32_t began_count, ended_count;
} sp_pair_changes;

/* Writes the pairs that are only in `after` and those only in `before`, each once and in its list's order. The counts
 * are of pairs, and (a, b) is not (b, a). */
SP_API sp_status sp_diff_pairs(const int32_t *before, int32_t before_count, const int32_t *after, int32_t after_count,
                               sp_pair_changes *changes);

/* ---- Looking inside. ---- */

/* Lists the nodes that touch `view`, which may be infinite, or all of them for NULL. */
SP_API int32_t sp_index_list_nodes(sp_index *index, const sp_box *view);

/* With `queries`, each query leaves its steps in the answer's trace. With `changes`, so do building and editing a grid,
 * spatial hash, quadtree, BVH or kd-tree, and each change or listing of nodes starts a new trace, as a query does. */
SP_API void sp_index_set_tracing(sp_index *index, bool queries, bool changes);

/* ---- Box collision. Strict: a box that touches another does not overlap it. ---- */

SP_API sp_status sp_aabb_from_rect(sp_box *box, double x, double y, double width, double height);
SP_API sp_status sp_aabb_from_center(sp_box *box, double x, double y, double half_width, double half_height);
/* x, y, width, height */
SP_API void sp_aabb_to_rect(const sp_box *box, double rect[4]);
/* x, y, half width, half height */
SP_API void sp_aabb_to_center(const sp_box *box, double center[4]);
/* Puts the corners in order. */
SP_API void sp_aabb_normalize(sp_box *box);
/* Replaces the box with the one round it when turned about its centre, by the angle with this cosine and sine. */
SP_API sp_status sp_aabb_rotate(sp_box *box, double cosine, double sine);
SP_API bool sp_aabb_overlaps(const sp_box *a, const sp_box *b);

typedef enum sp_push_axis { SP_PUSH_X, SP_PUSH_Y, SP_PUSH_LEAST /* y on a tie */ } sp_push_axis;

typedef struct sp_push {
  double normal_x, normal_y; /* the way out for a */
  double depth;
} sp_push;

/* Moves a by `share` of the depth and b by the rest, so that they only touch. 1 if they overlapped, else 0. */
SP_API int32_t sp_aabb_separate(sp_box *a, sp_box *b, sp_push_axis axis, double share, sp_push *push);
/* Moves `boxes` out of each other and of `fixed`, in at most `iterations` passes. 1 if no overlap is left, else 0. */
SP_API int32_t sp_aabb_settle(sp_box *boxes, int32_t count, const sp_box *fixed, int32_t fixed_count,
                              int32_t iterations);

/* 1 if the moving box runs into the obstacle or starts in it, else 0. The hit's id is 0. */
SP_API int32_t sp_aabb_sweep(const sp_box *box, double dx, double dy, const sp_box *obstacle, sp_hit *hit);

/* When a ray is between a box's two sides on each axis. One parallel to them is there always or never. */
typedef struct sp_slabs {
  double x_enter, x_exit, y_enter, y_exit;
  double enter, exit; /* the latest entry and the earliest exit, the ray's ends 0 and 1 among them */
} sp_slabs;

/* 1 if the ray touches the box, else 0. */
SP_API int32_t sp_aabb_raycast(const sp_box *box, double x0, double y0, double x1, double y1, sp_slabs *slabs);

/* ---- Tile maps. Tile (column, row) starts at (x + column * tile_size, y + row * tile_size); its id is
 * row * columns + column. Outside the map nothing is solid. ---- */

typedef struct sp_tile_map sp_tile_map;

/* Both ends are included. It is empty if a max is below its min. */
typedef struct sp_tile_range {
  int32_t min_column, min_row, max_column, max_row;
} sp_tile_range;

/* At most SP_MAX_GRID_CELLS tiles, none of them solid yet. The corner (x, y) is at most SP_MAX_TILE_OFFSET tiles from
 * the origin on each axis. */
SP_API sp_status sp_tile_map_create(sp_tile_map **created, int32_t columns, int32_t rows, double tile_size, double x,
                                    double y);
/* Accepts NULL. */
SP_API void sp_tile_map_destroy(sp_tile_map *map);
/* Whether each tile is solid, by id: for reading and writing, as long as the map lives. */
SP_API bool *sp_tile_map_tiles(sp_tile_map *map);
/* The map's tiles that the box covers. */
SP_API sp_status sp_tile_map_range(const sp_tile_map *map, const sp_box *box, sp_tile_range *range);
/* The first hit, as an index of the solid tiles' boxes would give it. */
SP_API int32_t sp_tile_map_raycast(sp_tile_map *map, double x0, double y0, double x1, double y1,
                                   const sp_options *options);
SP_API const sp_answer *sp_tile_map_answer(const sp_tile_map *map);

/* ---- Moving a box or a circle among walls, without tunnelling. ---- */

typedef enum sp_response {
  SP_SLIDE,
  SP_BOUNCE,
  SP_STOP,
  SP_CROSS,  /* passes through the wall, and lists it once among the hits */
  SP_IGNORE, /* passes through and does not list it; only `respond` may say this */
} sp_response;

typedef struct sp_move {
  sp_box box;    /* for a circle, {x, y, x, y} at its centre */
  double radius; /* of a circle; a box that has a size refuses one */
  double dx, dy;
  double restitution; /* the part of its speed into a wall that a bouncing mover keeps; from 0, for none, to 1 */
  sp_response response;

  /* If it is not NULL, this gives the response. It is asked about each wall that the mover meets, in order, and first,
   * with a normal of (0, 0), about those that it starts in. An answer that is no sp_response counts as SP_STOP. Like a
   * filter, it may query the index but not change it. */
  sp_response (*respond)(void *context, int32_t id, double normal_x, double normal_y);
  void *context;
} sp_move;

/* Each leaves `box` where the mover ends, and dx and dy as the walls have turned them, ready for the next move. The
 * hits are the walls that it started in, by id, and then those that it met, in order. */
SP_API int32_t sp_index_move(sp_index *index, sp_move *move, const sp_options *options);
SP_API int32_t sp_tile_map_move(sp_tile_map *map, sp_move *move, const sp_options *options);

/* ---- Placement. A seed is any finite number, and gives the same points on every machine. ---- */

typedef struct sp_poisson sp_poisson;

typedef struct sp_poisson_options {
  double width, height; /* the region starts at (0, 0) */
  double radius;        /* no two points are closer */
  double seed;
  int32_t tries; /* candidates round a point before it is given up: from 1 to SP_MAX_POISSON_TRIES; 30 is usual */
  int32_t existing_count;
  const double *existing; /* x, y, x, y ...: points to keep clear of, which are copied */
  /* Distances are also taken round the region's edges, so that the points tile without a seam. The region's sides are
   * then at most half of SP_MAX_COORDINATE. */
  bool wrap;

  /* If it is not NULL, this is a mask or a varying radius. It is asked about each candidate that fits, and first about
   * each existing point. It returns the room that the point wants, of which `radius` is the least, or a negative number
   * to mask a candidate. NaN or too large a number makes the step fail with SP_BAD_NUMBER, and the next step asks
   * again. It must not step or destroy the sampler. */
  double (*room_at)(void *context, double x, double y, bool existing);
  void *context;
} sp_poisson_options;

typedef enum sp_fate {
  SP_FATE_PLACED,
  SP_FATE_OUTSIDE,
  SP_FATE_TOO_CLOSE,
  SP_FATE_MASKED,
  SP_FATE_DONE, /* there is no candidate: no point is active */
} sp_fate;

typedef struct sp_poisson_source {
  double x, y, radius;
} sp_poisson_source;

typedef struct sp_poisson_state {
  double x, y;            /* the latest candidate */
  sp_poisson_source from; /* it lies 1 to 2 radii from here; the radius is 0 if it was a restart in an empty cell */
  double cell_size;
  double *points;            /* x, y, x, y ...; valid until the next step */
  sp_poisson_source *active; /* the points that may still get neighbours; likewise */
  int32_t count, active_count;
} sp_poisson_state;

SP_API sp_status sp_poisson_create(sp_poisson **created, const sp_poisson_options *options);
/* Accepts NULL. */
SP_API void sp_poisson_destroy(sp_poisson *sampler);
/* Tries one candidate and returns its sp_fate. */
SP_API int32_t sp_poisson_step(sp_poisson *sampler);
/* Steps to the end. */
SP_API sp_status sp_poisson_run(sp_poisson *sampler);
SP_API const sp_poisson_state *sp_poisson_state_of(const sp_poisson *sampler);

/* Reorders x, y, x, y ... so that the first `wanted` points are a random pick, in random order. */
SP_API sp_status sp_place(double *points, int32_t count, int32_t wanted, double seed);

typedef struct sp_lod_tile {
  sp_box box;
  int32_t z, x, y;
} sp_lod_tile;

/* Covers `bounds` with tiles, splitting each that is nearer to (x, y) than `detail` times its longer side. Returns
 * their count, and writes as many as fit in `capacity`. */
SP_API int32_t sp_lod_tiles(const sp_box *bounds, double x, double y, int32_t max_depth, double detail,
                            sp_lod_tile *tiles, int32_t capacity);

/* ---- Points in space. An octree keeps to an index's rules. ---- */

typedef struct sp_octree sp_octree;

typedef struct sp_box3 {
  double min[3], max[3]; /* x, y, z */
} sp_box3;

/* `max_depth` is at most SP_MAX_QUADTREE_DEPTH. Points outside `bounds` are found too, by testing each. */
SP_API sp_status sp_octree_create(sp_octree **created, const sp_box3 *bounds, int32_t capacity, int32_t max_depth);
/* Accepts NULL. */
SP_API void sp_octree_destroy(sp_octree *tree);
SP_API sp_status sp_octree_set_point(sp_octree *tree, int32_t id, double x, double y, double z);
SP_API sp_status sp_octree_delete(sp_octree *tree, int32_t id);
SP_API void sp_octree_clear(sp_octree *tree);
/* The point's x, y and z until the next change, or NULL. */
SP_API const double *sp_octree_get(const sp_octree *tree, int32_t id);
SP_API int32_t sp_octree_size(const sp_octree *tree);
/* Each returns how many it found. The box and the radius may be infinite. */
SP_API int32_t sp_octree_search_box(sp_octree *tree, const sp_box3 *box);
SP_API int32_t sp_octree_search_sphere(sp_octree *tree, double x, double y, double z, double radius);
/* The root lists the points outside `bounds`. */
SP_API int32_t sp_octree_list_nodes(sp_octree *tree);
SP_API void sp_octree_set_tracing(sp_octree *tree, bool on);
SP_API const sp_answer *sp_octree_answer(const sp_octree *tree);

#ifdef __cplusplus
}
#endif

#endif
