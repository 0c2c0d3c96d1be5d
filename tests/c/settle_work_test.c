/* The work of settling a heap among many small fixed boxes, counted as the searches for them that a box's moves make.
 */
#include "base/random.h"
#include "collision/index_walls.h"
#include "collision/settle.h"
#include "support/expect.h"

enum { MOST = 2000 };

static int64_t searches;

static void count_search(const void *walls, const sp_box *area, const sp_leg *leg, sp_wall_list *found) {
  searches++;
  sp_index_wall_source(walls).find(walls, area, leg, found);
}

static void scatter(sp_box *boxes, int32_t count, double side, double size, sp_random *random) {
  for (int32_t i = 0; i < count; i++) {
    double x = side * (sp_random_unit(random) - 0.5), y = side * (sp_random_unit(random) - 0.5);
    boxes[i] = (sp_box){x, y, x + size, y + size};
  }
}

static double searches_per_box(int32_t count, double heap_side, double fixed_side) {
  static sp_box heap[MOST], fixed[MOST];
  sp_random random = {1};
  scatter(heap, count, heap_side, 10, &random);
  scatter(fixed, count, fixed_side, 1, &random);
  sp_index_walls walls = {0};
  EXPECT(sp_wide_bvh_create(&walls.index) == SP_OK);
  EXPECT(sp_index_load(walls.index, SP_BOX, (const double *)fixed, count) == SP_OK);
  sp_index_begin_query(walls.index, SP_QUERY_BOUNDS, NULL);
  sp_wall_source source = sp_index_wall_source(&walls);
  source.find = count_search;
  searches = 0;
  EXPECT(sp_settle_among(heap, count, source, 64) == 0);
  sp_index_destroy(walls.index);
  return (double)searches / count;
}

int main(void) {
  /* With ten times as many fixed boxes in the same space, nearly every box of the heap is wedged among them. */
  EXPECT(searches_per_box(MOST, 45, 130) < 2 * searches_per_box(MOST / 10, 45, 130));
  EXPECT(searches_per_box(MOST, 90, 90) < 2 * searches_per_box(MOST / 10, 90, 90));
}
