/* An index's items as walls. For most moves, one search finds all that the box could reach, however it turns. If those
 * are many, each leg is searched a stretch at a time, and only along its path. So the work follows the way that the box
 * really goes, and ends where it stops. */
#include "collision/move.h"
#include "index/search.h"

/* A search gives up at this many walls, for a stretch so many times shorter. A clear stretch is followed by a longer.
 */
enum { FEW_WALLS = 32, SHORTENING = 8, LENGTHENING = 3 };
/* A stretch is long once the box moves by this many times its own size. */
enum { OWN_LENGTHS = 2 };

/* Finds the walls from a time to the move's horizon, or all. Returns their count, which is `most` if it gave up. */
static int32_t find_walls(sp_index *index, sp_move *move, double from, int32_t most) {
  const sp_leg *leg = &move->leg;
  const sp_box *box = &leg->from;
  sp_query *query = &index->query;
  if (move->walls_cover_all_legs) from = move->response == SP_BOUNCE || move->responder ? -1 : 0;
  sp_extent x = sp_leg_reach(leg, SP_AXIS_X, from, move->horizon),
            y = sp_leg_reach(leg, SP_AXIS_Y, from, move->horizon);
  query->shape.bounds = (sp_box){x.min, y.min, x.max, y.max};
  query->shape.kind = SP_BOX;
  double start_x = sp_box_center(box, SP_AXIS_X), start_y = sp_box_center(box, SP_AXIS_Y);
  sp_shape path = {.segment = {start_x, start_y, start_x + leg->delta[SP_AXIS_X], start_y + leg->delta[SP_AXIS_Y]},
                   .kind = SP_SEGMENT};
  query->extras.any = query->extras.mask.on || most > 0 || !move->walls_cover_all_legs;
  query->extras.most_found = most;
  query->extras.near = move->walls_cover_all_legs ? NULL : &path;
  query->extras.reach = move->walls_cover_all_legs ? 0 : sp_max(sp_box_width(box), sp_box_height(box)) / 2;
  query->found_count = 0;
  query->limit = 0;
  sp_index_walk(index);
  query->extras.near = NULL;
  move->wall_count = 0;
  for (int32_t i = 0; i < query->found_count && !sp_query_is_over(query); i++) {
    int32_t slot = query->found[i];
    if (!sp_move_add_wall(move, &index->items.bounds[slot], sp_item_id(&index->items, slot))) return SP_NO_MEMORY;
  }
  return query->found_count;
}

static bool begin(sp_index *index, sp_move *move) {
  move->walls_cover_all_legs = true;
  move->horizon = 1;
  return sp_index_begin_query(index, SP_QUERY_BOUNDS);
}

int32_t sp_index_find_walls(sp_index *index, sp_move *move) {
  if (!begin(index, move)) return SP_BUSY;
  int32_t count = find_walls(index, move, 0, 0);
  sp_index_end_walk(index);
  return count;
}

/* Stretches overlap, so the filter's answers are kept. */
static int32_t filter_and_advance(sp_move *move, const sp_filter *filter) {
  sp_passes *answers = &move->answers;
  if (!filter || move->walls_cover_all_legs) return sp_move_filter_and_advance(move, filter);
  if (!sp_passes_reserve(answers, move->wall_count)) return SP_NO_MEMORY;
  sp_passes_sort(answers);
  for (sp_wall *wall = move->walls; wall < move->walls + move->wall_count; wall++) {
    int32_t known = answers->count;
    sp_pass *answer = sp_passes_note(answers, wall->id);
    if (answers->count > known) answer->listed = filter->accepts(filter->context, wall->id);
    wall->ignored = !answer->listed;
  }
  return sp_move_advance(move);
}

/* A stretch in which the box hardly leaves its own place has no fewer walls for being shortened. */
static bool is_long(const sp_leg *leg, double time) {
  return time * fabs(leg->delta[SP_AXIS_X]) > OWN_LENGTHS * sp_box_width(&leg->from) ||
         time * fabs(leg->delta[SP_AXIS_Y]) > OWN_LENGTHS * sp_box_height(&leg->from);
}

sp_status sp_index_move_box_among(sp_index *index, sp_move *move, const sp_selection *among) {
  if (!begin(index, move)) return SP_BUSY;
  const sp_filter *filter = among ? among->filter : NULL;
  if (among) index->query.extras.mask = among->mask;
  double from = 0, stretch = 1;
  int32_t status = 1;
  for (int32_t most = FEW_WALLS; status > 0;) {
    move->horizon = sp_min(1, from + stretch);
    status = find_walls(index, move, from, is_long(&move->leg, stretch) ? most : 0);
    if (status < 0) break;
    if (sp_query_is_over(&index->query)) {
      /* Any number of walls may be met at one time, so it also becomes more patient. */
      most = most < INT32_MAX / 2 ? most + most / 2 : INT32_MAX;
      /* A path right across evenly spread walls passes about the root of their number. */
      double shortening = SHORTENING + (move->walls_cover_all_legs ? sqrt(index->items.count) / SHORTENING : 0);
      stretch = (move->horizon - from) / shortening + from * DBL_EPSILON + DBL_MIN;
      move->walls_cover_all_legs = false;
      continue;
    }
    int32_t legs_done = move->legs_done;
    bool asks = filter || move->responder;
    sp_paused_query paused;
    if (asks) sp_index_pause(index, &paused);
    status = filter_and_advance(move, filter);
    if (asks) sp_index_resume(index, &paused);
    from = move->legs_done == legs_done ? move->horizon : 0;
    if (from > 0) stretch *= LENGTHENING;
  }
  sp_index_end_walk(index);
  return status;
}

sp_status sp_index_move_box(sp_index *index, sp_move *move, const sp_filter *filter) {
  return sp_index_move_box_among(index, move, &(sp_selection){.filter = filter});
}
