// Dependencies point one way, as web/docs/architecture.md says.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const ROOT = new URL("../../", import.meta.url);

/** What each folder may use besides itself: a folder, or one file of it. */
const MAY_USE = {
  "c/spacepart.h": [],
  "c/base": ["c/spacepart.h"],
  "c/geometry": ["c/spacepart.h", "c/base"],
  "c/index": ["c/spacepart.h", "c/base", "c/geometry"],
  "c/structures": ["c/spacepart.h", "c/base", "c/geometry", "c/index"],
  "c/collision": ["c/spacepart.h", "c/base", "c/geometry", "c/index"],
  "c/placement": ["c/spacepart.h", "c/base", "c/geometry"],
  "web/lib": [],
  "web/player": [],
  "web/demos": ["web/lib/index.ts", "web/player"],
  "web/page": ["web/demos/index.ts", "web/demos/list.ts", "web/player"],
  "web/slides": ["web/demos/index.ts"],
  "web/tools": [],
};

const layerOf = (path) => path.split("/").slice(0, 2).join("/");

/** Each `{from, to}` where a file under `folder` names another. */
function references(folder, files, pattern, resolve) {
  const paths = readdirSync(new URL(folder, ROOT), { recursive: true }).filter((path) => files.test(path));
  const found = paths.flatMap((path) => {
    const from = `${folder}/${path}`;
    const text = readFileSync(new URL(from, ROOT), "utf8");
    return [...text.matchAll(pattern)].map(([, name]) => ({ from, to: resolve(from, name) }));
  });
  assert.ok(found.length > 0, `Found no reference in ${folder}/.`);
  return found;
}

const includes = () => references("c", /\.[ch]$/, /^#include "(.+)"/gm, (_, name) => posix.join("c", name));
const imports = () =>
  references("web", /\.ts$/, /(?:from |import[ (])"(\.[^"?$]*)["?]/g, (from, name) => posix.join(from, "..", name));

function isAllowed({ from, to }) {
  const allowed = [layerOf(from), ...(MAY_USE[layerOf(from)] ?? [])];
  return allowed.includes(to) || allowed.includes(layerOf(to));
}

test("a C file includes only its own layer and those below", () => {
  assert.deepEqual(
    includes().filter((include) => !isAllowed(include)),
    [],
  );
});

test("a TypeScript file imports only its own layer and those below, and the library only by its public entry", () => {
  assert.deepEqual(
    imports().filter((one) => !isAllowed(one)),
    [],
  );
});

test("imports name their file with its extension", () => {
  assert.deepEqual(
    imports().filter(({ to }) => !posix.extname(to)),
    [],
  );
});
