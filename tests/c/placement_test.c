#include "base/memory.h"
#include "support/each_failure.h"

#include <math.h>
#include <string.h>

/* tests/api/poisson.test.mjs expects the same of the WASM module. */
#define PLAIN_CHECKSUM 1826721904U
#define PLACED_CHECKSUM 3311425119U
#define VARIED_CHECKSUM 1162710742U
#define WRAPPED_CHECKSUM 4217129873U

static const double EXISTING[] = {100, 100};

static uint32_t checksum(const double *points, int32_t count) {
  uint32_t sum = 0;
  for (int32_t i = 0; i < 2 * count; i++) {
    uint64_t bits;
    memcpy(&bits, &points[i], sizeof bits);
    sum = (sum * 31 + (uint32_t)bits) * 31 + (uint32_t)(bits >> 32);
  }
  return sum;
}

static sp_status run_by_steps(sp_poisson *sampler) {
  int32_t fate = SP_FATE_PLACED;
  while (fate >= 0 && fate != SP_FATE_DONE) fate = sp_poisson_step(sampler);
  return fate < 0 ? fate : SP_OK;
}

static uint32_t sample(sp_poisson_options options, sp_status (*run)(sp_poisson *), int32_t picked) {
  sp_poisson *sampler = NULL;
  sp_status status;
  RETRY(status, sp_poisson_create(&sampler, &options), sampler == NULL);
  const sp_poisson_state *state = sp_poisson_state_of(sampler);
  do {
    status = run(sampler);
  } while ((status == SP_BAD_NUMBER && options.context) || ran_out(status));
  EXPECT(status == SP_OK);
  EXPECT(sp_place(state->points, state->count, picked, options.seed) == SP_OK);
  uint32_t sum = checksum(state->points, picked > 0 ? picked : state->count);
  sp_poisson_destroy(sampler);
  return sum;
}

/* With a context, every third answer is NaN. */
static double wider_to_the_right(void *asked, double x, double y, bool existing) {
  EXPECT(existing == (x == EXISTING[0] && y == EXISTING[1]));
  if (asked && ++*(int *)asked % 3 == 1) return NAN;
  return y < 300 ? x / 32 : -1;
}

static void a_seed_gives_known_points(void) {
  sp_poisson_options plain = {720, 340, 10, 42, .tries = 30};
  sp_poisson_options varied = {720, 340, 10, 42, 30, 1, EXISTING, .room_at = wider_to_the_right};
  EXPECT(sample(plain, sp_poisson_run, 0) == PLAIN_CHECKSUM);
  EXPECT(sample(plain, run_by_steps, 0) == PLAIN_CHECKSUM);
  EXPECT(sample(plain, sp_poisson_run, 100) == PLACED_CHECKSUM);
  EXPECT(sample(varied, sp_poisson_run, 0) == VARIED_CHECKSUM);
  varied.context = &(int){0};
  EXPECT(sample(varied, sp_poisson_run, 0) == VARIED_CHECKSUM);
}

static double wide_on_the_left(void *context, double x, double y, bool existing) {
  (void)context, (void)y, (void)existing;
  return x < 5 ? 10 : 1;
}

static void an_existing_point_keeps_its_room(void) {
  sp_poisson *sampler = NULL;
  int32_t fate;
  sp_poisson_options options = {16, 12, 1, 0, 3, 1, (double[]){4, 10}, .room_at = wide_on_the_left};
  RETRY(fate, sp_poisson_create(&sampler, &options), sampler == NULL);
  const sp_poisson_state *state = sp_poisson_state_of(sampler);
  RETRY(fate, sp_poisson_run(sampler), true);
  EXPECT(fate == SP_OK && state->count > 0);
  for (int32_t i = 0; i < state->count; i++) {
    EXPECT(hypot(state->points[2 * i] - 4, state->points[2 * i + 1] - 10) >= 10);
  }
  sp_poisson_destroy(sampler);
}

static uint32_t small_checksum;
static bool wrap;

static void sample_small_region(void) {
  uint32_t sum =
      sample((sp_poisson_options){1500, 110, 30, 1, 5, 1, EXISTING, wrap, wider_to_the_right, NULL}, sp_poisson_run, 0);
  EXPECT(small_checksum == 0 || sum == small_checksum);
  small_checksum = sum;
}

static void sample_wrapped_regions(void) {
  wrap = true;
  EXPECT(sample((sp_poisson_options){720, 340, 10, 42, 30, 1, EXISTING, .wrap = true}, sp_poisson_run, 0) ==
         WRAPPED_CHECKSUM);
  small_checksum = 0;
  sample_small_region();
  fail_each_allocation_of(sample_small_region);
}

static bool refuse_all(size_t bytes) {
  EXPECT(bytes == 0);
  return false;
}

static void bad_input_is_refused_without_allocating(void) {
  sp_poisson *sampler;
  sp_allocation_gate = refuse_all;
  EXPECT(sp_poisson_create(&sampler, &(sp_poisson_options){1000, 1000, 1e-6, .tries = 30}) == SP_TOO_MANY_POINTS);
  EXPECT(sp_poisson_create(&sampler, &(sp_poisson_options){1000, 1000, 0, .tries = 30}) == SP_BAD_OPTION);
  EXPECT(sp_poisson_create(&sampler, &(sp_poisson_options){NAN, 1000, 1, .tries = 30}) == SP_BAD_NUMBER);
  EXPECT(sp_poisson_create(&sampler, &(sp_poisson_options){1e100, 1, 1e99, .tries = 30, .wrap = true}) ==
         SP_BAD_NUMBER);
  EXPECT(sp_poisson_create(&sampler, &(sp_poisson_options){9, 9, 1, .tries = SP_MAX_POISSON_TRIES + 1}) ==
         SP_BAD_OPTION);
  EXPECT(sp_place((double[]){0, 0}, 1, 2, 0) == SP_BAD_OPTION);
  EXPECT(sp_place((double[]){0, NAN}, 1, 1, 0) == SP_BAD_NUMBER);
  EXPECT(sp_lod_tiles(&(sp_box){0, 0, 1, 1}, 0, 0, SP_MAX_LOD_DEPTH, INFINITY, NULL, 0) == SP_TOO_MANY_TILES);
  EXPECT(sp_lod_tiles(&(sp_box){0, 0, 1, 1}, 0, 0, SP_MAX_LOD_DEPTH + 1, 1, NULL, 0) == SP_BAD_OPTION);
  sp_allocation_gate = NULL;
}

static void lod_writes_only_what_fits(void) {
  sp_lod_tile tiles[2];
  EXPECT(sp_lod_tiles(&(sp_box){0, 0, 8, 8}, 1, 1, 2, 0.5, tiles, 2) == 7);
  EXPECT(tiles[1].z == 2 && tiles[1].x == 1 && tiles[1].y == 0 && tiles[1].box.min_x == 2);
}

int main(void) {
  a_seed_gives_known_points();
  sample_small_region();
  fail_each_allocation_of(sample_small_region);
  fail_each_allocation_of(an_existing_point_keeps_its_room);
  sample_wrapped_regions();
  bad_input_is_refused_without_allocating();
  lod_writes_only_what_fits();
}
