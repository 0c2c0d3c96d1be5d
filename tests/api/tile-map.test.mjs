import assert from "node:assert/strict";
import { test } from "node:test";
import { BruteForce, TileMap } from "spacepart";
import { assertNear, box, noise, overlap, rect } from "./box-oracle.mjs";

const unit = box(0, 0, 1, 1);
const tileBox = (column, row, size) => box(column * size, row * size, (column + 1) * size, (row + 1) * size);

test("tiles are given row after row or by a function, and can be changed", () => {
  const options = { columns: 3, rows: 2, tileSize: 16 };
  const forms = [[0, 0, 7, true, false, 0], Uint8Array.of(0, 0, 1, 1, 0, 0), (column, row) => column + 2 * row === 2];
  for (const solid of forms) {
    const map = new TileMap({ ...options, solid });
    const row = (at) => [-1, 0, 1, 2, 3].map((column) => Number(map.get(column, at))).join("");
    assert.deepEqual([-1, 0, 1, 2].map(row), ["00000", "00010", "01000", "00000"]);
    map.set(2, 0, false);
    map.set(1, 1, 1);
    assert.deepEqual([0, 1].map(row), ["00000", "01100"]);
  }
  assert.equal(new TileMap(options).get(0, 0), false);
});

test("range lists exactly the tiles that a box overlaps", () => {
  const random = noise(5);
  const lines = Array.from({ length: 60 }, (_, i) => i);
  for (const tileSize of [16, 0.1, 49, 1 / 3]) {
    const map = new TileMap({ columns: 60, rows: 60, tileSize });
    const edge = () =>
      [Math.floor, (value) => value][Math.floor(2 * random())](70 * random() - 5) *
      tileSize *
      (random() < 0.3 ? 1 - 2 ** -53 : 1);
    for (let i = 0; i < 1500; i++) {
      const [min, max] = [edge(), edge()].sort((a, b) => a - b);
      if (min === max) continue;
      const range = map.range(box(min, min, max, max));
      const expected = lines.filter((line) => overlap(box(min, min, max, max), tileBox(line, line, tileSize)));
      assert.deepEqual(
        lines.filter((line) => line >= range.minColumn && line <= range.maxColumn),
        expected,
      );
      assert.deepEqual([range.minRow, range.maxRow], [range.minColumn, range.maxColumn]);
    }
  }
});

test("a point on a line is in the tile after it, and a range stays on the map", () => {
  const map = new TileMap({ columns: 4, rows: 3, tileSize: 10 });
  assert.deepEqual(map.range(box(10, 20, 10, 20)), { minColumn: 1, minRow: 2, maxColumn: 1, maxRow: 2 });
  assert.deepEqual(map.range(box(-1e99, -1e99, 1e99, 1e99)), { minColumn: 0, minRow: 0, maxColumn: 3, maxRow: 2 });
});

test("a move among tiles is the move among the same boxes in an index", () => {
  const random = noise(6);
  for (const tileSize of [1, 0.1, 37.3]) {
    const [columns, rows] = [23, 17];
    const solid = Array.from({ length: columns * rows }, () => random() < 0.15);
    const map = new TileMap({ columns, rows, tileSize, solid });
    const index = new BruteForce();
    for (const id of solid.keys()) {
      if (solid[id]) index.setBox(id, ...Object.values(tileBox(id % columns, Math.floor(id / columns), tileSize)));
    }
    for (let i = 0; i < 6000; i++) {
      const some = (most, least = 0) => (i % 2 ? Math.round : Number)(least + (most - least) * random()) * tileSize;
      const speed = [1, 4, 30, 1e9, 1e40][i % 5];
      const options = { response: ["slide", "bounce", "stop"][i % 3], filter: i % 7 ? undefined : (id) => id % 3 };
      const move = [
        rect(some(26, -3), some(20, -3), some(2), some(2)),
        some(speed, -speed),
        some(speed, -speed),
        options,
      ];
      const expected = index.moveBox(...move);
      const hits = expected.hits.map((hit) => ({
        ...hit,
        column: hit.id % columns,
        row: Math.floor(hit.id / columns),
      }));
      assert.deepEqual(map.moveBox(...move), { box: expected.box, hits });
    }
  }
});

test("a box slides along a tiled floor without snagging", () => {
  const map = new TileMap({ columns: 50, rows: 2, tileSize: 1, solid: (_, row) => row === 1 });
  let at = unit;
  for (let i = 0; i < 100; i++) at = map.moveBox(at, 0.3, 0.1).box;
  assertNear(at.minX, 30);
  assert.deepEqual([at.minY, at.maxY], [0, 1]);
});

test("a box fits a gap of its own size after any amount of walking", () => {
  const level = ["#####.#", "#.....#", "#######"].join("");
  const map = new TileMap({ columns: 7, rows: 3, tileSize: 1, solid: [...level].map((tile) => tile === "#") });
  let at = rect(1.1, 1, 1, 1);
  for (let i = 0; i < 1000; i++) at = map.moveBox(at, i % 2 ? 0.317 : -0.3, 0.1).box;
  assert.deepEqual(map.moveBox(map.moveBox(at, 9, 0).box, 0, -1).box, box(5, 0, 6, 1));
});

test("a huge move looks at the tiles on its path, not at the area round it", () => {
  const side = 2000;
  const map = new TileMap({ columns: side, rows: side, tileSize: 1, solid: new Uint8Array(side * side).fill(1) });
  let asked = 0;
  const filter = (id) => ++asked && id === side * side - 1;
  assert.deepEqual(map.moveBox(unit, 1e100, 1e100, { response: "stop", filter }).box, rect(side - 2, side - 2, 1, 1));
  assert.ok(asked < 6 * side, `${asked} tiles were looked at`);
  assert.deepEqual(map.moveBox(rect(-1e12, 5, 1, 1), 1e15, 0).box, rect(-1, 5, 1, 1));
});

test("a filter may read the map but not change it, and tiles survive memory growing", () => {
  const map = new TileMap({ columns: 4, rows: 1, tileSize: 1, solid: [0, 0, 1, 0] });
  assert.throws(() => map.moveBox(unit, 3, 0, { filter: () => map.set(2, 0, false) }), /filter cannot change/);
  assert.throws(() => map.moveBox(unit, 3, 0, { filter: () => map.dispose() }), /filter cannot change/);
  new TileMap({ columns: 8192, rows: 8192, tileSize: 1 }).dispose();
  assert.deepEqual(map.moveBox(unit, 3, 0, { filter: (id) => map.get(id, 0) }).box, box(1, 0, 2, 1));
  map.set(2, 0, false);
  assert.deepEqual(map.moveBox(unit, 3, 0).hits, []);
  map.dispose();
  map.dispose();
  for (const use of [() => map.get(0, 0), () => map.range(unit), () => map.moveBox(unit, 1, 1)])
    assert.throws(use, /disposed/);
});

test("bad input is refused by name", () => {
  const make = (options) => () => new TileMap({ columns: 2, rows: 2, tileSize: 1, ...options });
  assert.throws(make({ columns: 1e5, rows: 1e5 }), /RangeError: .*2\^26/);
  assert.throws(make({ columns: 1.5 }), /RangeError: columns/);
  assert.throws(make({ tileSize: 0 }), /RangeError: tileSize/);
  assert.throws(make({ solid: [1, 0, 1] }), /RangeError: solid .* 4 tiles/);
  assert.throws(
    make({
      solid: [
        [1, 0],
        [0, 1],
      ],
    }),
    /TypeError: .*\.flat\(\)/,
  );
  assert.throws(make({ solid: "1001" }), /TypeError: solid/);
  assert.throws(make({ solid: [0, 0, "0", 0] }), /TypeError: solid at column 0, row 1/);
  assert.throws(() => make()().set(2, 0, true), /RangeError: column/);
  assert.throws(() => make()().set(0, 0), /TypeError: solid/);
});
