import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "../support/index.mjs";

test("hovering over the diagram lights up the picture", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "six-points" });
  const plain = await demo.picture();
  const diagram = demo.element.locator("canvas.diagram");
  const { width, height } = await diagram.boundingBox();
  await diagram.hover({ position: { x: (width * 203) / 320, y: (height * 63) / 340 } });
  assert.ok(plain !== (await demo.picture()));
});

test("among 10,000 stars a drag selects, in world units under zoom and pan", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "stars", selection: "0,0,720,340" });
  const all = await demo.readout();
  assert.deepEqual([all.points, all.found, all.pointsExamined], [10_000, 10_000, 10_000]);

  await demo.set({ view: "500,120,4" });
  await demo.page.keyboard.down("Shift");
  await demo.drag([360, 170], [400, 170]);
  await demo.page.keyboard.up("Shift");
  const { found, pointsExamined } = await demo.drag([360, 170], [440, 250]);
  const selection = (await demo.element.getAttribute("selection")).split(",").map(Math.round);
  assert.deepEqual(selection, [490, 120, 510, 140]);
  assert.ok(found > 20 && pointsExamined < 1000);
});

test("the wheel zooms about the pointer", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "stars" });
  await demo.hover(540, 85);
  await demo.page.mouse.wheel(0, -400);
  await demo.page.waitForSelector("spacepart-demo[view]");
  const [x, y, zoom] = (await demo.element.getAttribute("view")).split(",").map(Number);
  assert.ok(zoom > 1.5);
  assert.ok(Math.hypot(x + 180 / zoom - 540, y - 85 / zoom - 85) < 1);
});
