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

static sp_status (*create)(sp_poisson **, const sp_poisson_options *) = sp_poisson_create;

static uint32_t sample(sp_poisson_options options, int32_t (*advance)(sp_poisson *), int32_t picked) {
  sp_poisson *sampler = NULL;
  int32_t fate;
  RETRY(fate, create(&sampler, &options), sampler == NULL);
  const sp_poisson_state *state = sp_poisson_state_of(sampler);
  while (fate != SP_FATE_DONE) {
    int32_t count = state->count;
    RETRY(fate, advance(sampler), state->count >= count);
    if (fate == SP_FATE_ASKING) {
      RETRY(fate, sp_poisson_answer(sampler, state->y < 300, state->x / 32), state->count == count);
    }
  }
  EXPECT(sp_poisson_answer(sampler, true, 0) == SP_NOT_FOUND);
  EXPECT(sp_place(state->points, state->count, picked, options.seed) == SP_OK);
  uint32_t sum = checksum(state->points, picked > 0 ? picked : state->count);
  sp_poisson_destroy(sampler);
  return sum;
}

/* The answers that `sample` gives. */
static double judge(void *lowest_masked, double x, double y) { return y < *(double *)lowest_masked ? x / 32 : -1; }

static int32_t run_with_judge(sp_poisson *sampler) {
  sp_poisson_set_judge(sampler, judge, &(double){300});
  int32_t fate = sp_poisson_run(sampler);
  EXPECT(fate != SP_FATE_ASKING);
  return fate;
}

static void a_seed_gives_known_points(void) {
  sp_poisson_options plain = {720, 340, 10, 42, 30, 0, NULL, false};
  sp_poisson_options varied = {720, 340, 10, 42, 30, 1, EXISTING, true};
  EXPECT(sample(plain, sp_poisson_run, 0) == PLAIN_CHECKSUM);
  EXPECT(sample(plain, sp_poisson_step, 0) == PLAIN_CHECKSUM);
  EXPECT(sample(plain, sp_poisson_run, 100) == PLACED_CHECKSUM);
  EXPECT(sample(varied, sp_poisson_run, 0) == VARIED_CHECKSUM);
  EXPECT(sample(varied, run_with_judge, 0) == VARIED_CHECKSUM);
}

static double wide_on_the_left(void *context, double x, double y) {
  (void)context, (void)y;
  return x < 5 ? 10 : 1;
}

static void an_existing_point_keeps_its_room(void) {
  sp_poisson *sampler = NULL;
  int32_t fate;
  RETRY(fate, create(&sampler, &(sp_poisson_options){16, 12, 1, 0, 3, 1, (double[]){4, 10}, false}), sampler == NULL);
  sp_poisson_set_judge(sampler, wide_on_the_left, NULL);
  const sp_poisson_state *state = sp_poisson_state_of(sampler);
  RETRY(fate, sp_poisson_run(sampler), true);
  EXPECT(fate == SP_FATE_DONE && state->count > 0);
  for (int32_t i = 0; i < state->count; i++) {
    EXPECT(hypot(state->points[2 * i] - 4, state->points[2 * i + 1] - 10) >= 10);
  }
  sp_poisson_destroy(sampler);
}

static uint32_t small_checksum;

static void sample_small_region(void) {
  uint32_t sum = sample((sp_poisson_options){1500, 110, 30, 1, 5, 1, EXISTING, true}, sp_poisson_run, 0);
  EXPECT(small_checksum == 0 || sum == small_checksum);
  small_checksum = sum;
}

static void sample_wrapped_regions(void) {
  create = sp_poisson_create_wrapped;
  EXPECT(sample((sp_poisson_options){720, 340, 10, 42, 30, 1, EXISTING, false}, sp_poisson_run, 0) == WRAPPED_CHECKSUM);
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
  EXPECT(sp_poisson_create_wrapped(&sampler, &(sp_poisson_options){1e100, 1, 1e99, .tries = 30}) == SP_BAD_NUMBER);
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
