import Flatbush from "flatbush";
import { PairList } from "./pair-list.mjs";
import { tally } from "./tally.mjs";

// The quickest of the sizes from 4 to 64.
const NODE_SIZES = { frame: 16, load: 16, search: 16, nearest: 8 };
const pairs = new PairList();

function build(boxes, nodeSize) {
  const index = new Flatbush(boxes.length / 4, nodeSize);
  for (let i = 0; i < boxes.length; i += 4) index.add(boxes[i], boxes[i + 1], boxes[i + 2], boxes[i + 3]);
  index.finish();
  return index;
}

export function frame({ boxes }) {
  return () => {
    const index = build(boxes, NODE_SIZES.frame);
    let a = 0;
    const visit = (b) => {
      if (a < b) pairs.add(a, b);
      return false;
    };
    for (; 4 * a < boxes.length; a++)
      index.search(boxes[4 * a], boxes[4 * a + 1], boxes[4 * a + 2], boxes[4 * a + 3], visit);
    return pairs.take();
  };
}

function searchAll(index, { spots, reach, filter }) {
  const sums = new Float64Array(spots.length / 2);
  for (let i = 0; i < sums.length; i++) {
    const x = spots[2 * i];
    const y = spots[2 * i + 1];
    sums[i] = tally(index.search(x - reach, y - reach, x + reach, y + reach, filter));
  }
  return sums;
}

export function load(input) {
  return () => searchAll(build(input.boxes, NODE_SIZES.load), input);
}

export function search({ boxes }) {
  const index = build(boxes, NODE_SIZES.search);
  return (queries) => searchAll(index, queries);
}

export function nearest({ boxes, k }) {
  const index = build(boxes, NODE_SIZES.nearest);
  return ({ spots }) => {
    const ids = new Uint32Array((k * spots.length) / 2);
    for (let i = 0; 2 * i < spots.length; i++) {
      const found = index.neighbors(spots[2 * i], spots[2 * i + 1], k);
      for (let j = 0; j < k; j++) ids[k * i + j] = found[j];
    }
    return ids;
  };
}
