// Each built file carries the whole notice of everyone else's code that is in it, and no other.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/workspace.mjs";

const read = (path, encoding = "utf8") => readFileSync(join(ROOT, path), encoding);
const bundles = readdirSync(join(ROOT, "dist")).filter((name) => /\.(c?js|html)$/.test(name));

for (const [work, piece, notice] of [
  ["Papa Parse", "UndetectableDelimiter", "node_modules/papaparse/LICENSE"],
  ["@exodus/bytes", "csiso2022kr", "node_modules/@exodus/bytes/LICENSE"],
  ["topojson-client", ".arcs.map(", "node_modules/topojson-client/LICENSE"],
  ["Acorn", "'return' outside of function", "node_modules/acorn/LICENSE"],
  ["reveal.js", "reveal-viewport", "node_modules/reveal.js/LICENSE"],
  ["prism-code-editor", "maybe-class-name", "node_modules/prism-code-editor/LICENSE"],
  ["the module's C runtime", read("dist/spacepart.wasm", "base64"), "dist/spacepart.wasm.NOTICE.txt"],
]) {
  test(`the notice of ${work} is in the bundles that hold it`, () => {
    const holding = (text) => bundles.filter((name) => read(`dist/${name}`).includes(text));
    assert.match(read(notice), /Copyright.*Permission.*is hereby granted/s);
    assert.notDeepEqual(holding(piece), []);
    assert.deepEqual(holding(read(notice).trim()), holding(piece));
  });
}

test("the deck credits Marked, which reveal.js builds into its speaker view", () => {
  assert.match(read("dist/slides.html"), /Marked \(Copyright[^*]*Permission is hereby granted[^*]*IN THE SOFTWARE/);
});
