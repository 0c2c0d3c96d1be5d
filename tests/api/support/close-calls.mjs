// Scenes at real-valued positions, and queries that reach one of their items exactly, or miss or pass it by the least
// step of a double. A test in fewer bits cannot decide these.
import assert from "node:assert/strict";
import { BruteForce, SpatialIndex } from "spacepart";
import { LOADERS, range, SETTERS, sorted } from "./indexes.mjs";
import { BITS } from "./scenes.mjs";

const double = new Float64Array(1);
const doubleBits = new BigInt64Array(double.buffer);

/** The value, or the double on either side of it. */
function atOrBeside(random, value) {
  const step = random.between(-1, 1);
  if (value === 0) return step * Number.MIN_VALUE;
  double[0] = value;
  doubleBits[0] += BigInt(step);
  return double[0];
}

const anywhere = (random, side) => [side * random.unit(), side * random.unit()];

/** Each gives a position, with about ten units between neighbours in a world of that side. */
export const SPREADS = {
  even: anywhere,
  lattice: (random, side) => anywhere(random, side / 10).map((value) => 10 * Math.floor(value)),
  tenths: (random, side) => anywhere(random, side / 3).map((value) => 0.1 * Math.floor(value) * 30),
  crowd: (random, side) => anywhere(random, side / 6),
  clusters: (random, side) => anywhere(random, side / 2).map((value) => value + random.pick([0, 0, 40 * side])),
  outliers: (random, side) =>
    anywhere(random, side).map((value) => value + (random.below(40) ? 0 : random.pick([-1e18, 4e5, -3e4, 2 ** 36]))),
  row: (random, side) => [side * side * random.unit() * 0.1, 7],
  column: (random, side) => [random.below(3), -side * side * random.unit() * 0.1],
  diagonal: (random, side) => Array(2).fill(random.below(side * 4)),
};

const SIZES = [
  () => 10,
  () => 0.1,
  (random) => random.below(9),
  (random) => 4 + 12 * random.unit(),
  (random) => random.pick([1, 1, 1, 1, 1, 1, 1, 40, 40, 900]),
  (random) => Math.min(3000, 2 / (1 - random.unit()) ** 0.8),
];
const MIXTURES = [
  ["point"],
  ["box"],
  ["circle"],
  ["segment"],
  ["point", "circle"],
  ["point", "box"],
  Object.keys(SETTERS),
];

export function randomScene(random, count, spread = random.pick(Object.keys(SPREADS))) {
  return {
    spread,
    side: 10 * Math.sqrt(count),
    kinds: random.pick([...MIXTURES, ["circle"]]),
    sizeOf: random.pick(SIZES),
    scale: random.pick([1, 1, 1, 1, 1 / 3, 1e-60, 3e50, 1e-97, 1e-200]),
    offset: random.pick([0, 0, 0, -100, 1e9, -1e13, 2 ** 52]),
  };
}

function randomItem(random, { spread, side, kinds, sizeOf, scale, offset }) {
  const [x, y] = SPREADS[spread](random, side).map((value) => (value + offset) * scale);
  const [kind, width, height] = [random.pick(kinds), sizeOf(random) * scale, sizeOf(random) * scale];
  const rest = { point: [], circle: [width / 2], box: [x + width, y + height] }[kind];
  return [kind, [x, y, ...(rest ?? [x + width, y + random.pick([-height, height])])]];
}

/** A BruteForce with the scene's items. */
export function reference(random, scene, count) {
  const items = range(count).map(() => randomItem(random, scene));
  const ids = range(count).map(random.pick([(i) => i, (i) => i, (i) => count - i, (i) => 2 ** 31 - 1 - 9973 * i]));
  const groups = ids.map(() => random.pick(BITS));
  const index = new BruteForce().loadPoints(range(2 * count), { ids, groups });
  if (scene.kinds.length === 1)
    return index[LOADERS[scene.kinds[0]]](
      items.flatMap((item) => item[1]),
      { ids, groups },
    );
  for (const [i, [kind, numbers]] of items.entries()) index[SETTERS[kind]](ids[i], ...numbers);
  return index;
}

export function boxAround(index, id) {
  const [kind, a, b, c = a, d = b] = Object.values(index.get(id));
  if (kind === "circle") return { minX: a - c, minY: b - c, maxX: a + c, maxY: b + c };
  return { minX: Math.min(a, c), minY: Math.min(b, d), maxX: Math.max(a, c), maxY: Math.max(b, d) };
}

/** What a query aims at: an item, a spot on its edge, a length, and a place about that far from the spot. */
function randomTarget(random, scene, brute, ids) {
  const id = random.pick(ids);
  const box = Object.values(boxAround(brute, id));
  const [xs, ys] = [0, 1].map((axis) => [box[axis], box[axis + 2], (box[axis] + box[axis + 2]) / 2]);
  const spot = [random.pick(xs), random.pick(ys)];
  const length =
    scene.scale * random.pick([0, 1e-9, 0.01, 5, 10, 10, 25, 25, 60, 130, 400, scene.side, 3e4, 1e7, 1e20]);
  const angle = 2 * Math.PI * random.unit();
  const way = random.pick([
    [1, 0],
    [0, 1],
    [1, 1],
    [0.6, 0.8],
    [1, 1e-9],
    ...Array(3).fill([Math.cos(angle), Math.sin(angle)]),
  ]);
  const step = way.map((part) => part * length * random.pick([-1, 1]));
  const along = (times) => spot.map((value, axis) => value + times * step[axis]);
  const gapFrom = (place) => Math.abs(atOrBeside(random, brute.distanceTo(id, ...place)));
  return { id, box, spot, length, step, along, gapFrom };
}

const selection = (random, { id }) =>
  random.pick([{}, {}, {}, { mask: random.pick(BITS) }, { except: id }, { filter: (other) => other % 5 === id % 5 }]);

/** Each gives a method and its arguments. */
const QUERIES = {
  searchBox(random, target) {
    const spans = [0, 1].map((axis) => {
      const [min, max] = [0, 2].map((side) => atOrBeside(random, target.box[axis + side]));
      const length = random.below(12) ? target.length * random.pick([1, 1, random.unit()]) : Infinity;
      return random.pick([
        [min - length, min],
        [max, max + length],
        [min - length, min + length],
      ]);
    });
    return ["searchBox", spans[0][0], spans[1][0], spans[0][1], spans[1][1], selection(random, target)];
  },
  searchCircle(random, target) {
    const center = target.along(1);
    return ["searchCircle", ...center, random.below(30) ? target.gapFrom(center) : Infinity, selection(random, target)];
  },
  searchPolygon(random, target) {
    const [[x, y], tip] = [target.along(1), target.spot.map((value) => atOrBeside(random, value))];
    return ["searchPolygon", [...tip, x, y, x - target.step[1], y + target.step[0]], selection(random, target)];
  },
  nearest(random, target) {
    const from = target.along(random.pick([0, 0.5, 1, 1]));
    const k = random.pick([1, 1, 1, 2, 3, 4, 8, 9, 16, 17, 33, 70, 300, Infinity]);
    const maxDistance = random.pick([Infinity, target.gapFrom(from)]);
    if (k > 9 || random.below(5)) return ["nearest", ...from, { k, maxDistance, ...selection(random, target) }];
    return ["nearestEach", [...from, ...target.spot, ...target.along(-1)], { k, maxDistance }];
  },
  raycast(random, target) {
    const ends = random
      .pick([
        [1, -1],
        [1, -1],
        [1, 0],
        [0, 1],
        [0.01, -1],
        [1, -1e6],
      ])
      .map(target.along);
    const aside = random.pick([0, 0, 0, 0.5, 3, 40]) * target.length * 0.1;
    const axis = Number(Math.abs(target.step[0]) > Math.abs(target.step[1]));
    for (const end of ends) end[axis] += aside;
    const radius = aside > 0 ? random.pick([atOrBeside(random, aside), ...ends.map(target.gapFrom)]) : 0;
    const numbers = ends.flat().map((value) => (random.below(3) ? value : atOrBeside(random, value)));
    return [random.pick(["raycast", "raycast", "raycastAll"]), ...numbers, { radius, ...selection(random, target) }];
  },
  move(random, target) {
    const [[x, y], size] = [target.along(1), Math.min(target.length / 4, target.gapFrom(target.along(1)))];
    const rest = [-2 * target.step[0], -2 * target.step[1], selection(random, target)];
    if (random.below(2)) return ["moveCircle", x, y, size, ...rest];
    return ["moveBox", { minX: x, minY: y, maxX: x + size, maxY: y + size }, ...rest];
  },
};
const DRAWN = [...Object.keys(QUERIES), "searchBox", "searchCircle", "searchCircle", "nearest", "raycast", "raycast"];

const pairKeys = (pairs) => new BigUint64Array(pairs.buffer, pairs.byteOffset, pairs.length / 2).sort();

/** `ask` runs a query of `index`, and gives its result. */
function compare(random, index, brute, [method, ...given], ask) {
  const expected = brute[method](...given);
  const found = ask(() => index[method](...given));
  if (!method.startsWith("search")) return assert.deepEqual(found, expected);
  assert.deepEqual(sorted(found), sorted(expected));
  if (random.below(4) > 0) return;
  const limit = random.pick([1, 2, 9, expected.length]);
  const some = ask(() => index[method](...given.slice(0, -1), { ...given.at(-1), limit }));
  const wanted = new Set(expected);
  assert.deepEqual(
    [some.length, some.filter((id) => wanted.delete(id)).length],
    Array(2).fill(Math.min(limit, expected.length)),
  );
}

/** Asks both indexes one query. */
export function checkCloseCall(random, scene, index, brute, { ids = brute.ids(), ask = (query) => query() } = {}) {
  // A move multiplies lengths, so where their squares underflow it depends on the order of the walls.
  const drawn = DRAWN.filter((name) => name !== "move" || scene.scale > 1e-150);
  const query = QUERIES[random.pick(drawn)](random, randomTarget(random, scene, brute, ids));
  try {
    compare(random, index, brute, query, ask);
  } catch (cause) {
    const what = JSON.stringify([scene, query], (_, value) => (Math.abs(value) === Infinity ? `${value}` : value));
    throw new Error(`${what}: ${cause.message}`, { cause });
  }
}

export function checkPairs(random, index, brute) {
  const options = { touching: random.below(3) > 0 };
  assert.deepEqual(pairKeys(index.pairs(options)), pairKeys(brute.pairs(options)));
}

/** A few other items against the index's many, either way round. */
export function checkJoin(random, scene, index, brute) {
  const others = reference(random, { ...scene, kinds: random.pick(MIXTURES) }, 1 + random.below(brute.size / 70));
  const few = new SpatialIndex().loadBytes(others.toBytes());
  const masks = { mask: random.pick([undefined, 2]), otherMask: random.pick([undefined, 3]) };
  const options = { ...random.pick([{}, { touching: false }, { maxDistance: 10 * scene.scale }]), ...masks };
  assert.deepEqual(pairKeys(index.pairsWith(few, options)), pairKeys(brute.pairsWith(others, options)));
  assert.deepEqual(pairKeys(few.pairsWith(index, options)), pairKeys(others.pairsWith(brute, options)));
  for (const spent of [few, others]) spent.dispose();
}

/** Makes the same edit to both. */
export function edit(random, scene, indexes) {
  const [id, [kind, numbers]] = [random.pick(indexes[0].ids()), randomItem(random, scene)];
  const change = random.pick([
    (index) => index.size > 1 && index.delete(id),
    (index) => index.setGroup(id, 2),
    (index) => index[SETTERS[kind]](id, ...numbers),
    (index) => index[SETTERS[kind]](index.size, ...numbers),
  ]);
  indexes.forEach(change);
}
