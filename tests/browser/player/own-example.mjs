// Typing an example in, and taking it away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { accessibilityFaults, DemoDriver, openDemo, openMarkup } from "../support/index.mjs";

test("the picture follows the typing, a mistake waits for Enter and stays in its field, and the tag opens the same", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "own" });
  const [items, query] = ["items", "query"].map((name) => demo.control(name));
  const seeded = await query.inputValue();
  await items.clear();
  await items.pressSequentially('<i>":1,1 n:3,2 9,');
  assert.deepEqual([(await demo.readout()).points, await demo.text(".notices")], [2, ""]);
  await items.press("Enter");
  assert.match(await demo.text(".notices"), /entry 3, “9,”/);
  await items.pressSequentially("4");
  assert.deepEqual([await items.inputValue(), await query.inputValue()], ['<i>":1,1 n:3,2 9,4', seeded]);
  await query.fill("2,2,1.5");
  assert.match(await demo.text(".given"), /^<i>" \(1, 1\) n \(3, 2\) a \(9, 4\) circle at \(2, 2\), radius 1.5/);
  assert.deepEqual(await accessibilityFaults(demo.page), []);

  const [readout, given, tag] = [await demo.readout(), await demo.text(".given"), await demo.exported("tag")];
  const copy = new DemoDriver(await openMarkup(t, tag));
  assert.deepEqual([await copy.readout(), await copy.text(".given"), readout.found], [readout, given, 2]);
});

test("a tag's items may stand on several lines, and a drag writes them anew", async (t) => {
  const demo = await openDemo(t, "cells", { scene: "own", items: "1,1\n  3,2", query: "8,8,1", world: "0,0,12,12" });
  assert.equal(await demo.control("items").inputValue(), "1,1 3,2");
  // The world is 288 canvas units a side, from (218.5, 26).
  await demo.drag([242, 50], [409, 220]);
  assert.deepEqual([await demo.control("items").inputValue(), (await demo.readout()).found], ["a:8,8 b:3,2", 1]);
});
