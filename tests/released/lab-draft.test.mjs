// A draft in the stored format's first version, as a student's browser may still hold it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inBrowser, openLab, run, sessionOf } from "../demos/support/lab.mjs";

const KEY = "spacepart.lab.cell";
const DRAFT =
  '{"version":1,"code":"function cellOf(x, y, size) {\\n  return [Math.floor(x / size), Math.floor(y / size)]; // aşağı\\n}\\n","before":"// first try"}';

test("a version 1 draft opens, passes its lab, and brings back the code from before it", async (t) => {
  const stored = inBrowser(t, { [KEY]: DRAFT });
  const demo = openLab(t, "cell");
  const { code, before } = JSON.parse(DRAFT);
  assert.deepEqual(sessionOf(demo).draft, { code, before });
  const { passed, failed } = await run(demo);
  assert.ok(passed > 0 && failed === 0);
  assert.deepEqual(stored, { [KEY]: DRAFT });
});
