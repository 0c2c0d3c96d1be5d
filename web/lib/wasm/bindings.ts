// Generated from c/spacepart.h by ./build.sh; do not edit. 2687453621dae33bef9c783428efcf38
export interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  sp_status_name(status: number): number;
  sp_alloc(bytes: number): number;
  sp_free(memory: number): void;
  sp_cell_of(coordinate: number, cell_size: number): number;
  sp_spatial_index_create(created: number): number;
  sp_brute_force_create(created: number): number;
  sp_grid_create(created: number, cell_size: number, bounds: number): number;
  sp_spatial_hash_create(created: number, cell_size: number): number;
  sp_quadtree_create(created: number, bounds: number, capacity: number, max_depth: number): number;
  sp_bvh_create(created: number, leaf_size: number, refit: boolean): number;
  sp_wide_bvh_create(created: number): number;
  sp_dynamic_bvh_create(created: number, margin: number, prediction: number): number;
  sp_kd_tree_create(created: number, leaf_size: number): number;
  sp_sweep_and_prune_create(created: number, axis: number): number;
  sp_index_destroy(index: number): void;
  sp_dynamic_bvh_reinsertions(index: number): number;
  sp_index_set_point(index: number, id: number, x: number, y: number): number;
  sp_index_set_box(index: number, id: number, min_x: number, min_y: number, max_x: number, max_y: number): number;
  sp_index_set_circle(index: number, id: number, x: number, y: number, radius: number): number;
  sp_index_set_segment(index: number, id: number, x0: number, y0: number, x1: number, y1: number): number;
  sp_index_load(index: number, kind: number, numbers: number, count: number): number;
  sp_index_adopt(index: number, kind: number, numbers: number, count: number, ids: number, groups: number): number;
  sp_find_bad_shape(kind: number, numbers: number, count: number): number;
  sp_index_set_group(index: number, id: number, group: number): number;
  sp_index_group_of(index: number, id: number, group: number): number;
  sp_index_delete(index: number, id: number): number;
  sp_index_clear(index: number): number;
  sp_index_has(index: number, id: number): number;
  sp_index_size(index: number): number;
  sp_index_get(index: number, id: number, numbers: number): number;
  sp_index_distance_to(index: number, id: number, x: number, y: number, distance: number): number;
  sp_index_closest_point(index: number, id: number, x: number, y: number, point: number): number;
  sp_index_list_ids(index: number, ids: number): number;
  sp_index_bounds(index: number, bounds: number): number;
  sp_index_byte_count(index: number): number;
  sp_index_to_bytes(index: number, bytes: number): number;
  sp_index_load_bytes(index: number, bytes: number, byte_count: number): number;
  sp_index_answer(index: number): number;
  sp_index_search_box(index: number, min_x: number, min_y: number, max_x: number, max_y: number, options: number): number;
  sp_index_search_circle(index: number, x: number, y: number, radius: number, options: number): number;
  sp_index_search_polygon(index: number, xy: number, corners: number, options: number): number;
  sp_index_nearest(index: number, x: number, y: number, k: number, max_distance: number, options: number): number;
  sp_index_nearest_each(index: number, xy: number, count: number, k: number, max_distance: number, except: number, options: number, ids: number, distances: number): number;
  sp_index_raycast(index: number, x0: number, y0: number, x1: number, y1: number, k: number, options: number): number;
  sp_index_pairs_with(index: number, other: number, options: number): number;
  sp_index_pairs(index: number, touching: boolean): number;
  sp_index_pair_ids(index: number): number;
  sp_index_count_pairs(index: number, options: number): number;
  sp_diff_pairs(before: number, before_count: number, after: number, after_count: number, changes: number): number;
  sp_index_list_nodes(index: number, view: number): number;
  sp_index_set_tracing(index: number, queries: boolean, changes: boolean): void;
  sp_aabb_from_rect(box: number, x: number, y: number, width: number, height: number): number;
  sp_aabb_from_center(box: number, x: number, y: number, half_width: number, half_height: number): number;
  sp_aabb_to_rect(box: number, rect: number): void;
  sp_aabb_to_center(box: number, center: number): void;
  sp_aabb_normalize(box: number): void;
  sp_aabb_rotate(box: number, cosine: number, sine: number): number;
  sp_aabb_overlaps(a: number, b: number): number;
  sp_aabb_separate(a: number, b: number, axis: number, share: number, push: number): number;
  sp_aabb_settle(boxes: number, count: number, fixed: number, fixed_count: number, iterations: number): number;
  sp_aabb_sweep(box: number, dx: number, dy: number, obstacle: number, hit: number): number;
  sp_aabb_raycast(box: number, x0: number, y0: number, x1: number, y1: number, slabs: number): number;
  sp_tile_map_create(created: number, columns: number, rows: number, tile_size: number, x: number, y: number): number;
  sp_tile_map_destroy(map: number): void;
  sp_tile_map_tiles(map: number): number;
  sp_tile_map_range(map: number, box: number, range: number): number;
  sp_tile_map_raycast(map: number, x0: number, y0: number, x1: number, y1: number, options: number): number;
  sp_tile_map_answer(map: number): number;
  sp_index_move(index: number, move: number, options: number): number;
  sp_tile_map_move(map: number, move: number, options: number): number;
  sp_poisson_create(created: number, options: number): number;
  sp_poisson_destroy(sampler: number): void;
  sp_poisson_step(sampler: number): number;
  sp_poisson_run(sampler: number): number;
  sp_poisson_state_of(sampler: number): number;
  sp_place(points: number, count: number, wanted: number, seed: number): number;
  sp_lod_tiles(bounds: number, x: number, y: number, max_depth: number, detail: number, tiles: number, capacity: number): number;
  sp_octree_create(created: number, bounds: number, capacity: number, max_depth: number): number;
  sp_octree_destroy(tree: number): void;
  sp_octree_set_point(tree: number, id: number, x: number, y: number, z: number): number;
  sp_octree_delete(tree: number, id: number): number;
  sp_octree_clear(tree: number): void;
  sp_octree_get(tree: number, id: number): number;
  sp_octree_size(tree: number): number;
  sp_octree_search_box(tree: number, box: number): number;
  sp_octree_search_sphere(tree: number, x: number, y: number, z: number, radius: number): number;
  sp_octree_list_nodes(tree: number): number;
  sp_octree_set_tracing(tree: number, on: boolean): void;
  sp_octree_answer(tree: number): number;
}

// The byte offset of each field, and the size of the whole.
export enum sp_box { min_x = 0, min_y = 8, max_x = 16, max_y = 24, SIZE = 32 }
export enum sp_hit { t = 0, x = 8, y = 16, normal_x = 24, normal_y = 32, id = 40, overlap = 44, SIZE = 48 }
export enum sp_stats { nodes_entered = 0, nodes_pruned = 8, items_tested = 16, SIZE = 24 }
export enum sp_node { box = 0, min_z = 32, max_z = 40, depth = 48, parent = 52, first_id = 56, id_count = 60, leaf = 64, SIZE = 72 }
export enum sp_step { box = 0, min_z = 32, max_z = 40, key = 48, limit = 56, at = 64, type = 72, depth = 76, node = 80, axis = 84, id = 88, other = 92, hit = 96, SIZE = 104 }
export enum sp_trace { steps = 0, count = 4, truncated = 8, SIZE = 12 }
export enum sp_answer { ids = 0, hits = 4, nodes = 8, stats = 12, trace = 16, SIZE = 20 }
export enum sp_mask { on = 0, bits = 4, SIZE = 8 }
export enum sp_optional_id { on = 0, id = 4, SIZE = 8 }
export enum sp_options { mask = 0, except = 8, filter = 16, distance = 20, context = 24, sorted = 28, fill_rule = 32, search_limit = 36, ray_radius = 40, pair_distance = 48, other_mask = 56, strict = 64, SIZE = 72 }
export enum sp_pair_changes { began = 0, ended = 4, began_count = 8, ended_count = 12, SIZE = 16 }
export enum sp_push { normal_x = 0, normal_y = 8, depth = 16, SIZE = 24 }
export enum sp_slabs { x_enter = 0, x_exit = 8, y_enter = 16, y_exit = 24, enter = 32, exit = 40, SIZE = 48 }
export enum sp_tile_range { min_column = 0, min_row = 4, max_column = 8, max_row = 12, SIZE = 16 }
export enum sp_move { box = 0, radius = 32, dx = 40, dy = 48, restitution = 56, response = 64, respond = 68, context = 72, SIZE = 80 }
export enum sp_poisson_options { width = 0, height = 8, radius = 16, seed = 24, tries = 32, existing_count = 36, existing = 40, wrap = 44, room_at = 48, context = 52, SIZE = 56 }
export enum sp_poisson_source { x = 0, y = 8, radius = 16, SIZE = 24 }
export enum sp_poisson_state { x = 0, y = 8, from = 16, cell_size = 40, points = 48, active = 52, count = 56, active_count = 60, SIZE = 64 }
export enum sp_lod_tile { box = 0, z = 32, x = 36, y = 40, SIZE = 48 }
export enum sp_box3 { min = 0, max = 24, SIZE = 48 }

export enum sp_status { SP_OK = 0, SP_BAD_NUMBER = -1, SP_INVERTED_BOX = -2, SP_NEGATIVE_SIZE = -3, SP_BAD_ID = -4, SP_BAD_OPTION = -5, SP_NOT_FOUND = -6, SP_BUSY = -7, SP_NO_MEMORY = -8, SP_TOO_MANY_CELLS = -9, SP_TOO_MANY_PAIRS = -10, SP_TOO_MANY_POINTS = -11, SP_TOO_MANY_TILES = -12, SP_REPEATED_ID = -13, SP_FOREIGN_BYTES = -14, SP_NEWER_BYTES = -15, SP_CUT_BYTES = -16, SP_DAMAGED_BYTES = -17, SP_TOO_MANY_NODES = -18, SP_TOO_MANY_WALLS = -19, SP_TOO_MANY_NEIGHBORS = -20, SP_BAD_DISTANCE = -21 }
export enum sp_axis { SP_AXIS_X = 0, SP_AXIS_Y = 1 }
export enum sp_shape_kind { SP_POINT = 0, SP_BOX = 1, SP_CIRCLE = 2, SP_SEGMENT = 3 }
export enum sp_step_type { SP_STEP_ENTER = 0, SP_STEP_PRUNE = 1, SP_STEP_TEST = 2, SP_STEP_DESCEND = 3, SP_STEP_FILE = 4, SP_STEP_SPLIT = 5, SP_STEP_MERGE = 6 }
export enum sp_fill_rule { SP_EVEN_ODD = 0, SP_NONZERO = 1 }
export enum sp_push_axis { SP_PUSH_X = 0, SP_PUSH_Y = 1, SP_PUSH_LEAST = 2 }
export enum sp_response { SP_SLIDE = 0, SP_BOUNCE = 1, SP_STOP = 2, SP_CROSS = 3, SP_IGNORE = 4 }
export enum sp_fate { SP_FATE_PLACED = 0, SP_FATE_OUTSIDE = 1, SP_FATE_TOO_CLOSE = 2, SP_FATE_MASKED = 3, SP_FATE_DONE = 4 }

export const SP_MAX_COORDINATE = 1e100;
export const SP_MAX_GRID_CELLS = (1 << 26);
export const SP_MAX_LISTED_NEIGHBORS = 50000000;
export const SP_MAX_LISTED_NODES = 2000000;
export const SP_MAX_LISTED_PAIRS = 50000000;
export const SP_MAX_LOD_DEPTH = 30;
export const SP_MAX_LOD_TILES = (1 << 20);
export const SP_MAX_MOVE_WALLS = 1000000;
export const SP_MAX_POISSON_POINTS = 20000000;
export const SP_MAX_POISSON_TRIES = 10000;
export const SP_MAX_QUADTREE_DEPTH = 64;
export const SP_MAX_TILE_OFFSET = 1e14;
export const SP_MAX_TRACE_STEPS = 250000;
export const SP_MIN_CELL_SIZE = 1e-100;

export const BUILD = "3e9073442422";
export const RELAY_MODULE = "AGFzbQEAAAABHQRgAn9/AX9gAn9/AXxgBH9/fHwBf2AEf3x8fwF8AhEEAAAAAAAAAAEAAAACAAAAAwcdBAN/f38AAAN/f3wAAQV/f3x8fwACBX98fH98AAMAJRhzcGFjZXBhcnQtY2FsbGJhY2tzLndhc20zZTkwNzM0NDI0MjI=";
