// A speaker view runs two more copies of the deck: the present slide, and a preview of the next click.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Deck, eventually, hostsWith, stepOf } from "../support/deck.mjs";
import { tag } from "../support/sources.mjs";

const QUADTREE = tag('name="quadtree"');
const hosts = await hostsWith([
  { title: "first", body: QUADTREE, fragments: 3 },
  { title: "second", body: QUADTREE },
]);

const VIEWS = {
  reveal: { key: "s", present: "#current-slide iframe", next: "#upcoming-slide iframe" },
  marp: { key: "p", next: "iframe.bespoke-marp-presenter-next" },
};

async function openSpeakerView(deck, framework) {
  const { key, present, next } = VIEWS[framework];
  const [window] = await Promise.all([deck.page.waitForEvent("popup"), deck.press(key)]);
  return [present, next].map((frame) => new Deck(window, framework, frame ? window.frameLocator(frame) : window));
}

for (const host of hosts) {
  test(`${host.name}: the hall sees what the lecturer does in the speaker view`, async (t) => {
    const hall = await host.open(t, "first");
    await hall.demo().click(100, 100);
    await hall.hasKeyboard();
    const [desk, preview] = await openSpeakerView(hall, host.framework);
    const pointsOn = async (deck) => (await deck.demo().readout()).points;
    await eventually(() => pointsOn(desk), 121);

    await desk.demo().press("+100 clustered");
    await eventually(() => pointsOn(hall), 221);
    await eventually(() => pointsOn(preview), 221);

    const atRest = await hall.demo().readout();
    await hall.page.mouse.move(0, 0);
    const pointing = await desk.demo().hover(520, 120);
    assert.notDeepEqual(pointing, atRest);
    await eventually(() => hall.demo().readout(), pointing);

    const steps = () => Promise.all([hall, desk, preview].map((deck) => stepOf(deck.demo())));
    await desk.press("PageDown");
    await eventually(steps, [1, 1, 2]);
    await desk.demo().control("next").click({ clickCount: 2 });
    await eventually(steps, [3, 3, 2]);

    await hall.press("PageDown", "PageDown", "PageDown");
    await hall.reaches("second");
    assert.equal(await pointsOn(hall), 120, "the same demo on another slide changed too");
  });
}
