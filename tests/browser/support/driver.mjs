/** Works a `<spacepart-demo>` as a user would. Positions are in canvas units. */
export class DemoDriver {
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

  /** Also brings the picture up to date, so there is never a frame to wait for. */
  readout() {
    return this.element.evaluate((element) => element.readout);
  }

  /** Waits until `condition(readout, argument)`, which runs in the page, is true. */
  async until(condition, argument) {
    const check = `([element, argument]) => (${condition})(element.readout, argument)`;
    const holds = await this.page.evaluateHandle(`(${check})`);
    await this.page.waitForFunction(
      ([test, ...given]) => test(given),
      [holds, await this.element.elementHandle(), argument],
    );
    return this.readout();
  }

  /** Lets the browser show some frames. */
  frames(count) {
    return this.page.evaluate(async (left) => {
      for (let frame = 0; frame < left; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Sets attributes; null removes one. Returns the new readout. */
  set(attributes) {
    return this.element.evaluate((element, given) => {
      for (const [name, value] of Object.entries(given)) {
        if (value === null) element.removeAttribute(name);
        else element.setAttribute(name, value === true ? "" : value);
      }
      return element.readout;
    }, attributes);
  }

  /** The text of ".sentence", ".counts", ".details", ".legend", ".notices" or ".panel". */
  async text(selector) {
    await this.readout();
    return (await this.element.locator(selector).innerText()).replace(/\s+/g, " ").trim();
  }

  /** The canvas as a data URL. */
  async picture() {
    await this.readout();
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }

  /** A slider, list, checkbox or button by its attribute's name, or "pause", "next", "previous", "steps", "reset"… */
  control(name) {
    return this.element.locator(`[name="${name}"]`);
  }

  /** Clicks the button with this label: an action, a preset or an option. */
  async press(label) {
    await this.element.getByRole("button", { name: label, exact: true }).click();
    return this.readout();
  }

  async onScreen(x, y) {
    await this.canvas.scrollIntoViewIfNeeded();
    const box = await this.canvas.boundingBox();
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
  async takeAway(kind) {
    if (!(await this.control(`copy-${kind}`).isVisible())) await this.control("take-away").click();
    await this.control(`copy-${kind}`).click();
    return this.element.locator(".drawer input").inputValue();
  }
}
