// Ways to get a page, the cheapest first: `openDemo` and `openMarkup`, then `openOwnMarkup` and `openPage`.
// Each takes Playwright's context options, and fails the test if the page logs an error.

import { createRequire } from "node:module";
import { distPath } from "./browser.mjs";
import { DemoDriver } from "./driver.mjs";
import { hurryWorkers, installSteppedClock } from "./stepped-clock.mjs";
import { tabLender } from "./tabs.mjs";

export { distPath, pageUrl } from "./browser.mjs";
export { DemoDriver };

const documentWith = (markup) =>
  `<!doctype html><html lang="en"><title>Test</title><main><h1>Test</h1>${markup}</main></html>`;

async function load(page, markup) {
  await page.setContent(documentWith(markup));
  await page.evaluate(installSteppedClock);
  await page.addScriptTag({ path: distPath("spacepart-demos.js") });
}

/** Runs in the page. */
function clearDocument(empty) {
  // A demo that has only left the document keeps its indexes and its worker.
  for (const element of document.querySelectorAll("spacepart-demo")) element.removeAttribute("name");
  return Promise.resolve().then(() => {
    document.documentElement.innerHTML = empty;
    scrollTo(0, 0);
  });
}

const openSharedPage = tabLender({
  async prepare(page) {
    await load(page, "");
    await page.evaluate(hurryWorkers);
  },
  tidy: (page) => page.evaluate(clearDocument, documentWith("")),
});

/** A blank page with globals of its own, and the browser's own clock. */
export const openPage = tabLender({ tidy: (page) => page.goto("about:blank") });

/** This markup on a page with the classic script and a stepped clock. Later tests get the same globals: change none. */
export async function openMarkup(t, markup, options) {
  const page = await openSharedPage(t, options);
  await page.evaluate((html) => document.querySelector("main").insertAdjacentHTML("beforeend", html), markup);
  return page;
}

/** The same with globals of its own, and with the script loaded after the markup. */
export async function openOwnMarkup(t, markup, options) {
  const page = await openPage(t, options);
  await load(page, markup);
  return page;
}

/** One `<spacepart-demo>`, on a page like `openMarkup`'s. An attribute of `true` has no value: `{paused: true}`. */
export async function openDemo(t, name, attributes = {}, options = {}) {
  return DemoDriver.add(await openSharedPage(t, options), { name, ...attributes });
}

/** What axe finds wrong with the page, a line for each. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => "axe" in globalThis))) {
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  }
  return page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
}
