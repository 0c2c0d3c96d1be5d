import { type Box, BruteForce, type Index } from "../lib/index.ts";
import { clamp } from "../player/geometry.ts";

/** Points (x, y) or boxes (minX, minY, maxX, maxY), flat, as the library loads them. */
export interface Items {
  stride: 2 | 4;
  coordinates: Float64Array;
  bounds: Box;
}

/** The library's limit on a coordinate. */
export const LARGEST = 1e100;
export const limited = (value: number): number => clamp(value, -LARGEST, LARGEST);

export const countOf = ({ coordinates, stride }: Items): number => coordinates.length / stride;

/** A point's box has no size. */
export function boxOf({ coordinates, stride }: Omit<Items, "bounds">, id: number): Box {
  const [first, last] = [id * stride, (id + 1) * stride - 2];
  return {
    minX: coordinates[first],
    minY: coordinates[first + 1],
    maxX: coordinates[last],
    maxY: coordinates[last + 1],
  };
}

export const longerSide = (box: Box): number => Math.max(box.maxX - box.minX, box.maxY - box.minY);

export function makeItems(stride: 2 | 4, coordinates: Float64Array): Items {
  const bounds = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (let at = 0; at < coordinates.length; at += 2) {
    bounds.minX = Math.min(bounds.minX, coordinates[at]);
    bounds.maxX = Math.max(bounds.maxX, coordinates[at]);
    bounds.minY = Math.min(bounds.minY, coordinates[at + 1]);
    bounds.maxY = Math.max(bounds.maxY, coordinates[at + 1]);
  }
  return { stride, coordinates, bounds };
}

/** The coordinates of some of the items. */
export function pick({ coordinates, stride }: Items, ids: ArrayLike<number>): Float64Array {
  const picked = new Float64Array(ids.length * stride);
  for (let at = 0; at < picked.length; at++)
    picked[at] = coordinates[ids[Math.floor(at / stride)] * stride + (at % stride)];
  return picked;
}

export const load = (index: Index, { coordinates, stride }: Omit<Items, "bounds">): Index =>
  stride === 2 ? index.loadPoints(coordinates) : index.loadBoxes(coordinates);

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
