// The inputs of the hash lab: what is inserted, cleared and queried before the query that is checked.

import type { Random, Text } from "../../../player/index.ts";
import { range } from "../lab.ts";
import { CHECKS, type Circle, crowd, type Item, idAt, QUERIES, SIZE } from "./cells.ts";

export type Ball = Item & Circle;
type Step = ["insert", Ball] | ["query", Circle] | ["clear"];

export interface Input extends Circle {
  size: number;
  /** They are taken, and then the circle is queried. */
  steps: Step[];
  /** Set if every ball is far from the circle. With "alike", a careless key confuses the balls' cells with the circle's. */
  far?: "anywhere" | "alike" | "smallCells" | "many";
}

const CLEAR: Step = ["clear"];
const insert = (x: number, y: number, radius: number, at = 0): Step => ["insert", { id: idAt(at), x, y, radius }];
const earlierQuery = (x: number, y: number, radius: number): Step => ["query", { x, y, radius }];
const query = (x: number, y: number, radius: number, ...steps: Step[]): Input => ({ x, y, radius, steps, size: SIZE });

export const inserted = (steps: Step[]): Ball[] => steps.flatMap(([name, ball]) => (name === "insert" ? ball : []));
export const ballsOf = ({ steps }: Input): Ball[] =>
  inserted(steps.slice(steps.findLastIndex(([name]) => name === "clear") + 1));

const tidy = (value: number): number => Number(value.toPrecision(7));

/** Each ball gets a fraction of its own, by which its coordinates are known wherever the code copies them. */
const marked = (coordinate: number, at: number): number => tidy(coordinate + ((at % 49) + 1) / 100);

/**
 * A circle in the middle of a cell, and balls in far cells: several, since a sound hash may put a few in the circle's
 * bucket. The query is made twice, since a hash may be built at the first.
 */
function farFrom(cell: number[], cells: number[][], far: Required<Input>["far"], size = SIZE): Input {
  const scaled = (value: number) => tidy((value * size) / SIZE);
  const [x, y] = cell.map((at) => scaled((at + 0.5) * SIZE));
  const balls = cells.map((place, at) => {
    const [x, y] = place.map((one) => scaled(marked((one + 0.5) * SIZE, at)));
    return insert(x, y, scaled(8), at);
  });
  return { ...query(x, y, scaled(15), ...balls, earlierQuery(x, y, scaled(15))), size, far };
}

const SCATTERED = range(0, 5).map((at) => [6 + (at % 3), 1 + (at % 2)]);

/** A sum, a difference or a product of column and row, or either alone, is the same all along one of these lines. */
const LINES = [
  [1, -1],
  [1, 1],
  [1, 0],
  [0, 1],
].map(([across, down]) => range(-10, -5).map((at) => [-at * across, -at * down]));

/** With no comma, the key of cell (11, 1) is that of (1, 11). */
const RUN_TOGETHER = range(0, 5).map(() => [11, 1]);

const BLOCK = range(0, 299).map((at) => [6 + (at % 25), Math.floor(at / 25) - 5]);

export const HASH_CHECKS: [Text, Input[]][] = [
  [
    CHECKS.oneCell,
    [
      query(25, 25, 20),
      query(25, 25, 20, insert(30, 22, 8)),
      query(14, 14, 10, insert(38, 38, 8)),
      query(34, 24, 12, insert(18, 12, 8)),
      query(34, 24, 11.99, insert(18, 12, 8)),
      query(25, 25, 0, insert(30, 22, 8)),
      query(25, 25, 20, insert(30, 22, 0)),
      query(25, 25, 20, insert(30, 22, 8), insert(30, 22, 8, 1)),
    ],
  ],
  [
    { en: "a large ball", tr: "büyük top" },
    [
      query(135, 70, 10, insert(75, 75, 60)),
      query(70, 135, 10, insert(75, 75, 60)),
      query(215, 60, 8, insert(125, 50, 95)),
      query(120, 70, 10, insert(125, 50, 95)),
      query(-225, 25, 10, insert(30, 22, 260)),
      query(25, -225, 10, insert(30, 22, 260)),
      query(275, 25, 10, insert(30, 22, 260)),
      query(25, 275, 10, insert(30, 22, 260)),
    ],
  ],
  [
    CHECKS.manyCells,
    [
      query(45, 25, 20, insert(60, 22, 8)),
      query(25, 45, 20, insert(22, 60, 8)),
      query(5, 5, 20, insert(-10, -10, 8)),
      query(30.75, 25, 19.5, insert(52.25, 25, 2.125)),
      query(25, 30.75, 19.5, insert(25, 52.25, 2.125)),
      query(125, 50, 95, insert(215, 60, 8)),
      query(25, 25, 260, insert(-225, 22, 8)),
      query(25, 25, 260, insert(22, -225, 8)),
      query(25, 25, 260, insert(275, 22, 8)),
      query(25, 25, 260, insert(22, 275, 8)),
      { ...query(35, 35, 12, insert(56, 37, 11), insert(18, 12, 4, 1)), size: 10 },
    ],
  ],
  [
    { en: "each ball once", tr: "her top bir kez" },
    [
      query(50, 25, 20, insert(53, 22, 8)),
      query(25, 25, 20, insert(30, 22, 8), earlierQuery(25, 25, 20)),
      query(25, 25, 20, earlierQuery(25, 25, 20), insert(30, 22, 8)),
      query(125, 25, 20, insert(30, 22, 8), earlierQuery(25, 25, 20)),
    ],
  ],
  [
    { en: "clear", tr: "clear" },
    [
      query(25, 25, 20, insert(30, 22, 8), CLEAR),
      query(125, 25, 20, insert(30, 22, 8), CLEAR, insert(130, 22, 8)),
      query(25, 25, 20, insert(30, 22, 8), earlierQuery(25, 25, 20), CLEAR),
    ],
  ],
  [
    { en: "only nearby cells", tr: "yalnızca yakın hücreler" },
    [
      farFrom([0, 0], SCATTERED, "anywhere"),
      ...LINES.map((line) => farFrom([0, 0], line, "alike")),
      farFrom([1, 11], RUN_TOGETHER, "alike"),
      // Each of these lies within one cell of any fixed size that is not tiny.
      ...LINES.slice(2).map((line) => farFrom([0, 0], line, "smallCells", 0.01)),
      farFrom([0, 0], BLOCK, "many"),
    ],
  ],
];

export function hashField(random: Random): Input[] {
  const steps = crowd(random, 45).map((point, at) => {
    const { x, y } = at ? point : { x: 220, y: 70 };
    return insert(marked(x, at), marked(y, at), at ? 4 + (at % 7) : 42, at);
  });
  return QUERIES.map(({ x, y, radius }) => query(x, y, radius, ...steps));
}
