/* An index's items as walls. One search finds all that the move could reach, however it turns. */
#include "collision/move.h"
#include "index/search.h"

static int32_t find_walls(sp_index *index, sp_move *move, sp_mask mask) {
  double earliest = move->response == SP_BOUNCE || move->responder ? -1 : 0;
  sp_extent x = sp_leg_reach(&move->leg, SP_AXIS_X, earliest, 1);
  sp_extent y = sp_leg_reach(&move->leg, SP_AXIS_Y, earliest, 1);
  int32_t count = sp_index_search_bounds(index, &(sp_box){x.min, y.min, x.max, y.max}, &(sp_selection){.mask = mask});
  move->wall_count = 0;
  move->walls_cover_all_legs = true;
  for (int32_t i = 0; i < count; i++) {
    int32_t id = sp_index_ids(index)[i];
    if (!sp_move_add_wall(move, &index->items.bounds[sp_item_slot(&index->items, id)], id)) return SP_NO_MEMORY;
  }
  return count;
}

int32_t sp_index_find_walls(sp_index *index, sp_move *move) { return find_walls(index, move, (sp_mask){0}); }

sp_status sp_index_move_box_among(sp_index *index, sp_move *move, const sp_selection *among) {
  const sp_filter *filter = among ? among->filter : NULL;
  int32_t found = find_walls(index, move, among ? among->mask : (sp_mask){0});
  if (found < 0) return found;
  if (!filter && !move->responder) return sp_move_advance(move);
  sp_paused_query paused;
  sp_index_pause(index, &paused);
  sp_status status = sp_move_filter_and_advance(move, filter);
  sp_index_resume(index, &paused);
  return status;
}

sp_status sp_index_move_box(sp_index *index, sp_move *move, const sp_filter *filter) {
  return sp_index_move_box_among(index, move, &(sp_selection){.filter = filter});
}
