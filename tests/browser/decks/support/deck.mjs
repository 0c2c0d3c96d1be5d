import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { DemoDriver } from "../../support/index.mjs";
import { PATIENCE } from "../../support/tabs.mjs";
import { openDeckTab } from "./deck-tab.mjs";
import { addressOnDisk, convertLater, lectureFolder, serve } from "./site.mjs";
import { plainSlide } from "./sources.mjs";

export const FRAMEWORKS = {
  reveal: {
    shown: ".reveal.ready section.present",
    hash: (index) => `#/${index}`,
    speakerView: { key: "s", present: "#current-slide iframe", next: "#upcoming-slide iframe" },
  },
  marp: {
    shown: "svg.bespoke-marp-active",
    hash: (index) => `#${index + 1}`,
    speakerView: { key: "p", next: "iframe.bespoke-marp-presenter-next" },
  },
};

/** Neither framework's own size, so that both scale their slides. */
export const SCREEN = { width: 1100, height: 620 };

/** Waits until `read()` gives `expected`, and shows the difference if it never does. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE;
  let actual = await read();
  while (!isDeepStrictEqual(actual, expected) && Date.now() < deadline) {
    await pause(15);
    actual = await read();
  }
  assert.deepEqual(actual, expected);
}

/** Playwright misplaces what is inside a scaled iframe, so positions are worked out here. */
class SlideDemo extends DemoDriver {
  constructor(page, element, iframe) {
    super(page, element);
    this.iframe = iframe;
  }

  async boxOf(part) {
    if (!this.iframe) return part.boundingBox();
    const inner = await part.evaluate((element) => element.getBoundingClientRect().toJSON());
    return this.iframe.evaluate((iframe, { x, y, width, height }) => {
      const outer = iframe.getBoundingClientRect();
      const scale = outer.width / iframe.offsetWidth;
      const [left, top] = [outer.x + scale * (iframe.clientLeft + x), outer.y + scale * (iframe.clientTop + y)];
      return { x: left, y: top, width: scale * width, height: scale * height };
    }, inner);
  }

  async onScreen(x, y) {
    const box = await this.boxOf(this.canvas);
    return [box.x + (x * box.width) / 720, box.y + (y * box.height) / 340];
  }

  /** Clicks a control, a share of the way across it. */
  async use(name, across = 0.5) {
    const { x, y, width, height } = await this.boxOf(this.control(name));
    await this.page.mouse.click(x + across * width, y + height / 2);
  }
}

/** A deck in a page or a frame, worked as a lecturer would. */
export class Deck {
  constructor(page, framework, frame = page) {
    this.page = page;
    this.framework = framework;
    this.slide = frame.locator(FRAMEWORKS[framework].shown);
  }

  title() {
    return this.slide.locator("h1, h2, h3").first().textContent();
  }

  reaches(title) {
    return eventually(() => this.title(), title);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  demo(position = 0) {
    return new SlideDemo(this.page, this.slide.locator("spacepart-demo").nth(position));
  }

  framedDemo() {
    const iframe = this.slide.locator("iframe");
    return new SlideDemo(this.page, iframe.contentFrame().locator("spacepart-demo"), iframe);
  }

  /** A speaker view runs two more copies of the deck: the present slide, and a preview of the next click. */
  async openSpeakerView() {
    const { key, present, next } = FRAMEWORKS[this.framework].speakerView;
    const [window] = await Promise.all([this.page.waitForEvent("popup"), this.press(key)]);
    return [present, next].map(
      (frame) => new Deck(window, this.framework, frame ? window.frameLocator(frame) : window),
    );
  }

  /** The demo gives up the focus just after the pointer is lifted, sooner than a hand gets to the clicker. */
  hasKeyboard() {
    const holder = (slide) => slide.ownerDocument.hasFocus() && slide.ownerDocument.activeElement.localName;
    return eventually(() => this.slide.evaluate(holder), "body");
  }
}

/** These slides in each framework, from the disk unless they are `served`. `open(t, title)` shows one of them. */
export async function hostsWith(given, { served = false, ...options } = {}) {
  const slides = [plainSlide("Opening"), ...given];
  const folder = lectureFolder(slides, options);
  const converted = convertLater(folder);
  const address = served ? await serve(folder) : addressOnDisk(folder);
  return Object.entries(FRAMEWORKS).map(([framework, { hash }]) => ({
    framework,
    address,
    async open(t, title, tabOptions) {
      if (framework === "marp") await converted();
      const index = slides.findIndex((slide) => slide.title === title);
      const place = { url: `${address}${framework}.html`, hash: hash(index), opening: hash(0) };
      const deck = new Deck(await openDeckTab(t, place, { viewport: SCREEN, ...tabOptions }), framework);
      await deck.reaches(title);
      return deck;
    },
  }));
}

/** Which step a demo's stepper shows. */
export const stepOf = async (demo) => Number.parseInt(await demo.control("steps").textContent(), 10);

export async function swipe(page, [fromX, fromY], [toX, toY]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: fromX, y: fromY });
  for (const part of [0.25, 0.5, 0.75, 1]) {
    await touch("touchMove", { x: fromX + part * (toX - fromX), y: fromY + part * (toY - fromY) });
  }
  await touch("touchEnd");
}
