// The room that an index holds, found by asking the module for all that is left. Each test file has its own module.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BruteForce, SpatialIndex } from "spacepart";
import { CLASSES, LOADERS, square } from "./support/indexes.mjs";
import { captureExports } from "./support/module.mjs";
import { FAVOURS } from "./support/parts.mjs";
import { scattered } from "./support/scenes.mjs";

const wasm = captureExports(() => new BruteForce().dispose());

function freeBytes() {
  const blocks = [];
  let total = 0;
  for (let bytes = 2 ** 30; bytes >= 2 ** 12; bytes /= 2) {
    for (let block = wasm.sp_alloc(bytes); block !== 0; block = wasm.sp_alloc(bytes)) {
      blocks.push(block);
      total += bytes;
    }
  }
  for (const block of blocks) wasm.sp_free(block);
  return total;
}

const POINTS = Float64Array.from(scattered("point", 70_000, { side: 2000 }));
const PILE = new Float64Array(2 * 2200);

for (const [name, make] of CLASSES) {
  test(`clear gives back the room of ${name}'s structure and of a long list of pairs`, () => {
    const index = make({ bounds: square(0, 2000), cellSize: 200 });
    const before = freeBytes();
    for (const use of [
      ...Object.values(FAVOURS).map((favour) => () => {
        favour(index.loadPoints(POINTS)).nearest(0, 0, { k: 70_000 });
        index.raycastAll(0, 0, 9, 9);
      }),
      () => index.loadPoints(PILE.subarray(0, 2000)).pairs(),
    ]) {
      use();
      assert.ok(before - freeBytes() > 3e6);
      index.clear();
      assert.ok(before - freeBytes() < 0.4e6, `${before - freeBytes()} bytes are held`);
      assert.equal(index.loadBoxes([0, 0, 2, 2, 1, 1, 3, 3]).raycast(9, 2.5, 0, 2.5).id, 1);
      assert.deepEqual([...index.pairs()], [0, 1]);
    }
    index.dispose();
  });
}

test("so does a short list after a very long one", () => {
  const index = new SpatialIndex();
  const before = freeBytes();
  assert.ok(index.loadPoints(PILE).pairs().length > 2 ** 22);
  for (let frame = 0; frame < 2; frame++) index.loadPoints(POINTS.subarray(0, PILE.length)).pairs();
  assert.ok(before - freeBytes() < 0.4e6);
  index.dispose();
});

test("clear gives back the room of a long trace, and tracing goes on", () => {
  const index = new BruteForce().loadPoints(POINTS.subarray(0, 2 * 400));
  const before = freeBytes();
  assert.equal(index.trace(() => index.pairs()).steps.length, (400 * 399) / 2);
  assert.ok(before - freeBytes() > 3e6);
  const { steps } = index.trace(() => {
    index.clear();
    index.loadPoints([1, 1]).searchBox(0, 0, 2, 2);
  });
  assert.equal(steps.filter(({ hit }) => hit).length, 1);
  assert.ok(before - freeBytes() < 0.4e6);
  index.dispose();
});

test("the first items that are added to a large load need no more room for its shapes", () => {
  for (const kind of ["point", "box", "circle"]) {
    const index = new BruteForce()[LOADERS[kind]](scattered(kind, 70_000));
    const before = freeBytes();
    for (let id = 70_000; id < 70_100; id++) index.setPoint(id, 1, 1);
    assert.ok(before - freeBytes() < 0.4e6);
    index.dispose();
  }
});
