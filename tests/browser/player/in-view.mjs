// What a chapter talks about is on the screen with it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../support/source.mjs";
import { openPage, pageUrl } from "../support/index.mjs";

const { CHAPTERS, PLACES } = await importSource("site/page/chapters/path.ts", "site/page/places.ts");

/** Runs in the page: opens an anchor, and says what lies where at its first, second and last step. */
async function survey({ id, labels }) {
  const arrived = new Promise((done) => addEventListener("hashchange", done, { once: true }));
  location.hash = id;
  await arrived;
  const demo = document.querySelector("spacepart-demo");
  const find = (selector) => [...demo.shadowRoot.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const boxOf = (element) => element?.getBoundingClientRect();
  const isInView = ({ top, bottom, right }) => top >= 0 && bottom <= innerHeight && right <= innerWidth;
  const look = () => {
    const controls = demo.readout && find("button, input, select").filter((one) => !one.closest(".listing"));
    const parts = [document.querySelector(".intro"), ...find(".picture, .sentence, .counts"), ...controls];
    const [[frame], [room], [picture]] = [find(".frame"), find(".picture"), find(".picture > div")];
    return {
      unseen: parts.filter((one) => !isInView(boxOf(one))).map((one) => one.name || one.className),
      overflows: frame.scrollWidth > frame.clientWidth || document.documentElement.scrollWidth > innerWidth,
      isBeside: boxOf(parts[0]).right <= boxOf(frame).left,
      fill: picture.offsetWidth / room.offsetWidth,
      next: find("[name=next]")
        .map((one) => [boxOf(one).x, boxOf(one).y].map(Math.round))
        .join(),
    };
  };
  const names = find("button, label > span, [role=group]").map((one) => one.ariaLabel ?? one.textContent);
  const options = find("select").flatMap(({ options }) => [...options].map(({ text }) => text));
  const missing = labels.filter((label) => ![...names, ...options].includes(label));
  const settings = find(".controls :is(.field, .joined)").length;
  const looks = [look()];
  for (const [next] of [find("[name=next]")].filter(({ length }) => length > 0)) {
    next.click();
    looks.push(look());
    const [scrubber] = find("[name=scrubber]");
    scrubber.value = scrubber.max;
    scrubber.dispatchEvent(new Event("input"));
    looks.push(look());
  }
  return { missing, settings, looks, bars: document.querySelectorAll("header, nav:not(header *)").length };
}

async function* surveys(t, lang, options) {
  const page = await openPage(t, { reducedMotion: "reduce", ...options });
  await page.goto(pageUrl(`?lang=${lang}`));
  for (const { id, text } of CHAPTERS.filter(({ id }) => PLACES.some((place) => place.id === id))) {
    const labels = text[lang].match(/(?<=“)[^”]+/g) ?? [];
    yield { id, ...(await page.evaluate(survey, { id, labels })) };
  }
}

for (const [width, height] of [
  [1280, 800],
  [1366, 650],
]) {
  test(`at ${width} × ${height}, each chapter has its text and few controls beside a picture that fills its card`, async (t) => {
    const faults = [];
    for (const lang of ["en", "tr"]) {
      for await (const { id, missing, settings, looks, bars } of surveys(t, lang, { viewport: { width, height } })) {
        const check = (holds, fault) => holds || faults.push(`${id} in ${lang}: ${fault}`);
        check(missing.length === 0, `there is no control named ${missing}`);
        check(settings <= 4 && bars === 1, `${settings} settings and ${bars} bars`);
        for (const { unseen, overflows, isBeside, fill } of looks) {
          check(unseen.length === 0, `out of view: ${unseen}`);
          check(isBeside && !overflows, "the text is not beside the card, or something overflows");
          check(fill >= 0.85, `the picture fills ${fill}`);
        }
      }
    }
    assert.deepEqual(faults, []);
  });
}

test("on a phone 320 px wide, nothing spills out of a card, and Next step stays under the finger", async (t) => {
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const faults = [];
  for await (const { id, looks } of surveys(t, "tr", phone)) {
    if (looks.some(({ overflows }) => overflows)) faults.push(`${id} overflows`);
    if (looks.some(({ next }) => next !== looks[0].next)) faults.push(`${id}: ${looks.map(({ next }) => next)}`);
  }
  assert.deepEqual(faults, []);
});
