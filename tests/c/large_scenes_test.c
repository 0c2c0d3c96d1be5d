/* Code that only large scenes reach: the sorted grid's sections, filing cells in curve order, and the curve's sampling
 * for piles and outliers. Pairs are checked against a plain sweep. */
#include "base/random.h"
#include "index/index.h"
#include "support/expect.h"
#include "support/shortage.h"
#include "support/validate.h"

enum { MOST = 70000, FOR_SHORTAGES = 8300 };

typedef enum scene { EVEN, MIXED_SIZES, CLUSTERS_AND_OUTLIERS, PILE } scene;

static sp_box boxes[MOST];

static int by_left_edge(const void *first, const void *second) {
  const sp_box *a = first, *b = second;
  return (a->min_x > b->min_x) - (a->min_x < b->min_x);
}

static sp_box box_in(scene kind, int32_t i, double side, sp_random *random) {
  double x = side * sp_random_unit(random), y = side * sp_random_unit(random), size = 2 * sp_random_unit(random);
  if (kind == MIXED_SIZES) {
    size *= i % 1000 == 0 ? 100 : i % 20 == 0 ? 10 : 1;
  } else if (kind == CLUSTERS_AND_OUTLIERS) {
    x = i % 5000 == 0 ? x * 1e12 : x / 2 + i % 4 * 1e6;
  } else if (kind == PILE && i % 3 == 0) {
    x = y = size = 1;
  }
  return (sp_box){x, y, x + size, y + size};
}

/* Returns the number of pairs. */
static int32_t set_scene(scene kind, int32_t count) {
  sp_random random = {kind};
  for (int32_t i = 0; i < count; i++) boxes[i] = box_in(kind, i, 3 * sqrt(count), &random);
  static sp_box in_order[MOST];
  for (int32_t i = 0; i < count; i++) in_order[i] = boxes[i];
  qsort(in_order, (size_t)count, sizeof *in_order, by_left_edge);
  int32_t pairs = 0;
  for (int32_t a = 0; a < count; a++) {
    for (int32_t b = a + 1; b < count && in_order[b].min_x <= in_order[a].max_x; b++) {
      pairs += in_order[a].min_y <= in_order[b].max_y && in_order[b].min_y <= in_order[a].max_y;
    }
  }
  return pairs;
}

static subject loaded(index_kind kind, int32_t count) {
  subject made = {.kind = kind};
  sp_status status =
      kind == SPATIAL_HASH ? sp_spatial_hash_create(&made.index, 4) : sp_spatial_index_create(&made.index);
  EXPECT(status == SP_OK && sp_index_load(made.index, SP_BOX, &boxes->min_x, count) == SP_OK);
  return made;
}

static void check_and_destroy(subject tested, int32_t count, int32_t pairs) {
  EXPECT(sp_index_pairs(tested.index, true) == pairs);
  const int32_t *ids = sp_index_pair_ids(tested.index);
  for (int32_t i = 0; i < pairs; i++, ids += 2) {
    EXPECT(ids[0] < ids[1] && sp_box_touches(&boxes[ids[0]], &boxes[ids[1]]));
  }
  EXPECT(sp_index_search_box(tested.index, -INFINITY, -INFINITY, INFINITY, INFINITY, NULL) == count);
  validate(&tested);
  sp_index_destroy(tested.index);
}

/* Fails in turn each allocation of a search for pairs, up to a number of them. */
static void survives_shortages(index_kind kind, int64_t allocations) {
  int32_t pairs = set_scene(EVEN, FOR_SHORTAGES);
  bool refused = true;
  for (int64_t granted = 0; refused && granted < allocations; granted++) {
    subject tested = loaded(kind, FOR_SHORTAGES);
    shortage_plan(granted, 1);
    int32_t listed = sp_index_pairs(tested.index, true);
    EXPECT(ran_out(listed) || listed == pairs);
    refused = shortage_end();
    EXPECT(refused || granted > 4);
    check_and_destroy(tested, FOR_SHORTAGES, pairs);
  }
}

/* Data in a thin strip gets a second tree for searches along it. Each allocation for that fails in turn. */
static void searches_along_a_strip(void) {
  enum { COUNT = 2000, BANDS = 100 };
  set_scene(EVEN, COUNT);
  for (int32_t i = 0; i < COUNT; i++) {
    boxes[i].min_x = boxes[i].max_x *= 1e9;
    boxes[i].min_y = boxes[i].max_y = i % BANDS;
  }
  bool refused = true;
  for (int64_t granted = 0; refused; granted++) {
    subject tested = loaded(SPATIAL_INDEX, COUNT);
    shortage_plan(granted, 1);
    for (int32_t id = 0; id < BANDS; id++) {
      EXPECT(sp_index_search_box(tested.index, 0, id, INFINITY, id, NULL) == COUNT / BANDS);
      sp_status status = id % 2 ? sp_index_delete(tested.index, id) : sp_index_set_point(tested.index, id, 0, 0);
      EXPECT(ran_out(status) ||
             sp_index_search_box(tested.index, 0, id, INFINITY, id, NULL) == COUNT / BANDS - (id > 0));
    }
    refused = shortage_end();
    EXPECT(refused || (granted > 10 && sp_index_answer(tested.index)->stats->items_tested < COUNT / 4));
    validate(&tested);
    sp_index_destroy(tested.index);
  }
}

/* So many that the build reads ahead, with a last batch of one. */
static void outgrows_the_cache(void) {
  enum { SIDE = 512, COUNT = SIDE * SIDE + 1 };
  static double points[COUNT][2];
  for (int32_t i = 0; i < COUNT; i++) {
    int32_t row = i / SIDE;
    points[i][0] = i % SIDE;
    points[i][1] = row;
  }
  subject tested = loaded(SPATIAL_INDEX, 0);
  EXPECT(sp_index_load(tested.index, SP_POINT, *points, COUNT) == SP_OK);
  EXPECT(sp_index_search_box(tested.index, 0, 0, 0, SIDE, NULL) == SIDE + 1);
  validate(&tested);
  sp_index_destroy(tested.index);
}

static sp_structure_type real_type;
static int32_t walks;
static uint64_t tests;

static void count_walk(sp_structure *structure, sp_query *query) {
  walks++;
  real_type.search(structure, query);
  tests += query->stats.items_tested;
}

/* From now on, `walks` and `tests` count all that the index does. */
static void count_walks(sp_index *index) {
  static sp_structure_type counting;
  counting = real_type = *index->structure->type;
  counting.search = count_walk;
  counting.find_ring = NULL;
  index->structure->type = &counting;
  tests = walks = 0;
}

static bool refuse(void *asked, int32_t id) {
  EXPECT(id == (*(int32_t *)asked)++);
  return false;
}

/* Each ring round the origin holds only a few of these points. */
static void a_filter_takes_few_walks_however_thin_the_items(void) {
  enum { COUNT = 4000 };
  sp_index *index;
  EXPECT(sp_spatial_index_create(&index) == SP_OK);
  for (int32_t id = 0; id < COUNT; id++) EXPECT(sp_index_set_point(index, id, exp2(id / 16.0), 0) == SP_OK);
  count_walks(index);
  int32_t asked = 0;
  EXPECT(sp_index_nearest(index, 0, 0, 1, INFINITY, &(sp_options){.filter = refuse, .context = &asked}) == 0);
  EXPECT(asked == COUNT && walks < 60);
  sp_index_destroy(index);
}

static bool refuse_any(void *asked, int32_t id) {
  *(int32_t *)asked += id >= 0;
  return false;
}

/* Over a square, or if `on_ring`, around its middle. */
static uint64_t tests_to_refuse_all(double radius, bool on_ring) {
  enum { COUNT = 20000 };
  sp_index *index;
  sp_random random = {3};
  EXPECT(sp_wide_bvh_create(&index) == SP_OK);
  for (int32_t id = 0; id < COUNT; id++) {
    double x = on_ring ? cos(id) : 2 * sp_random_unit(&random) - 1,
           y = on_ring ? sin(id) : 2 * sp_random_unit(&random) - 1;
    EXPECT(sp_index_set_circle(index, id, x, y, radius) == SP_OK);
  }
  count_walks(index);
  int32_t asked = 0;
  EXPECT(sp_index_nearest(index, 0, 0, 1, INFINITY, &(sp_options){.filter = refuse_any, .context = &asked}) == 0);
  EXPECT(asked == COUNT);
  sp_index_destroy(index);
  return tests;
}

static void a_filter_tests_few_items_twice_however_they_lie(void) {
  uint64_t even = tests_to_refuse_all(0, false);
  EXPECT(tests_to_refuse_all(0, true) < 2 * even);
  EXPECT(tests_to_refuse_all(0.2, false) < 2 * even && tests_to_refuse_all(0.6, false) < 2 * even);
}

int main(void) {
  a_filter_tests_few_items_twice_however_they_lie();
  a_filter_takes_few_walks_however_thin_the_items();
  outgrows_the_cache();
  searches_along_a_strip();
  for (scene kind = EVEN; kind <= PILE; kind++) {
    int32_t count = kind == PILE ? 3000 : MOST, pairs = set_scene(kind, count);
    check_and_destroy(loaded(SPATIAL_INDEX, count), count, pairs);
    check_and_destroy(loaded(SPATIAL_HASH, count), count, pairs);
  }
  survives_shortages(SPATIAL_INDEX, INT64_MAX);
  /* A grid can do without the curve's order, whose memory comes early in its build. */
  survives_shortages(SPATIAL_HASH, 8);
  return 0;
}
