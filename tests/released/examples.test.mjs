// A link, a slide or a printed key names an example by its seed, so a seed must keep giving the released numbers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fieldText, openDemo } from "../demos/support/demo.mjs";

/** The attributes, and then what stands in the fields: items, query, world and cell size. */
const EXAMPLES = JSON.parse(readFileSync(new URL("examples.json", import.meta.url)));

test("a seed gives the example that it gave", (t) => {
  for (const [query, numbers] of Object.entries(EXAMPLES)) {
    const { name, ...attributes } = Object.fromEntries(new URLSearchParams(query));
    const { state } = openDemo(t, name, { scene: "own", ...attributes });
    const fields = Object.keys(state.playback.current.run.chosen).map((field) => fieldText(state, field));
    assert.equal(fields.join(" | "), numbers, query);
  }
});
