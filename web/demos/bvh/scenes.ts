// Each scene's boxes.

import { type Item, itemAt } from "../../kit/example/attributes.ts";
import { BruteForce } from "../../lib/index.ts";
import { type Box, clamp, HEIGHT, type Random, WIDTH } from "../../player/index.ts";

/** The worked example's centres: x as the lecture gives it, and a y that keeps x the longer side. */
const EXAMPLE_X = [1, 2, 4, 7, 8, 9];
const EXAMPLE_Y = [-0.7, 0.6, -0.3, -0.7, 0.7, -0.4];
const EXAMPLE_UNIT = 64;

/** The worked example or, given `random`, one like it. Each box is named by its x. */
export function exampleBoxes(random?: Random): Item[] {
  const names = random ? [1, 2, 3, 4, 5, 6, 7, 8, 9] : EXAMPLE_X;
  while (random && names.length > EXAMPLE_X.length) names.splice(Math.floor(random() * names.length), 1);
  return names.map((along, id) => {
    const down = random?.between(-1.4, 1.9) ?? EXAMPLE_Y[id];
    const [x, y] = [WIDTH / 2 + (along - 5) * EXAMPLE_UNIT, 150 + down * EXAMPLE_UNIT];
    return itemAt(String(along), [x - 23, y - 23, x + 23, y + 23]);
  });
}

/** The worked example in units that can be checked by hand, as the attributes of "own". */
export const SMALL_EXAMPLE = {
  items: [1, 2.5, 1.5, 1, 2.5, 1].map((top, id) => {
    const x = EXAMPLE_X[id];
    return itemAt(String(x), [x - 0.5, top, x + 0.5, top + 1]);
  }),
  query: [5, 4, 10, 1.5],
  world: [0, 0, 11, 5],
};

/** A ray from one side of the picture to the other, through the middle of the objects. */
export function anotherRay(random: Random) {
  const [left, middle] = [random.between(30, 310), random.between(140, 180)];
  const ends = [
    { x: 25, y: Math.round(left) },
    { x: 695, y: Math.round(clamp(2 * middle - left, 10, 330)) },
  ];
  const [shooter, aim] = random() < 0.5 ? ends : ends.reverse();
  return { values: { shooter }, aim };
}

/** Leaves the shooter's first position outside the root. */
const FIELD: Box = { minX: 80, minY: 16, maxX: WIDTH - 16, maxY: HEIGHT - 16 };
const GAP = 6;

export function scatteredBoxes(random: Random, count: number): Box[] {
  const boxes: Box[] = [];
  using placed = new BruteForce();
  while (boxes.length < count) {
    const [width, height] = [random.between(16, 50), random.between(16, 50)];
    const { x, y } = random.inBox({ ...FIELD, maxX: FIELD.maxX - width, maxY: FIELD.maxY - height });
    if (placed.searchBox(x - GAP, y - GAP, x + width + GAP, y + height + GAP).length > 0) continue;
    placed.setBox(boxes.length, x, y, x + width, y + height);
    boxes.push({ minX: x, minY: y, maxX: x + width, maxY: y + height });
  }
  return boxes;
}
