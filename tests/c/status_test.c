/* What a C caller gets for bad arguments. JavaScript checks its own first, so its tests never reach these. */
#include "support/expect.h"
#include "support/subject.h"

#include <string.h>

static const sp_box BOUNDS = {0, 0, 64, 64};
static const double BAD_NUMBERS[] = {NAN, INFINITY, -INFINITY, 2e100, -2e100};

static void refuses_bad_options(void) {
  sp_index *index = NULL;
  for (size_t i = 0; i < sizeof BAD_NUMBERS / sizeof *BAD_NUMBERS; i++) {
    double bad = BAD_NUMBERS[i];
    EXPECT(sp_grid_create(&index, bad, &BOUNDS) == SP_BAD_OPTION);
    EXPECT(sp_grid_create(&index, 8, &(sp_box){0, 0, bad, 1}) == SP_BAD_NUMBER);
    EXPECT(sp_spatial_hash_create(&index, bad) == SP_BAD_OPTION);
    EXPECT(sp_quadtree_create(&index, &(sp_box){0, bad, 1, 1}, 4, 8) == SP_BAD_NUMBER);
    EXPECT(sp_dynamic_bvh_create(&index, bad, 4) == SP_BAD_OPTION);
    EXPECT(sp_dynamic_bvh_create(&index, 1, bad) == SP_BAD_OPTION);
  }
  EXPECT(sp_spatial_hash_create(&index, 0) == SP_BAD_OPTION);
  EXPECT(sp_grid_create(&index, 8, &(sp_box){9, 9, 2, 2}) == SP_INVERTED_BOX);
  EXPECT(sp_grid_create(&index, 1e-3, &BOUNDS) == SP_TOO_MANY_CELLS);
  EXPECT(sp_quadtree_create(&index, &BOUNDS, 0, 8) == SP_BAD_OPTION);
  EXPECT(sp_quadtree_create(&index, &BOUNDS, 4, -1) == SP_BAD_OPTION);
  EXPECT(sp_quadtree_create(&index, &BOUNDS, 4, SP_MAX_QUADTREE_DEPTH + 1) == SP_BAD_OPTION);
  EXPECT(sp_bvh_create(&index, 0, false) == SP_BAD_OPTION);
  EXPECT(sp_kd_tree_create(&index, 0) == SP_BAD_OPTION);
  EXPECT(sp_dynamic_bvh_create(&index, -1, 4) == SP_BAD_OPTION);
  EXPECT(sp_sweep_and_prune_create(&index, (sp_axis)2) == SP_BAD_OPTION);
  EXPECT(index == NULL);
  sp_index_destroy(index);
}

static void refuses_number(sp_index *index, double bad) {
  double distance;
  EXPECT(sp_index_set_point(index, 0, 1, bad) == SP_BAD_NUMBER);
  EXPECT(sp_index_set_box(index, 0, 1, 1, bad, 2) == SP_BAD_NUMBER);
  EXPECT(sp_index_set_circle(index, 0, 1, 1, bad) == SP_BAD_NUMBER);
  EXPECT(sp_index_set_segment(index, 0, 1, 1, 2, bad) == SP_BAD_NUMBER);
  EXPECT(sp_index_load(index, SP_POINT, (double[]){1, 1, bad, 1}, 2) == SP_BAD_NUMBER);
  EXPECT(sp_find_bad_shape(SP_POINT, (double[]){1, 1, bad, 1}, 2) == 1);
  EXPECT(sp_index_search_circle(index, bad, 1, 1, NULL) == SP_BAD_NUMBER);
  EXPECT(sp_index_nearest(index, 1, bad, 1, 1, NULL) == SP_BAD_NUMBER);
  EXPECT(sp_index_raycast(index, 0, 0, bad, 1, 1, NULL) == SP_BAD_NUMBER);
  EXPECT(sp_index_raycast(index, 0, 0, 1, 1, 1, &(sp_options){.ray_radius = bad}) == SP_BAD_NUMBER);
  EXPECT(sp_index_search_polygon(index, (double[]){0, 0, 1, bad, 2, 0}, 3, NULL) == SP_BAD_NUMBER);
  EXPECT(sp_index_distance_to(index, 0, bad, 1, &distance) == SP_BAD_NUMBER);
}

static void refuses_bad_arguments(sp_index *index) {
  for (size_t i = 0; i < sizeof BAD_NUMBERS / sizeof *BAD_NUMBERS; i++) refuses_number(index, BAD_NUMBERS[i]);
  double numbers[4] = {9, 9, -2, 2};
  EXPECT(sp_index_set_point(index, -1, 1, 1) == SP_BAD_ID);
  EXPECT(sp_index_set_box(index, 0, 9, 9, 2, 2) == SP_INVERTED_BOX);
  EXPECT(sp_index_set_circle(index, 0, 1, 1, -1) == SP_NEGATIVE_SIZE);
  EXPECT(sp_index_load(index, SP_BOX, numbers, 1) == SP_INVERTED_BOX);
  EXPECT(sp_index_load(index, SP_CIRCLE, numbers, 1) == SP_NEGATIVE_SIZE);
  EXPECT(sp_index_load(index, SP_POINT, numbers, -1) == SP_NEGATIVE_SIZE);
  EXPECT(sp_index_load(index, (sp_shape_kind)4, numbers, 1) == SP_BAD_OPTION);
  EXPECT(sp_index_search_box(index, 0, NAN, 1, 1, NULL) == SP_BAD_NUMBER);
  EXPECT(sp_index_search_box(index, 9, 9, 2, 2, NULL) == SP_INVERTED_BOX);
  EXPECT(sp_index_list_nodes(index, &(sp_box){9, 9, 2, 2}) == SP_INVERTED_BOX);
  EXPECT(sp_index_search_circle(index, 1, 1, -1, NULL) == SP_NEGATIVE_SIZE);
  EXPECT(sp_index_nearest(index, 1, 1, -1, 1, NULL) == SP_NEGATIVE_SIZE);
  EXPECT(sp_index_nearest(index, 1, 1, 1, NAN, NULL) == SP_BAD_NUMBER);
  EXPECT(sp_index_get(index, -1, numbers) == SP_NOT_FOUND && sp_index_delete(index, 7) == SP_NOT_FOUND);
  EXPECT(sp_index_distance_to(index, 7, 1, 1, numbers) == SP_NOT_FOUND);
  EXPECT(sp_index_adopt(index, SP_POINT, numbers, 2, (int32_t[]){3, -1}, NULL) == SP_BAD_ID);
  EXPECT(sp_index_adopt(index, SP_POINT, numbers, 2, (int32_t[]){0, 0}, NULL) == SP_REPEATED_ID);
  EXPECT(sp_index_set_group(index, 7, 1) == SP_NOT_FOUND && sp_index_group_of(index, 7, NULL) == SP_NOT_FOUND);
  EXPECT(sp_index_search_box(index, 0, 0, 9, 9, &(sp_options){.search_limit = -1}) == 0);
  EXPECT(sp_index_search_polygon(index, numbers, -1, NULL) == SP_NEGATIVE_SIZE);
  EXPECT(sp_index_raycast(index, 0, 0, 1, 1, 1, &(sp_options){.ray_radius = -1}) == SP_NEGATIVE_SIZE);
  EXPECT(sp_index_pairs_with(index, NULL, &(sp_options){.pair_distance = -1}) == SP_NEGATIVE_SIZE);
  EXPECT(sp_index_pairs_with(index, index, &(sp_options){.pair_distance = NAN}) == SP_BAD_NUMBER);
  EXPECT(sp_index_count_pairs(index, &(sp_options){.pair_distance = 1, .strict = true}) == SP_BAD_OPTION);
  EXPECT(sp_index_pairs_with(index, NULL, &(sp_options){.except = {true, 0}}) == SP_BAD_OPTION);
  EXPECT(sp_index_search_polygon(index, numbers, 1, &(sp_options){.fill_rule = (sp_fill_rule)2}) == SP_BAD_OPTION);
  EXPECT(sp_diff_pairs((int32_t[]){1, -2}, 1, NULL, 0, &(sp_pair_changes){0}) == SP_BAD_ID);
  EXPECT(sp_diff_pairs(NULL, -1, NULL, 0, &(sp_pair_changes){0}) == SP_NEGATIVE_SIZE);
}

static double distance_in(void *number, int32_t id) { return id == 0 ? *(double *)number : INFINITY; }

static void refuses_bad_distances(sp_index *index) {
  double distances[] = {NAN, 2.999, -INFINITY, 3};
  for (int i = 0; i < 4; i++) {
    sp_options options = {.distance = distance_in, .context = &distances[i]};
    EXPECT(sp_index_nearest(index, 0, 3, 1, INFINITY, &options) == (i < 3 ? SP_BAD_DISTANCE : 1));
  }
}

static void refuses_bad_batches(sp_index *index) {
  const double xy[] = {1, 1, NAN, 1};
  sp_options one_for_all = {.except = {true, 0}};
  EXPECT(sp_index_nearest_each(index, xy, 2, 1, 9, NULL, NULL, NULL, NULL) == SP_BAD_NUMBER);
  EXPECT(sp_index_nearest_each(index, xy, 1, 1, NAN, NULL, NULL, NULL, NULL) == SP_BAD_NUMBER);
  EXPECT(sp_index_nearest_each(index, xy, 1, -1, 9, NULL, NULL, NULL, NULL) == SP_NEGATIVE_SIZE);
  EXPECT(sp_index_nearest_each(index, xy, 1, 1, 9, (int32_t[]){-2}, NULL, NULL, NULL) == SP_BAD_ID);
  EXPECT(sp_index_nearest_each(index, xy, 1, 1, 9, NULL, &one_for_all, NULL, NULL) == SP_BAD_OPTION);
  EXPECT(sp_index_nearest_each(index, xy, 2, INT32_MAX, 9, NULL, NULL, NULL, NULL) == SP_TOO_MANY_NEIGHBORS);
}

static bool meddle(void *index, int32_t id) {
  EXPECT(sp_index_set_point(index, id, 9, 9) == SP_BUSY && sp_index_delete(index, id) == SP_BUSY);
  EXPECT(sp_index_load(index, SP_POINT, (double[]){9, 9}, 1) == SP_BUSY && sp_index_clear(index) == SP_BUSY);
  EXPECT(sp_index_set_group(index, id, 2) == SP_BUSY && sp_index_load_bytes(index, "", 0) == SP_BUSY);
  sp_index_set_tracing(index, true, false);
  EXPECT(sp_index_nearest(index, 9, 9, 2, INFINITY, NULL) == 2 && sp_index_raycast(index, 9, 9, 0, 0, 2, NULL) == 2);
  EXPECT(sp_index_pairs_with(index, index, NULL) == 2 && sp_index_list_nodes(index, NULL) > 0);
  return id == 1;
}

static void lets_a_filter_query_but_not_change(sp_index *index) {
  const sp_answer *answer = sp_index_answer(index);
  sp_options options = {.filter = meddle, .context = index, .search_limit = 1};
  EXPECT(sp_index_nearest(index, 0, 0, 1, INFINITY, &options) == 1 && answer->ids[0] == 1);
  EXPECT(sp_index_raycast(index, 0, 0, 9, 9, 1, &options) == 1 && answer->hits[0].id == 1 && answer->hits[0].x == 5);
  EXPECT(sp_index_search_box(index, 0, 0, 9, 9, &options) == 1 && answer->ids[0] == 1);
  EXPECT(answer->trace->count == 0);
  EXPECT(sp_index_pairs_with(index, NULL, &options) == SP_BAD_OPTION);
}

static void names_each_status(void) {
  EXPECT(strcmp(sp_status_name(SP_OK), "SP_OK") == 0);
  EXPECT(strcmp(sp_status_name(SP_NO_MEMORY), "SP_NO_MEMORY") == 0);
  for (int status = SP_OK; status >= SP_BAD_DISTANCE; status--) {
    EXPECT(strncmp(sp_status_name(status), "SP_", 3) == 0);
  }
  const int others[] = {1, SP_BAD_DISTANCE - 1, INT32_MIN};
  for (size_t i = 0; i < 3; i++) EXPECT(strcmp(sp_status_name(others[i]), "not an sp_status") == 0);
}

int main(void) {
  names_each_status();
  refuses_bad_options();
  for (index_kind kind = 0; kind < INDEX_KINDS; kind++) {
    subject tested;
    EXPECT(subject_create(&tested, kind, &(choices){.barred_styles = ORDINARY_NUMBERS_ONLY}) == SP_OK);
    EXPECT(sp_index_load(tested.index, SP_POINT, (double[]){3, 3, 5, 5}, 2) == SP_OK);
    refuses_bad_arguments(tested.index);
    refuses_bad_distances(tested.index);
    refuses_bad_batches(tested.index);
    lets_a_filter_query_but_not_change(tested.index);
    EXPECT(sp_index_size(tested.index) == 2 && sp_index_search_box(tested.index, 3, 3, 5, 5, NULL) == 2);
    sp_index_destroy(tested.index);
  }
  return 0;
}
