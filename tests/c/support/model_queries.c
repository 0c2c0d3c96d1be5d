#include "geometry/ray.h"
#include "index/search.h"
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
  const sp_trace *trace = sp_index_trace(self->subject.index);
  uint64_t counts[SP_STEP_MERGE + 1] = {0};
  for (int32_t i = 0; i < trace->count; i++) {
    const sp_step *step = &trace->steps[i];
    const sp_step_facts *facts = &sp_index_step_facts(self->subject.index)[i];
    counts[step->type]++;
    EXPECT(facts->node >= -1 && facts->key >= 0 && facts->limit >= 0);
    EXPECT(step->type != SP_STEP_FILE || sp_index_has(self->subject.index, step->id));
  }
  const sp_stats *stats = sp_index_stats(self->subject.index);
  EXPECT(self->tracing || trace->count == 0);
  if (self->tracing && !trace->truncated) {
    EXPECT(counts[SP_STEP_ENTER] == stats->nodes_entered && counts[SP_STEP_PRUNE] == stats->nodes_pruned);
    EXPECT(counts[SP_STEP_TEST] == stats->items_tested);
  }
}

static void check_found(const model *self, int32_t count, const sp_shape *area, bool by_bounds) {
  /* A search needs no memory, even if its structure does. */
  EXPECT(!ran_out(count));
  uint64_t difference = 0;
  for (int32_t i = 0; i < count; i++) difference += digest(sp_index_ids(self->subject.index)[i], 0);
  for (const model_item *item = self->items; item < self->items + self->count; item++) {
    bool wanted = by_bounds ? sp_box_touches(&area->bounds, &item->shape.bounds) : meet(area, &item->shape, true);
    difference -= wanted ? digest(item->id, 0) : 0;
  }
  EXPECT(difference == 0);
  check_trace(self);
}

void check_search(const model *self, const sp_shape *area) {
  sp_index *index = self->subject.index;
  if (area->kind == SP_CIRCLE) {
    check_found(self, sp_index_search_circle(index, area->circle.x, area->circle.y, area->circle.radius), area, false);
    return;
  }
  const sp_box *box = &area->bounds;
  check_found(self, sp_index_search_box(index, box->min_x, box->min_y, box->max_x, box->max_y), area, false);
  check_found(self, sp_index_search_bounds(index, box), area, true);
}

static bool is_multiple(void *step, int32_t id) { return id % *(int32_t *)step == 0; }

static int by_score_and_id(const void *first, const void *second) {
  const scored *a = first, *b = second;
  return a->score != b->score ? (a->score < b->score ? -1 : 1) : (a->hit.id > b->hit.id) - (a->hit.id < b->hit.id);
}

static void check_ranking(const model *self, int32_t count, int32_t k, scored *all, int32_t total) {
  qsort(all, (size_t)total, sizeof *all, by_score_and_id);
  EXPECT(count == (k < total ? k : total));
  for (int32_t i = 0; i < count; i++) EXPECT(sp_index_ids(self->subject.index)[i] == all[i].hit.id);
  check_trace(self);
}

void check_nearest(const model *self, sp_circle reach, int32_t k, int32_t step) {
  static scored all[MAX_MODEL_ITEMS];
  int32_t total = 0;
  for (const model_item *item = self->items; item < self->items + self->count; item++) {
    double distance;
    EXPECT(sp_index_distance_to(self->subject.index, item->id, reach.x, reach.y, &distance) == SP_OK);
    EXPECT(distance >= 0 && isfinite(distance) && distance == sp_shape_distance(&item->shape, reach.x, reach.y));
    all[total] = (scored){distance, {.id = item->id}};
    total += distance <= reach.radius && item->id % step == 0;
  }
  sp_filter filter = {is_multiple, &step};
  int32_t count = sp_index_nearest(self->subject.index, reach.x, reach.y, k, reach.radius, step > 1 ? &filter : NULL);
  if (!ran_out(count)) check_ranking(self, count, k, all, total);
}

static void check_hit(const sp_hit *hit, const sp_shape *shape) {
  double length = hypot(hit->normal_x, hit->normal_y);
  EXPECT(hit->t >= 0 && hit->t <= 1 && (fabs(length - 1) < 1e-12 || (length == 0 && hit->t == 0)));
  EXPECT(sp_box_contains(&shape->bounds, &(sp_box){hit->x, hit->y, hit->x, hit->y}));
}

void check_raycast(const model *self, sp_segment path, int32_t k, int32_t step) {
  static scored all[MAX_MODEL_ITEMS];
  int32_t total = 0;
  sp_ray ray = sp_ray_along(path);
  for (const model_item *item = self->items; item < self->items + self->count; item++) {
    sp_hit hit;
    if (item->id % step == 0 && sp_ray_hits(&ray, &item->shape, &hit)) {
      check_hit(&hit, &item->shape);
      hit.id = item->id;
      all[total++] = (scored){hit.t, hit};
    }
  }
  sp_index *index = self->subject.index;
  sp_filter filter = {is_multiple, &step};
  int32_t count = sp_index_raycast(index, path.x0, path.y0, path.x1, path.y1, k, step > 1 ? &filter : NULL);
  if (ran_out(count)) return;
  check_ranking(self, count, k, all, total);
  for (int32_t i = 0; i < count; i++) {
    const sp_hit *given = &sp_index_hits(index)[i], *right = &all[i].hit;
    EXPECT(given->id == right->id && given->t == right->t && given->x == right->x && given->y == right->y);
    EXPECT(given->normal_x == right->normal_x && given->normal_y == right->normal_y);
  }
}

/* Returns the digest of the pairs, and their count in `count`. */
static uint64_t all_pairs(const model *self, const model *other, bool touching, int32_t *count) {
  const model *second = other ? other : self;
  uint64_t sum = 0;
  for (const model_item *a = self->items; a < self->items + self->count; a++) {
    for (const model_item *b = other ? other->items : a + 1; b < second->items + second->count; b++) {
      if (meet(&a->shape, &b->shape, touching)) {
        sum += other || a->id < b->id ? digest(a->id, b->id) : digest(b->id, a->id);
        ++*count;
      }
    }
  }
  return sum;
}

void check_pairs(const model *self, const model *other, bool touching) {
  sp_index *index = self->subject.index;
  int32_t expected = 0;
  uint64_t difference = all_pairs(self, other, touching, &expected);
  int32_t count = other ? sp_index_pairs_with(index, other->subject.index, touching) : sp_index_pairs(index, touching);
  if (!ran_out(count)) {
    for (int32_t i = 0; i < count; i++) {
      difference -= digest(sp_index_pair_ids(index)[2 * i], sp_index_pair_ids(index)[2 * i + 1]);
    }
    EXPECT(count == expected && difference == 0);
    check_trace(self);
  }
  if (!other) {
    double counted = sp_index_count_pairs(index, touching);
    EXPECT(ran_out(counted) || counted == expected);
  }
}
