// Calls that make C consult JavaScript. The function's own text is also run in other hosts.

export function callbackAnswers({ SpatialIndex, poissonDisc }) {
  const index = new SpatialIndex().loadPoints([0, 0, 1, 0, 2, 0, 3, 0]);
  const odd = [...index.nearest(0, 0, { k: 2, filter: (id) => id % 2 === 1 })];
  const count = (radiusAt) => poissonDisc({ width: 20, height: 20, radius: 2, seed: 1, radiusAt }).length / 2;
  const walls = new SpatialIndex().loadBoxes([10, 0, 12, 10, 20, 0, 22, 10]);
  const response = (id, normalX, normalY) => (id === 1 && normalX === -1 && normalY === 0 ? "stop" : "cross");
  const stopsAt = walls.moveBox({ minX: 0, minY: 1, maxX: 2, maxY: 3 }, 30, 0, { response }).box.minX;
  // No two points of the square are 30 apart.
  return { odd, stopsAt, farApart: count(() => 30), crowded: count(() => 2) > 30 };
}

export const CALLBACK_ANSWERS = { odd: [1, 3], stopsAt: 18, farApart: 1, crowded: true };
