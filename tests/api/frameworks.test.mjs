// What happens to an index and its arrays in an application: proxies, watchers, transfers and the console.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { inspect } from "node:util";
import { diffPairs, Octree, SpatialIndex, TileMap } from "spacepart";
import { CLASSES, range, sorted, square } from "./support/indexes.mjs";
import { captureExports } from "./support/module.mjs";

const { memory } = captureExports(() => new SpatialIndex().dispose());

/** Wraps every object that is read through it, as Vue's `reactive` does. */
const reactive = (target, onWrite) =>
  new Proxy(target, {
    get(...reading) {
      const value = Reflect.get(...reading);
      return typeof value === "object" && value !== null ? reactive(value, onWrite) : value;
    },
    set(...writing) {
      const written = Reflect.set(...writing);
      onWrite?.();
      return written;
    },
  });

function detached(array) {
  structuredClone(array.buffer, { transfer: [array.buffer] });
  return array;
}

const makeOctree = () => new Octree({ bounds: { ...square(0, 64), minZ: 0, maxZ: 64 } });

test("an `out` is filled whichever of its writes ends the views of memory", () => {
  const index = new SpatialIndex().loadPoints(range(2 * 14));
  for (const fatal of range(14)) {
    let writes = 0;
    const out = reactive(Array(14).fill(-1), () => writes++ === fatal && memory.grow(0));
    assert.deepEqual(sorted(index.searchBox(0, 0, 99, 99, out)), range(14));
  }
});

for (const [name, make] of CLASSES) {
  describe(name, () => {
    test("works behind a Proxy", () => {
      const index = reactive(make());
      index.setPoint(0, 1, 1);
      assert.equal(index.size, 1);
      assert.equal(index.loadBytes(index.loadBoxes([0, 0, 2, 2, 1, 1, 3, 3]).toBytes()), index);
      assert.equal(index.pairsWith(index).length, 8);
      assert.deepEqual(index.trace(() => index.nearest(9, 9, { filter: (id) => index.has(id) })).result, [1]);
      assert.equal(index.moveBox(square(8, 9), -9, -9, { response: () => "stop" }).hits.length, 1);
      assert.ok(index.nodes().length > 0 && (index.reinsertions ?? 0) >= 0);
      index[Symbol.dispose]();
      assert.throws(() => index.size, /disposed/);
    });

    test("fills an `out` whose watcher searches, loads or makes memory grow", () => {
      for (const count of [3, 100, 5000]) {
        const points = range(count + 3).flatMap((id) => (id < count ? [1, 1] : [50, 50]));
        const index = make().loadPoints(points);
        const grow = () => new TileMap({ columns: 4096, rows: 512, tileSize: 1 });
        for (const watch of [() => index.searchBox(40, 40, 60, 60, []), grow, () => index.clear()]) {
          let writes = 0;
          const out = reactive([], () => writes++ % 1000 < 2 && watch());
          assert.deepEqual(sorted(index.searchCircle(0, 0, 9, out)), range(count));
        }
      }
    });

    test("refuses separate columns and detached arrays, and keeps its items", () => {
      const index = make().loadPoints([5, 5]);
      const column = Float32Array.of(1, 2, 3, 4);
      assert.throws(() => index.loadPoints(column, column), { name: "TypeError", message: /\[x, y, x, y, …\]/ });
      assert.throws(() => index.loadCircles([1, 2, 3], [4, 5, 6]), { name: "TypeError", message: /\[x, y, radius, x/ });
      for (const use of [
        (array) => index.loadPoints(array),
        (array) => index.loadSegments(array),
        (array) => index.loadPoints([], { ids: array }),
        (array) => index.loadBytes(array),
        (array) => index.loadBytes(array.buffer),
        (array) => index.searchPolygon(array),
        (array) => diffPairs(array, []),
      ]) {
        assert.throws(() => use(detached(new Float64Array(4))), { name: "TypeError", message: /detached/ });
      }
      assert.deepEqual(index.searchBox(5, 5, 5, 5), [0]);
      assert.equal(index.loadPoints(new Float64Array(0)).size, 0);
    });

    test("prints its class and size", () => {
      const index = make().loadPoints([1, 1, 2, 2]);
      assert.equal(inspect(index), `${name} { size: 2 }`);
      index.dispose();
      assert.equal(inspect(index), `${name} { disposed: true }`);
    });
  });
}

test("an octree works behind a Proxy, fills a watched `out`, and prints", () => {
  const tree = reactive(makeOctree());
  for (const id of range(4)) tree.setPoint(id, 20 * id, 1, 1);
  const out = reactive([], () => tree.searchSphere(60, 1, 1, 1));
  assert.deepEqual(sorted(tree.trace(() => tree.searchSphere(0, 0, 0, 45, out)).result), [0, 1, 2]);
  assert.equal(inspect(makeOctree()), "Octree { size: 0 }");
});
