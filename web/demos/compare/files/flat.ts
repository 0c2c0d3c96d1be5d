// A flat list of numbers does not say how many of them make an item.

import { MOST_ROWS } from "./problems.ts";
import { type Finding, type Layout, ROLES, type Shape } from "./table.ts";

const inOrder = (shape: Shape): number[] => [...ROLES[shape].keys()];

/** Points, without a question only if the numbers make neither boxes nor circles. */
export function findInFlat(list: unknown[]): Finding {
  const numbers = list as number[];
  const makesBoxes = numbers.length % 4 === 0 && numbers.every((value, at) => at % 4 < 2 || value >= numbers[at - 2]);
  const makesCircles = numbers.length % 3 === 0 && numbers.every((value, at) => at % 3 < 2 || value >= 0);
  const makesPoints = numbers.length % 2 === 0 && numbers.length / 2 <= MOST_ROWS;
  const shape = makesBoxes ? "min-max" : makesCircles && !makesPoints ? "center-radius" : "points";
  return {
    layout: { shape, axes: "down", columns: inOrder(shape) },
    guessed: true,
    question: makesBoxes || makesCircles ? { kind: "flat" } : undefined,
  };
}

/** Each number of a row has exactly one role, in any order. */
export function flatLayout(layout: Layout): Layout {
  const columns = inOrder(layout.shape);
  return columns.every((column) => layout.columns.includes(column)) ? layout : { ...layout, columns };
}
