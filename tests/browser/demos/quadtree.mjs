import assert from "node:assert/strict";
import { test } from "node:test";
import { openDemo } from "../support/index.mjs";

const WORKED = { points: 6, nodesEntered: 2, nodesPruned: 3, pointsExamined: 1, found: 1 };

/** Points on a slanted lattice, none of them near the edge of the circles below. */
const LATTICE = Array.from({ length: 80 }, (_, at) => [10.3 + ((at * 97) % 700), 10.3 + ((at * 53) % 320)]);

test("the worked example enters 2 nodes, prunes 3, examines 1 point and finds it", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "six-points" });
  assert.deepEqual(await demo.readout(), WORKED);
  assert.equal(await demo.text(".counts"), "1 point examined 6 brute force 1 found");
});

test("its steps replay the query, forwards and back", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "six-points", step: 0 });
  assert.deepEqual(await demo.readout(), { points: 6, nodesEntered: 0, nodesPruned: 0, pointsExamined: 0, found: 0 });
  const captions = [];
  for (let step = 1; step <= 6; step++) {
    await demo.press("Next step");
    captions.push(await demo.text(".sentence"));
  }
  assert.deepEqual(await demo.readout(), WORKED);
  assert.match(captions[0], /reaches the square from \(0, 0\) to \(8, 8\)/);
  assert.ok(
    captions.includes("The square from (0, 0) to (4, 4) is 3 from the centre, beyond the radius of 1.5: prune it."),
  );
  assert.ok(captions.includes("Point b at (6, 2) is inside: found."));
  for (const caption of captions.slice(0, -1).reverse()) {
    await demo.press("Previous step");
    assert.equal(await demo.text(".sentence"), caption);
  }
});

test("its build splits at c and at e", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "six-points", phase: "build" });
  const splitters = [];
  for (let step = 1; step <= 6; step++) {
    assert.equal((await demo.set({ step })).points, step);
    splitters.push(...((await demo.text(".sentence")).match(/^Insert (\w).*splits/)?.slice(1) ?? []));
  }
  assert.deepEqual(splitters, ["c", "e"]);
});

test("the circle finds what a direct count finds, at any capacity", async (t) => {
  const demo = await openDemo(t, "quadtree", { add: `clear ${LATTICE.join(" ")}` });
  for (const [x, y, radius, capacity] of [
    [100, 100, 55, 4],
    [600, 250, 150, 1],
    [360, 170, 90, 10],
  ]) {
    const { found, pointsExamined } = await demo.set({ pointer: `${x},${y}`, radius, capacity });
    assert.equal(found, LATTICE.filter(([pointX, pointY]) => Math.hypot(pointX - x, pointY - y) <= radius).length);
    assert.ok(found > 0 && pointsExamined >= found && pointsExamined < LATTICE.length);
  }
});

test("the buttons add and clear points, and the fifth click splits the square", async (t) => {
  const demo = await openDemo(t, "quadtree");
  assert.equal((await demo.readout()).points, 120);
  assert.equal((await demo.press("+100 scattered")).points, 220);
  assert.equal((await demo.press("+100 clustered")).points, 320);
  assert.equal((await demo.press("Clear")).points, 0);
  for (let clicks = 1; clicks <= 5; clicks++) {
    const { points, nodesEntered, found } = await demo.click(200, 100);
    assert.deepEqual([points, found, nodesEntered > 1], [clicks, clicks, clicks === 5]);
  }
});

test("a heap stops at depth 8 and is examined whole", async (t) => {
  const demo = await openDemo(t, "quadtree", { scene: "heap" });
  assert.equal((await demo.readout()).pointsExamined, 120);
  await demo.set({ phase: "build" });
  assert.match(await demo.text(".counts"), /33 nodes 25 leaves 8 levels/);
});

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
