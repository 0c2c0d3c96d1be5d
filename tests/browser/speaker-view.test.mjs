// A lab, `compare` and the closing program, worked from reveal.js's speaker view and from the audience's window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Deck, eventually, hostsWith } from "./decks/support/deck.mjs";
import { tag } from "./decks/support/sources.mjs";
import { drop } from "./support/compare.mjs";
import { openPage, pageUrl } from "./support/index.mjs";

const [reveal] = await hostsWith([{ title: "compare", body: tag('name="compare"') }]);

async function openExample(t, slide) {
  const page = await openPage(t, { viewport: { width: 1280, height: 720 } });
  await page.goto(new URL(`slides.html#/${slide}`, pageUrl()).href);
  const hall = new Deck(page, "reveal");
  await hall.title();
  return hall;
}

async function openDesk(hall) {
  await hall.hasKeyboard();
  const [desk] = await hall.openSpeakerView();
  await desk.page.setViewportSize({ width: 1600, height: 900 });
  await desk.reaches(await hall.title());
  const agreeOn = (selector) =>
    eventually(async () => (await desk.demo().text(selector)) === (await hall.demo().text(selector)), true);
  return { desk, agreeOn };
}

test("both windows show a lab's code, marks and hint, and only one runs the code", async (t) => {
  const hall = await openExample(t, "cell-lab");
  await hall.demo().control("run").click();
  await hall.demo().until(({ failed }) => failed > 0);
  const { desk, agreeOn } = await openDesk(hall);
  assert.deepEqual(await desk.demo().until(({ failed }) => failed > 0), await hall.demo().readout());
  await agreeOn(".result");
  const code = "const cellOf = (x, y, s) => [Math.floor(x / s), Math.floor(y / s)];";
  await desk.demo().control("code").fill(code);
  await eventually(() => hall.demo().control("code").inputValue(), code);
  const workers = [];
  hall.page.on("worker", (worker) => workers.push(worker));
  for (const name of ["run", "hint"]) await desk.demo().control(name).click();
  assert.deepEqual(await hall.demo().until(({ passed }) => passed === 4), { passed: 4, failed: 0 });
  await hall.demo().control("solution").waitFor();
  assert.deepEqual(workers, [], "the audience's window ran the code");
  await hall.demo().control("start-over").click();
  await desk.demo().until(({ passed }) => passed === 0);
  await agreeOn(".panel");
});

test("both windows show compare's times, its Cancel and its file", async (t) => {
  const hall = await reveal.open(t, "compare");
  const { desk, agreeOn } = await openDesk(hall);
  const settled = () => Promise.all([hall, desk].map((deck) => deck.demo().until(({ busy }) => !busy)));
  await settled();
  await agreeOn("table");
  const measured = await hall.demo().text("table");

  await desk.demo().control("measure").click();
  await hall.demo().until(({ busy }) => busy);
  // Playwright would wait for the button to hold still, by when the measuring may be over.
  await hall.demo().control("cancel-measuring").dispatchEvent("click");
  await settled();
  await agreeOn("table");
  await agreeOn(".sentence");
  assert.notEqual(await desk.demo().text("table"), measured);

  await drop(desk.demo(), "a,b,c\n1,2,3\n4,5,6\n");
  await hall.demo().control("confirm").click();
  await desk.demo().until(({ items }) => items === 2);
  await settled();
  await agreeOn(".file");
});

test("both windows switch the closing program", async (t) => {
  const hall = await openExample(t, "program");
  const { desk } = await openDesk(hall);
  const [shown, notes] = [hall, desk].map((deck) => deck.slide.locator("iframe").contentFrame());
  await notes.locator("#switch").click();
  await shown.locator("#brute").waitFor();
  await hall.press("g");
  await notes.locator("#hash").waitFor();
  await desk.page.locator("#speaker-controls").click();
  await desk.press("g");
  await shown.locator("#brute").waitFor();
});
