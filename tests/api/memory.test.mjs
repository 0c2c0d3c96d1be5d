import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { BruteForce, poissonDisc, SpatialHash, SpatialIndex } from "spacepart";
import { CLASSES, range } from "./support/indexes.mjs";
import { captureExports } from "./support/module.mjs";
import { scattered } from "./support/scenes.mjs";

const { memory } = captureExports(() => new BruteForce().dispose());

test("the largest ids, refused loads and disposed indexes leave memory small", () => {
  const spoiled = new Float64Array(100_000).fill(NaN, -1);
  for (let round = 0; round < 30; round++) {
    for (const [, make] of CLASSES) {
      const index = make().loadPoints(spoiled.subarray(0, 4000));
      index.setPoint(2 ** 31 - 1, 1, 1);
      assert.throws(() => index.loadPoints(spoiled), RangeError);
      assert.deepEqual(index.nearest(1, 1), [2 ** 31 - 1]);
      index.dispose();
    }
  }
  assert.ok(memory.buffer.byteLength < 32e6, `${memory.buffer.byteLength} bytes`);
});

test("a hash forgets the cells that a traveller has left", () => {
  const hash = new SpatialHash({ cellSize: 1 });
  for (let x = 0; x < 1e6; x++) {
    hash.setPoint(0, x, 0);
    if (x % 100 === 0) assert.deepEqual(hash.searchCircle(x, 0, 0), [0]);
  }
  hash.dispose();
  assert.ok(memory.buffer.byteLength < 32e6, `${memory.buffer.byteLength} bytes`);
});

test("a Poisson radius that no point comes near costs next to no memory", () => {
  assert.ok(poissonDisc({ width: 500, height: 500, radius: 0.25, radiusAt: () => 7 }).length > 6000);
  assert.ok(memory.buffer.byteLength < 32e6, `${memory.buffer.byteLength} bytes`);
});

test("thousands of boxes that each cover thousands of cells take bounded memory", () => {
  const hash = new SpatialHash({ cellSize: 1 }).loadBoxes(range(3000).flatMap(() => [0, 0, 60, 60]));
  assert.equal(hash.searchCircle(30, 30, 0).length, 3000);
  hash.dispose();
  assert.ok(memory.buffer.byteLength < 150e6, `${memory.buffer.byteLength} bytes`);
});

test("30,000 small indexes make memory grow only a few dozen times, and share their ballast", () => {
  const boxes = Float64Array.from(scattered("box", 20));
  const sizes = new Set();
  let buffers = 0;
  const original = ArrayBuffer;
  globalThis.ArrayBuffer = new Proxy(original, { construct: (_, [bytes]) => ++buffers && new original(bytes) });
  const kept = range(30_000).map(() => {
    const index = new SpatialIndex().loadBoxes(boxes);
    index.searchBox(0, 0, 9, 9);
    sizes.add(memory.buffer.byteLength);
    return index;
  });
  globalThis.ArrayBuffer = original;
  for (const index of kept) index.dispose();
  assert.ok(sizes.size > 1 && sizes.size < 50, `${sizes.size} sizes`);
  assert.ok(buffers > 0 && buffers < 300, `${buffers} buffers`);
});

test("2,000 forgotten indexes of 10,000 boxes are freed in time, and one that is kept is not", async () => {
  const boxes = Float64Array.from(scattered("box", 10_000));
  const kept = new BruteForce().loadBoxes(boxes);
  const expected = kept.searchBox(1, 1, 2, 2).length;
  for (let task = 0; task < 2000; task++) {
    const [, make] = CLASSES[task % 4 === 0 ? (task / 4) % CLASSES.length : 1];
    assert.equal(make().loadBoxes(boxes).searchBox(1, 1, 2, 2).length, expected);
    await setImmediate();
  }
  // Together they would take well over 1 GB.
  assert.ok(memory.buffer.byteLength < 600e6, `${memory.buffer.byteLength} bytes`);
  assert.equal(kept.searchBox(1, 1, 2, 2).length, expected);
});
