#include "support/history.h"

#include "support/expect.h"
#include "support/model.h"
#include "support/shortage.h"

#include <string.h>

/* Items and node visits after which a history ends, so that no input is slow. */
enum { WORK_LIMIT = 150000 };

/* The part that a SpatialIndex is led to before each step. Left alone, it would scan for most of a history. */
typedef enum favourite { ANY_PART, GRID_PART, TREE_PART } favourite;

typedef struct player {
  history plan;
  choices *from;
  model main, other;
  int32_t shapes; /* one more than the kind of every shape, or 0 for a mixture */
  favourite part;
} player;

static sp_shape_kind choose_kind(const player *self, choices *from) {
  return (sp_shape_kind)(self->shapes > 0 ? self->shapes - 1 : choose(from, SP_SEGMENT + 1));
}

static int32_t choose_id(const model *among, choices *from) {
  int32_t style = choose(from, 8);
  if (style < 3 && among->count > 0) return among->items[choose(from, among->count)].id;
  return style < 6 ? among->count : style == 6 ? choose(from, 1024) : INT32_MAX - choose(from, 256);
}

static void set_in(model *changed, sp_shape_kind kind, choices *from) {
  double numbers[4];
  choose_shape(from, kind, numbers);
  model_set(changed, choose_id(changed, from), kind, numbers);
}

static void set(player *self, choices *from) { set_in(&self->main, choose_kind(self, from), from); }

static uint32_t choose_bits(choices *from) {
  static const uint32_t bits[] = {1, 1, 2, 3, 4, 0, 1U << 31, UINT32_MAX};
  return bits[choose(from, sizeof bits / sizeof *bits)];
}

static sp_mask choose_mask(choices *from) {
  return choose(from, 4) == 3 ? (sp_mask){true, choose_bits(from)} : (sp_mask){0};
}

static void regroup(player *self, choices *from) {
  model *changed = choose(from, 4) == 3 ? &self->other : &self->main;
  int32_t id = choose_id(changed, from);
  model_set_group(changed, id, choose_bits(from));
}

static void set_other(player *self, choices *from) {
  set_in(&self->other, (sp_shape_kind)choose(from, SP_SEGMENT + 1), from);
}

static void remove_one(player *self, choices *from) {
  model *main = &self->main;
  model_delete(main, main->count > 0 && choose(from, 4) ? main->items[choose(from, main->count)].id : main->count - 1);
}

static void nudge(player *self, choices *from) {
  if (self->main.count > 0) {
    model_item item = self->main.items[choose(from, self->main.count)];
    choose_nudge(from, item.shape.kind, item.numbers);
    model_set(&self->main, item.id, item.shape.kind, item.numbers);
  }
}

static void edit_many(player *self, choices *from) {
  static void (*const edits[])(player *, choices *) = {set, remove_one, nudge, regroup};
  int32_t which = choose(from, 5), count = choose(from, self->plan.most_items / 4 + 1);
  choices stream = choose_stream(from);
  for (int32_t i = 0; i < count; i++) edits[which < 4 ? which : choose(&stream, 4)](self, &stream);
}

/* Where it can, a next frame has the same items a little further on. */
static void load_shapes(player *self, choices *from, int32_t count, bool next_frame) {
  static double shapes[MAX_MODEL_ITEMS][4];
  sp_shape_kind kind = choose_kind(self, from);
  choices stream = choose_stream(from);
  for (int32_t i = 0; i < count; i++) {
    if (next_frame && i < self->main.count && self->main.items[i].shape.kind == kind) {
      choose_nudge(&stream, kind, memcpy(shapes[i], self->main.items[i].numbers, sizeof shapes[i]));
    } else {
      choose_shape(&stream, kind, shapes[i]);
    }
  }
  static int32_t ids[MAX_MODEL_ITEMS];
  static uint32_t groups[MAX_MODEL_ITEMS];
  int32_t style = choose(from, 8);
  for (int32_t i = 0; i < count; i++) {
    ids[i] = next_frame ? self->main.items[i].id : style == 5 ? count - 1 - i : style == 6 ? INT32_MAX - 977 * i : i;
    groups[i] = choose_bits(&stream);
  }
  if (style >= 5 && count > 1 && choose(&stream, 4) == 3) ids[choose(&stream, count)] = ids[count / 2];
  model_load(&self->main, kind, shapes, count, style >= 5 ? ids : NULL, style % 3 == 2 || style == 6 ? groups : NULL);
}

static void load(player *self, choices *from) {
  int32_t most = self->plan.most_items >> choose(from, self->plan.kind == SPATIAL_INDEX ? 2 : 6);
  load_shapes(self, from, choose(from, most + 1), false);
}

static void reload(player *self, choices *from) { load_shapes(self, from, self->main.count, choose(from, 2)); }

static void reopen(player *self, choices *from) { model_reopen(&self->main, (size_t)choose(from, 2)); }

static sp_shape choose_probe(choices *from, sp_shape_kind kind) {
  double numbers[4];
  choose_shape(from, kind, numbers);
  return shape_of(kind, numbers);
}

static int32_t choose_k(choices *from) {
  static const int32_t counts[] = {1, 1, 1, 2, 5, 17, 70, INT32_MAX};
  return counts[choose(from, sizeof counts / sizeof *counts)];
}

static int32_t choose_limit(choices *from) { return choose(from, 3) == 2 ? choose_k(from) : INT32_MAX; }

static subset choose_subset(const player *self, choices *from) {
  static const int32_t steps[] = {1, 1, 1, 1, 3, 41};
  int32_t step = steps[choose(from, 6)];
  int32_t style = choose(from, 12), at = choose(from, self->main.count + 1);
  sp_optional_id except = {style % 3 == 2, at < self->main.count ? self->main.items[at].id : 77777};
  return (subset){choose_mask(from), step, except, .sorted = style >= 9};
}

static void search_box(player *self, choices *from) {
  sp_shape area = choose_probe(from, SP_BOX);
  int32_t open_sides = choose(from, 64);
  double *sides[] = {&area.bounds.min_x, &area.bounds.min_y, &area.bounds.max_x, &area.bounds.max_y};
  for (int32_t i = 0; open_sides >= 48 && i < 4; i++) {
    *sides[i] = open_sides >> i & 1 ? (i < 2 ? -INFINITY : INFINITY) : *sides[i];
  }
  int32_t limit = choose_limit(from);
  check_search(&self->main, &area, limit, choose_subset(self, from));
}

/* Often one that reaches exactly as far as an item. */
static sp_circle choose_reach(const player *self, choices *from) {
  sp_circle reach = choose_probe(from, SP_CIRCLE).circle;
  int32_t style = choose(from, 8);
  if (style < 2 && self->main.count > 0) {
    reach.radius = sp_shape_distance(&self->main.items[choose(from, self->main.count)].shape, reach.x, reach.y);
  }
  reach.radius = style == 7 ? 1e300 : style >= 5 ? INFINITY : reach.radius;
  return reach;
}

static void search_circle(player *self, choices *from) {
  sp_circle reach = choose_reach(self, from);
  sp_shape area = shape_of(SP_CIRCLE, (double[]){reach.x, reach.y, reach.radius});
  int32_t limit = choose_limit(from);
  check_search(&self->main, &area, limit, choose_subset(self, from));
}

static void search_polygon(player *self, choices *from) {
  enum { MOST_CORNERS = 9 };
  double xy[2 * MOST_CORNERS + 2];
  int32_t corners = choose(from, MOST_CORNERS + 1), limit = choose_limit(from);
  for (int32_t i = 0; i < corners; i++) choose_shape(from, SP_POINT, xy + 2 * i);
  sp_fill_rule rule = (sp_fill_rule)choose(from, 2);
  check_polygon(&self->main, xy, corners, rule, limit, choose_subset(self, from));
}

static void nearest(player *self, choices *from) {
  sp_circle reach = choose_reach(self, from);
  int32_t k = choose_k(from);
  subset among = choose_subset(self, from);
  (choose(from, 4) == 3 ? check_own_distance : check_nearest)(&self->main, reach, k, among);
}

static void raycast(player *self, choices *from) {
  sp_segment path = choose_probe(from, SP_SEGMENT).segment;
  if (choose(from, 2) && self->main.count > 0) {
    const double *target = self->main.items[choose(from, self->main.count)].numbers;
    path = (sp_segment){path.x0, path.y0, target[0], target[1]};
  }
  int32_t k = choose_k(from);
  double radius = choose(from, 3) == 2 ? choose_probe(from, SP_CIRCLE).circle.radius : 0;
  check_raycast(&self->main, path, radius, k, choose_subset(self, from));
}

static sp_options choose_pair_options(choices *from) {
  int32_t style = choose(from, 32);
  sp_options options = {.strict = style < 24 && style % 2 == 0};
  if (style >= 24) options.pair_distance = style == 31 ? INFINITY : choose_probe(from, SP_CIRCLE).circle.radius;
  options.mask = choose_mask(from);
  options.other_mask = choose_mask(from);
  return options;
}

static void pairs(player *self, choices *from) { check_pairs(&self->main, NULL, choose_pair_options(from)); }

static void pairs_with(player *self, choices *from) {
  const model *other = choose(from, 8) == 7 ? &self->main : &self->other;
  check_pairs(&self->main, other, choose_pair_options(from));
}

static favourite choose_part(const player *self, choices *from) {
  static const favourite parts[] = {GRID_PART, GRID_PART, ANY_PART, TREE_PART};
  return self->plan.kind == SPATIAL_INDEX ? parts[choose(from, sizeof parts / sizeof *parts)] : ANY_PART;
}

/* Searches that find nothing speak for the grid, and edits between builds speak for the tree. */
static void favour_part(player *self) {
  model *main = &self->main;
  double far = -SP_MAX_COORDINATE;
  for (int32_t i = 0; self->part == GRID_PART && i < 10 + main->count / 8; i++) {
    EXPECT(sp_index_search_box(main->subject.index, far, far, far, far, NULL) >= 0);
  }
  for (int32_t i = 0; self->part == TREE_PART && main->count > 0 && i < 4; i++) {
    model_item item = main->items[0];
    model_set(main, item.id, item.shape.kind, item.numbers);
    int32_t count = sp_index_list_nodes(main->subject.index, &(sp_box){far, far, far, far});
    EXPECT(ran_out(count) || count >= 0);
  }
}

static void rare_step(player *self, choices *from) {
  int32_t which = choose(from, 8);
  if (which == 0) {
    model_clear(&self->main);
  } else if (which == 1) {
    self->shapes = choose(from, SP_SEGMENT + 2);
    self->part = choose_part(self, from);
  } else if (which < 4) {
    self->main.tracing = !self->main.tracing;
    sp_index_set_tracing(self->main.subject.index, self->main.tracing, self->main.tracing && which == 3);
  } else if (which == 4 && self->plan.shortages) {
    int32_t granted = choose(from, 12);
    shortage_plan(granted, 1 + choose(from, 12));
  } else {
    check_nodes(&self->main);
  }
}

static void take_steps(player *self) {
  static void (*const steps[])(player *, choices *) = {
      set,     set,     set_other, remove_one, nudge,     edit_many, load,    reload,         search_box, search_circle,
      nearest, raycast, pairs,     pairs_with, rare_step, rare_step, regroup, search_polygon, reopen};
  choices *from = self->from;
  uint64_t work = 0;
  for (int32_t i = 0; i < self->plan.steps && (!from->bytes || from->left > 0) && work < WORK_LIMIT; i++) {
    favour_part(self);
    (i == 0 ? load : steps[choose(from, sizeof steps / sizeof *steps)])(self, from);
    check_contents(&self->main);
    const sp_stats *stats = sp_index_answer(self->main.subject.index)->stats;
    work += 4 * (uint64_t)self->main.count + stats->items_tested + stats->nodes_entered;
  }
}

void play_history(history plan, choices *from) {
  static player self;
  self.plan = plan;
  self.from = from;
  self.main.count = self.other.count = 0;
  self.main.tracing = false;
  self.other.subject = (subject){.kind = BRUTE_FORCE};
  self.shapes = choose(from, 2) ? choose(from, SP_SEGMENT + 2) : 0;
  self.part = choose_part(&self, from);
  if (!ran_out(subject_create(&self.main.subject, plan.kind, from)) &&
      !ran_out(sp_brute_force_create(&self.other.subject.index))) {
    take_steps(&self);
  }
  sp_index_destroy(self.main.subject.index);
  sp_index_destroy(self.other.subject.index);
  if (plan.shortages) shortage_end();
}
