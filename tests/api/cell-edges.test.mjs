import assert from "node:assert/strict";
import { test } from "node:test";
import { cellOf, Grid, SpatialHash } from "spacepart";

for (const cellSize of [0.1, 0.3, 1 / 3, 49, 2.5e-7]) {
  test(`a point on an edge of cells of ${cellSize} is filed where cellOf puts it`, () => {
    const bounds = { minX: 0, minY: 0, maxX: 300 * cellSize, maxY: cellSize };
    for (const [index, first] of [
      [new SpatialHash({ cellSize }), -200],
      [new Grid({ cellSize, bounds }), 0],
    ]) {
      for (let column = first; column < 200; column++) {
        for (const x of [column * cellSize, Number((column * cellSize).toPrecision(12))]) {
          const [cell] = index.loadPoints([x, 0]).nodes();
          assert.equal(Math.round(cell.minX / cellSize), cellOf(x, 0, cellSize)[0], `x = ${x}`);
          assert.ok(cell.minX <= x && x < cell.maxX, `x = ${x}`);
        }
      }
    }
  });
}
