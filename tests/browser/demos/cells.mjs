import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "../support/index.mjs";

test("the point is moved by keyboard", async (t) => {
  const demo = await openDemo(t, "cells");
  assert.deepEqual((await demo.keys(...new Array(6).fill("ArrowRight"), "Enter")).cell, [1, 0]);
});
