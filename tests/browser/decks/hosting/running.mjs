// Only the demo on the shown slide may use the processor. A fade is the hard case: it leaves slides in the viewport.

import { describe, test } from "node:test";
import { eventually, hostsWith } from "../support/deck.mjs";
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

function countDrawings() {
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    this.canvas.drawings = (this.canvas.drawings ?? 0) + 1;
    clearRect.apply(this, box);
  };
}

/** The positions of those canvases that are drawn on within ten of the deck's frames. */
async function running({ page }, canvases) {
  const read = (canvas) => canvas.evaluateAll((all) => all.map(({ drawings }) => drawings));
  const counts = async () => (await Promise.all(canvases.map(read))).flat();
  const before = await counts();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
  return (await counts()).flatMap((count, at) => (count === before[at] ? [] : [at]));
}

const [tagHosts, frameHosts] = await Promise.all(
  [twenty, framed].map((slides) => hostsWith(slides, { transition: "fade" })),
);

describe("of 20 demos only the shown one runs", () => {
  for (const host of tagHosts.filter(({ protocol }) => protocol === "file")) {
    test(host.name, async (t) => {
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
    test(host.name, async (t) => {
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
