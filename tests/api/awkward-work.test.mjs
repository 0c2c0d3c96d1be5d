// Data that no box around it describes well. Answers are held to a brute force, and speed to counted work.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BruteForce, KdTree, SpatialIndex, WideBvh } from "spacepart";
import { LOADERS, range, SETTERS, sorted } from "./support/indexes.mjs";
import { seeded } from "./support/scenes.mjs";

const COUNT = 20_000;
const { unit } = seeded(11);
const normal = () => Math.sqrt(-2 * Math.log(1 - unit())) * Math.cos(2 * Math.PI * unit());
const SHUFFLED = range(COUNT).map((i) => (i * 7919 + 13) % COUNT);

/** The mean count of tests. The first rounds let SpatialIndex settle on a structure, and the last check the answers. */
function testsOf(index, query, brute) {
  let tests = 0;
  for (const round of range(80)) {
    const where = [unit(), unit()];
    const answer = query(index, ...where);
    if (round >= 40) tests += index.stats.itemsTested / 40;
    if (brute && round >= 77) assert.deepEqual(answer, query(brute, ...where));
  }
  return tests;
}

/** An index of the shapes, and a brute force. One that `grows` is asked the query between its inserts. */
function filled(Index, kind, shapes, { ids, grows } = {}) {
  const [index, brute] = [new Index(), new BruteForce()[LOADERS[kind]](shapes.flat(), { ids })];
  if (!grows) return [index[LOADERS[kind]](shapes.flat(), { ids }), brute];
  shapes.forEach((shape, id) => {
    index[SETTERS[kind]](id, ...shape);
    if (id % 50 === 0) grows(index, unit(), unit());
  });
  return [index, brute];
}

const PILES = {
  points: ["point", (x, y) => [x, y]],
  circles: ["circle", (x, y) => [x, y, 5]],
  "nested circles": ["circle", (x, y) => [x, y, 5 * unit()]],
  "circles of three sizes": ["circle", (x, y, i) => [x, y, 3 + (i % 3)]],
  "circles among others": ["circle", (x, y, i) => (i % 2 ? [x, y, 5] : [x + 99 + 999 * unit(), y + 999 * unit(), 1])],
  boxes: ["box", (x, y) => [x - 5, y - 4, x + 5, y + 4]],
  segments: ["segment", (x, y) => [x - 5, y + 4, x + 5, y - 4]],
};

function queriesAround(x, y) {
  const around = (turn, far) => [x + far * Math.cos(7 * turn), y + far * Math.sin(7 * turn)];
  return {
    "a ray": (index, turn) => index.raycast(...around(turn, 50), x, y),
    "a glancing ray": (index, turn, off) => index.raycast(...around(turn, 50), ...around(off, 6)),
    "a thick ray": (index, turn, off) => index.raycast(...around(turn, 50), ...around(off, 3), { radius: 2 }),
    nearest: (index, turn) => index.nearest(...around(turn, 50)),
    "the nearest 3": (index, turn, far) => index.nearest(...around(turn, 9 * far), { k: 3 }),
  };
}

const lengthsOf = { equal: () => 500, varied: () => 1000 * unit(), "widely varied": () => 1000 ** unit() };

function segments(length, uprightShare) {
  return range(COUNT).map((i) => {
    // One giant must not hide the shape of the rest.
    if (i === 0) return [-1e9, -1e9, 1e9, 1e9];
    const size = length();
    const [start, level] = [(1000 - size) * unit(), 1000 * unit()];
    return unit() < uprightShare ? [level, start, level, start + size] : [start, level, start + size, level];
  });
}

const SKEWS = {
  "log-normal": () => Math.exp(3 * normal()),
  "heavy on both sides": () => Math.tan(Math.PI * unit()),
  "in two bands": () => unit() + (unit() < 0.5 ? 0 : 500),
};

/** The tests of a search along a strip that holds 20 of its points, which come in the order of time. */
function testsAlongStrip(Index, value, { upright = false, grows = false }) {
  const turned = (along, across) => (upright ? [across, along] : [along, across]);
  const values = range(COUNT).map(value);
  const levels = sorted(values);
  const query = (index, part) => {
    const first = Math.floor(part * (COUNT - 20));
    return sorted(index.searchBox(...turned(0, levels[first]), ...turned(1e9, levels[first + 19])));
  };
  const points = values.map((across, i) => turned((1e9 * i) / COUNT, across));
  const [index, brute] = filled(Index, "point", points, { grows: grows && query });
  return testsOf(index, query, brute);
}

for (const Index of [WideBvh, SpatialIndex]) {
  describe(Index.name, () => {
    for (const [name, [kind, shape]] of Object.entries(PILES)) {
      test(`rays and nearest test a few of a pile of ${name}`, () => {
        for (const [x, y, ids] of [
          [300.3, 7.7, undefined],
          [-1e9, 0.1, SHUFFLED],
        ]) {
          const shapes = range(COUNT).map((i) => shape(x, y, i));
          const [index, brute] = filled(Index, kind, shapes, { ids });
          for (const [what, query] of Object.entries(queriesAround(x, y))) {
            const tests = testsOf(index, query, brute);
            assert.ok(tests < (ids ? 600 : 150), `${what} takes ${tests} tests`);
          }
        }
      });
    }

    test("a pile stays quick and right as it grows, and as its largest circles shrink, leave or are deleted", () => {
      const queries = Object.values(queriesAround(0, 0));
      const circles = range(3000).map((i) => [0, 0, 5 - i / 1000]);
      const both = filled(Index, "circle", circles, { grows: queries[0] });
      const edits = [
        (index, id) => index.setCircle(id, 0, 0, 1),
        (index, id) => index.delete(id),
        (index, id) => index.setCircle(id, 900, id, 1),
        (index, id) => index.setCircle(2000 + id, 0, 0, 5 - id / 1000),
      ];
      for (const id of range(200)) {
        for (const index of both) edits[id % edits.length](index, id);
        const [query, where] = [queries[id % queries.length], [unit(), unit()]];
        assert.deepEqual(query(both[0], ...where), query(both[1], ...where));
      }
      assert.ok(testsOf(both[0], queries[3]) < 150);
    });

    for (const [name, length] of Object.entries(lengthsOf)) {
      test(`flat and upright segments of ${name} lengths are searched nearly as quickly as flat ones`, () => {
        const query = (index, x, y) => sorted(index.searchBox(1000 * x, 1000 * y, 1000 * x + 0.1, 1000 * y + 0.1));
        const flat = testsOf(filled(WideBvh, "segment", segments(length, 0))[0], query);
        for (const [uprightShare, grows] of [[0.5], [0.02], [0.5, query]]) {
          const [index, brute] = filled(Index, "segment", segments(length, uprightShare), { grows });
          const tests = testsOf(index, query, brute);
          assert.ok(tests < 4 * flat, `${tests} tests with ${uprightShare} upright, and ${flat} with none`);
        }
      });
    }

    for (const [name, value] of Object.entries(SKEWS)) {
      test(`a strip whose values are ${name} is searched nearly as quickly as an even one`, () => {
        for (const how of [{}, { upright: true }, { grows: true }]) {
          const [skewed, even] = [testsAlongStrip(Index, value, how), testsAlongStrip(WideBvh, () => unit(), how)];
          assert.ok(skewed < 2 * even && even < COUNT / 20, `${skewed} tests, and ${even} in an even strip`);
        }
      });
    }
  });
}

test("KdTree settles a ray's tie in a pile of points by ids", () => {
  const [index, brute] = filled(KdTree, "point", Array(COUNT).fill([3, 7]));
  assert.ok(testsOf(index, queriesAround(3, 7)["a ray"], brute) < 150);
});

const CROWDS = {
  "even points": ["point", () => [1000 * unit(), 1000 * unit()]],
  "a lattice": ["point", () => [Math.floor(30 * unit()), Math.floor(30 * unit())]],
  "a ring": ["point", (i) => [9 + 400 * Math.cos(i), 9 + 400 * Math.sin(i)]],
  "distances that double": ["point", (i) => [9, 9 + 2 ** (i / 10)]],
  "distances near underflow": ["point", () => [1e-310 * unit(), 1e-320 * unit()]],
  "a far cluster": ["point", (i) => (i % 20 ? [1e6 + unit(), unit()] : [99 * unit(), 99 * unit()])],
  "large circles": ["circle", () => [1000 * unit(), 1000 * unit(), 400 * unit()]],
  "large boxes": ["box", () => [-99 * unit(), 99 * unit(), 99 * unit(), 100]],
  segments: ["segment", () => range(4).map(() => 1000 * unit())],
};

for (const [name, [kind, shape]] of Object.entries(CROWDS)) {
  test(`many of the nearest among ${name} come in the order of their distances and ids`, () => {
    const shapes = range(3000).map(shape);
    for (const ids of [range(3000), SHUFFLED.slice(0, 3000)]) {
      const indexes = [...filled(WideBvh, kind, shapes, { ids }), filled(SpatialIndex, kind, shapes, { ids })[0]];
      for (const at of [0, 9]) {
        const distances = new Map(ids.map((id) => [id, indexes[1].distanceTo(id, at, at)]));
        const all = ids.toSorted((a, b) => distances.get(a) - distances.get(b) || a - b);
        const maxDistance = distances.get(all[500]);
        const near = all.filter((id) => distances.get(id) <= maxDistance);
        for (const index of indexes) {
          for (const k of [129, 1000, Infinity]) {
            assert.deepEqual(index.nearest(at, at, { k }), all.slice(0, k));
            assert.deepEqual(index.nearest(at, at, { k, maxDistance, except: near[0] }), near.slice(1, k + 1));
          }
        }
      }
    }
  });
}

test("the nearest 1,000 of even points take few more tests than that, with a trace or without", () => {
  const points = range(COUNT).map(CROWDS["even points"][1]);
  const [index] = filled(WideBvh, "point", points);
  const query = (_, x, y) => index.nearest(1000 * x, 1000 * y, { k: 1000 });
  assert.ok(testsOf(index, query) < 1800);
  const plain = [query(index, 0.5, 0.5), index.stats];
  assert.deepEqual([index.trace(() => query(index, 0.5, 0.5)).result, index.stats], plain);
});
