// Sizes for each structure, chosen from the data as a careful programmer would, so that the comparison is fair.

import { boxOf, countOf, type Items, LARGEST, load, longerSide } from "../../files/items.ts";
import { type Box, SpatialIndex } from "../../lib/index.ts";
import { centerOf, clamp } from "../../player/geometry.ts";
import { seededRandom } from "../../player/random.ts";

export const SEARCHES = 1000;
const PROBES = 51;
const NEIGHBORS = 8;
/** Too few to tell how they are spread. */
const FEW = 4 * NEIGHBORS;

export interface Plan {
  bounds: Box;
  /** Where the timed searches are made: on items, as in a game. */
  centers: { x: number; y: number }[];
  /** A search this wide finds a handful of items. */
  radius: number;
  /** A hash has no empty cells to pay for, so its cells can suit the crowded places. */
  hashCell: number;
  /** A grid gets at most about one cell for each item. */
  gridCell: number;
  character: "few" | "even" | "clustered" | "mixed";
}

const quantile = (values: number[], part: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))];

function neighborDistance(items: Items, centers: Plan["centers"]): number {
  const index = load(new SpatialIndex(), items);
  const distances = centers.slice(0, PROBES).map(({ x, y }) => {
    const farthest = index.nearest(x, y, { k: NEIGHBORS }).at(-1) as number;
    return index.distanceTo(farthest, x, y);
  });
  index.dispose();
  return quantile(distances, 0.5);
}

export function makePlan(items: Items): Plan {
  const { bounds } = items;
  const count = countOf(items);
  const random = seededRandom(1);
  const boxes = Array.from({ length: SEARCHES }, () => boxOf(items, Math.floor(random() * count)));
  const [centers, sizes] = [boxes.map(centerOf), boxes.map(longerSide)];
  const area = (bounds.maxX - bounds.minX) * (bounds.maxY - bounds.minY);
  const spacing = Math.max(Math.sqrt(area / count), longerSide(bounds) / count) || 1;
  const usable = (size: number) => clamp(Number(size.toPrecision(2)), 1 / LARGEST, LARGEST);

  const reach = neighborDistance(items, centers);
  const radius = usable(reach || spacing);
  const hashCell = usable(Math.max(radius, quantile(sizes, 0.9)));
  const isMixed = quantile(sizes, 0.99) > 5 * quantile(sizes, 0.5);
  // Evenly spread, the eighth neighbour is about 1.5 spacings away.
  const character = count <= FEW ? "few" : isMixed ? "mixed" : reach < 0.75 * spacing ? "clustered" : "even";
  return { bounds, centers, radius, hashCell, gridCell: usable(Math.max(hashCell, spacing)), character };
}
