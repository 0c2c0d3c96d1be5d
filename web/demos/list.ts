import type { Demo } from "../player/index.ts";
import { boxCollision } from "./aabb/demo.ts";
import { blockmap } from "./blockmap/demo.ts";
import { boids } from "./boids/demo.ts";
import { bullets } from "./bullets/demo.ts";
import { bvh } from "./bvh/demo.ts";
import { cells } from "./cells/demo.ts";
import { compare } from "./compare/demo.ts";
import { dynamicBvh } from "./dynamic-bvh/demo.ts";
import { formula } from "./formula/demo.ts";
import { grid } from "./grid/demo.ts";
import { hash } from "./hash/demo.ts";
import { kdTree } from "./kd-tree/demo.ts";
import { lab } from "./lab/demo.ts";
import { lod } from "./lod/demo.ts";
import { octree } from "./octree/demo.ts";
import { poisson } from "./poisson/demo.ts";
import { quadtree } from "./quadtree/demo.ts";
import { quiz } from "./quiz/demo.ts";
import { sideBySide } from "./side-by-side/demo.ts";
import { slab } from "./slab/demo.ts";
import { sweep } from "./sweep/demo.ts";

/** The page shows each group's demos in this order. */
export const DEMOS: readonly Demo[] = [
  // main
  grid,
  quadtree,
  bvh,
  // grids
  cells,
  hash,
  blockmap,
  // trees
  slab,
  dynamicBvh,
  kdTree,
  sweep,
  lod,
  octree,
  // choosing
  sideBySide,
  bullets,
  boids,
  compare,
  // exercises
  formula,
  quiz,
  lab,
  // collision
  boxCollision,
  // placement
  poisson,
];
