// What a user would write without an index: a Map from ids to circles, and a loop over it.

export function load(circles, ids, groups) {
  const items = new Map();
  for (let i = 0, at = 0; at < circles.length; i++, at += 3) {
    const group = groups ? groups[i] : 1;
    items.set(ids ? ids[i] : i, { x: circles[at], y: circles[at + 1], radius: circles[at + 2], group });
  }
  return items;
}

export function toBytes(items) {
  const numbers = new Float64Array(3.5 * items.size + 1);
  const ids = new Uint32Array(numbers.buffer, 24 * items.size, items.size);
  let i = 0;
  for (const [id, { x, y, radius }] of items) {
    numbers[3 * i] = x;
    numbers[3 * i + 1] = y;
    numbers[3 * i + 2] = radius;
    ids[i++] = id;
  }
  return new Uint8Array(numbers.buffer, 0, 28 * items.size);
}

export function loadBytes({ buffer, length }) {
  const count = length / 28;
  return load(new Float64Array(buffer, 0, 3 * count), new Uint32Array(buffer, 24 * count, count));
}

export function bounds(items) {
  const all = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { x, y, radius } of items.values()) {
    if (x - radius < all.minX) all.minX = x - radius;
    if (y - radius < all.minY) all.minY = y - radius;
    if (x + radius > all.maxX) all.maxX = x + radius;
    if (y + radius > all.maxY) all.maxY = y + radius;
  }
  return all;
}

export const distanceTo = (item, x, y) => Math.max(0, Math.sqrt((x - item.x) ** 2 + (y - item.y) ** 2) - item.radius);

export function closestPoint(item, x, y) {
  const share = item.radius / (item.radius + distanceTo(item, x, y));
  return { x: item.x + share * (x - item.x), y: item.y + share * (y - item.y) };
}

/** The ids of the items whose centres are inside. */
export function searchPolygon(items, xy) {
  const [xs, ys] = [0, 1].map((axis) => xy.filter((_, i) => i % 2 === axis));
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const found = [];
  items.forEach(({ x, y }, id) => {
    if (x < left || x > right || y < top || y > bottom) return;
    let inside = false;
    for (let a = 0, b = xs.length - 1; a < xs.length; b = a++) {
      if (ys[a] > y !== ys[b] > y && x < xs[a] + ((xs[b] - xs[a]) * (y - ys[a])) / (ys[b] - ys[a])) inside = !inside;
    }
    if (inside) found.push(id);
  });
  return found;
}

export function raycastAll(items, x0, y0, x1, y1) {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const squared = dx * dx + dy * dy;
  const hits = [];
  items.forEach(({ x, y, radius }, id) => {
    const along = (x - x0) * dx + (y - y0) * dy;
    const outside = (x - x0) ** 2 + (y - y0) ** 2 - radius * radius;
    const discriminant = along * along - squared * outside;
    if (discriminant < 0) return;
    const t = outside <= 0 ? 0 : (along - Math.sqrt(discriminant)) / squared;
    if (t >= 0 && t <= 1) hits.push({ id, t, x: x0 + t * dx, y: y0 + t * dy });
  });
  return hits.sort((a, b) => a.t - b.t);
}
