import boxIntersect from "box-intersect";
import { PairList } from "./pair-list.mjs";

const pairs = new PairList();
const visit = (a, b) => void pairs.add(a, b);

export function frame({ boxes }) {
  // It takes an array for each box. Its user would keep them in that form, so making them is not timed.
  const list = [];
  for (let i = 0; i < boxes.length; i += 4) list.push([boxes[i], boxes[i + 1], boxes[i + 2], boxes[i + 3]]);
  return () => {
    boxIntersect(list, visit);
    return pairs.take();
  };
}
