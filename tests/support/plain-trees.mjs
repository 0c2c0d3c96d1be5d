// A quadtree and a BVH of boxes, with four to a leaf, straight from their definitions. A box is [minX, minY, maxX, maxY].

const middle = (box, axis) => (box[axis] + box[axis + 2]) / 2;

export function plainQuadtree(items, box, levels = 8) {
  if (items.length <= 4 || levels === 0) return { box, items, children: [] };
  const [x, y] = [middle(box, 0), middle(box, 1)];
  const quadrants = (item) => [0, 2].map((corner) => (item[corner] >= x) + 2 * (item[corner + 1] >= y));
  const squares = [
    [box[0], box[1], x, y],
    [x, box[1], box[2], y],
    [box[0], y, x, box[3]],
    [x, y, box[2], box[3]],
  ];
  const inside = (at) => items.filter((item) => quadrants(item).every((quadrant) => quadrant === at));
  return {
    box,
    items: items.filter((item) => new Set(quadrants(item)).size > 1),
    children: squares.map((square, at) => plainQuadtree(inside(at), square, levels - 1)),
  };
}

export function plainBvh(items) {
  const box = [0, 1, 2, 3].map((side) => Math[side < 2 ? "min" : "max"](...items.map((item) => item[side])));
  if (items.length <= 4) return { box, items, children: [] };
  const axis = box[2] - box[0] >= box[3] - box[1] ? 0 : 1;
  const [sorted, half] = [items.toSorted((a, b) => middle(a, axis) - middle(b, axis)), items.length >> 1];
  return { box, items: [], children: [plainBvh(sorted.slice(0, half)), plainBvh(sorted.slice(half))] };
}

export const nodesOf = (node) => [node, ...node.children.flatMap(nodesOf)];

/** How many nodes and items a search in a circle tests. */
export function treeSearch({ box, items, children }, circle) {
  const gap = (axis) => Math.max(box[axis] - circle[axis], 0, circle[axis] - box[axis + 2]);
  if (gap(0) ** 2 + gap(1) ** 2 > circle[2] ** 2) return { nodes: 1, items: 0 };
  return children
    .map((child) => treeSearch(child, circle))
    .reduce((sum, one) => ({ nodes: sum.nodes + one.nodes, items: sum.items + one.items }), {
      nodes: 1,
      items: items.length,
    });
}
