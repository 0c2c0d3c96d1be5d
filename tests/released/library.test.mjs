// library.json names what the manual shows of the package. Anything may be added, but nothing in that record may go.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, test } from "node:test";
import { runInNewContext } from "node:vm";
import { ROOT, runNode, temporaryFolder, writeFiles } from "../support/workspace.mjs";

const library = await import("spacepart");
const released = JSON.parse(readFileSync(new URL("library.json", import.meta.url)));
const require = createRequire(import.meta.url);
const words = (text) => text.split(" ").filter(Boolean);
const INDEXES = words(released.indexes);
const VALUES = [...Object.entries(released.values), ...INDEXES.map((name) => [name, released.indexMembers])];

function globalOf(script) {
  const page = { atob, TextDecoder, TextEncoder };
  runInNewContext(readFileSync(require.resolve(`spacepart/dist/${script}`), "utf8"), page);
  return page.SpacePart;
}

for (const [entry, load] of [
  ["import", () => library],
  ["require", () => require("spacepart")],
  ["spacepart.js", () => globalOf("spacepart.js")],
  ["spacepart-demos.js", () => globalOf("spacepart-demos.js")],
]) {
  test(`${entry} gives every name, with its methods and properties`, () => {
    const exported = load();
    for (const [name, members] of VALUES) {
      assert.equal(typeof exported[name], name === "aabb" ? "object" : "function", name);
      const owner = exported[name].prototype ?? exported[name];
      for (const member of words(members)) {
        const key = member.replace("()", "");
        if (key === member) assert.ok(key in owner, `${name}.${member}`);
        else assert.equal(typeof owner[key], "function", `${name}.${member}`);
      }
    }
  });
}

test("every file and entry can still be named", async () => {
  for (const file of words(released.files)) require.resolve(`spacepart/dist/${file}`);
  assert.equal(require("spacepart/package.json").name, "spacepart");
  require("spacepart/demos");
  await import("spacepart/demos");
});

test("the types keep their names and fields, for import and for require", async () => {
  const has = (type, fields) => `${JSON.stringify(words(fields.replaceAll("()", "")))} satisfies Fields<${type}>[];`;
  const source = [
    'import type * as sp from "spacepart";',
    'import type { SpacePartDemoElement } from "spacepart/demos";',
    "type Fields<T> = T extends unknown ? keyof T : never;",
    ...Object.entries(released.types).map(([name, fields]) => has(`sp.${name}`, fields)),
    ...VALUES.map(([name, members]) => has(/^[A-Z]/.test(name) ? `sp.${name}` : `typeof sp.${name}`, members)),
    has("sp.Index", released.indexMembers),
    has("sp.TileMap", "columns rows tileSize x y"),
    has("sp.PoissonSampler", "cellSize"),
    has("SpacePartDemoElement", "readout"),
    has('HTMLElementTagNameMap["spacepart-demo"]', "readout"),
  ].join("\n");
  const project = temporaryFolder();
  const compilerOptions = { strict: true, noEmit: true, target: "es2022", types: [], module: "node16" };
  writeFiles(project, { "a.mts": source, "b.cts": source, "tsconfig.json": JSON.stringify({ compilerOptions }) });
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules/spacepart"), "junction");
  await runNode(project, [join(ROOT, "node_modules/typescript/bin/tsc")]);
});

const bounds = { minX: 0, minY: 0, maxX: 64, maxY: 64 };
const OPTIONS = { Grid: { bounds, cellSize: 4 }, SpatialHash: { cellSize: 4 }, Quadtree: { bounds } };

test("the other classes can be disposed of by `using`, and keep their own properties", () => {
  const map = new library.TileMap({ columns: 3, rows: 2, tileSize: 8 });
  const sampler = new library.PoissonSampler({ width: 9, height: 9, radius: 2 });
  const octree = new library.Octree({ bounds: { ...bounds, minZ: 0, maxZ: 64 } });
  assert.deepEqual([map.columns, map.rows, map.tileSize, sampler.cellSize.toFixed(3)], [3, 2, 8, "1.412"]);
  for (const one of [map, sampler, octree]) one[Symbol.dispose]();
  for (const use of [() => map.get(0, 0), () => sampler.step(), () => octree.size]) assert.throws(use, /disposed/);
});

for (const name of INDEXES) {
  describe(name, () => {
    test("can be subclassed, given properties, turned into JSON and disposed of by `using`", () => {
      class World extends library[name] {
        label = "world";
        near(x, y) {
          return super.nearest(x, y)[0];
        }
      }
      const world = new World(OPTIONS[name]).loadPoints([1, 1, 9, 9]);
      world.level = 3;
      assert.equal(world.near(8, 8), 1);
      assert.deepEqual(JSON.parse(JSON.stringify(world)), { label: "world", level: 3 });
      world[Symbol.dispose]();
      assert.throws(() => world.near(8, 8), /disposed/);
    });

    test("asks a ranked query's filter best first, ties by id, and no further than it must", () => {
      const xs = Array.from({ length: 90 }, (_, id) => 1 + ((id * 37) % 45));
      const index = new library[name](OPTIONS[name]).loadPoints(xs.flatMap((x) => [x, 5]));
      const bestFirst = [...xs.keys()].sort((a, b) => xs[a] - xs[b] || a - b);
      const askedBy = (query, wanted) => {
        const asked = [];
        query((id) => asked.push(id) && bestFirst.indexOf(id) >= wanted);
        return asked;
      };
      for (const wanted of [0, 1, 30, 90]) {
        const answers = [
          [(filter) => index.nearest(0, 5, { filter }), wanted + 1],
          [(filter) => index.nearest(0, 5, { k: 4, filter }), wanted + 4],
          [(filter) => index.raycast(0, 5, 64, 5, { filter }), wanted + 1],
          [(filter) => index.raycastAll(0, 5, 64, 5, { filter }), 90],
        ];
        for (const [query, count] of answers) assert.deepEqual(askedBy(query, wanted), bestFirst.slice(0, count));
      }
    });
  });
}
