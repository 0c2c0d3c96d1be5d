// Distances between movers and walls, the plain way. A wall is a segment [x0, y0, x1, y1] or a circle [x, y, radius].
// A mover is {x, y, halfWidth, halfHeight, radius}.

export function closestOn([x0, y0, x1, y1], x, y) {
  if (y1 === undefined) {
    const part = Math.min(1, x1 / Math.hypot(x - x0, y - y0) || 0);
    return [x0 + part * (x - x0), y0 + part * (y - y0)];
  }
  const [dx, dy] = [x1 - x0, y1 - y0];
  const part = Math.max(0, Math.min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0));
  return [x0 + part * dx, y0 + part * dy];
}

/**
 * The distance between a wall and all that a mover covers on a straight way, or minus the depth of their overlap. Both
 * are convex, so it is the widest gap between their shadows on any line, and the best line is across a side or
 * through two corners.
 */
export function sweptGap(from, to, wall) {
  const { halfWidth, halfHeight, radius } = from;
  const [x0, y0, x1, y1] = wall.length === 3 ? [wall[0], wall[1], wall[0], wall[1]] : wall;
  let widest = -Infinity;
  const look = (x, y) => {
    const length = Math.sqrt(x * x + y * y);
    if (length === 0) return;
    const shadow = (atX, atY) => ((atX - from.x) * x + (atY - from.y) * y) / length;
    const [a, b, end] = [shadow(x0, y0), shadow(x1, y1), shadow(to.x, to.y)];
    const half = (halfWidth * Math.abs(x) + halfHeight * Math.abs(y)) / length;
    widest = Math.max(widest, Math.min(a, b) - Math.max(0, end) - half, Math.min(0, end) - Math.max(a, b) - half);
  };
  look(1, 0);
  look(0, 1);
  look(y1 - y0, x0 - x1);
  look(to.y - from.y, from.x - to.x);
  for (let corner = 0; corner < 16; corner++) {
    const at = corner & 4 ? from : to;
    const [x, y] = [at.x + (corner & 1 ? halfWidth : -halfWidth), at.y + (corner & 2 ? halfHeight : -halfHeight)];
    look(x - (corner & 8 ? x0 : x1), y - (corner & 8 ? y0 : y1));
  }
  return widest - radius - (wall.length === 3 ? wall[2] : 0);
}

export const clearance = (mover, walls) => Math.min(...walls.map((wall) => sweptGap(mover, mover, wall)));

/** The start of a move and the place of each hit, from the hits' times and normals as the manual explains them. */
export function legsOf(start, dx, dy, response, hits) {
  const places = [start];
  let done = 0;
  for (const [i, { t, normalX, normalY }] of hits.entries()) {
    const inGap =
      i > 0 &&
      normalX * hits[i - 1].normalX + normalY * hits[i - 1].normalY < 1e-12 - 1 &&
      (t - done) * Math.hypot(dx, dy) < 1e-8;
    const { x, y } = places.at(-1);
    places.push({ ...start, x: x + (t - done) * dx, y: y + (t - done) * dy });
    const removed = (response === "bounce" && !inGap ? 2 : 1) * (dx * normalX + dy * normalY);
    [dx, dy, done] = [dx - removed * normalX, dy - removed * normalY, t];
  }
  return places;
}
