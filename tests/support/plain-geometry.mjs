// The slow and obvious way, to work out what a demo should say about its scene.

/** A flat array as a list of records, each with `length` numbers. */
export const records = (flat, length) =>
  Array.from({ length: flat.length / length }, (_, id) => [...flat.slice(id * length, (id + 1) * length)]);

export const count = (items, holds) => items.reduce((sum, item) => sum + Number(holds(item)), 0);

export function countPairs(items, holds) {
  let pairs = 0;
  for (let a = 0; a < items.length; a++) {
    for (let b = a + 1; b < items.length; b++) pairs += Number(holds(items[a], items[b]));
  }
  return pairs;
}

export const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const boxesTouch = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

/** Whether a point is in one of the cells that a circle's bounds reach. */
export const inCellsOf = (circle, size, point) =>
  [0, 1].every((axis) => {
    const cell = Math.floor(point[axis] / size);
    return (
      cell >= Math.floor((circle[axis] - circle[2]) / size) && cell <= Math.floor((circle[axis] + circle[2]) / size)
    );
  });

/** What a search for points in a grid should count. */
export function circleSearch(points, circle, size) {
  const cellsAlong = (axis) =>
    Math.floor((circle[axis] + circle[2]) / size) - Math.floor((circle[axis] - circle[2]) / size) + 1;
  return {
    cellsVisited: cellsAlong(0) * cellsAlong(1),
    tests: count(points, (point) => inCellsOf(circle, size, point)),
    bruteForceTests: points.length,
    found: count(points, (point) => distance(point, circle) <= circle[2]),
  };
}

/** How far along the first segment it crosses the second, or Infinity. */
export function crossing([x0, y0, x1, y1], [x2, y2, x3, y3]) {
  const turn = (x1 - x0) * (y3 - y2) - (y1 - y0) * (x3 - x2);
  const t = ((x2 - x0) * (y3 - y2) - (y2 - y0) * (x3 - x2)) / turn;
  const u = ((x2 - x0) * (y1 - y0) - (y2 - y0) * (x1 - x0)) / turn;
  return t >= 0 && t <= 1 && u >= 0 && u <= 1 ? t : Infinity;
}

/** The part of a readout that `expected` names. */
export const partOf = (readout, expected) =>
  Object.fromEntries(Object.keys(expected).map((key) => [key, readout[key]]));
