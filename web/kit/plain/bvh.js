// A BVH is a tree of boxes around boxes.
// A ray starts at t = 0 and ends at t = 1.

/** @typedef {{minX: number, minY: number, maxX: number, maxY: number}} Box */
/** @typedef {{x: number, y: number, dx: number, dy: number}} Ray */
/** @typedef {{box: Box, items: Box[], children: Node[]}} Node */
/** @typedef {{t: number, item?: Box}} Hit */
// For which t is the ray between low and high?
/** @param {number} low @param {number} high @param {number} start @param {number} delta */
function slab(low, high, start, delta) {
  // If it is parallel: always, or never.
  if (delta === 0) {
    const inside = low <= start && start <= high; // @parallel
    if (inside) return [-Infinity, Infinity];
    return [Infinity, -Infinity];
  }
  const atLow = (low - start) / delta;
  const atHigh = (high - start) / delta; // @divide
  if (delta > 0) return [atLow, atHigh];
  return [atHigh, atLow];
}

// At which t does the ray enter the box?
/** @param {Ray} ray @param {Box} box */
export function entryInto(ray, box) {
  const x = slab(box.minX, box.maxX, ray.x, ray.dx);
  const y = slab(box.minY, box.maxY, ray.y, ray.dy);
  // It must be in both slabs at once.
  const enter = Math.max(0, x[0], y[0]);
  const leave = Math.min(1, x[1], y[1]);
  // Infinity stands for a miss.
  return enter <= leave ? enter : Infinity; // @overlap
}

/** @param {Box[]} items */
function boxAround(items) {
  return {
    minX: Math.min(...items.map((item) => item.minX)),
    minY: Math.min(...items.map((item) => item.minY)),
    maxX: Math.max(...items.map((item) => item.maxX)),
    maxY: Math.max(...items.map((item) => item.maxY)),
  };
}

/** @param {Box} box @param {string} axis */
function center(box, axis) {
  if (axis === "x") return (box.minX + box.maxX) / 2;
  return (box.minY + box.maxY) / 2;
}

// Build a tree from one box or more.
/** @param {Box[]} items @returns {Node} */
export function build(items) {
  const box = boxAround(items); // @bound
  const isLeaf = items.length <= 2;
  if (isLeaf) return { box, items, children: [] };
  // Sort along the longer side, and halve.
  const width = box.maxX - box.minX;
  const height = box.maxY - box.minY;
  const axis = width >= height ? "x" : "y";
  const sorted = items.toSorted(
    (a, b) => center(a, axis) - center(b, axis),
  );
  const half = Math.floor(items.length / 2); // @split
  const left = sorted.slice(0, half);
  const right = sorted.slice(half);
  const children = [build(left), build(right)];
  return { box, items: [], children };
}

/** @param {Node} node @param {Ray} ray */
function nearerFirst(node, ray) {
  if (node.children.length === 0) return [];
  const [left, right] = node.children;
  const toLeft = entryInto(ray, left.box);
  const toRight = entryInto(ray, right.box);
  if (toLeft <= toRight) return [left, right];
  return [right, left];
}

// Find the first item that the ray hits.
/** @param {Node} node @param {Ray} ray @param {Hit} best @returns {Hit} */
export function cast(node, ray, best = { t: 1 }) { // @cast
  const t = entryInto(ray, node.box);
  // Prune a box that is missed or too far.
  if (t > best.t) return best; // @prune
  for (const item of node.items) {
    const hit = entryInto(ray, item);
    if (hit <= best.t) best = { t: hit, item }; // @test
  }
  // A near hit may prune the other child.
  for (const child of nearerFirst(node, ray)) {
    best = cast(child, ray, best);
  }
  return best;
}
