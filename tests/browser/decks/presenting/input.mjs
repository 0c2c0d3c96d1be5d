// The deck and the demo share one pointer and one keyboard.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { openPage } from "../../support/index.mjs";
import { Deck, eventually, hostsWith, swipe } from "../support/deck.mjs";
import { iframe, plainSlide, tag } from "../support/sources.mjs";

const EMBEDDINGS = {
  tag: tag('name="bvh" shooter="36,200"'),
  iframe: iframe("demo=bvh&shooter=36,200"),
  "sandboxed iframe": iframe("demo=bvh&shooter=36,200", 'sandbox="allow-scripts"'),
};

const hosts = await hostsWith(
  Object.entries(EMBEDDINGS).flatMap(([title, body]) => [{ title, body }, plainSlide(`after ${title}`)]),
  { files: { "course.html": '<!doctype html><iframe src="reveal.html#/1" width="860" height="600"></iframe>' } },
);

const SHOOTER = [36, 200];
const demoOn = (deck, title) => (title === "tag" ? deck.demo() : deck.framedDemo());

async function assertShooterNear(demo, [x, y]) {
  const shooter = await demo.element.getAttribute("shooter");
  const [atX, atY] = shooter.split(",").map(Number);
  assert.ok(Math.hypot(atX - x, atY - y) < 4, `the shooter is at ${shooter}, not ${x},${y}`);
}

async function turnAndReturn(deck, title, [forward, back]) {
  await deck.press(forward);
  await deck.reaches(`after ${title}`);
  await deck.press(back);
  await deck.reaches(title);
}

for (const host of hosts) {
  describe(host.framework, () => {
    for (const title of Object.keys(EMBEDDINGS)) {
      test(`${title}: a drag lands where it points, and the clicker works after every kind of control`, async (t) => {
        const deck = await host.open(t, title);
        const demo = demoOn(deck, title);
        const uses = {
          shooter: () => demo.drag(SHOOTER, [650, 300]),
          objects: () => demo.use("objects", 0.9),
          step: () => demo.use("next"),
          tree: () => demo.use("tree"),
        };
        for (const [at, [attribute, use]] of Object.entries(uses).entries()) {
          await use();
          await eventually(async () => (await demo.element.getAttribute(attribute)) !== null, true);
          // An iframe may run in another process, and the deck may not yet know that it took the keyboard.
          if (title !== "tag") await eventually(() => demo.element.evaluate(() => document.hasFocus()), false);
          await deck.hasKeyboard();
          const before = await demo.readout();
          await turnAndReturn(deck, title, at % 2 ? ["PageDown", "PageUp"] : ["ArrowRight", "ArrowLeft"]);
          assert.deepEqual(await demo.readout(), before, "the clicker changed the demo");
        }
        await assertShooterNear(demo, [650, 300]);
      });

      test(`${title}: a control that has the keyboard keeps its keys, but not the clicker's`, async (t) => {
        const deck = await host.open(t, title);
        const demo = demoOn(deck, title);
        await demo.control("tree").focus();
        await deck.press("Space");
        await demo.keys("n", "ArrowRight");
        await demo.control("objects").focus();
        await deck.press("End", "ArrowLeft", "ArrowLeft");
        assert.equal(await deck.title(), title);
        assert.equal(await demo.element.getAttribute("tree"), "");
        assert.equal(await demo.element.getAttribute("step"), "0");

        await deck.press("PageDown");
        // Marp takes no messages, so from an iframe the first press only hands the keyboard back.
        if (host.framework === "marp" && title !== "tag") await deck.hasKeyboard().then(() => deck.press("PageDown"));
        await deck.reaches(`after ${title}`);
        await deck.hasKeyboard();
        await deck.press("PageUp");
        await deck.reaches(title);
        assert.equal((await demo.readout()).bruteForceTests, 58);
      });
    }

    for (const [title, keys] of [
      ["tag", ["ArrowRight", "ArrowLeft"]],
      ["iframe", ["PageDown", "PageUp"]],
    ]) {
      test(`${title}: a list that was opened and left as it was gives the clicker back`, async (t) => {
        const deck = await host.open(t, title);
        const demo = demoOn(deck, title);
        const isOpen = () => demo.control("scene").evaluate((select) => select.matches(":open"));
        await demo.unfold();
        await demo.use("scene");
        await eventually(isOpen, true);
        await demo.use("scene");
        await eventually(isOpen, false);
        await deck.hasKeyboard();
        await turnAndReturn(deck, title, keys);
        assert.equal(await demo.control("scene").inputValue(), "scattered");
      });
    }

    test("a finger drags in the demo, and swipes outside it", async (t) => {
      const deck = await host.open(t, "tag", { hasTouch: true });
      const demo = deck.demo();
      await swipe(deck.page, await demo.onScreen(...SHOOTER), await demo.onScreen(680, 200));
      await swipe(deck.page, await demo.onScreen(680, 200), await demo.onScreen(100, 200));
      await assertShooterNear(demo, [100, 200]);

      const { x, y, width, height } = await demo.control("depth").boundingBox();
      await swipe(deck.page, [x + 0.6 * width, y + height / 2], [x - 100, y + height / 2]);
      await eventually(() => demo.element.getAttribute("depth"), "0");
      assert.equal(await deck.title(), "tag");

      await swipe(deck.page, [800, 30], [300, 30]);
      await deck.reaches("after tag");
    });

    if (host.framework !== "reveal") return;

    test("a deck that is itself in an iframe keeps the clicker", async (t) => {
      const page = await openPage(t);
      await page.goto(`${host.address}course.html`);
      const deck = new Deck(page, "reveal", page.frameLocator("iframe"));
      await deck.demo().control("objects").click();
      await deck.hasKeyboard();
      await turnAndReturn(deck, "tag", ["PageDown", "PageUp"]);
    });
  });
}
