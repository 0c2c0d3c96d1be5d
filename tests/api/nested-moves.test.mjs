import assert from "node:assert/strict";
import { test } from "node:test";
import { aabb, SpatialIndex, TileMap } from "spacepart";

// Each move keeps its short lists on the module's stack, which nothing guards.
test("moves that nest as deep as callbacks may all end where one alone does", () => {
  const map = new TileMap({ columns: 2, rows: 1, tileSize: 10, solid: [1, 1] });
  const index = new SpatialIndex().loadBoxes([0, 0, 10, 10, 10, 0, 20, 10]);
  for (const walls of [map, index]) {
    let depth = 0;
    function fall() {
      const filter = () => {
        if (depth < 200) fall();
        return true;
      };
      depth++;
      const { box, hits } = walls.moveBox(aabb.fromRect(2, -4, 2, 2), 4, 4, { filter });
      assert.deepEqual([box, hits.length], [aabb.fromRect(6, -2, 2, 2), 1]);
    }
    fall();
    assert.equal(depth, 200);
  }
});
