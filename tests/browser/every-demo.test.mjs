// What every demo in the list must do. DEMO=name runs it for one.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { DEMOS } from "./support/definitions.mjs";
import { accessibilityFaults, DemoDriver, openDemo, openMarkup } from "./support/index.mjs";

const COMMON = [
  "name",
  "demo",
  "embed",
  "scene",
  "seed",
  "step",
  "paused",
  "guess",
  "pointer",
  "view",
  "lang",
  "theme",
  "controls",
];
const UNFILLED = /\{[a-z]\w*[|}]|\{\||undefined|NaN|Infinity|\[object/;

function* textsIn(value) {
  if (typeof value !== "object" || value === null) return;
  if ("en" in value) yield value;
  else for (const inner of Object.values(value)) yield* textsIn(inner);
}

/** The numbers, sentence and notices of an element as it stands after each set of attributes. */
const visit = (demo, changes) =>
  demo.evaluate((element, all) => {
    const text = (selector) => element.shadowRoot.querySelector(selector).textContent;
    return all.map((attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      const { readout } = element;
      return { attributes, readout, sentence: text(".sentence"), notices: text(".notices"), all: text(".frame") };
    });
  }, changes);

function assertSound({ attributes, readout, sentence, notices, all }) {
  const where = JSON.stringify(attributes);
  assert.equal(notices, "", where);
  assert.notEqual(sentence, "", where);
  assert.doesNotMatch(all, UNFILLED, where);
  assert.notDeepEqual(readout, {}, where);
  assert.ok(!Object.values(readout).some((value) => value === undefined || Number.isNaN(value)), where);
}

/** From now on, collects the labels that a side of the canvas cuts through. Runs in the page, and returns its end. */
function watchForCutLabels() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  const cutLabels = new Set();
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const { actualBoundingBoxLeft, actualBoundingBoxRight } = this.measureText(text);
    const [left, right] = [x - actualBoundingBoxLeft, x + actualBoundingBoxRight].map(
      (at) => this.getTransform().transformPoint({ x: at, y }).x,
    );
    if ([-1, this.canvas.width + 1].some((side) => left < side && side < right)) cutLabels.add(text);
    fillText.call(this, text, x, y);
  };
  return () => {
    CanvasRenderingContext2D.prototype.fillText = fillText;
    return [...cutLabels];
  };
}

async function runSnippet(snippet) {
  const source = snippet
    .replaceAll('from "spacepart"', `from "${import.meta.resolve("../../dist/index.js")}"`)
    .replace(/^(.+); \/\/ => (.+)$/gm, "assert.deepEqual($1, $2);");
  await import(`data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";\n${source}`)}`);
}

test("demos have distinct names, and the three main ones come first", () => {
  const names = DEMOS.map(({ name }) => name);
  assert.equal(new Set(names).size, names.length);
  assert.deepEqual(names.slice(0, 3), ["grid", "quadtree", "bvh"]);
});

for (const definition of DEMOS.filter(({ name }) => name === (process.env.DEMO ?? name))) {
  const { name, controls, presets, snippet } = definition;
  const scenes = Object.keys(definition.scenes);

  describe(name, () => {
    test("its controls are named as attributes, and hide no common one", () => {
      for (const control of Object.keys(controls)) {
        assert.match(control, /^[a-z][a-z0-9-]*$/);
        assert.ok(!COMMON.includes(control), control);
      }
    });

    test("its snippet runs and shows a true result", async () => {
      assert.match(snippet, /; \/\/ => /);
      await runSnippet(snippet);
    });

    test("every scene and its first steps have numbers and a sentence, in English and in Turkish", async (t) => {
      for (const text of textsIn(definition)) assert.ok(text.tr, `no Turkish for "${text.en}"`);
      const demo = await openDemo(t, name, { paused: true });
      const changes = scenes.flatMap((scene) => ["off", 0, 1, 2, 3, 100000].map((step) => ({ scene, step })));
      const english = await visit(demo, changes);
      await demo.set({ lang: "tr" });
      for (const [at, turkish] of (await visit(demo, changes)).entries()) {
        assertSound(english[at]);
        assertSound(turkish);
        assert.notEqual(turkish.sentence, english[at].sentence);
      }
    });

    test("no label is cut off on a phone", async (t) => {
      const demo = await openDemo(t, name, { paused: true }, { viewport: { width: 360, height: 740 } });
      const watch = await demo.page.evaluateHandle(watchForCutLabels);
      await visit(
        demo,
        scenes.flatMap((scene) => ["tr", "en"].map((lang) => ({ scene, lang }))),
      );
      assert.deepEqual(await watch.evaluate((end) => end()), []);
    });

    test("every preset works", async (t) => {
      assert.ok(presets.length > 0);
      const demo = await openDemo(t, name, { paused: true });
      for (const { label } of presets) {
        await demo.element.locator(".presets").getByRole("button", { name: label.en, exact: true }).click();
        assertSound({ ...(await visit(demo, [{}]))[0], attributes: label.en });
      }
    });

    test("the same seed gives the same first frame in every scene", async (t) => {
      const page = await openMarkup(t, "");
      const [first, second] = [
        await DemoDriver.add(page, { name, paused: true }),
        await DemoDriver.add(page, { name, paused: true }),
      ];
      for (const scene of scenes) {
        await first.set({ scene, seed: 7 });
        await first.frames(20);
        await second.set({ scene, seed: 7 });
        assert.ok((await first.picture()) === (await second.picture()), scene);
      }
    });

    test("axe finds nothing, light or dark", async (t) => {
      const demo = await openDemo(t, name, { paused: true });
      assert.deepEqual(await accessibilityFaults(demo.page), []);
      await demo.set({ theme: "dark", lang: "tr", scene: scenes.at(-1) });
      assert.deepEqual(await accessibilityFaults(demo.page), []);
    });
  });
}
