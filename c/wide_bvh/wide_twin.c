/* Data whose axes are in different units, such as times and prices, lies in a long thin strip. A tree of square nodes
 * then cuts it only across. That is right for nearest and for square searches, but a search along the strip meets
 * nearly every leaf. No one tree suits both, so such a search gets a twin, whose nodes are square when measured in
 * quantiles. They follow the strip's proportions, and are thinner where its items are denser.
 *
 *     the tree   | | | | | | | | | | | | | | | | |        the twin   |_______|_______|_______|_______|
 *                | | | | | | | | | | | | | | | | |                   |_______|_______|_______|_______|
 *
 * The twin is built for the first search that needs it, and then follows edits. The choice depends on nothing but the
 * search and the tree, so the same search always finds the same ids in the same order. */
#include "wide_bvh/wide_bvh.h"

/* The twin must spare half of the leaves, and this many more. */
enum { LEAST_SAVING = 16 };
/* With squarer proportions than this, of the data or of the search, nothing is gained by a twin. */
enum { LOPSIDED = 4 };

/* Of leaves in even columns and rows, how many a search meets that covers these parts of the width and height. */
static double leaves_met(double leaves, double columns, double across, double down) {
  return (across * columns + 1) * (down * leaves / columns + 1);
}

/* Gives the tree a twin that has quantiles and is not built yet. False if the items lie in no strip. */
SP_COLD static bool find_strip(sp_wide *wide, int32_t leaves) {
  const sp_items *items = wide->structure.items;
  wide->aspect = leaves > 2 * LEAST_SAVING ? sp_typical_aspect(items->bounds, items->count) : 1;
  if (sp_max(wide->aspect, 1 / wide->aspect) < LOPSIDED) return false;
  if (!wide->twin) wide->twin = sp_alloc_zeroed(1, sizeof *wide->twin);
  if (!wide->twin) return false;
  wide->twin->is_twin = true;
  sp_free(wide->twin->quantiles.marks);
  wide->twin->quantiles = sp_quantiles_of(items->bounds, items->count, (int32_t)sqrt(leaves));
  return wide->twin->quantiles.marks != NULL;
}

static bool twin_pays(const sp_wide *wide, const sp_box *area, double leaves) {
  const sp_quantiles *quantiles = &wide->twin->quantiles;
  /* The search meets the items whose centres are this near to it. */
  const double *reach = quantiles->reach;
  sp_box near = {area->min_x - reach[0], area->min_y - reach[1], area->max_x + reach[0], area->max_y + reach[1]};
  sp_box part = sp_box_intersection(&near, &wide->root_box), ranks = sp_ranked_box(quantiles, &part);
  double across = sp_box_width(&ranks) / quantiles->parts, down = sp_box_height(&ranks) / quantiles->parts;
  double columns = sp_clamp(sqrt(leaves * sp_aspect_at(quantiles, &ranks)), 1, leaves);
  return leaves_met(leaves, columns, across, down) > 2 * leaves_met(leaves, sqrt(leaves), across, down) + LEAST_SAVING;
}

sp_wide *sp_wide_tree_for(sp_wide *wide, const sp_query *query) {
  int32_t leaves = wide->structure.items->count / SP_LANES;
  if (wide->aspect == 0) wide->may_use_twin = find_strip(wide, leaves);
  const sp_box *area = &query->shape.bounds;
  double width = sp_box_width(area), height = sp_box_height(area);
  if (!wide->may_use_twin || (wide->aspect > 1 ? width < LOPSIDED * height : height < LOPSIDED * width)) return wide;
  /* A ray's first hit is usually near, as in a long level. So it is worth a twin only where the leaves are in one row.
   */
  bool is_first_hit = sp_query_is_ray(query) && query->ranking.wanted == 1;
  if (is_first_hit && sp_max(wide->aspect, 1 / wide->aspect) < leaves) return wide;
  if (!sp_box_touches(area, &wide->root_box) || !twin_pays(wide, area, sp_max(1, leaves))) return wide;

  sp_wide *twin = wide->twin;
  if (!twin->structure.built) {
    twin->structure = wide->structure;
    wide->may_use_twin = twin->structure.built = sp_wide_build(&twin->structure);
  }
  twin->edits_since_search = 0;
  return wide->may_use_twin ? twin : wide;
}
