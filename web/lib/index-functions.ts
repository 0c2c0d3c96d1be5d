import type { Pointer } from "./wasm.ts";

/** The index functions of c/spacepart.h. A C bool is 0 or 1, and a filter is always the null pointer. */
export interface IndexFunctions {
  sp_cell_of(coordinate: number, cellSize: number): number;

  sp_spatial_index_create(created: Pointer): number;
  sp_brute_force_create(created: Pointer): number;
  sp_grid_create(created: Pointer, cellSize: number, bounds: Pointer): number;
  sp_spatial_hash_create(created: Pointer, cellSize: number): number;
  sp_quadtree_create(created: Pointer, bounds: Pointer, capacity: number, maxDepth: number): number;
  sp_bvh_create(created: Pointer, leafSize: number, refit: number): number;
  sp_wide_bvh_create(created: Pointer): number;
  sp_dynamic_bvh_create(created: Pointer, margin: number, prediction: number): number;
  sp_kd_tree_create(created: Pointer, leafSize: number): number;
  sp_sweep_and_prune_create(created: Pointer, axis: number): number;
  sp_index_destroy(index: Pointer): void;
  sp_dynamic_bvh_reinsertions(index: Pointer): number;

  sp_index_set_point(index: Pointer, id: number, x: number, y: number): number;
  sp_index_set_box(index: Pointer, id: number, minX: number, minY: number, maxX: number, maxY: number): number;
  sp_index_set_circle(index: Pointer, id: number, x: number, y: number, radius: number): number;
  sp_index_set_segment(index: Pointer, id: number, x0: number, y0: number, x1: number, y1: number): number;
  sp_index_adopt(index: Pointer, kind: number, numbers: Pointer, count: number): number;
  sp_find_bad_shape(kind: number, numbers: Pointer, count: number): number;
  sp_index_delete(index: Pointer, id: number): number;
  sp_index_clear(index: Pointer): number;
  sp_index_has(index: Pointer, id: number): number;
  sp_index_size(index: Pointer): number;
  sp_index_get(index: Pointer, id: number, numbers: Pointer): number;
  sp_index_distance_to(index: Pointer, id: number, x: number, y: number, distance: Pointer): number;

  sp_index_search_box(index: Pointer, minX: number, minY: number, maxX: number, maxY: number): number;
  sp_index_search_circle(index: Pointer, x: number, y: number, radius: number): number;
  sp_index_nearest(index: Pointer, x: number, y: number, k: number, maxDistance: number, filter: 0): number;
  sp_index_ids(index: Pointer): Pointer;
  sp_index_raycast(index: Pointer, x0: number, y0: number, x1: number, y1: number, k: number, filter: 0): number;
  sp_index_hits(index: Pointer): Pointer;
  sp_index_pairs(index: Pointer, touching: number): number;
  sp_index_pairs_with(index: Pointer, other: Pointer, touching: number): number;
  sp_index_pair_ids(index: Pointer): Pointer;
  sp_index_count_pairs(index: Pointer, touching: number): number;

  sp_index_stats(index: Pointer): Pointer;
  sp_index_list_nodes(index: Pointer): number;
  sp_index_nodes(index: Pointer): Pointer;
  sp_index_node_ids(index: Pointer): Pointer;
  sp_index_set_tracing(index: Pointer, on: number): void;
  sp_index_trace(index: Pointer): Pointer;
}
