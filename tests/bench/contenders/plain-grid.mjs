// The best that we could do in plain JavaScript for boxes of like size. A counting sort files each box under the cell of
// its low corner and copies it into cell order. No box is wider than a cell, so its later partners lie in two unbroken
// runs: the rest of its cell with the next cell, and the three cells below. Nothing is allocated once it is warm.

import { PairList } from "./pair-list.mjs";

const CELLS_PER_ITEM = 4;

const pairs = new PairList();
let starts = new Int32Array(0);
let cells = new Int32Array(0);
let ids = new Int32Array(0);
let sorted = new Float64Array(0);

function layOut(boxes) {
  let [left, top, right, bottom, widest] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  for (let i = 0; i < boxes.length; i += 4) {
    const x = boxes[i];
    const y = boxes[i + 1];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
    if (boxes[i + 2] - x > widest) widest = boxes[i + 2] - x;
    if (boxes[i + 3] - y > widest) widest = boxes[i + 3] - y;
  }
  const even = Math.sqrt(((right - left) * (bottom - top)) / ((CELLS_PER_ITEM * boxes.length) / 4));
  const scale = 1 / Math.max(widest * 1.001, even);
  // An empty column on each side and an empty row below spare the search its edge cases.
  const columns = (((right - left) * scale) | 0) + 3;
  return { left, top, scale, columns, cellCount: columns * ((((bottom - top) * scale) | 0) + 2) };
}

function reserve(count, cellCount) {
  if (starts.length <= cellCount) starts = new Int32Array(2 * cellCount);
  if (ids.length >= count) return;
  cells = new Int32Array(2 * count);
  ids = new Int32Array(count);
  sorted = new Float64Array(4 * count);
}

/** `cells` takes each box's cell in the given order and then, from `count` on, in cell order. */
function sortIntoCells(boxes, { left, top, scale, columns, cellCount }, starts, cells, ids, sorted) {
  const count = boxes.length >> 2;
  starts.fill(0, 0, cellCount + 1);
  for (let id = 0; id < count; id++) {
    const cell = (((boxes[4 * id + 1] - top) * scale) | 0) * columns + (((boxes[4 * id] - left) * scale) | 0) + 1;
    cells[id] = cell;
    starts[cell]++;
  }
  for (let cell = 0, end = 0; cell <= cellCount; cell++) {
    end += starts[cell];
    starts[cell] = end;
  }
  for (let id = 0; id < count; id++) {
    const slot = --starts[cells[id]];
    ids[slot] = id;
    cells[count + slot] = cells[id];
    sorted[4 * slot] = boxes[4 * id];
    sorted[4 * slot + 1] = boxes[4 * id + 1];
    sorted[4 * slot + 2] = boxes[4 * id + 2];
    sorted[4 * slot + 3] = boxes[4 * id + 3];
  }
}

function listPairs(count, columns, starts, cells, ids, sorted) {
  for (let a = 0; a < count; a++) {
    const cell = cells[count + a];
    const minX = sorted[4 * a];
    const minY = sorted[4 * a + 1];
    const maxX = sorted[4 * a + 2];
    const maxY = sorted[4 * a + 3];
    // Both runs go through one loop, and `&` joins the comparisons: each saves a branch that cannot be predicted.
    const beside = starts[cell + 2] - a - 1;
    const below = starts[cell + columns - 1];
    const total = beside + starts[cell + columns + 2] - below;
    const jump = below - beside - a - 1;
    if (pairs.length + 2 * total > pairs.ids.length) pairs.reserve(2 * total);
    const out = pairs.ids;
    let length = pairs.length;
    for (let i = 0; i < total; i++) {
      const b = a + 1 + i + (jump & ((beside - 1 - i) >> 31));
      const at = 4 * b;
      out[length] = ids[a];
      out[length + 1] = ids[b];
      length +=
        ((sorted[at] <= maxX) & (sorted[at + 1] <= maxY) & (sorted[at + 2] >= minX) & (sorted[at + 3] >= minY)) << 1;
    }
    pairs.length = length;
  }
}

export function frame({ boxes }) {
  return () => {
    const count = boxes.length / 4;
    const layout = layOut(boxes);
    reserve(count, layout.cellCount);
    sortIntoCells(boxes, layout, starts, cells, ids, sorted);
    listPairs(count, layout.columns, starts, cells, ids, sorted);
    return pairs.take();
  };
}
