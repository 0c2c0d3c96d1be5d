import * as library from "spacepart";
import { worldSide } from "../scenes.mjs";

function boundsOf({ boxes }) {
  const side = worldSide(boxes.length / 4);
  return { minX: 0, minY: 0, maxX: side, maxY: side };
}

/** Makes each class of index for a uniform input. Only what has no default is set. */
export const makers = {
  SpatialIndex: () => new library.SpatialIndex(),
  Grid: (input) => new library.Grid({ cellSize: 20, bounds: boundsOf(input) }),
  SpatialHash: () => new library.SpatialHash({ cellSize: 20 }),
  Quadtree: (input) => new library.Quadtree({ bounds: boundsOf(input) }),
  Bvh: () => new library.Bvh(),
  WideBvh: () => new library.WideBvh(),
  DynamicBvh: () => new library.DynamicBvh(),
  KdTree: () => new library.KdTree(),
  SweepAndPrune: () => new library.SweepAndPrune(),
};
