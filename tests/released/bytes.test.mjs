// The files in bytes/ were saved in version 1 of the format. They never change, and every later release opens them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CLASSES } from "../api/support/indexes.mjs";

const FILES = {
  empty: [],
  points: [
    [0, 1, "point", 1.5, -2],
    [1, 1, "point", -0, 1e100],
    [2, 1, "point", 40, 40],
  ],
  boxes: [
    [7, 2, "box", 0, 0, 10, 5],
    [2 ** 31 - 1, 2 ** 32 - 1, "box", -0.1, 3, -0.1, 30],
  ],
  circles: Array.from({ length: 20 }, (_, id) => [id, 1, "circle", (id * 37) % 64, (id * 11) % 64, id / 4]),
  segments: [
    [3, 0, "segment", 9, 1, 2, 8],
    [4, 1, "segment", 5, 5, 5, 5],
  ],
  mixed: [
    [1, 1, "point", 1, 2],
    [20, 4, "box", 1, 2, 3, 4],
    [300, 1, "circle", 5, 6, 7],
    [4000, 2 ** 31, "segment", 8, 9, -10, 5e-324],
  ],
};

/** Reads the bytes as the manual describes them, without the library. */
function readByTheManual(bytes) {
  assert.deepEqual([...bytes.subarray(0, 8)], [0x89, 0x53, 0x50, 0x49, 0x0d, 0x0a, 0x1a, 0x0a]);
  const [version, count, layout, check] = [8, 12, 16, 20].map((at) => bytes.readUInt32LE(at));
  assert.deepEqual([version, check], [1, ~(count + layout) >>> 0]);
  const sums = [0n, 0n];
  for (let at = 40; at < bytes.length; at += 4) {
    sums[0] += BigInt(bytes.readUInt32LE(at));
    sums[1] += sums[0];
  }
  assert.deepEqual([bytes.readBigUInt64LE(24), bytes.readBigUInt64LE(32)], sums);
  const [kind, widths] = [layout & 255, [2, 4, 3, 4, 4]];
  let at = 40 + 8 * widths[kind] * count;
  const column = () => {
    at += 4 * count;
    return Array.from({ length: count }, (_, i) => bytes.readUInt32LE(at - 4 * (count - i)));
  };
  const [ids, groups, kinds] = [column(), layout & 256 ? column() : [], kind === 4 ? column() : []];
  assert.equal(at, bytes.length);
  const items = ids.map((id, i) => {
    const own = kinds[i] ?? kind;
    const numbers = Array.from({ length: widths[own] }, (_, n) => bytes.readDoubleLE(40 + 8 * (widths[kind] * i + n)));
    return [id, groups[i] ?? 1, ["point", "box", "circle", "segment"][own], ...numbers];
  });
  return items.sort((a, b) => a[0] - b[0]);
}

for (const [name, items] of Object.entries(FILES)) {
  test(`${name}.bin is laid out as the manual says, and opens whole in every class`, () => {
    const bytes = readFileSync(new URL(`bytes/${name}.bin`, import.meta.url));
    assert.deepEqual(readByTheManual(bytes), items);
    for (const [, make] of CLASSES) {
      const index = make().loadBytes(bytes);
      assert.deepEqual(
        [...index.ids()].map((id) => [id, index.groupOf(id), ...Object.values(index.get(id))]),
        items,
      );
      assert.equal(index.searchCircle(0, 0, Infinity).length, items.length);
      assert.deepEqual(readByTheManual(Buffer.from(index.toBytes())), items);
    }
  });
}
