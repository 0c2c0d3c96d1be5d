/** @typedef {{minX: number, minY: number, maxX: number, maxY: number}} Box */
/** @typedef {{x: number, y: number, dx: number, dy: number}} Ray */
/** @typedef {{box: Box, items: Box[], children: Node[]}} Node */
/** @param {number} min @param {number} max @param {number} start @param {number} delta */
function slab(min, max, start, delta) {
  if (delta === 0) {
    const isInside = min <= start && start <= max;
    return isInside ? [-Infinity, Infinity] : [Infinity, -Infinity];
  }
  const atMin = (min - start) / delta;
  const atMax = (max - start) / delta;
  return delta > 0 ? [atMin, atMax] : [atMax, atMin];
}

/** @param {Ray} ray @param {Box} box */
export function entryInto(ray, box) {
  const [enterX, exitX] = slab(box.minX, box.maxX, ray.x, ray.dx);
  const [enterY, exitY] = slab(box.minY, box.maxY, ray.y, ray.dy);
  const enter = Math.max(0, enterX, enterY);
  const exit = Math.min(1, exitX, exitY);
  return enter <= exit ? enter : Infinity;
}

/** @param {Box[]} items @returns {Node} */
export function build(items) {
  const box = {
    minX: Math.min(...items.map((item) => item.minX)),
    minY: Math.min(...items.map((item) => item.minY)),
    maxX: Math.max(...items.map((item) => item.maxX)),
    maxY: Math.max(...items.map((item) => item.maxY)),
  };
  if (items.length <= 2) return { box, items, children: [] };
  const axis = box.maxX - box.minX >= box.maxY - box.minY ? "x" : "y";
  /** @type {(item: Box) => number} */
  const center = ({ minX, minY, maxX, maxY }) =>
    axis === "x" ? (minX + maxX) / 2 : (minY + maxY) / 2;
  const sorted = items.toSorted((a, b) => center(a) - center(b));
  const half = Math.floor(items.length / 2);
  const halves = [sorted.slice(0, half), sorted.slice(half)];
  return { box, items: [], children: halves.map(build) };
}

/** @param {Node} node @param {Ray} ray @param {{t: number, item?: Box}} best */
export function cast(node, ray, best = { t: 1 }) {
  const t = entryInto(ray, node.box);
  if (t > best.t) return best;
  for (const item of node.items) {
    const hit = entryInto(ray, item);
    if (hit <= best.t) Object.assign(best, { t: hit, item });
  }
  const [left, right] = node.children.map((c) => entryInto(ray, c.box));
  const children =
    right < left ? node.children.toReversed() : node.children;
  for (const child of children) cast(child, ray, best);
  return best;
}
