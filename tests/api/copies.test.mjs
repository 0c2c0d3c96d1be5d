// The lists that are copied into the module's memory, and the bounds that an index keeps between reads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diffPairs, SpatialIndex } from "spacepart";
import { range } from "./support/indexes.mjs";
import { captureExports } from "./support/module.mjs";
import { seeded } from "./support/scenes.mjs";

const { memory } = captureExports(() => new SpatialIndex().dispose());

/** The same list, but the first read of the entry at `position` runs `act`. */
function watched(list, position, act) {
  let acted = false;
  return new Proxy(list, {
    get(target, key) {
      if (key === String(position) && !acted) {
        acted = true;
        act();
      }
      return target[key];
    },
  });
}

test("a list may make the memory grow, or dispose of the index, while it is read", () => {
  const grow = () => memory.grow(0);
  const index = new SpatialIndex().loadPoints(watched(range(10), 5, grow), { ids: watched([9, 8, 7, 6, 5], 2, grow) });
  for (const i of range(5)) assert.deepEqual(index.get(9 - i), { type: "point", x: 2 * i, y: 2 * i + 1 });
  for (const method of ["loadPoints", "searchPolygon", "nearestEach"]) {
    const doomed = new SpatialIndex();
    assert.throws(() => doomed[method](watched(range(10), 5, () => doomed.dispose())), /was disposed/);
  }
});

test("a bad entry is named wherever it is, in any kind of list", () => {
  const index = new SpatialIndex().loadPoints([7, 7]);
  const spoilt = (list, at, value) => Object.assign(list, { [at]: value });
  for (const at of range(10)) {
    assert.throws(() => index.loadPoints(spoilt(range(10), at, "1")), new RegExp(`position ${at} .* holds "1"`));
    for (const [List, value] of [
      [Int32Array, -1],
      [Uint32Array, 2 ** 31],
      [Float32Array, 0.5],
      [Array, Number.NaN],
    ]) {
      const ids = spoilt(List.from(range(10)), at, value);
      const message = new RegExp(`\\[${at}\\] must be a whole number .* but is ${value}\\.`);
      assert.throws(() => index.loadPoints(range(20), { ids }), message);
      assert.throws(() => diffPairs([], ids), message);
    }
  }
  assert.throws(() => index.nearestEach([0, 0], { except: Uint32Array.of(-1) }), /but is 4294967295/);
  assert.deepEqual([...index.nearestEach([0, 0], { except: Int32Array.of(-1) }).ids], [0]);
  for (const List of [Int32Array, Uint32Array]) {
    assert.equal(index.loadPoints([0, 0], { groups: List.of(-2) }).groupOf(0), 2 ** 32 - 2);
  }
});

test("bounds stay tight through edits, however often they are read", () => {
  const { below } = seeded(1);
  const [index, boxes] = [new SpatialIndex(), new Map()];
  for (let step = 0; step < 5000; step++) {
    const [id, x, y] = [below(5), below(6), below(6)];
    if (below(3) === 0) {
      assert.equal(index.delete(id), boxes.delete(id));
    } else {
      boxes.set(id, [x, y, x + below(3), y + below(3)]);
      index.setBox(id, ...boxes.get(id));
    }
    if (below(4) === 0) continue;
    const side = (most, at) => most(...Array.from(boxes.values(), (box) => box[at]));
    const all = { minX: side(Math.min, 0), minY: side(Math.min, 1), maxX: side(Math.max, 2), maxY: side(Math.max, 3) };
    assert.deepEqual(index.bounds, boxes.size > 0 ? all : null);
  }
});
