import type { TreeNode } from "../../player/index.ts";
import type { Balls } from "./balls.ts";
import type { Neighborhood } from "./neighborhood.ts";

/** The steps before the walk through the neighbouring cells. */
export const FILED = 1;
export const LOCATED = 2;

/** What the library said about one frame. */
export interface Frame {
  balls: Balls;
  pairs: Uint32Array;
  tests: number;
  bruteForceTests: number;
  /** Undefined for brute force. */
  grid?: {
    occupied: TreeNode[];
    /** Cut short at the current step. */
    near: Neighborhood;
    /** x0, y0, x1, y1 of each touching pair whose cells are not neighbours. */
    beyondReach: number[];
    /** Undefined when the whole picture is shown. */
    step: number | undefined;
  };
}

export const candidatesOf = (near: Neighborhood): number[] => near.cells.flatMap((cell) => cell.ids);
