// A map's index, which a worker builds, its lasso and its labels. Places come by size, so id 0 is the largest.
import { SpatialIndex } from "spacepart";

/** @typedef {import("spacepart").Box} Box */
export const [CITY, TOWN, VILLAGE] = [1, 2, 4];

// `places` is {xy, groups}. The worker runs map.worker.js, and the page goes on drawing meanwhile.
/** @type {(worker: Worker, places: {xy: Float64Array, groups: Uint8Array}) => Promise<SpatialIndex>} */
export async function buildIn(worker, places) {
  const { data } = await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
    worker.postMessage(places);
  });
  return new SpatialIndex().loadBytes(data);
}

// The outline is x, y, x, y …, and may be concave or cross itself. Fill it with "evenodd" to show what it selects.
/** @type {(index: SpatialIndex, outline: number[]) => {all: number[], cities: number[]}} */
export const lasso = (index, outline) => ({
  all: index.searchPolygon(outline),
  cities: index.searchPolygon(outline, { mask: CITY }),
});

// Larger places choose first, and a label is kept if its box is free. `boxOf(id)` is where it would go.
/** @type {(index: SpatialIndex, view: Box, mask: number, boxOf: (id: number) => Box) => number[]} */
export function chooseLabels(index, view, mask, boxOf) {
  const inView = index.searchBox(view.minX, view.minY, view.maxX, view.maxY, { mask, sorted: true });
  const taken = new SpatialIndex();
  for (const id of inView) {
    const { minX, minY, maxX, maxY } = boxOf(id);
    if (minX < view.minX || minY < view.minY || maxX > view.maxX || maxY > view.maxY) continue;
    const isFree = taken.searchBox(minX, minY, maxX, maxY, { limit: 1 }).length === 0;
    if (isFree) taken.setBox(id, minX, minY, maxX, maxY);
  }
  const chosen = [...taken.ids()];
  taken.dispose();
  return chosen;
}
