import { PATIENCE } from "./tabs.mjs";

/** Runs in the page. Steps the clock where it is a stepped one, and otherwise waits for the browser's frames. */
async function runUntil(element, holds, patience) {
  const deadline = performance.now() + patience;
  while (!holds(element.readout, element)) {
    if (performance.now() > deadline) throw new Error(`It never held. The readout: ${JSON.stringify(element.readout)}`);
    await (globalThis.betweenFrames?.() ?? new Promise(requestAnimationFrame));
    globalThis.stepFrame?.();
  }
  return element.readout;
}

/** Works a `<spacepart-demo>` as a user would. Positions are in canvas units. */
export class DemoDriver {
  #handle;

  /** Adds an element to a page that has the script. */
  static async add(page, attributes) {
    const position = await page.evaluate((given) => {
      const element = document.createElement("spacepart-demo");
      for (const [name, value] of Object.entries(given)) element.setAttribute(name, value === true ? "" : value);
      document.querySelector("main").append(element);
      return document.querySelectorAll("spacepart-demo").length - 1;
    }, attributes);
    return new DemoDriver(page, page.locator("spacepart-demo").nth(position));
  }

  constructor(page, element = page.locator("spacepart-demo").first()) {
    this.page = page;
    this.element = element;
    this.canvas = element.locator("canvas.main");
  }

  /** Runs `work(element, argument)` in the page. The element is looked for only once, which takes most of a call's time. */
  async evaluate(work, argument) {
    this.#handle ??= this.element.elementHandle();
    return (await this.#handle).evaluate(work, argument);
  }

  /** Also brings the picture up to date, so there is never a frame to wait for. */
  readout() {
    return this.evaluate((element) => element.readout);
  }

  /** Lets frames pass until `condition(readout, argument, element)`, which runs in the page, is true. */
  until(condition, argument) {
    const holds = `(readout, element) => (${condition})(readout, argument, element)`;
    return this.evaluate(
      new Function("element", "argument", `return (${runUntil})(element, ${holds}, ${PATIENCE})`),
      argument,
    );
  }

  /** Steps the clock by some frames, at `rate` to the second. Down to 20, a demo keeps its speed and only draws less. */
  frames(count, rate = 60) {
    return this.evaluate(
      async (element, given) => {
        // A demo moves only once its own observer has said that it is on screen.
        await new Promise((seen) =>
          new IntersectionObserver((_, observer) => seen(observer.disconnect())).observe(element),
        );
        await globalThis.betweenFrames();
        for (let frame = 0; frame < given.count; frame++) globalThis.stepFrame(given.rate);
      },
      { count, rate },
    );
  }

  /** Sets attributes; null removes one. Returns the new readout. */
  set(attributes) {
    return this.evaluate((element, given) => {
      for (const [name, value] of Object.entries(given)) {
        if (value === null) element.removeAttribute(name);
        else element.setAttribute(name, value === true ? "" : value);
      }
      return element.readout;
    }, attributes);
  }

  /** The text of ".sentence", ".counts", ".details", ".legend", ".notices" or ".panel". */
  async text(selector) {
    const text = await this.evaluate(
      // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
      (element, wanted) => element.readout && element.shadowRoot.querySelector(wanted).innerText,
      selector,
    );
    return text.replace(/\s+/g, " ").trim();
  }

  /** Lets frames pass until the picture has arrived at its step. */
  rest() {
    return this.until((_readout, _argument, { shadowRoot }) => !shadowRoot.querySelector(".in-motion"));
  }

  /** The canvas at rest, as a data URL. */
  async picture() {
    await this.rest();
    return this.evaluate((element) => element.readout && element.shadowRoot.querySelector("canvas.main").toDataURL());
  }

  /** A slider, list, checkbox or button by its attribute's name, or "pause", "next", "previous", "steps", "reset"… */
  control(name) {
    return this.element.locator(`[name="${name}"]`);
  }

  /** Shows the controls that are folded away. */
  unfold() {
    return this.evaluate(
      (element) => element.readout && element.shadowRoot.querySelector('[name="more"][aria-expanded="false"]')?.click(),
    );
  }

  /** Clicks the button with this label: an action, a preset or an option. */
  async press(label) {
    const button = this.element.getByRole("button", { name: label, exact: true });
    const isFolded = (await button.count()) === 0;
    if (isFolded) await this.unfold();
    await button.click();
    if (isFolded)
      await this.evaluate(({ shadowRoot }) => shadowRoot.querySelector('[name="more"][aria-expanded="true"]')?.click());
    return this.readout();
  }

  async onScreen(x, y) {
    const box = await this.evaluate((element) => {
      const canvas = element.shadowRoot.querySelector("canvas.main");
      canvas.scrollIntoViewIfNeeded();
      return canvas.getBoundingClientRect().toJSON();
    });
    return [box.x + (x * box.width) / 720, box.y + (y * box.height) / 340];
  }

  async hover(x, y) {
    await this.page.mouse.move(...(await this.onScreen(x, y)));
    return this.readout();
  }

  async click(x, y) {
    await this.page.mouse.click(...(await this.onScreen(x, y)));
    return this.readout();
  }

  async drag([fromX, fromY], [toX, toY]) {
    const [from, to] = [await this.onScreen(fromX, fromY), await this.onScreen(toX, toY)];
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 4 });
    await this.page.mouse.up();
    return this.readout();
  }

  /** Focuses the canvas as Tab would, and presses keys. */
  async keys(...keys) {
    await this.canvas.focus();
    for (const key of keys) await this.page.keyboard.press(key);
    return this.readout();
  }

  /** What "Copy tag", "Copy iframe" or "Copy link" gives: `kind` is "tag", "iframe" or "link". */
  async exported(kind) {
    await this.unfold();
    if (!(await this.control(`copy-${kind}`).isVisible())) await this.control("export").click();
    await this.control(`copy-${kind}`).click();
    return this.element.locator(".drawer input").inputValue();
  }
}
