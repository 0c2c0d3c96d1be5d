// One Chromium for a test file, whose tabs are lent to one test after another: a new one costs more than most tests.

import assert from "node:assert/strict";
import { after } from "node:test";
import { collectErrors, launchChromium } from "./browser.mjs";

export const PATIENCE = 60_000;

let browser;
const contexts = new Map();
after(async () => (await browser)?.close());

async function newContext(options) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ locale: "en-US", ...options });
  context.setDefaultTimeout(PATIENCE);
  return context;
}

function contextFor(options) {
  const key = JSON.stringify(options);
  if (!contexts.has(key)) contexts.set(key, newContext(options));
  return contexts.get(key);
}

const EVENTS = ["pageerror", "console", "request", "popup"];

/**
 * Returns `lend(t, options)`, which gives a test a tab and fails it if anything logged an error. It takes Playwright's
 * context options. `prepare(page)` sets up a new tab, and `tidy(page)` undoes what a test did to it.
 */
export function tabLender({ prepare, tidy }) {
  const idle = [];

  async function take(context) {
    const at = idle.findIndex((page) => page.context() === context);
    if (at >= 0) return idle.splice(at, 1)[0];
    const page = await context.newPage();
    await prepare?.(page);
    return page;
  }

  return async (t, options = {}) => {
    const {
      viewport = { width: 900, height: 1000 },
      colorScheme = "light",
      reducedMotion = "no-preference",
      ...fixed
    } = options;
    const page = await take(await contextFor(fixed));
    const errors = collectErrors(page);
    const popups = [];
    page.on("popup", (popup) => popups.push(popup));

    t.after(async () => {
      for (const popup of popups) await popup.close();
      // A test that failed may have left a key down, or the page stuck.
      if (t.passed) {
        await page.mouse.move(-1, -1);
        await tidy(page);
        for (const event of EVENTS) page.removeAllListeners(event);
        idle.push(page);
      } else {
        await page.close();
      }
      assert.deepEqual(errors, [], "the page logged errors");
    });
    await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ colorScheme, reducedMotion })]);
    return page;
  };
}
