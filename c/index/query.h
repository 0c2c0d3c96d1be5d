/* One query in progress, as a structure sees it.
 *
 * Every kind of query is the same walk. It gives each box a key; a node whose key is over the query's limit is pruned;
 * and the items of the other nodes are offered to it. For nearest and ray queries the key is a distance or a t, and the
 * limit falls as better answers turn up, so it pays to go to low keys first.
 *
 * A walk is written once, inline, with a `traced` parameter. Where the test of that would show in its speed, SP_WALK
 * compiles it twice and chooses once per query. */
#ifndef SP_INDEX_QUERY_H
#define SP_INDEX_QUERY_H

#include "geometry/polygon.h"
#include "geometry/thick_ray.h"
#include "geometry/vicinity.h"
#include "index/items.h"
#include "index/ranking.h"
#include "index/recorder.h"

#define SP_WALK(walk, structure, query)                                                                                \
  ((query)->recorder.queries ? walk((structure), (query), true) : walk((structure), (query), false))

typedef enum sp_query_kind {
  SP_QUERY_BOUNDS,    /* items whose bounds touch the shape's, and are not clear of its path if it has one */
  SP_QUERY_SHAPE,     /* items that meet the shape */
  SP_QUERY_PAIRS,     /* the same, where the shape is an item, `probe` */
  SP_QUERY_CIRCLE,    /* items no farther from shape.circle's centre than its radius */
  SP_QUERY_POLYGON,   /* items that meet the polygon; the shape is the box round it */
  SP_QUERY_NEAREST,   /* the best few by distance from shape.circle's centre */
  SP_QUERY_RAY,       /* the best few by t */
  SP_QUERY_THICK_RAY, /* the same for a ray with a radius; the shape is the box that it sweeps */
} sp_query_kind;

/* A list stops growing here until the count is known, so too many pairs are refused without a large allocation.
 * With a lower cap, an ordinary frame of a million boxes would search twice. */
enum { SP_MAX_GUESSED_PAIRS = 1 << 21 };

typedef int32_t sp_slot_pair[2];

/* Those past the capacity are only counted. */
typedef struct sp_pair_list {
  sp_slot_pair *pairs;
  int32_t capacity, latest_count;
  bool may_grow;
  bool ordered;         /* each pair has its lower slot first */
  uint64_t count, most; /* a walk may stop once the count is over `most` */
} sp_pair_list;

/* What only some queries ask for. All zeros is nothing, and `any` spares a plain query from looking further. */
typedef struct sp_query_extras {
  bool any;
  bool skips_flat; /* pairs without touching, where many items are points or lines */
  bool is_rough;   /* a circle search may also find items of which only the bounds are in the circle */
  sp_mask mask;
  int32_t left_out;   /* the slot + 1 of an item that is not to be seen, or 0 */
  int32_t most_found; /* a search is over once it has this many, unless it is 0 */
  int32_t least_slot; /* those before it have been paired with the probe already */
  double reach;       /* a ray's radius, or how far from `near` an item may be; the shape is then a box round that */
  const sp_shape *near;
  const sp_polygon *polygon;
  sp_vicinity *vicinity; /* of the probe, once a search for pairs prunes by distance */
} sp_query_extras;

/* The limit of a search that is over. Every node's key is above it. */
#define SP_WANTS_NO_MORE (-1.0)

typedef struct sp_structure sp_structure;

typedef struct sp_query {
  sp_query_kind kind;
  sp_structure *structure; /* that took the latest walk, or NULL if the items have changed since */
  const sp_items *items;
  sp_shape shape;
  sp_ray ray;
  double limit;
  bool touching;
  int32_t probe, probe_id;
  sp_query_extras extras;

  int32_t *found; /* slots; there is room for every item and SP_FOUND_SLACK more */
  int32_t found_count, found_capacity;
  sp_ranking ranking;
  sp_hit latest_hit; /* the last that got in, which is the best when only one is wanted */
  sp_pair_list pair_list;

  sp_stats stats;
  sp_recorder recorder;
} sp_query;

/* Lets a walk write a whole group of slots and then count only the hits. */
enum { SP_FOUND_SLACK = 8 };

SP_INLINE bool sp_query_is_ranked(const sp_query *query) { return query->kind >= SP_QUERY_NEAREST; }

SP_INLINE bool sp_query_is_ray(const sp_query *query) { return query->kind >= SP_QUERY_RAY; }

SP_INLINE bool sp_query_is_over(const sp_query *query) { return query->limit < 0; }

SP_INLINE bool sp_query_sees(const sp_query *query, int32_t slot) {
  return slot + 1 != query->extras.left_out && sp_mask_sees(query->extras.mask, query->items, slot);
}

SP_INLINE bool sp_query_sees_all(const sp_query *query) { return !query->extras.mask.on && !query->extras.left_out; }

/* In place of any that was left out before. An id that no item has leaves nothing out. */
SP_INLINE void sp_query_leave_out(sp_query *query, int32_t id) {
  query->extras.left_out = id < 0 ? 0 : sp_item_slot(query->items, id) + 1;
  query->extras.any |= query->extras.left_out != 0;
}

/* The segment that a search keeps close to, or NULL. Most of the box round a long diagonal is far from it. */
SP_INLINE const sp_segment *sp_query_path(const sp_query *query) {
  const sp_shape *shape = query->extras.near ? query->extras.near : &query->shape;
  return shape->kind == SP_SEGMENT ? &shape->segment : NULL;
}

/* There are now this many in `found`. */
SP_INLINE void sp_query_count_found(sp_query *query, int32_t count) {
  int32_t most = query->extras.most_found;
  query->found_count = count;
  if (most == 0 || count < most) return;
  query->found_count = most;
  query->limit = SP_WANTS_NO_MORE;
}

double sp_query_rare_key(const sp_query *query, const sp_box *box);

/* Never negative, and never more for a box than for a box inside it. */
SP_INLINE double sp_query_key(const sp_query *query, const sp_box *box) {
  if (query->kind < SP_QUERY_CIRCLE) {
    if (!sp_box_touches(&query->shape.bounds, box)) return INFINITY;
    if (query->extras.vicinity && !sp_vicinity_reaches(query->extras.vicinity, box)) return INFINITY;
    return sp_query_path(query) ? sp_query_rare_key(query, box) : 0;
  }
  if (query->kind != SP_QUERY_CIRCLE && query->kind != SP_QUERY_NEAREST) return sp_query_rare_key(query, box);
  return sp_box_distance_squared(box, query->shape.circle.x, query->shape.circle.y);
}

/* For a circle search: whether an item is found just when its bounds touch the query's and their key is within the
 * limit. */
SP_INLINE bool sp_query_squares_decide(const sp_query *query) {
  double radius = query->shape.circle.radius;
  return query->items->shaped_count == 0 && (radius > SP_TINY_LENGTH || radius == 0);
}

/* Walks read a point as one vector. If it had been written as two numbers, that read would wait for both to reach the
 * cache. */
SP_INLINE void sp_query_set_bounds(sp_query *query, sp_shape_kind kind, sp_f64x2 min, sp_f64x2 max) {
  query->shape.kind = kind;
  sp_f64x2_store(&query->shape.bounds.min_x, min);
  sp_f64x2_store(&query->shape.bounds.max_x, max);
}

SP_INLINE void sp_query_set_disc(sp_query *query, sp_circle circle, sp_f64x2 reach) {
  sp_f64x2 center = {circle.x, circle.y};
  sp_f64x2_store(&query->shape.circle.x, center);
  query->shape.circle.radius = circle.radius;
  sp_query_set_bounds(query, SP_CIRCLE, center - reach, center + reach);
}

/* Makes the query a search of the circle. */
SP_INLINE void sp_query_set_circle(sp_query *query, sp_circle circle) {
  query->kind = SP_QUERY_CIRCLE;
  query->shape.circle.radius = circle.radius;
  /* An item that is a little too far can have a distance that rounds to the radius, so pruning leaves room for it. */
  sp_f64x2 reach = sp_f64x2_splat(sp_widest_gap(circle.radius));
  if (sp_query_squares_decide(query)) {
    query->limit = sp_largest_square(circle.radius);
  } else {
    query->limit = reach[0] * reach[0] + DBL_MIN;
    /* A segment's nearest point can lie between two doubles. */
    reach += sp_f64x2_abs((sp_f64x2){circle.x, circle.y}) * 0x1p-51 + SP_TINY_SQUARE;
  }
  sp_query_set_disc(query, circle, reach);
}

/* For a circle search or a nearest query. */
SP_INLINE sp_status sp_check_reach(double x, double y, double reach) {
  return sp_is_point(x, y) && reach >= 0 ? SP_OK : reach < 0 ? SP_NEGATIVE_SIZE : SP_BAD_NUMBER;
}

/* Makes a nearest query look from the circle's centre, as far as its rim. */
SP_INLINE void sp_query_set_nearest(sp_query *query, sp_circle reach) {
  sp_query_set_disc(query, reach, sp_f64x2_splat(reach.radius));
}

/* From the centre of the query's circle. `bounds` are the item's. */
SP_INLINE double sp_query_distance(const sp_query *query, int32_t slot, const sp_box *bounds) {
  const sp_items *items = query->items;
  double x = query->shape.circle.x, y = query->shape.circle.y;
  if (items->shaped_count == 0) return sp_box_distance(bounds, x, y);
  if (sp_item_kind(items, slot) == SP_CIRCLE) return sp_circle_distance(&items->circles[slot], bounds, x, y);
  return sp_item_distance(items, slot, x, y);
}

/* Tests the item, keeps it if it belongs in the answer so far, and says whether it did. `bounds` are the item's. */
bool sp_query_offer(sp_query *query, int32_t slot, const sp_box *bounds);

/* The hit of a ray query's ray, thick or thin, on the shape. */
bool sp_query_ray_hits(const sp_query *query, const sp_shape *shape, sp_hit *hit);

/* For a ranked query: whether the best that a box with this key and no lower id could hold is still wanted. */
bool sp_query_wants(const sp_query *query, double key, int32_t least_id);

SP_INLINE void sp_query_set_cutoff(sp_query *query, double score, int32_t id) {
  query->ranking.cutoff.key = score;
  query->ranking.cutoff.tie = id;
  /* Boxes are keyed by squared distance. The limit is generous enough for every square whose root is the cutoff.
   * At 0 it is exact, so that a box on the spot is level with it, and its ids decide. */
  query->limit = sp_query_is_ray(query) ? score : score * score * (1 + 0x1p-49) + sp_min(DBL_MIN, score * 0x1p52);
}

SP_INLINE void sp_query_start_ranking(sp_query *query, int32_t wanted, sp_keyed floor, double worst) {
  query->ranking.count = 0;
  query->ranking.wanted = wanted;
  query->ranking.floor.key = floor.key;
  query->ranking.floor.tie = floor.tie;
  sp_query_set_cutoff(query, worst + 0.0, INT32_MAX);
}

/* Keeps the item if its distance or t is among the best so far, and says whether it is. */
SP_INLINE bool sp_query_rank(sp_query *query, int32_t slot, double score) {
  sp_ranking *ranking = &query->ranking;
  sp_keyed entry = {score, sp_item_id(query->items, slot), slot};
  if (!sp_makes_the_cut(ranking, &entry)) return false;
  /* What an earlier ranking held is still among the best, and a trace says so. */
  if (score <= ranking->floor.key && !sp_keyed_before(&ranking->floor, &entry)) return true;
  const sp_keyed *worst = sp_add_to_ranking(ranking, entry);
  if (ranking->count == ranking->wanted) sp_query_set_cutoff(query, worst->key, worst->tie);
  return true;
}

/* Makes the query look for what meets one item of `items`. */
void sp_query_set_probe(sp_query *query, const sp_items *items, int32_t slot);

SP_INLINE void sp_query_clear_answer(sp_query *query) {
  query->found_count = 0;
  query->pair_list.count = 0;
  query->stats = (sp_stats){0};
}

/* Before walking again: forgets what has been found, counted and traced, all but the steps of a build. */
void sp_query_restart(sp_query *query);

bool sp_pair_list_grow(sp_pair_list *list);

SP_INLINE void sp_query_add_pair(sp_query *query, int32_t a, int32_t b) {
  sp_pair_list *list = &query->pair_list;
  if (list->count < (uint64_t)list->capacity || (list->may_grow && sp_pair_list_grow(list))) {
    list->pairs[list->count][0] = a;
    list->pairs[list->count][1] = b;
  }
  list->count++;
}

void sp_query_add_pairs(sp_query *query, sp_slot_pair *pairs, int32_t count);

SP_INLINE bool sp_query_has_too_many_pairs(const sp_query *query) {
  return query->pair_list.count > query->pair_list.most;
}

/* Whether items whose bounds touch are sure to be a pair. */
SP_INLINE bool sp_query_bounds_decide(const sp_query *query) {
  return query->touching && query->items->shaped_count == 0;
}

/* Adds the pair if the two items, whose bounds touch, do meet. */
SP_INLINE bool sp_query_offer_pair(sp_query *query, int32_t a, int32_t b) {
  bool hit = sp_query_bounds_decide(query) || sp_items_pair(query->items, a, query->items, b, query->touching, 0);
  if (hit) sp_query_add_pair(query, a, b);
  return hit;
}

#endif
