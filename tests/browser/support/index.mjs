// Importing this gives a test file one Chromium, started at first use and closed after its last test.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { after } from "node:test";
import { collectErrors, distPath, launchChromium } from "./browser.mjs";
import { DemoDriver } from "./driver.mjs";

export { distPath, pageUrl } from "./browser.mjs";
export { DemoDriver };

let browser;
after(async () => (await browser)?.close());

/** A blank page that is closed with the test, and fails it if anything logged an error. Takes Playwright's context options. */
export async function openPage(t, options = {}) {
  browser ??= launchChromium();
  const context = await (await browser).newContext({
    viewport: { width: 900, height: 1000 },
    locale: "en-US",
    ...options,
  });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const errors = collectErrors(page);
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, [], "the page logged errors");
  });
  return page;
}

/** A page with the classic script and this markup. */
export async function openMarkup(t, markup, options) {
  const page = await openPage(t, options);
  await page.setContent(`<!doctype html><html lang="en"><title>Test</title><main><h1>Test</h1>${markup}</main></html>`);
  await page.addScriptTag({ path: distPath("spacepart-demos.js") });
  return page;
}

/** One `<spacepart-demo>`. An attribute of `true` has no value: `{paused: true}`. */
export async function openDemo(t, name, attributes = {}, options = {}) {
  const page = await openMarkup(t, "", options);
  return DemoDriver.add(page, { name, ...attributes });
}

/** What axe finds wrong with the page, a line for each. */
export async function accessibilityFaults(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
