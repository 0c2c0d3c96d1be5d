// Seeded shapes with whole-number coordinates, which touch, tie and lie on cell edges far more often than real ones.
import { shapeOf } from "./oracle.mjs";

export function seeded(seed) {
  let state = seed;
  const unit = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(unit() * count);
  return { unit, below, between: (min, max) => min + below(max - min + 1), pick: (list) => list[below(list.length)] };
}

export const BITS = [1, 2, 2, 3, 4, 0, 1 << 31, 2 ** 32 - 1, ~2];

export const KINDS = ["point", "box", "circle", "segment"];

/** Each gives a position in a world of about the given side. */
export const LAYOUTS = {
  even: (random, side) => [random.between(-4, side), random.between(-4, side)],
  clusters(random, side) {
    const [x, y] = random.pick([
      [0, 0],
      [40, 24],
      [-20 * side, 9 * side],
    ]);
    return [x + random.below(side / 3), y + random.below(side / 3)];
  },
  row: (random, side) => [random.between(-side, 4 * side), 8],
  column: (random, side) => [16, random.between(-side, 4 * side)],
  piles: (random, side) => (random.below(4) === 0 ? [8 * random.below(3), 32] : LAYOUTS.even(random, side)),
};

export const SIZES = {
  alike: (random) => random.below(4),
  mixed: (random) => random.below(random.pick([2, 2, 2, 2, 2, 2, 12, 12, 70])),
  boss: (random) => random.below(random.below(60) === 0 ? 300 : 3),
};

export function shapeAt(kind, [x, y], width, height, random) {
  const numbers = {
    point: () => [x, y],
    box: () => [x, y, x + width, y + height],
    circle: () => [x, y, Math.ceil(width / 2)],
    segment: () => [x, y, x + width * random.pick([-1, 1]), y + height * random.pick([-1, 1])],
  };
  return shapeOf(kind, numbers[kind]());
}

/** `scene` is {layout, sizes, side, kinds}. */
export function randomShape(random, scene, kind = random.pick(scene.kinds)) {
  const size = SIZES[scene.sizes];
  return shapeAt(kind, LAYOUTS[scene.layout](random, scene.side), size(random), size(random), random);
}

/** The shape's numbers, with each coordinate and any radius passed through a function. */
export function mapNumbers({ kind, numbers }, x, y, radius = (length) => length) {
  return numbers.map((value, i) => (kind === "circle" && i === 2 ? radius : i % 2 === 0 ? x : y)(value));
}

export function moved(shape, dx, dy) {
  const shift = (by) => (value) => value + by;
  return shapeOf(shape.kind, mapNumbers(shape, shift(dx), shift(dy)));
}

/** `count` shapes of one kind as a flat list, evenly spread. */
export function scattered(kind, count, { seed = 1, side = 60, sizes = "alike" } = {}) {
  const random = seeded(seed);
  return Array.from({ length: count }, () => randomShape(random, { layout: "even", sizes, side }, kind).numbers).flat();
}
