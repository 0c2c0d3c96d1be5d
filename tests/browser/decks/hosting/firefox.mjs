// Playwright cannot drive a stock Firefox, so this file uses Puppeteer.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import puppeteer from "puppeteer-core";
import { openDemo } from "../../support/index.mjs";
import { eventually } from "../support/deck.mjs";
import { rememberTags, renewDemos, turnTo } from "../support/deck-tab.mjs";
import { addressesOf, lectureFolder } from "../support/site.mjs";
import { plainSlide, tag } from "../support/sources.mjs";

const MAIN = ["grid", "quadtree", "bvh"];
const SHOWN = "section.present spacepart-demo";
const executablePath = process.env.FIREFOX;
const skip = !executablePath && "set FIREFOX to the path of a Firefox";

const { file } = await addressesOf(
  lectureFolder([
    ...MAIN.map((name) => ({ title: name, body: tag(`name="${name}" seed="7" paused`) })),
    { title: "query", body: tag('name="quadtree" scene="six-points" step="0"'), fragments: 6 },
    plainSlide("end"),
  ]),
);

describe("Firefox, reveal.js, file", { skip }, () => {
  let browser;
  let page;
  const errors = [];
  const readout = () => page.$eval(SHOWN, (element) => element.readout);
  const attribute = (name) => page.$eval(SHOWN, (element, wanted) => element.getAttribute(wanted), name);
  const reaches = (title) => eventually(() => page.$eval("section.present h3", (one) => one.textContent), title);

  /** A point in a part of the shown demo, given as shares of its width and height. */
  async function onScreen(selector, across, down) {
    const { x, y, width, height } = await (await page.$(`${SHOWN} >>> ${selector}`)).boundingBox();
    return [x + across * width, y + down * height];
  }

  async function click(selector, across, down) {
    await page.mouse.click(...(await onScreen(selector, across, down)));
    await eventually(() => page.evaluate(() => document.activeElement.localName), "body");
  }

  async function show(title, index) {
    await page.evaluate(renewDemos);
    await page.evaluate(turnTo, `#/${index}`);
    await reaches(title);
  }

  before(async () => {
    // Puppeteer's profile would let file:// load what a user's Firefox refuses.
    const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true };
    browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 180_000 });
    page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1100, height: 620 });
    await page.goto(`${file}reveal.html`);
    await page.waitForSelector(".reveal.ready");
    await page.evaluate(rememberTags);
  });

  after(async () => {
    await browser?.close();
    assert.deepEqual(errors, []);
  });

  for (const [index, name] of MAIN.entries()) {
    test(`${name} counts what Chromium counts, draws, and leaves the clicker working after a slider`, async (t) => {
      const inChromium = await (await openDemo(t, name, { seed: 7, paused: true })).readout();
      await show(name, index);
      assert.deepEqual(await readout(), inChromium);
      const colors = await page.$eval(`${SHOWN} >>> canvas.main`, (canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      assert.ok(colors > 100, `the canvas has ${colors} colours`);

      await click("input[type=range]", 0.9, 0.5);
      assert.notDeepEqual(await readout(), inChromium);
      await page.keyboard.press("PageDown");
      await reaches(MAIN[index + 1] ?? "query");
    });
  }

  test("the balls move, and stop when their slide is left", async () => {
    await show("grid", 0);
    const grid = await page.$(SHOWN);
    const movesOn = () =>
      grid.evaluate(async (element) => {
        const canvas = element.shadowRoot.querySelector("canvas.main");
        const first = canvas.toDataURL();
        for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
        return canvas.toDataURL() !== first;
      });
    await click("[name=pause]", 0.5, 0.5);
    await eventually(movesOn, true);
    await page.keyboard.press("PageDown");
    await eventually(movesOn, false);
  });

  test("a click on a scaled slide lands where it points", async () => {
    await show("quadtree", 1);
    await click("canvas.main", 650 / 720, 300 / 340);
    const [x, y] = (await attribute("add")).split(",").map(Number);
    assert.ok(Math.hypot(x - 650, y - 300) < 4, `the point is at ${x},${y}`);
  });

  test("fragments step both ways", async () => {
    await show("end", 4);
    const pruned = [];
    for (const key of [...Array(7).fill("PageUp"), "PageDown", "PageDown"]) {
      await page.keyboard.press(key);
      pruned.push((await readout()).nodesPruned);
    }
    assert.deepEqual(pruned, [3, 2, 1, 1, 1, 0, 0, 0, 1]);
  });
});
