/** @typedef {{x: number, y: number, radius: number}} Ball */
/** @type {(a: Ball, b: Ball) => boolean} */
export const touches = (a, b) =>
  Math.hypot(a.x - b.x, a.y - b.y) <= a.radius + b.radius;

export class SpatialHash {
  /** @param {number} size */
  constructor(size) {
    this.size = size;
    /** @type {Map<string, Ball[]>} */
    this.cells = new Map();
  }
  clear() {
    this.cells.clear();
  }
  /** @param {Ball} ball */
  keysUnder({ x, y, radius }) {
    /** @type {(at: number) => number} */
    const cell = (at) => Math.floor(at / this.size);
    const keys = [];
    for (let row = cell(y - radius); row <= cell(y + radius); row++)
      for (let col = cell(x - radius); col <= cell(x + radius); col++)
        keys.push(`${col},${row}`);
    return keys;
  }
  /** @param {Ball} ball */
  insert(ball) {
    for (const key of this.keysUnder(ball)) {
      const list = this.cells.get(key);
      if (list) list.push(ball);
      else this.cells.set(key, [ball]);
    }
  }
  /** @param {Ball[]} balls */
  rebuild(balls) {
    this.clear();
    for (const ball of balls) this.insert(ball);
  }
  /** @param {Ball} circle */
  query(circle, test = touches) {
    const seen = new Set();
    const found = [];
    for (const key of this.keysUnder(circle)) {
      const candidates = this.cells.get(key) ?? [];
      // Any order will do. The C takes the newest first.
      for (const ball of candidates.toReversed()) {
        if (!seen.has(ball) && test(ball, circle)) found.push(ball);
        seen.add(ball);
      }
    }
    return found;
  }
}
