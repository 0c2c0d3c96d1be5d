/* Boxes, circles and polygons in a sorted grid: one patch of each level. A query and an item are each taken as a box or
 * as a circle, and anything else as the box around it. */
#include "sorted_grid/patch.h"

/* In quick tests: a search in a tree, each of the first items that it finds and each of the rest, and an exact test. */
enum { TREE_WORK = 200, FIRST_ITEMS = 64, WORK_PER_FIRST_ITEM = 8, WORK_PER_ITEM = 2, EXACT_WORK = 5 };

typedef enum shapes { TWO_BOXES, TWO_CIRCLES, ONE_OF_EACH } shapes;

/* The query, with each number in every lane. Its size includes the band. */
typedef struct probe {
  sp_u16x8 box_size, radius;
  sp_u16x8 is_box; /* set if the items are boxes */
  sp_i32x4 sure;   /* the slack at which the quick test can say yes */
} probe;

SP_INLINE probe probe_of(const sp_level *level, sp_i32x4 box, int32_t shift, shapes kinds, bool round) {
  int32_t band = shift > 0 ? 2 * SP_BAND : SP_BAND;
  sp_i32x4 size = sp_swap_corners(box) - box;
  if (shift > 0) size = (sp_i32x4){size[0] >> shift, size[1] >> shift};
  if (kinds == TWO_BOXES) {
    return (probe){.box_size = sp_in_every_word(size + band), .sure = sp_i32x4_splat(2 * band << 16)};
  }
  sp_i32x4 none = {0}, radius = (round ? SP_SHUFFLE(size, size, 0, 0, 0, 0) : none) + band;
  sp_i32x4 reach = radius + (level->round ? (int32_t)level->largest >> shift : 0);
  return (probe){sp_in_every_word(round ? none : size), (sp_u16x8)radius,
                 (sp_u16x8)sp_i32x4_splat(level->round ? 0 : -1), 4 * band * reach};
}

/* Negative where the two surely miss. */
SP_INLINE sp_i32x4 slack_of(const sp_four_items *four, const probe *asked, shapes kinds) {
  if (kinds == TWO_BOXES) return sp_box_slack(four->offsets, four->sizes + asked->box_size);
  if (kinds == TWO_CIRCLES) return sp_circle_slack(four->offsets, four->sizes + asked->radius);
  return sp_circle_slack(sp_gaps(four->offsets, (four->sizes & asked->is_box) + asked->box_size),
                         (four->sizes & ~asked->is_box) + asked->radius);
}

/* The candidates follow what has been found, and this keeps those that are hits. Any that is marked with SP_DOUBTFUL,
 * or all if that is the `mark`, gets the exact test. */
static void keep_hits(sp_query *query, const int32_t *end, int32_t mark) {
  int32_t *found = query->found, count = query->found_count;
  bool sees_all = sp_query_sees_all(query);
  for (const int32_t *next = found + count; next < end; next++) {
    for (sp_i32x4 four; sees_all && next + 4 < end && !sp_any_lane((four = sp_i32x4_load(next)) | mark); next += 4) {
      sp_i32x4_store(found + count, four);
      count += 4;
    }
    int32_t slot = *next & ~SP_DOUBTFUL;
    if ((*next | mark) < 0) {
      query->found_count = count;
      sp_query_offer(query, slot, &query->items->bounds[slot]);
      count = query->found_count;
    } else {
      found[count] = slot;
      count += sees_all || sp_query_sees(query, slot);
    }
  }
  query->found_count = count;
}

/* Whether the query and the level's items are the very boxes and circles that the quick test takes them for. */
SP_INLINE bool quick_test_decides(const sp_level *level, const sp_query *query) {
  if (query->kind == SP_QUERY_BOUNDS) return !level->round && !query->extras.near;
  return (query->kind == SP_QUERY_SHAPE || query->kind == SP_QUERY_CIRCLE) && sp_codes_true_shapes(level, query->items);
}

/* Returns how many of the rows it could take. */
SP_INLINE int32_t search_rows(const sp_level *level, sp_query *query, sp_patch patch, sp_i32x4 box, int32_t shift,
                              shapes kinds, bool wide) {
  bool round = kinds == TWO_CIRCLES || (kinds == ONE_OF_EACH && query->kind == SP_QUERY_CIRCLE);
  probe asked = probe_of(level, box, wide ? shift : 0, kinds, round);
  sp_walk walk = sp_start_walk(level, box + sp_swap_corners(box), shift, box[2] - box[0] + level->frame.overhang[0]);
  int32_t *end = query->found + query->found_count, rows = 0;
  sp_i32x4 doubts = {0}, counted = {0};
  for (uint32_t key = sp_key_of_cell(level, patch.column, patch.row);
       rows < patch.rows && sp_begin_run(&walk, key, patch.column, patch.row + rows, patch.columns);
       rows++, key += level->subcells.stride) {
    do {
      sp_four_items four = sp_read_four(&walk, wide);
      sp_i32x4 slack = slack_of(&four, &asked, kinds), failed = ~four.in_cells | slack;
      sp_i32x4 marked = four.slots | (sp_i32x4_minus(slack, asked.sure) & SP_DOUBTFUL);
      doubts |= marked & ~failed;
      counted += four.in_cells;
      end = sp_append_chosen(end, marked, sp_i32x4_signs(failed) ^ 15);
    } while (walk.at < walk.end);
  }
  sp_count_walk(query, rows * patch.columns, counted);
  bool decides = quick_test_decides(level, query);
  if (!sp_query_sees_all(query) || !decides || sp_any_lane(doubts)) {
    keep_hits(query, end, decides ? 0 : SP_DOUBTFUL);
  } else {
    query->found_count = (int32_t)(end - query->found);
  }
  return rows;
}

SP_FASTER_OUT_OF_LINE static int32_t search_wide_rows(const sp_level *level, sp_query *query, const sp_patch *patch,
                                                      sp_i32x4 box, int32_t shift) {
  return query->kind != SP_QUERY_CIRCLE && !level->round
             ? search_rows(level, query, *patch, box, shift, TWO_BOXES, true)
             : search_rows(level, query, *patch, box, shift, ONE_OF_EACH, true);
}

SP_INLINE void search_patch(const sp_level *level, sp_query *query, sp_patch patch, sp_i32x4 box) {
  bool round = query->kind == SP_QUERY_CIRCLE;
  /* A smaller box has a finer test. */
  if (!round) {
    box = sp_i32x4_min(sp_i32x4_max(box, level->frame.low - SP_SUBCELLS), level->frame.high + 2 * SP_SUBCELLS);
  }
  /* A circle that is clear of a box may still have bounds that touch it. */
  if (query->kind == SP_QUERY_BOUNDS && level->round) box += (level->frame.overhang >> 2) * (sp_i32x4){-1, -1, 1, 1};
  sp_i32x4 size = sp_swap_corners(box) - box;
  int32_t shift = sp_shift_for((size[0] > size[1] ? size[0] : size[1]) / 2 + SP_SUBCELLS);
  int32_t rows = 0;
  if (shift == 0) {
    rows = round != level->round ? search_rows(level, query, patch, box, 0, ONE_OF_EACH, false)
           : round               ? search_rows(level, query, patch, box, 0, TWO_CIRCLES, false)
                                 : search_rows(level, query, patch, box, 0, TWO_BOXES, false);
  }
  while (__builtin_expect(rows < patch.rows, false)) {
    sp_patch rest = {patch.column, patch.row + rows, patch.columns, patch.rows - rows};
    int32_t taken = search_wide_rows(level, query, &rest, box, shift + (shift == 0));
    if (taken == 0) sp_offer_patch(level, query, (sp_patch){rest.column, rest.row, rest.columns, 1}, (sp_patch){0});
    rows += taken + (taken == 0);
  }
}

/* The quick walk cannot stop half way. So a search that reaches its limit is left to the plain one, with no sign of
 * this. */
SP_INLINE bool search_quickly(const sp_level *level, sp_query *query, sp_patch patch, sp_i32x4 box) {
  int32_t most = query->extras.most_found, found = query->found_count;
  if (most > 0 && most < patch.rows * patch.columns / 2) return false;
  uint64_t entered = query->stats.nodes_entered, tested = query->stats.items_tested;
  query->extras.most_found = 0;
  search_patch(level, query, patch, box);
  query->extras.most_found = most;
  if (most == 0 || query->found_count < most) return true;
  query->found_count = found;
  query->stats.nodes_entered = entered;
  query->stats.items_tested = tested;
  return false;
}

/* Returns its work. */
SP_INLINE int64_t search_level(const sp_level *level, sp_query *query) {
  const sp_box *bounds = &query->shape.bounds;
  sp_i32x4 box =
      sp_low_words(sp_cut_off(sp_rounded(level, &bounds->min_x)), sp_cut_off(sp_rounded(level, &bounds->max_x)));
  sp_i32x4 corners = sp_corners_near(level, box);
  if (sp_holds_nothing(corners)) return 0;
  sp_patch patch = sp_patch_under(level, corners);
  uint64_t tested = query->stats.items_tested;
  int32_t work = sp_patch_work(patch);
  if (work > sp_most_work(level) || (query->kind == SP_QUERY_CIRCLE && sp_is_cut_off(box))) {
    sp_scan(query, level->slots, level->count);
    work = 0;
  } else if (query->recorder.queries || !search_quickly(level, query, patch, box)) {
    uint64_t entered = query->stats.nodes_entered;
    sp_offer_patch(level, query, patch, (sp_patch){0});
    if (sp_query_is_over(query)) work = (int32_t)(query->stats.nodes_entered - entered);
  }
  return work + (int64_t)(query->stats.items_tested - tested) * (quick_test_decides(level, query) ? 1 : EXACT_WORK);
}

void sp_sorted_grid_search(sp_sorted_grid *grid, sp_query *query) {
  /* A rough search is for a ring, which a tree finds sooner. The quick test goes by more than bounds, so the exact one
   * must too. */
  bool is_ring = query->extras.is_rough;
  query->extras.is_rough = false;
  int64_t work = 2 * (int64_t)grid->loose.count;
  uint64_t pairs = query->pair_list.count;
  for (const sp_level *level = grid->levels, *end = level + grid->level_count; level < end; level++) {
    if (!sp_query_is_over(query)) work += search_level(level, query);
  }
  if (grid->loose.count > 0) sp_scan(query, grid->loose.slots, grid->loose.count);
  int64_t found = (is_ring ? 0 : query->found_count) + (int64_t)(query->pair_list.count - pairs);
  sp_charge_grid(grid, work - TREE_WORK - WORK_PER_ITEM * found -
                           WORK_PER_FIRST_ITEM * (found < FIRST_ITEMS ? found : FIRST_ITEMS));
}
