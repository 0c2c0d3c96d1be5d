// Each function asks every index of a World one random question, and compares the answers with the oracle's.
import assert from "node:assert/strict";
import { pairList, range, sorted } from "./indexes.mjs";
import { checkItemTrace, checkNodes, checkPairTrace } from "./inside.mjs";
import { distance, firstContact, idsMeeting, meet, pairsOf, reachPast, shapeOf } from "./oracle.mjs";
import { LAYOUTS, randomShape, shapeAt } from "./scenes.mjs";
import { World } from "./world.mjs";

function assertNear(actual, expected, tolerance, what) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual} and should be ${expected}`);
}

function probe(kind, random, scene) {
  const size = () => random.below(random.pick([1, 4, 16, 2 * scene.side]));
  return shapeAt(kind, LAYOUTS[scene.layout](random, scene.side), size(), size(), random);
}

const randomFilter = (random) => random.pick([undefined, undefined, (id) => id % 2 === 0, (id) => id % 11 === 3]);

function search(method, kind, world, { random, scene, traced }) {
  const shape = probe(kind, random, scene);
  const expected = idsMeeting(world.items, shape);
  const numbers = world.placed(shape);
  world.each(`${method}(${shape.numbers})`, (index) => {
    assert.deepEqual(sorted(index[method](...numbers)), expected);
    if (traced) checkItemTrace(index, () => index[method](...numbers));
  });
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

function nearest(world, { random, scene, traced }) {
  const circle = probe("circle", random, scene);
  const [x, y, radius] = world.placed(circle);
  const k = random.pick([0, 1, 1, 2, 3, 10, 40, Infinity]);
  const maxDistance = random.pick([radius, Infinity]);
  const filter = randomFilter(random);
  const expected = checkedDistances(world, circle.numbers)
    .sort((a, b) => a.distance - b.distance || a.id - b.id)
    .map(({ id }) => id)
    .filter((id) => (maxDistance === Infinity || meet(world.items.get(id), circle)) && (!filter || filter(id)))
    .slice(0, k);
  world.each(`nearest(${circle.numbers}), k ${k}, maxDistance ${maxDistance}, filter ${filter}`, (index) => {
    const query = () => index.nearest(x, y, { k, maxDistance, filter });
    assert.deepEqual(query(), expected);
    if (traced) checkItemTrace(index, query, { ranked: true });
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

function raycast(world, { random, scene, traced }) {
  const ray = probe("segment", random, scene);
  const ends = world.placed(ray);
  const hits = world.indexes[0].index.raycastAll(...ends).sort((a, b) => a.t - b.t || a.id - b.id);
  assert.deepEqual(sorted(hits.map((hit) => hit.id)), idsMeeting(world.items, ray), `the ray ${ray.numbers}`);
  for (const hit of hits) checkHit(hit, ray, world.items.get(hit.id), world.place);
  const filter = randomFilter(random);
  world.each(`the ray ${ray.numbers}, filter ${filter}`, (index) => {
    assert.deepEqual(index.raycastAll(...ends), hits);
    const query = () => index.raycast(...ends, { filter });
    assert.deepEqual(query(), hits.find((hit) => !filter || filter(hit.id)) ?? null);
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

function pairs(world, { random, traced }) {
  const touching = random.pick([true, false]);
  const expected = { pairs: pairsOf(world.items, touching) };
  world.each(`pairs, touching ${touching}`, (index) => {
    assertSamePairs(index.pairs({ touching }), expected);
    assert.equal(index.countPairs({ touching }), expected.pairs.length);
    if (traced && world.items.size <= 150) checkPairTrace(index, () => index.pairs({ touching }), { ordered: false });
  });
}

function pairsWith(world, { random, scene, traced }) {
  const others = new World(world.place);
  const kinds = random.pick([scene.kinds, ["point"], ["circle", "segment"]]);
  for (const i of range(random.below(12))) others.set(7 * i, randomShape(random, { ...scene, kinds }));
  const touching = random.pick([true, false]);
  const expected = pairsOf(world.items, touching, others.items);
  const reversed = pairList(expected.flatMap(([a, b]) => [b, a]));
  world.each(`pairsWith, touching ${touching}`, (index) => {
    const other = random.pick(others.indexes).index;
    assert.deepEqual(pairList(index.pairsWith(other, { touching })), expected);
    assert.deepEqual(pairList(other.pairsWith(index, { touching })), reversed);
    if (traced) checkPairTrace(index, () => index.pairsWith(other, { touching }), { ordered: true });
  });
  others.dispose();
}

function contents(world, { random }) {
  const id = random.pick([...world.items.keys(), random.below(2 ** 31)]);
  const shape = world.items.get(id);
  world.each(`item ${id}`, (index) => {
    assert.equal(index.size, world.items.size);
    assert.equal(index.has(id), shape !== undefined);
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
  nearest,
  raycast,
  pairs,
  pairsWith,
  contents,
  nodes,
};
