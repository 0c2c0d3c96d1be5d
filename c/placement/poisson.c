/* Poisson disc sampling: random points that are never closer than a radius.
 *
 * Growth starts from a virtual point at the centre. A random active point gets candidates 1 to 2 radii away, until one
 * fits and becomes active too, or until its tries are spent and it retires. Growth dies in a thin region and cannot
 * cross a masked one, so whenever no point is active, the next empty cell gets a candidate of its own. In the end each
 * cell holds a point or had one within a radius of that candidate: no spot is over 2 radii from a point.
 *
 * In a region that wraps, a candidate that leaves by one edge comes in by the other. The grid cannot see round an edge,
 * so the points near one are also put in an index, which is asked about a candidate's copies in the next tiles.
 *
 * Points that ask for more than the radius are kept apart by two indexes. Few candidates get as far as those, since a
 * bit marks each cell that is wholly inside such a point's disc.
 *
 * Before any candidate, room_at is asked how much room each existing point wants. Their discs are tested last of all,
 * so that they change a seed's points only when one would have stood inside a disc. */
#include "geometry/box.h"
#include "placement/cell_bits.h"
#include "placement/seed.h"
#include "placement/spacing_grid.h"

/* Directions come from a table made with + and * alone: sin and cos differ between C libraries. */
enum { DIRECTION_BITS = 8, DIRECTIONS = 1 << DIRECTION_BITS };
#define COS_OF_STEP 0.9996988186962042
#define SIN_OF_STEP 0.024541228522912288

/* Measured with 30 tries, per square radius. */
#define USUAL_DENSITY 0.63

enum { NO_SOURCE = -1 };
/* The fate of a candidate that has room in the grid, and has yet to be tested further. */
#define FITS_GRID SP_FATE_PLACED

/* In radii. A roomy point is left out of the grid, since its disc turns away all that the grid would; so a radius that
 * no point comes near costs two bits for each cell. A disc that is not roomy covers too few whole cells, and so marks
 * sixteenths of cells instead. */
enum { ROOMY = 6, FINE_HALVINGS = 2 };

struct sp_poisson {
  sp_poisson_state state;
  sp_poisson_options options;
  int32_t capacity, active_capacity;
  sp_spacing_grid grid;
  sp_cell_bits covered, finely_covered, taken; /* a taken cell holds a disc's own point, and is never covered */
  double widest;                               /* of the discs */
  double narrowest;                            /* of all points' radii */
  sp_index *centers; /* existing points, a wrapping rim, and all others once one has asked for more room; or NULL */
  sp_index *discs;   /* the room round the points that asked for more; or NULL */
  sp_index *existing_discs; /* the same for the existing points */
  int32_t existing_asked;
  int32_t indexed;     /* how many of the points are in `centers` */
  int32_t rim_indexed; /* how many have been put there if they are near an edge */
  sp_random random;
  int32_t source, tries_left; /* a position in the active list */
  int32_t column, row, cell_tries_left;
  bool undecided; /* the latest candidate has room in the grid, and no fate yet */
  double directions[DIRECTIONS][2];
};

/* A border of half a radius holds points too, which is all that counts in a thin region. */
static double expected_points(const sp_poisson_options *options) {
  return USUAL_DENSITY * (options->width / options->radius + 1) * (options->height / options->radius + 1);
}

static sp_status check_options(const sp_poisson_options *options) {
  if (!sp_is_point(options->width, options->height) || !sp_is_coordinate(options->radius) || !isfinite(options->seed)) {
    return SP_BAD_NUMBER;
  }
  if (options->wrap && !sp_is_point(2 * options->width, 2 * options->height)) return SP_BAD_NUMBER;
  if (options->width <= 0 || options->height <= 0 || options->radius < SP_MIN_CELL_SIZE) return SP_BAD_OPTION;
  if (options->tries < 1 || options->tries > SP_MAX_POISSON_TRIES) return SP_BAD_OPTION;
  if (options->existing_count < 0) return SP_NEGATIVE_SIZE;
  return expected_points(options) > SP_MAX_POISSON_POINTS ? SP_TOO_MANY_POINTS : SP_OK;
}

static void make_directions(double directions[DIRECTIONS][2]) {
  double x = 1, y = 0;
  for (int i = 0; i < DIRECTIONS; i++) {
    directions[i][0] = x;
    directions[i][1] = y;
    x = directions[i][0] * COS_OF_STEP - directions[i][1] * SIN_OF_STEP;
    y = directions[i][0] * SIN_OF_STEP + directions[i][1] * COS_OF_STEP;
  }
}

static bool reserve(sp_poisson *sampler, int32_t points) {
  sp_poisson_state *state = &sampler->state;
  return SP_RESERVE_SIZED(state->points, sampler->capacity, points, 2 * sizeof(double)) &&
         SP_RESERVE(state->active, sampler->active_capacity, state->active_count + 1);
}

/* From 0 up to, but not including, `size`. */
SP_COLD static double wrapped(double coordinate, double size) {
  double rest = fmod(fabs(coordinate), size);
  if (coordinate < 0) rest = size - rest;
  return rest < size ? rest : 0;
}

SP_COLD static sp_status index_existing(sp_poisson *sampler) {
  const sp_poisson_options *options = &sampler->options;
  sp_status status = sp_spatial_index_create(&sampler->centers);
  if (status != SP_OK || options->existing_count == 0) return status;
  status = sp_index_load(sampler->centers, SP_POINT, options->existing, options->existing_count);
  for (int32_t i = 0; sampler->options.wrap && status == SP_OK && i < options->existing_count; i++) {
    const double *at = &options->existing[2 * i];
    status = sp_index_set_point(sampler->centers, i, wrapped(at[0], options->width), wrapped(at[1], options->height));
  }
  return status;
}

static sp_status start(sp_poisson *sampler) {
  const sp_poisson_options *options = &sampler->options;
  sp_status status = options->existing_count > 0 || sampler->options.wrap ? index_existing(sampler) : SP_OK;
  if (status != SP_OK) return status;
  if (!reserve(sampler, options->room_at ? 1 : (int32_t)(1.02 * expected_points(options)) + 1)) return SP_NO_MEMORY;
  sp_spacing_grid_init(&sampler->grid, options->width, options->height, options->radius);
  make_directions(sampler->directions);
  sampler->random = sp_random_from_seed(options->seed);
  sampler->narrowest = options->existing_count > 0 ? options->radius : INFINITY;
  sampler->source = NO_SOURCE;
  sampler->cell_tries_left = options->tries;
  sampler->state.cell_size = sampler->grid.cell_size;
  sampler->state.active[0] = (sp_poisson_source){options->width / 2, options->height / 2, options->radius};
  sampler->state.active_count = 1;
  return SP_OK;
}

sp_status sp_poisson_create(sp_poisson **created, const sp_poisson_options *options) {
  sp_status status = check_options(options);
  if (status != SP_OK) return status;
  sp_poisson *sampler = sp_alloc_zeroed(1, sizeof *sampler);
  if (!sampler) return SP_NO_MEMORY;
  sampler->options = *options;
  status = start(sampler);
  if (status == SP_OK) {
    *created = sampler;
  } else {
    sp_poisson_destroy(sampler);
  }
  return status;
}

void sp_poisson_destroy(sp_poisson *sampler) {
  if (!sampler) return;
  sp_free(sampler->state.points);
  sp_free(sampler->state.active);
  sp_free(sampler->grid.cells);
  sp_free(sampler->covered.words);
  sp_free(sampler->finely_covered.words);
  sp_free(sampler->taken.words);
  sp_index_destroy(sampler->centers);
  sp_index_destroy(sampler->discs);
  sp_index_destroy(sampler->existing_discs);
  sp_free(sampler);
}

const sp_poisson_state *sp_poisson_state_of(const sp_poisson *sampler) { return &sampler->state; }

/* ---- Proposing. ---- */

SP_INLINE sp_fate fate_in_grid(const sp_poisson *sampler, bool has_discs, double *x, double *y) {
  const sp_poisson_options *options = &sampler->options;
  if (!(*x >= 0 && *x < options->width && *y >= 0 && *y < options->height)) {
    if (!sampler->options.wrap) return SP_FATE_OUTSIDE;
    *x = wrapped(*x, options->width);
    *y = wrapped(*y, options->height);
  }
  const sp_spacing_grid *grid = &sampler->grid;
  bool covered = has_discs && (sp_cell_bits_at(&sampler->finely_covered, grid, *x, *y) ||
                               sp_cell_bits_at(&sampler->covered, grid, *x, *y));
  return covered || sp_spacing_grid_is_crowded(grid, *x, *y) ? SP_FATE_TOO_CLOSE : FITS_GRID;
}

/* Nearly all the time goes here. With `skips_failures`, it goes on past the candidates that fail. */
SP_INLINE sp_fate propose_round_source(sp_poisson *sampler, bool has_discs, bool skips_failures) {
  sp_poisson_source from = sampler->state.active[sampler->source];
  sp_random random = sampler->random;
  int32_t tries_left = sampler->tries_left;
  double x, y;
  sp_fate fate;
  do {
    uint64_t bits = sp_random_next(&random);
    const double *direction = sampler->directions[bits >> (64 - DIRECTION_BITS)];
    double distance = from.radius * (1 + (int32_t)(bits & INT32_MAX) * 0x1p-31);
    x = from.x + direction[0] * distance;
    y = from.y + direction[1] * distance;
    fate = fate_in_grid(sampler, has_discs, &x, &y);
  } while (--tries_left > 0 && skips_failures && fate != FITS_GRID);
  sampler->random = random;
  sampler->tries_left = tries_left;
  sampler->state.x = x;
  sampler->state.y = y;
  sampler->state.from = from;
  return fate;
}

static double random_in_cell(sp_poisson *sampler, int32_t cell, double limit) {
  double start = cell * sampler->state.cell_size;
  return start + sp_random_unit(&sampler->random) * sp_min(sampler->state.cell_size, limit - start);
}

static bool is_at_empty_cell(const sp_poisson *sampler) {
  return sp_spacing_grid_is_empty(&sampler->grid, sampler->column, sampler->row) &&
         !(sp_cell_bits_from(&sampler->taken, sampler->column, sampler->row) & 1);
}

/* With `skips_failures`, it passes over covered cells, up to the last of a row. Each would have drawn two numbers, for
 * one candidate that fails. */
static sp_fate propose_in_empty_cell(sp_poisson *sampler, bool skips_failures) {
  const sp_spacing_grid *grid = &sampler->grid;
  while (sampler->row < grid->rows) {
    if (sampler->cell_tries_left > 0) {
      int32_t end =
          skips_failures ? sp_cell_bits_end_of_run(&sampler->covered, sampler->column, sampler->row) : sampler->column;
      int32_t covered = end - sampler->column - (end == grid->columns);
      if (covered > 0) sampler->cell_tries_left = sampler->options.tries;
      sampler->column += covered;
      sp_random_skip(&sampler->random, 2 * (uint64_t)covered);
      if (is_at_empty_cell(sampler)) break;
    }
    sampler->cell_tries_left = sampler->options.tries;
    if (++sampler->column == grid->columns) {
      sampler->column = 0;
      sampler->row++;
    }
  }
  if (sampler->row == grid->rows) return SP_FATE_DONE;
  sp_poisson_state *state = &sampler->state;
  state->x = random_in_cell(sampler, sampler->column, sampler->options.width);
  state->y = random_in_cell(sampler, sampler->row, sampler->options.height);
  state->from = (sp_poisson_source){0, 0, 0};
  return fate_in_grid(sampler, true, &state->x, &state->y);
}

static sp_fate propose(sp_poisson *sampler, bool skips_failures) {
  if (sampler->state.active_count == 0) return propose_in_empty_cell(sampler, skips_failures);
  if (sampler->source == NO_SOURCE) {
    sampler->source = sp_random_below(&sampler->random, sampler->state.active_count);
    sampler->tries_left = sampler->options.tries;
  }
  return sampler->discs ? propose_round_source(sampler, true, skips_failures)
                        : propose_round_source(sampler, false, skips_failures);
}

/* ---- Deciding. If memory runs out, the candidate stays undecided and the next step takes it up again. ---- */

static sp_fate conclude(sp_poisson *sampler, sp_fate fate) {
  sp_poisson_state *state = &sampler->state;
  sampler->undecided = false;
  if (sampler->source == NO_SOURCE) {
    /* A masked spot says nothing about the rest of its cell. */
    sampler->cell_tries_left = fate == SP_FATE_MASKED ? sampler->cell_tries_left - 1 : 0;
  } else if (fate == SP_FATE_PLACED) {
    sampler->source = NO_SOURCE;
  } else if (sampler->tries_left == 0) {
    state->active[sampler->source] = state->active[--state->active_count];
    sampler->source = NO_SOURCE;
  }
  return fate;
}

static double nearest_copy(double coordinate, double size) {
  return coordinate < size / 2 ? coordinate + size : coordinate - size;
}

/* More than a copy's coordinates can round by. */
static double copy_slack(const sp_poisson_options *options) { return (options->width + options->height) * 0x1p-50; }

static double to_edge(double coordinate, double size) { return sp_min(coordinate, size - coordinate); }

/* 1 if the index has an item within `distance` of the candidate, or of a copy of it beyond the nearer edges. */
static int32_t is_near(const sp_poisson *sampler, sp_index *index, double distance) {
  const sp_poisson_options *options = &sampler->options;
  double x = sampler->state.x, y = sampler->state.y;
  static const sp_options any_one = {.search_limit = 1};
  int32_t near = sp_index_search_circle(index, x, y, distance, &any_one);
  for (int copy = 1; sampler->options.wrap && near == 0 && copy < 4; copy++) {
    double beyond = sp_max(copy & 1 ? to_edge(x, options->width) : 0, copy & 2 ? to_edge(y, options->height) : 0);
    if (beyond > 1.001 * (distance + sampler->widest) + 4 * copy_slack(options)) continue;
    near = sp_index_search_circle(index, copy & 1 ? nearest_copy(x, options->width) : x,
                                  copy & 2 ? nearest_copy(y, options->height) : y, distance + copy_slack(options),
                                  &any_one);
  }
  return near;
}

static bool is_on_rim(const sp_poisson_options *options, double x, double y) {
  return sp_min(to_edge(x, options->width), to_edge(y, options->height)) <= options->radius + copy_slack(options);
}

/* Brings `centers` up to date with all the points, or with those on the rim. */
SP_COLD static sp_status index_points(sp_poisson *sampler, bool all) {
  for (int32_t *done = all ? &sampler->indexed : &sampler->rim_indexed; *done < sampler->state.count; ++*done) {
    const double *point = &sampler->state.points[2 * *done];
    if (!all && !is_on_rim(&sampler->options, point[0], point[1])) continue;
    sp_status status = sp_index_set_point(sampler->centers, sp_index_size(sampler->centers), point[0], point[1]);
    if (status != SP_OK) return status;
  }
  return SP_OK;
}

static bool is_roomy(const sp_poisson *sampler, double radius) { return radius >= ROOMY * sampler->options.radius; }

static void cover(sp_poisson *sampler, double radius) {
  const sp_spacing_grid *grid = &sampler->grid;
  double x = sampler->state.x, y = sampler->state.y;
  sampler->widest = sp_max(sampler->widest, radius);
  for (int copy = 0; copy < (sampler->options.wrap ? 4 : 1); copy++) {
    sp_cell_bits_fill(is_roomy(sampler, radius) ? &sampler->covered : &sampler->finely_covered, grid,
                      copy & 1 ? nearest_copy(x, sampler->options.width) : x,
                      copy & 2 ? nearest_copy(y, sampler->options.height) : y, radius);
  }
  uint32_t column = sp_to_cell(grid, x), row = sp_to_cell(grid, y);
  sp_cell_bits_put(&sampler->taken, column, row, true);
  sp_cell_bits_put(&sampler->covered, column, row, false);
}

/* The grid knows one radius. A candidate that wants more room is checked against an index of all the points, and
 * leaves its disc for later candidates to keep out of. 1 if it has that room. */
static int32_t claim_room(sp_poisson *sampler, double radius) {
  const sp_poisson_state *state = &sampler->state;
  if ((!sampler->centers && sp_spatial_index_create(&sampler->centers) != SP_OK) ||
      (!sampler->discs && sp_spatial_index_create(&sampler->discs) != SP_OK) ||
      !sp_cell_bits_allocate(&sampler->covered, &sampler->grid, 0) ||
      !sp_cell_bits_allocate(&sampler->taken, &sampler->grid, 0) ||
      (!is_roomy(sampler, radius) && !sp_cell_bits_allocate(&sampler->finely_covered, &sampler->grid, FINE_HALVINGS))) {
    return SP_NO_MEMORY;
  }
  /* It is outside every disc, which is room enough if none is smaller than its own. */
  if (radius > sampler->narrowest) {
    sp_status indexed = index_points(sampler, true);
    int32_t near = indexed != SP_OK ? indexed : is_near(sampler, sampler->centers, radius);
    if (near != 0) return near < 0 ? near : 0;
  }
  sp_status status = sp_index_set_circle(sampler->discs, state->count, state->x, state->y, radius);
  if (status != SP_OK) return status;
  cover(sampler, radius);
  return 1;
}

static int32_t place(sp_poisson *sampler, double radius) {
  sp_poisson_state *state = &sampler->state;
  if (state->count == SP_MAX_POISSON_POINTS) return SP_TOO_MANY_POINTS;
  int32_t near = sampler->existing_discs ? is_near(sampler, sampler->existing_discs, 0) : 0;
  if (near != 0) return near < 0 ? near : (int32_t)conclude(sampler, SP_FATE_TOO_CLOSE);
  bool in_grid = !is_roomy(sampler, radius);
  if (!reserve(sampler, state->count + 1) ||
      (in_grid && !sampler->grid.cells && !sp_spacing_grid_allocate(&sampler->grid))) {
    return SP_NO_MEMORY;
  }
  int32_t has_room = radius > sampler->options.radius ? claim_room(sampler, radius) : 1;
  if (has_room <= 0) return has_room < 0 ? has_room : (int32_t)conclude(sampler, SP_FATE_TOO_CLOSE);
  sampler->narrowest = sp_min(sampler->narrowest, radius);
  if (in_grid) sp_spacing_grid_add(&sampler->grid, state->x, state->y);
  state->points[2 * state->count] = state->x;
  state->points[2 * state->count++ + 1] = state->y;
  state->active[state->active_count++] = (sp_poisson_source){state->x, state->y, radius};
  return conclude(sampler, SP_FATE_PLACED);
}

static double room_at(const sp_poisson *sampler, double x, double y, bool existing) {
  const sp_poisson_options *options = &sampler->options;
  return options->room_at ? options->room_at(options->context, x, y, existing) : 0;
}

SP_COLD static sp_status keep_room_for_existing(sp_poisson *sampler) {
  for (; sampler->existing_asked < sampler->options.existing_count; sampler->existing_asked++) {
    double at[4];
    sp_index_get(sampler->centers, sampler->existing_asked, at);
    double radius = room_at(sampler, at[0], at[1], true);
    if (radius <= sampler->options.radius) continue;
    if (!sampler->existing_discs && sp_spatial_index_create(&sampler->existing_discs) != SP_OK) return SP_NO_MEMORY;
    sp_status status = sp_index_set_circle(sampler->existing_discs, sampler->existing_asked, at[0], at[1], radius);
    if (status != SP_OK) return status;
    sampler->widest = sp_max(sampler->widest, radius);
  }
  return SP_OK;
}

static int32_t step(sp_poisson *sampler, bool skips_failures) {
  const sp_poisson_options *options = &sampler->options;
  bool must_ask = options->room_at && sampler->existing_asked < options->existing_count;
  sp_status status = must_ask ? keep_room_for_existing(sampler) : SP_OK;
  if (status != SP_OK) return status;
  sp_fate fate = sampler->undecided ? FITS_GRID : propose(sampler, skips_failures);
  if (fate != FITS_GRID) return conclude(sampler, fate);
  sampler->undecided = true;
  bool on_rim = options->wrap && is_on_rim(options, sampler->state.x, sampler->state.y);
  if (on_rim) status = index_points(sampler, false);
  int32_t near = status != SP_OK || !sampler->discs ? status : is_near(sampler, sampler->discs, 0);
  if (near == 0 && (on_rim || options->existing_count > 0)) near = is_near(sampler, sampler->centers, options->radius);
  if (near != 0) return near < 0 ? near : (int32_t)conclude(sampler, SP_FATE_TOO_CLOSE);
  double room = room_at(sampler, sampler->state.x, sampler->state.y, false);
  if (room < 0) return conclude(sampler, SP_FATE_MASKED);
  return sp_is_coordinate(room) ? place(sampler, sp_max(options->radius, room)) : SP_BAD_NUMBER;
}

int32_t sp_poisson_step(sp_poisson *sampler) { return step(sampler, false); }

sp_status sp_poisson_run(sp_poisson *sampler) {
  for (;;) {
    int32_t fate = step(sampler, true);
    if (fate < 0 || fate == SP_FATE_DONE) return fate < 0 ? (sp_status)fate : SP_OK;
  }
}
