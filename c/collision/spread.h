/* Spreads a crowd of boxes without listing its pairs.
 *
 * Any two boxes have an axis on which they start least deep in each other, and an order along it. If each pair is
 * apart in that order, none overlaps and none has passed through another. A sweep along an axis brings that about by
 * moving each box just past all that come before it. Half way between a sweep up and a sweep down is as good, and
 * moves the boxes least.
 *
 * Depths along y are weighted. Any weight keeps those promises, and a lower one gives more of the pairs to y. So a
 * crowd that does not fit between two walls can be made to spread along them. */
#ifndef SP_COLLISION_SPREAD_H
#define SP_COLLISION_SPREAD_H

#include "collision/extent.h"

enum { SP_UNBRACED, SP_BRACED_BY_BOX, SP_BRACED_BY_FIXED };

typedef struct sp_body {
  sp_box box, start;
  uint8_t brace[2][2]; /* by axis, and by whether it holds against a push towards higher coordinates */
  bool involved;       /* in a spread */
} sp_body;

/* Spreads the involved bodies, away from the fixed boxes that brace them. 1 if any moved, or SP_NO_MEMORY.
 * `y_weight` starts at 1, and is changed for the next call if the braces left no room. */
int32_t sp_spread(sp_body *bodies, int32_t count, double *y_weight);

#endif
