// The grids that a game programmer would write instead of using us. Each is told its world and its cell size. They share no
// code, as a user's would not. Make only one in a process: V8 treats a closure's arrays as constants only while it is
// the sole closure of its function.

/** A function from circles, none wider than a cell, to their pairs. */
export function plainGrid(count, side, cell) {
  const width = Math.ceil(side / cell) + 3;
  const starts = new Int32Array(width * width + 1);
  const keys = new Int32Array(count);
  const ids = new Int32Array(count);
  const xs = new Float64Array(count);
  const ys = new Float64Array(count);
  const radii = new Float64Array(count);
  const out = new Uint32Array(count * 80);
  return (circles) => {
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      keys[i] = (Math.floor(circles[3 * i + 1] / cell) + 1) * width + Math.floor(circles[3 * i] / cell) + 1;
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
    let length = 0;
    for (let a = 0; a < count; a++) {
      const key = keys[ids[a]];
      const x = xs[a];
      const y = ys[a];
      const radius = radii[a];
      for (let b = a + 1, end = starts[key + 2]; b < end; b++) {
        const dx = xs[b] - x;
        const dy = ys[b] - y;
        const reach = radii[b] + radius;
        if (dx * dx + dy * dy <= reach * reach) {
          out[length++] = ids[a];
          out[length++] = ids[b];
        }
      }
      for (let b = starts[key + width - 1], end = starts[key + width + 2]; b < end; b++) {
        const dx = xs[b] - x;
        const dy = ys[b] - y;
        const reach = radii[b] + radius;
        if (dx * dx + dy * dy <= reach * reach) {
          out[length++] = ids[a];
          out[length++] = ids[b];
        }
      }
    }
    return out.subarray(0, length);
  };
}

/** Its twin for boxes, which are filed by their low corners. */
export function plainBoxGrid(count, side, cell) {
  const width = Math.ceil(side / cell) + 3;
  const starts = new Int32Array(width * width + 1);
  const keys = new Int32Array(count);
  const ids = new Int32Array(count);
  const minXs = new Float64Array(count);
  const minYs = new Float64Array(count);
  const maxXs = new Float64Array(count);
  const maxYs = new Float64Array(count);
  const out = new Uint32Array(count * 80);
  return (boxes) => {
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      keys[i] = (Math.floor(boxes[4 * i + 1] / cell) + 1) * width + Math.floor(boxes[4 * i] / cell) + 1;
      starts[keys[i]]++;
    }
    for (let key = 1; key < starts.length; key++) starts[key] += starts[key - 1];
    for (let i = 0; i < count; i++) {
      const at = --starts[keys[i]];
      ids[at] = i;
      minXs[at] = boxes[4 * i];
      minYs[at] = boxes[4 * i + 1];
      maxXs[at] = boxes[4 * i + 2];
      maxYs[at] = boxes[4 * i + 3];
    }
    let length = 0;
    for (let a = 0; a < count; a++) {
      const key = keys[ids[a]];
      const minX = minXs[a];
      const minY = minYs[a];
      const maxX = maxXs[a];
      const maxY = maxYs[a];
      for (let b = a + 1, end = starts[key + 2]; b < end; b++) {
        if (minXs[b] <= maxX && maxXs[b] >= minX && minYs[b] <= maxY && maxYs[b] >= minY) {
          out[length++] = ids[a];
          out[length++] = ids[b];
        }
      }
      for (let b = starts[key + width - 1], end = starts[key + width + 2]; b < end; b++) {
        if (minXs[b] <= maxX && maxXs[b] >= minX && minYs[b] <= maxY && maxYs[b] >= minY) {
          out[length++] = ids[a];
          out[length++] = ids[b];
        }
      }
    }
    return out.subarray(0, length);
  };
}

/** Its twin for a join: it files `count` circles, and each of the probes looks in the nine cells round itself. */
export function plainJoinGrid(count, side, cell) {
  const width = Math.ceil(side / cell) + 3;
  const starts = new Int32Array(width * width + 1);
  const keys = new Int32Array(count);
  const ids = new Int32Array(count);
  const xs = new Float64Array(count);
  const ys = new Float64Array(count);
  const radii = new Float64Array(count);
  const out = new Uint32Array(count * 80);
  return (circles, probes) => {
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      keys[i] = (Math.floor(circles[3 * i + 1] / cell) + 1) * width + Math.floor(circles[3 * i] / cell) + 1;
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
    let length = 0;
    for (let probe = 0; 3 * probe < probes.length; probe++) {
      const x = probes[3 * probe];
      const y = probes[3 * probe + 1];
      const radius = probes[3 * probe + 2];
      const key = (Math.floor(y / cell) + 1) * width + Math.floor(x / cell) + 1;
      for (let row = key - width; row <= key + width; row += width) {
        for (let b = starts[row - 1], end = starts[row + 2]; b < end; b++) {
          const dx = xs[b] - x;
          const dy = ys[b] - y;
          const reach = radii[b] + radius;
          if (dx * dx + dy * dy <= reach * reach) {
            out[length++] = ids[b];
            out[length++] = probe;
          }
        }
      }
    }
    return out.subarray(0, length);
  };
}
