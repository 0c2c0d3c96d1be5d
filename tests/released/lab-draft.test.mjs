// Drafts in each released format, as a student's browser may still hold them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inBrowser, openLab, run, sessionOf } from "../demos/support/lab.mjs";

const KEY = "spacepart.lab.cell";
const DRAFT =
  '{"version":1,"code":"function cellOf(x, y, size) {\\n  return [Math.floor(x / size), Math.floor(y / size)]; // aşağı\\n}\\n","before":"// first try"}';

test("a version 1 draft opens, passes its lab, and offers the code from before it", async (t) => {
  const stored = inBrowser(t, { [KEY]: DRAFT });
  const demo = openLab(t, "cell");
  const { code, before } = JSON.parse(DRAFT);
  assert.deepEqual(sessionOf(demo).draft, { code, earlier: [{ code: before }] });
  assert.deepEqual(stored, { [KEY]: DRAFT });
  const { passed, failed } = await run(demo);
  assert.ok(passed > 0 && failed === 0);
  sessionOf(demo).replace(sessionOf(demo).lab.starter);
  assert.deepEqual(
    sessionOf(openLab(t, "cell")).earlier.map((version) => version.code),
    [code, before],
  );
});

test("a version 1 draft with nothing before it opens", (t) => {
  inBrowser(t, { [KEY]: '{"version":1,"code":""}' });
  assert.deepEqual(sessionOf(openLab(t, "cell")).draft, { code: "", earlier: [] });
});

test("a version 2 draft opens with all its versions", (t) => {
  const draft = {
    code: "// now",
    earlier: [{ code: "// right", time: 1798891200000, passed: true }, { code: "// old" }],
  };
  inBrowser(t, { [KEY]: JSON.stringify({ version: 2, ...draft }) });
  assert.deepEqual(sessionOf(openLab(t, "cell")).draft, draft);
});
