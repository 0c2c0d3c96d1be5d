/* Level of detail: a quadtree that is split by distance from a camera instead of by what it holds.
 * Tile z/x/y has the children (z + 1, 2x or 2x + 1, 2y or 2y + 1), which share its midlines and so cover it once. */
#include "geometry/box.h"

static bool is_near(const sp_box *box, double x, double y, double detail) {
  double reach = detail * sp_max(sp_box_width(box), sp_box_height(box));
  return sp_box_distance(box, x, y) < reach;
}

static sp_lod_tile child_of(const sp_lod_tile *tile, int32_t quadrant) {
  sp_box box = sp_box_quadrant(&tile->box, quadrant);
  return (sp_lod_tile){box, tile->z + 1, 2 * tile->x + quadrant % 2, 2 * tile->y + quadrant / 2};
}

int32_t sp_lod_tiles(const sp_box *bounds, double x, double y, int32_t max_depth, double detail, sp_lod_tile *tiles,
                     int32_t capacity) {
  sp_status status = sp_is_point(x, y) ? sp_box_check(bounds) : SP_BAD_NUMBER;
  if (status != SP_OK) return status;
  if (max_depth < 0 || max_depth > SP_MAX_LOD_DEPTH || !(detail >= 0)) return SP_BAD_OPTION;
  sp_lod_tile waiting[3 * SP_MAX_LOD_DEPTH + 1];
  waiting[0] = (sp_lod_tile){*bounds, 0, 0, 0};
  int32_t count = 0;
  for (int32_t top = 1; top > 0;) {
    sp_lod_tile tile = waiting[--top];
    if (tile.z < max_depth && is_near(&tile.box, x, y, detail)) {
      for (int quadrant = 3; quadrant >= 0; quadrant--) waiting[top++] = child_of(&tile, quadrant);
      continue;
    }
    if (count == SP_MAX_LOD_TILES) return SP_TOO_MANY_TILES;
    if (count < capacity) tiles[count] = tile;
    count++;
  }
  return count;
}
