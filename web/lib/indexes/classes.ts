// The index classes. Each checks its options and names its C constructor; BaseIndex does the rest.

import { type Box, writeBox } from "../box.ts";
import {
  checkBoolean,
  checkBox,
  checkCellSize,
  checkChoice,
  checkInteger,
  checkOptions,
  checkRange,
} from "../checks.ts";
import { type Exports, SP_MAX_GRID_CELLS, SP_MAX_QUADTREE_DEPTH, sp_status } from "../wasm/bindings.ts";
import { type Pointer, readInt32, scratch, succeed, wasm } from "../wasm/instance.ts";
import { STATE } from "../wasm/owner.ts";
import { BaseIndex } from "./base-index.ts";
import { IndexHandle } from "./handle.ts";

function create(name: string, call: (c: Exports, created: Pointer) => number, bytes?: number): IndexHandle {
  succeed(call(wasm(), scratch()));
  return new IndexHandle(name, readInt32(scratch()), bytes);
}

/** Writes the box beside the place where `create` receives its pointer. */
const passBox = (box: Box): Pointer => writeBox(scratch() + 8, box);

/** The one to pick: it chooses structure and sizes from the data. */
export class SpatialIndex extends BaseIndex {
  constructor(options: Record<string, never> = {}) {
    checkOptions("SpatialIndex", options, []);
    super(create("SpatialIndex", (c, created) => c.sp_spatial_index_create(created)));
  }
}

/** Every item against every item. */
export class BruteForce extends BaseIndex {
  constructor(options: Record<string, never> = {}) {
    checkOptions("BruteForce", options, []);
    super(create("BruteForce", (c, created) => c.sp_brute_force_create(created)));
  }
}

export interface GridOptions {
  cellSize: number;
  bounds: Box;
}

function createGrid(cellSize: number, bounds: Box): IndexHandle {
  const columns = Math.max(1, Math.ceil((bounds.maxX - bounds.minX) / cellSize));
  const rows = Math.max(1, Math.ceil((bounds.maxY - bounds.minY) / cellSize));
  const call = (c: Exports, created: Pointer) => {
    const status = c.sp_grid_create(created, cellSize, passBox(bounds));
    if (status !== sp_status.SP_TOO_MANY_CELLS) return status;
    throw new RangeError(
      `cellSize ${cellSize} divides these bounds into ${columns} × ${rows} cells, but a Grid's limit is 2^26 (67,108,864). ` +
        "Use a larger cellSize, or a SpatialHash.",
    );
  };
  return create("Grid", call, 4 * Math.min(columns * rows, SP_MAX_GRID_CELLS));
}

/** Equal cells in an array. Items outside `bounds` belong to the nearest cell. */
export class Grid extends BaseIndex {
  constructor(options: GridOptions) {
    checkOptions("Grid", options, ["cellSize", "bounds"]);
    const { cellSize, bounds } = options;
    checkCellSize("cellSize", cellSize);
    super(createGrid(cellSize, checkBox("bounds", bounds)));
  }
}

export interface SpatialHashOptions {
  cellSize: number;
}

/** Equal cells in a hash table, without bounds. */
export class SpatialHash extends BaseIndex {
  constructor(options: SpatialHashOptions) {
    checkOptions("SpatialHash", options, ["cellSize"]);
    const { cellSize } = options;
    checkCellSize("cellSize", cellSize);
    super(create("SpatialHash", (c, created) => c.sp_spatial_hash_create(created, cellSize)));
  }
}

export interface QuadtreeOptions {
  bounds: Box;
  /** A square splits when it gets more items than this. Default 4. */
  capacity?: number;
  /** Default 8. */
  maxDepth?: number;
}

/** Splits a square in four when it is full, and merges squares that have emptied. */
export class Quadtree extends BaseIndex {
  constructor(options: QuadtreeOptions) {
    checkOptions("Quadtree", options, ["bounds", "capacity", "maxDepth"]);
    const { capacity = 4, maxDepth = 8 } = options;
    const bounds = checkBox("bounds", options.bounds);
    checkInteger("capacity", capacity, 1);
    checkInteger("maxDepth", maxDepth, 0, SP_MAX_QUADTREE_DEPTH);
    super(create("Quadtree", (c, created) => c.sp_quadtree_create(created, passBox(bounds), capacity, maxDepth)));
  }
}

export interface BvhOptions {
  /** Default 2. */
  leafSize?: number;
  /** With true, moves keep the tree's shape and only adjust its boxes. Default false. */
  refit?: boolean;
}

/** A binary tree of boxes, split at the median. */
export class Bvh extends BaseIndex {
  constructor(options: BvhOptions = {}) {
    checkOptions("Bvh", options, ["leafSize", "refit"]);
    const { leafSize = 2, refit = false } = options;
    checkInteger("leafSize", leafSize, 1);
    checkBoolean("refit", refit);
    super(create("Bvh", (c, created) => c.sp_bvh_create(created, leafSize, refit)));
  }
}

/** A tree with eight children to a node, tested together with SIMD. */
export class WideBvh extends BaseIndex {
  constructor(options: Record<string, never> = {}) {
    checkOptions("WideBvh", options, []);
    super(create("WideBvh", (c, created) => c.sp_wide_bvh_create(created)));
  }
}

export interface DynamicBvhOptions {
  /** How far a fat box reaches past its item on every side. Default 0.1. */
  margin?: number;
  /** How many more steps like the last one a fat box makes room for. Default 4. */
  prediction?: number;
}

/** A balanced tree of fat boxes, which changes only when an item leaves its own. */
export class DynamicBvh extends BaseIndex {
  constructor(options: DynamicBvhOptions = {}) {
    checkOptions("DynamicBvh", options, ["margin", "prediction"]);
    const { margin = 0.1, prediction = 4 } = options;
    checkRange("margin", margin, 0);
    checkRange("prediction", prediction, 0);
    super(create("DynamicBvh", (c, created) => c.sp_dynamic_bvh_create(created, margin, prediction)));
  }

  /** How many moves so far have needed a new fat box. */
  get reinsertions(): number {
    return wasm().sp_dynamic_bvh_reinsertions(this[STATE]().pointer);
  }
}

export interface KdTreeOptions {
  /** Default 8. */
  leafSize?: number;
}

/** Median splits, across x and y in turn. */
export class KdTree extends BaseIndex {
  constructor(options: KdTreeOptions = {}) {
    checkOptions("KdTree", options, ["leafSize"]);
    const { leafSize = 8 } = options;
    checkInteger("leafSize", leafSize, 1);
    super(create("KdTree", (c, created) => c.sp_kd_tree_create(created, leafSize)));
  }
}

export interface SweepAndPruneOptions {
  /** Default "x". */
  axis?: "x" | "y";
}

/** Items sorted on one axis, starting from the last frame's order. */
export class SweepAndPrune extends BaseIndex {
  constructor(options: SweepAndPruneOptions = {}) {
    checkOptions("SweepAndPrune", options, ["axis"]);
    const { axis = "x" } = options;
    const choice = checkChoice("axis", axis, ["x", "y"]);
    super(create("SweepAndPrune", (c, created) => c.sp_sweep_and_prune_create(created, choice)));
  }
}
