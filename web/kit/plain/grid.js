/** @typedef {{id: number, x: number, y: number, radius: number}} Ball */
export class Grid {
  /** @param {number} width @param {number} height @param {number} size */
  constructor(width, height, size) {
    this.size = size;
    this.columns = Math.ceil(width / size);
    this.rows = Math.ceil(height / size);
    const length = this.columns * this.rows;
    /** @type {Ball[][]} */
    this.cells = Array.from({ length }, () => []);
  }
  /** @param {Ball} ball */
  insert(ball) {
    const column = Math.floor(ball.x / this.size);
    const row = Math.floor(ball.y / this.size);
    this.cells[row * this.columns + column].push(ball);
  }
  /** @param {{x: number, y: number}} point */
  candidates({ x, y }) {
    const homeColumn = Math.floor(x / this.size);
    const homeRow = Math.floor(y / this.size);
    const found = [];
    for (let row = homeRow - 1; row <= homeRow + 1; row++)
      for (let col = homeColumn - 1; col <= homeColumn + 1; col++) {
        if (row < 0 || row >= this.rows) continue;
        if (col < 0 || col >= this.columns) continue;
        found.push(...this.cells[row * this.columns + col]);
      }
    return found;
  }
  pairs() {
    const pairs = [];
    for (const a of this.cells.flat())
      for (const b of this.candidates(a))
        if (a.id < b.id && touches(a, b)) pairs.push([a, b]);
    return pairs;
  }
}

/** @type {(a: Ball, b: Ball) => boolean} */
const touches = (a, b) =>
  Math.hypot(a.x - b.x, a.y - b.y) <= a.radius + b.radius;
