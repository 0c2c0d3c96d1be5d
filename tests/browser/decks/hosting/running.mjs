// Only the demo on the shown slide may use the processor. A fade is the hard case: it leaves slides in the viewport.

import { describe, test } from "node:test";
import { eventually, hostsWith } from "../support/deck.mjs";
import { countDrawings, running } from "../support/drawing.mjs";
import { iframe, plainSlide, tag } from "../support/sources.mjs";

const twenty = Array.from({ length: 20 }, (_, at) => ({
  title: `demo ${at}`,
  body: tag(`name="grid" balls="50" seed="${at}"`),
}));
const framed = [
  { title: "iframe", body: iframe("demo=grid&balls=50") },
  { title: "sandboxed", body: iframe("demo=grid&balls=50", 'sandbox="allow-scripts"') },
  plainSlide("end"),
];

const [tagHosts, frameHosts] = await Promise.all(
  [twenty, framed].map((slides) => hostsWith(slides, { transition: "fade" })),
);

describe("of 20 demos only the shown one runs", () => {
  for (const host of tagHosts) {
    test(host.framework, async (t) => {
      const deck = await host.open(t, "demo 9", { beforeLoad: countDrawings });
      const canvases = deck.page.locator("canvas.main");
      await eventually(() => canvases.count(), 20);
      await eventually(() => running(deck, [canvases]), [9]);
      await deck.press("PageDown");
      await eventually(() => running(deck, [canvases]), [10]);
      await deck.press("PageUp", "PageUp");
      await eventually(() => running(deck, [canvases]), [8]);
    });
  }
});

describe("an iframe stops when its slide is left, and goes on when it is shown again", () => {
  for (const host of frameHosts) {
    test(host.framework, async (t) => {
      const deck = await host.open(t, "iframe", { beforeLoad: countDrawings });
      const canvases = [0, 1].map((at) => deck.page.locator("iframe").nth(at).contentFrame().locator("canvas.main"));
      for (const [key, expected] of [
        ["PageDown", [1]],
        ["PageDown", []],
        ["PageUp", [1]],
        ["PageUp", [0]],
      ]) {
        await deck.press(key);
        await eventually(() => running(deck, canvases), expected);
      }
    });
  }
});
