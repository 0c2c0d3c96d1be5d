// demos.json holds each released demo's attributes, with values that they take, and its scenes' readout fields.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launchChromium } from "../browser/support/browser.mjs";

const DEMOS = JSON.parse(readFileSync(new URL("demos.json", import.meta.url)));
const COMMON =
  "seed=0|4294967295 step=0|off guess=true|false paused=true|false pointer=9,9 view=360,170,1 lang=en|tr " +
  "theme=auto|light|dark controls=all|none";
const PROPERTIES = "paper ink muted line grey blue amber red green purple teal font font-size radius max-height";
/** On the page and in the deck. */
const CHAPTERS =
  "phases cell-trace query-trace grid frame-budget hash-code query-code grid-practice cell-lab grid-lab " +
  "candidates-lab quadtree-build quadtree-query quadtree quadtree-code quadtree-practice quadrant-lab bvh-build " +
  "slab-trace bvh bvh-code bvh-practice overlap-lab pruning-quiz side-by-side boss-quiz ships-quiz choosing " +
  "glossary hash-lab program";
const SLIDES = `${CHAPTERS} title brute-force guess grid-games quadtree-games bvh-ray bvh-games your-own`;

const browser = await launchChromium();
after(() => browser.close());
const page = await browser.newPage({ reducedMotion: "reduce" });
const open = (address) => page.goto(import.meta.resolve(`spacepart/dist/${address}`));
const missing = (wanted, present) => wanted.filter((name) => !present.includes(name));
const ids = () => page.$$eval("[id]", (elements) => elements.map(({ id }) => id));

/** The readout's fields and the complaints of a new element with these attributes. */
const show = (attributes) =>
  page.evaluate((attributes) => {
    const element = document.createElement("spacepart-demo");
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    document.body.hidden = true;
    document.body.replaceChildren(element);
    const fields = Object.keys(element.readout);
    const complaints = element.shadowRoot.querySelector(".notices").textContent;
    element.remove();
    return { fields, complaints };
  }, attributes);

async function assertTakes(name, attributes) {
  const choices = attributes.split(" ").map((attribute) => attribute.split(/[=|]/));
  const rounds = Math.max(...choices.map((choice) => choice.length - 1));
  for (let round = 0; round < rounds; round++) {
    const given = choices.map(([attribute, ...values]) => [attribute, values[round] ?? values[0]]);
    assert.equal((await show({ name, ...Object.fromEntries(given) })).complaints, "");
  }
}

test("the element", async (t) => {
  await page.addScriptTag({
    content: readFileSync(new URL(import.meta.resolve("spacepart/dist/spacepart-demos.js")), "utf8"),
  });

  await t.test("complains of what it does not know, which the tests below rely on", async () => {
    for (const wrong of [{ name: "nonsense" }, { scene: "nonsense" }, { nonsense: "" }, { balls: "1e9" }]) {
      assert.match((await show({ name: "grid", ...wrong })).complaints, /nonsense|1e9/);
    }
  });

  await t.test("takes the attributes of every demo", () => assertTakes("grid", COMMON));

  await t.test("reads its custom properties", async () => {
    const css = await page.evaluate(() => {
      document.body.innerHTML = '<spacepart-demo name="grid"></spacepart-demo>';
      const sheets = document.body.firstChild.shadowRoot.adoptedStyleSheets;
      return sheets.flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join("");
    });
    assert.deepEqual(missing(PROPERTIES.split(" "), css.match(/(?<=var\(\s*--spacepart-)[\w-]+/g)), []);
  });

  for (const [name, { attributes, scenes }] of Object.entries(DEMOS)) {
    await t.test(`${name} keeps its attributes, scenes and readout fields`, async () => {
      await assertTakes(name, attributes);
      for (const [sceneNames, readout] of Object.entries(scenes)) {
        for (const scene of sceneNames.split(" ")) {
          const { fields, complaints } = await show({ name, scene });
          assert.deepEqual([scene, complaints, missing(readout.split(" "), fields)], [scene, "", []]);
        }
      }
    });
  }
});

test("the page and the deck keep their anchors", async () => {
  await open("index.html");
  assert.deepEqual(missing(["contents", "start", ...CHAPTERS.split(" "), ...Object.keys(DEMOS)], await ids()), []);
  await open("slides.html");
  assert.deepEqual(missing(SLIDES.split(" "), await ids()), []);
});

test("a URL names a demo and its attributes, and `embed` shows it alone", async () => {
  for (const embed of ["", "&embed"]) {
    await open(`index.html?demo=bvh&objects=20&lang=tr&theme=dark${embed}`);
    const shown = await page.$$eval("spacepart-demo", (all) =>
      all.map((demo) => [demo.readout.bruteForceTests, demo.lang, demo.getAttribute("theme")]),
    );
    assert.deepEqual(shown, [[20, "tr", "dark"]]);
    assert.equal(await page.locator("body > header").count(), embed ? 0 : 1);
  }
});
