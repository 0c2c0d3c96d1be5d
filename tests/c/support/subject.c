#include "support/subject.h"

static double choose_length(choices *from, double least) { return sp_max(fabs(choose_number(from)), least); }

static int32_t choose_count(choices *from) {
  static const int32_t counts[] = {1, 1, 2, 2, 3, 4, 8, INT32_MAX};
  return counts[choose(from, sizeof counts / sizeof *counts)];
}

static sp_box choose_bounds(choices *from) {
  double numbers[4];
  choose_shape(from, SP_BOX, numbers);
  double end = sp_min(from->origin + from->spacing * choose(from, 33), SP_MAX_COORDINATE);
  return choose(from, 4) == 3 ? sp_bounds_of(SP_BOX, numbers) : (sp_box){from->origin, from->origin, end, end};
}

/* Large grids behave no differently, and only slow the tests down. */
static sp_status create_grid(sp_index **created, choices *from) {
  sp_box bounds = choose_bounds(from);
  return sp_grid_create(created, sp_max(from->spacing, sp_box_half_perimeter(&bounds) / 200), &bounds);
}

static sp_status create_quadtree(sp_index **created, choices *from) {
  sp_box bounds = choose_bounds(from);
  int32_t capacity = choose_count(from);
  return sp_quadtree_create(created, &bounds, capacity,
                            SP_MAX_QUADTREE_DEPTH - choose(from, SP_MAX_QUADTREE_DEPTH + 1));
}

static sp_status create_dynamic_bvh(sp_index **created, choices *from) {
  double margin = choose_length(from, 0);
  return sp_dynamic_bvh_create(created, margin, choose_length(from, 0));
}

sp_status subject_create(subject *created, index_kind kind, choices *from) {
  from->spacing = choose(from, 2) ? choose_length(from, SP_MIN_CELL_SIZE) : 1 + choose(from, 8);
  from->origin = kind != SPATIAL_HASH && choose(from, 2) ? choose_number(from) : 0;
  *created = (subject){.kind = kind, .leaf_size = kind == BVH || kind == KD_TREE ? choose_count(from) : 1};
  sp_index **index = &created->index;
  switch (kind) {
  case SPATIAL_INDEX:
    return sp_spatial_index_create(index);
  case GRID:
    return create_grid(index, from);
  case SPATIAL_HASH:
    return sp_spatial_hash_create(index, from->spacing);
  case QUADTREE:
    return create_quadtree(index, from);
  case BVH:
    return sp_bvh_create(index, created->leaf_size, choose(from, 2));
  case WIDE_BVH:
    return sp_wide_bvh_create(index);
  case DYNAMIC_BVH:
    return create_dynamic_bvh(index, from);
  case KD_TREE:
    return sp_kd_tree_create(index, created->leaf_size);
  case SWEEP_AND_PRUNE:
    return sp_sweep_and_prune_create(index, (sp_axis)choose(from, 2));
  default:
    return sp_brute_force_create(index);
  }
}
