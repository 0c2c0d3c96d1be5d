export { aabb, type SeparateOptions, type Separation, type SettleOptions, type Slabs } from "./aabb.ts";
export type { BaseIndex as Index } from "./base-index.ts";
export type { Box } from "./box.ts";
export type { Box3 } from "./box3.ts";
export { cellOf } from "./cells.ts";
export type { Filter } from "./handle.ts";
export type {
  BvhOptions,
  DynamicBvhOptions,
  GridOptions,
  KdTreeOptions,
  QuadtreeOptions,
  SpatialHashOptions,
  SweepAndPruneOptions,
} from "./indexes.ts";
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
} from "./indexes.ts";
export { type LodOptions, type LodTile, lodTiles } from "./lod.ts";
export type { Move, MoveHit, MoveOptions } from "./move.ts";
export { Octree, type OctreeNode, type OctreeOptions, type OctreeStep, type OctreeTrace } from "./octree.ts";
export { place } from "./place.ts";
export { type PoissonOptions, PoissonSampler, type PoissonStep, poissonDisc } from "./poisson.ts";
export type { NearestOptions, PairOptions, RaycastOptions } from "./query-arguments.ts";
export type { Hit, IndexNode, Stats, Trace, TraceStep } from "./results.ts";
export type { Shape } from "./shapes.ts";
export { type TileHit, TileMap, type TileMapOptions, type TileRange } from "./tile-map.ts";
