#include "support/expect.h"
#include "support/validate.h"
#include "wide_bvh/wide_bvh.h"

/* `slot` is an item, or the cover of a child. */
static void validate_cover(const sp_items *items, int32_t cover, int32_t slot) {
  EXPECT(cover < items->count && slot != SP_NONE && items->tags[cover] == items->tags[slot]);
  sp_shape outer, inner;
  sp_item_shape(items, cover, &outer);
  sp_item_shape(items, slot, &inner);
  sp_box outer_core = sp_shape_core(&outer), inner_core = sp_shape_core(&inner);
  EXPECT(same_box(&outer_core, &inner_core) && sp_shape_radius(&outer) >= sp_shape_radius(&inner));
}

/* Marks the slots below the node in `seen`, and returns their lowest id. */
static int32_t validate_node(const sp_wide *wide, const sp_wide_node *node, const sp_box *frame, bool *seen) {
  const sp_items *items = wide->structure.items;
  EXPECT(node->count <= SP_LANES && (node->count > 0 || items->count == 0));
  int32_t least_id = INT32_MAX;
  uint32_t groups = 0;
  for (int32_t lane = 0; lane < node->count; lane++) {
    sp_box box = sp_lane_box(node, lane);
    int32_t child = node->child[lane], id;
    EXPECT(sp_box_contains(frame, &box) && child >= 0 && child < (node->height == 0 ? items->count : wide->node_count));
    if (node->height == 0) {
      EXPECT(!seen[child] && same_box(&box, &items->bounds[child]));
      seen[child] = true;
      id = sp_item_id(items, child);
    } else {
      EXPECT(wide->nodes[child].height == node->height - 1);
      id = validate_node(wide, &wide->nodes[child], &box, seen);
    }
    if (node->cover != SP_NONE) {
      validate_cover(items, node->cover, node->height == 0 ? child : wide->nodes[child].cover);
    }
    groups |= node->height == 0 ? sp_item_group(items, child) : wide->nodes[child].groups;
    int32_t place = (int32_t)(node - wide->nodes) * SP_LANES + lane;
    EXPECT(node->height == 0 ? !wide->has_places || wide->place_of_slot[child] == place
                             : wide->nodes[child].place == place);
    least_id = id < least_id ? id : least_id;
  }
  for (int32_t lane = node->count; lane < SP_LANES; lane++) {
    sp_box box = sp_lane_box(node, lane);
    EXPECT(same_box(&box, &SP_EMPTY_BOX));
  }
  EXPECT(node->count == 0 || (node->least_id == least_id && node->groups == groups));
  return least_id;
}

void validate_wide(const sp_structure *structure) {
  const sp_wide *wide = (const sp_wide *)structure;
  EXPECT(wide->nodes[wide->root].height < SP_MAX_WIDE_HEIGHT && wide->queue_capacity >= wide->node_count + SP_LANES);
  bool *seen = calloc((size_t)structure->items->count + 1, sizeof *seen);
  EXPECT(seen);
  validate_node(wide, &wide->nodes[wide->root], &wide->root_box, seen);
  for (int32_t slot = 0; slot < structure->items->count; slot++) EXPECT(seen[slot]);
  free(seen);
  if (wide->twin && wide->twin->structure.built) validate_wide(&wide->twin->structure);
}
