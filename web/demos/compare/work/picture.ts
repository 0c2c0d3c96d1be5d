// What there is to draw: no more than a frame can hold and an eye can tell apart, however many the items are.

import type { Box, Index } from "../../../lib/index.ts";
import { centerOf, HEIGHT, type Point, WIDTH } from "../../../player/geometry.ts";
import { boxOf, type Items, idsInView, limited, longerSide } from "../files/items.ts";

type Node = Box & { depth: number };
export type Circle = Point & { radius: number };

/** The items that are large enough to see, and the x, y of the others. */
export interface Shapes {
  boxes: Box[];
  circles: Circle[];
  dots: number[];
  /** Some of the dots are large enough to see too, but there are too many to draw. */
  isCrowded: boolean;
}

const [MOST_BOXES, MOST_LINES, MOST_TRACED] = [3000, 140, 20_000];
/** In canvas units. */
const [SMALLEST_BOX, SMALLEST_NODE, MESH] = [3, 6, 12];
/** `nodes()` makes an object for every node, which is too much beyond this many items. */
const MOST_LISTED = 100_000;

const unitOf = (view: Box): number => (view.maxX - view.minX) / WIDTH;

/** The largest items keep their outlines. Of the dots that fall on one canvas unit, only the first is kept. */
export function shapesOf(items: Items, view: Box, ids: ArrayLike<number> = idsInView(items, view)): Shapes {
  const unit = unitOf(view);
  const sizes = new Float64Array(ids.length).map((_, at) => longerSide(boxOf(items, ids[at])));
  const large = sizes.filter((size) => size > SMALLEST_BOX * unit).sort();
  const limit = large.at(-1 - MOST_BOXES) ?? SMALLEST_BOX * unit;
  const taken = new Uint8Array(WIDTH * HEIGHT);
  const shapes: Shapes = { boxes: [], circles: [], dots: [], isCrowded: large.length > MOST_BOXES };
  for (let at = 0; at < ids.length; at++) {
    const box = boxOf(items, ids[at]);
    const { x, y } = centerOf(box);
    const place = Math.floor((y - view.minY) / unit) * WIDTH + Math.floor((x - view.minX) / unit);
    if (sizes[at] > limit && items.stride === 3) {
      shapes.circles.push({ x, y, radius: items.coordinates[3 * ids[at] + 2] });
    } else if (sizes[at] > limit) {
      shapes.boxes.push(box);
    } else if (!taken[place] && x >= view.minX && x <= view.maxX) {
      taken[place] = 1;
      shapes.dots.push(x, y);
    }
  }
  return shapes;
}

/** The nodes that searches at a lattice of points enter: all those that are larger than its mesh. */
function nodesOnLattice(index: Index, view: Box, mesh: number): Node[] {
  const nodes = new Map<number, Node>();
  let tests = 0;
  for (let row = 0.5; row * mesh < view.maxY - view.minY; row++) {
    for (let column = 0.5; column * mesh < view.maxX - view.minX && tests < MOST_LISTED; column++) {
      const [x, y] = [view.minX + column * mesh, view.minY + row * mesh].map(limited);
      for (const step of index.trace(() => index.searchCircle(x, y, 0)).steps) {
        if (step.type === "test") tests++;
        else if (step.type === "enter" && step.node >= 0) nodes.set(step.node, { ...step.box, depth: step.depth });
      }
    }
  }
  return [...nodes.values()];
}

/** Whole levels from the top down, until more lines would hide the items. A grid's cells are one level. */
export function levelsInView(index: Index, view: Box): { levels: Box[][]; hasMore: boolean } {
  const [unit, listed] = [unitOf(view), index.size <= MOST_LISTED];
  const nodes: Node[] = listed ? index.nodes(view) : nodesOnLattice(index, view, MESH * unit);
  const levels: Box[][] = [];
  for (const node of nodes) {
    if (longerSide(node) < (listed ? SMALLEST_NODE : MESH) * unit) continue;
    levels[node.depth] ??= [];
    levels[node.depth].push({ minX: node.minX, minY: node.minY, maxX: node.maxX, maxY: node.maxY });
  }
  // Nodes that share their edges, as a quadtree's do, make few lines and so are shown deeper.
  const [xs, ys] = [new Set<number>(), new Set<number>()];
  const kept = levels.filter((level, depth) => {
    for (const { minX, minY, maxX, maxY } of level) {
      xs.add(minX).add(maxX);
      ys.add(minY).add(maxY);
    }
    return depth === 0 || xs.size + ys.size <= MOST_LINES;
  });
  return { levels: kept, hasMore: kept.flat().length < nodes.length };
}

/** A search too long to trace shows only what it found. */
export function search(index: Index, items: Items, view: Box, { x, y, radius }: Circle) {
  const ids = index.searchCircle(x, y, radius);
  const { stats } = index;
  const isShort = stats.itemsTested + stats.nodesEntered <= MOST_TRACED;
  const steps = isShort ? index.trace(() => index.searchCircle(x, y, radius)).steps : [];
  const missed = steps.flatMap((step) => (step.type === "test" && !step.hit ? step.id : []));
  const walk = steps.filter((step) => step.type !== "test");
  const leaves = walk.filter(({ type, depth }, at) => type === "enter" && !(walk[at + 1]?.depth > depth));
  return {
    stats,
    count: ids.length,
    nearest: index.nearest(x, y)[0],
    found: shapesOf(items, view, ids),
    missed: shapesOf(items, view, missed),
    leaves: leaves.length <= MOST_BOXES ? leaves.map(({ box }) => box) : [],
  };
}
