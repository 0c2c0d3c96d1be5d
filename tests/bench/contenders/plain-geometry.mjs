// Collision and placement as a user would write them without a library: no checks, and no care for rounding.

export const overlaps = (a, b) => a.minX < b.maxX && b.minX < a.maxX && a.minY < b.maxY && b.minY < a.maxY;

export const fromRect = (x, y, width, height) => ({ minX: x, minY: y, maxX: x + width, maxY: y + height });

const shifted = (box, dx, dy) => ({
  minX: box.minX + dx,
  minY: box.minY + dy,
  maxX: box.maxX + dx,
  maxY: box.maxY + dy,
});

export function separate(a, b) {
  if (!overlaps(a, b)) return null;
  const x = a.maxX - b.minX <= b.maxX - a.minX ? b.minX - a.maxX : b.maxX - a.minX;
  const y = a.maxY - b.minY <= b.maxY - a.minY ? b.minY - a.maxY : b.maxY - a.minY;
  return { a: Math.abs(x) < Math.abs(y) ? shifted(a, x, 0) : shifted(a, 0, y), b };
}

export function sweep(box, dx, dy, wall) {
  const enterX = (dx >= 0 ? wall.minX - box.maxX : wall.maxX - box.minX) / dx;
  const enterY = (dy >= 0 ? wall.minY - box.maxY : wall.maxY - box.minY) / dy;
  const exitX = (dx >= 0 ? wall.maxX - box.minX : wall.minX - box.maxX) / dx;
  const exitY = (dy >= 0 ? wall.maxY - box.minY : wall.minY - box.maxY) / dy;
  const enter = Math.max(enterX, enterY);
  const t = Math.max(enter, 0);
  if (!(t < Math.min(exitX, exitY, 1))) return null;
  return { t, normalX: enter === enterX ? -Math.sign(dx) : 0, normalY: enter === enterX ? 0 : -Math.sign(dy) };
}

/** The circle is the one inside the square. It meets a face as the square does, unless it is beside a corner. */
export function sweepCircle(square, dx, dy, wall) {
  const hit = sweep(square, dx, dy, wall);
  if (!hit) return null;
  const radius = (square.maxX - square.minX) / 2;
  const x = square.minX + radius;
  const y = square.minY + radius;
  const nearX = Math.min(Math.max(x + hit.t * dx, wall.minX), wall.maxX);
  const nearY = Math.min(Math.max(y + hit.t * dy, wall.minY), wall.maxY);
  if (nearX === x + hit.t * dx || nearY === y + hit.t * dy) return hit;
  const speed = dx * dx + dy * dy;
  const along = (nearX - x) * dx + (nearY - y) * dy;
  const t = (along - Math.sqrt(along ** 2 - speed * ((nearX - x) ** 2 + (nearY - y) ** 2 - radius ** 2))) / speed;
  if (!(t >= 0 && t < 1)) return null;
  return { t, normalX: (x + t * dx - nearX) / radius, normalY: (y + t * dy - nearY) / radius };
}

/** Moves to the first wall, a hair short of it, and slides on. `cells.near` lists the walls to test. */
export function slide(cells, meet, box, dx, dy) {
  const hits = [];
  while (hits.length < 4) {
    let first = null;
    for (const wall of cells.near(box, dx, dy)) {
      const hit = meet(box, dx, dy, wall);
      if (hit && (!first || hit.t < first.t)) first = hit;
    }
    if (!first) return { box: shifted(box, dx, dy), hits };
    const { t, normalX, normalY } = first;
    box = shifted(box, t * dx + 1e-9 * normalX, t * dy + 1e-9 * normalY);
    const into = dx * normalX + dy * normalY;
    dx = (1 - t) * (dx - into * normalX);
    dy = (1 - t) * (dy - into * normalY);
    hits.push(first);
  }
  return { box, hits };
}

/** A square of tiles with its corner at the origin. */
export class Tiles {
  constructor(side, size, solid) {
    this.side = side;
    this.size = size;
    this.solid = solid;
  }

  get(column, row) {
    const { side } = this;
    return column >= 0 && column < side && row >= 0 && row < side && this.solid[row * side + column] === 1;
  }

  set(column, row, solid) {
    this.solid[row * this.side + column] = solid ? 1 : 0;
  }

  range(box, dx = 0, dy = 0) {
    const { side, size } = this;
    return {
      minColumn: Math.max(Math.floor((box.minX + Math.min(dx, 0)) / size), 0),
      minRow: Math.max(Math.floor((box.minY + Math.min(dy, 0)) / size), 0),
      maxColumn: Math.min(Math.ceil((box.maxX + Math.max(dx, 0)) / size), side) - 1,
      maxRow: Math.min(Math.ceil((box.maxY + Math.max(dy, 0)) / size), side) - 1,
    };
  }

  near(box, dx, dy) {
    const { minColumn, minRow, maxColumn, maxRow } = this.range(box, dx, dy);
    const { side, size, solid } = this;
    const walls = [];
    for (let row = minRow; row <= maxRow; row++) {
      for (let column = minColumn; column <= maxColumn; column++) {
        if (solid[row * side + column]) walls.push(fromRect(column * size, row * size, size, size));
      }
    }
    return walls;
  }

  /** Amanatides and Woo's traversal. */
  raycast(x0, y0, x1, y1) {
    const { size } = this;
    const stepX = x1 < x0 ? -1 : 1;
    const stepY = y1 < y0 ? -1 : 1;
    const acrossX = size / Math.abs(x1 - x0);
    const acrossY = size / Math.abs(y1 - y0);
    let column = Math.floor(x0 / size);
    let row = Math.floor(y0 / size);
    let nextX = ((stepX > 0 ? column + 1 : column) * size - x0) / (x1 - x0);
    let nextY = ((stepY > 0 ? row + 1 : row) * size - y0) / (y1 - y0);
    for (let t = 0; t <= 1; ) {
      if (this.get(column, row)) return { t, column, row };
      t = Math.min(nextX, nextY);
      if (nextX < nextY) {
        column += stepX;
        nextX += acrossX;
      } else {
        row += stepY;
        nextY += acrossY;
      }
    }
    return null;
  }
}

export function lodTiles({ bounds, x, y, maxDepth, detail }) {
  const tiles = [];
  const visit = (z, column, row, minX, minY, size) => {
    const gapX = Math.max(minX - x, 0, x - minX - size);
    const gapY = Math.max(minY - y, 0, y - minY - size);
    if (z === maxDepth || gapX * gapX + gapY * gapY >= (detail * size) ** 2) {
      tiles.push({ z, x: column, y: row, box: fromRect(minX, minY, size, size) });
      return;
    }
    const half = size / 2;
    for (let i = 0; i < 4; i++) {
      visit(z + 1, 2 * column + (i & 1), 2 * row + (i >> 1), minX + (i & 1) * half, minY + (i >> 1) * half, half);
    }
  };
  visit(0, 0, 0, bounds.minX, bounds.minY, bounds.maxX - bounds.minX);
  return tiles;
}

export function place(points, counts) {
  const left = points.slice();
  const hands = {};
  let end = left.length;
  for (const [kind, count] of Object.entries(counts)) {
    const hand = new Float64Array(2 * count);
    for (let i = 0; i < hand.length; i += 2, end -= 2) {
      const picked = 2 * Math.floor((Math.random() * end) / 2);
      for (let axis = 0; axis < 2; axis++) {
        hand[i + axis] = left[picked + axis];
        left[picked + axis] = left[end - 2 + axis];
      }
    }
    hands[kind] = hand;
  }
  return hands;
}

/** The cube that reaches `half` from (x, y, z) on each axis. Points are only ever added. */
export class Octree {
  points = [];
  children = null;

  constructor(x, y, z, half) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.half = half;
  }

  setPoint(id, x, y, z) {
    let node = this;
    while (node.children) node = node.children[(x >= node.x) + 2 * (y >= node.y) + 4 * (z >= node.z)];
    if (node.points.push({ id, x, y, z }) <= 4) return;
    const half = node.half / 2;
    node.children = [];
    for (let i = 0; i < 8; i++) {
      const along = (bit) => (i & bit ? half : -half);
      node.children.push(new Octree(node.x + along(1), node.y + along(2), node.z + along(4), half));
    }
    for (const point of node.points.splice(0)) node.setPoint(point.id, point.x, point.y, point.z);
  }

  searchSphere(x, y, z, radius, found = []) {
    const reach = this.half + radius;
    if (Math.abs(x - this.x) > reach || Math.abs(y - this.y) > reach || Math.abs(z - this.z) > reach) return found;
    if (this.children) for (const child of this.children) child.searchSphere(x, y, z, radius, found);
    for (const point of this.points) {
      if ((point.x - x) ** 2 + (point.y - y) ** 2 + (point.z - z) ** 2 <= radius ** 2) found.push(point.id);
    }
    return found;
  }
}
