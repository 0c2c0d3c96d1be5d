// Each scene's points, and those that the user adds to them.

import { circleOf, pairsOf } from "../../kit/example/example.ts";
import { roundSquareAround } from "../../kit/example/rounding.ts";
import { closeToCircle, countOf, type Recipe } from "../../kit/example/seeded.ts";
import { grown, pairsFrom } from "../../kit/shapes.ts";
import { Quadtree } from "../../lib/index.ts";
import {
  type Box,
  CANVAS,
  type Control,
  centerOf,
  contains,
  type Point,
  point,
  type Random,
} from "../../player/index.ts";

export const EXAMPLE_WORLD: Box = { minX: 0, minY: 0, maxX: 8, maxY: 8 };
/** On the canvas: 36 units to one, with room for the diagram on the right. */
export const EXAMPLE_AREA: Box = { minX: 63, minY: 23.75, maxX: 351, maxY: 311.75 };
const EXAMPLE = [1, 1, 6, 2, 2, 6, 1, 3, 3, 1, 7, 7];
const INSIDE = grown(CANVAS, -3);
const CLUSTER_CENTERS: Box = { minX: 70, minY: 60, maxX: CANVAS.maxX - 70, maxY: CANVAS.maxY - 60 };

const BATCHES = ["scattered", "clustered", "clear"] as const;
/** One press of a button, or one click. */
export type Addition = (typeof BATCHES)[number] | Point;
const MOST_ADDITIONS = 500;
const position = point({ x: 0, y: 0 });

/** Everything the user has added, in order, so that a link can repeat it. */
export const additions: Control<Addition[]> = {
  value: [],
  live: false,
  expected: {
    en: `up to ${MOST_ADDITIONS} entries separated by spaces, each a position x,y or one of the words scattered, clustered and clear`,
    tr: `boşlukla ayrılmış en çok ${MOST_ADDITIONS} öğe: x,y konumları ya da scattered, clustered, clear sözcükleri`,
  },
  parse(text) {
    const words = text.replace(/\s*,\s*/g, ",").match(/\S+/g) ?? [];
    const all = words.map((word) => BATCHES.find((batch) => batch === word) ?? position.parse(word));
    return all.every((one) => one !== undefined) ? all : undefined;
  },
  limit: (all) => (all.length > MOST_ADDITIONS ? all.slice(0, MOST_ADDITIONS) : all),
  format: (all) => all.map((one) => (typeof one === "string" ? one : position.format(one))).join(" "),
};

/** As x, y pairs in the order of insertion. */
export function makePoints(scene: string, added: Addition[], random: Random): number[] {
  const xy: number[] = [];
  const scatter = (count: number) => xy.push(...pairsFrom(count, () => random.inBox(INSIDE)));
  function cluster(count: number, center: Point, radius: number): void {
    for (const end = xy.length + 2 * count; xy.length < end; ) {
      const at = random.around(center, radius);
      if (contains(INSIDE, at)) xy.push(at.x, at.y);
    }
  }

  if (scene === "six-points") xy.push(...EXAMPLE);
  else if (scene === "heap") xy.push(...pairsFrom(120, () => ({ x: 500, y: 120 })));
  else if (scene === "stars") {
    const centers = [{ x: 500, y: 120 }, ...Array.from({ length: 11 }, () => random.inBox(CLUSTER_CENTERS))];
    for (const center of centers) cluster(750, center, random.between(30, 85));
    scatter(1000);
  } else {
    scatter(60);
    cluster(60, { x: 520, y: 120 }, 90);
  }
  for (const one of added) {
    if (one === "clear") xy.length = 0;
    else if (one === "scattered") scatter(100);
    else if (one === "clustered") cluster(100, random.inBox(CLUSTER_CENTERS), 60);
    else xy.push(one.x, one.y);
  }
  return xy;
}

export const RECIPE: Recipe = {
  shape: "point",
  count: 7,
  world: { minX: 0, minY: 0, maxX: 16, maxY: 16 },
  rootAround: roundSquareAround,
  emptyReadout: { points: 0, nodesEntered: 0, nodesPruned: 0, pointsExamined: 0, found: 0 },
  faults({ items, query, world: bounds }, margin) {
    // At capacity 1 the tree has every split of the others, so the example suits them all.
    using finest = new Quadtree({ bounds, capacity: 1 }).loadPoints(pairsOf(items));
    using usual = new Quadtree({ bounds, capacity: 2 }).loadPoints(pairsOf(items));
    const [nodes, { at, radius }] = [finest.nodes(), circleOf(query)];
    const nearSplits = nodes.flatMap((node) => {
      const { x, y } = centerOf(node);
      const inside = node.leaf ? [] : items.filter(({ minX, minY }) => contains(node, { x: minX, y: minY }));
      return inside.filter(({ minX, minY }) => Math.min(Math.abs(minX - x), Math.abs(minY - y)) < margin);
    });
    const found = usual.searchCircle(at.x, at.y, radius).length;
    const { nodesEntered, nodesPruned, itemsTested } = usual.stats;
    const reached = nodesEntered + nodesPruned;
    return {
      close: nearSplits.length + closeToCircle(query, items, nodes, margin),
      finds: found > 0,
      missing: countOf([itemsTested === found, itemsTested > 3, reached !== 9, nodesPruned < 3]),
    };
  },
};
