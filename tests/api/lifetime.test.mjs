import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSES } from "./support/indexes.mjs";

const disposeSymbol = Symbol.dispose ?? Symbol.for("Symbol.dispose");

const USES = {
  setPoint: [0, 1, 1],
  setBox: [0, 1, 1, 2, 2],
  setCircle: [0, 1, 1, 2],
  setSegment: [0, 1, 1, 2, 2],
  loadPoints: [[]],
  loadBoxes: [[]],
  loadCircles: [[]],
  loadSegments: [[]],
  delete: [0],
  has: [0],
  get: [0],
  clear: [],
  searchBox: [1, 1, 2, 2],
  searchCircle: [1, 1, 2],
  nearest: [1, 1, { k: 0, filter: () => true }],
  raycast: [1, 1, 2, 2],
  raycastAll: [1, 1, 2, 2],
  distanceTo: [0, 1, 1],
  pairs: [],
  countPairs: [],
  nodes: [],
  trace: [() => 0],
};

for (const [name, make] of CLASSES) {
  test(`a disposed ${name} refuses every use, and may be disposed again`, () => {
    for (const dispose of ["dispose", disposeSymbol]) {
      const index = make().loadPoints([1, 1]);
      index[dispose]();
      const heir = make().loadPoints([1, 1]);
      const refusal = new RegExp(`${name} was disposed`);
      for (const [method, values] of Object.entries(USES))
        assert.throws(() => index[method](...values), refusal, method);
      for (const getter of ["size", "stats"]) assert.throws(() => index[getter], refusal, getter);
      assert.throws(() => index.pairsWith(heir), refusal);
      assert.throws(() => heir.pairsWith(index), refusal);
      index[dispose]();
      assert.deepEqual(heir.nearest(0, 0), [0]);
    }
  });

  test(`a ${name} disposed by the caller's code in the middle of a call is not used afterwards`, () => {
    const whileRead = (index, key, value) =>
      Object.defineProperty({}, key, {
        enumerable: true,
        get() {
          index.dispose();
          return value;
        },
      });
    const calls = [
      (index) => index.loadPoints(Object.assign(whileRead(index, 0, 1), { 1: 1, length: 2 })),
      (index) => index.nearest(0, 0, whileRead(index, "k", 1)),
      (index) => index.pairs(whileRead(index, "touching", true)),
      (index) => index.trace(() => index.dispose() ?? index.pairs()),
    ];
    for (const call of calls) assert.throws(() => call(make().loadPoints([1, 1])), /was disposed/);
  });
}
