#include "geometry/ray.h"
#include "index/index.h"
#include "support/expect.h"
#include "support/model.h"
#include "support/shortage.h"

typedef struct scored {
  double score;
  sp_hit hit;
} scored;

static bool meet(const sp_shape *a, const sp_shape *b, bool touching) {
  return sp_box_touches(&a->bounds, &b->bounds) && sp_shapes_meet(a, b, touching);
}

/* Equal sums mean equal sets, barring a chance of one in 2^64, and need no sorting. */
static uint64_t digest(int32_t a, int32_t b) { return sp_mix(((uint64_t)a << 32 | (uint32_t)b) + 1); }

static void check_trace(const model *self) {
  const sp_trace *trace = sp_index_answer(self->subject.index)->trace;
  uint64_t counts[SP_STEP_MERGE + 1] = {0};
  for (int32_t i = 0; i < trace->count; i++) {
    const sp_step *step = &trace->steps[i];
    counts[step->type]++;
    EXPECT(step->node >= -1 && step->key >= 0 && (step->limit >= 0 || step->limit == SP_WANTS_NO_MORE));
    EXPECT(step->type != SP_STEP_FILE || sp_index_has(self->subject.index, step->id));
  }
  const sp_stats *stats = sp_index_answer(self->subject.index)->stats;
  EXPECT(self->tracing || trace->count == 0);
  if (self->tracing && !trace->truncated) {
    EXPECT(counts[SP_STEP_ENTER] == stats->nodes_entered && counts[SP_STEP_PRUNE] == stats->nodes_pruned);
    EXPECT(counts[SP_STEP_TEST] == stats->items_tested);
  }
}

static bool is_multiple(void *step, int32_t id) { return id % *(int32_t *)step == 0; }

static bool sees(sp_mask mask, const model_item *item) { return !mask.on || (item->group & mask.bits) != 0; }

static bool is_among(subset among, const model_item *item) {
  return sees(among.mask, item) && item->id % among.step == 0 && !(among.except.on && among.except.id == item->id);
}

/* They last until the next call, and are NULL where that means the same. */
static sp_options *options_of(subset among, int32_t limit, double radius) {
  static int32_t step;
  static sp_options options;
  step = among.step;
  options = (sp_options){among.mask,          among.except,           step > 1 ? is_multiple : NULL,
                         .context = &step,    .sorted = among.sorted, .search_limit = limit,
                         .ray_radius = radius};
  bool is_plain = !among.mask.on && !among.except.on && !among.sorted && step == 1;
  return is_plain && limit == INT32_MAX && radius == 0 ? NULL : &options;
}

/* `meets` says for each of the model's items whether it is in the area. */
static void check_found(const model *self, int32_t count, const bool *meets, int32_t limit, subset among) {
  const int32_t *found = sp_index_answer(self->subject.index)->ids;
  uint64_t difference = 0;
  int32_t wanted = 0, listed = 0;
  for (int32_t i = 0; i < count; i++) difference += digest(found[i], 0);
  for (int32_t i = 1; among.sorted && i < count; i++) EXPECT(found[i - 1] < found[i]);
  for (int32_t i = 0; i < self->count; i++) {
    if (!meets[i] || !is_among(among, &self->items[i])) continue;
    wanted++;
    bool is_listed = count < limit;
    for (int32_t at = 0; !is_listed && at < count; at++) is_listed = found[at] == self->items[i].id;
    EXPECT(is_listed || !among.sorted || self->items[i].id > found[count - 1]);
    listed += is_listed;
    difference -= is_listed ? digest(self->items[i].id, 0) : 0;
  }
  EXPECT(difference == 0 && listed == count && count == (limit < wanted ? limit : wanted));
  check_trace(self);
}

/* The search that a moving box makes. */
static int32_t search_bounds(sp_index *index, const sp_box *box, subset among) {
  sp_query *query = &index->query;
  sp_index_begin_query(index, SP_QUERY_BOUNDS, &(sp_options){.mask = among.mask, .except = among.except});
  query->shape = (sp_shape){.bounds = *box, .kind = SP_BOX};
  index->answer.ids = query->found;
  sp_index_walk(index);
  sp_index_end_walk(index);
  for (int32_t i = 0; i < query->found_count; i++) query->found[i] = sp_item_id(&index->items, query->found[i]);
  return query->found_count;
}

void check_search(const model *self, const sp_shape *area, int32_t limit, subset among) {
  sp_index *index = self->subject.index;
  const sp_box *box = &area->bounds;
  const sp_circle *circle = &area->circle;
  bool meets[MAX_MODEL_ITEMS];
  for (int32_t i = 0; i < self->count; i++) {
    const sp_shape *item = &self->items[i].shape;
    meets[i] = area->kind == SP_CIRCLE ? sp_shape_distance(item, circle->x, circle->y) <= circle->radius
                                       : meet(area, item, true);
  }
  const sp_options *options = options_of(among, limit, 0);
  int32_t count = area->kind == SP_CIRCLE
                      ? sp_index_search_circle(index, circle->x, circle->y, circle->radius, options)
                      : sp_index_search_box(index, box->min_x, box->min_y, box->max_x, box->max_y, options);
  /* A search with no filter and no sort needs no memory, even if its structure does. */
  if (ran_out(count)) {
    EXPECT(among.step > 1 || among.sorted);
    return;
  }
  check_found(self, count, meets, limit, among);
  if (area->kind == SP_CIRCLE) return;
  for (int32_t i = 0; i < self->count; i++) meets[i] = sp_box_touches(box, &self->items[i].shape.bounds);
  among.step = 1;
  among.sorted = false;
  check_found(self, search_bounds(index, box, among), meets, INT32_MAX, among);
}

/* Edge by edge, and with a ray that goes down where the library's goes right. */
static bool polygon_meets(const double *xy, int32_t corners, sp_fill_rule rule, const sp_shape *shape) {
  double x = sp_shape_anchor(shape, SP_AXIS_X), y = sp_shape_anchor(shape, SP_AXIS_Y);
  int32_t winding = 0;
  for (int32_t i = 0; i < corners; i++) {
    const double *from = xy + 2 * i, *to = xy + 2 * ((i + 1) % corners);
    sp_shape edge = shape_of(SP_SEGMENT, (double[]){from[0], from[1], to[0], to[1]});
    if (meet(&edge, shape, true)) return true;
    bool crosses = (from[0] > x) != (to[0] > x) && (sp_side(&edge.segment, x, y) < 0) == (to[0] > from[0]);
    if (crosses) winding += to[0] > from[0] ? 1 : -1;
  }
  return rule == SP_NONZERO ? winding != 0 : winding & 1;
}

void check_polygon(const model *self, const double *xy, int32_t corners, sp_fill_rule rule, int32_t limit,
                   subset among) {
  bool meets[MAX_MODEL_ITEMS];
  for (int32_t i = 0; i < self->count; i++) meets[i] = polygon_meets(xy, corners, rule, &self->items[i].shape);
  sp_options *options = options_of(among, limit, 0), only_rule = {0};
  if (rule != SP_EVEN_ODD && !options) options = &only_rule;
  if (options) options->fill_rule = rule;
  int32_t count = sp_index_search_polygon(self->subject.index, xy, corners, options);
  if (!ran_out(count)) check_found(self, count, meets, limit, among);
}

static int by_score_and_id(const void *first, const void *second) {
  const scored *a = first, *b = second;
  return a->score != b->score ? (a->score < b->score ? -1 : 1) : (a->hit.id > b->hit.id) - (a->hit.id < b->hit.id);
}

static void check_ranking(const model *self, int32_t count, int32_t k, scored *all, int32_t total) {
  qsort(all, (size_t)total, sizeof *all, by_score_and_id);
  EXPECT(count == (k < total ? k : total));
  for (int32_t i = 0; i < count; i++) EXPECT(sp_index_answer(self->subject.index)->ids[i] == all[i].hit.id);
  check_trace(self);
}

/* The point is asked about twice, and the first time nothing is left out. `all` is in order. */
static void check_nearest_each(const model *self, sp_circle reach, int32_t k, subset among, const scored *all,
                               int32_t total) {
  static int32_t ids[2 * MAX_MODEL_ITEMS];
  static double distances[2 * MAX_MODEL_ITEMS];
  if (k > MAX_MODEL_ITEMS) k = MAX_MODEL_ITEMS;
  const int32_t *except = among.except.on ? (int32_t[]){-1, among.except.id} : NULL;
  sp_status status = sp_index_nearest_each(self->subject.index, (double[]){reach.x, reach.y, reach.x, reach.y}, 2, k,
                                           reach.radius, except, &(sp_options){.mask = among.mask}, ids, distances);
  if (ran_out(status)) return;
  EXPECT(status == SP_OK);
  for (int32_t i = 0; i < k; i++) {
    EXPECT(ids[k + i] == (i < total ? all[i].hit.id : -1) && distances[k + i] == (i < total ? all[i].score : INFINITY));
    EXPECT(distances[i] <= distances[k + i] && (except || ids[i] == ids[k + i]));
  }
  check_trace(self);
}

void check_nearest(const model *self, sp_circle reach, int32_t k, subset among) {
  static scored all[MAX_MODEL_ITEMS];
  int32_t total = 0;
  for (const model_item *item = self->items; item < self->items + self->count; item++) {
    double distance;
    EXPECT(sp_index_distance_to(self->subject.index, item->id, reach.x, reach.y, &distance) == SP_OK);
    EXPECT(distance >= 0 && isfinite(distance) && distance == sp_shape_distance(&item->shape, reach.x, reach.y));
    all[total] = (scored){distance, {.id = item->id}};
    total += distance <= reach.radius && is_among(among, item);
  }
  int32_t count =
      sp_index_nearest(self->subject.index, reach.x, reach.y, k, reach.radius, options_of(among, INT32_MAX, 0));
  if (ran_out(count)) return;
  check_ranking(self, count, k, all, total);
  if (among.step == 1) check_nearest_each(self, reach, k, among, all, total);
}

typedef struct measurer {
  int32_t step; /* first, for is_multiple */
  sp_index *index;
  sp_circle from;
} measurer;

static double own_distance(void *context, int32_t id) {
  const measurer *self = context;
  double ours;
  EXPECT(sp_index_distance_to(self->index, id, self->from.x, self->from.y, &ours) == SP_OK);
  const double ways[] = {ours, ours * (1 - 0x1p-51), 2 * ours, ceil(ours) + 3, id % 3 == 0 ? INFINITY : ours};
  return ways[id % 5];
}

void check_own_distance(const model *self, sp_circle reach, int32_t k, subset among) {
  static scored all[MAX_MODEL_ITEMS];
  measurer asked = {among.step, self->subject.index, reach};
  int32_t total = 0;
  for (const model_item *item = self->items; item < self->items + self->count; item++) {
    all[total] = (scored){own_distance(&asked, item->id), {.id = item->id}};
    total += all[total].score <= reach.radius && is_among(among, item);
  }
  sp_options options = {among.mask, among.except, among.step > 1 ? is_multiple : NULL, own_distance, .context = &asked};
  int32_t count = sp_index_nearest(self->subject.index, reach.x, reach.y, k, reach.radius, &options);
  if (!ran_out(count)) check_ranking(self, count, k, all, total);
}

static void check_hit(const sp_hit *hit, const sp_shape *shape, double radius) {
  double length = hypot(hit->normal_x, hit->normal_y);
  EXPECT(hit->t >= 0 && hit->t <= 1 && (fabs(length - 1) < 1e-12 || (length == 0 && hit->t == 0)));
  EXPECT(radius > 0 || sp_box_contains(&shape->bounds, &(sp_box){hit->x, hit->y, hit->x, hit->y}));
}

void check_raycast(const model *self, sp_segment path, double radius, int32_t k, subset among) {
  static scored all[MAX_MODEL_ITEMS];
  int32_t total = 0;
  sp_ray ray = sp_ray_along(path);
  for (const model_item *item = self->items; item < self->items + self->count; item++) {
    sp_hit hit;
    if (is_among(among, item) &&
        (radius > 0 ? sp_thick_ray_hits(&ray, radius, &item->shape, &hit) : sp_ray_hits(&ray, &item->shape, &hit))) {
      check_hit(&hit, &item->shape, radius);
      hit.id = item->id;
      all[total++] = (scored){hit.t, hit};
    }
  }
  sp_index *index = self->subject.index;
  int32_t count = sp_index_raycast(index, path.x0, path.y0, path.x1, path.y1, k, options_of(among, INT32_MAX, radius));
  if (ran_out(count)) return;
  check_ranking(self, count, k, all, total);
  for (int32_t i = 0; i < count; i++) {
    const sp_hit *given = &sp_index_answer(index)->hits[i], *right = &all[i].hit;
    EXPECT(given->id == right->id && given->t == right->t && given->x == right->x && given->y == right->y);
    EXPECT(given->normal_x == right->normal_x && given->normal_y == right->normal_y);
  }
}

/* Returns the digest of the pairs, and their count in `count`. */
static uint64_t all_pairs(const model *self, const model *other, sp_options options, int32_t *count) {
  const model *second = other ? other : self;
  uint64_t sum = 0;
  for (const model_item *a = self->items; a < self->items + self->count; a++) {
    for (const model_item *b = other ? other->items : a + 1; b < second->items + second->count; b++) {
      if (!sees(options.mask, a) || !sees(other ? options.other_mask : options.mask, b)) continue;
      if (options.pair_distance > 0 ? sp_shapes_within(&a->shape, &b->shape, options.pair_distance)
                                    : meet(&a->shape, &b->shape, !options.strict)) {
        sum += other || a->id < b->id ? digest(a->id, b->id) : digest(b->id, a->id);
        ++*count;
      }
    }
  }
  return sum;
}

void check_pairs(const model *self, const model *other, sp_options options) {
  sp_index *index = self->subject.index;
  int32_t expected = 0;
  uint64_t difference = all_pairs(self, other, options, &expected);
  bool is_plain = options.pair_distance == 0 && !options.mask.on && !options.other_mask.on;
  const sp_options *given = is_plain && !options.strict ? NULL : &options;
  int32_t count = is_plain && !other ? sp_index_pairs(index, !options.strict)
                                     : sp_index_pairs_with(index, other ? other->subject.index : NULL, given);
  if (!ran_out(count)) {
    for (int32_t i = 0; i < count; i++) {
      difference -= digest(sp_index_pair_ids(index)[2 * i], sp_index_answer(index)->ids[2 * i + 1]);
    }
    EXPECT(count == expected && difference == 0);
    check_trace(self);
  }
  if (!other) {
    double counted = sp_index_count_pairs(index, given);
    EXPECT(ran_out(counted) || counted == expected);
  }
}
