import type { Demo } from "../player/index.ts";
import { boxCollision } from "./aabb/index.ts";
import { blockmap } from "./blockmap/index.ts";
import { boids } from "./boids/index.ts";
import { bullets } from "./bullets/index.ts";
import { bvh } from "./bvh/index.ts";
import { cells } from "./cells/index.ts";
import { compare } from "./compare/index.ts";
import { dynamicBvh } from "./dynamic-bvh/index.ts";
import { grid } from "./grid/index.ts";
import { kdTree } from "./kd-tree/index.ts";
import { lod } from "./lod/index.ts";
import { octree } from "./octree/index.ts";
import { poisson } from "./poisson/index.ts";
import { quadtree } from "./quadtree/index.ts";
import { slab } from "./slab/index.ts";
import { sweep } from "./sweep/index.ts";

/** The page shows each group's demos in this order. */
export const DEMOS: readonly Demo[] = [
  // main
  grid,
  quadtree,
  bvh,
  // grids
  cells,
  blockmap,
  // trees
  slab,
  dynamicBvh,
  kdTree,
  sweep,
  lod,
  octree,
  // choosing
  bullets,
  boids,
  compare,
  // collision
  boxCollision,
  // placement
  poisson,
];
