// A quadtree splits a full node into four.
// Every point must lie inside the root's box.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{minX: number, minY: number, maxX: number, maxY: number}} Box */
const MAX_DEPTH = 8;

/** @param {Point} point @param {number} x @param {number} y */
function distance(point, x, y) {
  const dx = point.x - x;
  const dy = point.y - y;
  return Math.sqrt(dx * dx + dy * dy);
}

// Find the point of a box nearest to (x, y).
/** @param {Box} box @param {number} x @param {number} y */
function nearestIn(box, x, y) {
  return {
    x: Math.min(Math.max(x, box.minX), box.maxX),
    y: Math.min(Math.max(y, box.minY), box.maxY),
  };
}

export class Quadtree {
  /** @param {Box} box @param {number} capacity */
  constructor(box, capacity, depth = 0) {
    this.box = box;
    this.capacity = capacity;
    this.depth = depth;
    this.center = {
      x: (box.minX + box.maxX) / 2,
      y: (box.minY + box.maxY) / 2,
    };
    // Only a leaf holds points.
    /** @type {Point[]} */
    this.points = [];
    /** @type {Quadtree[]} */
    this.children = [];
  }

  // 0 and 1 are at the top, 2 and 3 below.
  /** @param {Point} point */
  quadrantOf(point) {
    const right = point.x >= this.center.x ? 1 : 0;
    const below = point.y >= this.center.y ? 1 : 0;
    return right + 2 * below;
  }

  // Take a point down to its leaf.
  /** @param {Point} point @returns {void} */
  insert(point) {
    if (this.children.length > 0) {
      const quadrant = this.quadrantOf(point); // @descend
      this.children[quadrant].insert(point);
    } else {
      this.points.push(point); // @store
      this.splitIfFull();
    }
  }

  splitIfFull() {
    if (this.points.length <= this.capacity) return;
    // Equal points would split without end.
    if (this.depth === MAX_DEPTH) return;
    this.addChildren(); // @split
    for (const point of this.points) {
      const quadrant = this.quadrantOf(point);
      this.children[quadrant].points.push(point); // @move
    }
    this.points = [];
    // They may all have gone to one child.
    for (const child of this.children) {
      child.splitIfFull();
    }
  }

  addChildren() {
    const { minX, minY, maxX, maxY } = this.box;
    const { x, y } = this.center;
    const quarters = [
      { minX, minY, maxX: x, maxY: y },
      { minX: x, minY, maxX, maxY: y },
      { minX, minY: y, maxX: x, maxY },
      { minX: x, minY: y, maxX, maxY },
    ];
    const depth = this.depth + 1;
    this.children = quarters.map(
      (box) => new Quadtree(box, this.capacity, depth),
    );
  }

  // Find the points in a circle.
  /** @param {number} x @param {number} y @param {number} radius @returns {Point[]} */
  search(x, y, radius) { // @search
    const nearest = nearestIn(this.box, x, y);
    const gap = distance(nearest, x, y);
    // Prune a box that is out of reach.
    if (gap > radius) return []; // @prune
    const found = [];
    for (const point of this.points) {
      if (distance(point, x, y) <= radius) { // @test
        found.push(point);
      }
    }
    for (const child of this.children) {
      found.push(...child.search(x, y, radius));
    }
    return found;
  }
}
