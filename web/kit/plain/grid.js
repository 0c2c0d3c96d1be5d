// A grid keeps a list of balls for every cell.
// No ball may be wider than a cell.

/** @typedef {{id: number, x: number, y: number, radius: number}} Ball */
// The narrow phase: an exact test of two balls.
/** @param {Ball} a @param {Ball} b */
function touches(a, b) {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const reach = a.radius + b.radius;
  return dx * dx + dy * dy <= reach * reach;
}

export class Grid {
  /** @param {number} width @param {number} height @param {number} size */
  constructor(width, height, size) {
    this.size = size;
    this.columns = Math.ceil(width / size);
    this.rows = Math.ceil(height / size);
    // The cells are stored row after row.
    /** @type {Ball[][]} */
    this.cells = [];
    for (let i = 0; i < this.columns * this.rows; i++) {
      this.cells.push([]);
    }
  }

  /** @param {number} column @param {number} row */
  hasCell(column, row) {
    const across = 0 <= column && column < this.columns;
    return across && 0 <= row && row < this.rows;
  }

  // Store a ball in the cell of its centre.
  /** @param {Ball} ball */
  insert(ball) {
    const column = Math.floor(ball.x / this.size);
    const row = Math.floor(ball.y / this.size);
    if (!this.hasCell(column, row)) {
      throw new RangeError("Outside the grid");
    }
    const index = row * this.columns + column;
    this.cells[index].push(ball); // @store
  }

  // The broad phase: look in 3 × 3 cells.
  /** @param {{x: number, y: number}} point */
  candidates({ x, y }) {
    const homeColumn = Math.floor(x / this.size);
    const homeRow = Math.floor(y / this.size); // @home
    const found = [];
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const column = homeColumn + dx;
        const row = homeRow + dy;
        if (!this.hasCell(column, row)) continue;
        const index = row * this.columns + column;
        found.push(...this.cells[index]); // @visit
      }
    }
    return found;
  }

  // List the pairs of balls that touch.
  pairs() {
    const pairs = [];
    for (const a of this.cells.flat()) {
      for (const b of this.candidates(a)) {
        // Test each pair only once.
        if (a.id < b.id && touches(a, b)) {
          pairs.push([a, b]);
        }
      }
    }
    return pairs; // @pairs
  }
}
