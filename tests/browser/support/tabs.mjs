// One Chromium for a process, whose tabs are lent to one test after another: a new one costs more than most tests.

import assert from "node:assert/strict";
import { after } from "node:test";
import { collectErrors, launchChromium } from "./browser.mjs";

/** How many milliseconds a test waits for anything. */
export const PATIENCE = 60_000;

const EVENTS = ["pageerror", "console", "request"];

let browser;
after(async () => (await browser)?.close());

/** Runs in each page. A deck's fades, progress bar and bouncing arrow would keep the browser painting all the time. */
export function finishTransitionsAtOnce() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("*, ::before, ::after { transition-duration: 0s !important; animation-duration: 0s !important }");
  document.adoptedStyleSheets.push(sheet);
}

/** Each has a context, and so a window, of its own: a tab behind another gets one frame a second. */
async function newTab(options, prepare) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({ locale: "en-US", ...options });
  context.setDefaultTimeout(PATIENCE);
  await context.addInitScript(finishTransitionsAtOnce);
  const page = await context.newPage();
  await prepare?.(page);
  return page;
}

/**
 * Returns `lend(t, options)`, which gives a test a tab and fails it if anything logged an error. It takes Playwright's
 * context options. `prepare(page)` sets up a new tab, and `tidy(page)` undoes what a test did to it.
 */
export function tabLender({ prepare, tidy } = {}) {
  const idleTabs = new Map();

  return async (t, options = {}) => {
    const {
      viewport = { width: 900, height: 1000 },
      colorScheme = "light",
      reducedMotion = "no-preference",
      hasTouch = false,
      ...fixed
    } = options;
    const kind = JSON.stringify(fixed);
    if (!idleTabs.has(kind)) idleTabs.set(kind, []);
    const page = idleTabs.get(kind).pop() ?? (await newTab({ viewport, ...fixed }, prepare));
    const errors = collectErrors(page);

    const touchScreen = hasTouch && (await page.context().newCDPSession(page));
    if (touchScreen) await touchScreen.send("Emulation.setTouchEmulationEnabled", { enabled: true });

    t.after(async () => {
      // A test that failed may have left a key down, or the page stuck.
      if (t.passed) {
        for (const popup of page.context().pages().slice(1)) await popup.close();
        if (touchScreen) await touchScreen.send("Emulation.setTouchEmulationEnabled", { enabled: false });
        await page.mouse.move(-1, -1);
        await tidy?.(page);
        for (const event of EVENTS) page.removeAllListeners(event);
        idleTabs.get(kind).push(page);
      } else {
        await page.context().close();
      }
      assert.deepEqual(errors, [], "the page logged errors");
    });
    await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ colorScheme, reducedMotion })]);
    return page;
  };
}
