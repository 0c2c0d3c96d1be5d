// What makes a good example in a grid.

import { SpatialHash } from "../../lib/index.ts";
import { numbersOf } from "./attributes.ts";
import { boundsOfQuery, circleOf, type Example, pairsOf } from "./example.ts";
import { snap } from "./rounding.ts";
import { closeToCircle, countOf, type Recipe } from "./seeded.ts";

const CELL_SIZE = 5;

function faults({ items, query, world, cellSize = CELL_SIZE }: Example, margin: number) {
  using hash = new SpatialHash({ cellSize }).loadPoints(pairsOf(items));
  const { at, radius } = circleOf(query);
  const found = hash.searchCircle(at.x, at.y, radius).length;
  const { nodesEntered: cells, itemsTested: tested } = hash.stats;
  const divided = [...pairsOf(items), ...numbersOf(boundsOfQuery(query))];
  const onBorders = divided.map((one) => Math.abs(one - snap(one, cellSize)) < Math.min(margin, cellSize / 5));
  const sharesCell = hash.nodes().length < items.length;
  const isBelowZero = items.some(({ minX }) => minX < 0);
  return {
    close: countOf(onBorders) + closeToCircle(query, items, [], margin),
    finds: found > 0,
    missing: countOf([
      found < 2,
      tested < found + 1,
      tested > 5,
      cells < 4,
      cells > 6,
      !sharesCell,
      world.minX < 0 && !isBelowZero,
    ]),
  };
}

/** One column lies below zero, where floor and truncation differ. */
export const cellRecipe = (columns: number, count: number): Omit<Recipe, "emptyReadout"> => ({
  shape: "point",
  count,
  world: { minX: -CELL_SIZE, minY: 0, maxX: (columns - 1) * CELL_SIZE, maxY: 4 * CELL_SIZE },
  cellSize: CELL_SIZE,
  faults,
});
