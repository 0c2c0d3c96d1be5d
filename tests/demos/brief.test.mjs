// With `brief`, a click takes a whole insertion or a whole cell.

import assert from "node:assert/strict";
import { test } from "node:test";
import { followClicks, openDemo } from "./support/demo.mjs";

const INSERTION = ["quadtree", { scene: "six-points", phase: "build", table: true, step: 0 }];
const SIX_CELLS = ["cells", { scene: "query", table: true, step: 0 }];

function rowsOf({ state: { study } }) {
  const rows = Array.from({ length: study.lesson.steps + 1 }, (_, step) => study.lesson.workingOf(step).rows).flat();
  return rows.map((row) => row.join(" | ").replace(/\s/g, " "));
}

function stopsOf(demo, change) {
  const stops = [];
  for (
    let before = -1;
    demo.state.steps.position !== before && stops.at(-1) !== 0;
    stops.push(demo.state.steps.position)
  ) {
    before = demo.state.steps.position;
    demo.next(change);
  }
  return [...new Set(stops)];
}

test("the quadtree's insertion is six rows and six clicks", (t) => {
  const demo = openDemo(t, INSERTION[0], { ...INSERTION[1], brief: true });
  assert.deepEqual(rowsOf(demo), [
    "a (1, 1) | the root has room | leaf (0, 0)–(8, 8)",
    "b (6, 2) | the root has room | leaf (0, 0)–(8, 8)",
    "c (2, 6) | 3 > 2: split a → top left b → top right c → bottom left | leaf (0, 4)–(4, 8)",
    "d (1, 3) | 1 < 4 3 < 4: top left | leaf (0, 0)–(4, 4)",
    "e (3, 1) | 3 < 4 1 < 4: top left 3 > 2: split a → top left d → bottom left e → top right | leaf (2, 0)–(4, 2)",
    "f (7, 7) | 7 ≥ 4 7 ≥ 4: bottom right | leaf (4, 4)–(8, 8)",
  ]);
  assert.deepEqual(
    [stopsOf(demo, 1), stopsOf(demo, -1)],
    [
      [1, 2, 7, 9, 15, 17],
      [15, 9, 7, 2, 1, 0],
    ],
  );
  assert.match(demo.set({ step: 7 }) && demo.sentence, /^Insert c .* the leaf splits\./);
});

test("the six cells are six clicks, by button or by fragment, and a guess adds one", (t) => {
  const [name, attributes] = SIX_CELLS;
  const demo = openDemo(t, name, { ...attributes, brief: true });
  assert.equal(rowsOf(demo).length, 2 + 6);
  for (const clicks of [1, 2, 3, 4, 5, 6, 9, 2]) {
    followClicks(demo.state, clicks);
    assert.equal(demo.draw().cellsVisited, Math.min(clicks, 6));
  }
  assert.equal(stopsOf(openDemo(t, name, { ...attributes, brief: true, guess: true }), 1).length, 7);
});

test("a step has the same counts with it, and code and practice keep every step", (t) => {
  for (const [name, attributes] of [INSERTION, SIX_CELLS]) {
    const [brief, full] = [true, false].map((on) => openDemo(t, name, { ...attributes, brief: on }));
    assert.equal(full.state.steps.count, name === "cells" ? 20 : 17);
    for (let step = 0; step <= full.state.steps.count; step++)
      assert.deepEqual(brief.set({ step }), full.set({ step }));
    for (const more of [{ code: "js" }, { code: null, practice: true }]) {
      brief.set(more);
      assert.deepEqual(rowsOf(brief).slice(2), rowsOf(full).slice(2));
    }
  }
});
