import { quadtree } from "d3-quadtree";

/** The tree holds ids and reads their coordinates from the typed array, which spares it an object for each point. */
function build(points, ids) {
  return quadtree(
    ids,
    (id) => points[2 * id],
    (id) => points[2 * id + 1],
  );
}

const idsOf = (points) => Array.from({ length: points.length / 2 }, (_, id) => id);

function visitAll(tree, { points, spots, reach }) {
  const sums = new Float64Array(spots.length / 2);
  for (let i = 0; i < sums.length; i++) {
    const minX = spots[2 * i] - reach;
    const minY = spots[2 * i + 1] - reach;
    const maxX = spots[2 * i] + reach;
    const maxY = spots[2 * i + 1] + reach;
    tree.visit((node, x0, y0, x1, y1) => {
      if (node.length) return x0 > maxX || y0 > maxY || x1 < minX || y1 < minY;
      for (let leaf = node; leaf; leaf = leaf.next) {
        const x = points[2 * leaf.data];
        const y = points[2 * leaf.data + 1];
        if (x >= minX && x <= maxX && y >= minY && y <= maxY) sums[i] += leaf.data + 1;
      }
      return true;
    });
  }
  return sums;
}

export function load(input) {
  const ids = idsOf(input.points);
  return () => visitAll(build(input.points, ids), input);
}

export function search(input) {
  const tree = build(input.points, idsOf(input.points));
  return (queries) => visitAll(tree, queries);
}

/** `find` gives one neighbour, so it runs only where k is 1. */
export function nearest({ points }) {
  const tree = build(points, idsOf(points));
  return ({ spots }) => {
    const ids = new Uint32Array(spots.length / 2);
    for (let i = 0; i < ids.length; i++) ids[i] = tree.find(spots[2 * i], spots[2 * i + 1]);
    return ids;
  };
}
