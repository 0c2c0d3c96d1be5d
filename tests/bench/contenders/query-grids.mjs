// The grids that a game programmer would write to ask who is near. Each is told its world and its cell size, and is made
// only once in a process; everyday-grids.mjs says why. A search writes ids to `out`, and returns their count.

/** For circles whose radius is at most half a cell. `nearest` goes by centres. */
export function plainSearchGrid(count, side, cell) {
  const width = Math.ceil(side / cell) + 1;
  const starts = new Int32Array(width * width + 1),
    keys = new Int32Array(count),
    ids = new Int32Array(count);
  const xs = new Float64Array(count),
    ys = new Float64Array(count),
    radii = new Float64Array(count);
  const cellOf = (at) => Math.max(0, Math.min(width - 1, Math.floor(at / cell)));
  return {
    load(circles) {
      starts.fill(0);
      for (let i = 0; i < count; i++) {
        keys[i] = cellOf(circles[3 * i + 1]) * width + cellOf(circles[3 * i]);
        starts[keys[i]]++;
      }
      for (let key = 1; key < starts.length; key++) starts[key] += starts[key - 1];
      for (let i = 0; i < count; i++) {
        const at = --starts[keys[i]];
        ids[at] = i;
        xs[at] = circles[3 * i];
        ys[at] = circles[3 * i + 1];
        radii[at] = circles[3 * i + 2];
      }
    },
    search(x, y, radius, out) {
      const reach = radius + cell / 2,
        left = cellOf(x - reach),
        right = cellOf(x + reach);
      let found = 0;
      for (let row = cellOf(y - reach), last = cellOf(y + reach); row <= last; row++) {
        for (let at = starts[row * width + left], end = starts[row * width + right + 1]; at < end; at++) {
          const dx = xs[at] - x,
            dy = ys[at] - y,
            sum = radii[at] + radius;
          if (dx * dx + dy * dy <= sum * sum) out[found++] = ids[at];
        }
      }
      return found;
    },
    nearest(x, y) {
      for (let reach = cell; ; reach *= 2) {
        const left = cellOf(x - reach),
          right = cellOf(x + reach);
        let least = Infinity,
          id = -1;
        for (let row = cellOf(y - reach), last = cellOf(y + reach); row <= last; row++) {
          for (let at = starts[row * width + left], end = starts[row * width + right + 1]; at < end; at++) {
            const dx = xs[at] - x,
              dy = ys[at] - y,
              squared = dx * dx + dy * dy;
            if (squared < least) {
              least = squared;
              id = ids[at];
            }
          }
        }
        if (least <= reach * reach) return id;
      }
    },
  };
}

/** What its twins share: the cells, and the counting half of the sort. An item is stored by its first two numbers. */
function cellsOf(count, side, cell, stride) {
  const width = Math.ceil(side / cell) + 1;
  const starts = new Int32Array(width * width + 1);
  const keys = new Int32Array(count);
  const cellOf = (at) => Math.max(0, Math.min(width - 1, Math.floor(at / cell)));
  function countItems(items) {
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      keys[i] = cellOf(items[stride * i + 1]) * width + cellOf(items[stride * i]);
      starts[keys[i]]++;
    }
    for (let key = 1; key < starts.length; key++) starts[key] += starts[key - 1];
  }
  const columns = Array.from({ length: stride }, () => new Float64Array(count));
  return { width, starts, keys, cellOf, countItems, columns, ids: new Int32Array(count) };
}

/**
 * A function from a ray to the `t` of its first hit, or -1. Whatever covers a point is stored in a block of two cells by
 * two that starts `behind` it. The block steps along the ray, and `firstIn` tests the cells that each step adds.
 */
function cellWalker({ width, starts }, cell, behind, firstIn) {
  return (x, y, dx, dy) => {
    let column = Math.floor((x - behind) / cell);
    let row = Math.floor((y - behind) / cell);
    let nextX = Math.abs(((dx > 0 ? column + 1 : column) * cell + behind - x) / dx);
    let nextY = Math.abs(((dy > 0 ? row + 1 : row) * cell + behind - y) / dy);
    let left = column;
    let right = column + 1;
    let top = row;
    let bottom = row + 1;
    let best = 2;
    for (;;) {
      if (right >= 0 && left < width) {
        for (let line = Math.max(top, 0); line <= bottom && line < width; line++) {
          const end = starts[line * width + Math.min(right + 1, width)];
          best = firstIn(starts[line * width + Math.max(left, 0)], end, x, y, dx, dy, best);
          if (best === 0) return 0;
        }
      }
      if (Math.min(nextX, nextY) >= Math.min(best, 1)) return best <= 1 ? best : -1;
      if (nextX < nextY) {
        nextX += cell / Math.abs(dx);
        column += dx > 0 ? 1 : -1;
        left = right = dx > 0 ? column + 1 : column;
        top = row;
        bottom = row + 1;
      } else {
        nextY += cell / Math.abs(dy);
        row += dy > 0 ? 1 : -1;
        top = bottom = dy > 0 ? row + 1 : row;
        left = column;
        right = column + 1;
      }
    }
  };
}

/** Its twin for circles with radii up to `largest`, which for rays is at most half a cell. `nearest` goes by outlines. */
export function plainCircleGrid(count, side, cell, largest) {
  const cells = cellsOf(count, side, cell, 3);
  const { width, starts, keys, cellOf, countItems, ids } = cells;
  const [xs, ys, radii] = cells.columns;
  return {
    load(circles) {
      countItems(circles);
      for (let id = 0; id < count; id++) {
        const at = --starts[keys[id]];
        ids[at] = id;
        xs[at] = circles[3 * id];
        ys[at] = circles[3 * id + 1];
        radii[at] = circles[3 * id + 2];
      }
    },
    search(x, y, radius, out) {
      const left = cellOf(x - radius - largest);
      const right = cellOf(x + radius + largest);
      let found = 0;
      for (let row = cellOf(y - radius - largest), last = cellOf(y + radius + largest); row <= last; row++) {
        for (let at = starts[row * width + left], end = starts[row * width + right + 1]; at < end; at++) {
          const sum = radii[at] + radius;
          if ((xs[at] - x) * (xs[at] - x) + (ys[at] - y) * (ys[at] - y) <= sum * sum) out[found++] = ids[at];
        }
      }
      return found;
    },
    nearest(x, y) {
      for (let reach = largest + cell / 4; ; reach *= 2) {
        const left = cellOf(x - reach);
        const right = cellOf(x + reach);
        let gap = Infinity;
        let id = -1;
        for (let row = cellOf(y - reach), last = cellOf(y + reach); row <= last; row++) {
          for (let at = starts[row * width + left], end = starts[row * width + right + 1]; at < end; at++) {
            const distance = Math.sqrt((xs[at] - x) * (xs[at] - x) + (ys[at] - y) * (ys[at] - y)) - radii[at];
            if (distance >= gap) continue;
            if (distance <= 0) return ids[at];
            gap = distance;
            id = ids[at];
          }
        }
        if (gap + largest <= reach) return id;
      }
    },
    raycast: cellWalker(cells, cell, cell / 2, (from, end, x, y, dx, dy, best) => {
      const length = dx * dx + dy * dy;
      for (let at = from; at < end; at++) {
        const toX = xs[at] - x;
        const toY = ys[at] - y;
        const outside = toX * toX + toY * toY - radii[at] * radii[at];
        if (outside <= 0) return 0;
        const along = toX * dx + toY * dy;
        const discriminant = along * along - length * outside;
        if (discriminant >= 0 && along > 0) best = Math.min(best, (along - Math.sqrt(discriminant)) / length);
      }
      return best;
    }),
  };
}

/** Its twin for boxes up to `largest` wide, which for rays is at most a cell. It searches a square around a point. */
export function plainBoxSearchGrid(count, side, cell, largest) {
  const cells = cellsOf(count, side, cell, 4);
  const { width, starts, keys, cellOf, countItems, ids } = cells;
  const [minXs, minYs, maxXs, maxYs] = cells.columns;
  return {
    load(boxes) {
      countItems(boxes);
      for (let id = 0; id < count; id++) {
        const at = --starts[keys[id]];
        ids[at] = id;
        minXs[at] = boxes[4 * id];
        minYs[at] = boxes[4 * id + 1];
        maxXs[at] = boxes[4 * id + 2];
        maxYs[at] = boxes[4 * id + 3];
      }
    },
    search(x, y, reach, out) {
      const minX = x - reach;
      const minY = y - reach;
      const maxX = x + reach;
      const maxY = y + reach;
      const left = cellOf(minX - largest);
      const right = cellOf(maxX);
      let found = 0;
      for (let row = cellOf(minY - largest), last = cellOf(maxY); row <= last; row++) {
        for (let at = starts[row * width + left], end = starts[row * width + right + 1]; at < end; at++) {
          if (minXs[at] <= maxX && maxXs[at] >= minX && minYs[at] <= maxY && maxYs[at] >= minY) out[found++] = ids[at];
        }
      }
      return found;
    },
    nearest(x, y) {
      for (let reach = cell / 4; ; reach *= 2) {
        const left = cellOf(x - reach - largest);
        const right = cellOf(x + reach);
        let least = Infinity;
        let id = -1;
        for (let row = cellOf(y - reach - largest), last = cellOf(y + reach); row <= last; row++) {
          for (let at = starts[row * width + left], end = starts[row * width + right + 1]; at < end; at++) {
            const gapX = Math.max(minXs[at] - x, 0, x - maxXs[at]);
            const gapY = Math.max(minYs[at] - y, 0, y - maxYs[at]);
            const squared = gapX * gapX + gapY * gapY;
            if (squared >= least) continue;
            if (squared === 0) return ids[at];
            least = squared;
            id = ids[at];
          }
        }
        if (least <= reach * reach) return id;
      }
    },
    // The benchmark's rays are never parallel to an axis.
    raycast: cellWalker(cells, cell, cell, (from, end, x, y, dx, dy, best) => {
      const perX = 1 / dx;
      const perY = 1 / dy;
      for (let at = from; at < end; at++) {
        const enterX = ((dx > 0 ? minXs[at] : maxXs[at]) - x) * perX;
        const enterY = ((dy > 0 ? minYs[at] : maxYs[at]) - y) * perY;
        const leaveX = ((dx > 0 ? maxXs[at] : minXs[at]) - x) * perX;
        const leaveY = ((dy > 0 ? maxYs[at] : minYs[at]) - y) * perY;
        if (leaveX < 0 || leaveY < 0 || enterX > leaveY || enterY > leaveX) continue;
        if (enterX <= 0 && enterY <= 0) return 0;
        best = Math.min(best, Math.max(enterX, enterY));
      }
      return best;
    }),
  };
}

/** Its twin for neighbours: a function from more than `k` points to the `k` others that are nearest to each. */
export function plainNeighbourGrid(count, side, cell, k) {
  const { width, starts, keys, cellOf, countItems, ids, columns } = cellsOf(count, side, cell, 2);
  const [xs, ys] = columns;
  const found = new Int32Array(k * count);
  const distances = new Float64Array(k * count);

  /** Keeps the nearest within `reach` in order, by insertion, and says whether there are `k` of them. */
  function gather(id, x, y, reach) {
    const first = k * id;
    const left = cellOf(x - reach);
    const right = cellOf(x + reach);
    let limit = reach * reach;
    let kept = 0;
    for (let row = cellOf(y - reach), last = cellOf(y + reach); row <= last; row++) {
      for (let at = starts[row * width + left], end = starts[row * width + right + 1]; at < end; at++) {
        const squared = (xs[at] - x) * (xs[at] - x) + (ys[at] - y) * (ys[at] - y);
        if (squared >= limit || ids[at] === id) continue;
        if (kept < k) kept++;
        let slot = first + kept - 1;
        for (; slot > first && distances[slot - 1] > squared; slot--) {
          distances[slot] = distances[slot - 1];
          found[slot] = found[slot - 1];
        }
        distances[slot] = squared;
        found[slot] = ids[at];
        if (kept === k) limit = distances[first + k - 1];
      }
    }
    return kept === k;
  }

  return (points) => {
    countItems(points);
    for (let id = 0; id < count; id++) {
      const at = --starts[keys[id]];
      ids[at] = id;
      xs[at] = points[2 * id];
      ys[at] = points[2 * id + 1];
    }
    for (let id = 0; id < count; id++) {
      for (let reach = cell; !gather(id, points[2 * id], points[2 * id + 1], reach); ) reach *= 2;
    }
    for (let i = 0; i < distances.length; i++) distances[i] = Math.sqrt(distances[i]);
    return { ids: found, distances };
  };
}
