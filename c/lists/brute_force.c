/* Brute force: no structure at all. A query tests all n items, and pairs take n(n - 1)/2 tests. It is the yardstick
 * for the other structures' counts. */
#include "index/index.h"

static bool build(sp_structure *structure) {
  (void)structure;
  return true;
}

static void search(sp_structure *structure, sp_query *query) {
  (void)structure;
  sp_test_every_item(query);
}

static bool pairs(sp_structure *structure, sp_query *query) {
  (void)structure;
  sp_test_every_pair(query);
  return true;
}

static const sp_structure_type brute_force_type = {
    .size = sizeof(sp_structure),
    .build = build,
    .search = search,
    .pairs = pairs,
    .outline = sp_outline_as_one_leaf,
    .distance_pruning = SP_PRUNE_NEVER,
};

sp_status sp_brute_force_create(sp_index **created) {
  return sp_index_create(created, &(sp_structure){.type = &brute_force_type});
}
