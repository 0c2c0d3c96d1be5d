// The scenes that speed is measured on. Each is a Float64Array of minX, minY, maxX, maxY per item.

export function random(seed) {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    let z = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
    return ((z ^ (z >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** The side of a square world that gives each of `count` items 400 square units. */
export const worldSide = (count) => Math.sqrt(count * 400);

export const gaussian = (next) => Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next());

// Each returns [x, y, size] of item i.
const placements = {
  // Similar sizes, evenly spread: the grid's best case.
  uniform: (next, side) => [next() * side, next() * side, 4 + 6 * next()],
  // Four star systems with empty space between them.
  clustered: (next, side, i) => [
    (i & 1) * 150 * side + (gaussian(next) * side) / 6,
    ((i >> 1) & 1) * 150 * side + (gaussian(next) * side) / 6,
    4 + 6 * next(),
  ],
  // Heavy-tailed sizes and one boss a third of the world wide.
  mixed: (next, side, i) => [
    next() * side,
    next() * side,
    i === 0 ? side / 3 : Math.min(side / 8, 3 / (1 - next()) ** 0.6),
  ],
};

export const sceneNames = Object.keys(placements);

export function scene(name, count, seed = 1) {
  const next = random(seed);
  const boxes = new Float64Array(4 * count);
  for (let i = 0; i < count; i++) {
    const [x, y, size] = placements[name](next, worldSide(count), i);
    boxes.set([x, y, x + size, y + size], 4 * i);
  }
  return boxes;
}

/** The side of a square world in which each of `count` balls of radius 5 touches about `neighbours` others. */
export const crowdSide = (count, neighbours) => Math.sqrt((count * Math.PI * 100) / neighbours);

/** The lecture's balls. Unlike a scene, it is x, y, radius per item. */
export function crowd(count, neighbours, seed = 1) {
  const next = random(seed);
  return Float64Array.from({ length: 3 * count }, (_, i) => (i % 3 === 2 ? 5 : next() * crowdSide(count, neighbours)));
}

/** Circles of one radius, spread evenly over a square. */
export function scattered(count, side, radius, seed) {
  const next = random(seed);
  return new Float64Array(3 * count).map((_, i) => (i % 3 === 2 ? radius : next() * side));
}
