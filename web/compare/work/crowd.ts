// What there is to draw of the items in a view. A few are listed. Many become a picture of their
// density, which costs the page one drawImage however many there are.

import { type Items, idsInView } from "../../files/items.ts";
import type { Box } from "../../lib/index.ts";
import { clamp, HEIGHT, WIDTH } from "../../player/geometry.ts";

export const MOST_DRAWN_SINGLY = 5000;
export const [COLUMNS, ROWS] = [2 * WIDTH, 2 * HEIGHT];

/** `pixels` is RGBA with only the opacity set. Its first row is at the view's least y. */
export type Crowd = { ids: number[] } | { view: Box; pixels: Uint8ClampedArray<ArrayBuffer> };

/** How many items cover each pixel. Marking corners and then summing makes a large box as cheap as a point. */
function coverage(items: Items, ids: Uint32Array, view: Box, padding: number): Int32Array {
  const { coordinates, stride } = items;
  const [scale, pitch] = [COLUMNS / (view.maxX - view.minX), COLUMNS + 1];
  const counts = new Int32Array(pitch * (ROWS + 1));
  const column = (at: number, shift: number) =>
    clamp(Math.floor((coordinates[at] - view.minX) * scale + shift), 0, COLUMNS);
  const row = (at: number, shift: number) =>
    pitch * clamp(Math.floor((coordinates[at + 1] - view.minY) * scale + shift), 0, ROWS);
  for (const id of ids) {
    const first = id * stride;
    const last = first + stride - 2;
    const left = column(first, -padding);
    const right = column(last, 1 + padding);
    const top = row(first, -padding);
    const bottom = row(last, 1 + padding);
    counts[top + left]++;
    counts[top + right]--;
    counts[bottom + left]--;
    counts[bottom + right]++;
  }
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0, sum = 0; x < COLUMNS; x++) {
      sum += counts[y * pitch + x];
      counts[y * COLUMNS + x] = sum + (y > 0 ? counts[(y - 1) * COLUMNS + x] : 0);
    }
  }
  return counts.subarray(0, COLUMNS * ROWS);
}

export function crowdIn(items: Items, view: Box): Crowd {
  const ids = idsInView(items, view);
  if (ids.length <= MOST_DRAWN_SINGLY) return { ids: [...ids] };

  const counts = coverage(items, ids, view, items.stride === 2 && ids.length < 200_000 ? 0.5 : 0);
  const densest = Math.log(counts.reduce((most, one) => Math.max(most, one), 2));
  const pixels = new Uint8ClampedArray(4 * counts.length);
  for (let at = 0; at < counts.length; at++) {
    if (counts[at] > 0) pixels[4 * at + 3] = 175 + (80 * Math.log(counts[at])) / densest;
  }
  return { view, pixels };
}
