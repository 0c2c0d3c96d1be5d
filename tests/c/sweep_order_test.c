/* Sweep and prune starts from the last frame's order. That changes no answer and no count, so this looks inside. */
#include "index/index.h"
#include "lists/sweep_and_prune.h"
#include "support/expect.h"

enum { COUNT = 1000 };

static void load_row(sp_index *index, double step) {
  static double points[COUNT][2];
  for (int32_t i = 0; i < COUNT; i++) points[i][0] = step * i;
  EXPECT(sp_index_load(index, SP_POINT, &points[0][0], COUNT) == SP_OK && sp_index_count_pairs(index, NULL) >= 0);
}

/* With each entry's tie set to its position, a frame of equal keys leaves just the order that it started from. */
static void carries_its_order_over(void) {
  sp_index *index;
  EXPECT(sp_sweep_and_prune_create(&index, SP_AXIS_X) == SP_OK);
  const sp_sweep *sweep = (const sp_sweep *)index->structure;
  load_row(index, -1);
  for (int32_t i = 0; i < COUNT; i++) sweep->starts[i].tie = i;
  load_row(index, 0);
  for (int32_t i = 0; i < COUNT; i++) EXPECT(sweep->starts[i].slot == COUNT - 1 - i);
  sp_index_destroy(index);
}

static void insertion_sort_gives_up_when_everything_jumps(void) {
  static sp_keyed jostled[COUNT], reversed[COUNT];
  for (int32_t i = 0; i < COUNT; i++) {
    jostled[i] = (sp_keyed){i ^ 1, i, i};
    reversed[i] = (sp_keyed){-i, i, i};
  }
  EXPECT(sp_insertion_sort(jostled, COUNT, COUNT) && jostled[0].slot == 1 && jostled[COUNT - 1].slot == COUNT - 2);
  EXPECT(!sp_insertion_sort(reversed, COUNT, COUNT) && reversed[COUNT / 10].slot == COUNT / 10);
}

int main(void) {
  carries_its_order_over();
  insertion_sort_gives_up_when_everything_jumps();
  return 0;
}
