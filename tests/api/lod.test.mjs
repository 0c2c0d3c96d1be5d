import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { lodTiles } from "spacepart";
import { box, holds, rect, whole } from "./box-oracle.mjs";

const bounds = box(-32, 0, 32, 32);
const boxOf = (z, x, y) => rect(-32 + (x * 64) / 2 ** z, (y * 32) / 2 ** z, 64 / 2 ** z, 32 / 2 ** z);

test("a tile is listed just when all its ancestors are near the camera and it is not", () => {
  const depths = fc.integer({ min: 0, max: 4 });
  holds(whole(50), whole(50), depths, fc.constantFrom(0, 0.5, 1, 2.5), (cameraX, cameraY, maxDepth, detail) => {
    const splits = (z, x, y) => {
      const { minX, minY, maxX, maxY } = boxOf(z, x, y);
      const gaps = [Math.max(minX - cameraX, 0, cameraX - maxX), Math.max(minY - cameraY, 0, cameraY - maxY)];
      return z < maxDepth && gaps[0] ** 2 + gaps[1] ** 2 < (detail * (maxX - minX)) ** 2;
    };
    const cover = (z, x, y) =>
      splits(z, x, y)
        ? [0, 1, 2, 3].flatMap((i) => cover(z + 1, 2 * x + (i & 1), 2 * y + (i >> 1)))
        : [{ z, x, y, box: boxOf(z, x, y) }];
    assert.deepEqual(lodTiles({ bounds, x: cameraX, y: cameraY, maxDepth, detail }), cover(0, 0, 0));
  });
});

test("tiles cover awkward bounds once, down to the deepest level", () => {
  const tiles = lodTiles({ bounds: box(0.1, -0.7, 1.3, 2.9), x: 1.3, y: 1 / 3, maxDepth: 30 });
  assert.equal(Math.max(...tiles.map((tile) => tile.z)), 30);
  for (const { box: own } of tiles) {
    const holdsCorner = ({ box: a }) =>
      a.minX <= own.minX && own.minX < a.maxX && a.minY <= own.minY && own.minY < a.maxY;
    assert.equal(tiles.filter(holdsCorner).length, 1);
  }
  assert.equal(
    tiles.reduce((area, { z }) => area + 4n ** BigInt(30 - z), 0n),
    4n ** 30n,
  );
});

test("too many tiles and bad input are refused by name", () => {
  const list = (options) => () => lodTiles({ bounds, x: 0, y: 0, ...options });
  assert.throws(list({ maxDepth: 30, detail: Infinity }), /RangeError: .*2\^20 tiles/);
  assert.throws(list({ maxDepth: 31 }), /RangeError: maxDepth/);
  assert.throws(list({ detail: -1 }), /RangeError: detail/);
  assert.throws(list({ y: undefined }), /TypeError: y/);
  assert.throws(list({ bounds: undefined }), /TypeError: bounds/);
});
