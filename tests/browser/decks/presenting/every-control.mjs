// Every control of the example deck, worked in the speaker's window and checked in the audience's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { distPath, openPage } from "../../support/index.mjs";
import { PATIENCE } from "../../support/tabs.mjs";
import { Deck } from "../support/deck.mjs";
import { serve } from "../support/site.mjs";

/**
 * Runs in the speaker's copy of the deck, which is far quicker than round trips for each control.
 * Returns the controls that it worked. It stops at one after which the windows never agree, and returns what each shows.
 */
async function workSlide(slide, patience) {
  const demos = [window, parent.opener].map(({ document }) => document.querySelector(`#${slide.id} spacepart-demo`));
  const [ours, theirs] = demos;
  const all = (demo, selector) => [...demo.shadowRoot.querySelectorAll(selector)];
  const nameOf = (control) =>
    `${control.name || control.textContent || control.localName} ${control.matches("button") ? control.value : ""}`;
  // These hand something to the speaker's own computer, or enlarge the speaker's own copy.
  const isPrivate = (control) => control.matches("[name^=copy], [name^=save], [type=file], [readonly], .enlarge");
  // Each window runs its own animation.
  const isMoving = () => ours.getAttribute("paused") === "false";

  function look(demo) {
    const { readout } = demo;
    const attributes = [...demo.attributes].map(({ name, value }) => `${name}=${value}`).sort();
    const parts = all(demo, ".counts, .sentence, .notices, .panel, .answers, .listing, .hand-trace");
    const values = all(demo, "textarea, select, [type=range]").map(({ value }) => value);
    const pressed = all(demo, "[aria-pressed=true]").map(nameOf);
    const texts = parts.map(({ textContent }) => textContent);
    return JSON.stringify({ attributes, ...(!isMoving() && { values, pressed, texts, readout }) });
  }

  function work(control) {
    if (control.matches("button, summary, [type=checkbox], [type=radio]")) return control.click();
    if (control.matches("canvas")) {
      for (const key of ["ArrowRight", "Enter"]) control.dispatchEvent(new KeyboardEvent("keydown", { key }));
      return;
    }
    if (control.matches("select")) control.selectedIndex = (control.selectedIndex + 1) % control.length;
    else if (control.type === "range") control[control.value === control.min ? "stepUp" : "stepDown"]();
    else control.value += control.matches("textarea") ? "\n// A note." : "1";
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  }

  async function agreeAfter(control) {
    const deadline = Date.now() + patience;
    work(control);
    do await new Promise((resume) => setTimeout(resume));
    while (look(ours) !== look(theirs) && Date.now() < deadline);
    return look(ours) === look(theirs);
  }

  const worked = [];
  function nextControl() {
    for (const fold of all(ours, "[aria-expanded=false]")) fold.click();
    const left = all(ours, "button:not([aria-expanded]), input, select, textarea, summary, canvas.main").filter(
      (one) => one.checkVisibility() && !one.disabled && !isPrivate(one) && !worked.includes(nameOf(one)),
    );
    // These could take other controls away.
    const lateness = (one) => ["[name^=preset]", "[name=scene]", "[name=reset]"].findIndex((late) => one.matches(late));
    return left.sort((a, b) => lateness(a) - lateness(b))[0];
  }

  for (let control = nextControl(); control; control = nextControl()) {
    const wasMoving = isMoving();
    worked.push(nameOf(control));
    // A second press stops what the first one started, which must bring both windows to one frame.
    const agree = (await agreeAfter(control)) && (wasMoving || !isMoving() || (await agreeAfter(control)));
    if (!agree) return { worked, shown: demos.map(look) };
  }
  return { worked, shown: [] };
}

test("the audience sees the effect of every control that the speaker works in the example deck", async (t) => {
  const page = await openPage(t, { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  await page.goto(`${await serve(distPath(""))}slides.html`);
  const audience = new Deck(page, "reveal");
  await audience.title();
  const [speaker] = await audience.openSpeakerView();
  await speaker.page.setViewportSize({ width: 1600, height: 900 });
  await speaker.page.emulateMedia({ reducedMotion: "reduce" });
  await speaker.title();

  const ids = await page.locator("section:has(> spacepart-demo)").evaluateAll((all) => all.map(({ id }) => id));
  let count = 0;
  for (const id of ids) {
    await page.evaluate((wanted) => (location.hash = `#/${wanted}`), id);
    const slide = speaker.slide.and(speaker.page.frameLocator("#current-slide iframe").locator(`#${id}`));
    await slide.waitFor();
    const { worked, shown } = await slide.evaluate(workSlide, PATIENCE);
    assert.equal(shown[1], shown[0], `${id}, after ${worked.join(", ")}`);
    count += worked.length;
  }
  t.diagnostic(`${count} controls on ${ids.length} slides`);
  assert.ok(count > 2 * ids.length, `only ${count} controls were found`);
});
