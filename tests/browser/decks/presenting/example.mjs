// dist/slides.html

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage, pageUrl } from "../../support/index.mjs";
import { Deck } from "../support/deck.mjs";

function describeSlide(slide) {
  const demo = slide.querySelector("spacepart-demo");
  const text = (selector) => demo?.readout && demo.shadowRoot.querySelector(selector).textContent;
  const floor = slide.parentElement.getBoundingClientRect().bottom;
  return {
    id: slide.id,
    sentence: text(".sentence"),
    notices: text(".notices") ?? "",
    fits: [...slide.children].every((child) => child.getBoundingClientRect().bottom <= floor),
    isWorkedExample: demo?.hasAttribute("step"),
    clicksLeft: slide.querySelectorAll(".fragment:not(.visible)").length,
    isLast: !slide.nextElementSibling,
  };
}

/** Whether the demo has a step beyond the one it shows. */
async function hasMoreSteps(demo) {
  const sentence = await demo.text(".sentence");
  await demo.set({ step: 1 });
  const next = await demo.text(".sentence");
  await demo.set({ step: 0 });
  return next !== sentence;
}

test("the page links to the deck, which is one file where every click shows something new", async (t) => {
  const page = await openPage(t, { viewport: { width: 1024, height: 768 }, reducedMotion: "reduce" });
  await page.goto(pageUrl());
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("/").at(-1)));
  await page.locator('a[href="slides.html"]').click();

  const deck = new Deck(page, "reveal");
  const examples = [];
  for (let before, now; !now?.isLast; before = now) {
    now = await deck.slide.evaluate(describeSlide);
    assert.equal(now.notices, "", now.id);
    assert.ok(now.fits, `${now.id} overflows`);
    if (now.sentence) assert.notEqual(now.sentence, before.sentence, `a click on ${now.id} changed nothing`);
    if (now.isWorkedExample && now.clicksLeft === 0) {
      assert.ok(!(await hasMoreSteps(deck.demo())), `${now.id} needs more fragments`);
      examples.push(now.id);
    }
    await deck.press("PageDown");
  }
  assert.deepEqual(examples, ["quadtree-build", "quadtree-query", "bvh-build", "bvh-ray"]);
  assert.deepEqual(requests, ["slides.html"]);
});
