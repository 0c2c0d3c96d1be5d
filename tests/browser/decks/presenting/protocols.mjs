// The other tests open each deck in one way. These check what depends on where a deck comes from: whether its windows
// reach each other, and whether an iframe can see the slide that holds it.

import { test } from "node:test";
import { eventually, hostsWith, stepOf } from "../support/deck.mjs";
import { countDrawings, running } from "../support/drawing.mjs";
import { iframe, tag } from "../support/sources.mjs";

const slides = [
  { title: "steps", body: iframe("demo=quadtree&scene=six-points&step=0"), fragments: 2 },
  { title: "moving", body: iframe("demo=grid&balls=50") },
  { title: "tag", body: tag('name="quadtree"') },
];
const [onDisk, served] = await Promise.all([hostsWith(slides), hostsWith(slides, { served: true })]);

test("from the disk, an iframe cannot follow the fragments, and its own buttons step it", async (t) => {
  const deck = await onDisk[0].open(t, "steps");
  await deck.press("PageDown", "PageDown");
  await deck.framedDemo().use("next");
  await eventually(() => stepOf(deck.framedDemo()), 1);
});

for (const host of served) {
  test(`${host.framework} over HTTP: iframes follow the deck, and so does the speaker view`, async (t) => {
    const deck = await host.open(t, "steps", { beforeLoad: countDrawings });
    for (const [key, step] of [
      ["PageDown", 1],
      ["PageDown", 2],
      ["PageUp", 1],
      ["PageUp", 0],
    ]) {
      await deck.press(key);
      await eventually(() => stepOf(deck.framedDemo()), step);
    }

    await deck.press("PageDown", "PageDown", "PageDown");
    await deck.reaches("moving");
    const balls = [deck.page.locator("iframe").nth(1).contentFrame().locator("canvas.main")];
    await eventually(() => running(deck, balls), [0]);
    await deck.framedDemo().use("cell-size", 0.9);
    await eventually(async () => (await deck.framedDemo().element.getAttribute("cell-size")) !== null, true);
    await deck.hasKeyboard();
    await deck.press("PageDown");
    await deck.reaches("tag");
    await eventually(() => running(deck, balls), []);
    await deck.press("PageUp");
    await eventually(() => running(deck, balls), [0]);

    await deck.press("PageDown");
    await deck.reaches("tag");
    const [speaker] = await deck.openSpeakerView();
    await speaker.demo().press("+100 clustered");
    await eventually(async () => (await deck.demo().readout()).points, 220);
  });
}
