/* Data whose axes are in different units, such as times and prices, lies in a long thin strip. A tree of square nodes
 * then cuts it only across. That is right for nearest and for square searches, but a search along the strip meets
 * nearly every leaf. No one tree suits both, so such a search gets a twin whose nodes have the strip's proportions.
 *
 *     the tree   | | | | | | | | | | | | | | | | |        the twin   |_______|_______|_______|_______|
 *                | | | | | | | | | | | | | | | | |                   |_______|_______|_______|_______|
 *
 * The twin is built for the first search that needs it, and then follows edits. The choice depends on nothing but the
 * search and the tree, so the same search always finds the same ids in the same order. */
#include "wide_bvh/wide_bvh.h"

/* The twin must spare half of the leaves, and this many more. */
enum { LEAST_SAVING = 16 };

#define MOST_SCALE 1e150

/* Of leaves in even columns and rows, how many a search meets that covers these parts of the width and height. */
static double leaves_met(double leaves, double columns, double across, double down) {
  return (across * columns + 1) * (down * leaves / columns + 1);
}

sp_wide *sp_wide_tree_for(sp_wide *wide, const sp_box *area) {
  double width = wide->width, height = wide->height;
  double leaves = wide->structure.items->count / (double)SP_LANES;
  sp_box part = sp_box_intersection(area, &wide->root_box);
  double across = sp_min(1, sp_box_width(&part) / width), down = sp_min(1, sp_box_height(&part) / height);
  double here = leaves_met(leaves, sp_max(1, sp_min(leaves, sqrt(leaves * width / height))), across, down);
  bool pays = across >= 0 && down >= 0 && here > 2 * leaves_met(leaves, sqrt(leaves), across, down) + LEAST_SAVING;
  if (!pays || wide->lacks_memory_for_twin) return wide;

  sp_wide *twin = wide->twin = wide->twin ? wide->twin : sp_alloc_zeroed(1, sizeof *twin);
  if (twin && !twin->structure.built) {
    twin->structure = wide->structure;
    twin->is_twin = true;
    twin->y_scale = sp_min(MOST_SCALE, width / height);
    twin->structure.built = sp_wide_build(&twin->structure);
  }
  wide->lacks_memory_for_twin = !twin || !twin->structure.built;
  return wide->lacks_memory_for_twin ? wide : twin;
}
