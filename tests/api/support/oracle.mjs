// What the answers should be, for shapes with whole-number coordinates. It shares no method with the library: every
// shape is a convex polygon grown by a radius, every question is about the difference of two such polygons, and every
// yes or no is decided in BigInt.

/** `kind` is "point", "box", "circle" or "segment"; `numbers` are the arguments of its set method. */
export function shapeOf(kind, numbers) {
  const [a, b, c, d] = numbers;
  const corners = { point: [a, b], circle: [a, b], segment: [a, b, c, d], box: [a, b, c, b, c, d, a, d] }[kind];
  const radius = kind === "circle" ? c : 0;
  const xs = corners.filter((_, i) => i % 2 === 0);
  const ys = corners.filter((_, i) => i % 2 === 1);
  return {
    kind,
    numbers,
    radius,
    vertices: xs.map((x, i) => [BigInt(x), BigInt(ys[i])]),
    minX: Math.min(...xs) - radius,
    minY: Math.min(...ys) - radius,
    maxX: Math.max(...xs) + radius,
    maxY: Math.max(...ys) + radius,
  };
}

const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
const edgesOf = (polygon) => polygon.map((from, i) => [from, polygon[(i + 1) % polygon.length]]);
const leastFraction = (fractions) => fractions.reduce((a, b) => (b[0] * a[1] < a[0] * b[1] ? b : a));
const toNumber = ([top, bottom]) => Number(top) / Number(bottom);

function halfHull(points) {
  const chain = [];
  for (const point of points) {
    while (chain.length > 1 && cross(minus(chain.at(-1), chain.at(-2)), minus(point, chain.at(-2))) <= 0n) chain.pop();
    chain.push(point);
  }
  return chain.slice(0, -1);
}

/** The convex hull of all a - b. Moving b by a vector inside it makes the polygons meet. */
function difference(a, b) {
  const points = a.vertices.flatMap((p) => b.vertices.map((q) => minus(p, q)));
  points.sort((p, q) => Number(p[0] - q[0] || p[1] - q[1]));
  return points.length === 1 ? points : [...halfHull(points), ...halfHull(points.toReversed())];
}

const surroundsOrigin = (hull) => hull.length > 2 && edgesOf(hull).every(([from, to]) => cross(from, to) > 0n);

function squaredDistanceToEdge([from, to]) {
  const along = minus(to, from);
  if (dot(from, along) >= 0n) return [dot(from, from), 1n];
  if (dot(to, along) <= 0n) return [dot(to, to), 1n];
  return [cross(from, to) ** 2n, dot(along, along)];
}

const squaredDistance = (hull) =>
  surroundsOrigin(hull) ? [0n, 1n] : leastFraction(edgesOf(hull).map(squaredDistanceToEdge));

export const boundsTouch = (a, b) => a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;

/** Without `touching`, whether they would still meet after any tiny move. */
export function meet(a, b, touching = true) {
  if (!boundsTouch(a, b)) return false;
  const hull = difference(a, b);
  if (surroundsOrigin(hull)) return true;
  const [top, bottom] = squaredDistance(hull);
  const reach = BigInt(a.radius + b.radius) ** 2n * bottom;
  return touching ? top <= reach : top < reach;
}

export function distance(shape, x, y) {
  const toCore = Math.sqrt(toNumber(squaredDistance(difference(shape, shapeOf("point", [x, y])))));
  return Math.max(0, toCore - shape.radius);
}

/** The values of t at which a ray from the origin meets the edge's interior or its first end, as fractions. */
function crossings(direction, [from, to]) {
  const along = minus(to, from);
  const turn = cross(direction, along);
  if (turn === 0n) return cross(direction, from) === 0n ? [[dot(from, direction), dot(direction, direction)]] : [];
  if (cross(direction, from) * cross(direction, to) > 0n) return [];
  return [turn > 0n ? [cross(from, along), turn] : [-cross(from, along), -turn]];
}

/** The t at which a segment first meets the shape, or undefined. Correctly rounded, but for circles. */
export function firstContact(ray, shape) {
  if (!meet(ray, shape)) return undefined;
  if (meet(shapeOf("point", ray.numbers.slice(0, 2)), shape)) return 0;
  const [start, end] = ray.vertices;
  const direction = minus(end, start);
  const polygon = shape.vertices.map((vertex) => minus(vertex, start));
  if (shape.radius === 0) {
    const all = edgesOf(polygon).flatMap((edge) => crossings(direction, edge));
    return toNumber(leastFraction(all.filter(([top]) => top >= 0n)));
  }
  const [centre] = polygon;
  const outside = dot(centre, centre) - BigInt(shape.radius) ** 2n;
  const ahead = dot(centre, direction);
  return Number(outside) / (Number(ahead) + Math.sqrt(Number(ahead ** 2n - dot(direction, direction) * outside)));
}

/** How far the shape reaches past (x, y) in a direction: 0 if that is an outward normal there. */
export function reachPast(shape, x, y, normalX, normalY) {
  const reaches = shape.vertices.map(([vx, vy]) => (Number(vx) - x) * normalX + (Number(vy) - y) * normalY);
  return Math.max(...reaches) + shape.radius;
}

/** `items` is a Map from id to shape. */
export function idsMeeting(items, shape) {
  return [...items.keys()].filter((id) => meet(items.get(id), shape)).sort((a, b) => a - b);
}

/** Sorted [a, b] pairs: between two Maps, or with a < b within one. */
export function pairsOf(items, touching, others, maxDistance = 0) {
  const pairs = [];
  const seconds = [...(others ?? items)];
  for (const [a, item] of items) {
    const first = grown(item, maxDistance);
    for (const [b, second] of seconds) {
      if ((others || a < b) && meet(first, second, touching)) pairs.push([a, b]);
    }
  }
  return pairs.sort((p, q) => p[0] - q[0] || p[1] - q[1]);
}

/** The shape with all that is within a whole distance of it. */
export const grown = (shape, by) => ({
  ...shape,
  radius: shape.radius + by,
  minX: shape.minX - by,
  minY: shape.minY - by,
  maxX: shape.maxX + by,
  maxY: shape.maxY + by,
});

/** Whether a shape touches a polygon, given as [x, y] corners, or is inside. */
export function meetsPolygon(corners, shape, fillRule) {
  const edges = edgesOf(corners).map((ends) => shapeOf("segment", ends.flat()));
  if (edges.some((edge) => meet(edge, shape))) return true;
  const [x, y] = shape.numbers;
  const angleOf = ([cornerX, cornerY]) => Math.atan2(cornerY - y, cornerX - x);
  let turned = 0;
  for (const [i, [from, to]] of edgesOf(corners).entries()) {
    const [start, end] = edges[i].vertices.map((vertex) => minus(vertex, shape.vertices[0]));
    const size = Math.abs(angleOf(to) - angleOf(from));
    turned += Math.sign(Number(cross(start, end))) * Math.min(size, 2 * Math.PI - size);
  }
  const winding = Math.round(turned / (2 * Math.PI));
  return (fillRule === "nonzero" ? winding : winding % 2) !== 0;
}
