// dist/slides.html

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../../support/source.mjs";
import { openPage, pageUrl } from "../../support/index.mjs";
import { Deck, eventually, swipe } from "../support/deck.mjs";

const { CHAPTERS } = await importSource("site/page/chapters/path.ts");

function describeSlide(slide) {
  const demo = slide.querySelector("spacepart-demo");
  const part = (selector) => demo?.readout && demo.shadowRoot.querySelector(selector);
  const floor = slide.parentElement.getBoundingClientRect().bottom;
  return {
    id: slide.id,
    sentence: part(".sentence")?.textContent,
    notices: part(".notices")?.textContent ?? "",
    fits: [...slide.children].every((child) => child.getBoundingClientRect().bottom <= floor),
    hasPanel: demo?.matches(
      "[code], [table], [practice], [name=formula], [name=lab], [name=quiz], [name=side-by-side]",
    ),
    width: part(".picture > div")?.getBoundingClientRect().width,
    codeSize:
      demo?.matches("[code]") &&
      Number.parseFloat(getComputedStyle(part(".listing pre")).fontSize) *
        (demo.getBoundingClientRect().width / demo.offsetWidth),
    isLast: !slide.nextElementSibling,
  };
}

/** Runs in the page, which is far quicker than a round trip for each of some 150 clicks. */
async function clickThrough(describe) {
  const seen = [];
  while (!seen.at(-1)?.isLast && seen.length < 500) {
    seen.push(describe(document.querySelector(".reveal.ready section.present")));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", keyCode: 34, bubbles: true }));
    await null;
  }
  return seen;
}

const textsOf = (page) =>
  page
    .locator(".slides :is(h1, h2, h3, p, td, dd, aside):not(:empty, :has(code))")
    .evaluateAll((all) => all.filter((one) => one.getRootNode() === document).map((one) => one.textContent));

test("the page links to the deck, which is one file where every click shows something new, and large", async (t) => {
  const page = await openPage(t, { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  await page.goto(pageUrl());
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("/").at(-1)));
  await page.locator('header a[href="slides.html"]').click();

  const deck = new Deck(page, "reveal");
  const steps = {};
  await deck.slide.waitFor();
  const seen = await page.evaluate(`(${clickThrough})(${describeSlide})`);
  for (const [at, now] of seen.entries()) {
    const before = seen[at - 1];
    assert.equal(now.notices, "", now.id);
    assert.ok(now.fits, `${now.id} overflows`);
    assert.ok(!now.codeSize || now.codeSize >= 20, `the code on ${now.id} is ${now.codeSize} px`);
    if (now.sentence) {
      assert.notDeepEqual([now.id, now.sentence], [before.id, before.sentence], `a click on ${now.id} changed nothing`);
      assert.ok(now.width >= (now.hasPanel ? 500 : 1100), `the picture on ${now.id} is ${now.width} wide`);
      if (now.id === before.id) steps[now.id] = (steps[now.id] ?? 0) + 1;
    }
  }
  assert.deepEqual(steps, {
    "cell-trace": 4,
    "query-trace": 6,
    "grid-formula": 6,
    guess: 1,
    "hash-code": 7,
    "query-code": 9,
    "quadtree-build": 6,
    "quadtree-query": 6,
    "quadtree-code": 6,
    "bvh-build": 3,
    "slab-trace": 3,
    "bvh-ray": 7,
    "ray-formula": 5,
    "bvh-code": 7,
    "pruning-quiz": 1,
    "boss-quiz": 3,
    "ships-quiz": 4,
  });
  assert.deepEqual(requests, ["slides.html"]);

  const ids = await page.locator(".slides > section").evaluateAll((all) => all.map(({ id }) => id));
  const path = CHAPTERS.map(({ id }) => (id === "start" ? "brute-force" : id));
  assert.deepEqual(
    ids.filter((id) => path.includes(id)),
    path,
  );
  assert.equal(await page.locator("iframe").count(), 0, "the closing program stops with its slide");
  await page.evaluate(() => (location.hash = "#/program"));
  const program = page.frameLocator("#program iframe");
  await program.getByRole("button").click();
  await program.getByText("1,124,250").waitFor();
  await deck.hasKeyboard();

  const { SLIDES } = await importSource("site/slides/words.ts");
  assert.deepEqual(Object.keys(SLIDES), ids.slice(1), "every slide after the title has its words");
  const english = await textsOf(page);
  await page.goto(page.url().replace(/#.*/, "?lang=tr&theme=dark#/grid"));
  assert.deepEqual(
    (await textsOf(page)).filter((text) => english.includes(text)),
    [],
  );
  assert.match(await deck.demo().text(".counts"), /çift testi/);
  assert.equal(await deck.demo().element.locator(".theme.dark").count(), 1);
  assert.ok((await deck.slide.evaluate(describeSlide)).fits);
});

test("on a phone, a link opens its slide, where a swipe and the arrow take the steps", async (t) => {
  const page = await openPage(t, { viewport: { width: 390, height: 800 }, hasTouch: true });
  await page.goto(new URL("slides.html#/quadtree-query", pageUrl()).href);
  const deck = new Deck(page, "reveal");
  assert.equal(await deck.slide.getAttribute("id"), "quadtree-query");
  await swipe(page, [330, 650], [60, 650]);
  await eventually(async () => (await deck.demo().readout()).nodesEntered, 1);
  await page.locator(".navigate-right").click();
  assert.equal((await deck.demo().readout()).nodesPruned, 1);
});
