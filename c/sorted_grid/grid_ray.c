/* A ray in a sorted grid: a stage for each piece of it, in order. */
#include "sorted_grid/stage.h"

int64_t sp_rank_along_ray(const sp_level *level, sp_query *query, int64_t most_work) {
  const sp_level_frame *frame = &level->frame;
  double per_unit = level->subcells.per_unit[0], radius = query->extras.reach * per_unit;
  sp_f64x2 start = sp_f64x2_load(&query->ray.path.x0) * per_unit - (SP_ROUNDER - frame->rounder);
  sp_f64x2 delta = sp_f64x2_load(&query->ray.dx) * per_unit;
  double length = sqrt(delta[0] * delta[0] + delta[1] * delta[1]);
  if (!(fabs(start[0]) + fabs(start[1]) + 2 * radius < SP_FARTHEST_PLACE / 2.0 && length < INFINITY)) return SP_GAVE_UP;
  /* The band covers a ray that is too short to have a direction. */
  sp_f64x2 unit = __builtin_expect(length > 0x1p-4, true) ? delta / length : (sp_f64x2){1, 0};
  sp_i32x4 direction = whole(unit * UNIT, unit * -UNIT);
  sp_stage at;
  at.level = level;
  at.patch = (sp_patch){0};
  at.lowest_wins = sp_lowest_wins(level, query);
  at.length = length;
  at.along = (sp_i16x8)sp_in_every_word(direction);
  at.across = (sp_i16x8)sp_in_every_word(SP_SHUFFLE(direction, direction, 3, 0, 3, 0));
  at.radius = radius > 0 ? at_most_farthest(radius) : 0;
  at.from = 0;
  int32_t margin = SP_BAND + at.radius;
  if (sp_holds_nothing(sp_corners_near(level, grown(whole(start, start), margin)))) {
    sp_i32x4 all = grown(SP_SHUFFLE(frame->low, frame->high + frame->overhang, 0, 1, 6, 7), margin - 2);
    at.from =
        sp_max(sp_slab(all[0], all[2], start[0], unit[0]).enter, sp_slab(all[1], all[3], start[1], unit[1]).enter);
    /* Any ray that enters at all does so within this. */
    if (!(at.from >= 0 && at.from < 2.0 * SP_FARTHEST_PLACE)) return 0;
    at.lowest_wins = false;
  }
  int32_t piece = frame->free_path;
  at.width = piece * 2 / 3 + frame->overhang[0];
  at.reach = piece + margin;
  int64_t work = 0;
  for (double end; at.from <= (end = query->ranking.cutoff.key * length); at.from += piece) {
    sp_f64x2 here = start + at.from * unit, there = start + sp_min(at.from + piece, end) * unit;
    sp_i32x4 corners =
        sp_corners_near(level, grown(whole(sp_f64x2_min(here, there), sp_f64x2_max(here, there)), margin));
    if (sp_holds_nothing(corners)) break;
    at.center = whole(here + here, here + here);
    at.done = at.patch;
    at.patch = sp_patch_under(level, corners);
    work += sp_patch_work(at.patch);
    if (work > most_work) return SP_GAVE_UP;
    int32_t row = at.patch.row;
    if (sp_is_usual_stage(&at, query)) {
      row = level->round ? rank_rows(&at, query, row, 0, true, true, false)
                         : rank_rows(&at, query, row, 0, true, false, false);
    }
    if (sp_has_row(&at, row)) sp_finish_stage(&at, query, row);
    at.lowest_wins = false;
  }
  return work;
}
