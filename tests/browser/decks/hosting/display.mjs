import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { aabb } from "spacepart";
import { DemoDriver } from "../../support/index.mjs";
import { eventually, hostsWith } from "../support/deck.mjs";
import { iframe, plainSlide, tag } from "../support/sources.mjs";

const MAIN = ["grid", "quadtree", "bvh"];
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const hosts = await hostsWith([
  ...MAIN.map((name) => ({ title: name, body: tag(`name="${name}" paused`) })),
  { title: "narrow", body: tag('name="quadtree" style="width: 800px"') },
  { title: "framed", body: iframe("demo=bvh") },
  { title: "picture", body: tag('name="grid" paused controls="picture"') },
  plainSlide("end"),
  { title: "table", body: tag('name="compare" full lang="tr" objects="2000"') },
]);

/** Canvas pixels for each pixel of the screen. */
async function sharpness(demo, pixelRatio) {
  const pixels = await demo.canvas.evaluate((canvas) => canvas.width);
  return pixels / ((await demo.boxOf(demo.canvas)).width * pixelRatio);
}

const asBox = ({ x, y, width, height }) => aabb.fromRect(x, y, width, height);

for (const host of hosts) {
  describe(host.framework, () => {
    test("the canvas keeps a pixel for each of the screen's when the deck grows", async (t) => {
      const deck = await host.open(t, "bvh", { deviceScaleFactor: 1.5 });
      const isExact = async () => Math.abs((await sharpness(deck.demo(), 1.5)) - 1) < 0.01;
      await eventually(isExact, true);
      const { width } = await deck.demo().canvas.boundingBox();
      await deck.page.setViewportSize({ width: 1600, height: 900 });
      await eventually(async () => (await deck.demo().canvas.boundingBox()).width > 1.4 * width, true);
      await eventually(isExact, true);
      await deck.press("PageDown", "PageDown");
      await eventually(async () => (await sharpness(deck.framedDemo(), 1.5)) >= 1, true);
    });

    test("under a title, a demo fits its slide and stays clear of Marp's toolbar", async (t) => {
      const deck = await host.open(t, "grid", PROJECTOR);
      const toolbar = host.framework === "marp" && asBox(await deck.page.locator(".bespoke-marp-osc").boundingBox());
      for (const title of [...MAIN, "narrow"]) {
        await deck.reaches(title);
        const { element } = deck.demo();
        const { minY, maxY } = asBox(await element.boundingBox());
        assert.ok(minY > 0 && maxY < 720, `${title} reaches from ${minY} to ${maxY}`);
        const controls = element.locator(".controls");
        assert.equal(
          await controls.evaluate((all) => all.scrollHeight - all.clientHeight),
          0,
          `${title} hides controls`,
        );
        if (toolbar) assert.ok(!aabb.overlaps(toolbar, asBox(await controls.boundingBox())), `${title} is covered`);
        await deck.press("PageDown");
      }
    });

    test("under a title, compare's full table fits without scrolling", async (t) => {
      const demo = (await host.open(t, "table", PROJECTOR)).demo();
      await demo.until(({ busy }) => !busy);
      const hidden = (part) => [part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight];
      assert.deepEqual(await demo.element.locator(".scroller").evaluate(hidden), [0, 0]);
      assert.ok(asBox(await demo.element.boundingBox()).maxY < 720);
    });

    // reveal.js's own slide is 960 wide; the example deck's is 1280.
    if (host.framework === "marp") {
      test("under a title, the picture alone is 1,100 pixels wide", async (t) => {
        const { y, width, height } = await (await host.open(t, "picture", PROJECTOR)).demo().canvas.boundingBox();
        assert.ok(width >= 1100 && y + height <= 720, `it is ${width} wide and ends at ${y + height}`);
      });
    }

    test("on a phone the demo keeps its state, and can be enlarged until its sliders fit a finger", async (t) => {
      const deck = await host.open(t, "grid", PROJECTOR);
      const demo = deck.demo();
      const start = await demo.readout();
      await demo.control("pause").click();
      await demo.until((readout, { tests }) => readout.tests !== tests, start);
      await demo.control("pause").click();
      const moved = await demo.readout();

      await deck.page.setViewportSize({ width: 390, height: 800 });
      // reveal.js moves every slide into a scrolling page.
      if (host.framework === "reveal") await deck.page.locator(".scroll-page spacepart-demo").first().waitFor();
      await demo.element.locator(".enlarge").click();
      assert.deepEqual(await demo.readout(), moved);
      const { width, height } = await demo.control("balls").boundingBox();
      assert.ok(width >= 80 && height >= 16, `the slider is ${width} × ${height}`);
      await demo.control("pause").click();
      await demo.until((readout, { tests }) => readout.tests !== tests, moved);

      await demo.control("pause").click();
      await demo.control("cell-size").fill("80");
      const changed = await demo.readout();
      await deck.page.setViewportSize(PROJECTOR.viewport);
      await eventually(() => deck.page.locator(".scroll-page").count(), 0);
      const turned = new DemoDriver(deck.page, deck.page.locator("spacepart-demo").first());
      assert.deepEqual(await turned.readout(), changed);
      await turned.control("reset").dispatchEvent("click");
      assert.deepEqual(await turned.readout(), start);
    });
  });
}
