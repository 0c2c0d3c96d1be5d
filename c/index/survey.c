#include "index/survey.h"

sp_survey sp_survey_items(const sp_items *items, sp_mask mask, const sp_survey *others, double distance) {
  sp_survey survey = {SP_EMPTY_BOX, SP_MAX_COORDINATE, 0};
  for (int32_t slot = 0; slot < items->count; slot++) {
    sp_shape item;
    sp_item_shape(items, slot, &item);
    if (!sp_mask_sees(mask, items, slot) || (others && !sp_survey_reaches(others, &item, distance))) continue;
    sp_box core = sp_shape_core(&item);
    survey.cores = sp_box_union(&survey.cores, &core);
    survey.least_radius = sp_min(survey.least_radius, sp_shape_radius(&item));
    survey.greatest_radius = sp_max(survey.greatest_radius, sp_shape_radius(&item));
  }
  return survey;
}

bool sp_survey_reaches(const sp_survey *survey, const sp_shape *shape, double distance) {
  sp_vicinity vicinity = sp_vicinity_of(shape, distance + survey->greatest_radius, 0);
  return sp_vicinity_reaches(&vicinity, &survey->cores);
}
