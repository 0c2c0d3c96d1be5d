import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { openDemo } from "../../support/index.mjs";
import { finishTransitionsAtOnce } from "../../support/tabs.mjs";
import { eventually, FRAMEWORKS } from "../support/deck.mjs";
import { rememberTags, renewDemos, turnTo } from "../support/deck-tab.mjs";
import { launchFirefox, launchWebKit } from "../support/launchers.mjs";
import { addressOnDisk, convertLater, lectureFolder } from "../support/site.mjs";
import { plainSlide, tag } from "../support/sources.mjs";

const MAIN = ["grid", "quadtree", "bvh"];
const slides = [
  plainSlide("opening"),
  ...MAIN.map((name) => ({ title: name, body: tag(`name="${name}" seed="7" paused`) })),
  { title: "query", body: tag('name="quadtree" scene="six-points" step="0"'), fragments: 6 },
  plainSlide("end"),
  { title: "alone", body: tag('name="bvh" scene="six-boxes" phase="build" step="0"') },
  plainSlide("last"),
];
const folder = lectureFolder(slides);
const converted = convertLater(folder);

/** Runs in the page. Asks what is under points of the screen, since WebKit misreports every box in a Marp deck. */
function boxOnScreen(demo, selector) {
  const part = demo.shadowRoot.querySelector(selector);
  const covers = (x, y) => demo.shadowRoot.elementsFromPoint(x, y).includes(part);
  const reach = (x, y, dx, dy) => {
    let distance = 0;
    for (let step = 1024; step >= 1; step /= 2) {
      if (covers(x + dx * (distance + step), y + dy * (distance + step))) distance += step;
    }
    return distance;
  };
  const { width, height } = part.getBoundingClientRect();
  for (let y = 0; y < innerHeight; y += Math.floor(height / 3)) {
    for (let x = 0; x < innerWidth; x += Math.floor(width / 3)) {
      if (!covers(x, y)) continue;
      const [left, top] = [x - reach(x, y, -1, 0), y - reach(x, y, 0, -1)];
      return { left, top, width: reach(left, y, 1, 0), height: reach(x, top, 0, 1) };
    }
  }
  throw new Error(`${selector} is not on screen.`);
}

for (const [browserName, setting, launch] of [
  ["Firefox", "FIREFOX", launchFirefox],
  ["WebKit", "WEBKIT_DRIVER", launchWebKit],
]) {
  describe(browserName, { skip: !process.env[setting] && `${setting} is not set` }, () => {
    let browser;
    let framework;

    const onSlide = (selector, work, ...values) =>
      browser.evaluate(
        new Function("selector", "...values", `return (${work})(document.querySelector(selector), ...values)`),
        `${FRAMEWORKS[framework].shown} ${selector}`,
        ...values,
      );
    const onDemo = (work, ...values) => onSlide("spacepart-demo", work, ...values);
    const readout = () => onDemo((demo) => demo.readout);
    const reaches = (title) => eventually(() => onSlide("h3", (heading) => heading?.textContent), title);

    /** Presses, moves and lets go in a part of the demo. Each point is given as shares of its width and height. */
    async function drag(selector, ...points) {
      const { left, top, width, height } = await onDemo(boxOnScreen, selector);
      await browser.drag(
        ...points.map(([x, y]) => ({ x: Math.round(left + x * width), y: Math.round(top + y * height) })),
      );
      await eventually(() => browser.evaluate(() => document.activeElement.localName), "body");
    }

    async function load(wanted) {
      if (wanted === "marp") await converted();
      framework = wanted;
      await browser.goto(`${addressOnDisk(folder)}${framework}.html`);
      await browser.evaluate(() => {
        globalThis.errors = [];
        addEventListener("error", ({ message }) => errors.push(message));
        addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
      });
      await browser.evaluate(finishTransitionsAtOnce);
      await reaches("opening");
      await browser.evaluate(rememberTags);
    }

    async function show(t, title, wanted = "reveal") {
      if (wanted !== framework) await load(wanted);
      t.after(async () => assert.deepEqual(await browser.evaluate(() => errors.splice(0)), []));
      await browser.evaluate(renewDemos);
      await browser.evaluate(turnTo, FRAMEWORKS[framework].hash(slides.findIndex((slide) => slide.title === title)));
      await reaches(title);
    }

    before(async () => {
      browser = await launch(process.env[setting]);
    });
    after(() => browser?.close());

    for (const [index, name] of MAIN.entries()) {
      test(`${name} counts what Chromium counts, draws, and leaves the clicker working after a slider`, async (t) => {
        const inChromium = await (await openDemo(t, name, { seed: 7, paused: true })).readout();
        await show(t, name);
        assert.deepEqual(await readout(), inChromium);
        const colors = await onDemo((demo) => {
          const canvas = demo.shadowRoot.querySelector("canvas.main");
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          return new Set(new Uint32Array(data.buffer)).size;
        });
        assert.ok(colors > 100, `the canvas has ${colors} colours`);

        await drag(".slider input", [0.9, 0.5]);
        assert.notDeepEqual(await readout(), inChromium);
        await browser.press("PageDown");
        await reaches(MAIN[index + 1] ?? "query");
      });
    }

    test("the balls move, and stop when their slide is left", async (t) => {
      await show(t, "grid");
      const movesOn = () =>
        browser.evaluate(async () => {
          const canvas = document.querySelector("[name=grid]").shadowRoot.querySelector("canvas.main");
          const first = canvas.toDataURL();
          for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
          return canvas.toDataURL() !== first;
        });
      await drag("[name=pause]", [0.5, 0.5]);
      await eventually(movesOn, true);
      await browser.press("PageDown");
      await eventually(movesOn, false);
    });

    test("a lab gives the line of a syntax error and of a throw", async (t) => {
      await show(t, "end");
      for (const code of ["\n\nconst cellOf = 1 2;", "\n\nconst cellOf = () => nothing.x;"]) {
        const sentence = await browser.evaluate(async (value) => {
          document.body.insertAdjacentHTML("beforeend", '<spacepart-demo name="lab"></spacepart-demo>');
          const lab = document.body.lastChild;
          const part = (selector) => lab.readout && lab.shadowRoot.querySelector(selector);
          Object.assign(part("textarea"), { value }).dispatchEvent(new Event("input"));
          part("[name=run]").click();
          while (part(".sentence").textContent.endsWith("…")) await new Promise((resume) => setTimeout(resume, 10));
          lab.remove();
          return part(".sentence").textContent;
        }, code);
        assert.match(sentence, /^Line 3: (Syntax|Reference)Error/);
      }
    });

    test("fragments step both ways", async (t) => {
      await show(t, "end");
      const pruned = [];
      for (const key of [...Array(7).fill("PageUp"), "PageDown", "PageDown"]) {
        await browser.press(key);
        pruned.push((await readout()).nodesPruned);
      }
      assert.deepEqual(pruned, [3, 2, 1, 1, 1, 0, 0, 0, 1]);
    });

    for (const deck of Object.keys(FRAMEWORKS)) {
      test(`in ${deck}, a demo's own fragments take one click for each step, both ways`, async (t) => {
        await show(t, "alone", deck);
        const steps = () => onDemo((demo) => demo.readout && demo.shadowRoot.querySelector("[name=steps]").textContent);
        for (let click = 0; click < 4; click++) await browser.press("PageDown");
        await reaches("last");
        for (const step of [3, 2, 1, 0]) {
          await browser.press("PageUp");
          assert.equal(await steps(), `${step} / 3`);
        }
      });

      test(`in ${deck}, a click on a scaled slide lands where it points`, async (t) => {
        await show(t, "quadtree", deck);
        await drag("canvas.main", [650 / 720, 200 / 340]);
        const [x, y] = String(await onDemo((demo) => demo.getAttribute("add")))
          .split(",")
          .map(Number);
        assert.ok(Math.hypot(x - 650, y - 200) < 4, `the point is at ${x},${y}`);
      });
    }

    test("in marp, the canvas has a pixel for each of a large screen's", async (t) => {
      await show(t, "bvh", "marp");
      await browser.resize({ width: 1600, height: 940 });
      const pixelsPerPixel = async () => {
        const pixels = await onDemo((demo) => demo.shadowRoot.querySelector("canvas.main").width);
        return (pixels / (await onDemo(boxOnScreen, "canvas.main")).width).toFixed(1);
      };
      await eventually(async () => (await onDemo(boxOnScreen, "canvas.main")).width > 800, true);
      await eventually(pixelsPerPixel, "1.0");
    });
  });
}
