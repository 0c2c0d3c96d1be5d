import { type Box, BruteForce, type Index } from "../../../lib/index.ts";
import { clamp } from "../../../player/geometry.ts";

/** The numbers in one item: 2 for a point (x, y), 3 for a circle (x, y, radius), 4 for a box (minX, minY, maxX, maxY). */
export type Stride = 2 | 3 | 4;

/** Flat, as the library loads them. */
export interface Items {
  stride: Stride;
  coordinates: Float64Array;
  bounds: Box;
}

/** The library's limit on a coordinate. */
export const LARGEST = 1e100;
export const limited = (value: number): number => clamp(value, -LARGEST, LARGEST);

export const countOf = ({ coordinates, stride }: Items): number => coordinates.length / stride;

/** A point's box has no size. */
export function boxOf({ coordinates, stride }: { coordinates: ArrayLike<number>; stride: number }, id: number): Box {
  const first = id * stride;
  const last = stride === 4 ? first + 2 : first;
  const radius = stride === 3 ? coordinates[first + 2] : 0;
  return {
    minX: coordinates[first] - radius,
    minY: coordinates[first + 1] - radius,
    maxX: coordinates[last] + radius,
    maxY: coordinates[last + 1] + radius,
  };
}

export const longerSide = (box: Box): number => Math.max(box.maxX - box.minX, box.maxY - box.minY);

export function makeItems(stride: Stride, coordinates: Float64Array): Items {
  const bounds = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  const items = { stride, coordinates, bounds };
  for (let id = 0; id < countOf(items); id++) {
    const box = boxOf(items, id);
    bounds.minX = Math.min(bounds.minX, box.minX);
    bounds.maxX = Math.max(bounds.maxX, box.maxX);
    bounds.minY = Math.min(bounds.minY, box.minY);
    bounds.maxY = Math.max(bounds.maxY, box.maxY);
  }
  return items;
}

/** The coordinates of some of the items. */
export function pick({ coordinates, stride }: Items, ids: ArrayLike<number>): Float64Array {
  const picked = new Float64Array(ids.length * stride);
  for (let at = 0; at < picked.length; at++)
    picked[at] = coordinates[ids[Math.floor(at / stride)] * stride + (at % stride)];
  return picked;
}

const LOADERS = { 2: "loadPoints", 3: "loadCircles", 4: "loadBoxes" } as const;

export const load = (index: Index, { coordinates, stride }: Omit<Items, "bounds">): Index =>
  index[LOADERS[stride]](coordinates);

/** WASM memory never shrinks, so a large file is searched a part at a time. */
const ITEMS_AT_ONCE = 65_536;

export function idsInView(items: Items, view: Box): Uint32Array {
  const { coordinates, stride } = items;
  const ids = new Uint32Array(countOf(items));
  const index = new BruteForce();
  let found = 0;
  for (let first = 0; first < ids.length; first += ITEMS_AT_ONCE) {
    load(index, { stride, coordinates: coordinates.subarray(first * stride, (first + ITEMS_AT_ONCE) * stride) });
    for (const id of index.searchBox(view.minX, view.minY, view.maxX, view.maxY)) ids[found++] = first + id;
  }
  index.dispose();
  return ids.subarray(0, found);
}
