// How every demo looks in a browser. DEMO=name runs it for one.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { DEMOS } from "./support/definitions.mjs";
import { accessibilityFaults, DemoDriver, openDemo, openMarkup } from "./support/index.mjs";

/** Runs in the page. For each set of attributes: the labels that the canvas cuts, and where the parts lie. */
function survey(element, changes) {
  const { fillText } = CanvasRenderingContext2D.prototype;
  let cutLabels;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const { actualBoundingBoxLeft, actualBoundingBoxRight } = this.measureText(text);
    const [left, right] = [x - actualBoundingBoxLeft, x + actualBoundingBoxRight].map(
      (at) => this.getTransform().transformPoint({ x: at, y }).x,
    );
    if ([-1, this.canvas.width + 1].some((side) => left < side && side < right)) cutLabels.push(text);
    fillText.call(this, text, x, y);
  };
  const part = (selector) => element.shadowRoot.querySelector(selector);
  const seen = changes.map((attributes) => {
    cutLabels = [];
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    const faults = element.readout && [part(".notices").textContent, ...cutLabels].filter(Boolean);
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = part(".frame");
    if (scrollWidth > clientWidth || scrollHeight > clientHeight) faults.push("it overflows");
    const height = part(".caption").getBoundingClientRect().bottom - part(".header").getBoundingClientRect().top;
    return { where: JSON.stringify(attributes), faults, height, width: part(".picture > div").offsetWidth };
  });
  CanvasRenderingContext2D.prototype.fillText = fillText;
  return seen;
}

const onSlide = (tag) => `<div class="reveal"><div class="slides"><section>${tag}</section></div></div>`;

/** `width` is the demo's there, and `room` what a browser and the page's titles leave of the height. */
const SCREENS = {
  laptop: { viewport: { width: 1280, height: 800 }, width: 944, room: 620 },
  phone: { viewport: { width: 360, height: 740 }, width: 338, room: 700 },
  slide: { viewport: { width: 1280, height: 720 }, width: 1240, room: 620, narrowest: 850, wrap: onSlide },
};

for (const { name, scenes } of DEMOS.filter((demo) => demo.name === (process.env.DEMO ?? demo.name))) {
  const changes = Object.keys(scenes).flatMap((scene) => ["tr", "en"].map((lang) => ({ scene, lang })));

  describe(name, () => {
    for (const [screen, { viewport, width, room, narrowest = 0, wrap = String }] of Object.entries(SCREENS)) {
      test(`on a ${screen}, no label is cut, and the counts, picture, sentence and steps are in view together`, async (t) => {
        const tag = `<spacepart-demo name="${name}" paused style="width: ${width}px"></spacepart-demo>`;
        const demo = new DemoDriver(await openMarkup(t, wrap(tag), { viewport }));
        for (const seen of await demo.evaluate(survey, changes)) {
          assert.deepEqual(seen.faults, [], seen.where);
          assert.ok(seen.height <= room, `${seen.where} takes ${seen.height} px`);
          // The comparison shares its slide with a table, and a lab shares its width with the editor.
          const least = narrowest * ({ compare: 0, lab: 0.6 }[name] ?? 1);
          assert.ok(seen.width >= least, `${seen.where} has a picture of ${seen.width} px`);
        }
      });
    }

    test("axe finds nothing, light or dark", async (t) => {
      const demo = await openDemo(t, name, { paused: true });
      assert.deepEqual(await accessibilityFaults(demo.page), []);
      await demo.set({ theme: "dark", lang: "tr", scene: Object.keys(scenes).at(-1) });
      await demo.unfold();
      assert.deepEqual(await accessibilityFaults(demo.page), []);
    });
  });
}
