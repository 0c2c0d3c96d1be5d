import * as spacepart from "spacepart";

export const create = (className, options) => Reflect.construct(Reflect.get(spacepart, className), [options]);

export const square = (min, max) => ({ minX: min, minY: min, maxX: max, maxY: max });

/** Where the whole numbers of a scene lie in the plane. Powers of two keep every coordinate exact. */
export function placement(scale = 1, offset = 0) {
  return { scale, offset, at: (n) => (n + offset) * scale };
}

/** Each class's option sets. The first is an ordinary one; the rest are chosen to be unsuitable. */
function optionSets({ scale, at }) {
  const bounds = square(at(0), at(64));
  return {
    BruteForce: [{}],
    SpatialIndex: [{}],
    WideBvh: [{}],
    Grid: [
      { cellSize: 8 * scale, bounds },
      { cellSize: 0.7 * scale, bounds: { minX: at(-3), minY: at(2), maxX: at(40), maxY: at(9) } },
      { cellSize: 49 * scale, bounds: square(at(-300), at(300)) },
      { cellSize: scale, bounds: square(at(5), at(5)) },
    ],
    SpatialHash: [{ cellSize: 8 * scale }, { cellSize: scale }, { cellSize: (10 / 3) * scale }],
    Quadtree: [
      { bounds },
      { bounds: square(at(-256), at(256)), capacity: 1, maxDepth: 64 },
      { bounds: { minX: at(1), minY: at(-7), maxX: at(10), maxY: at(100) }, capacity: 2, maxDepth: 3 },
    ],
    Bvh: [{}, { leafSize: 1, refit: true }, { leafSize: 5, refit: true }],
    DynamicBvh: [{ margin: 0.1 * scale }, { margin: 0, prediction: 0 }, { margin: 3 * scale, prediction: 20 }],
    KdTree: [{}, { leafSize: 1 }],
    SweepAndPrune: [{}, { axis: "y" }],
  };
}

/** A new index of every class with every option set, each as {name, className, index}. */
export function allIndexes(place = placement()) {
  return Object.entries(optionSets(place)).flatMap(([className, sets]) =>
    sets.map((options) => ({
      name: `${className} ${JSON.stringify(options)}`,
      className,
      index: create(className, options),
    })),
  );
}

/** [name, make] for each class. `make` gives an index that suits a world from 0 to 64, unless told otherwise. */
export const CLASSES = Object.entries(optionSets(placement())).map(([name, [ordinary]]) => [
  name,
  (wanted = {}) => {
    const entries = Object.entries(ordinary).map(([key, value]) => [key, wanted[key] ?? value]);
    return create(name, Object.fromEntries(entries));
  },
]);

export const SETTERS = { point: "setPoint", box: "setBox", circle: "setCircle", segment: "setSegment" };
export const LOADERS = { point: "loadPoints", box: "loadBoxes", circle: "loadCircles", segment: "loadSegments" };

export const sorted = (ids) => [...ids].sort((a, b) => a - b);
export const range = (count) => Array.from({ length: count }, (_, i) => i);

/** A flat list of pairs as sorted [a, b] entries. */
export function pairList(flat) {
  return range(flat.length / 2)
    .map((i) => [flat[2 * i], flat[2 * i + 1]])
    .sort((p, q) => p[0] - q[0] || p[1] - q[1]);
}
