// The steps of a slide without the author's fragments follow whatever moves the deck, and nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DemoDriver, openPage } from "../../support/index.mjs";
import { Deck, eventually, FRAMEWORKS, hostsWith, SCREEN, stepOf, swipe } from "../support/deck.mjs";
import { iframe, plainSlide, revealPage, tag } from "../support/sources.mjs";

const QUERY = tag('name="quadtree" scene="six-points" step="0"');
const slides = [
  { title: "query", body: `${QUERY}<input id="own" type="range">` },
  plainSlide("after"),
  { title: "unseen", body: QUERY },
  plainSlide("between"),
  { title: "framed", body: iframe("demo=quadtree&scene=six-points&step=0") },
  { title: "last", body: QUERY },
];
const alone = revealPage([{ title: "query", body: QUERY }, plainSlide("after")]);
const deferred = alone.replace("<script src", "<script defer src");
const hosts = await hostsWith(slides, {
  served: true,
  files: {
    "deferred.html": deferred,
    "addressed.html": deferred.replace('src="start.js">', ">Reveal.initialize({ hash: true })"),
    "embedded.html": alone
      .replace('<div class="reveal">', '<div style="height: 2000px"></div><div class="reveal" style="height: 500px">')
      .replace('src="start.js">', '>Reveal.initialize({ embedded: true, keyboardCondition: "focused" })'),
  },
});
const [reveal, marp] = hosts;

const reachesStep = (demo, step) => eventually(() => stepOf(demo), step);

async function stepsAfter(deck, ...keys) {
  const seen = [];
  for (const key of keys) {
    await deck.press(key);
    seen.push(await stepOf(deck.demo()));
  }
  return seen;
}

async function openFile(t, file, viewport = SCREEN) {
  const page = await openPage(t, { viewport });
  await page.goto(reveal.address + file);
  return new Deck(page, "reveal");
}

test("reveal: every key binding and script steps, in the deck's direction and only while the deck listens", async (t) => {
  const deck = await openFile(t, "reveal.html#/1");
  const call = (method, value) => deck.page.evaluate(([name, given]) => void Reveal[name](given), [method, value]);
  await deck.reaches("query");
  assert.deepEqual(await stepsAfter(deck, "n", "l", "j", "p", "h", "k"), [1, 2, 3, 2, 1, 0]);
  await call("next");
  await call("configure", { rtl: true });
  assert.deepEqual(await stepsAfter(deck, "ArrowLeft", "ArrowLeft", "ArrowRight"), [2, 3, 2]);
  await call("configure", { rtl: false, keyboard: false });
  assert.deepEqual(await stepsAfter(deck, "PageDown"), [2]);
  await call("configure", { keyboard: true });
  await call("toggleHelp");
  assert.deepEqual(await stepsAfter(deck, "PageDown", "Escape", "PageDown"), [2, 2, 3]);
  await deck.press("Alt+ArrowRight");
  await deck.reaches("after");
});

test("reveal: an embedded deck leaves the keys to the page until it has the focus", async (t) => {
  const deck = await openFile(t, "embedded.html");
  await deck.reaches("query");
  assert.deepEqual(await stepsAfter(deck, "PageDown"), [0]);
  await eventually(() => deck.page.evaluate(() => scrollY > 0), true);
  await deck.slide.locator("h3").click();
  assert.deepEqual(await stepsAfter(deck, "PageDown"), [1]);
});

test("reveal: a reload keeps the step, also when the demo starts after the deck", async (t) => {
  const deck = await openFile(t, "addressed.html");
  await deck.reaches("query");
  await deck.press("PageDown", "PageDown", "PageDown");
  await deck.page.waitForURL(/#\/0\/0\/2$/);
  await deck.page.reload();
  await reachesStep(deck.demo(), 3);
});

test("reveal: with a deferred script, the speaker's clicker steps, and the preview is a step ahead", async (t) => {
  const audience = await openFile(t, "deferred.html");
  await audience.reaches("query");
  const [speaker, preview] = await audience.openSpeakerView();
  const steps = () => Promise.all([audience, speaker, preview].map((deck) => stepOf(deck.demo())));
  // The speaker view may advance its preview before a deferred script has run, and puts it right at the next click.
  for (const { slide } of [speaker, preview])
    await slide.locator("..").locator(".fragment").first().waitFor({ state: "attached" });
  await speaker.press("PageDown");
  await eventually(steps, [1, 1, 2]);
  await speaker.press("PageUp");
  await eventually(steps, [0, 0, 1]);
});

test("reveal: on a phone, scrolling steps, and the step outlasts a turn of the screen", async (t) => {
  const { page } = await openFile(t, "deferred.html", { width: 390, height: 800 });
  const demo = new DemoDriver(page);
  // The root, and one more for each step.
  await eventually(() => page.locator(".scroll-page").first().locator(".scroll-snap-point").count(), 7);
  await page.evaluate(() => Reveal.next());
  await reachesStep(demo, 1);

  // On a wider screen, reveal.js makes its slides again from their markup.
  await page.setViewportSize(SCREEN);
  await eventually(() => page.locator(".scroll-page").count(), 0);
  assert.deepEqual(await stepsAfter(new Deck(page, "reveal"), "PageDown"), [2]);
});

test("reveal: a jump back to a slide that was never shown opens it at its first step", async (t) => {
  const deck = await openFile(t, "reveal.html#/6");
  await deck.reaches("last");
  await deck.page.evaluate(() => Reveal.slide(3));
  await deck.reaches("unseen");
  assert.equal(await stepOf(deck.demo()), 0);
});

test("marp: the overview's keys choose a slide, which opens at its first step", async (t) => {
  const page = await openPage(t, { viewport: SCREEN });
  await marp.open(t, "query");
  await page.goto(`${marp.address}marp.html#2`);
  const deck = new Deck(page, "marp");
  await deck.reaches("query");
  await deck.press("o");
  const overview = page.frameLocator(".bespoke-marp-overview iframe");
  await new Deck(page, "marp", overview).reaches("query");
  await eventually(() => overview.locator("body").evaluate(() => document.hasFocus()), true);
  await deck.press("ArrowRight");
  await deck.reaches("after");
  await deck.press("ArrowRight", "Enter");
  await deck.reaches("unseen");
  await deck.hasKeyboard();
  await reachesStep(deck.demo(), 0);
  assert.deepEqual(await stepsAfter(deck, "PageDown"), [1]);
});

for (const host of hosts) {
  const { framework } = host;

  test(`${framework}: a swipe steps, and the author's own slider keeps its keys`, async (t) => {
    const deck = await host.open(t, "query", { hasTouch: true });
    await swipe(deck.page, [800, 15], [300, 15]);
    await reachesStep(deck.demo(), 1);
    const slider = deck.slide.locator("#own");
    await slider.focus();
    assert.deepEqual([await stepsAfter(deck, "ArrowRight"), await slider.inputValue()], [[1], "51"]);
    await slider.blur();
  });

  test(`${framework}: the deck's button steps on its last slide, also from a step chosen by hand`, async (t) => {
    const deck = await host.open(t, "last");
    const forward = deck.page.locator(".navigate-right, [data-bespoke-marp-osc=next]");
    await deck.press(...Array(6).fill("PageDown"));
    assert.ok(await forward.isDisabled());
    await deck.demo().control("previous").click({ clickCount: 2 });
    await forward.click();
    assert.equal(await stepOf(deck.demo()), 5);
  });

  test(`${framework}: an iframe from the same site steps both ways`, async (t) => {
    const deck = await host.open(t, "framed");
    await reachesStep(deck.framedDemo(), 0);
    await deck.press(...Array(6).fill("PageDown"));
    await reachesStep(deck.framedDemo(), 6);
    await deck.press("PageDown");
    await deck.reaches("last");
    await deck.press("PageUp", "PageUp");
    await reachesStep(deck.framedDemo(), 5);
  });

  test(`${framework}: a second tab that turns its own slides leaves the first one's step alone`, async (t) => {
    const deck = await host.open(t, "query");
    await deck.demo().control("next").click({ clickCount: 2 });
    await deck.hasKeyboard();
    await deck.press("PageDown");
    const second = new Deck(await deck.page.context().newPage(), framework);
    await second.page.goto(`${host.address}${framework}.html${FRAMEWORKS[framework].hash(0)}`);
    await second.reaches("Opening");
    await second.press("PageDown", "PageDown");
    await reachesStep(second.demo(), 1);
    // Messages arrive in order, so any from those clicks have come before this one.
    await second.demo().element.evaluate(({ shadowRoot }) => shadowRoot.querySelector("[name=table]").click());
    await eventually(() => deck.demo().element.getAttribute("table"), "");
    assert.equal(await stepOf(deck.demo()), 3);
  });
}
