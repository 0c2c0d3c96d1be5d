import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { Grid, SpatialHash } from "spacepart";
import { readMap } from "./support/doom-map.mjs";
import { range, sorted, square } from "./support/indexes.mjs";
import { firstContact, meet, shapeOf } from "./support/oracle.mjs";
import { seeded } from "./support/scenes.mjs";

const SIZE = 4;
/** On this lattice, a segment that has a point in a half-open cell has one this far short of the far edges. */
const FINE = 1024;
const CELLS = range(144).map((i) => [SIZE * ((i % 12) - 6), SIZE * (Math.floor(i / 12) - 6)]);

/** The corners of the half-open cells that hold a point of the segment, in the order that it reaches them. */
function crossedCells(ends) {
  const segment = shapeOf(
    "segment",
    ends.map((value) => value * FINE),
  );
  const boxAt = ([x, y]) => shapeOf("box", [x * FINE, y * FINE, (x + SIZE) * FINE - 1, (y + SIZE) * FINE - 1]);
  return CELLS.filter((cell) => meet(segment, boxAt(cell)))
    .sort((a, b) => firstContact(segment, boxAt(a)) - firstContact(segment, boxAt(b)))
    .map(String);
}

const cornerOf = (box) => `${box.minX},${box.minY}`;
const cellsEntered = ({ steps }) => steps.filter((step) => step.type === "enter").map((step) => cornerOf(step.box));

const random = seeded(1);
const SEGMENTS = range(400).map((i) =>
  range(4).map(() => (i % 2 ? 2 * random.between(-11, 11) : random.between(-23, 23))),
);
const CROSSED = SEGMENTS.map(crossedCells);

const MAKERS = {
  Grid: (cellSize, bounds) => new Grid({ cellSize, bounds }),
  SpatialHash: (cellSize) => new SpatialHash({ cellSize }),
};

describe("a Grid with nothing outside its bounds", () => {
  const gridOf = () => new Grid({ cellSize: SIZE, bounds: square(-24, 24) }).loadPoints([-24, -24, 24, 24]);
  // They pass through no corner of a cell, where touching would count.
  const rays = range(400)
    .map(() => range(4).map(() => 2 * random.between(-40, 40) + 1))
    .filter(([x0, y0, x1, y1]) =>
      CELLS.every(([x, y]) =>
        [0, SIZE].every((a) => [0, SIZE].every((b) => (x1 - x0) * (y + b - y0) !== (y1 - y0) * (x + a - x0))),
      ),
    );

  test("walks a ray or a segment through just the cells that it crosses, wherever it starts and ends", () => {
    const grid = gridOf();
    assert.ok(rays.length > 200);
    for (const ends of rays) {
      const wall = new SpatialHash({ cellSize: 99 }).loadSegments(ends);
      for (const query of [() => grid.raycast(...ends), () => grid.pairsWith(wall)]) {
        assert.deepEqual(cellsEntered(grid.trace(query)), crossedCells(ends), `the ray ${ends}`);
      }
    }
  });

  test("enters no cell for a query that is wholly outside", () => {
    const grid = gridOf();
    for (const query of [
      () => grid.searchBox(30, -20, 40, 20),
      () => grid.searchCircle(0, -40, 12),
      () => grid.searchPolygon([0, 60, 60, 0, 60, 60]),
      () => grid.raycast(-20, 30, 20, 31, { radius: 2 }),
      () => grid.nearest(40, 0, { maxDistance: 9 }),
    ]) {
      assert.deepEqual(cellsEntered(grid.trace(query)), []);
    }
  });

  test("finds an item that goes outside, and stops looking there once it is back or gone", () => {
    const grid = gridOf();
    const ray = [1, -21, 41, -61];
    for (const undo of [() => grid.setPoint(7, 9, 9), () => grid.delete(7)]) {
      grid.setPoint(7, 31, -51);
      assert.equal(grid.raycast(...ray).id, 7);
      undo();
      assert.deepEqual([grid.raycast(...ray), grid.stats.nodesEntered], [null, 2]);
    }
  });
});

const wadFile = join(process.env.FREEDOOM_DIR ?? "", "freedoom1.wad");
const skip = !existsSync(wadFile) && "Freedoom is not installed: set FREEDOOM_DIR to the folder of freedoom1.wad";

for (const [name, make] of Object.entries(MAKERS)) {
  describe(`${name} as a blockmap`, () => {
    const gridOf = (segments) => make(SIZE, square(-24, 24)).loadSegments(segments.flat());

    test("lists a segment in just the cells that it crosses", () => {
      const cells = gridOf(SEGMENTS).nodes();
      SEGMENTS.forEach((ends, id) => {
        const listed = cells.filter((cell) => cell.ids.includes(id)).map(cornerOf);
        assert.deepEqual(listed.sort(), CROSSED[id].toSorted(), `the segment ${ends}`);
      });
    });

    test("tests a segment once in a query, however many of its cells that visits", () => {
      const grid = gridOf(SEGMENTS);
      assert.equal(grid.searchBox(-24, -24, 23, 23).length, SEGMENTS.length);
      assert.deepEqual(grid.stats, { nodesEntered: CELLS.length, nodesPruned: 0, itemsTested: SEGMENTS.length });
    });

    test("walks a ray through just the cells on its path, in order", () => {
      const grid = gridOf([[-24, -24, -24, 23]]);
      SEGMENTS.forEach((ends, i) => {
        assert.deepEqual(cellsEntered(grid.trace(() => grid.raycast(...ends))), CROSSED[i], `the ray ${ends}`);
      });
    });

    test("stops a ray in the cell of its first hit", () => {
      const grid = gridOf(range(12).map((i) => [SIZE * i - 23, -20, SIZE * i - 23, 20]));
      const trace = grid.trace(() => grid.raycast(-22, 1, 23, 2));
      assert.deepEqual([trace.result.id, cellsEntered(trace), grid.stats.itemsTested], [1, ["-24,0", "-20,0"], 2]);
    });

    test("does not stop for a wall that it has met in one cell but hits in a later one", () => {
      assert.equal(
        gridOf([
          [0, 0, 20, 2],
          [10, -3, 10, 3],
        ]).raycast(1, 1.5, 22, 1.5).id,
        1,
      );
    });

    // Freedoom is by the Freedoom project's contributors, under the BSD licence.
    test("has the same lists as the BLOCKMAP stored in Freedoom's E1M1", { skip }, () => {
      const { walls, minX, minY, columns, rows, cells } = readMap(readFileSync(wadFile), "E1M1");
      // A hash's cells start at the origin, so there the map is moved instead.
      const [left, top] = name === "Grid" ? [minX, minY] : [0, 0];
      const grid = make(128, { minX: left, minY: top, maxX: left + 128 * columns, maxY: top + 128 * rows });
      grid.loadSegments(walls.flat().map((value, i) => value + (i % 2 ? top - minY : left - minX)));
      const lists = cells.map(() => []);
      for (const cell of grid.nodes()) lists[((cell.minY - top) * columns + cell.minX - left) / 128] = cell.ids;
      assert.deepEqual([walls.length, columns, rows, cells.flat().length], [812, 29, 26, 1560]);
      assert.deepEqual(lists, cells.map(sorted));
    });
  });
}
