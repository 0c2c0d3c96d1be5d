#include "index/structure.h"

void sp_trace_change(const sp_structure *structure, sp_step_type type, const sp_box *box, int32_t depth, int32_t slot) {
  sp_step step = sp_node_step(type, box, depth);
  if (slot != SP_NONE) step.id = sp_item_id(structure->items, slot);
  sp_record(structure->recorder, &step);
}

void sp_trace_cut(const sp_structure *structure, const sp_box *box, int32_t depth, sp_axis axis, double at) {
  sp_step step = sp_node_step(SP_STEP_SPLIT, box, depth);
  step.axis = axis;
  step.at = at;
  sp_record(structure->recorder, &step);
}

void sp_outline_as_one_leaf(const sp_structure *structure, sp_outline *outline) {
  sp_outline_add_leaf(outline, 0, NULL, structure->items->count);
}
