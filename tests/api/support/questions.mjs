// Each function asks every index of a World one random question, and compares the answers with the oracle's.
import assert from "node:assert/strict";
import { pairList, range, sorted } from "./indexes.mjs";
import { checkItemTrace, checkNodes, checkPairTrace } from "./inside.mjs";
import {
  distance,
  firstContact,
  grown,
  idsMeeting,
  meet,
  meetsPolygon,
  pairsOf,
  reachPast,
  shapeOf,
} from "./oracle.mjs";
import { BITS, LAYOUTS, randomShape, shapeAt } from "./scenes.mjs";
import { World } from "./world.mjs";

function assertNear(actual, expected, tolerance, what) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual} and should be ${expected}`);
}

function probe(kind, random, scene) {
  const size = () => random.below(random.pick([1, 4, 16, 2 * scene.side]));
  return shapeAt(kind, LAYOUTS[scene.layout](random, scene.side), size(), size(), random);
}

const randomMask = (random) => random.pick([undefined, undefined, random.pick(BITS)]);

/** `likely` are ids that the query would find, so that leaving one out matters. */
const randomSelection = (random, likely) => ({
  except: random.pick([undefined, undefined, undefined, likely[0], likely[random.below(likely.length + 1)], 77777]),
  mask: randomMask(random),
  filter: random.pick([undefined, undefined, (id) => id % 2 === 0, (id) => id % 11 === 3]),
});

/** `meets` is the oracle's test. The search is asked plainly, and then with options. */
function checkSearch(world, { random, traced }, method, numbers, meets, always) {
  const all = sorted([...world.items.keys()].filter((id) => meets(world.items.get(id))));
  const options = {
    ...always,
    ...randomSelection(random, all),
    limit: random.pick([undefined, undefined, 0, 1, 1, 2, 9, Infinity]),
    sorted: random.pick([undefined, false, true]),
  };
  const seen = world.seen(options);
  const wanted = new Set(all.filter((id) => seen.has(id)));
  world.each(`${method}(${numbers}), ${Object.entries(options).join("; ")}`, (index) => {
    assert.deepEqual(sorted(index[method](...numbers, always)), all);
    if (traced) checkItemTrace(index, () => index[method](...numbers, always));
    const found = index[method](...numbers, options);
    assert.equal(found.length, Math.min(wanted.size, options.limit ?? Infinity));
    assert.equal(new Set(found.filter((id) => wanted.has(id))).size, found.length);
    if (options.sorted) assert.deepEqual(found, [...wanted].slice(0, options.limit));
    const ranked = Boolean(options.filter || options.sorted);
    if (traced) checkItemTrace(index, () => index[method](...numbers, options), { ranked });
  });
}

function search(method, kind, world, context) {
  const shape = probe(kind, context.random, context.scene);
  checkSearch(world, context, method, world.placed(shape), (item) => meet(item, shape));
}

function searchPolygon(world, context) {
  const { random, scene } = context;
  const corners = range(random.pick([0, 1, 2, 3, 3, 4, 5, 13])).map(() => LAYOUTS[scene.layout](random, scene.side));
  const fillRule = random.pick([undefined, "evenodd", "nonzero", "nonzero"]);
  const meets = (item) => meetsPolygon(corners, item, fillRule);
  checkSearch(world, context, "searchPolygon", [corners.flat().map(world.place.at)], meets, fillRule && { fillRule });
}

/** The library's distances, each checked against the oracle. They are rounded, and the rounded ones decide ties. */
function checkedDistances(world, [x, y]) {
  const { at, scale } = world.place;
  const point = shapeOf("point", [x, y]);
  return [...world.items].map(([id, shape], i) => {
    const given = world.indexes[i % world.indexes.length].index.distanceTo(id, at(x), at(y)) / scale;
    const expected = distance(shape, x, y);
    const what = `the distance from ${x}, ${y} to the ${shape.kind} ${shape.numbers}`;
    assertNear(given, expected, 1e-14 * (expected + shape.radius), what);
    assert.equal(given === 0, meet(shape, point), what);
    return { id, distance: given };
  });
}

const byDistance = (a, b) => a.distance - b.distance || a.id - b.id;
const idsOf = (found) => found.map(({ id }) => id);
/** The same as the library's, a rounding error less, in ties with others, or much more. */
const ownDistance = (id, ours) => [ours, ours * (1 - 2 ** -51), Math.ceil(ours), 3 * ours + 1, Infinity][id % 5];

function nearest(world, { random, scene, traced }) {
  const circle = probe("circle", random, scene);
  const [x, y, radius] = world.placed(circle);
  const k = random.pick([0, 1, 1, 2, 3, 10, 40, Infinity]);
  const maxDistance = random.pick([radius, Infinity]);
  const all = checkedDistances(world, circle.numbers).sort(byDistance);
  const selection = randomSelection(
    random,
    all.slice(0, 3).map(({ id }) => id),
  );
  const seen = world.seen(selection);
  const expected = all
    .filter(({ id }) => (maxDistance === Infinity || meet(world.items.get(id), circle)) && seen.has(id))
    .slice(0, k);
  const options = { ...selection, k, maxDistance };
  const own = all.map(({ id, distance }) => ({ id, distance: ownDistance(id, distance) * world.place.scale }));
  const ownById = new Map(own.map(({ id, distance }) => [id, distance]));
  const byOwn = own.filter(({ id, distance }) => distance <= maxDistance && seen.has(id)).sort(byDistance);
  world.each(`nearest(${circle.numbers}), ${Object.entries(options).join("; ")}`, (index) => {
    const query = () => index.nearest(x, y, options);
    assert.deepEqual(query(), idsOf(expected));
    if (traced) checkItemTrace(index, query, { ranked: true });
    assert.deepEqual(index.nearest(x, y, { ...options, distance: (id) => ownById.get(id) }), idsOf(byOwn.slice(0, k)));
    if (selection.filter || k === Infinity) return;
    const each = index.nearestEach([x, y], { k, maxDistance, mask: selection.mask, except: [selection.except ?? -1] });
    assert.deepEqual(
      range(k).map((i) => ({ id: each.ids[i], distance: each.distances[i] / world.place.scale })),
      range(k).map((i) => expected[i] ?? { id: -1, distance: Infinity }),
    );
  });
}

function checkHit(hit, ray, shape, { scale, offset }) {
  const what = `for the ray ${ray.numbers} and the ${shape.kind} ${shape.numbers},`;
  const t = firstContact(ray, shape);
  assertNear(hit.t, t, shape.radius > 0 ? 1e-12 * t : 0, `${what} t`);
  assert.ok(hit.t >= 0 && hit.t <= 1);
  const [x0, y0, x1, y1] = ray.numbers;
  const [x, y] = [x0 + t * (x1 - x0), y0 + t * (y1 - y0)];
  const tolerance = 1e-9 + 1e-15 * Math.abs(offset);
  assertNear(hit.x / scale - offset, x, tolerance, `${what} x`);
  assertNear(hit.y / scale - offset, y, tolerance, `${what} y`);
  const { normalX, normalY } = hit;
  if (t === 0) return assert.deepEqual([normalX, normalY], [0, 0]);
  assertNear(Math.hypot(normalX, normalY), 1, 1e-12, `${what} the normal's length`);
  assertNear(reachPast(shape, x, y, normalX, normalY), 0, 1e-8, `${what} the shape's reach along the normal`);
  assert.ok(normalX * (x1 - x0) + normalY * (y1 - y0) <= 1e-8, `${what} the normal faces the ray`);
}

/** The shape is convex. So a circle that touches it, moving against the normal there, cannot have touched it before. */
function checkThickHit(hit, ray, shape, { scale, offset }) {
  const what = `for the ray ${ray.numbers} of radius ${ray.radius} and the ${shape.kind} ${shape.numbers},`;
  const [x0, y0, x1, y1] = ray.numbers;
  const { t, normalX, normalY } = hit;
  const [x, y] = [x0 + t * (x1 - x0), y0 + t * (y1 - y0)];
  assertNear(
    Math.hypot(hit.x / scale - offset - x, hit.y / scale - offset - y),
    0,
    1e-9 + 1e-15 * Math.abs(offset),
    `${what} the centre's error`,
  );
  if (meet(shapeOf("circle", [x0, y0, ray.radius]), shape)) return assert.deepEqual([t, normalX, normalY], [0, 0, 0]);
  assert.ok(t > 0 && t <= 1 && normalX * (x1 - x0) + normalY * (y1 - y0) <= 1e-8, `${what} it runs into the shape`);
  assertNear(Math.hypot(normalX, normalY), 1, 1e-12, `${what} the normal's length`);
  assertNear(reachPast(shape, x, y, normalX, normalY), -ray.radius, 1e-8, `${what} the gap along the normal`);
  const fine = (value) => Math.round(value * 2 ** 30);
  const magnified = shapeOf(shape.kind, shape.numbers.map(fine));
  assertNear(distance(magnified, fine(x), fine(y)) / 2 ** 30, ray.radius, 1e-8, `${what} the distance`);
}

function raycast(world, { random, scene, traced }) {
  const ray = grown(probe("segment", random, scene), random.pick([0, 0, 0, 1, 5, random.below(20)]));
  const [ends, radius] = [world.placed(ray), ray.radius * world.place.scale];
  const what = `the ray ${ray.numbers} of radius ${ray.radius}`;
  const hits = world.indexes[0].index.raycastAll(...ends, { radius }).sort((a, b) => a.t - b.t || a.id - b.id);
  assert.deepEqual(sorted(hits.map((hit) => hit.id)), idsMeeting(world.items, ray), what);
  for (const hit of hits) (radius > 0 ? checkThickHit : checkHit)(hit, ray, world.items.get(hit.id), world.place);
  const selection = randomSelection(random, idsOf(hits));
  const seen = world.seen(selection);
  world.each(`${what}, ${Object.entries(selection).join("; ")}`, (index) => {
    assert.deepEqual(index.raycastAll(...ends, radius > 0 ? { radius } : undefined), hits);
    const query = () => index.raycast(...ends, { ...selection, radius });
    assert.deepEqual(query(), hits.find((hit) => seen.has(hit.id)) ?? null);
    if (traced) checkItemTrace(index, query, { ranked: true, found: (hit) => (hit ? [hit.id] : []) });
  });
}

/** Much quicker than a deep comparison, which is kept for showing the difference. */
function assertSamePairs(flat, expected) {
  const key = (a, b) => (BigInt(a) << 32n) | BigInt(b);
  expected.keys ??= BigUint64Array.from(expected.pairs, ([a, b]) => key(a, b)).sort();
  const swapped = flat.map((_, i) => flat[i ^ 1]);
  if (!Buffer.from(new BigUint64Array(swapped.buffer).sort().buffer).equals(Buffer.from(expected.keys.buffer))) {
    assert.deepEqual(pairList(flat), expected.pairs);
  }
}

/** The options, and their distance in whole numbers. */
function randomPairOptions(world, random) {
  const touching = random.pick([true, true, false]);
  const reach = touching ? random.pick([0, 0, 1, 5, random.below(12)]) : 0;
  return { reach, options: { touching, mask: randomMask(random), maxDistance: reach * world.place.scale } };
}

function pairs(world, { random, traced }) {
  const { reach, options } = randomPairOptions(world, random);
  const expected = { pairs: pairsOf(world.seen(options), options.touching, undefined, reach) };
  world.each(`pairs, ${JSON.stringify(options)}`, (index) => {
    assertSamePairs(index.pairs(options), expected);
    assert.equal(index.countPairs(options), expected.pairs.length);
    if (traced && world.items.size <= 150) checkPairTrace(index, () => index.pairs(options), { ordered: false });
  });
}

function pairsWith(world, { random, scene, traced }) {
  const others = new World(world.place);
  const kinds = random.pick([scene.kinds, ["point"], ["circle", "segment"]]);
  for (const i of range(random.below(12))) {
    others.set(7 * i, randomShape(random, { ...scene, kinds }));
    others.setGroup(7 * i, random.pick(BITS));
  }
  const { reach, options: own } = randomPairOptions(world, random);
  const options = { ...own, otherMask: randomMask(random) };
  const swapped = { ...options, mask: options.otherMask, otherMask: options.mask };
  const expected = pairsOf(world.seen(options), options.touching, others.seen(swapped), reach);
  const reversed = pairList(expected.flatMap(([a, b]) => [b, a]));
  const withItself =
    world.items.size <= 150 && pairsOf(world.seen(options), options.touching, world.seen(swapped), reach);
  world.each(`pairsWith, ${JSON.stringify(options)}`, (index) => {
    const other = random.pick(others.indexes).index;
    assert.deepEqual(pairList(index.pairsWith(other, options)), expected);
    assert.deepEqual(pairList(other.pairsWith(index, swapped)), reversed);
    if (traced) checkPairTrace(index, () => index.pairsWith(other, options), { ordered: true });
    if (withItself) assertSamePairs(index.pairsWith(index, options), { pairs: withItself });
  });
  others.dispose();
}

function contents(world, { random }) {
  const id = random.pick([...world.items.keys(), random.below(2 ** 31)]);
  const shape = world.items.get(id);
  const ids = Uint32Array.from(world.items.keys()).sort();
  const side = (name, pick) => [name, world.place.at(pick(...[...world.items.values()].map((item) => item[name])))];
  const sides = [side("minX", Math.min), side("minY", Math.min), side("maxX", Math.max), side("maxY", Math.max)];
  const bounds = ids.length > 0 ? Object.fromEntries(sides) : null;
  world.each(`item ${id}`, (index) => {
    assert.equal(index.size, world.items.size);
    assert.equal(index.has(id), shape !== undefined);
    assert.equal(index.groupOf(id), world.groupOf(id));
    assert.deepEqual(index.ids(), ids);
    assert.deepEqual(index.bounds, bounds);
    const item = index.get(id);
    assert.deepEqual(item && Object.values(item), shape && [shape.kind, ...world.placed(shape)]);
  });
}

function nodes(world) {
  const { at } = world.place;
  const boxOf = ({ minX, minY, maxX, maxY }) => ({ minX: at(minX), minY: at(minY), maxX: at(maxX), maxY: at(maxY) });
  const bounds = new Map([...world.items].map(([id, shape]) => [id, boxOf(shape)]));
  world.each("nodes", (index, className) => checkNodes(index, className, bounds));
}

export const QUESTIONS = {
  searchBox: (world, context) => search("searchBox", "box", world, context),
  searchCircle: (world, context) => search("searchCircle", "circle", world, context),
  searchPolygon,
  nearest,
  raycast,
  pairs,
  pairsWith,
  contents,
  nodes,
};
