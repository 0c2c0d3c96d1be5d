import KDBush from "kdbush";
import { tally } from "./tally.mjs";

// Loading uses the default; 16 is the quickest size for searches.
const NODE_SIZES = { load: 64, search: 16 };

function build(points, nodeSize) {
  const index = new KDBush(points.length / 2, nodeSize);
  for (let i = 0; i < points.length; i += 2) index.add(points[i], points[i + 1]);
  return index.finish();
}

function rangeAll(index, spots, reach) {
  const sums = new Float64Array(spots.length / 2);
  for (let i = 0; i < spots.length; i += 2) {
    sums[i >> 1] = tally(index.range(spots[i] - reach, spots[i + 1] - reach, spots[i] + reach, spots[i + 1] + reach));
  }
  return sums;
}

export function load({ points, spots, reach }) {
  return () => rangeAll(build(points, NODE_SIZES.load), spots, reach);
}

export function search({ points, reach }) {
  const index = build(points, NODE_SIZES.search);
  return ({ spots }) => rangeAll(index, spots, reach);
}

export function within({ points, reach }) {
  const index = build(points, NODE_SIZES.search);
  return ({ spots }) => {
    const sums = new Float64Array(spots.length / 2);
    for (let i = 0; i < sums.length; i++) sums[i] = tally(index.within(spots[2 * i], spots[2 * i + 1], reach));
    return sums;
  };
}
