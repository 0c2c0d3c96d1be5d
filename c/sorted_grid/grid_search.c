/* Boxes, circles and polygons in a sorted grid: one patch of each level. A query and an item are each taken as a box or
 * as a circle, and anything else as the box around it. */
#include "sorted_grid/patch.h"

/* In quick tests: a search in a tree, each item that it finds, and an exact test. */
enum { TREE_WORK = 300, TREE_WORK_PER_ITEM = 10, EXACT_WORK = 10 };

typedef enum shapes { TWO_BOXES, TWO_CIRCLES, ONE_OF_EACH } shapes;

/* The query, with each number in every lane. Its size includes the band. */
typedef struct probe {
  sp_center center;
  sp_u16x8 box_size, radius;
  sp_u16x8 is_box; /* set if the items are boxes */
  sp_i32x4 sure;   /* the slack at which the quick test can say yes */
} probe;

/* Negative where the two surely miss. */
SP_INLINE sp_i32x4 slack_of(const sp_four_items *four, const probe *asked, shapes kinds) {
  if (kinds == TWO_BOXES) return sp_box_slack(four->offsets, four->sizes + asked->box_size);
  if (kinds == TWO_CIRCLES) return sp_circle_slack(four->offsets, four->sizes + asked->radius);
  return sp_circle_slack(sp_gaps(four->offsets, (four->sizes & asked->is_box) + asked->box_size),
                         (four->sizes & ~asked->is_box) + asked->radius);
}

/* The candidates follow what has been found. This keeps those that are hits. */
static void settle(sp_query *query, const int32_t *end) {
  for (const int32_t *next = query->found + query->found_count; next < end && !sp_query_is_over(query); next++) {
    int32_t slot = *next & ~SP_DOUBTFUL;
    if (*next < 0) {
      sp_query_offer(query, slot, &query->items->bounds[slot]);
    } else if (sp_query_sees(query, slot)) {
      query->found[query->found_count] = slot;
      sp_query_count_found(query, query->found_count + 1);
    }
  }
}

SP_INLINE void search_patch(const sp_level *level, sp_query *query, sp_i32x4 patch, const probe *asked, shapes kinds) {
  sp_walk walk = sp_walk_over(level, patch);
  int32_t *end = query->found + query->found_count;
  sp_i32x4 doubts = {0};
  while (sp_next_run(&walk, query)) {
    do {
      for (int step = 0; step < 2; step++) {
        sp_four_items four = sp_read_four(&walk, &asked->center);
        sp_i32x4 slack = slack_of(&four, asked, kinds), passed = four.in_cells & ~slack;
        sp_i32x4 doubtful = sp_i32x4_minus(slack, asked->sure) & passed & SP_DOUBTFUL;
        doubts |= doubtful;
        end = sp_append_chosen(end, four.slots | doubtful, sp_i32x4_signs(passed));
      }
    } while (walk.at < walk.end);
    if (query->extras.most_found > 0) {
      settle(query, end);
      end = query->found + query->found_count;
      if (sp_query_is_over(query)) break;
    }
  }
  sp_count_tests(&walk, query);
  if (query->extras.any || sp_any_lane(doubts)) {
    settle(query, end);
  } else {
    query->found_count = (int32_t)(end - query->found);
  }
}

/* Whether the query and the level's items are the very boxes and circles that the quick test takes them for. */
SP_INLINE bool quick_test_decides(const sp_level *level, const sp_query *query) {
  if (query->kind == SP_QUERY_BOUNDS) return !level->round && !query->extras.near;
  return (query->kind == SP_QUERY_SHAPE || query->kind == SP_QUERY_CIRCLE) &&
         (level->round || query->items->shaped_count == 0);
}

/* Returns its work. */
SP_INLINE int64_t search_level(const sp_sorted_grid *grid, const sp_level *level, sp_query *query) {
  const sp_box *bounds = &query->shape.bounds;
  sp_i32x4 box = sp_low_words(sp_place_of(level, sp_f64x2_load(&bounds->min_x)),
                              sp_place_of(level, sp_f64x2_load(&bounds->max_x)));
  sp_i32x4 corners = sp_corners_near(level, box), patch = sp_patch_under(level, corners);
  if (sp_is_empty_patch(corners)) return 0;
  bool round = query->kind == SP_QUERY_CIRCLE, decides = quick_test_decides(level, query);
  int64_t work = sp_patch_work(patch);
  if (work > sp_most_work(level) || (round && sp_is_cut_off(box))) {
    sp_scan(query, level->slots, level->count);
    return 2 * (int64_t)level->count;
  }
  uint64_t tested = query->stats.items_tested;
  if (query->recorder.queries) {
    sp_trace_patch(grid, level, query, patch);
  } else {
    /* A smaller box has a finer test. */
    if (!round)
      box = sp_i32x4_min(sp_i32x4_max(box, level->frame.low - SP_SUBCELLS), level->frame.high + 2 * SP_SUBCELLS);
    /* A circle that is clear of a box may still have bounds that touch it. */
    if (query->kind == SP_QUERY_BOUNDS && level->round) box += level->frame.overhang / 4 * (sp_i32x4){-1, -1, 1, 1};
    probe asked = {sp_center_of(box, corners), .is_box = (sp_u16x8)sp_i32x4_splat(level->round ? 0 : -1)};
    int32_t shift = asked.center.shift, band = asked.center.band;
    int32_t width = (box[2] - box[0]) >> shift, height = (box[3] - box[1]) >> shift;
    if (!round && !level->round) {
      asked.box_size = (sp_u16x8)sp_i32x4_splat((width + band) | (height + band) << 16);
      asked.sure = sp_i32x4_splat(decides ? 2 * band << 16 : INT32_MAX);
      search_patch(level, query, patch, &asked, TWO_BOXES);
    } else {
      int32_t radius = (round ? width : 0) + band,
              reach = radius + (level->round ? (int32_t)level->largest >> shift : 0);
      asked.box_size = (sp_u16x8)sp_i32x4_splat(round ? 0 : width | height << 16);
      asked.radius = (sp_u16x8)sp_i32x4_splat(radius);
      asked.sure = sp_i32x4_splat(decides ? 4 * band * reach : INT32_MAX);
      if (round && level->round) {
        search_patch(level, query, patch, &asked, TWO_CIRCLES);
      } else {
        search_patch(level, query, patch, &asked, ONE_OF_EACH);
      }
    }
  }
  return work + (int64_t)(query->stats.items_tested - tested) * (decides ? 1 : EXACT_WORK / 2);
}

void sp_sorted_grid_search(sp_structure *structure, sp_query *query) {
  sp_sorted_grid *grid = (sp_sorted_grid *)structure;
  if (sp_query_is_ranked(query)) {
    sp_sorted_grid_rank(grid, query);
    return;
  }
  int64_t work = 2 * (int64_t)grid->loose.count;
  uint64_t pairs = query->pair_list.count;
  for (const sp_level *level = grid->levels, *end = level + grid->level_count; level < end; level++) {
    if (!sp_query_is_over(query)) work += search_level(grid, level, query);
  }
  if (grid->loose.count > 0) sp_scan(query, grid->loose.slots, grid->loose.count);
  grid->excess_work +=
      work - TREE_WORK - TREE_WORK_PER_ITEM * (query->found_count + (int64_t)(query->pair_list.count - pairs));
}
