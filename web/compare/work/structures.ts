import { type Items, LARGEST, load, longerSide } from "../../files/items.ts";
import {
  type Box,
  BruteForce,
  Bvh,
  DynamicBvh,
  Grid,
  type Index,
  KdTree,
  Quadtree,
  SpatialHash,
  SpatialIndex,
  SweepAndPrune,
  WideBvh,
} from "../../lib/index.ts";
import type { Plan } from "./plan.ts";

function squareFrom(box: Box): Box {
  const reach = (min: number, max: number) => Math.min(LARGEST, Math.max(max, min + longerSide(box)));
  return { ...box, maxX: reach(box.minX, box.maxX), maxY: reach(box.minY, box.maxY) };
}

const MAKERS = {
  "brute-force": () => new BruteForce(),
  grid: ({ gridCell, bounds }) => new Grid({ cellSize: gridCell, bounds }),
  "spatial-hash": ({ hashCell }) => new SpatialHash({ cellSize: hashCell }),
  "sweep-and-prune": ({ bounds }) =>
    new SweepAndPrune({ axis: bounds.maxX - bounds.minX === longerSide(bounds) ? "x" : "y" }),
  quadtree: ({ bounds }) => new Quadtree({ bounds: squareFrom(bounds), capacity: 8, maxDepth: 24 }),
  "kd-tree": () => new KdTree(),
  bvh: () => new Bvh(),
  "dynamic-bvh": ({ radius }) => new DynamicBvh({ margin: radius / 20 }),
  "wide-bvh": () => new WideBvh(),
  "spatial-index": () => new SpatialIndex(),
} satisfies Record<string, (plan: Plan) => Index>;

export type StructureName = keyof typeof MAKERS;
export const STRUCTURES = Object.keys(MAKERS) as StructureName[];

export function build(name: StructureName, plan: Plan, items: Omit<Items, "bounds">): Index {
  const index = MAKERS[name](plan);
  try {
    // A structure is built at its first query, so one is made where it finds nothing.
    load(index, items).searchBox(-LARGEST, -LARGEST, -LARGEST, -LARGEST);
    return index;
  } catch (error) {
    index.dispose();
    throw error;
  }
}
