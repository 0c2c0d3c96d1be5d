// The nodes of a structure that are in view and large enough to see.

import { limited, longerSide } from "../../files/items.ts";
import { aabb, type Box, type Index } from "../../lib/index.ts";
import { WIDTH } from "../../player/geometry.ts";

export interface Frame extends Box {
  depth: number;
}

export interface Outline {
  frames: Frame[];
  /** Zooming in would show more. */
  hasSmaller: boolean;
}

/** `nodes()` makes an object for every node, which is too much beyond this many items. */
const MOST_LISTED = 100_000;
const MOST_FRAMES = 4000;
/** In canvas units. */
const [SMALLEST_CELL, SMALLEST_BRANCH, LATTICE] = [1.5, 9, 12];
const MOST_LATTICE_TESTS = 100_000;

const frameOf = ({ minX, minY, maxX, maxY }: Box, depth: number): Frame => ({ minX, minY, maxX, maxY, depth });

/** A view, or a node with a margin, can reach past the coordinates that the library takes. */
const inRange = (box: Box): Box => ({
  minX: limited(box.minX),
  minY: limited(box.minY),
  maxX: limited(box.maxX),
  maxY: limited(box.maxY),
});

/** The nodes that searches at a lattice of points come upon: all those that are not smaller than its mesh. */
function nodesOnLattice(index: Index, view: Box, mesh: number): Frame[] {
  const frames = new Map<number | string, Frame>();
  const shown = inRange(view);
  let tests = 0;
  for (let y = 0.5; y * mesh < view.maxY - view.minY; y++) {
    for (let x = 0.5; x * mesh < view.maxX - view.minX && tests < MOST_LATTICE_TESTS; x++) {
      const [atX, atY] = [view.minX + x * mesh, view.minY + y * mesh].map(limited);
      for (const step of index.trace(() => index.searchCircle(atX, atY, 0)).steps) {
        if (step.type === "test") {
          tests++;
        } else if (step.type === "enter" || aabb.overlaps(inRange(step.box), shown)) {
          // An empty cell has no number.
          frames.set(step.node < 0 ? `${step.box.minX},${step.box.minY}` : step.node, frameOf(step.box, step.depth));
        }
      }
    }
  }
  return [...frames.values()];
}

export function outlineOf(index: Index, view: Box): Outline {
  const unit = (view.maxX - view.minX) / WIDTH;
  const listed = index.size <= MOST_LISTED;
  const inView: Frame[] = listed ? index.nodes(view) : nodesOnLattice(index, view, LATTICE * unit);
  const isTree = inView.some((frame) => frame.depth > 0);
  const smallest = unit * (listed ? (isTree ? SMALLEST_BRANCH : SMALLEST_CELL) : LATTICE);
  let frames = inView.filter((frame) => longerSide(frame) >= smallest);
  // A tree loses its smallest nodes first. Cells are all alike, so they are shown together or not at all.
  for (let size = smallest; frames.length > (isTree ? MOST_FRAMES : 3 * MOST_FRAMES); size *= 1.3) {
    frames = frames.filter((frame) => longerSide(frame) >= size);
  }
  return { frames: frames.map((frame) => frameOf(frame, frame.depth)), hasSmaller: frames.length < inView.length };
}
