// The first screen's scene and counts, against a brute force.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSourceWithLibrary } from "../support/source.mjs";

const { DOTS, WORLD, dotsAt, drawSearch, newStructures, strollAt } =
  await importSourceWithLibrary("site/home/world.ts");

test("each structure finds the dots inside the circle that is drawn, and tests fewer than all", () => {
  const structures = newStructures();
  for (let seconds = 0; seconds < 3000; seconds += 13.7) {
    const dots = dotsAt(seconds);
    const points = Array.from({ length: DOTS }, (_, id) => dots.slice(2 * id, 2 * id + 2));
    assert.ok(points.every(([x, y]) => x > 0 && x < WORLD.maxX && y > 0 && y < WORLD.maxY));
    for (const structure of structures) {
      const drawn = {};
      structure.index.clear();
      const pen = {
        cells() {},
        boxes() {},
        marks: (_, __, color, ___, ids) => Object.assign(drawn, { [color]: ids }),
        circle: (x, y, radius) => Object.assign(drawn, { x, y, radius }),
      };
      const { tested, found } = drawSearch(pen, structure, dots, strollAt(seconds));
      const inside = points.flatMap(([x, y], id) => (Math.hypot(x - drawn.x, y - drawn.y) <= drawn.radius ? id : []));
      assert.deepEqual(new Set(drawn.green), new Set(inside));
      assert.deepEqual([found, tested], [inside.length, inside.length + drawn.amber.length]);
      assert.ok(tested < DOTS);
    }
  }
});
