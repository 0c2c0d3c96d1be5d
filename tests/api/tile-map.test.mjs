import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { BruteForce, TileMap } from "spacepart";
import { assertNear, box, byWall, deepProxy, noise, overlap, rect } from "./box-oracle.mjs";

const unit = box(0, 0, 1, 1);
const tileBox = (column, row, size, x = 0, y = 0) =>
  box(x + column * size, y + row * size, x + (column + 1) * size, y + (row + 1) * size);

const [columns, rows] = [23, 17];
const withTile = (hit) => hit && { ...hit, column: hit.id % columns, row: Math.floor(hit.id / columns) };
/** Each a tile size and a corner. */
const LAYOUTS = [
  [1, 0, 0],
  [0.1, 0, 0],
  [37.3, 0, 0],
  [16, -64, 32],
  [0.1, -0.7, 1 / 3],
  [0.3, 2.9e13, -1e9],
];

/** A map, and an index of its solid tiles. */
function twins(random, share, tileSize, x, y) {
  const solid = Array.from({ length: columns * rows }, () => random() < share);
  const index = new BruteForce();
  for (const id of solid.keys()) {
    if (solid[id]) index.setBox(id, ...Object.values(tileBox(id % columns, Math.floor(id / columns), tileSize, x, y)));
  }
  return [new TileMap({ columns, rows, tileSize, x, y, solid }), index];
}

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
  for (const [tileSize, x] of [[16, 0], [49, 0], [1 / 3, 0], ...LAYOUTS]) {
    const map = new TileMap({ columns: 60, rows: 60, tileSize, x, y: x });
    const edge = () =>
      (x + [Math.floor, (value) => value][Math.floor(2 * random())](70 * random() - 5) * tileSize) *
      (random() < 0.3 ? 1 - 2 ** -53 : 1);
    for (let i = 0; i < 1500; i++) {
      const [min, max] = [edge(), edge()].sort((a, b) => a - b);
      if (min === max) continue;
      const range = map.range(box(min, min, max, max));
      const expected = lines.filter((line) => overlap(box(min, min, max, max), tileBox(line, line, tileSize, x, x)));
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
  for (const [tileSize, x, y] of LAYOUTS) {
    const [map, index] = twins(random, 0.15, tileSize, x, y);
    for (let i = 0; i < 6000; i++) {
      const some = (most, least = 0) => (i % 2 ? Math.round : Number)(least + (most - least) * random()) * tileSize;
      const speed = [1, 4, 30, 1e9, 1e40][i % 5];
      const response = ["slide", "bounce", "stop", "cross", byWall][Math.floor(5 * random())];
      const options = { response, filter: i % 7 ? undefined : (id) => id % 3 };
      const start = rect(x + some(26, -3), y + some(20, -3), some(2), some(2));
      const move = [start, some(speed, -speed), some(speed, -speed), options];
      const expected = index.moveBox(...move);
      assert.deepEqual(map.moveBox(...move), { ...expected, hits: expected.hits.map(withTile) });
    }
  }
});

test("a ray among tiles is the ray among the same boxes in an index, and its filter is asked the same", () => {
  const random = noise(8);
  for (const [tileSize, x, y] of LAYOUTS) {
    const [map, index] = twins(random, 0.3, tileSize, x, y);
    for (let i = 0; i < 1200; i++) {
      const some = (least, most) => (i % 3 ? Math.round : Number)(least + (most - least) * random());
      const [column, row, across, down] = [some(-3, 26), some(-3, 20), some(-3, 3), some(-3, 3)];
      const at = (steps) => [x + (column + steps * across) * tileSize, y + (row + steps * down) * tileSize];
      const far = () => [0, 0, 1, 9, 1e9, 1e17, 1e90][Math.floor(7 * random())];
      const ray = [...at(-far()), ...at(far())];
      assert.deepEqual(map.raycast(...ray), withTile(index.raycast(...ray)), `${ray}`);
      const [asked, expected] = [[], []];
      const picky = (list) => ({ filter: (id) => list.push(id) && id % 5 === 0 });
      assert.deepEqual(map.raycast(...ray, picky(asked)), withTile(index.raycast(...ray, picky(expected))));
      assert.deepEqual(asked, expected);
    }
  }
});

test("no ray slips along a seam or between two corners", () => {
  const map = new TileMap({ columns: 3, rows: 2, tileSize: 16, solid: (column) => column === 1 });
  const expected = { id: 1, t: 1 / 3, x: 16, y: 16, normalX: -1, normalY: 0, column: 1, row: 0 };
  assert.deepEqual(map.raycast(0, 16, 48, 16), expected);
  assert.equal(map.raycast(0, 16, 15, 16), null);
  assert.equal(new TileMap({ columns: 2, rows: 2, tileSize: 1, solid: [0, 1, 1, 0] }).raycast(0, 0, 2, 2).id, 1);
});

test("a map can lie off the origin", () => {
  const map = new TileMap({ columns: 1, rows: 1, tileSize: 16, x: -64, solid: [1] });
  assert.deepEqual([map.x, map.y, map.moveBox(box(-90, 0, -82, 8), 50, 0).box.maxX], [-64, 0, -64]);
});

test("a map works behind a proxy, even one that uses the library, and prints itself", () => {
  const options = { columns: 4, rows: 1, tileSize: 1, x: 2 };
  const other = new TileMap({ ...options, tileSize: 3, solid: () => 1 });
  const busy = () => [other.raycast(50, 2, 0, 2), other.range(unit), other.moveBox(unit, 5, 5)];
  const use = (map) => [
    map.set(2, 0, 1),
    map.get(2, 0),
    map.range(box(3, 0, 5, 1)),
    map.moveBox(unit, 9, 0),
    map.raycast(0, 0, 9, 1),
  ];
  const map = deepProxy(new TileMap(deepProxy(options, busy)), busy);
  assert.deepEqual(use(map), use(new TileMap(options)));
  assert.equal(inspect(map), "TileMap { columns: 4, rows: 1, tileSize: 1, x: 2, y: 0 }");
  map.dispose();
  assert.match(inspect(map), /disposed: true/);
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

test("a flat box that is always among many tiles still gets to its end", () => {
  const map = new TileMap({ columns: 300, rows: 4, tileSize: 1, solid: () => true });
  assert.deepEqual(map.moveBox(box(-9, 1.5, 400, 1.5), 7, -20).box, box(-2, -18.5, 407, -18.5));
});

test("a filter may read the map but not change it, and tiles survive memory growing", () => {
  const map = new TileMap({ columns: 4, rows: 1, tileSize: 1, solid: [0, 0, 1, 0] });
  assert.throws(() => map.moveBox(unit, 3, 0, { filter: () => map.set(2, 0, false) }), /filter cannot change/);
  assert.throws(() => map.moveBox(unit, 3, 0, { filter: () => map.dispose() }), /filter cannot change/);
  assert.throws(() => map.raycast(0, 0, 3, 0, { filter: () => map.set(2, 0, false) }), /filter cannot change/);
  new TileMap({ columns: 8192, rows: 8192, tileSize: 1 }).dispose();
  assert.deepEqual(map.moveBox(unit, 3, 0, { filter: (id) => map.get(id, 0) }).box, box(1, 0, 2, 1));
  map.set(2, 0, false);
  assert.deepEqual(map.moveBox(unit, 3, 0).hits, []);
  map.dispose();
  map.dispose();
  for (const use of [
    () => map.get(0, 0),
    () => map.range(unit),
    () => map.moveBox(unit, 1, 1),
    () => map.raycast(0, 0, 1, 1),
  ])
    assert.throws(use, /disposed/);
});

test("bad input is refused by name", () => {
  const make = (options) => () => new TileMap({ columns: 2, rows: 2, tileSize: 1, ...options });
  assert.throws(make({ columns: 1e5, rows: 1e5 }), /RangeError: .*2\^26/);
  assert.throws(make({ columns: 1.5 }), /RangeError: columns/);
  assert.throws(make({ tileSize: 0 }), /RangeError: tileSize/);
  assert.throws(make({ x: "1" }), /TypeError: .*x must be a number/);
  for (const y of [NaN, 2e14]) assert.throws(make({ y }), /RangeError: With tiles of 1, y must be from/);
  assert.throws(make({ tileSize: 1e99, x: 9e99 }), /RangeError: .*x must be from/);
  assert.throws(() => make()().raycast(0, 0, NaN, 1), /RangeError: x1/);
  assert.throws(() => make()().raycast(0, 0, 1, 1, { filter: 1 }), /TypeError: filter/);
  assert.throws(() => make()().raycast(0, 0, 1, 1, { mask: 1 }), /no option "mask"/);
  assert.throws(() => make()().moveBox(unit, 1, 1, { mask: 1 }), /no option "mask"/);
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
