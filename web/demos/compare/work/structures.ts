// The ten structures, with sizes chosen from the data as a careful programmer would, so that the comparison is fair.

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
} from "../../../lib/index.ts";
import { centerOf, clamp, type Point } from "../../../player/geometry.ts";
import { seededRandom } from "../../../player/random.ts";
import { boxOf, countOf, type Items, LARGEST, load, longerSide } from "../files/items.ts";

export const SEARCHES = 1000;
const [NEIGHBORS, NEIGHBORHOODS] = [8, 51];

export interface Plan {
  bounds: Box;
  /** Where the timed searches are made: on items, as in a game. */
  centers: Point[];
  /** A search this wide finds a handful of items. */
  radius: number;
  /** A hash has no empty cells to pay for, so its cells can suit the crowded places. */
  hashCell: number;
  /** A grid gets at most about one cell for each item. */
  gridCell: number;
  clustered: boolean;
}

const quantile = (values: number[], part: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))];

function neighborDistance(items: Items, centers: Point[]): number {
  using index = load(new SpatialIndex(), items);
  const distances = centers.slice(0, NEIGHBORHOODS).map(({ x, y }) => {
    const farthest = index.nearest(x, y, { k: NEIGHBORS }).at(-1) as number;
    return index.distanceTo(farthest, x, y);
  });
  return quantile(distances, 0.5);
}

export function makePlan(items: Items): Plan {
  const [{ bounds }, count, random] = [items, countOf(items), seededRandom(1)];
  const boxes = Array.from({ length: SEARCHES }, () => boxOf(items, Math.floor(random() * count)));
  const [centers, sizes] = [boxes.map(centerOf), boxes.map(longerSide)];
  const area = (bounds.maxX - bounds.minX) * (bounds.maxY - bounds.minY);
  const spacing = Math.max(Math.sqrt(area / count), longerSide(bounds) / count) || 1;
  const usable = (size: number) => clamp(Number(size.toPrecision(2)), 1 / LARGEST, LARGEST);

  const reach = neighborDistance(items, centers);
  const radius = usable(reach || spacing);
  const hashCell = usable(Math.max(radius, quantile(sizes, 0.9)));
  const gridCell = usable(Math.max(hashCell, spacing));
  // Evenly spread, the eighth neighbour is about 1.5 spacings away.
  const clustered = reach < 0.75 * spacing;
  return { bounds, centers, radius, hashCell, gridCell, clustered };
}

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
export const LECTURE: StructureName[] = ["brute-force", "grid", "quadtree", "bvh"];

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
