/** @typedef {{x: number, y: number}} Point */
/** @typedef {{minX: number, minY: number, maxX: number, maxY: number}} Box */
const MAX_DEPTH = 8;

export class Quadtree {
  /** @param {Box} box @param {number} capacity */
  constructor(box, capacity, depth = 0) {
    this.box = box;
    this.capacity = capacity;
    this.depth = depth;
    this.centerX = (box.minX + box.maxX) / 2;
    this.centerY = (box.minY + box.maxY) / 2;
    /** @type {Point[]} */
    this.points = [];
    /** @type {Quadtree[]} */
    this.children = [];
  }
  /** @param {Point} point */
  quadrantOf({ x, y }) {
    return Number(x >= this.centerX) + 2 * Number(y >= this.centerY);
  }
  /** @param {Point} point @returns {void} */
  insert(point) {
    if (this.children.length > 0) {
      const quadrant = this.quadrantOf(point);
      this.children[quadrant].insert(point);
      return;
    }
    this.points.push(point);
    this.splitIfFull();
  }
  splitIfFull() {
    const { box, centerX: x, centerY: y, capacity, depth } = this;
    if (this.points.length <= capacity || depth === MAX_DEPTH) return;
    for (const quarter of [
      { ...box, maxX: x, maxY: y },
      { ...box, minX: x, maxY: y },
      { ...box, maxX: x, minY: y },
      { ...box, minX: x, minY: y },
    ])
      this.children.push(new Quadtree(quarter, capacity, depth + 1));
    const moving = this.points.splice(0).reverse();
    for (const point of moving)
      this.children[this.quadrantOf(point)].points.push(point);
    for (const child of this.children) child.splitIfFull();
  }
  /** @param {number} x @param {number} y @param {number} radius @param {Point[]} found */
  search(x, y, radius, found = []) {
    const nearX = Math.min(Math.max(x, this.box.minX), this.box.maxX);
    const nearY = Math.min(Math.max(y, this.box.minY), this.box.maxY);
    const distance = Math.hypot(nearX - x, nearY - y);
    if (distance > radius) return found;
    // Any order will do. The C takes the newest first.
    for (const point of this.points.toReversed())
      if (Math.hypot(point.x - x, point.y - y) <= radius)
        found.push(point);
    for (const child of this.children)
      child.search(x, y, radius, found);
    return found;
  }
}
