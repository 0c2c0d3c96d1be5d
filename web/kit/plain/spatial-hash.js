// A spatial hash keeps only the cells in use.

/** @typedef {{x: number, y: number, radius: number}} Ball */
// The narrow phase: an exact test of two balls.
/** @param {Ball} a @param {Ball} b */
export function touches(a, b) {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const reach = a.radius + b.radius;
  return dx * dx + dy * dy <= reach * reach;
}

export class SpatialHash {
  /** @param {number} size */
  constructor(size) {
    this.size = size;
    // A cell's key leads to its list of balls.
    /** @type {Map<string, Ball[]>} */
    this.cells = new Map();
  }

  clear() {
    this.cells.clear();
  }

  // Find the column of an x, or the row of a y.
  /** @param {number} coordinate */
  cellOf(coordinate) {
    const quotient = coordinate / this.size; // @divide
    // Round down, also below zero.
    return Math.floor(quotient); // @floor
  }

  // List the cells under a ball's bounding box.
  /** @param {Ball} ball */
  keysUnder(ball) {
    const left = this.cellOf(ball.x - ball.radius);
    const right = this.cellOf(ball.x + ball.radius);
    const top = this.cellOf(ball.y - ball.radius);
    const bottom = this.cellOf(ball.y + ball.radius);
    const keys = [];
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        keys.push(`${col},${row}`);
      }
    }
    return keys; // @range
  }

  // Store a ball in every cell under it.
  /** @param {Ball} ball */
  insert(ball) {
    for (const key of this.keysUnder(ball)) {
      // A new cell starts with an empty list.
      let cell = this.cells.get(key);
      if (cell === undefined) {
        cell = [];
        this.cells.set(key, cell);
      }
      cell.push(ball); // @store
    }
  }

  // After the balls move, store them all again.
  /** @param {Ball[]} balls */
  rebuild(balls) {
    this.clear(); // @rebuild
    for (const ball of balls) this.insert(ball);
  }

  // Find the balls that touch a circle.
  /** @param {Ball} circle */
  query(circle, test = touches) {
    const seen = new Set();
    const found = [];
    for (const key of this.keysUnder(circle)) {
      const cell = this.cells.get(key) ?? []; // @visit
      for (const ball of cell) {
        // A ball can be in several cells.
        if (seen.has(ball)) continue;
        seen.add(ball);
        const hit = test(ball, circle); // @test
        if (hit) found.push(ball);
      }
    }
    return found;
  }
}
