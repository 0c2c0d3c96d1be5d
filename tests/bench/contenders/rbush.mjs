import RBush from "rbush";

const itemsOf = (boxes) =>
  Array.from({ length: boxes.length / 4 }, (_, id) => ({
    minX: boxes[4 * id],
    minY: boxes[4 * id + 1],
    maxX: boxes[4 * id + 2],
    maxY: boxes[4 * id + 3],
    id,
  }));

function tallyWithin(tree, minX, minY, maxX, maxY) {
  const found = tree.search({ minX, minY, maxX, maxY });
  let sum = 0;
  for (let i = 0; i < found.length; i++) sum += found[i].id + 1;
  return sum;
}

export function search({ boxes, reach }) {
  const tree = new RBush().load(itemsOf(boxes));
  return ({ spots }) => {
    const sums = new Float64Array(spots.length / 2);
    for (let i = 0; i < spots.length; i += 2) {
      sums[i >> 1] = tallyWithin(tree, spots[i] - reach, spots[i + 1] - reach, spots[i] + reach, spots[i + 1] + reach);
    }
    return sums;
  };
}

export function movers({ boxes, velocities, reach }) {
  const items = itemsOf(boxes);
  const tree = new RBush().load(items);
  return ({ steps }) => {
    const sums = new Float64Array(items.length);
    for (let step = 0; step < steps; step++) {
      for (const item of items) {
        tree.remove(item);
        item.minX += velocities[2 * item.id];
        item.maxX += velocities[2 * item.id];
        item.minY += velocities[2 * item.id + 1];
        item.maxY += velocities[2 * item.id + 1];
        tree.insert(item);
        sums[item.id] += tallyWithin(tree, item.minX - reach, item.minY - reach, item.maxX + reach, item.maxY + reach);
      }
    }
    return sums;
  };
}
