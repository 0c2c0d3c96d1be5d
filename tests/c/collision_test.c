#include "spacepart.h"
#include "support/each_failure.h"

#include <math.h>

enum { COLUMNS = 40 };

static const sp_box UNIT = {0, 0, 1, 1};

static bool is_box(const sp_box *box, double min_x, double min_y, double max_x, double max_y) {
  return box->min_x == min_x && box->min_y == min_y && box->max_x == max_x && box->max_y == max_y;
}

static bool is_not(void *ignored_id, int32_t id) { return id != *(int32_t *)ignored_id; }

/* The box starts in tile 0, lands on the floor, passes the tile that the filter ignores and stops at the last. */
static bool is_solid(int32_t id) { return id == 0 || id == 20 || id >= COLUMNS - 1; }

static const sp_move START = {{0.75, 0, 1.75, 0.5}, .dx = 64, .dy = 2};
static const sp_options NOT_20 = {.filter = is_not, .context = &(int32_t){20}};

static bool is_at_start(const sp_move *move) {
  return is_box(&move->box, 0.75, 0, 1.75, 0.5) && move->dx == 64 && move->dy == 2;
}

static void expect_end_of(const sp_move *move, int32_t count, const sp_hit *hits) {
  EXPECT(is_box(&move->box, COLUMNS - 2, 0.5, COLUMNS - 1, 1) && count == 3);
  EXPECT(hits[0].id == 0 && hits[0].overlap);
  EXPECT(hits[1].id == COLUMNS + 16 && hits[1].t == 0.25 && hits[1].normal_y == -1);
  EXPECT(hits[2].id == COLUMNS - 1 && hits[2].normal_x == -1);
}

static void move_among_tiles(void) {
  sp_tile_map *map = NULL;
  int32_t status;
  RETRY(status, sp_tile_map_create(&map, COLUMNS, 2, 1, 0, 0), map == NULL);
  for (int32_t id = 0; id < 2 * COLUMNS; id++) sp_tile_map_tiles(map)[id] = is_solid(id);
  sp_move move = START;
  RETRY(status, sp_tile_map_move(map, &move, &NOT_20), is_at_start(&move));
  expect_end_of(&move, status, sp_tile_map_answer(map)->hits);
  sp_tile_map_destroy(map);
}

static void move_among_items(void) {
  sp_index *index = NULL;
  int32_t status;
  RETRY(status, sp_brute_force_create(&index), index == NULL);
  for (int32_t id = 2 * COLUMNS - 1; id >= 0; id--) {
    int32_t x = id % COLUMNS, y = id / COLUMNS;
    if (is_solid(id)) RETRY(status, sp_index_set_box(index, id, x, y, x + 1, y + 1), true);
  }
  sp_move move = START;
  RETRY(status, sp_index_move(index, &move, &NOT_20), is_at_start(&move));
  expect_end_of(&move, status, sp_index_answer(index)->hits);
  sp_index_destroy(index);
}

/* Bounces off the last tile and crosses the others, and counts the questions. */
static sp_response cross_to_the_end(void *asked, int32_t id, double normal_x, double normal_y) {
  EXPECT(normal_y == 0 && (normal_x != 0 || id == 0));
  ++*(int32_t *)asked;
  return id == COLUMNS - 1 ? SP_BOUNCE : SP_CROSS;
}

static void cross_and_cast_among_tiles(void) {
  sp_tile_map *map = NULL;
  int32_t status, asked = 0;
  RETRY(status, sp_tile_map_create(&map, COLUMNS, 1, 1, -8, 3), map == NULL);
  for (int32_t id = 0; id < COLUMNS; id++) sp_tile_map_tiles(map)[id] = true;
  const sp_answer *answer = sp_tile_map_answer(map);
  sp_move move = {{-8, 3, -7, 4}, .dx = 64, .restitution = 0.5, .respond = cross_to_the_end, .context = &asked};
  RETRY(status, (asked = 0, sp_tile_map_move(map, &move, NULL)), move.dx == 64);
  EXPECT(is_box(&move.box, 17, 3, 18, 4) && move.dx == -32 && asked == COLUMNS + 13 && status == COLUMNS);
  for (int32_t id = 0; id < COLUMNS; id++) EXPECT(answer->hits[id].id == id);

  RETRY(status, sp_tile_map_raycast(map, -9, 3, 7, 3, &(sp_options){.filter = is_not, .context = &(int32_t){0}}), true);
  EXPECT(status == 1 && answer->hits->id == 1 && answer->hits->x == -7 && answer->hits->t == 0.125);
  EXPECT(sp_tile_map_raycast(map, 0, 0, NAN, 0, NULL) == SP_BAD_NUMBER);
  sp_tile_map_destroy(map);
}

static bool is_near(double value, double expected) { return fabs(value - expected) < 1e-9; }

/* A circle lands on a ramp, and a point on the seam between two boxes under it. */
static void move_among_shapes(void) {
  sp_index *index = NULL;
  int32_t status;
  RETRY(status, sp_brute_force_create(&index), index == NULL);
  RETRY(status, sp_index_load(index, SP_BOX, (double[]){0, 50, 10, 60, 10, 50, 20, 60}, 2), true);
  RETRY(status, sp_index_set_segment(index, 2, 0, 30, 40, 0), true);
  sp_move move = {{20, 0, 20, 0}, .radius = 4, .dy = 20};
  RETRY(status, sp_index_move(index, &move, NULL), move.box.min_y == 0);
  EXPECT(is_near(move.box.min_x, 15.2) && is_near(move.box.min_y, 13.6));
  EXPECT(status == 1 && is_near(sp_index_answer(index)->hits->normal_x, -0.6));
  move = (sp_move){{10, 40, 10, 40}, .dy = 99};
  RETRY(status, sp_index_move(index, &move, NULL), true);
  EXPECT(is_box(&move.box, 10, 50, 10, 50));

  double point[2];
  EXPECT(sp_index_closest_point(index, 2, 0, 0, point) == SP_OK && is_near(point[0], 14.4) && is_near(point[1], 19.2));
  EXPECT(sp_index_closest_point(index, 3, 0, 0, point) == SP_NOT_FOUND);
  sp_index_destroy(index);
}

static void settle_against_a_wall(void) {
  sp_box boxes[] = {{-1, 0, 3, 9}, {2, 0, 6, 9}};
  int32_t settled;
  RETRY(settled, sp_aabb_settle(boxes, 2, &(sp_box){-9, -9, 0, 99}, 1, 8), boxes[0].min_x == -1 && boxes[1].min_x == 2);
  EXPECT(settled && is_box(&boxes[0], 0, 0, 4, 9) && is_box(&boxes[1], 4, 0, 8, 9));
}

static void settle_a_pile(void) {
  enum { COUNT = 200 };
  sp_box boxes[COUNT];
  for (int i = 0; i < COUNT; i++) boxes[i] = UNIT;
  int32_t settled;
  RETRY(settled, sp_aabb_settle(boxes, COUNT, &(sp_box){-9, -9, 9, 0}, 1, 8), is_box(&boxes[9], 0, 0, 1, 1));
  for (int i = 0; i < COUNT; i++) EXPECT(settled && is_box(&boxes[i], 0, i, 1, i + 1));
}

static bool clears(void *index, int32_t id) { return id == 0 && sp_index_clear(index) == SP_BUSY; }

static sp_response answers_badly(void *index, int32_t id, double normal_x, double normal_y) {
  EXPECT(clears(index, id) && normal_x == -1 && normal_y == 0);
  return SP_IGNORE + 1;
}

static void a_callback_cannot_change_its_index(void) {
  sp_index *index;
  EXPECT(sp_brute_force_create(&index) == SP_OK && sp_index_set_box(index, 0, 2, 0, 3, 1) == SP_OK);
  EXPECT(sp_index_move(index, &(sp_move){UNIT, .dx = 9}, &(sp_options){.filter = clears, .context = index}) == 1);
  sp_move move = {UNIT, .dx = 8, .dy = 1, .response = SP_CROSS, .respond = answers_badly, .context = index};
  EXPECT(sp_index_move(index, &move, NULL) == 1 && is_box(&move.box, 1, 0.125, 2, 1.125));
  sp_index_destroy(index);
}

static void bad_input_is_refused(void) {
  sp_tile_map *map;
  sp_box box = UNIT, other = UNIT;
  EXPECT(sp_tile_map_create(&map, INT32_MAX, INT32_MAX, 1, 0, 0) == SP_TOO_MANY_CELLS);
  EXPECT(sp_tile_map_create(&map, 1, 1, NAN, 0, 0) == SP_BAD_OPTION);
  EXPECT(sp_tile_map_create(&map, 1, 1, 1, NAN, 0) == SP_BAD_NUMBER);
  EXPECT(sp_tile_map_create(&map, 1, 1, 1, 0, -2 * SP_MAX_TILE_OFFSET) == SP_BAD_OPTION);
  EXPECT(sp_tile_map_create(&map, 1, 1, 1, 0, 0) == SP_OK);
  EXPECT(sp_tile_map_move(map, &(sp_move){UNIT, .dx = NAN}, NULL) == SP_BAD_NUMBER);
  EXPECT(sp_tile_map_move(map, &(sp_move){.box = {1, 0, 0, 1}}, NULL) == SP_INVERTED_BOX);
  EXPECT(sp_tile_map_move(map, &(sp_move){UNIT, .restitution = 2}, NULL) == SP_BAD_OPTION);
  EXPECT(sp_tile_map_move(map, &(sp_move){UNIT, .response = SP_IGNORE}, NULL) == SP_BAD_OPTION);
  EXPECT(sp_tile_map_move(map, &(sp_move){.radius = -1}, NULL) == SP_NEGATIVE_SIZE);
  EXPECT(sp_tile_map_move(map, &(sp_move){UNIT, .radius = 1}, NULL) == SP_BAD_OPTION);
  sp_tile_map_destroy(map);
  EXPECT(sp_aabb_from_rect(&box, 5, 5, -1, 1) == SP_NEGATIVE_SIZE);
  EXPECT(sp_aabb_separate(&box, &other, SP_PUSH_LEAST, NAN, &(sp_push){0}) == SP_BAD_OPTION);
  EXPECT(sp_aabb_settle(&box, 1, &(sp_box){0, 0, NAN, 1}, 1, 8) == SP_BAD_NUMBER);
  EXPECT(is_box(&box, 0, 0, 1, 1));
}

int main(void) {
  fail_each_allocation_of(move_among_tiles);
  fail_each_allocation_of(move_among_items);
  fail_each_allocation_of(move_among_shapes);
  fail_each_allocation_of(cross_and_cast_among_tiles);
  fail_each_allocation_of(settle_against_a_wall);
  fail_each_allocation_of(settle_a_pile);
  a_callback_cannot_change_its_index();
  bad_input_is_refused();
}
