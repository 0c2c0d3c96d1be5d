/* The sorted grid on scenes that random histories seldom make. */
#include "sorted_grid/level.h"
#include "support/expect.h"
#include "support/model.h"

enum { SIDE = 100, COUNT = SIDE * SIDE };

static sp_box boxes[COUNT];

static sp_f64x2 cell_size(void) {
  return sp_guess_cells((sp_item_list){&(sp_items){.bounds = boxes}, NULL, COUNT}, (sp_item_list){0}, (sp_purpose){0})
      .roomy;
}

/* Keys and codes wrap, so cells that are very far apart can look the same. This is a lattice of boxes that do not
 * touch, with the last moved to where its cell has the key of the first one's. */
static void expect_no_pair_with_far_twin(sp_axis axis, double twin_size) {
  for (int32_t i = 0; i < COUNT; i++) {
    int32_t column = i % SIDE, row = i / SIDE;
    boxes[i] = (sp_box){2 * column, 2 * row, 2 * column + 1, 2 * row + 1};
  }
  sp_f64x2 cell = cell_size();
  double x = axis == SP_AXIS_X ? 0x1p32 * cell[0] : 0, y = axis == SP_AXIS_Y ? 0x1p32 * cell[1] : 0;
  boxes[COUNT - 1] = (sp_box){x, y, x + twin_size, y + twin_size};
  EXPECT(cell_size()[0] == cell[0] && cell_size()[1] == cell[1]);

  sp_index *index;
  EXPECT(sp_spatial_index_create(&index) == SP_OK);
  EXPECT(sp_index_load(index, SP_BOX, (const double *)boxes, COUNT) == SP_OK);
  EXPECT(sp_index_pairs(index, true) == 0);
  sp_index_destroy(index);
}

/* Items of one size, evenly spread, make one level. Its quickest ways need no exact test. */
static void check_even_scene(sp_shape_kind kind) {
  static model even;
  static double shapes[MAX_MODEL_ITEMS][4];
  choices from = {.random = {kind}};
  for (int32_t i = 0; i < MAX_MODEL_ITEMS; i++) {
    double x = choose(&from, 26000) * 0.01, y = choose(&from, 26000) * 0.01;
    memcpy(shapes[i], (double[]){x, y, kind == SP_CIRCLE ? 2 : x + 4, y + 4}, sizeof shapes[i]);
  }
  EXPECT(subject_create(&even.subject, SPATIAL_INDEX, &from) == SP_OK);
  model_load(&even, kind, shapes, MAX_MODEL_ITEMS, NULL, NULL);
  for (int32_t i = 0; i < 100; i++) {
    double x = choose(&from, 26000) * 0.01, y = choose(&from, 26000) * 0.01;
    sp_shape area = shape_of(SP_CIRCLE, (double[]){x, y, i});
    check_search(&even, &area, INT32_MAX, ALL_ITEMS);
    check_nearest(&even, (sp_circle){x, y, INFINITY}, 1, ALL_ITEMS);
  }
  check_contents(&even);
  sp_index_destroy(even.subject.index);
}

int main(void) {
  for (sp_shape_kind kind = SP_POINT; kind <= SP_SEGMENT; kind++) check_even_scene(kind);
  expect_no_pair_with_far_twin(SP_AXIS_X, 1);
  expect_no_pair_with_far_twin(SP_AXIS_Y, 1);
  expect_no_pair_with_far_twin(SP_AXIS_X, 10);
  expect_no_pair_with_far_twin(SP_AXIS_Y, 10);
  return 0;
}
