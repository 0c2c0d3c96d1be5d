// One scene in three structures and in brute force, and what a search costs in each.

import { flatten } from "../../kit/shapes.ts";
import { BruteForce, Bvh, Grid, type Index, Quadtree } from "../../lib/index.ts";
import { type Box, boxBetween, centerOf, type Point, type Random, replay } from "../../player/index.ts";

export const SIDE = 240;
export const WORLD: Box = { minX: 0, minY: 0, maxX: SIDE, maxY: SIDE };
export const ITEM_STOPS = [50, 100, 200, 400, 800, 1600];
/** Every list has them in this order, and then brute force. */
export const [GRID, QUADTREE, BVH] = [0, 1, 2];

const LEAF_SIZE = 4;
const CLUSTERS = [
  { x: 50, y: 55 },
  { x: 166, y: 76 },
  { x: 104, y: 192 },
];

const dot = (at: Point): Box => boxBetween(at, at);

const ITEM: Record<string, (random: Random, id: number) => Box> = {
  uniform: (random) => dot(random.inBox(WORLD)),
  clustered: (random, id) => dot(random.around(CLUSTERS[id % CLUSTERS.length], 24)),
  mixed(random, id) {
    const [least, most] = id % 25 === 24 ? [30, 80] : [2, 4];
    const [width, height] = [random.between(least, most), random.between(least, most)];
    const { x, y } = random.inBox({ ...WORLD, maxX: SIDE - width, maxY: SIDE - height });
    return { minX: x, minY: y, maxX: x + width, maxY: y + height };
  },
};

/** As many as there can be. A smaller scene is the first so many of them. */
export const itemsOf = (scene: string, random: Random): Box[] =>
  Array.from({ length: Math.max(...ITEM_STOPS) }, (_, id) => ITEM[scene](random, id));

export const newIndexes = (cellSize: number): Index[] => [
  new Grid({ cellSize, bounds: WORLD }),
  new Quadtree({ bounds: WORLD, capacity: LEAF_SIZE }),
  new Bvh({ leafSize: LEAF_SIZE }),
  new BruteForce(),
];

/** Cells looked up or nodes' boxes checked, items checked, and their sum. */
export type Cost = Record<"places" | "items" | "tests", number>;

/** The mean of a search round each of the centres. */
export function costOf(index: Index, centers: Point[], radius: number): Cost {
  let [places, items] = [0, 0];
  for (const { x, y } of centers) {
    index.searchCircle(x, y, radius);
    const { nodesEntered, nodesPruned, itemsTested } = index.stats;
    places += nodesEntered + nodesPruned;
    items += itemsTested;
  }
  const { length } = centers;
  return { places: places / length, items: items / length, tests: (places + items) / length };
}

/** Loads the items, and searches round the same ones whatever their number, as a game looks round its objects. */
export function meanCosts(indexes: Index[], items: Box[], radius: number): Cost[] {
  const [flat, centers] = [flatten(items), items.slice(0, ITEM_STOPS[0]).map(centerOf)];
  return indexes.map((index) => costOf(index.loadBoxes(flat), centers, radius));
}

/** What a structure keeps in memory. */
export interface Storage {
  /** Its cells or nodes, and those of them that hold nothing. */
  places: Box[];
  empty: Box[];
  /** How many times an item is listed, in all and in inner nodes. */
  entries: number;
  inner: number;
}

/** `nodes()` leaves out the empty cells and the items that only overhang, so each cell is asked what it lists. */
export function gridStorage(grid: Index): Storage {
  const places = replay(grid.trace(() => grid.searchBox(0, 0, SIDE, SIDE)).steps).entered.map(({ box }) => box);
  const listed = places.map((cell) => costOf(grid, [centerOf(cell)], 0).items);
  const entries = listed.reduce((sum, count) => sum + count);
  return { places, empty: places.filter((_, at) => listed[at] === 0), entries, inner: 0 };
}

export function treeStorage(tree: Index): Storage {
  const places = tree.nodes();
  const [entries, inner] = [places, places.filter(({ leaf }) => !leaf)].map(
    (nodes) => nodes.flatMap(({ ids }) => ids).length,
  );
  return { places, empty: places.filter(({ leaf, ids }) => leaf && ids.length === 0), entries, inner };
}
