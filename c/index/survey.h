/* What one pass finds out about some items, so that a search for pairs can prune by distance. */
#ifndef SP_INDEX_SURVEY_H
#define SP_INDEX_SURVEY_H

#include "geometry/vicinity.h"
#include "index/items.h"

typedef struct sp_survey {
  sp_box cores; /* around the items' cores, as in vicinity.h */
  double least_radius, greatest_radius;
} sp_survey;

/* Of the items that the mask sees. With `others`, it leaves out those that are beyond the distance from them all. */
sp_survey sp_survey_items(const sp_items *items, sp_mask mask, const sp_survey *others, double distance);

/* False only if none of the items is within the distance of the shape. */
bool sp_survey_reaches(const sp_survey *survey, const sp_shape *shape, double distance);

#endif
