/* The pair grid's keys wrap, so cells that are very far apart can look the same. They must not give a pair. */
#include "pair_grid/pair_grid.h"
#include "support/expect.h"

enum { SIDE = 100, COUNT = SIDE * SIDE };

static sp_box boxes[COUNT];

static sp_cell_size cell_size(void) {
  sp_cell_size roomy, snug;
  sp_guess_cell_sizes(boxes, (sp_slot_list){NULL, COUNT}, &roomy, &snug);
  return roomy;
}

/* A lattice of boxes that do not touch, with the last moved to where its cell has the key of the first one's. */
static void expect_no_pair_with_far_twin(sp_axis axis, double twin_size) {
  for (int32_t i = 0; i < COUNT; i++) {
    int32_t column = i % SIDE, row = i / SIDE;
    boxes[i] = (sp_box){2 * column, 2 * row, 2 * column + 1, 2 * row + 1};
  }
  sp_cell_size cell = cell_size();
  double x = axis == SP_AXIS_X ? 0x1p32 * cell.width : 0, y = axis == SP_AXIS_Y ? 0x1p32 * cell.height : 0;
  boxes[COUNT - 1] = (sp_box){x, y, x + twin_size, y + twin_size};
  EXPECT(cell_size().width == cell.width && cell_size().height == cell.height);

  sp_index *index;
  EXPECT(sp_spatial_index_create(&index) == SP_OK);
  EXPECT(sp_index_load(index, SP_BOX, (const double *)boxes, COUNT) == SP_OK);
  EXPECT(sp_index_pairs(index, true) == 0);
  sp_index_destroy(index);
}

int main(void) {
  expect_no_pair_with_far_twin(SP_AXIS_X, 1);
  expect_no_pair_with_far_twin(SP_AXIS_Y, 1);
  expect_no_pair_with_far_twin(SP_AXIS_X, 10);
  expect_no_pair_with_far_twin(SP_AXIS_Y, 10);
  return 0;
}
