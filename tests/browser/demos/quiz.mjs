import assert from "node:assert/strict";
import { test } from "node:test";
import { accessibilityFaults, DemoDriver, openDemo, openMarkup } from "../support/index.mjs";

const SLIDE = { viewport: { width: 1280, height: 720 } };

async function openSlide(t, attributes) {
  const tag = `<spacepart-demo name="quiz" ${attributes} style="width: 1240px"></spacepart-demo>`;
  const markup = `<div class="reveal"><div class="slides"><section class="present">${tag}</section></div></div>`;
  return new DemoDriver(await openMarkup(t, markup, SLIDE));
}

const attributesOf = (demo, selector, name) =>
  demo.evaluate(
    (element, [all, wanted]) =>
      element.readout && [...element.shadowRoot.querySelectorAll(all)].map((one) => one.getAttribute(wanted)),
    [selector, name],
  );
const verdicts = (demo) => attributesOf(demo, ".options button", "data-verdict");
const proofShown = async (demo) => (await attributesOf(demo, ".proofs button", "aria-pressed")).indexOf("true");

test("with no controls, a quiz is answered, tried again and reset by keyboard", async (t) => {
  const demo = await openDemo(t, "quiz", { controls: "none" });
  assert.deepEqual([await verdicts(demo), await demo.text(".why")], [["", "", "", ""], ""]);
  assert.equal(await demo.control("proof-0").isVisible(), false);

  assert.deepEqual(await demo.keys("Tab", "Enter"), { answered: true, correct: false });
  assert.deepEqual([await verdicts(demo), await proofShown(demo)], [["wrong", "", "", ""], 1]);
  assert.match(await demo.text(".why[role=status]"), /^Not quite\. A bullet checks only.*Try again\.$/);
  assert.equal(await demo.text(".spoken[role=status]"), await demo.text(".sentence"));
  assert.deepEqual(await accessibilityFaults(demo.page), []);

  for (const key of ["Tab", "Space"]) await demo.page.keyboard.press(key);
  assert.deepEqual(await demo.readout(), { answered: true, correct: true });
  assert.match(await demo.text(".why"), /^Right\./);
  assert.deepEqual(await demo.keys("Tab", "Enter"), { answered: false, correct: false });
  assert.deepEqual(await verdicts(demo), ["", "", "", ""]);
});

test("a printed quiz shows its answer", async (t) => {
  const demo = await openSlide(t, 'step="0"');
  await demo.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.deepEqual(await verdicts(demo), ["", "right", "", ""]);
  await demo.page.evaluate(() => dispatchEvent(new Event("afterprint")));
  assert.deepEqual(await verdicts(demo), ["", "", "", ""]);
});

test("every answer fits a slide in both languages, and moves no option", async (t) => {
  const demo = await openSlide(t, "");
  const faults = await demo.evaluate((element) => {
    const part = (selector) => element.readout && element.shadowRoot.querySelector(selector);
    const found = [];
    for (const lang of ["en", "tr"]) {
      for (const scene of ["boss", "pruning", "ships"]) {
        for (const [name, value] of Object.entries({ lang, scene })) element.setAttribute(name, value);
        const place = () => JSON.stringify(part(".options").getBoundingClientRect());
        const before = place();
        for (const option of part(".options").children) {
          option.click();
          const overflows = [".frame", ".aside"].map(part).some((one) => one.scrollHeight > one.clientHeight);
          if (overflows || place() !== before || part(".frame").offsetHeight > 620) found.push(option.textContent);
        }
      }
    }
    return found;
  });
  assert.deepEqual(faults, []);
});
