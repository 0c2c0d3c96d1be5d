/* An index's items as walls. */
#include "collision/index_walls.h"

#include "collision/move.h"

static void find_walls(const void *owner, const sp_box *area, const sp_leg *leg, sp_wall_list *found) {
  const sp_index_walls *walls = owner;
  sp_index *index = walls->index;
  sp_query *query = &index->query;
  if (walls->paused) sp_index_resume(index, walls->paused);
  sp_shape path;
  path.kind = SP_SEGMENT;
  if (leg) path.segment = sp_leg_path(leg);
  query->shape.bounds = *area;
  query->shape.kind = SP_BOX;
  query->extras.most_found = found->most < index->items.count ? found->most : 0;
  query->extras.near = leg ? &path : NULL;
  query->extras.reach = leg ? sp_max(sp_box_width(&leg->from), sp_box_height(&leg->from)) / 2 + leg->radius : 0;
  query->extras.any = !sp_query_sees_all(query) || query->extras.most_found > 0 || leg;
  query->found_count = 0;
  query->limit = 0;
  sp_index_walk(index);
  query->extras.near = NULL;
  for (int32_t i = 0; i < query->found_count; i++) {
    sp_wall *wall = sp_wall_list_add(found, sp_item_id(&index->items, query->found[i]));
    if (wall) sp_item_shape(&index->items, query->found[i], &wall->shape);
  }
  if (walls->paused) sp_index_pause(index, walls->paused);
}

sp_wall_source sp_index_wall_source(const sp_index_walls *walls) {
  return (sp_wall_source){find_walls, walls, walls->index->items.count, 0};
}

int32_t sp_index_move(sp_index *index, sp_move *move, const sp_options *options) {
  sp_index_begin_query(index, SP_QUERY_BOUNDS, options);
  sp_filter filter = sp_filter_of(options);
  sp_paused_query paused;
  sp_index_walls walls = {index, filter.accepts || move->respond ? &paused : NULL};
  if (walls.paused) sp_index_pause(index, &paused);
  sp_wall_source source = sp_index_wall_source(&walls);
  int32_t count = sp_move_among(move, &source, filter, &index->hits, &index->hit_capacity);
  if (walls.paused) sp_index_resume(index, &paused);
  sp_index_end_walk(index);
  index->answer.hits = index->hits;
  return count;
}
