// What makes a good example of a BVH.

import type { Example } from "../../kit/example/example.ts";
import { longerSide, tidy } from "../../kit/example/rounding.ts";
import { countOf, type Recipe } from "../../kit/example/seeded.ts";
import { flatten, grown } from "../../kit/shapes.ts";
import { type Split, Splits } from "../../kit/splits.ts";
import { Bvh } from "../../lib/index.ts";
import { centerOf, contains } from "../../player/index.ts";
import { entryOf, isCloseCall, type Ray } from "./slabs.ts";

function faults({ items, query, world }: Example, margin: number) {
  using tree = new Bvh();
  const [splits, ray] = [new Splits(tree, () => tree.loadBoxes(flatten(items))), query as Ray];
  const { result, steps } = tree.trace(() => tree.raycast(...ray));
  const [across, down] = [ray[2] - ray[0], ray[3] - ray[1]].map(Math.abs);
  const length = Math.sqrt(across ** 2 + down ** 2);

  function closeInSplit({ node, axis, children }: Split): boolean[] {
    const [low, high] = children.map((child) => splits.idsUnder(child).map((id) => centerOf(items[id])[axis]));
    const [first, second] = children.map((child) => entryOf(ray, child));
    return [
      Math.abs(node.maxX - node.minX - (node.maxY - node.minY)) < 2 * margin,
      Math.min(...high) - Math.max(...low) < 2 * margin,
      Math.abs(first - second) * length < margin,
    ];
  }
  const boxes = [...splits.nodes, ...items];
  const { nodesPruned, itemsTested } = tree.stats;
  return {
    close: countOf([
      ...splits.made.flatMap(closeInSplit),
      ...boxes.map((box) => isCloseCall(ray, box, 1, margin)),
      ...steps.map((step) => "limit" in step && Math.abs(step.key - step.limit) * length < margin),
      contains(grown(splits.nodes[0], margin), { x: ray[0], y: ray[1] }),
    ]),
    finds: result !== null,
    missing: countOf([
      // Outlines would cover most of the smallest box.
      ...items.map((box) => longerSide(box) < 6 * margin),
      nodesPruned < 1,
      itemsTested < 2,
      steps.length > 9,
      splits.made.every(({ axis }) => axis === "x"),
      down < (world.maxY - world.minY) / 3,
      // Dividing by it then gives two decimals at most.
      !Number.isInteger(tidy(100 / down)),
    ]),
  };
}

export const RECIPE: Recipe = {
  shape: "box",
  count: 6,
  // A ray from side to side is 10 long in x.
  world: { minX: 0, minY: 0, maxX: 12, maxY: 10 },
  emptyReadout: { nodeTests: 0, objectTests: 0, bruteForceTests: 0, hit: null },
  faults,
};
