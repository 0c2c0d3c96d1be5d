#include "base/random.h"
#include "support/each_failure.h"
#include "support/validate.h"
#include "trees/octree.h"

#include <math.h>
#include <string.h>

enum { IDS = 60 };

typedef struct model {
  bool present[IDS];
  double at[IDS][3];
} model;

static bool matches(const sp_octree *tree, const model *model) {
  for (int32_t id = 0; id < IDS; id++) {
    const double *at = sp_octree_get(tree, id);
    if ((at != NULL) != model->present[id]) return false;
    if (at && (at[0] != model->at[id][0] || at[1] != model->at[id][1] || at[2] != model->at[id][2])) return false;
  }
  return octree_is_valid(tree);
}

static void expect_sphere(sp_octree *tree, const model *model, const double center[3]) {
  int32_t count;
  RETRY(count, sp_octree_search_sphere(tree, center[0], center[1], center[2], 5), matches(tree, model));
  int found[IDS] = {0};
  for (int32_t i = 0; i < count; i++) found[sp_octree_answer(tree)->ids[i]]++;
  for (int32_t id = 0; id < IDS; id++) {
    double squared = 0;
    for (int axis = 0; axis < 3; axis++) squared += pow(model->at[id][axis] - center[axis], 2);
    EXPECT(found[id] == (model->present[id] && squared <= 25));
  }
}

static void random_history(void) {
  sp_octree *tree = NULL;
  model model = {0};
  sp_random random = {1};
  int32_t status;
  RETRY(status, sp_octree_create(&tree, &(sp_box3){{0, 0, 0}, {8, 8, 8}}, 2, 4), tree == NULL);
  sp_octree_set_tracing(tree, true);
  for (int32_t turn = 0; turn < 600; turn++) {
    int32_t id = turn < 10 ? turn : sp_random_below(&random, IDS);
    double at[] = {sp_random_below(&random, 10), sp_random_below(&random, 4), sp_random_below(&random, 3)};
    bool deleting = model.present[id] && (turn > 400 || turn % 3 == 0);
    RETRY(status, deleting ? sp_octree_delete(tree, id) : sp_octree_set_point(tree, id, at[0], at[1], at[2]),
          matches(tree, &model));
    model.present[id] = !deleting;
    memcpy(model.at[id], at, sizeof at);
    EXPECT(matches(tree, &model));
    expect_sphere(tree, &model, at);
    RETRY(status, sp_octree_list_nodes(tree), matches(tree, &model));
    EXPECT(status % 8 == 1);
  }
  sp_octree_clear(tree);
  EXPECT(sp_octree_size(tree) == 0 && octree_is_valid(tree));
  sp_octree_destroy(tree);
}

static void the_validator_sees_damage(void) {
  sp_octree *tree;
  EXPECT(sp_octree_create(&tree, &(sp_box3){{0, 0, 0}, {8, 8, 8}}, 1, 4) == SP_OK);
  EXPECT(sp_octree_set_point(tree, 0, 1, 1, 1) == SP_OK && sp_octree_set_point(tree, 1, 7, 7, 7) == SP_OK);
  EXPECT(sp_octree_set_point(tree, 0, 1, 1, NAN) == SP_BAD_NUMBER &&
         sp_octree_set_point(tree, -1, 0, 0, 0) == SP_BAD_ID);
  EXPECT(sp_octree_delete(tree, -1) == SP_NOT_FOUND && octree_is_valid(tree));
  tree->points[0].at[2] = 6;
  EXPECT(!octree_is_valid(tree));
  sp_octree_destroy(tree);
}

int main(void) {
  fail_each_allocation_of(random_history);
  the_validator_sees_damage();
}
