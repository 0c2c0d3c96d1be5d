// Dependencies point one way, between folders and between files, as web/docs/architecture.md says.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const ROOT = new URL("../../", import.meta.url);

const CORE = ["c/spacepart.h", "c/base", "c/geometry", "c/index"];

/** The C that the demos show beside their pictures. */
const SHOWN = ["c/geometry", "c/index", "c/grids", "c/trees"];

/** What each folder may use besides itself: a folder, or a part of it. */
const MAY_USE = {
  "c/spacepart.h": [],
  "c/base": ["c/spacepart.h"],
  "c/geometry": ["c/spacepart.h", "c/base"],
  "c/index": ["c/spacepart.h", "c/base", "c/geometry"],
  "c/lists": CORE,
  "c/grids": CORE,
  "c/trees": CORE,
  "c/wide_bvh": CORE,
  "c/sorted_grid": CORE,
  "c/spatial_index": [...CORE, "c/wide_bvh", "c/sorted_grid"],
  "c/collision": [...CORE, "c/spatial_index"],
  "c/placement": [...CORE, "c/spatial_index"],
  "web/lib": [],
  "web/player": [],
  "web/kit": ["web/lib/index.ts", "web/player", ...SHOWN],
  "web/demos": ["web/lib/index.ts", "web/player", "web/kit", ...SHOWN],
  "web/examples": ["web/player"],
  "web/site": ["web/lib/index.ts", "web/player", "web/kit", "web/demos", "web/examples"],
  "web/tools": [],
};

/** Each `[path, text]` under a folder. */
function sources(folder, pattern) {
  const names = readdirSync(new URL(folder, ROOT), { recursive: true }).filter((name) => pattern.test(name));
  const paths = names.map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
  return paths.map((path) => [path, readFileSync(new URL(path, ROOT), "utf8")]);
}

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

const IMPORT = /(?:from |import[ (])"(\.[^"?$]*)["?]/g;

const imports = (files) =>
  files.flatMap(([from, text]) => captures(text, IMPORT).map((name) => ({ from, to: posix.join(from, "..", name) })));

// Formatted C has only its file-level statements in the first column.
const DECLARATION = /^\w[^;{}=#]*;/gm;
const DEFINITION = /^\w[^;{}=#]*?\b(sp_\w+)(?:\([^;{}]*\) \{|(?:\[[^\]]*\])* =)/gm;
const withoutComments = (text) => text.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");

/** The file that defines each function or variable named sp_…. */
const definitions = (files) =>
  new Map(files.flatMap(([path, text]) => captures(withoutComments(text), DEFINITION).map((name) => [name, path])));

/** What each C file includes, and where the names that it uses are defined: spacepart.h lets any file call any other. */
function uses(files) {
  const homes = definitions(files);
  return files.flatMap(([from, text]) => {
    const code = withoutComments(text).replace(DECLARATION, "");
    const names = [...new Set(code.match(/\bsp_\w+/g))].filter((name) => homes.has(name));
    return [
      ...captures(code, /^#include "(.+)"/gm).map((name) => ({ from, to: `c/${name}` })),
      ...names.map((name) => ({ from, to: homes.get(name), name })),
    ];
  });
}

const layerOf = (path) => path.split("/").slice(0, 2).join("/");

function forbidden(references) {
  const isAllowed = ({ from, to }) =>
    [layerOf(from), ...(MAY_USE[layerOf(from)] ?? [])].some((allowed) => `${to}/`.startsWith(`${allowed}/`));
  return references.filter((one) => !isAllowed(one)).map(({ from, to, name }) => `${from} → ${to}${why(name)}`);
}

const why = (name) => (name ? ` (${name})` : "");

/** x.c and x.h are one unit. */
const unitOf = (path) => path.replace(/\.[ch]$/, "");

/** At least one circle from each tangle of files. */
function circles(references) {
  const leaving = new Map();
  for (const { from, to, name } of references) {
    const targets = leaving.get(unitOf(from)) ?? new Map();
    if (unitOf(to) !== unitOf(from)) leaving.set(unitOf(from), targets.set(unitOf(to), name));
  }
  const found = [];
  const seen = new Set();
  function visit(unit, path) {
    if (path.includes(unit)) {
      const circle = [...path.slice(path.indexOf(unit)), unit];
      found.push(circle.map((one, at) => one + why(leaving.get(circle[at - 1])?.get(one))).join(" → "));
    }
    if (seen.has(unit)) return;
    seen.add(unit);
    for (const next of leaving.get(unit)?.keys() ?? []) visit(next, [...path, unit]);
  }
  for (const unit of leaving.keys()) visit(unit, []);
  return found;
}

const C = sources("c", /\.[ch]$/);
const IMPORTS = imports(sources("web", /\.ts$/));

test("a C file uses only its own layer and those below", () => assert.deepEqual(forbidden(uses(C)), []));

test("no C files use each other in a circle", () => assert.deepEqual(circles(uses(C)), []));

test("a TypeScript file imports only its own layer and those below, and the library only by its public entry", () =>
  assert.deepEqual(forbidden(IMPORTS), []));

test("no TypeScript files import each other in a circle, even for types", () => assert.deepEqual(circles(IMPORTS), []));

test("no demo imports another, and the site reaches demos and examples only through their lists", () => {
  const ownerOf = (path) => path.match(/^web\/(?:demos|examples|site)\/[^/]+\//)?.[0];
  const isPrivate = (path) => ownerOf(path) && layerOf(path) !== "web/site";
  const trespasses = IMPORTS.filter(({ from, to }) => isPrivate(to) && ownerOf(from) && ownerOf(from) !== ownerOf(to));
  assert.deepEqual(trespasses, []);
});

test("the player's state imports nothing of the element, its input, its hosts or its interface", () => {
  const upwards = IMPORTS.filter(
    ({ from, to }) => from.startsWith("web/player/state/") && /player\/(element|input|hosts|ui)\//.test(to),
  );
  assert.deepEqual(upwards, []);
});

test("a program to copy imports the package and nothing else", () => {
  const names = sources("web/examples", /\.js$/).flatMap(([, text]) => captures(text, /(?:from |import[ (])"(.+?)"/g));
  assert.deepEqual(new Set(names), new Set(["spacepart"]));
});

test("imports name their file with its extension", () => {
  assert.ok(IMPORTS.length > 0);
  assert.deepEqual(
    IMPORTS.filter(({ to }) => !posix.extname(to)),
    [],
  );
});

test("these checks find the definition of every public function", () => {
  const homes = definitions(C);
  const declared = withoutComments(new Map(C).get("c/spacepart.h")).match(/\bsp_\w+(?=\()/g);
  assert.deepEqual(
    declared.filter((name) => !homes.has(name)),
    [],
  );
});

test("these checks catch a call upwards through the public header, and a circle of types", () => {
  const c = uses([
    ["c/spacepart.h", "int sp_low(void);\nint sp_high(void);"],
    ["c/base/low.c", '#include "spacepart.h"\nint sp_low(void) {\n  return sp_high();\n}'],
    ["c/index/high.h", '#include "base/low.h"'],
    ["c/index/high.c", '#include "index/high.h"\nint sp_high(void) { return 1; }'],
  ]);
  assert.deepEqual(forbidden(c), ["c/base/low.c → c/index/high.c (sp_high)"]);
  assert.deepEqual(circles(c), ["c/base/low → c/index/high (sp_high) → c/base/low"]);

  const web = imports([
    ["web/player/a.ts", 'import { b } from "../demos/b.ts";'],
    ["web/demos/b.ts", 'import type { A } from "../player/a.ts";'],
  ]);
  assert.deepEqual(forbidden(web), ["web/player/a.ts → web/demos/b.ts"]);
  assert.deepEqual(circles(web), ["web/player/a.ts → web/demos/b.ts → web/player/a.ts"]);
});
