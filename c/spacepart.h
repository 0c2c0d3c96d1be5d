/* spacepart: exact spatial indexes for points, boxes, circles and segments in the plane.
 *
 * This is the whole public C API, and the export list of the WASM module.
 *
 * - A function that can fail returns an sp_status, or a count that is a negative sp_status on failure.
 *   A call that fails has changed nothing.
 * - Coordinates are finite and at most SP_MAX_COORDINATE in magnitude. The y axis points down.
 * - What an index hands out by pointer is valid until the next query or change on that index.
 * - Separate objects may be used from separate threads. Queries write to their index, so one index may not. */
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
#define SP_MAX_MOVE_WALLS 1000000
#define SP_MAX_QUADTREE_DEPTH 64
#define SP_MAX_POISSON_POINTS 20000000
#define SP_MAX_POISSON_TRIES 10000
#define SP_MAX_LOD_DEPTH 30
#define SP_MAX_LOD_TILES (1 << 20)
#define SP_MAX_TRACE_STEPS 250000

typedef enum sp_status {
  SP_OK = 0,
  SP_BAD_NUMBER = -1,       /* NaN, infinite or too large */
  SP_INVERTED_BOX = -2,     /* a min above its max */
  SP_NEGATIVE_SIZE = -3,    /* a negative radius, distance or count */
  SP_BAD_ID = -4,           /* a negative id */
  SP_BAD_OPTION = -5,       /* an option outside its range */
  SP_NOT_FOUND = -6,        /* no item has that id */
  SP_BUSY = -7,             /* a filter used the index that called it */
  SP_NO_MEMORY = -8,        /* an allocation failed */
  SP_TOO_MANY_CELLS = -9,   /* over SP_MAX_GRID_CELLS */
  SP_TOO_MANY_PAIRS = -10,  /* over SP_MAX_LISTED_PAIRS */
  SP_TOO_MANY_POINTS = -11, /* over SP_MAX_POISSON_POINTS */
  SP_TOO_MANY_TILES = -12,  /* over SP_MAX_LOD_TILES */
  SP_REPEATED_ID = -13,     /* twice in one load */
  SP_FOREIGN_BYTES = -14,   /* they do not start as saved bytes do */
  SP_NEWER_BYTES = -15,     /* saved in a later version of the format */
  SP_CUT_BYTES = -16,       /* their end is missing */
  SP_DAMAGED_BYTES = -17,   /* they are not as they were saved */
  SP_TOO_MANY_NODES = -18,  /* over SP_MAX_LISTED_NODES */
  SP_TOO_MANY_WALLS = -19,  /* over SP_MAX_MOVE_WALLS */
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

/* Replaces the contents with `count` shapes of one kind, with ids from 0. */
SP_API sp_status sp_index_load(sp_index *index, sp_shape_kind kind, const double *numbers, int32_t count);
/* The same without a copy. `numbers` comes from sp_alloc, and belongs to the index if the call succeeds. */
SP_API sp_status sp_index_adopt(sp_index *index, sp_shape_kind kind, double *numbers, int32_t count);
/* The same two with an id and a group for each item, which are copied. Either array may be NULL. */
SP_API sp_status sp_index_load_items(sp_index *index, sp_shape_kind kind, const double *numbers, int32_t count,
                                     const int32_t *ids, const uint32_t *groups);
SP_API sp_status sp_index_adopt_items(sp_index *index, sp_shape_kind kind, double *numbers, int32_t count,
                                      const int32_t *ids, const uint32_t *groups);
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

/* ---- Queries. Each returns how many it found. Touching counts, and ties go to the lower id. ---- */

/* Decides which items a query may find. It must not change the index that calls it, nor query it unless that index has
 * re-entrant filters. */
typedef struct sp_filter {
  bool (*accepts)(void *context, int32_t id);
  void *context;
} sp_filter;

/* Off at first, and a filter is then asked during the walk. When on, it is asked after the walk, best first and once
 * for each id, and may query the index. If it refuses too many, another walk finds more. */
SP_API void sp_index_set_reentrant_filters(sp_index *index, bool on);
/* For re-entrant filters in another language, where each call is costly. Nearest and ray queries then call this in
 * place of `accepts`. It asks about ids[0], ids[stride] ... in turn, and returns how many it refused before it accepted
 * one. */
typedef int32_t (*sp_sieve)(void *context, const int32_t *ids, int32_t stride, int32_t count);
SP_API void sp_index_set_sieve(sp_index *index, sp_sieve sieve);

typedef struct sp_hit {
  double t, x, y;            /* t runs from 0 to 1 along the ray */
  double normal_x, normal_y; /* (0, 0) when the ray starts in or on the shape */
  int32_t id;
} sp_hit;

/* These three leave their answer in sp_index_ids. Search boxes, radii and max_distance may be infinite. */
SP_API int32_t sp_index_search_box(sp_index *index, double min_x, double min_y, double max_x, double max_y);
SP_API int32_t sp_index_search_circle(sp_index *index, double x, double y, double radius);
/* The k nearest, nearest first. `filter` may be NULL. */
SP_API int32_t sp_index_nearest(sp_index *index, double x, double y, int32_t k, double max_distance,
                                const sp_filter *filter);
/* The address stays the same until an item is set or loaded. */
SP_API const int32_t *sp_index_ids(const sp_index *index);

/* The first k hits, by t, in sp_index_hits; their ids are also in sp_index_ids. `filter` may be NULL. */
SP_API int32_t sp_index_raycast(sp_index *index, double x0, double y0, double x1, double y1, int32_t k,
                                const sp_filter *filter);
SP_API const sp_hit *sp_index_hits(const sp_index *index);

/* When it is on, a query sees only the items whose group shares a bit with it. */
typedef struct sp_mask {
  bool on;
  uint32_t bits;
} sp_mask;

/* Which items a query may find: those that the mask sees and then the filter accepts. Zeros, or NULL in its place,
 * select all. A search asks its filter after the walk, once for each id. */
typedef struct sp_selection {
  sp_mask mask;
  const sp_filter *filter;
} sp_selection;

/* The same queries among some of the items. A search stops once it has found `limit` of them; INT32_MAX is no limit. */
SP_API int32_t sp_index_search_box_among(sp_index *index, double min_x, double min_y, double max_x, double max_y,
                                         int32_t limit, const sp_selection *among);
SP_API int32_t sp_index_search_circle_among(sp_index *index, double x, double y, double radius, int32_t limit,
                                            const sp_selection *among);
/* Finds what touches the closed polygon with the corners x, y, x, y ..., or is inside it by the even-odd rule. */
SP_API int32_t sp_index_search_polygon(sp_index *index, const double *xy, int32_t corners, int32_t limit,
                                       const sp_selection *among);
SP_API int32_t sp_index_nearest_among(sp_index *index, double x, double y, int32_t k, double max_distance,
                                      const sp_selection *among);
/* With a radius, the ray is a moving circle, and a hit's x and y are its centre when it touches. */
SP_API int32_t sp_index_raycast_among(sp_index *index, double x0, double y0, double x1, double y1, double radius,
                                      int32_t k, const sp_selection *among);

/* Without `touching`, a pair counts only if no tiny move would part it. The pairs are in sp_index_pair_ids as
 * a0, b0, a1, b1 ...: with a < b, or for sp_index_pairs_with, a in `index` and b in `other`. */
SP_API int32_t sp_index_pairs(sp_index *index, bool touching);
SP_API int32_t sp_index_pairs_with(sp_index *index, const sp_index *other, bool touching);
SP_API const int32_t *sp_index_pair_ids(const sp_index *index);
/* Lists nothing, so it has no limit. The count is a whole number, or a negative sp_status. */
SP_API double sp_index_count_pairs(sp_index *index, bool touching);

/* Zeros give all the pairs that touch. */
typedef struct sp_pair_options {
  double max_distance; /* shapes that are no farther apart than this are a pair; it may be infinite */
  sp_mask mask;        /* for the items of `index` */
  sp_mask other_mask;  /* for those of `other` */
  bool strict;         /* touching does not count; refused with a max_distance */
} sp_pair_options;

/* The same with options. `other` may be `index`, or NULL for the pairs among its own items. */
SP_API int32_t sp_index_pairs_among(sp_index *index, const sp_index *other, const sp_pair_options *options);
SP_API double sp_index_count_pairs_among(sp_index *index, const sp_pair_options *options);

typedef struct sp_pair_changes {
  int32_t *began, *ended; /* the caller's, with room for `after` and for `before`, which they may overwrite */
  int32_t began_count, ended_count;
} sp_pair_changes;

/* Writes the pairs that are only in `after` and those only in `before`, each once and in its list's order. The counts
 * are of pairs, and (a, b) is not (b, a). */
SP_API sp_status sp_diff_pairs(const int32_t *before, int32_t before_count, const int32_t *after, int32_t after_count,
                               sp_pair_changes *changes);

/* ---- Looking inside. ---- */

typedef struct sp_stats {
  uint64_t nodes_entered, nodes_pruned, items_tested;
} sp_stats;

typedef struct sp_node {
  sp_box box;
  int32_t depth;
  int32_t parent;             /* a position in the list, or -1 */
  int32_t first_id, id_count; /* a range of sp_index_node_ids */
  bool leaf;
} sp_node;

typedef enum sp_step_type {
  SP_STEP_ENTER,
  SP_STEP_PRUNE,
  SP_STEP_TEST,
  /* The rest come only from sp_index_set_tracing_changes. */
  SP_STEP_DESCEND, /* an item goes down through the node */
  SP_STEP_FILE,    /* an item is listed in the node */
  SP_STEP_SPLIT,
  SP_STEP_MERGE,
} sp_step_type;

typedef struct sp_step {
  sp_box box; /* of the node, in all but a test */
  int32_t depth;
  sp_step_type type;
  int32_t id, other; /* -1 where there is no item; `other` is there when a pair was tested */
  bool hit;
} sp_step;

/* Why a step was taken. */
typedef struct sp_step_facts {
  double key;   /* enter and prune: a distance, a ray's t (infinite for a miss), or for a box 0 or infinity */
  double limit; /* what the key was compared with */
  int32_t node; /* enter and prune: its position in sp_index_list_nodes, or -1 if it is not listed */
  int32_t axis; /* a split in two: the sp_axis that it cuts across; otherwise -1 */
  double at;    /* where on that axis */
} sp_step_facts;

typedef struct sp_trace {
  sp_step *steps;
  int32_t count;
  bool truncated; /* at SP_MAX_TRACE_STEPS, or for want of memory */
} sp_trace;

/* The work of the latest query. */
SP_API const sp_stats *sp_index_stats(const sp_index *index);

/* Lists the nodes, parents before children, in sp_index_nodes, and returns their count or SP_TOO_MANY_NODES. */
SP_API int32_t sp_index_list_nodes(sp_index *index);
/* The same, but only the nodes that touch `view`, which may be infinite. */
SP_API int32_t sp_index_list_nodes_in(sp_index *index, const sp_box *view);
SP_API const sp_node *sp_index_nodes(const sp_index *index);
SP_API const int32_t *sp_index_node_ids(const sp_index *index);

/* While tracing is on, each query leaves the steps that it took in sp_index_trace. */
SP_API void sp_index_set_tracing(sp_index *index, bool on);
/* While this is on, building and editing a grid, spatial hash, quadtree, BVH or kd-tree leave steps too, and each
 * change or listing of nodes starts a new trace, as a query does. */
SP_API void sp_index_set_tracing_changes(sp_index *index, bool on);
SP_API const sp_trace *sp_index_trace(const sp_index *index);
/* One for each step of the trace. */
SP_API const sp_step_facts *sp_index_step_facts(const sp_index *index);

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

typedef struct sp_move_hit {
  double t;                  /* the part of the move that was done, from 0 to 1 */
  double normal_x, normal_y; /* a unit vector from the wall to the mover */
  int32_t id;
  bool overlap; /* the mover started in this wall; t and the normal are then 0 */
} sp_move_hit;

/* 1 if the moving box runs into the obstacle or starts in it, else 0. */
SP_API int32_t sp_aabb_sweep(const sp_box *box, double dx, double dy, const sp_box *obstacle, sp_move_hit *hit);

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

/* At most SP_MAX_GRID_CELLS tiles, none of them solid yet. */
SP_API sp_status sp_tile_map_create(sp_tile_map **created, int32_t columns, int32_t rows, double tile_size);
/* The same with its corner at (x, y), not (0, 0). That is at most SP_MAX_TILE_OFFSET tiles away on each axis. */
SP_API sp_status sp_tile_map_create_at(sp_tile_map **created, int32_t columns, int32_t rows, double tile_size, double x,
                                       double y);
/* Accepts NULL. */
SP_API void sp_tile_map_destroy(sp_tile_map *map);
/* Whether each tile is solid, by id: for reading and writing, as long as the map lives. */
SP_API bool *sp_tile_map_tiles(sp_tile_map *map);
/* The map's tiles that the box covers. */
SP_API sp_status sp_tile_map_range(const sp_tile_map *map, const sp_box *box, sp_tile_range *range);
/* 1 and the first hit, as an index of the solid tiles' boxes would give it, or 0. `filter` may be NULL. */
SP_API int32_t sp_tile_map_raycast(const sp_tile_map *map, double x0, double y0, double x1, double y1,
                                   const sp_filter *filter, sp_hit *hit);

/* ---- Moving a box or a circle among walls, without tunnelling: create a move, run it, then read its end and hits.
 * ---- */

typedef struct sp_move sp_move;

typedef enum sp_response {
  SP_SLIDE,
  SP_BOUNCE,
  SP_STOP,
  SP_CROSS,  /* passes through the wall, and lists it once among the hits */
  SP_IGNORE, /* passes through and does not list it; only a responder may say this */
} sp_response;

/* `restitution`, from 0 to 1, is the part of its speed into a wall that a bouncing mover keeps. */
SP_API sp_status sp_move_create(sp_move **created, const sp_box *box, double dx, double dy, sp_response response,
                                double restitution);
SP_API sp_status sp_move_create_circle(sp_move **created, double x, double y, double radius, double dx, double dy,
                                       sp_response response, double restitution);
/* Accepts NULL. */
SP_API void sp_move_destroy(sp_move *move);
/* Replaces the move's one response. It is asked about each wall that the mover meets, in order, and first, with a
 * normal of (0, 0), about those that it starts in. An answer that is no sp_response counts as SP_STOP. It has a
 * filter's rights, and must not use the move. Set it before the move is run. */
typedef sp_response (*sp_responder)(void *context, int32_t id, double normal_x, double normal_y);
SP_API void sp_move_set_responder(sp_move *move, sp_responder responder, void *context);

/* Each runs the move of a box or a circle from its start to its end: among an index's items, or among solid tiles.
 * `filter` may be NULL. */
SP_API sp_status sp_index_move_box(sp_index *index, sp_move *move, const sp_filter *filter);
SP_API sp_status sp_index_move_box_among(sp_index *index, sp_move *move, const sp_selection *among);
SP_API sp_status sp_tile_map_move_box(const sp_tile_map *map, sp_move *move, const sp_filter *filter);

/* For a circle, a box of no size at its centre. */
SP_API const sp_box *sp_move_box(const sp_move *move);
/* dx and dy as the walls have turned them: the velocity for the next move. */
SP_API const double *sp_move_velocity(const sp_move *move);
/* The walls that it started in, by id, and then those that it hit, in order. */
SP_API const sp_move_hit *sp_move_hits(const sp_move *move);
SP_API int32_t sp_move_hit_count(const sp_move *move);

/* ---- Placement. A seed is any finite number, and gives the same points on every machine. ---- */

typedef struct sp_poisson sp_poisson;

typedef struct sp_poisson_options {
  double width, height; /* the region starts at (0, 0) */
  double radius;        /* no two points are closer */
  double seed;
  int32_t tries; /* candidates round a point before it is given up: 30 is usual, and SP_MAX_POISSON_TRIES the most */
  int32_t existing_count;
  const double *existing; /* x, y, x, y ...: points to keep clear of */
  bool asks;              /* stop at each candidate that fits, for sp_poisson_answer, unless there is a judge */
} sp_poisson_options;

typedef enum sp_fate {
  SP_FATE_PLACED,
  SP_FATE_OUTSIDE,
  SP_FATE_TOO_CLOSE,
  SP_FATE_MASKED,
  SP_FATE_ASKING, /* the candidate waits for sp_poisson_answer */
  SP_FATE_DONE,   /* there is no candidate: no point is active */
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
/* The same, but distances are also taken round the region's edges, so that the points tile without a seam. Its sides
 * are at most half of SP_MAX_COORDINATE. */
SP_API sp_status sp_poisson_create_wrapped(sp_poisson **created, const sp_poisson_options *options);
/* Accepts NULL. */
SP_API void sp_poisson_destroy(sp_poisson *sampler);
/* Decides each candidate that fits: a mask, or a varying radius. It returns the room that the candidate wants, as
 * sp_poisson_answer takes it; a negative number to mask it; or NaN to leave it waiting, as SP_FATE_ASKING. It must not
 * step or destroy the sampler. It is first asked about each existing point, even one outside the region, as a sampler
 * that `asks` is; `from.radius` is then negative, and the fate SP_FATE_TOO_CLOSE. */
typedef double (*sp_poisson_judge)(void *context, double x, double y);
SP_API void sp_poisson_set_judge(sp_poisson *sampler, sp_poisson_judge judge, void *context);
/* Tries one candidate and returns its sp_fate. */
SP_API int32_t sp_poisson_step(sp_poisson *sampler);
/* Steps until the fate is SP_FATE_ASKING or SP_FATE_DONE. */
SP_API int32_t sp_poisson_run(sp_poisson *sampler);
/* Decides the waiting candidate and returns its sp_fate. `radius` is the room that it wants round it, which is never
 * less than the sampler's. */
SP_API int32_t sp_poisson_answer(sp_poisson *sampler, bool accepted, double radius);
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

typedef struct sp_octree_node {
  sp_box3 box;
  int32_t depth;
  int32_t parent;             /* a position in the list, or -1 */
  int32_t first_id, id_count; /* a range of the answer's ids */
  bool leaf;
} sp_octree_node;

typedef struct sp_octree_step {
  sp_box3 box; /* enter and prune */
  int32_t depth;
  sp_step_type type;
  int32_t id; /* test */
  bool hit;
} sp_octree_step;

/* Its arrays are valid until the next query, listing or change. */
typedef struct sp_octree_answer {
  sp_stats stats;
  int32_t *ids;
  sp_octree_node *nodes;
  sp_octree_step *steps; /* while tracing is on */
  int32_t step_count;
  bool truncated; /* at SP_MAX_TRACE_STEPS, or for want of memory */
} sp_octree_answer;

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
/* Parents before children, and returns their count. The root lists the points outside `bounds`. */
SP_API int32_t sp_octree_list_nodes(sp_octree *tree);
SP_API void sp_octree_set_tracing(sp_octree *tree, bool on);
SP_API const sp_octree_answer *sp_octree_answer_of(const sp_octree *tree);
/* One for each step of the answer. */
SP_API const sp_step_facts *sp_octree_step_facts(const sp_octree *tree);

#ifdef __cplusplus
}
#endif

#endif
