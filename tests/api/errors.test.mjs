import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CLASSES, create, LOADERS, square } from "./support/indexes.mjs";
import { scattered } from "./support/scenes.mjs";

/** Each method's numeric arguments by name, with good values. */
const CALLS = {
  setPoint: { id: 0, x: 1, y: 2 },
  setBox: { id: 0, minX: 1, minY: 2, maxX: 3, maxY: 4 },
  setCircle: { id: 0, x: 1, y: 2, radius: 3 },
  setSegment: { id: 0, x0: 1, y0: 2, x1: 3, y1: 4 },
  delete: { id: 0 },
  has: { id: 0 },
  get: { id: 0 },
  distanceTo: { id: 0, x: 1, y: 2 },
  searchBox: { minX: 1, minY: 2, maxX: 3, maxY: 4 },
  searchCircle: { x: 1, y: 2, radius: 3 },
  nearest: { x: 1, y: 2 },
  raycast: { x0: 1, y0: 2, x1: 3, y1: 4 },
  raycastAll: { x0: 1, y0: 2, x1: 3, y1: 4 },
};

const FIELDS = { point: CALLS.nearest, box: CALLS.searchBox, circle: CALLS.searchCircle, segment: CALLS.raycast };
const NOT_NUMBERS = ["4", null, undefined, true, 4n, {}, [4], Symbol("4"), () => 4];
const NOT_COORDINATES = [NaN, Infinity, -Infinity, 1.0000000000000002e100, -1e101];

function outOfRange(method, name) {
  if (name === "id") return [-1, 0.5, 2 ** 31, 2 ** 32, NaN, Infinity];
  if (method === "searchBox") return [NaN];
  if (name !== "radius") return NOT_COORDINATES;
  return method === "searchCircle" ? [NaN, -1, -Infinity] : [...NOT_COORDINATES, -1, -5e-324];
}

/** The call throws that type of error, and its message holds each of the texts. */
function assertRefused(call, type, ...texts) {
  assert.throws(call, (error) => {
    assert.equal(error.constructor, type, error.message);
    for (const text of texts) assert.ok(error.message.includes(text), `"${error.message}" should say ${text}`);
    return true;
  });
}

function assertUnchangedBy(index, calls) {
  const state = () => [index.size, index.get(0), index.pairs(), index.nodes()];
  const before = state();
  calls();
  assert.deepEqual(state(), before);
}

for (const [name, make] of CLASSES) {
  describe(name, () => {
    const index = make().loadBoxes(scattered("box", 40));
    const refuses = (title, calls) => test(title, () => assertUnchangedBy(index, calls));

    refuses("names each argument that is not a number, or is out of range", () => {
      for (const [method, good] of Object.entries(CALLS)) {
        for (const argument of Object.keys(good)) {
          const call = (value) => () => index[method](...Object.values({ ...good, [argument]: value }));
          for (const value of NOT_NUMBERS) assertRefused(call(value), TypeError, `${argument} must be a number`);
          assertRefused(call("4"), TypeError, '"4"', "Number()");
          assertRefused(call({ x: 1, y: 2 }), TypeError, "{x, y}", "one by one");
          for (const value of outOfRange(method, argument)) {
            assertRefused(call(value), RangeError, `${argument} must be`, `is ${value}`);
          }
        }
      }
    });

    refuses("names the item and the field of a bad number in a load, wherever it is", () => {
      for (const [kind, loader] of Object.entries(LOADERS)) {
        const fields = Object.keys(FIELDS[kind]);
        const sound = scattered(kind, 200);
        for (const item of [0, 3, 199]) {
          fields.forEach((field, i) => {
            const spoiled = (value) => sound.with(item * fields.length + i, value);
            const where = `item ${item}'s ${field}`;
            assertRefused(() => index[loader](spoiled("4")), TypeError, where, '"4"');
            for (const value of outOfRange(loader, field)) {
              assertRefused(() => index[loader](Float64Array.from(spoiled(value))), RangeError, where, `is ${value}`);
            }
          });
        }
      }
    });

    refuses("shows the form that a load wants", () => {
      const shapeless = [
        [{ left: 2, top: 2 }],
        [[1, 2]],
        new Array(2),
        new BigInt64Array(2),
        "12",
        12,
        null,
        undefined,
      ];
      const listless = [{ x: 1, y: 2 }, new Set([1, 2]), new ArrayBuffer(16), new DataView(new ArrayBuffer(16))];
      for (const value of [...shapeless, ...listless]) {
        assertRefused(() => index.loadPoints(value), TypeError, "loadPoints", "[x, y, x, y");
      }
      for (const loader of Object.values(LOADERS)) {
        assertRefused(() => index[loader]([1, 2, 3, 4, 5]), RangeError, loader, "5", "not a multiple");
      }
    });

    refuses("points to aabb.normalize and aabb.fromRect for an inverted box", () => {
      const fix = ["aabb.normalize", "aabb.fromRect"];
      assertRefused(() => index.setBox(0, 9, 9, 2, 2), RangeError, "minX (9)", "maxX (2)", ...fix);
      assertRefused(() => index.setBox(0, 1, 9, 2, 2), RangeError, "minY (9)", ...fix);
      assertRefused(() => index.searchBox(Infinity, 0, -Infinity, 1), RangeError, "minX", ...fix);
      assertRefused(() => index.loadBoxes([0, 0, 1, 1, 1, 9, 2, 2]), RangeError, "item 1's minY", ...fix);
      assertRefused(() => index.loadBoxes([9, 0, 1, 1]), RangeError, "item 0's minX", ...fix);
    });

    refuses("names a bad query option", () => {
      for (const k of [-1, 1.5, NaN]) assertRefused(() => index.nearest(0, 0, { k }), RangeError, "k must be");
      for (const maxDistance of [-1, NaN]) {
        assertRefused(() => index.nearest(0, 0, { maxDistance }), RangeError, "maxDistance");
      }
      assertRefused(() => index.nearest(0, 0, { k: "2" }), TypeError, "k must be a number");
      assertRefused(() => index.nearest(0, 0, 5), TypeError, "{k, maxDistance, filter, mask, except, out, distance}");
      assertRefused(() => index.nearest(0, 0, { count: 5 }), RangeError, '"count"', "k, maxDistance, filter");
      assertRefused(() => index.nearest(0, 0, { filter: [1] }), TypeError, "filter must be a function");
      assertRefused(() => index.raycast(0, 0, 1, 1, { filter: 1 }), TypeError, "filter must be a function");
      assertRefused(() => index.pairs({ touching: 0 }), TypeError, "touching");
      assertRefused(() => index.countPairs({ touch: false }), RangeError, '"touch"');
      assertRefused(() => index.pairs({ out: [] }), TypeError, "Uint32Array");
      assertRefused(() => index.searchBox(0, 0, 1, 1, new Uint32Array(4)), TypeError, "out must be a plain array");
      for (const other of [undefined, null, {}]) assertRefused(() => index.pairsWith(other), TypeError, "other");
      assertRefused(() => index.trace([]), TypeError, "function");
      assertRefused(() => index.distanceTo(777, 0, 0), RangeError, "777", "has(id)");
    });
  });
}

describe("a constructor", () => {
  const bounds = square(0, 64);
  const sizes = [0, -1, NaN, Infinity, 1e-101];
  const counts = [0, -1, 1.5, NaN, 2 ** 31];
  const boxes = [square(9, 2), square(0, Infinity), square(NaN, 1)];
  const OUT_OF_RANGE = {
    Grid: [
      { cellSize: 8, bounds },
      { cellSize: sizes, bounds: boxes },
    ],
    SpatialHash: [{ cellSize: 8 }, { cellSize: sizes }],
    Quadtree: [{ bounds }, { bounds: boxes, capacity: counts, maxDepth: [-1, 0.5, 65] }],
    Bvh: [{}, { leafSize: counts, refit: [] }],
    DynamicBvh: [{}, { margin: [-1, NaN, Infinity], prediction: [-1, NaN, Infinity] }],
    KdTree: [{}, { leafSize: counts }],
  };

  test("names an option that is out of range, of the wrong type or missing", () => {
    for (const [name, [good, bad]] of Object.entries(OUT_OF_RANGE)) {
      for (const [option, values] of Object.entries(bad)) {
        const make = (value) => () => create(name, { ...good, [option]: value });
        for (const value of values) assertRefused(make(value), RangeError, option);
        assertRefused(make("4"), TypeError, option, '"4"');
        if (option in good) assertRefused(make(undefined), TypeError, option);
      }
    }
    assertRefused(() => create("SweepAndPrune", { axis: "z" }), RangeError, "axis", '"x", "y"');
    assertRefused(() => create("Quadtree", { bounds: [0, 0, 8, 8] }), TypeError, "{minX, minY, maxX, maxY}");
  });

  test("refuses an unknown option, and options that are not an object", () => {
    for (const [name] of CLASSES) {
      assertRefused(() => create(name, { cellsize: 8 }), RangeError, name, '"cellsize"');
      const takes = /^(BruteForce|SpatialIndex|WideBvh)\b/.test(name) ? "no options" : "its options as an object";
      assertRefused(() => create(name, 1000), TypeError, name, takes, "1000");
    }
  });
});
