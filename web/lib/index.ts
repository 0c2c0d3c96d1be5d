export type { Box } from "./box.ts";
export { aabb, type SeparateOptions, type Separation, type SettleOptions, type Slabs } from "./collision/aabb.ts";
export type { CircleMove, Move, MoveHit, MoveOptions } from "./collision/move.ts";
export { type TileHit, TileMap, type TileMapOptions, type TileRange } from "./collision/tile-map.ts";
export type { BaseIndex as Index } from "./indexes/base-index.ts";
export type { Box3 } from "./indexes/box3.ts";
export { cellOf } from "./indexes/cells.ts";
export type {
  BvhOptions,
  DynamicBvhOptions,
  GridOptions,
  KdTreeOptions,
  QuadtreeOptions,
  SpatialHashOptions,
  SweepAndPruneOptions,
} from "./indexes/classes.ts";
export {
  BruteForce,
  Bvh,
  DynamicBvh,
  Grid,
  KdTree,
  Quadtree,
  SpatialHash,
  SpatialIndex,
  SweepAndPrune,
  WideBvh,
} from "./indexes/classes.ts";
export { diffPairs, type PairChanges } from "./indexes/diff-pairs.ts";
export type { LoadOptions } from "./indexes/load.ts";
export type { NearestEachOptions, Neighbors } from "./indexes/nearest-each.ts";
export { Octree, type OctreeNode, type OctreeOptions, type OctreeStep, type OctreeTrace } from "./indexes/octree.ts";
export type {
  NearestOptions,
  PairOptions,
  PairsWithOptions,
  PolygonOptions,
  RaycastOptions,
  SearchOptions,
} from "./indexes/query-arguments.ts";
export type { Hit, IndexNode, Stats } from "./indexes/results.ts";
export type { Shape } from "./indexes/shapes.ts";
export type { ChangeStep, Trace, TraceOptions, TraceStep } from "./indexes/tracer.ts";
export { type LodOptions, type LodTile, lodTiles } from "./placement/lod.ts";
export { place } from "./placement/place.ts";
export { type PoissonOptions, PoissonSampler, type PoissonStep, poissonDisc } from "./placement/poisson.ts";
export type { Distance, Filter } from "./wasm/callbacks.ts";
