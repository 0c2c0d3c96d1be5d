#include "index/structure.h"

void sp_trace_change(const sp_structure *structure, sp_step_type type, const sp_box *box, int32_t depth, int32_t slot) {
  int32_t id = slot == SP_NONE ? SP_NONE : sp_item_id(structure->items, slot);
  sp_step step = {.box = *box, .depth = depth, .type = type, .id = id, .other = SP_NONE};
  sp_record(structure->recorder, &step, sizeof step, SP_NO_FACTS);
}

void sp_trace_cut(const sp_structure *structure, const sp_box *box, int32_t depth, sp_axis axis, double at) {
  sp_step step = {.box = *box, .depth = depth, .type = SP_STEP_SPLIT, .id = SP_NONE, .other = SP_NONE};
  sp_record(structure->recorder, &step, sizeof step, (sp_step_facts){.node = SP_NONE, .axis = axis, .at = at});
}

void sp_outline_as_one_leaf(const sp_structure *structure, sp_outline *outline) {
  const sp_items *items = structure->items;
  if (items->count == 0) return;
  sp_box all = sp_box_round_all(items->bounds, items->count);
  int32_t leaf = sp_outline_add_node(outline, 0, &all, SP_NONE);
  for (int32_t slot = 0; slot < items->count; slot++) sp_outline_add_item(outline, leaf, slot);
}
